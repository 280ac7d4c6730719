"""The one place where members combine:  F(x) = base + Σ wₘ · hₘ(x),  scores = link(F).

Terms are scaled to whole numbers, whose sums are exact in any order. So painting regions,
predicting points and adding members one at a time all agree to the last bit.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ensemble_gui.model.arrays import Flags, Floats, Link
from ensemble_gui.model.data.schema import Schema
from ensemble_gui.model.decision import Decider, shares
from ensemble_gui.model.ensembles.bayes_rules import DecisionProfile
from ensemble_gui.model.ensembles.combiners import Combiner
from ensemble_gui.model.ensembles.predictions import ALL, Predictions, PredictionTable, trees_of
from ensemble_gui.model.member import Member
from ensemble_gui.model.targets.base import Values
from ensemble_gui.model.trees.packed import PackedTrees
from ensemble_gui.model.trees.tree import Tree

TERMS_AT_ONCE = 100_000  # Few enough for the processor's cache.
POSTERIORS_AT_ONCE = 4_000_000  # Bounds the memory that pooling takes.
FEWEST_TO_TABULATE = 200_000  # Trees times points.


@dataclass(frozen=True, eq=False)
class Ensemble:
    """A fitted ensemble. It knows nothing of how it was trained."""

    members: tuple[Member, ...]
    weights: Floats  # A member of infinite weight decides alone.
    combiner: Combiner
    base: Floats  # One for each output of a member. A vote's is 0 for each class.
    # A mean's has one more, for the sum of the weights.
    link: Link = shares
    priors: Floats | None = None  # Equal, if not given.
    stacker: Member | None = None
    own_decider: Decider | None = None  # Its target's. By default the best score wins.
    schema: Schema | None = None  # Lets it take a DataFrame, or rows with words.

    def __repr__(self) -> str:
        return f"<Ensemble of {len(self.members):,} members>"

    @property
    def decider(self) -> Decider:
        return self.own_decider or Decider(self.combiner.needs_majority)

    @cached_property
    def trees(self) -> list[Tree]:
        return trees_of(self.members)

    @cached_property
    def packed(self) -> PackedTrees:
        return PackedTrees(self.trees)

    def scores(self, X: ArrayLike) -> Floats:
        """(K, n) class scores from 0 to 1, or (1, n) predicted numbers."""
        return self.combine(self._said(X))

    def _said(self, X: Any) -> Predictions:
        X, size = self.schema.array(X) if self.schema else X, len(self.members)
        if self.combiner.counts_votes or len(self.trees) * len(X) < FEWEST_TO_TABULATE:
            return Predictions(self.members, X)
        table = PredictionTable(self.members, X, len(self.base), None)
        return table.of(np.arange(size), np.arange(len(X)))

    def predict(self, X: ArrayLike) -> Values:
        """Each point's number, or the index of its class, which is K where it is rejected."""
        return self.decider(self.scores(X))

    def textbook_scores(self, X: ArrayLike) -> Floats:
        """(K, n) scores as the rule's formula gives them, which need not sum to 1."""
        if self.combiner.textbook is None:
            return self.scores(X)
        return self.combiner.textbook(self._profile(self._said(X), ALL, None))

    def combine(self, said: Predictions, heard: Flags | None = None) -> Floats:
        """(K, n) scores. `heard`, (M, n), limits who has a say on each point."""
        if (pool := self.combiner.pool) is None:
            return self.link(self.raw(self.total(said, range(len(self.members)), heard)))
        batch = max(1, POSTERIORS_AT_ONCE // (len(self.members) * len(self.base)))
        parts = (slice(start, start + batch) for start in range(0, said.size or 1, batch))
        return np.hstack([pool(self._profile(said, points, heard)) for points in parts])

    def terms(self, said: Predictions, members: slice, heard: Flags | None = None) -> Floats:
        """(members, outputs, n): each wₘ · hₘ(x), in whole units."""
        weights = self.whole_weights[members, None, None]
        if heard is not None:
            weights = weights * heard[members, None]
        if self.combiner.counts_votes:
            classes = np.arange(len(self.base), dtype=np.uint8)[:, None]
            return (said.votes(members)[:, None] == classes) * weights
        terms = whole_terms(said.outputs(members), weights)
        if terms.shape[1] < len(self.base):
            return np.hstack([terms, np.broadcast_to(weights, terms.shape)])
        return terms

    def total(self, said: Predictions, members: range, heard: Flags | None = None) -> Floats:
        """(outputs, n): the sum of these members' terms."""
        total = np.zeros((len(self.base), said.size))
        stride = max(1, TERMS_AT_ONCE // (total.size or 1))
        for start in members[::stride]:
            some = slice(start, min(start + stride, members.stop))
            total += self.terms(said, some, heard).sum(axis=0)
        return total

    def raw(self, total: Floats) -> Floats:
        """F, from a sum of terms whose first axis is the outputs."""
        return total / self.unit + self.base.reshape(-1, *[1] * (total.ndim - 1))

    @cached_property
    def _says(self) -> Floats:
        is_alone = np.isinf(self.weights)
        return is_alone.astype(np.float64) if is_alone.any() else self.weights

    @cached_property
    def unit(self) -> float:
        """The power of 2 that keeps every sum of terms under 2^50."""
        peaks = np.maximum([member.peak for member in self.members], not self.combiner.has_units)
        return _unit(float(self._says @ peaks))

    @cached_property
    def whole_weights(self) -> Floats:
        """They are rounded on a scale of their own where the terms' depends on the target's."""
        own = _unit(self._says.sum()) if self.combiner.has_units else self.unit
        return (self._says * own).round() * (self.unit / own)

    def _profile(self, said: Predictions, points: slice, heard: Flags | None) -> DecisionProfile:
        heard = np.ones((len(self.members), 1), dtype=bool) if heard is None else heard[:, points]
        priors = shares(np.ones_like(self.base)) if self.priors is None else self.priors
        parts = heard[:, None], priors[:, None], self.stacker, self.whole_weights[:, None, None]
        return DecisionProfile(said.outputs(ALL, points), *parts)


def _unit(largest: float) -> float:
    return 2.0 ** min(50 - math.frexp(largest)[1], 1000)


def whole_terms(outputs: Floats, whole_weights: Floats) -> Floats:
    return np.rint(outputs * whole_weights)
