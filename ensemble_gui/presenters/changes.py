"""What changed between two rounds, and each kind of mistake over all the rounds."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.changes import changes, staged_confusion
from ensemble_gui.model.analysis.staged import sizes_of
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.dataset import Label
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.evaluation import evaluate
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.tables import Cell, LazyTable, class_cell, class_heading
from ensemble_gui.text.translation import tr

MOST_MISTAKES = 4


@dataclass(frozen=True, eq=False)
class ChangeCard:
    became_right: Ints  # Ids.
    became_wrong: Ints
    classes: tuple[Label, ...]
    counts: Ints  # The confusion matrix at the second round.


def change_card(trace: Trace, end: Lens, point_set: PointSet, start: Lens) -> ChangeCard:
    data, found = trace.data, changes(trace, start, end, point_set)
    ids, is_right = data.ids[found.rows], found.after == data.y[found.rows]
    confusion = evaluate(trace, end, point_set).confusion
    counts = confusion.cells if trace.method.combiner.needs_majority else confusion.counts
    return ChangeCard(ids[is_right], ids[~is_right], data.classes, counts)


def changes_table(trace: Trace, end: Lens, point_set: PointSet, start: Lens) -> LazyTable:
    """Those that became wrong come first."""
    data, found = trace.data, changes(trace, start, end, point_set)
    order = np.argsort(found.after == data.y[found.rows], kind="stable")
    rows, decisions = found.rows[order], (found.before[order], found.after[order])

    def cell(rank: int, column: int) -> Cell:
        truth = data.y[rows[rank]]
        return class_cell(data, decisions[column - 1][rank] if column else truth, truth)

    rounds = (lens.reach(len(trace.steps)) for lens in (start, end))
    headers = [class_heading(data), *(tr("At round {round:,}", round=number) for number in rounds)]
    return LazyTable(tr("Point"), headers, data.tags(rows), cell, data.ids[rows], widths=(88,))


@dataclass(frozen=True, eq=False)
class Mistakes:
    sizes: Ints
    counts: list[tuple[str, Ints]]  # For the commonest cells off the confusion matrix's diagonal.


def mistakes(trace: Trace, muted: frozenset[int], point_set: PointSet) -> Mistakes:
    trace.stage()  # Says why, if there are no members.
    counts = staged_confusion(trace, muted, point_set)
    totals = counts.sum(axis=0) * (1 - np.eye(*counts.shape[1:], dtype=np.intp))
    commonest = np.argsort(-totals, axis=None, kind="stable")[:MOST_MISTAKES]
    names = [*(label.name for label in trace.data.classes), tr("rejected")]
    cells = [divmod(cell, len(names)) for cell in sorted(commonest) if totals.flat[cell]]
    lines = [(f"{names[true]} → {names[said]}", counts[:, true, said]) for true, said in cells]
    return Mistakes(sizes_of(trace), lines)
