"""What moving the threshold would do: the spread of the scores, and what each cut costs."""

from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.decision import TIE, Threshold, settled
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.confusion import Confusion, Point, roc_point
from ensemble_gui.model.metrics.costs import Costs, cost_matrix
from ensemble_gui.model.metrics.evaluation import Evaluation, evaluate
from ensemble_gui.model.trace import Trace


@dataclass(frozen=True, eq=False)
class Histogram:
    """How many points have each score for the positive class, by their true side."""

    edges: Floats
    positives: Ints
    negatives: Ints


def histogram(
    trace: Trace, lens: Lens, point_set: PointSet, positive: int, bins: int = 20
) -> Histogram:
    evaluation = evaluate(trace, lens, point_set)
    scores, is_positive = settled(evaluation.scores[positive]), evaluation.truth == positive
    edges = settled(np.linspace(0, 1, bins + 1))
    sides = (
        np.histogram(scores[side].clip(0, 1), edges)[0] for side in (is_positive, ~is_positive)
    )
    return Histogram(edges, *sides)


@dataclass(frozen=True, eq=False)
class CostCard:
    """Each figure is None if there are no points to take it over."""

    matrix: Floats  # (K, K + 1)
    mean_cost: float | None = None
    line: tuple[Point, Point] | None = None  # On the ROC plot, all that costs as much as now.


def cost_card(
    trace: Trace, lens: Lens, point_set: PointSet, positive: int, costs: Costs = ()
) -> CostCard:
    evaluation = evaluate(trace, lens, point_set)
    matrix, truth = cost_matrix(costs, trace.data.classes), evaluation.truth
    if not len(truth):
        return CostCard(matrix)
    _, change = _costs_either_side(evaluation, positive, matrix)
    through = roc_point(evaluation.confusion, positive)
    return CostCard(
        matrix,
        evaluation.confusion.mean_cost(matrix),
        _level_line(through, change, truth == positive) if through else None,
    )


def _costs_either_side(
    evaluation: Evaluation, positive: int, matrix: Floats
) -> tuple[Floats, Floats]:
    """Each point's cost below the threshold, and how that changes once it passes."""
    decided = evaluation.stage.ensemble.decider.otherwise(evaluation.scores, positive)
    below = matrix[evaluation.truth, decided]
    return below, matrix[evaluation.truth, positive] - below


def cheapest_threshold(evaluation: Evaluation, positive: int, matrix: Floats) -> float:
    """The ROC threshold of least cost on these points, the highest if several tie."""
    ranking = evaluation.ranking(positive)
    changes = ranking.sums(
        _costs_either_side(evaluation, positive, matrix)[1] / len(evaluation.rows)
    )
    return float(ranking.thresholds[np.argmax(changes <= changes.min() + TIE)])


@dataclass(frozen=True)
class Cheapest:
    threshold: float | None = None  # None if no fold gives an ensemble.
    mean_cost: float | None = None  # Of the scored points, at that threshold.


def cheapest(
    trace: Trace, lens: Lens, point_set: PointSet, positive: int, costs: Costs = ()
) -> Cheapest:
    """Chosen on out-of-fold training scores, so that the held-out points still judge it fairly.

    A model from elsewhere has none. Half of its held-out points choose, and the others judge.
    """
    stage, matrix = trace.stage(lens), cost_matrix(costs, trace.data.classes)
    choosing, scored = Evaluation(stage, "folds"), Evaluation(stage, point_set)
    if trace.method.is_fixed:
        half = trace.experiment.tuning_points
        choosing = Evaluation(stage, "train", half if half.any() else None)
        if point_set == "test":
            scored = Evaluation(stage, point_set, trace.data.held_out & ~half)
    if not len(choosing.rows):
        return Cheapest()
    value = cheapest_threshold(choosing, positive, matrix)
    decisions = replace(stage.ensemble.decider, threshold=Threshold(positive, value))(scored.scores)
    return Cheapest(value, Confusion.of(scored.truth, decisions, len(matrix)).mean_cost(matrix))


def _level_line(through: Point, change: Floats, is_positive: Flags) -> tuple[Point, Point] | None:
    """The ends, in the unit square, of the line along which hits pay for the false alarms."""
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
