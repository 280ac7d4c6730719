"""Each training point through the rounds, as a heat map."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.hard_examples import hardest_first
from ensemble_gui.model.analysis.staged import emphasis
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import phrase, tr

HEAT_CELLS = 300  # Along each side: about a panel's pixels.


ORDERS = {
    "hardest": phrase("Hardest first"),
    "class": phrase("By class"),
    "number": phrase("By number"),
}


@dataclass(frozen=True, eq=False)
class HeatMap:
    """Where several points or members share a cell, it shows the greatest."""

    heat: Floats  # (rows, columns), from 0 to 1.
    ids: Ints  # Of all the training points, in order.
    numbers: Ints
    first: int  # The rows show the points from `first` to before `last`.
    last: int
    members: int
    meaning: str


def heat_map(trace: Trace, order_by: str, first: int = 0, last: int | None = None) -> HeatMap:
    training, length = trace.training, len(trace.steps)
    order: Ints = np.arange(len(training))
    if order_by != "number":
        order = hardest_first(trace, Lens())
    if order_by == "class":
        order = order[np.argsort(training.y[order], kind="stable")]
    last = min(last or len(order), len(order))
    first = min(first, last - 1)
    places = order[first:last]
    row_starts = np.linspace(0, len(places), min(len(places), HEAT_CELLS), endpoint=False).astype(
        int
    )
    heat = np.zeros((min(length, HEAT_CELLS), len(row_starts)))
    for m in range(length):
        column = heat[m * len(heat) // length]
        np.maximum(column, np.maximum.reduceat(emphasis(trace, m, places), row_starts), out=column)

    step, most = trace.steps[0], float(heat.max()) or 1.0
    if step.boost:
        meaning = tr(
            "Stronger colour is heavier, up to {share} of all weight.", share=percent(most, 1)
        )
    elif step.times_drawn is not None:
        meaning = tr("Stronger colour is drawn more often, up to {most:.0f} times.", most=most)
    else:
        meaning = tr("Coloured where the member is wrong.")
    rows = training.rows[order]
    shades = np.sqrt(heat.T / most) if step.boost else heat.T / most
    return HeatMap(shades, trace.data.ids[rows], rows + 1, first, last, length, meaning)
