"""What each feature does to an ensemble's scores. These work for members of any kind."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Label
from ensemble_gui.model.data.schema import FEW_CATEGORIES, Point, Schema, as_row
from ensemble_gui.model.data.split import some_of
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import report
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.model.trees.importance import importance
from ensemble_gui.model.trees.packed import PackedTrees

MOST_JUDGED, MOST_SHUFFLES, MOST_ASKED = 2_000, 5, 200_000
MOST_AVERAGED, CURVE_STEPS = 300, 41
ORDERS, VALUES_AT_ONCE, MOST_VALUES = 400, 400_000, 40_000_000


def _used(stage: Stage) -> Ints:
    """The features that can matter."""
    if trees := stage.ensemble.trees:
        packed = PackedTrees(trees)
        return np.unique(packed.feature[~packed.is_leaf])
    chosen = None if stage.trace.method.is_fixed else stage.trace.training.columns
    return np.array(chosen or range(len(stage.trace.data.features)))


@dataclass(frozen=True, eq=False)
class Importances:
    features: tuple[str, ...]
    gains: Floats | None  # Shares of the gain, if the members are trees.
    drops: Floats | None = None  # Of accuracy, once they are measured.


def importances(trace: Trace, lens: Lens) -> Iterator[Importances]:
    """Gains, and then permutation importance on the held-out points (Breiman, 2001)."""
    stage, data, by_gain = trace.stage(lens), trace.data, importance(trace, lens)
    yield (found := Importances(data.features, by_gain.shares if by_gain else None))
    if not len(rows := some_of(np.flatnonzero(data.held_out), MOST_JUDGED)):
        return
    used, rng, drops = _used(stage), np.random.default_rng(0), np.zeros(len(data.features))
    shuffles = min(max(MOST_ASKED // (len(rows) * len(used) or 1), 1), MOST_SHUFFLES)
    X, y = np.tile(data.X[rows], (shuffles, 1)), np.tile(data.y[rows], shuffles)
    accuracy = np.mean(stage.decisions[rows] == data.y[rows])
    for done, j in enumerate(used.tolist()):
        report(done / len(used), "shuffling")
        own = X[:, j].copy()
        X[:, j] = rng.permuted(own.reshape(shuffles, -1), axis=1).ravel()
        drops[j], X[:, j] = accuracy - np.mean(stage.ensemble.predict(X) == y), own
    yield replace(found, drops=drops)


@dataclass(frozen=True, eq=False)
class Dependence:
    schema: Schema
    feature: int
    classes: tuple[Label, ...]
    values: Floats
    scores: Floats  # (K, values)
    at_gap: Floats | None  # (K,), if the feature has gaps.


def partial_dependence(trace: Trace, lens: Lens, feature: int) -> Iterator[Dependence | None]:
    """The mean scores, were all the training points to have each value (Friedman, 2001)."""
    stage, data = trace.stage(lens), trace.data
    known = data.X[~np.isnan(data.X[:, feature]), feature]
    if not len(known):
        yield None
        return
    values, counts = np.unique(known, return_counts=True)
    if data.categories[feature]:
        values = np.sort(values[np.argsort(-counts, kind="stable")[:FEW_CATEGORIES]])
    elif len(values) > CURVE_STEPS:
        values = np.unique(np.quantile(known, np.linspace(0.01, 0.99, CURVE_STEPS)))
    asked = np.append(values, [np.nan] * int(data.has_gaps[feature]))
    X, scores = data.X[some_of(trace.training.rows, MOST_AVERAGED)], []
    for done, X[:, feature] in enumerate(asked):
        report(done / len(asked), "varying")
        scores.append(stage.ensemble.scores(X).mean(axis=1))
    at_gap = scores.pop() if data.has_gaps[feature] else None
    yield Dependence(data.schema, feature, data.classes, values, np.transpose(scores), at_gap)


@dataclass(frozen=True, eq=False)
class Attribution:
    schema: Schema
    point: Point
    label: Label  # Of the class with the best score there.
    usual: float  # That class's mean score on training points.
    changes: Floats  # For each feature. With `usual`, they add up to the point's score.


def shapley_values(trace: Trace, lens: Lens, point: Point) -> Iterator[Attribution]:
    """Ever better estimates, from random orders of the features (Štrumbelj and Kononenko, 2014).

    Each order turns a training point into this one, a feature at a time.
    """
    stage, data, x = trace.stage(lens), trace.data, as_row(point)
    best, used = int(stage.ensemble.scores(x).argmax()), _used(stage)
    rng, each = np.random.default_rng(0), (len(used) + 1) * x.size
    wanted = min(ORDERS, max(MOST_VALUES // each, 2)) // 2
    starts = np.resize(rng.permutation(trace.training.rows), wanted)
    usual, changes, done = 0.0, np.zeros(x.size), 0
    while done < wanted:
        report(done / wanted, "attributing")
        rows = starts[done : done + max(1, min(VALUES_AT_ONCE // each // 2, 4 * done + 16))]
        turns = rng.permuted(np.tile(np.arange(len(used)), (len(rows), 1)), axis=1)
        turns = np.vstack([turns, len(used) - 1 - turns])  # An order and its reverse balance out.
        X = np.tile(data.X[rows, None], (2, len(used) + 1, 1))
        is_ours = turns[:, None] < np.arange(len(used) + 1)[:, None]
        X[:, :, used] = np.where(is_ours, x[0, used], X[:, :, used])
        scores = stage.ensemble.scores(X.reshape(-1, x.size))[best].reshape(len(turns), -1)
        changes[used] += np.take_along_axis(np.diff(scores), turns, axis=1).sum(axis=0)
        usual, done = usual + scores[:, 0].sum(), done + len(rows)
        yield Attribution(
            data.schema, point, data.classes[best], usual / 2 / done, changes / 2 / done
        )
