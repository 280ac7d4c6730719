"""Which training points give the ensemble most trouble, and how each member treated them."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.inspection.course import emphasis, margins
from ensemble_gui.model.inspection.sheets import Cell, Tabulation, class_cell
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.model.words import figure, percent, phrase, tr

HEAT_CELLS = 300  # Along each side: about a panel's pixels.
ORDERS = {
    "hardest": phrase("Hardest first"),
    "class": phrase("By class"),
    "number": phrase("By number"),
}


def mean_weights(trace: Trace, lens: Lens) -> Floats | None:
    """Each training point's weight on leaving a round, averaged over the rounds so far."""
    boosts = [s.boost for s in trace.steps[: lens.reach(len(trace.steps))] if s.boost]
    return (
        sum((b.after for b in boosts), np.zeros(len(trace.training))) / len(boosts)
        if boosts
        else None
    )


def _training_margins(trace: Trace, lens: Lens) -> Floats:
    return margins(trace.stage(lens).scores[:, trace.training.rows], trace.training.y)


def hardest_first(trace: Trace, lens: Lens) -> Ints:
    """Places in the training set: by mean weight in boosting, or else by margin."""
    weights = mean_weights(trace, lens)
    ease = _training_margins(trace, lens) if weights is None else -weights
    return np.argsort(ease.round(14), kind="stable")


def hardest_table(trace: Trace, lens: Lens) -> Tabulation:
    data, order = trace.data, hardest_first(trace, lens)
    rows, counted = trace.training.rows[order], trace.stage(lens).counted
    weights, found = mean_weights(trace, lens), _training_margins(trace, lens)

    def cell(rank: int, column: int) -> Cell:
        row, place = rows[rank], order[rank]
        if column == 0:
            return class_cell(data, data.y[row])
        if column == 2:
            return Cell(figure(found[place], 2), is_flagged=found[place] < 0)
        if weights is None:
            return Cell(percent(float(np.mean(trace.votes[counted, row] != data.y[row])), 0))
        return Cell(percent(weights[place], 1))

    hardness = tr("Wrong votes") if weights is None else tr("Mean weight")
    headers = [tr("Class"), hardness, tr("Margin")]
    return Tabulation(tr("Point"), headers, rows + 1, cell, row_ids=data.ids[rows])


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
