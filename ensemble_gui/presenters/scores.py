"""The score card that is always in view, and the finer figures behind it."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.clock import cpu_seconds
from ensemble_gui.model.data.dataset import Label
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.confusion import Confusion, Point, as_point, roc_point
from ensemble_gui.model.metrics.costs import Costs, cost_matrix
from ensemble_gui.model.metrics.evaluation import Figures, evaluate
from ensemble_gui.model.metrics.roc import Ranking
from ensemble_gui.model.trace import Trace

CURVE_RESOLUTION = 1_200  # Finer than any plot's pixels.


@dataclass(frozen=True, eq=False)
class Curve:
    x: Floats
    y: Floats
    area: float
    thresholds: Floats  # The threshold that each corner stands for.


def _curve(
    points: tuple[Floats, Floats] | None, area: float | None, thresholds: Floats
) -> Curve | None:
    if points is None or area is None:
        return None
    # Leave out corners that fall on the same spot of any screen as the one before.
    spots = np.round(np.array(points) * CURVE_RESOLUTION)
    moved = np.append(True, np.diff(spots).any(axis=0))
    return Curve(points[0][moved], points[1][moved], area, thresholds[moved])


@dataclass(frozen=True, eq=False)
class Curves:
    roc: Curve | None
    pr: Curve | None


def curves_of(ranking: Ranking) -> Curves:
    return Curves(
        _curve(ranking.roc(), ranking.auc, ranking.thresholds),
        _curve(
            ranking.precision_recall(),
            ranking.average_precision,
            ranking.precision_recall_thresholds,
        ),
    )


@dataclass(frozen=True, eq=False)
class ScoreCard:
    point_set: PointSet
    classes: tuple[Label, ...]
    positive: int
    confusion: Confusion
    ties: int
    log_loss: float | None
    macro: Figures | None
    ensemble: Curves
    eligible: int  # The points drawn on, of which `confusion.total` are covered.
    can_reject: bool
    threshold: float | None
    roc_point: Point | None  # Where the decisions in force lie on each plot.
    pr_point: Point | None
    f_beta: float | None
    mean_cost: float | None


def score_card(
    trace: Trace,
    lens: Lens,
    point_set: PointSet,
    positive: int,
    beta: float = 1.0,
    costs: Costs = (),
) -> ScoreCard:
    evaluation = evaluate(trace, lens, point_set)
    classes, confusion = trace.data.classes, evaluation.confusion
    return ScoreCard(
        point_set=point_set,
        classes=classes,
        positive=positive,
        confusion=confusion,
        ties=evaluation.ties,
        log_loss=evaluation.log_loss,
        macro=evaluation.macro(beta) if len(classes) > 2 else None,
        ensemble=curves_of(evaluation.ranking(positive)),
        eligible=evaluation.eligible,
        can_reject=trace.method.combiner.needs_majority,
        threshold=trace.experiment.threshold,
        roc_point=roc_point(confusion, positive),
        pr_point=as_point(confusion.recall(positive), confusion.precision(positive)),
        f_beta=confusion.f_beta(positive, beta),
        mean_cost=confusion.mean_cost(cost_matrix(costs, classes)),
    )


@dataclass(frozen=True, eq=False)
class ClassTable:
    classes: tuple[Label, ...]
    sizes: list[int]
    rows: list[Figures]  # Each class against the rest.
    macro: Figures


def class_table(trace: Trace, lens: Lens, point_set: PointSet, beta: float = 1.0) -> ClassTable:
    evaluation = evaluate(trace, lens, point_set)
    sizes = evaluation.confusion.cells.sum(axis=1).tolist()
    return ClassTable(trace.data.classes, sizes, evaluation.per_class(beta), evaluation.macro(beta))


def cell_ids(trace: Trace, lens: Lens, point_set: PointSet, true_class: int, decided: int) -> Ints:
    """The ids of the points in one cell of the confusion matrix. Column K is the rejected."""

    evaluation = evaluate(trace, lens, point_set)
    inside = (evaluation.truth == true_class) & (evaluation.decisions == decided)
    return trace.data.ids[evaluation.rows[inside]]


@dataclass(frozen=True)
class Timing:
    """Seconds of CPU time to fit all the members, and for the counted to classify the points."""

    fit_seconds: float
    predict_seconds: float
    points: int


def timing(trace: Trace, lens: Lens, point_set: PointSet) -> Timing:
    ensemble, X = trace.stage(lens).ensemble, trace.data.X[trace.points_in(point_set)]
    began = cpu_seconds()
    ensemble.predict(X)
    return Timing(trace.fit_seconds, cpu_seconds() - began, len(X))
