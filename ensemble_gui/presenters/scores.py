"""The score card that is always in view, and the finer figures behind it."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.clock import cpu_seconds
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.confusion import Confusion, Point, as_point, roc_point
from ensemble_gui.model.metrics.evaluation import Evaluation, Figures, evaluate
from ensemble_gui.model.metrics.roc import Ranking
from ensemble_gui.model.metrics.thresholds import cost_line
from ensemble_gui.model.targets.base import Target
from ensemble_gui.model.targets.classes import Costs, Label, cost_matrix
from ensemble_gui.model.targets.numbers import NumberTarget
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.point_sets import ON_SET
from ensemble_gui.presenters.registry import ensemble as is_ensemble
from ensemble_gui.presenters.registry import numbers
from ensemble_gui.presenters.tables import Cell, LazyTable
from ensemble_gui.text.formatting import DASH, figure, percent, short
from ensemble_gui.text.translation import phrase, tr

CURVE_RESOLUTION = 1_200  # Finer than any plot's pixels.
MOST_DOTS = 2_000
FIGURES = {
    "precision": phrase("Precision"),
    "recall": phrase("Recall"),
    "false_positive_rate": phrase("False positive rate"),
    "f1": phrase("F1"),
    "f_beta": phrase("F-beta"),
    "auc": phrase("AUC"),
    "average_precision": phrase("AP"),
}


@dataclass(frozen=True, eq=False)
class RankingCurve:
    x: Floats
    y: Floats
    area: float
    thresholds: Floats  # The threshold that each corner stands for.


def _curve(
    points: tuple[Floats, Floats] | None, area: float | None, thresholds: Floats
) -> RankingCurve | None:
    if points is None or area is None:
        return None
    # Leave out corners that fall on the same spot of any screen as the one before.
    spots = np.round(np.array(points) * CURVE_RESOLUTION)
    moved = np.append(True, np.diff(spots).any(axis=0))
    return RankingCurve(points[0][moved], points[1][moved], area, thresholds[moved])


@dataclass(frozen=True, eq=False)
class Curves:
    roc: RankingCurve | None
    pr: RankingCurve | None


def curves_of(ranking: Ranking) -> Curves:
    return Curves(
        _curve(ranking.roc(), ranking.auc, ranking.thresholds),
        _curve(
            ranking.precision_recall(),
            ranking.average_precision,
            ranking.precision_recall_thresholds,
        ),
    )


def amount(value: float | None) -> str:
    """A score in the target's units."""
    return DASH if value is None else short(value)


def rmse_text(value: float | None) -> str:
    return tr("RMSE {rmse}", rmse=amount(value))


def score_text(error: float, target: Target) -> str:
    """As an accuracy, or as an RMSE."""
    return rmse_text(error) if isinstance(target, NumberTarget) else percent(1 - error, 1)


def interval_text(found: Evaluation) -> str:
    """Only held-out points are a sample that the model owes nothing to."""
    if found.point_set != "test" or (ends := found.interval) is None:
        return ""
    if isinstance(found.target, NumberTarget):
        return f"{short(ends[0], 3)}–{short(ends[1], 3)}"
    decimals = int(ends[1] - ends[0] < 0.1)
    return f"{100 * ends[0]:.{decimals}f}–{percent(ends[1], decimals)}"


def _where(point_set: PointSet, covered: int, eligible: int) -> str:
    bags = tr("out-of-bag: {n:,} of {eligible:,} points covered", n=covered, eligible=eligible)
    return bags if point_set == "oob" else tr(ON_SET[point_set])


@dataclass(frozen=True, eq=False)
class NumberCard:
    point_set: PointSet
    where: str
    name: str  # The target's.
    figures: Figures
    constant: float | None  # The RMSE of always predicting the training points' mean.
    ids: Ints  # Of the points to draw,
    truth: Floats
    predicted: Floats
    residuals: Floats  # and of all the points.
    interval: str

    @property
    def headline(self) -> str:
        return rmse_text(self.figures["rmse"])

    @property
    def others(self) -> str:
        r2 = figure(self.figures["r2"]).replace("-", "−")
        return tr("MAE {mae} · R² {r2}", mae=amount(self.figures["mae"]), r2=r2)

    @property
    def against_constant(self) -> str:
        return tr("{name}: {details}", name=tr("Always the mean"), details=rmse_text(self.constant))


def _number_card(found: Evaluation) -> NumberCard:
    trace, count = found.stage.trace, len(found.rows)
    mean = np.average(trace.training.y, weights=trace.training.row_weights)
    # Evenly through the residuals, so that the largest either way are among them.
    places = np.linspace(0, count - 1, min(count, MOST_DOTS)).round().astype(np.intp)
    drawn = found.residuals.argsort()[places]
    return NumberCard(
        found.point_set,
        _where(found.point_set, count, found.eligible),
        found.target.name or "y",
        found.headline(found.target),
        float(np.sqrt(found.target.errors(mean, found.truth).mean())) if count else None,
        trace.data.ids[found.rows[drawn]],
        found.truth[drawn],
        found.decisions[drawn],
        found.residuals,
        interval_text(found),
    )


@dataclass(frozen=True, eq=False)
class ScoreCard:
    subject: str
    point_set: PointSet
    classes: tuple[Label, ...]
    positive: int
    confusion: Confusion
    ties: int
    log_loss: float | None
    ensemble: Curves
    eligible: int  # The points drawn on, of which `confusion.total` are covered.
    can_reject: bool
    threshold: float | None
    roc_point: Point | None  # Where the decisions in force lie on each plot.
    pr_point: Point | None
    mean_cost: float | None
    cost_line: tuple[Point, Point] | None
    commonest: int  # Among the training points.
    interval: str

    @property
    def count(self) -> str:
        counts = self.confusion
        return tr("{right:,} of {total:,} right", right=counts.right, total=counts.total)

    @property
    def headline(self) -> str:
        """With whatever the count alone would hide."""
        counts = self.confusion
        missed = counts.cells.sum(axis=1) * (counts.counts.diagonal() == 0)
        if missed.any():
            name = self.classes[missed.argmax()].title
            return tr("{count}, but no “{name}” found", count=self.count, name=name)
        if counts.support(self.commonest) >= counts.right < counts.total:
            name = self.classes[self.commonest].title
            return tr("{count}, no more than always “{name}”", count=self.count, name=name)
        return self.count

    @property
    def against_constant(self) -> str:
        name, right = self.classes[self.commonest].title, self.confusion.support(self.commonest)
        return tr("always “{name}” gets {right:,}", name=name, right=right)

    @property
    def where(self) -> str:
        parts = [_where(self.point_set, self.confusion.total, self.eligible)]
        if self.ties:
            parts.append(tr("{n:,} tie|{n:,} ties", n=self.ties))
        if self.can_reject:
            parts.append(tr("{count:,} rejected", count=self.confusion.rejections))
        return " · ".join(parts)

    @property
    def mistakes(self) -> str:
        """The two kinds that a threshold trades against each other."""
        cells, c = self.confusion.cells, self.positive
        missed, alarms = (int(line.sum() - cells[c, c]) for line in (cells[c], cells[:, c]))
        text = tr(
            "{missed:,} missed, {n:,} false alarm|{missed:,} missed, {n:,} false alarms",
            missed=missed,
            n=alarms,
        )
        return text if len(self.classes) == 2 else f"{self.classes[c].name}: {text}"

    @property
    def accuracy(self) -> str:
        share = percent(self.confusion.accuracy)
        return tr("{subject} accuracy {accuracy}", subject=self.subject, accuracy=share)

    @property
    def rates(self) -> str:
        return tr(
            "Precision {precision} · recall {recall}",
            precision=figure(self.confusion.precision(self.positive)),
            recall=figure(self.confusion.recall(self.positive)),
        )

    @property
    def why_dashes(self) -> str:
        name, notes = self.classes[self.positive].title, []
        if self.confusion.recall(self.positive) is None:
            notes.append(tr("Recall is 0/0: none of these points is “{name}”.", name=name))
        if self.confusion.precision(self.positive) is None:
            notes.append(tr("Precision is 0/0: no point is decided “{name}”.", name=name))
        return "\n".join(notes)


def score_card(
    trace: Trace,
    lens: Lens,
    point_set: PointSet,
    positive: int,
    costs: Costs = (),
    with_cost_line: bool = False,
) -> ScoreCard | NumberCard:
    evaluation = evaluate(trace, lens, point_set)
    if numbers(trace.experiment):
        return _number_card(evaluation)
    classes, confusion = trace.data.classes, evaluation.confusion
    matrix = cost_matrix(costs, classes)
    return ScoreCard(
        subject=tr("Ensemble") if is_ensemble(trace.experiment) else tr("Model"),
        point_set=point_set,
        classes=classes,
        positive=positive,
        confusion=confusion,
        ties=evaluation.ties,
        log_loss=evaluation.log_loss,
        ensemble=curves_of(evaluation.ranking(positive)),
        eligible=evaluation.eligible,
        can_reject=trace.method.combiner.needs_majority,
        threshold=trace.experiment.threshold,
        roc_point=roc_point(confusion, positive),
        pr_point=as_point(confusion.recall(positive), confusion.precision(positive)),
        mean_cost=confusion.mean_cost(matrix),
        cost_line=cost_line(evaluation, positive, matrix) if with_cost_line else None,
        commonest=int(np.bincount(trace.training.y).argmax()),
        interval=interval_text(evaluation),
    )


def figures_by_class(trace: Trace, lens: Lens, point_set: PointSet, beta: float) -> LazyTable:
    """The macro mean, and then each class against the rest."""
    evaluation, keys = evaluate(trace, lens, point_set), list(FIGURES)
    columns = [evaluation.macro(beta), *evaluation.per_class(beta)]
    sizes = [evaluation.confusion.total, *evaluation.confusion.cells.sum(axis=1)]

    def cell(line: int, column: int) -> Cell:
        text = figure(columns[column][keys[line - 1]]) if line else f"{sizes[column]:,}"
        return Cell(text, is_strong=column == 0)

    names = [tr("Macro mean"), *(label.title for label in trace.data.classes)]
    return LazyTable("", names, [tr("Points"), *map(tr, FIGURES.values())], cell, widths=(56,))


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

    @property
    def sentence(self) -> str:
        return tr(
            "CPU time: {fit} ms to fit, {predict} ms to classify {n:,} point|"
            "CPU time: {fit} ms to fit, {predict} ms to classify {n:,} points",
            fit=figure(1000 * self.fit_seconds, 1),
            predict=figure(1000 * self.predict_seconds, 1),
            n=self.points,
        )


def timing(trace: Trace, lens: Lens, point_set: PointSet) -> Timing:
    ensemble, X = trace.stage(lens).ensemble, trace.data.X[trace.points_in(point_set)]
    began = cpu_seconds()
    ensemble.predict(X)
    return Timing(trace.fit_seconds, cpu_seconds() - began, len(X))
