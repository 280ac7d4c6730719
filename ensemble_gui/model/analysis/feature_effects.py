"""What each feature does to an ensemble's scores."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.schema import Schema
from ensemble_gui.model.data.split import some_of
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import FEW_CATEGORIES
from ensemble_gui.model.metrics.confusion import macro_mean
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.roc import Ranking
from ensemble_gui.model.progress import report
from ensemble_gui.model.targets.base import Values
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.model.trees.packed import PackedTrees

MOST_JUDGED, MOST_SHUFFLES, MOST_ASKED = 2_000, 5, 200_000
MOST_AVERAGED, CURVE_STEPS = 300, 41


def gain_shares(trace: Trace, lens: Lens) -> Floats | None:
    """Each feature's. None unless the members are all trees, and some that has a say splits."""
    ensemble, features = trace.stage(lens).ensemble, trace.data.features
    if not ensemble.trees:
        return None
    packed, shape = ensemble.packed, (len(ensemble.trees), len(features))
    cells = packed.owner * shape[1] + packed.feature
    gains = np.bincount(cells, packed.joined("gain"), shape[0] * shape[1]).reshape(shape)
    totals = gains.sum(axis=1)
    weights = trace.member_kind.tree_importances(ensemble.whole_weights, totals)
    if not weights.any():
        return None
    shares = gains / np.where(totals > 0, totals, 1)[:, None]
    return np.average(shares, 0, weights)


def used_features(stage: Stage) -> Ints:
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
    drops: Floats | None = None  # Of AUC, or else rises in RMSE, once they are measured.


def _misranking(scores: Floats, y: Ints) -> float | None:
    """1 − the macro AUC, in which a class counts even if it is too rare ever to be decided."""
    return macro_mean(Ranking.of(-own, y == c).auc for c, own in enumerate(scores))


def _squared_error(scores: Floats, y: Values) -> float:
    return float(np.mean((scores[0] - y) ** 2))


def importances(trace: Trace, lens: Lens) -> Iterator[Importances]:
    """Gains, and then permutation importance (Breiman, 2001).

    Features are chosen by it, so it is measured on folds, unless the model cannot be fitted again.
    """
    stage, data = trace.stage(lens), trace.data
    yield (found := Importances(data.features, gain_shares(trace, lens)))
    unseen = Evaluation(stage, "test" if trace.method.is_fixed else "folds")
    if not len(unseen.rows):
        return
    strata = trace.target.strata(unseen.truth)
    groups = [unseen.rows[strata == each] for each in np.unique(strata)]  # A rare class is whole.
    judged = np.concatenate([some_of(rows, MOST_JUDGED // len(groups)) for rows in groups])
    rng, losses, sizes = np.random.default_rng(0), [], []
    loss = _misranking if data.classes else _squared_error
    for number, part in enumerate(unseen.parts):
        rows, used = np.intersect1d(part.rows, judged), used_features(part.stage)
        scores, y = part.stage.ensemble.scores, data.given_y[rows]
        if not len(rows) or (usual := loss(scores(data.X[rows]), y)) is None:
            continue
        shuffles = min(max(MOST_ASKED // (len(judged) * len(used) or 1), 1), MOST_SHUFFLES)
        X, y = np.tile(data.X[rows], (shuffles, 1)), np.tile(y, shuffles)
        losses.append(np.full(len(data.features) + 1, usual))  # The last has nothing shuffled.
        sizes.append(len(rows))
        for done, j in enumerate(used.tolist()):
            report((number + done / len(used)) / len(unseen.parts), "shuffling")
            own, X[:, j] = X[:, j].copy(), rng.choice(data.X[unseen.rows, j], len(X))
            losses[-1][j] = loss(scores(X), y)
            X[:, j] = own
    mean = np.average(losses, 0, sizes) if losses else np.zeros(len(data.features) + 1)
    mean = mean if data.classes else np.sqrt(mean)
    drops = mean[:-1] - mean[-1]
    yield replace(found, drops=drops)


@dataclass(frozen=True, eq=False)
class Dependence:
    schema: Schema
    feature: int
    classes: tuple[Label, ...]  # None for a numeric target.
    values: Floats
    scores: Floats  # (K, values)
    at_missing: Floats | None  # (K,), if the feature has missing values.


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
    asked = np.append(values, [np.nan] * int(data.has_missing[feature]))
    X, scores = data.X[some_of(trace.training.rows, MOST_AVERAGED)], []
    for done, X[:, feature] in enumerate(asked):
        report(done / len(asked), "varying")
        scores.append(stage.ensemble.scores(X).mean(axis=1))
    at_missing = scores.pop() if data.has_missing[feature] else None
    yield Dependence(data.schema, feature, data.classes, values, np.transpose(scores), at_missing)
