"""How well an ensemble does on one set of points. A 0/0 is None."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.curves import Ranking
from ensemble_gui.model.decision import TIE, lead
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.trace import Stage

SET_NAMES: dict[PointSet, str] = {"train": "training", "test": "held-out"}


def _ratio(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None


def macro_mean(values: Iterable[float | None]) -> float | None:
    """The mean over the classes for which the figure is defined."""
    defined = [value for value in values if value is not None]
    return _ratio(sum(defined), len(defined))


@dataclass(frozen=True, eq=False)
class Confusion:
    """Counts of points by true class (rows) and decided class (columns)."""

    counts: Ints

    @classmethod
    def of(cls, truth: Ints, decisions: Ints, class_count: int) -> Self:
        cells = np.bincount(truth * np.intp(class_count) + decisions, minlength=class_count**2)
        return cls(cells.reshape(class_count, class_count))

    @property
    def total(self) -> int:
        return int(self.counts.sum())

    @property
    def right(self) -> int:
        return int(self.counts.trace())

    @property
    def accuracy(self) -> float | None:
        return _ratio(self.right, self.total)

    @property
    def error(self) -> float | None:
        return _ratio(self.total - self.right, self.total)

    def precision(self, c: int) -> float | None:
        return _ratio(self.counts[c, c], self.counts[:, c].sum())

    def recall(self, c: int) -> float | None:
        return _ratio(self.counts[c, c], self.counts[c].sum())

    def f1(self, c: int) -> float | None:
        return _ratio(2 * self.counts[c, c], self.counts[c].sum() + self.counts[:, c].sum())


@dataclass(frozen=True, eq=False)
class Evaluation:
    """One stage of an ensemble, measured on one set of points."""

    stage: Stage
    point_set: PointSet

    @cached_property
    def included(self) -> Flags:
        return self.stage.trace.points_in(self.point_set)

    @cached_property
    def truth(self) -> Ints:
        return self.stage.trace.data.y[self.included]

    @cached_property
    def scores(self) -> Floats:
        return self.stage.scores[:, self.included]

    @cached_property
    def confusion(self) -> Confusion:
        return Confusion.of(self.truth, self.stage.decisions[self.included], len(self.scores))

    @property
    def wrong_rows(self) -> Ints:
        return np.flatnonzero(self.included & (self.stage.decisions != self.stage.trace.data.y))

    @property
    def ties(self) -> int:
        return int(np.count_nonzero(lead(self.scores) <= TIE))

    def ranking(self, positive: int) -> Ranking:
        """One class against the rest, by the ensemble's score."""
        scores = self.scores[positive]
        if self.stage.ensemble.rule.counts_votes:
            scores = scores.round(12)  # Weights 0.1 + 0.2 tie with 0.3.
        return Ranking.of(scores, self.truth == positive)

    def member_ranking(self, positive: int) -> Ranking:
        """One class against the rest, by the current member's own posterior."""
        posteriors = self.stage.step.member.posteriors(self.stage.trace.data.X[self.included])
        return Ranking.of(posteriors[positive], self.truth == positive)

    def macro(self) -> dict[str, float | None]:
        """Each one-against-the-rest figure, averaged over the classes."""
        classes = range(len(self.scores))
        rankings = [self.ranking(c) for c in classes]
        return {
            "precision": macro_mean(map(self.confusion.precision, classes)),
            "recall": macro_mean(map(self.confusion.recall, classes)),
            "f1": macro_mean(map(self.confusion.f1, classes)),
            "auc": macro_mean(ranking.auc for ranking in rankings),
            "average_precision": macro_mean(ranking.average_precision for ranking in rankings),
        }
