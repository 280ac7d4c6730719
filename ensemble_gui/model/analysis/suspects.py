"""Which labels are wrong: every point is judged by classifiers that never saw it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ensemble_gui.model.analysis.judges import (
    Judge,
    discriminant,
    extra_trees,
    logistic,
    neighbours,
)
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.encoding import MOST_ONE_HOT, Encoding
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.progress import part, report
from ensemble_gui.model.trace import Trace

FOLDS, FINE_FOLDS, FEW_POINTS = 5, 10, 2_000  # A small table cannot spare a fifth of itself.
PANEL = (logistic, neighbours, extra_trees)
MOST_TAUGHT, MOST_CELLS = 10_000, 2_000_000  # What one fold's judges learn from.
FEW_IN_CLASS = 10
POINTS_AT_ONCE = 1_000
FURTHEST = 100  # Standard deviations. Beyond, a value only overflows.
SKILL_POWER = 8

QUICK_PANEL = (discriminant, neighbours)
QUICK_POINTS, QUICK_WIDTH = 1_000, 200


@dataclass(frozen=True, eq=False)
class Suspects:
    """Every point, held out or not, with the likeliest wrong label first."""

    ids: Ints
    labels: Ints  # As they were when judged.
    probabilities: Floats  # (K, n), out of fold.

    @cached_property
    def scores(self) -> Floats:
        """The probability that the label is wrong."""
        return 1 - self.probabilities[self.labels, np.arange(len(self.ids))]

    @cached_property
    def suggested(self) -> Ints:
        """The likeliest class but its own."""
        is_own = self.labels == np.arange(len(self.probabilities))[:, None]
        return np.where(is_own, -1, self.probabilities).argmax(axis=0)

    @cached_property
    def is_doubted(self) -> Flags:
        """Whether the suggested class is likelier than the label."""
        return self.probabilities[self.suggested, np.arange(len(self.ids))] > 1 - self.scores

    def taking(self, places: Ints | Flags) -> "Suspects":
        return Suspects(self.ids[places], self.labels[places], self.probabilities[:, places])


@dataclass(eq=False)
class _Hearing:
    """The judges' opinions, fold by fold, so that abandoned work goes on where it was."""

    points: TrainingSet
    judges: Sequence[Judge]
    folds: int = FOLDS
    heard: dict[int, Floats] = field(default_factory=dict)  # (judges, K, points of the fold)

    def probabilities(self) -> Floats:
        points = self.points
        fold = points.folds(self.folds, np.random.default_rng(0), points.duplicates)
        opinions = np.empty((len(self.judges), points.class_count, len(points)))
        for f in np.unique(fold).tolist():
            if f not in self.heard:
                with part(f, self.folds, "judging"):
                    self.heard[f] = self._hear(np.flatnonzero(fold == f), np.flatnonzero(fold != f))
            opinions[..., fold == f] = self.heard[f]
        # A judge that cannot follow the classes, as a line cannot a spiral, gets little say.
        brier = np.array([((own - points.one_hot) ** 2).sum(axis=0).mean() for own in opinions])
        return np.average(opinions, axis=0, weights=(brier + 1e-3) ** -SKILL_POWER)

    def _hear(self, asked: Ints, others: Ints) -> Floats:
        points, width = self.points, _width(self.points)
        taught = others[_fair_order(points.y[others])[: min(MOST_TAUGHT, MOST_CELLS // width)]]
        classes, y = np.unique(points.y[taught], return_inverse=True)
        opinions = np.zeros((len(self.judges), points.class_count, len(asked)))
        if len(classes) < 2:
            opinions[:, classes] = 1
        else:
            numbers = _Numbers.of(points, taught)
            Z, fitted = numbers(points.X[taught]), []
            for index, judge in enumerate(self.judges):
                with part(index, len(self.judges) + 1, "judging"):
                    report(0, "judging")
                    fitted.append(judge(Z, y))
            stride = min(POINTS_AT_ONCE, MOST_CELLS // width)
            for start in range(0, len(asked), stride):
                report((len(fitted) + start / len(asked)) / (len(fitted) + 1), "judging")
                Z = numbers(points.X[asked[start : start + stride]])
                opinions[:, classes, start : start + stride] = [opinion(Z) for opinion in fitted]
        # A class that the judges never met is not one that they can doubt.
        is_alone = ~np.isin(points.y[asked], classes)
        opinions[..., is_alone] = points.one_hot[:, asked[is_alone]]
        return opinions


@dataclass(frozen=True, eq=False)
class _Numbers:
    """Encodes points. One-hot columns keep their size, or a rare category would outweigh all."""

    encoding: Encoding
    scaling: Scaling

    @classmethod
    def of(cls, points: TrainingSet, rows: Ints) -> "_Numbers":
        X, counts = points.X[rows], points.category_counts or (0,) * points.X.shape[1]
        encoding = Encoding.of(X, counts, points.one_hot[:, rows])
        scaling = Scaling.standardising(encoding(X))
        scaling.scale[len(encoding.numeric) :] = 1
        return cls(encoding, scaling)

    def __call__(self, X: Floats) -> Floats:
        with np.errstate(over="ignore"):
            return self.scaling(self.encoding(X)).clip(-FURTHEST, FURTHEST)


def _width(points: TrainingSet) -> int:
    """The most columns that its encoding can have."""
    return points.X.shape[1] + sum(min(n, MOST_ONE_HOT) - 1 for n in points.category_counts if n)


def _fair_order(y: Ints) -> Ints:
    """A shuffle that starts with a few of each class, so that no cut of it loses a small one."""
    order = np.random.default_rng(0).permutation(len(y))
    turn = np.full(len(y), FEW_IN_CLASS)
    for c in np.unique(y):
        firsts = np.flatnonzero(y[order] == c)[:FEW_IN_CLASS]
        turn[firsts] = np.arange(len(firsts))
    return order[np.argsort(turn, kind="stable")]


def _points(experiment: Experiment, rows: Ints | None = None) -> TrainingSet:
    data = experiment.data if rows is None else experiment.data.taking(rows)
    everything = replace(data, held_out=np.zeros(len(data), dtype=bool))
    return TrainingSet.of(everything, experiment.trained_on).narrowed


def suspects(trace: Trace) -> Iterator[Suspects | None]:
    """None at once, so that no other view waits, and then the ranking."""
    yield None
    if "suspects" not in trace.cache:
        folds = FINE_FOLDS if len(trace.data) <= FEW_POINTS else FOLDS
        trace.cache["suspects"] = _Hearing(_points(trace.experiment), PANEL, folds)
    found = Suspects(trace.data.ids, trace.data.y, trace.cache["suspects"].probabilities())
    yield found.taking(np.argsort(-found.scores, kind="stable"))


def spread_out(rows: Ints, most: int) -> Ints:
    """At most so many of them, ascending, and the same ones every time."""
    return np.sort(np.random.default_rng(0).permutation(rows)[:most])


def glance(experiment: Experiment) -> Suspects | None:
    """A sample of the points, judged in a few hundredths of a second. None if it is too wide."""
    data = experiment.data
    rows = spread_out(np.arange(len(data)), QUICK_POINTS)
    if _width(points := _points(experiment, rows)) > QUICK_WIDTH:
        return None
    return Suspects(data.ids[rows], points.y, _Hearing(points, QUICK_PANEL).probabilities())
