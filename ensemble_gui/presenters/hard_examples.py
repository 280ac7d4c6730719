"""Which training points give the ensemble most trouble, and how each member treated them."""

import numpy as np

from ensemble_gui.model.analysis.hard_examples import hardest_first, mean_weights, training_margins
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell
from ensemble_gui.text.formatting import figure, percent
from ensemble_gui.text.translation import tr


def hardest_table(trace: Trace, lens: Lens) -> LazyTable:
    data, order = trace.data, hardest_first(trace, lens)
    rows, counted = trace.training.rows[order], trace.stage(lens).counted
    weights, found = mean_weights(trace, lens), training_margins(trace, lens)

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
    return LazyTable(tr("Point"), headers, rows + 1, cell, row_ids=data.ids[rows])
