"""Each training point through the rounds, as a heat map."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.margins import hardest_first
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.pictures import sides_of
from ensemble_gui.presenters.values import target_name
from ensemble_gui.text.formatting import percent, short
from ensemble_gui.text.translation import phrase, tr

HEAT_CELLS = 300  # Along each side: about a panel's pixels.
OF_CLASSES = phrase(
    "Residuals, up to ±{most}. In the colour of “{name}”, its probability is too low."
)
OF_NUMBERS = phrase(
    "Residuals of {name}, up to ±{most}. Orange is predicted too low, and blue too high."
)
ANSWERS = {
    "weight": phrase("Point {point} is the hardest: it has {share} of all weight on average."),
    "residual": phrase("Point {point} is the hardest: on average, its residual is {size} in size."),
    "times_drawn": phrase("On average, a member's sample misses {share} of the training points."),
    "wrong": phrase("Point {point} is the hardest: {share} of the members get it wrong."),
}


def orders(data: Dataset) -> dict[str, str]:
    by_target = tr("By class") if data.classes else tr("By {name}", name=target_name(data))
    return {"hardest": tr("Hardest first"), "class": by_target, "number": tr("By number")}


def progress_axis(data: Dataset) -> tuple[str, tuple[float, float] | None]:
    """Of the chart that follows points through the ensemble: its name and any fixed range."""
    if data.classes:
        return tr("Margin"), (-1, 1)
    return target_name(data), None


@dataclass(frozen=True, eq=False)
class HeatMap:
    """Where several points or members share a cell, it shows the one furthest from 0."""

    heat: Floats  # (rows, columns), from 0 to 1, or from -1 for residuals.
    ids: Ints  # Of all the training points, in order.
    first: int  # The rows show the points from `first` to before `last`.
    last: int
    members: int
    answer: str
    meaning: str
    sides: tuple[Label, Label] | None  # What heat below and above 0 counts for, if it has a sign.


def heat_map(
    trace: Trace, order_by: str, output: int = 0, first: int = 0, last: int | None = None
) -> HeatMap:
    training, length = trace.training, len(trace.steps)
    hardest = hardest_first(trace, Lens())
    order = np.arange(len(training)) if order_by == "number" else hardest
    if order_by == "class":
        order = order[np.argsort(training.y[order], kind="stable")]
    last = min(last or len(order), len(order))
    first = min(first, last - 1)
    places = order[first:last]
    row_starts = np.linspace(0, len(places), min(len(places), HEAT_CELLS), endpoint=False).astype(
        int
    )
    high, low = np.zeros((2, min(length, HEAT_CELLS), len(row_starts)))
    of_hardest, missed = np.zeros((2, length))
    for m in range(length):
        (name, values), at = trace.quantity(m, output), m * len(high) // length
        of_hardest[m], missed[m] = abs(values[hardest[0]]), np.mean(values == 0)
        np.maximum(high[at], np.maximum.reduceat(values[places], row_starts), out=high[at])
        np.minimum(low[at], np.minimum.reduceat(values[places], row_starts), out=low[at])
    heat = np.where(high >= -low, high, low).T
    most, sides = float(np.abs(heat).max()) or 1.0, None
    if name == "weight":
        meaning = tr(
            "Stronger colour is heavier, up to {share} of all weight.", share=percent(most, 1)
        )
    elif name == "residual":
        sides = sides_of(Stage(trace, np.arange(1), 0, Lens(output=output)))
        meaning = tr(
            OF_CLASSES if trace.data.classes else OF_NUMBERS,
            most=short(most, 2),
            name=sides[1].title if trace.data.classes else target_name(trace.data),
        )
    elif name == "times_drawn":
        meaning = tr("Stronger colour is drawn more often, up to {most:.0f} times.", most=most)
    else:
        meaning = tr("Coloured where the member is wrong.")
    rows = training.rows[order]
    shades = np.sqrt(heat / most) if name == "weight" else heat / most
    answer = tr(
        ANSWERS[name],
        point=trace.data.tag(int(training.rows[hardest[0]])),
        share=percent(float((missed if name == "times_drawn" else of_hardest).mean()), 1),
        size=short(float(of_hardest.mean()), 2),
    )
    return HeatMap(shades, trace.data.ids[rows], first, last, length, answer, meaning, sides)
