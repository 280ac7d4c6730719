"""How the decisions on one set of points change from round to round."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.staged import sizes_of, staged_on
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.caching import kept
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.evaluation import evaluate
from ensemble_gui.model.trace import Trace


@dataclass(frozen=True, eq=False)
class Changes:
    """The points that are right at just one of two rounds. A rejected point is never right."""

    rows: Ints
    before: Ints  # Their decisions.
    after: Ints


def changes(trace: Trace, start: Lens, end: Lens, point_set: PointSet) -> Changes:
    """Among the points that are scored at both, as bags cover more with every member."""
    # Kept, since it is the other round that is scrubbed.
    first = kept(
        trace.cache, "changes", (start, point_set), lambda: evaluate(trace, start, point_set)
    )
    last = evaluate(trace, end, point_set)
    rows, at_first, at_last = np.intersect1d(first.rows, last.rows, True, return_indices=True)
    before, after, truth = first.decisions[at_first], last.decisions[at_last], last.truth[at_last]
    has_changed = (before == truth) != (after == truth)
    return Changes(rows[has_changed], before[has_changed], after[has_changed])


def staged_confusion(trace: Trace, muted: frozenset[int], point_set: PointSet) -> Ints:
    """(sizes, K, K + 1): the confusion matrix at each of `sizes_of`. Column K is the rejected."""
    classes = len(trace.data.classes)
    counts, done = np.zeros((len(sizes_of(trace)), classes, classes + 1), dtype=np.intp), 0
    for scores, truth, covered in staged_on(trace, muted, point_set):
        places = done + np.arange(len(covered))[:, None]
        cells = np.ravel_multi_index((places, truth, trace.decider(scores)), counts.shape)
        np.add.at(counts.reshape(-1), cells[covered], 1)
        done += len(covered)
    return counts
