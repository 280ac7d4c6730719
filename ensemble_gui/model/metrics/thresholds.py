"""What moving the threshold would do: the spread of the scores, and what each cut costs."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.decision import settled
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.confusion import Confusion, Point, roc_point
from ensemble_gui.model.metrics.costs import Pricing
from ensemble_gui.model.metrics.evaluation import Evaluation, evaluate
from ensemble_gui.model.targets.classes import Costs, cost_matrix
from ensemble_gui.model.trace import Trace

BINS = 20  # Of the histogram.
POINTS_IN_BIN = 20  # Of the calibration curve.


@dataclass(frozen=True, eq=False)
class Histogram:
    """How many points have each score for the positive class, by their true side."""

    edges: Floats
    positives: Ints
    negatives: Ints


def histogram(trace: Trace, lens: Lens, point_set: PointSet, positive: int) -> Histogram:
    evaluation = evaluate(trace, lens, point_set)
    scores, is_positive = settled(evaluation.scores[positive]), evaluation.truth == positive
    edges = settled(np.linspace(0, 1, BINS + 1))
    sides = (
        np.histogram(scores[side].clip(0, 1), edges)[0] for side in (is_positive, ~is_positive)
    )
    return Histogram(edges, *sides)


def calibration(
    trace: Trace, lens: Lens, point_set: PointSet, positive: int
) -> tuple[Floats, Floats]:
    """In bins of equally many points, the mean score and the share that are positive."""
    evaluation = evaluate(trace, lens, point_set)
    if not len(scores := evaluation.scores[positive]):
        return scores, scores
    count = min(max(len(scores) // POINTS_IN_BIN, 3), 10)
    edges = np.quantile(scores, np.linspace(0, 1, count + 1)[1:-1])
    _, bins, sizes = np.unique(edges.searchsorted(scores), return_inverse=True, return_counts=True)
    is_positive = evaluation.truth == positive
    return np.bincount(bins, scores) / sizes, np.bincount(bins, is_positive) / sizes


@dataclass(frozen=True)
class Cheapest:
    threshold: float | None = None  # None if no fold gives an ensemble.
    mean_cost: float | None = None  # Of the scored points, at that threshold.
    chosen_on: str = "folds"  # Or "other-folds", "half" of the held-out points, or "train".


def cheapest(
    trace: Trace, lens: Lens, point_set: PointSet, positive: int, costs: Costs = ()
) -> Cheapest:
    """Chosen on out-of-fold training scores, so that the held-out points still judge it fairly.

    Where the folds judge it too, each is decided at the threshold that the others choose.
    A model from elsewhere has none. Half of its held-out points choose, and the others judge.
    """
    stage, matrix = trace.stage(lens), cost_matrix(costs, trace.data.classes)
    choosing, scored = Evaluation(stage, "folds"), Evaluation(stage, point_set)
    chosen_on = "other-folds" if point_set == "folds" else "folds"
    if trace.method.is_fixed:
        half = trace.experiment.tuning_points
        chosen_on = "half" if half.any() else "train"
        choosing = Evaluation(stage, "train", half if half.any() else None)
        if point_set == "test":
            scored = Evaluation(stage, point_set, trace.data.held_out & ~half)
    if not len(choosing.rows):
        return Cheapest()
    pricing = Pricing(trace.decider, positive, matrix)
    value = pricing.cheapest(choosing.scores, choosing.truth)
    decisions = pricing.decide(scored.scores, value)
    if point_set == "folds":
        folds = [np.isin(scored.rows, part.rows) for part in scored.parts]
        decisions = pricing.decide_by_folds(scored.scores, scored.truth, folds)
    cost = Confusion.of(scored.truth, decisions, len(matrix)).mean_cost(matrix)
    return Cheapest(value, cost, chosen_on)


def cost_line(evaluation: Evaluation, positive: int, matrix: Floats) -> tuple[Point, Point] | None:
    """The ends, on the ROC plot, of the line that costs as much as the present decisions."""
    if (through := roc_point(evaluation.confusion, positive)) is None:
        return None
    pricing = Pricing(evaluation.stage.trace.decider, positive, matrix)
    change = pricing.changes(evaluation.scores, evaluation.truth)
    is_positive = evaluation.truth == positive
    direction = np.array([-change[is_positive].sum(), change[~is_positive].sum()])
    moves = direction != 0
    if not moves.any():
        return None
    start = np.array(through)
    reach = np.sort((np.array([[0], [1]]) - start[moves]) / direction[moves], axis=0)
    (x0, y0), (x1, y1) = (
        (start + t * direction).clip(0, 1).tolist() for t in (reach[0].max(), reach[1].min())
    )
    return (x0, y0), (x1, y1)
