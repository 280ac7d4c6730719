"""Shapley values: how far each feature moves one point's score from the training points' mean."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.contributions import is_linked, raw_name
from ensemble_gui.model.analysis.feature_effects import used_features
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.schema import Point, Schema, as_row
from ensemble_gui.model.decision import shares
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import INCREMENTS, VALUES, VOTES
from ensemble_gui.model.progress import report
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Stage, Trace

VALUES_AT_ONCE, MOST_VALUES, MOST_DRAWS = 400_000, 40_000_000, 2_000
SIDES_AT_ONCE, MOST_SIDES = 4_000_000, 400_000_000  # Paths through trees, times features.
FEWEST_ROWS = 16  # Enough to give a standard error.


@dataclass(frozen=True, eq=False)
class Attribution:
    schema: Schema
    point: Point
    label: Label  # Of the class with the best score there, or else of the number predicted.
    is_raw: bool  # Whether the figures are of that class's raw score F, in which rounds add up.
    usual: float  # The mean score on the training points.
    score: float
    changes: Floats  # For each feature. They add up to `score` less `usual`.
    error: float  # The largest of their standard errors, which is 0 if they are exact.
    spread: float | None = None  # Of that number, in whose units the figures are.

    @property
    def decimals(self) -> int:
        """How many of the changes' are sure: two standard errors are under half of the last."""
        if not self.error:
            return 3 if self.spread is None else 300
        sure = math.floor(-math.log10(4 * self.error))
        return min(max(sure, 0), 3) if self.spread is None else sure


class _Trees:
    """Exact values for a score that is a sum over trees (Lundberg and others, 2020)."""

    def __init__(self, ensemble: Ensemble, leaf_values: Floats, used: Ints) -> None:
        self.packed, self.leaf_values, self.used = ensemble.packed, leaf_values, used
        self.work = 0

    def changes(self, x: Floats, rows: Floats) -> Floats:
        """(rows, used features). A path forks where x and the row part, on a feature new to it."""
        packed, width = self.packed, len(self.used)
        places = self.used.searchsorted(packed.feature)
        log_factorials = np.append(0, np.log(np.arange(1, width + 2)).cumsum())
        node, row = packed.roots.repeat(len(rows)), np.tile(range(len(rows)), len(packed.roots))
        sides = np.zeros((len(node), width), dtype=np.int8)  # 1 follows x, and -1 the row.
        found = np.zeros(len(rows) * width)
        while len(node):
            self.work += sides.size + len(node)
            is_done = packed.is_leaf[node]
            path, place = np.nonzero(done := sides[is_done])
            sign = done[path, place]
            same = np.where(sign > 0, (done > 0).sum(axis=1)[path], (done < 0).sum(axis=1)[path])
            both = np.count_nonzero(done, axis=1)[path]
            logs = log_factorials[same - 1] + log_factorials[both - same] - log_factorials[both]
            parts = sign * np.exp(logs) * self.leaf_values[node[is_done]][path]
            found += np.bincount(row[is_done][path] * width + place, parts, len(found))
            node, row, sides = node[~is_done], row[~is_done], sides[~is_done]
            ours = packed.goes_right(node, x[packed.feature[node]])
            theirs = packed.goes_right(node, rows[row, packed.feature[node]])
            side = sides[np.arange(len(node)), places[node]]
            forks = np.flatnonzero((side == 0) & (ours != theirs))
            sides, at = np.vstack([sides, sides[forks]]), places[node[forks]]
            sides[forks, at], sides[len(node) + np.arange(len(forks)), at] = 1, -1
            goes_right = np.append(np.where(side < 0, theirs, ours), theirs[forks])
            node = packed.child(np.append(node, node[forks]), goes_right)
            row = np.append(row, row[forks])
        return found.reshape(len(rows), width)


def _as_sum(stage: Stage, best: int) -> tuple[Floats, float] | None:
    """What each node adds to the class's score or raw score, and where that starts."""
    ensemble, trace = stage.ensemble, stage.trace
    if not (ensemble.trees and ensemble.combiner.is_sum):
        return None
    weights, outputs = ensemble.whole_weights / ensemble.unit, trace.output_classes
    if trace.member_kind is VALUES:
        values = [tree.value[0] for tree in ensemble.trees]
        return np.concatenate([*map(np.multiply, shares(weights), values)]), 0.0
    if trace.member_kind is VOTES:
        if ensemble.link is not shares:
            return None
        by_vote = ensemble.combiner.counts_votes
        values = [tree.labels == best if by_vote else tree.value[best] for tree in ensemble.trees]
        return np.concatenate([*map(np.multiply, shares(weights), values)]), 0.0
    # With two classes, the one raw score speaks for the second and against the first.
    signs = np.equal(outputs, best) * 1.0 if best in outputs else -np.ones(len(outputs))
    values = [tree.value[0] for tree in ensemble.trees]
    factors = np.outer(weights, signs).ravel()
    return np.concatenate([*map(np.multiply, factors, values)]), float(signs @ ensemble.base)


def _by_orders(
    ensemble: Ensemble, best: int, x: Floats, rows: Floats, used: Ints, rng: np.random.Generator
) -> Floats:
    """Turn each row into x in a random order, and in its reverse (Štrumbelj and Kononenko)."""
    turns = rng.permuted(np.tile(np.arange(len(used)), (len(rows), 1)), axis=1)
    turns = np.vstack([turns, len(used) - 1 - turns])
    X = np.tile(rows[:, None], (2, len(used) + 1, 1))
    is_ours = turns[:, None] < np.arange(len(used) + 1)[:, None]
    X[:, :, used] = np.where(is_ours, x[used], X[:, :, used])
    scores = ensemble.scores(X.reshape(-1, x.size))[best].reshape(len(turns), -1)
    changes = np.take_along_axis(np.diff(scores), turns, axis=1)
    return (changes[: len(rows)] + changes[len(rows) :]) / 2


def shapley_values(trace: Trace, lens: Lens, point: Point) -> Iterator[Attribution]:
    """Ever better estimates, from more and more of the training points.

    The last is exact if all were reached, and the score is a sum over trees or has two features.
    """
    stage, data, training, x = trace.stage(lens), trace.data, trace.training, as_row(point)[0]
    ensemble, used, rng = stage.ensemble, used_features(stage), np.random.default_rng(0)
    scores = ensemble.scores(x[None])[:, 0]
    best, mass = int(scores.argmax()), training.row_weights / training.row_weights.mean()
    usual, score = np.mean(stage.scores[best, training.rows] * mass), scores[best]
    trees, is_raw = None, False
    if as_sum := _as_sum(stage, best):
        trees, is_raw = _Trees(ensemble, as_sum[0], used), trace.member_kind is INCREMENTS
    if as_sum and trees and is_raw:
        starts = range(0, len(mass), stride := VALUES_AT_ONCE // len(ensemble.trees) + 1)
        parts = (x[None], *(training.X[start : start + stride] for start in starts))
        raw = np.concatenate([as_sum[0][trees.packed.leaves(X)].sum(axis=0) for X in parts])
        usual, score = np.mean(raw[1:] * mass) + as_sum[1], raw[0] + as_sum[1]
    label, spread = Label(data.target_name or "y", 1), float(training.y.std())
    if is_raw and is_linked(trace):
        label, spread = Label(raw_name(trace), 1), float(raw.std())
    about = (data.classes[best], None) if data.classes else (label, spread)

    order, each = rng.permutation(len(mass)), 2 * (len(used) + 1) * x.size
    is_exact_by_row = bool(trees) or len(used) <= 2
    if not is_exact_by_row:
        order = np.resize(order, MOST_DRAWS)
    order = order if trees else order[: max(MOST_VALUES // each, FEWEST_ROWS)]
    sums, squares, done, size = np.zeros(len(used)), np.zeros(len(used)), 0, 1
    while done < len(order) and not (trees and trees.work > MOST_SIDES and done >= FEWEST_ROWS):
        report(max(done / len(order), trees.work / MOST_SIDES % 1 if trees else 0), "attributing")
        rows = order[done : done + size]
        X = training.X[rows]
        found = trees.changes(x, X) if trees else _by_orders(ensemble, best, x, X, used, rng)
        found = found * mass[rows, None]
        sums, squares, done = sums + found.sum(0), squares + (found**2).sum(0), done + len(rows)
        affordable = SIDES_AT_ONCE * done // trees.work if trees else VALUES_AT_ONCE // each
        size = max(1, min(affordable, 4 * done + FEWEST_ROWS))
        if done < min(FEWEST_ROWS, len(order)):
            continue
        unreached = 1 - done / len(mass) if is_exact_by_row else 1
        variances = (squares / done - (sums / done) ** 2).clip(0) * unreached / max(done - 1, 1)
        # What the sample leaves unexplained goes to the features that are least sure.
        changes, rest = np.zeros(x.size), score - usual - sums.sum() / done
        changes[used] = sums / done + rest * shares(variances)
        error = float(np.sqrt(variances.max(initial=0)))
        figures = float(usual), float(score), changes, error
        yield Attribution(data.schema, point, about[0], is_raw, *figures, about[1])
