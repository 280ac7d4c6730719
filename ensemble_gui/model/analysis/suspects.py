"""Which labels are wrong. The judges learn from training points, and never from the one judged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from ensemble_gui.model.analysis.depths import FEW_IN_CLASS, depths
from ensemble_gui.model.analysis.judges import (
    Judge,
    discriminant,
    extra_trees,
    logistic,
    neighbours,
)
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.encoding import MOST_ONE_HOT, Encoding
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.data.training_set import Columns, TrainingSet
from ensemble_gui.model.progress import listening, part, report
from ensemble_gui.model.trace import Trace

FOLDS, FINE_FOLDS, FEW_POINTS = 5, 10, 2_000  # A small table cannot spare a fifth of itself.
PANEL = (logistic, neighbours, extra_trees)
MOST_TAUGHT, MOST_CELLS = 10_000, 2_000_000  # What one fold's judges learn from.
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
    suggested: Ints  # The likeliest class but its own.
    scores: Floats  # How deep it lies in that class, from 0 to 1. It is no probability.
    is_doubted: Flags  # None is, unless the training points give a sign of wrong labels.

    def taking(self, places: Ints | Flags) -> "Suspects":
        return Suspects(*(each[places] for each in vars(self).values()))


@dataclass(eq=False)
class _Hearing:
    """The judges' opinions, fold by fold, so that abandoned work goes on where it was."""

    data: Dataset
    columns: Columns | None
    judges: Sequence[Judge]
    folds: int = FOLDS
    heard: dict[int, Floats] = field(default_factory=dict)  # (judges, K, points of the fold)

    def ranking(self, has_sign: bool = False) -> Suspects:
        data = self.data
        found = depths(self._probabilities(), data.y, ~data.held_out)
        is_doubted = found.is_astray & (has_sign or found.has_sign)
        ranked = Suspects(data.ids, data.y, found.suggested, found.scores, is_doubted)
        return ranked.taking(np.argsort(-found.scores, kind="stable"))

    def _probabilities(self) -> Floats:
        data, points = self.data, TrainingSet.of(self.data, self.columns).narrowed
        fold = np.arange(len(data)) % self.folds  # Any fold's judges will do for a held-out point.
        fold[points.rows] = points.folds(self.folds, np.random.default_rng(0), points.duplicates)
        opinions = np.empty((len(self.judges), points.class_count, len(data)))
        for f in np.unique(fold).tolist():
            if f not in self.heard:
                with part(f, self.folds, "judging"):
                    others = np.flatnonzero(fold[points.rows] != f)
                    self.heard[f] = self._hear(np.flatnonzero(fold == f), points, others)
            opinions[..., fold == f] = self.heard[f]
        # A judge that cannot follow the classes, as a line cannot a spiral, gets little say.
        misses = (own[:, points.rows] - points.one_hot for own in opinions)
        brier = np.array([(each**2).sum(axis=0).mean() for each in misses])
        return np.average(opinions, axis=0, weights=(brier + 1e-3) ** -SKILL_POWER)

    def _hear(self, asked: Ints, points: TrainingSet, others: Ints) -> Floats:
        width, labels = _width(points), self.data.y[asked]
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
                X = self.data.X[asked[start : start + stride]]
                Z = numbers(X[:, self.columns] if self.columns else X)
                opinions[:, classes, start : start + stride] = [opinion(Z) for opinion in fitted]
        # A class that the judges never met is not one that they can doubt.
        is_alone = ~np.isin(labels, classes)
        opinions[..., is_alone] = labels[is_alone] == np.arange(points.class_count)[:, None]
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


def suspects(trace: Trace) -> Iterator[Suspects | None]:
    """None at once, so that no other view waits, and then the ranking."""
    yield None
    if "suspects" not in trace.cache:
        folds = FINE_FOLDS if len(trace.training) <= FEW_POINTS else FOLDS
        trace.cache["suspects"] = _Hearing(trace.data, trace.experiment.trained_on, PANEL, folds)
    with listening(lambda _: None):  # Too brief to show progress.
        glanced = glance(trace)  # Its note leads here, so whatever sign it saw counts here too.
    yield trace.cache["suspects"].ranking(bool(glanced and glanced.is_doubted.any()))


def spread_out(rows: Ints, most: int) -> Ints:
    """At most so many of them, ascending, and the same ones every time."""
    return np.sort(np.random.default_rng(0).permutation(rows)[:most])


def glance(trace: Trace) -> Suspects | None:
    """Some training points, judged in a few hundredths of a second. None if they are too wide."""
    if _width(trace.training.narrowed) > QUICK_WIDTH:
        return None
    sample = trace.data.taking(spread_out(trace.training.rows, QUICK_POINTS))
    return _Hearing(sample, trace.experiment.trained_on, QUICK_PANEL).ranking()
