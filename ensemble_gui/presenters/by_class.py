"""Each class's figures, and their mean, as a table."""

from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.scores import class_table
from ensemble_gui.presenters.tables import Cell, LazyTable
from ensemble_gui.text.formatting import figure
from ensemble_gui.text.translation import phrase, tr

FIGURES = {
    "precision": phrase("Precision"),
    "recall": phrase("Recall"),
    "false_positive_rate": phrase("False positive rate"),
    "f1": phrase("F1"),
    "f_beta": phrase("F-beta"),
    "auc": phrase("AUC"),
    "average_precision": phrase("AP"),
}


def figures_by_class(trace: Trace, lens: Lens, point_set: PointSet, beta: float) -> LazyTable:
    found = class_table(trace, lens, point_set, beta)
    columns, keys = [found.macro, *found.rows], list(FIGURES)
    sizes = [sum(found.sizes), *found.sizes]

    def cell(line: int, column: int) -> Cell:
        text = figure(columns[column][keys[line - 1]]) if line else f"{sizes[column]:,}"
        return Cell(text, is_strong=column == 0)

    names = [tr("Macro mean"), *(label.title for label in found.classes)]
    return LazyTable("", names, [tr("Points"), *map(tr, FIGURES.values())], cell, widths=(56,))
