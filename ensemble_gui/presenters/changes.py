"""Each kind of mistake over all the rounds."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.changes import staged_confusion
from ensemble_gui.model.analysis.staged import sizes_of
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.trace import Trace
from ensemble_gui.text.translation import tr

MOST_MISTAKES = 4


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
