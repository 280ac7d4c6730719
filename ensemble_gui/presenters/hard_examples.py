"""The hardest training points, as a table."""

import numpy as np

from ensemble_gui.model.analysis.hard_examples import hardest_first, mean_weights
from ensemble_gui.model.analysis.margins import training_margins
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell, class_heading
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
        if weights is not None:
            return Cell(percent(weights[place], 1))
        if trace.has_votes:
            return Cell(percent(float(np.mean(trace.votes[counted, row] != data.y[row])), 0))
        return Cell(figure(trace.stage(lens).scores[data.y[row], row]))

    hardness = tr("Wrong votes") if trace.has_votes else tr("p of its class")
    hardness = hardness if weights is None else tr("Mean weight")
    headers = [class_heading(data), hardness, tr("Margin")]
    return LazyTable(
        tr("Point"), headers, data.tags(rows), cell, row_ids=data.ids[rows], widths=(112, 92, 60)
    )
