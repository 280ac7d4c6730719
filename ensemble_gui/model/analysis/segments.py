"""Slices of one or two conditions in which the model is wrong, or which a selection fills.

Loss is high wherever the classes overlap, which is no fault of the model. So slices are judged by
their mean residual, which is near 0 for a good model however hard the points are.
"""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from threadpoolctl import threadpool_limits

from ensemble_gui.model.analysis.staged import cost_measure
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import some_of
from ensemble_gui.model.progress import report
from ensemble_gui.model.trace import Stage

MOST_ROWS, MOST_FEATURES, MOST_CUTS, MOST_CATEGORIES, MOST_CLASSES = 20_000, 30, 20, 40, 8
MOST_SEGMENTS, MOST_EXTENDED = 5, 16
FEWEST_POINTS, LARGEST_SHARE, LEAST_EXCESS = 10, 0.6, 1.25
FALSE_ALARMS = 0.02
# Of the mean residual. No fitted model is exact, so the first part of a gap is no evidence.
LEAST_GAP, FORGIVEN_GAP = 0.15, 0.05


@dataclass(frozen=True)
class Condition:
    feature: int
    relation: Literal["<", "≥", "=", "missing"]
    value: float = 0

    def holds(self, X: Floats) -> Flags:
        column = X[:, self.feature]
        if self.relation == "missing":
            return np.isnan(column)
        compare = {"<": np.less, "≥": np.greater_equal, "=": np.equal}[self.relation]
        return np.asarray(compare(column, self.value))


Slice = tuple[Condition, ...]


def inside(conditions: Slice, X: Floats) -> Flags:
    return np.asarray(np.all([each.holds(X) for each in conditions], axis=0))


def round_cuts(column: Floats) -> list[float]:
    """The roundest number between each quantile and the next."""
    if not len(known := np.sort(column[~np.isnan(column)])):
        return []
    count = np.clip(len(known) // FEWEST_POINTS, 4, MOST_CUTS)
    edges = np.unique(known[np.arange(count + 1) * (len(known) - 1) // count])
    low, high = edges[:-1, None], edges[1:, None]
    steps = 10 ** np.ceil(np.log10(high - low).clip(-300)) * [10, 5, 1, 0.5, 0.1, 0.05]
    cuts = np.floor(high / steps + 1e-9) * steps
    roundest = (cuts - low > 1e-9 * steps).argmax(axis=1)
    return [float(f"{cut:.14g}") for cut in cuts[np.arange(len(cuts)), roundest]]


def _conditions(data: Dataset, rows: Ints) -> Iterator[tuple[list[Condition], Flags]]:
    """For each feature, its conditions and (conditions, rows) where they hold."""
    for j, categories in enumerate(data.categories):
        column = data.X[rows, j]
        is_missing = np.isnan(column)
        if categories:
            counts = np.bincount(column[~is_missing].astype(np.intp))
            codes = np.argsort(-counts, kind="stable")[: min(MOST_CATEGORIES, (counts > 0).sum())]
            own, holds = [Condition(j, "=", c) for c in codes.tolist()], [column == codes[:, None]]
        else:
            cuts = np.array(round_cuts(column))
            own = [Condition(j, "<", cut) for cut in cuts.tolist()]
            own += [Condition(j, "≥", cut) for cut in cuts.tolist()]
            holds = [column < cuts[:, None], column >= cuts[:, None]]
        if is_missing.any():
            own, holds = [*own, Condition(j, "missing")], [*holds, is_missing[None]]
        if own:
            yield own, np.vstack(holds)
        report(j / len(data.features), "following")


@dataclass(frozen=True, eq=False)
class _Test:
    """Whether the mean residual within a slice differs from the rest's."""

    residuals: Floats  # (kinds, rows), on the scale of a probability.
    variances: Floats  # That each would have by chance.
    harm: Floats  # A slice must have more of this than the rest, by `LEAST_EXCESS`.
    fewest: int = FEWEST_POINTS
    largest_share: float = LARGEST_SHARE
    least_gap: float = LEAST_GAP
    forgiven_gap: float = FORGIVEN_GAP

    def terms(self) -> Floats:
        """What is summed over each slice."""
        centred = self.residuals - self.residuals.mean(axis=1, keepdims=True)
        harm = self.harm / (self.harm.sum() or 1)
        parts = [np.ones_like(harm), harm, centred, centred**2, self.variances]
        return np.vstack(parts).astype(np.float32)

    def surprise(self, sums: Floats) -> Floats:
        """About −log p for each slice, from its (terms, slices) sums."""
        size, found = len(self.harm), np.zeros(sums.shape[1])
        is_fit = (sums[0] >= self.fewest) & (sums[0] <= min(self.largest_share * size, size - 1))
        is_fit &= sums[1] * (size - sums[0]) > LEAST_EXCESS * (1 - sums[1]) * sums[0]
        sums = sums[:, is_fit]
        n, (total, squares, chance) = sums[0], sums[2:].reshape(3, len(self.residuals), -1)
        gap = np.abs(total) * size / (n * (size - n))
        # Its own scatter, where that is greater, keeps a few outliers from making a slice.
        within = np.maximum(chance, squares - total**2 / n)
        without = np.maximum(self.variances.sum(axis=1, keepdims=True) - chance, 0)
        variance = within / n**2 + without / (size - n) ** 2 + 1e-12
        z2 = np.where(gap >= self.least_gap, (gap - self.forgiven_gap) ** 2 / variance, 0)
        few = np.minimum(n, size - n)  # A mean of few points has heavier tails than the normal.
        found[is_fit] = few * np.log1p(z2.max(axis=0) / (2 * few))
        return found


def _best_slice(data: Dataset, rows: Ints, test: _Test) -> Slice:
    """The most surprising one, if it still is after Bonferroni's correction."""
    terms, tried = test.terms(), 0
    residuals = terms[2 : 2 + len(test.residuals)]

    def promise(holds: Flags) -> Floats:
        """Unlike surprise, it sees a small gap, which a second condition may widen."""
        n = holds.sum(axis=1)
        return np.asarray(((residuals @ holds.T) ** 2).max(axis=0) / (n * (len(rows) - n) + 1))

    def counted() -> Iterator[tuple[list[Condition], Flags, Floats]]:
        nonlocal tried
        for own, holds in _conditions(data, rows):
            tried += len(own)
            yield own, holds, promise(holds)

    features = heapq.nlargest(MOST_FEATURES, counted(), key=lambda each: each[2].max())
    if not features:
        return ()
    conditions = [condition for own, _, _ in features for condition in own]
    holds = np.vstack([each[1] for each in features]).T.astype(np.float32, order="C")
    firsts = np.argsort(-np.concatenate([each[2] for each in features]))[:MOST_EXTENDED]
    singles = test.surprise(terms @ holds) - np.log(tried)
    sums = [terms[:, within] @ holds[within] for within in holds[:, firsts].T > 0]
    # Every pair counts as tried, since the residuals chose which to extend.
    pairs = test.surprise(np.hstack(sums)) - np.log(tried**2 / 2 + tried)
    if max(singles.max(), pairs.max()) < np.log(len(residuals) / FALSE_ALARMS):
        return ()
    if singles.max() >= pairs.max():
        return (conditions[singles.argmax()],)
    first, second = divmod(int(pairs.argmax()), len(conditions))
    both = conditions[firsts[first]], conditions[second]
    return tuple(sorted(both, key=lambda each: (each.feature, each.value)))


def _calibrated(scores: Floats, happened: Flags) -> Floats:
    """Platt's scaling of each row. To be too bold or too timid everywhere is no slice's fault."""
    logits = np.log((scores.clip(0, 1) + 0.01) / (1.01 - scores.clip(0, 1)))
    logits = (logits - logits.mean(axis=1, keepdims=True)) / (logits.std(axis=1)[:, None] + 1e-9)
    design = np.stack([np.ones_like(logits), logits], axis=1)
    weights, p = np.zeros((len(scores), 2, 1)), np.full(scores.shape, 0.5)
    for _ in range(7):  # Newton's steps, with a small ridge for classes that are wholly apart.
        curvature = (design * (p * (1 - p))[:, None]) @ design.swapaxes(1, 2) + 0.1 * np.eye(2)
        weights += np.linalg.solve(curvature, design @ (happened - p)[..., None] - 0.1 * weights)
        p = 0.5 + 0.5 * np.tanh((weights * design).sum(axis=1) / 2)
    return p


def _residual_test(stage: Stage, rows: Ints) -> _Test:
    trace, scores = stage.trace, stage.scores[:, rows]
    y = trace.data.y[rows]
    harm = trace.target.errors(stage.decisions[rows], y) * 1.0
    if trace.data.classes:
        commonest = np.argsort(-np.bincount(y, minlength=len(scores)))[:MOST_CLASSES]
        classes = commonest[: 1 if len(scores) == 2 else None]
        # Mistakes in both directions cancel in a class's residual, but not in that of being right.
        happened = np.vstack([y == classes[:, None], y == scores.argmax(axis=0)])
        p = _calibrated(np.vstack([scores[classes], scores.max(axis=0)]), happened)
        return _Test(happened - p, p * (1 - p), harm)
    residuals = y - scores
    if cost_measure(trace.method) == "error":
        residuals = (residuals / (max(2.5 * residuals.std(), y.std()) or 1)).clip(-1, 1)
    else:  # A median or a quantile promises only how often it is exceeded.
        residuals = np.sign(residuals) / 2
    return _Test(residuals, np.full(residuals.shape, residuals.var()), harm)


def wrong_slices(stage: Stage, rows: Ints) -> list[Slice]:
    """Worst first. Each is sought among the rows that the earlier ones leave."""
    data, rows = stage.trace.data, some_of(rows, MOST_ROWS)
    found, X, is_left = [], data.X[rows], np.ones(len(rows), dtype=bool)
    with threadpool_limits(1):  # From some size on, threads would join in, and only wait.
        for _ in range(MOST_SEGMENTS):
            if len(left := rows[is_left]) < 2 * FEWEST_POINTS:
                break
            if not (best := _best_slice(data, left, _residual_test(stage, left))):
                break
            if is_left[within := inside(best, X)].mean() > 0.5:
                found.append(best)
            is_left &= ~within
    return found


def telling_slice(data: Dataset, chosen: Ints, others: Ints) -> Slice:
    """The one that best tells some rows from others, or none if chance would do as well."""
    chosen, others = some_of(chosen, MOST_ROWS // 2), some_of(others, MOST_ROWS // 2)
    is_chosen = np.repeat([[1.0, 0.0]], [len(chosen), len(others)], axis=1)
    test = _Test(is_chosen, np.full(is_chosen.shape, is_chosen.var()), is_chosen[0], 2, 1, 0, 0)
    return _best_slice(data, np.r_[chosen, others], test)
