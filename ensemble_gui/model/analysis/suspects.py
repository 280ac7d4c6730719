"""Which labels are wrong. The judges learn from training points, and never from the one judged.

The judges are unlike classifiers, whatever the method in use. Each takes standardised numbers and
their classes, and gives a function from points to (K, n) probabilities.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.encoding import MOST_ONE_HOT, Encoding
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.data.training_set import Columns, TrainingSet
from ensemble_gui.model.decision import softmax
from ensemble_gui.model.progress import listening, part, report
from ensemble_gui.model.trace import Trace

Opinion = Callable[[Floats], Floats]
Judge = Callable[[Floats, Ints], Opinion]  # Classes count from 0, and each has a point.

SHRINKAGE = 0.2
DOUBTED = 0.3
NEIGHBOURS, MOST_SEARCHED, SPACED, SHARPNESS = 3, 2_000, 200, 3
TREES, MOST_LEAVES = 50, 2_000

FEW_IN_CLASS = 10
MOST_ERROR = 0.17  # Classes that are confused more often cannot vouch against each other's labels.
BORDER, CROWDED = 0.15, 0.02  # On either side of halfway, and the share of points that fills it.
LEAST_SCALES = 0.05, 0.14  # Real classes have tails, unless a gap parts them.
WRONG_ODDS = np.array([0, 0.01, 0.02, 0.04, 0.08, 0.16, 0.3])
# No class is quite logistic, so the log likelihood ratio must pay for points, strays and a border.
PER_POINT, PER_STRAY, PER_BORDER, ENOUGH = 0.01, 0.5, 2.0, 4.0

FOLDS, FINE_FOLDS, FEW_POINTS = 5, 10, 500  # A small table cannot spare a fifth of itself.
MOST_TAUGHT, MOST_CELLS = 10_000, 2_000_000  # What one fold's judges learn from.
POINTS_AT_ONCE = 1_000
FURTHEST = 100  # Standard deviations. Beyond, a value only overflows.
SKILL_POWER = 8

QUICK_POINTS, QUICK_WIDTH, MOST_GLANCED = 1_000, 200, 10_000


@dataclass(frozen=True, eq=False)
class Suspects:
    """Every point, held out or not, with the likeliest wrong label first."""

    ids: Ints
    labels: Ints  # As they were when judged.
    suggested: Ints  # The likeliest class but its own.
    scores: Floats  # The share of that class's training points that look less like it.
    depths: Floats  # From its own class's median, 0, to that one's, 1. 0 if they are confused.
    is_doubted: Flags  # None is, unless the training points give a sign of wrong labels.

    def taking(self, places: Ints | Flags) -> "Suspects":
        return Suspects(*(each[places] for each in vars(self).values()))


def discriminant(Z: Floats, y: Ints) -> Opinion:
    """Linear discriminant analysis, with its covariance shrunk towards a sphere."""
    sizes = np.bincount(y)
    means = (y == np.arange(len(sizes))[:, None]) @ Z / sizes[:, None]
    within = Z - means[y]
    covariance = within.T @ within / len(Z)
    sphere = np.eye(len(covariance)) * max(covariance.diagonal().mean(), 1e-6)
    slopes = np.linalg.solve((1 - SHRINKAGE) * covariance + SHRINKAGE * sphere, means.T).T
    intercepts = np.log(sizes) - (slopes * means).sum(axis=1) / 2
    return lambda points: softmax(slopes @ points.T + intercepts[:, None])


def neighbours(Z: Floats, y: Ints) -> Opinion:
    """By the mean distance to each class's nearest points, which tells depth as no vote can."""
    members = [Z[:MOST_SEARCHED][y[:MOST_SEARCHED] == c] for c in range(y.max() + 1)]

    def distances(points: Floats) -> Floats:
        means = []
        for own in members:
            squares, count = (own**2).sum(axis=1) - 2 * points @ own.T, min(NEIGHBOURS, len(own))
            nearest = np.partition(squares, count - 1)[:, :count] + (points**2).sum(axis=1)[:, None]
            means.append(np.sqrt(nearest.clip(min=0)).mean(axis=1))
        return np.array(means)

    spacing = max(distances(Z[:SPACED]).min(axis=0).mean(), 1e-3)
    return lambda points: softmax(-SHARPNESS * distances(points) / spacing)


def logistic(Z: Floats, y: Ints) -> Opinion:
    """Fitted again without the points that it doubts, since a few wrong labels tilt a plane."""
    from ensemble_gui.model.learners import scikit

    with scikit.quietly(), threadpool_limits(1):  # On small matrices, threads only wait.
        estimator = scikit.LogisticRegression(C=0.5).fit(Z, y)
        is_kept = estimator.predict_proba(Z)[np.arange(len(y)), y] >= DOUBTED
        report(0.5, "judging")
        # A class that it mostly doubts is one that no plane can follow.
        is_kept |= (2 * np.bincount(y, is_kept) <= np.bincount(y))[y]
        estimator.fit(Z[is_kept], y[is_kept])
    return lambda points: estimator.predict_proba(points).T


def extra_trees(Z: Floats, y: Ints) -> Opinion:
    """Grown one at a time, so that the work can be stopped between them."""
    from ensemble_gui.model.learners import scikit

    settings = {"max_features": "sqrt", "min_samples_leaf": 1 + len(y) // MOST_LEAVES}
    random, columns = np.random.RandomState(0), np.asfortranarray(Z, np.float32)
    trees: list[Any] = []
    for number in range(TREES):
        tree = scikit.DecisionTreeClassifier(splitter="random", random_state=random, **settings)
        with scikit.quietly():
            trees.append(tree.fit(columns, y, check_input=False))
        report(number / TREES, "judging")

    def opinion(points: Floats) -> Floats:
        rows = np.ascontiguousarray(points, np.float32)
        return np.mean([tree.predict_proba(rows, check_input=False) for tree in trees], axis=0).T

    return opinion


PANEL = (logistic, neighbours, extra_trees)
QUICK_PANEL = (discriminant, neighbours)  # They never wait for scikit-learn to load.


def _ranked(data: Dataset, probabilities: Floats, has_sign: bool | None) -> Suspects:
    """Each class is measured by its own training points, so being rare is not held against it.

    Unless it is told whether there is a sign of wrong labels, it looks for one.
    """
    y, is_training, classes = data.y, ~data.held_out, np.arange(len(probabilities))
    suggested = np.where(y == classes[:, None], -1, probabilities).argmax(axis=0)
    logs, best = np.log(probabilities.clip(min=1e-300)), probabilities.argmax(axis=0)
    scores, depths, evidence = np.zeros(len(y)), np.zeros(len(y)), 0.0
    for a, b in combinations(np.unique(y[is_training]), 2):
        odds = np.where(y == a, 1, -1) * (logs[b] - logs[a])  # Against the point's own label.
        # A point that looks like a third class says nothing of these two.
        sides = [is_training & (y == c) & np.isin(best, (a, b)) for c in (a, b)]
        middles = [np.median(odds[side]) for side in sides if side.sum() >= FEW_IN_CLASS]
        error = np.mean([(odds[side] > 0).sum() / max(side.sum(), 1) for side in sides])
        way = np.zeros(len(y))
        if len(middles) == 2 and sum(middles) < 0 and error < MOST_ERROR * (1.5 if has_sign else 1):
            way = (np.where(y == a, *middles) - odds) / sum(middles)
            evidence += _evidence(way[sides[0] | sides[1]])
        for own, other in ((a, b), (b, a)):
            rows = (y == own) & (suggested == other)
            theirs = np.sort(-odds[is_training & (y == other)])
            places = sum(theirs.searchsorted(odds[rows], side) for side in ("left", "right"))
            scores[rows], depths[rows] = places / (2 * len(theirs)), way[rows]
    if has_sign is None:
        has_sign = bool(evidence > ENOUGH and (best != y)[is_training].mean() < MOST_ERROR)
    found = Suspects(
        data.ids, y, suggested, scores, depths, (depths > 0.5) & (best != y) & has_sign
    )
    return found.taking(np.argsort(-scores, kind="stable"))


def _evidence(depths: Floats) -> float:
    """How much better wrong labels explain two classes' depths than overlap does alone.

    Points that stray over a border thin out with depth, as in a logistic tail. A wrong label is an
    ordinary point of the other class, so wrong labels make a second hump around 1.
    """
    if not (strays := np.count_nonzero(depths > 0.5)):
        return 0.0
    crowding = min(np.mean(np.abs(depths - 0.5) < BORDER) / CROWDED, 1)
    least = np.interp(crowding, (0, 1), LEAST_SCALES)
    scale, inner = np.geomspace(least, 0.5, 24)[:, None, None], depths[depths > 0].clip(max=1)
    own, other = (np.cosh(each / scale / 2) ** -2 / scale for each in (inner, 1 - inner))
    odds = WRONG_ODDS[:, None]
    fits = np.log((own + odds * other) / (1 + odds)).sum(axis=-1)  # (scales, odds)
    price = PER_POINT * len(depths) + PER_STRAY * strays + PER_BORDER * crowding
    return max(fits.max() - fits[:, 0].max() - price, 0.0)


@dataclass(eq=False)
class _Hearing:
    """The judges' opinions, fold by fold, so that abandoned work goes on where it was."""

    data: Dataset
    columns: Columns | None
    judges: Sequence[Judge]
    most_taught: int = MOST_TAUGHT
    heard: dict[int, Floats] = field(default_factory=dict)  # (judges, K, points of the fold)

    def ranking(self, has_sign: bool | None = None) -> Suspects:
        return _ranked(self.data, self._probabilities(), has_sign)

    def _probabilities(self) -> Floats:
        data, points = self.data, TrainingSet.of(self.data, self.columns).narrowed
        folds = FINE_FOLDS if len(points) <= FEW_POINTS else FOLDS
        fold = np.arange(len(data)) % folds  # Any fold's judges will do for a held-out point.
        fold[points.rows] = points.folds(folds, np.random.default_rng(0), points.duplicates)
        opinions = np.empty((len(self.judges), points.class_count, len(data)))
        for f in np.unique(fold).tolist():
            if f not in self.heard:
                with part(f, folds, "judging"):
                    others = np.flatnonzero(fold[points.rows] != f)
                    self.heard[f] = self._hear(np.flatnonzero(fold == f), points, others)
            opinions[..., fold == f] = self.heard[f]
        # A judge that cannot follow the classes, as a line cannot a spiral, gets little say.
        misses = (own[:, points.rows] - points.one_hot for own in opinions)
        brier = np.array([(each**2).sum(axis=0).mean() for each in misses])
        return np.average(opinions, axis=0, weights=(brier + 1e-3) ** -SKILL_POWER)

    def _hear(self, asked: Ints, points: TrainingSet, others: Ints) -> Floats:
        width, labels = _width(points), self.data.y[asked]
        most = min(self.most_taught, MOST_CELLS // width)
        taught = others[_fair_order(points.y[others])[:most]]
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
        trace.cache["suspects"] = _Hearing(trace.data, trace.experiment.trained_on, PANEL)
    glanced = glance(trace)  # Its finding leads here, so the two must agree.
    yield trace.cache["suspects"].ranking(glanced and bool(glanced.is_doubted.any()))


def spread_out(rows: Ints, most: int) -> Ints:
    """At most so many of them, ascending, and the same ones every time."""
    return np.sort(np.random.default_rng(0).permutation(rows)[:most])


def glance(trace: Trace) -> Suspects | None:
    """Training points, judged quickly: a sample, and more if it gives a sign. None if too wide."""

    def heard(most: int, has_sign: bool | None = None) -> Suspects:
        sample = trace.data.taking(spread_out(trace.training.rows, most))
        hearing = _Hearing(sample, trace.experiment.trained_on, QUICK_PANEL, QUICK_POINTS)
        return hearing.ranking(has_sign)

    if "glance" not in trace.cache and _width(trace.training.narrowed) <= QUICK_WIDTH:
        with listening(lambda _: None):  # Too brief to show progress.
            found = heard(QUICK_POINTS)
            trace.cache["glance"] = heard(MOST_GLANCED, True) if found.is_doubted.any() else found
    return trace.cache.get("glance")
