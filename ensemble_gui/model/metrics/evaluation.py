"""How well an ensemble does on one set of points."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.caching import kept
from ensemble_gui.model.decision import TIE, settled
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member_kind import VOTES
from ensemble_gui.model.metrics.confusion import Confusion, macro_mean, ratio
from ensemble_gui.model.metrics.costs import Pricing
from ensemble_gui.model.metrics.cross_validation import cross_validate
from ensemble_gui.model.metrics.roc import Ranking
from ensemble_gui.model.targets.base import Target, Values
from ensemble_gui.model.targets.classes import cost_matrix
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.text.reasons import reason

Figures = dict[str, float | None]
Z_95 = 1.959964


@dataclass(frozen=True, eq=False)
class Part:
    """Points, and the stage that judges them."""

    stage: Stage
    rows: Ints
    heard: Flags | None = None  # (M, points), where members keep quiet on their own samples.

    @property
    def scores(self) -> Floats:
        if self.heard is None:
            return self.stage.scores.take(self.rows, axis=1)
        return self.stage.scores_of(self.rows, self.heard)


@dataclass(frozen=True, eq=False)
class Evaluation:
    """One stage of an ensemble, measured on one set of points. Folds are fitted when needed."""

    stage: Stage
    point_set: PointSet
    points: Flags | None = None  # In place of all the training or held-out points.

    @property
    def target(self) -> Target:
        return self.stage.trace.target

    @cached_property
    def parts(self) -> list[Part]:
        stage, trace = self.stage, self.stage.trace
        if self.point_set == "folds":
            folds = cross_validate(trace)
            return [Part(fold.trace.stage(stage.lens), fold.rows) for fold in folds]
        if self.point_set == "oob":
            if trace.method.needs_validation:
                raise InputError(reason("no-bags"))
            heard = np.array([trace.left_out(m) for m in stage.counted])
            covered = heard[stage.ensemble.whole_weights > 0].any(axis=0)
            return [Part(stage, trace.training.rows[covered], heard[:, covered])]
        points = trace.points_in(self.point_set) if self.points is None else self.points
        return [Part(stage, np.flatnonzero(points))]

    @cached_property
    def included(self) -> Flags:
        included = np.zeros(len(self.stage.trace.data), dtype=bool)
        for part in self.parts:
            included[part.rows] = True
        return included

    @property
    def eligible(self) -> int:
        """How many points the set draws on. Bags and folds may not cover them all."""
        return int(self.stage.trace.points_in(self.point_set).sum())

    @cached_property
    def rows(self) -> Ints:
        return np.flatnonzero(self.included)

    @property
    def _labels(self) -> Ints:
        data = self.stage.trace.data
        return data.y if self.point_set == "train" else data.given_y

    @cached_property
    def truth(self) -> Values:
        return self._labels[self.rows]

    @cached_property
    def scores(self) -> Floats:
        if len(self.parts) == 1:
            return self.parts[0].scores
        scores = np.empty((self.target.width, len(self.included)))
        for part in self.parts:
            scores[:, part.rows] = part.scores
        return scores[:, self.rows]

    @cached_property
    def decisions(self) -> Values:
        """Folds do not judge the threshold that they chose: each takes the one the others pick."""
        trace = self.stage.trace
        plain = trace.decider(self.scores)
        if self.point_set == "folds" and (threshold := trace.decider.threshold):
            matrix = cost_matrix(trace.experiment.costs, trace.data.classes)
            pricing = Pricing(trace.decider, threshold.positive, matrix)
            cheapest = pricing.cheapest(self.scores, self.truth)
            if threshold.value in (cheapest, trace.experiment.picked_threshold):
                folds = [np.isin(self.rows, part.rows) for part in self.parts]
                apart = pricing.decide_by_folds(self.scores, self.truth, folds)
                # Since it was picked, a change may have left the threshold a poor one.
                return max(apart, plain, key=lambda each: matrix[self.truth, each].sum())
        return plain

    @cached_property
    def residuals(self) -> Floats:
        """y − F(x), for a numeric target."""
        return self.truth - self.decisions

    @cached_property
    def confusion(self) -> Confusion:
        return Confusion.of(self.truth, self.decisions, len(self.scores))

    @property
    def wrong_rows(self) -> Ints:
        """The points given a wrong class, which the rejected were not."""
        return self.rows[(self.decisions != self.truth) & (self.decisions < len(self.scores))]

    @property
    def rejected_rows(self) -> Ints:
        return self.rows[self.decisions == len(self.scores)]

    @property
    def ties(self) -> int:
        return int(np.count_nonzero(self.stage.trace.decider.margins(self.scores) <= TIE))

    @property
    def log_loss(self) -> float | None:
        """The mean of −ln(the true class's probability), where scores are probabilities."""
        if not (self.stage.trace.method.combiner.gives_probabilities and len(self.rows)):
            return None
        return float(self.target.losses(self.scores, self.truth).mean())

    def score(self, name: str, target: Target) -> float | None:
        """One of `SCORES`, if it suits. A trace outlives a change of its target's choices."""
        return SCORES[name](self, target) if name in target.headline else None

    def headline(self, target: Target) -> Figures:
        return {name: self.score(name, target) for name in target.headline}

    @property
    def error(self) -> float:
        return self.target.error(self.decisions, self.truth)

    @property
    def interval(self) -> tuple[float, float] | None:
        """The 95% interval of the accuracy, which is Wilson's, or of the RMSE."""
        errors = self.target.errors(self.decisions, self.truth)
        if (n := len(errors)) < 2:
            return None
        if errors.dtype == bool:
            share, extra = 1 - float(errors.mean()), Z_95**2 / n
            half = math.sqrt(extra * share * (1 - share) + extra**2 / 4)
            low, high = ((share + extra / 2 + side) / (1 + extra) for side in (-half, half))
            return max(low, 0), min(high, 1)
        # Squared errors are skewed, so their mean is taken for a chi-squared variable of the same
        # variance (Satterthwaite), or of the variance that Gaussian residuals would give, if more.
        from scipy.special import chdtri

        mean = float(errors.mean())
        freedom = 2 * n / max((errors / (mean or 1)).var(ddof=1), 2)
        low, high = np.sqrt(mean * freedom / chdtri(freedom, [0.025, 0.975])).tolist()
        return low, high

    def ranking(self, positive: int) -> Ranking:
        """One class against the rest, by the ensemble's score."""
        return Ranking.of(settled(self.scores[positive]), self.truth == positive)

    def member_ranking(self, positive: int) -> Ranking:
        """One class against the rest, by the current member's own posterior."""
        data = self.stage.trace.data
        scores = np.full(len(data), np.nan)
        for part in self.parts:
            stage, rows = part.stage, part.rows
            if part.heard is not None:
                rows = stage.trace.training.rows[stage.trace.left_out(stage.current)]
            scores[rows] = stage.step.member.outputs(data.X[rows])[positive]
        known = ~np.isnan(scores)
        return Ranking.of(scores[known], self._labels[known] == positive)

    @property
    def member_accuracy(self) -> float | None:
        """The share of the counted members' votes that are right, if they vote."""
        if self.stage.trace.member_kind is not VOTES:
            return None
        right = cast = 0
        for part in self.parts:
            trace = part.stage.trace
            hits = trace.votes[np.ix_(part.stage.counted, part.rows)] == self._labels[part.rows]
            hits = hits if part.heard is None else hits[part.heard]
            right, cast = right + int(hits.sum()), cast + hits.size
        return ratio(right, cast)

    def of_class(self, c: int, beta: float = 1.0) -> Figures:
        """The figures of one class against the rest."""
        confusion, ranking = self.confusion, self.ranking(c)
        return {
            "precision": confusion.precision(c),
            "recall": confusion.recall(c),
            "false_positive_rate": confusion.false_positive_rate(c),
            "f1": confusion.f1(c),
            "f_beta": confusion.f_beta(c, beta),
            "auc": ranking.auc,
            "average_precision": ranking.average_precision,
        }

    def per_class(self, beta: float = 1.0) -> list[Figures]:
        return [self.of_class(c, beta) for c in range(len(self.scores))]

    def macro(self, beta: float = 1.0) -> Figures:
        """Each one-against-the-rest figure, averaged over the classes that have points."""
        in_use = self.stage.trace.data.class_sizes > 0
        rows = [row for row, has in zip(self.per_class(beta), in_use, strict=True) if has]
        return {name: macro_mean(row[name] for row in rows) for name in rows[0]}


class ConstantGuess(Evaluation):
    """Gives every point the training points' mean, or their classes' shares and the commonest."""

    @cached_property
    def scores(self) -> Floats:
        data = self.stage.trace.data
        y = data.y[~data.held_out]
        usual = self.target.priors(y, None) if data.classes else y.mean(keepdims=True)
        return usual[:, None].repeat(len(self.rows), axis=1)

    @cached_property
    def decisions(self) -> Values:
        return self.scores.argmax(axis=0) if self.stage.trace.data.classes else self.scores[0]


def _r2(e: Evaluation, _: Target) -> float | None:
    """None where the true values do not vary."""
    deviations = e.truth - e.truth[:1]
    if not deviations.any():
        return None
    share = math.hypot(*e.residuals) / math.hypot(*deviations - deviations.mean())
    return 1 - share * share


SCORES: dict[str, Callable[[Evaluation, Target], float | None]] = {
    "accuracy": lambda e, _: e.confusion.accuracy,
    "precision": lambda e, target: e.confusion.precision(target.positive),
    "recall": lambda e, target: e.confusion.recall(target.positive),
    "f1": lambda e, target: e.confusion.f1(target.positive),
    "auc": lambda e, target: e.ranking(target.positive).auc,
    "rmse": lambda e, _: ratio(math.hypot(*e.residuals), len(e.rows) ** 0.5),
    "mae": lambda e, _: ratio(np.abs(e.residuals).sum(), len(e.rows)),
    "r2": _r2,
}


def evaluate(trace: Trace, lens: Lens, point_set: PointSet) -> Evaluation:
    """The last one is kept, since several views ask about the same one in turn."""
    return kept(
        trace.cache,
        "evaluation",
        (lens, point_set),
        lambda: Evaluation(trace.stage(lens), point_set),
    )
