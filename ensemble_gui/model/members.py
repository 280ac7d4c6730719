"""Fitted classifiers, reduced to plain arrays where their shape allows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.decision import decide, softmax
from ensemble_gui.model.grove import LEAF, Grove, node_labels

VOTES_AT_ONCE = 30_000  # Few enough for the processor's cache.


class Member:
    """One fitted classifier. It scores all K classes, even those it never saw."""

    def posteriors(self, X: Floats) -> Floats:
        """(K, n) class probabilities."""
        raise NotImplementedError

    def votes(self, X: Floats) -> Ints:
        return decide(self.posteriors(X))

    def widened(self, columns: Ints, width: int) -> "Member":
        """This member, fitted on these columns, as one that takes all `width` features."""
        return SubspaceMember(self, columns)


@dataclass(frozen=True, eq=False)
class SubspaceMember(Member):
    """A member that sees only some of the features."""

    inner: Member
    columns: Ints

    def posteriors(self, X: Floats) -> Floats:
        return self.inner.posteriors(X[:, self.columns])


@dataclass(frozen=True, eq=False)
class Scaling:
    """Maps features to comparable sizes around 0."""

    centre: Floats
    scale: Floats

    @classmethod
    def standardising(cls, X: Floats) -> Self:
        # Measured from a point of the data and in its span, so that no unit is too small.
        span = np.ptp(X, axis=0)
        unit = (X - X[0]) / np.where(span > 0, span, 1)
        return cls(X[0] + unit.mean(axis=0) * span, np.where(span > 0, unit.std(axis=0) * span, 1))

    def __call__(self, X: Floats) -> Floats:
        return (X - self.centre) / self.scale


@dataclass(frozen=True, eq=False)
class LinearMember(Member):
    """Scores each class with a plane, so each class's region is convex."""

    scaling: Scaling
    slopes: Floats  # (K, d)
    intercepts: Floats  # (K,), -inf for a class it never saw.
    means: Floats | None = None  # (K, d), for min-distance.

    def scores(self, X: Floats) -> Floats:
        # No matrix product: its rounding depends on how many points are asked about at once.
        scores = self.intercepts[:, None]
        for j, (centre, scale) in enumerate(
            zip(self.scaling.centre, self.scaling.scale, strict=True)
        ):
            scores = scores + self.slopes[:, j, None] * ((X[:, j] - centre) / scale)
        return scores

    def posteriors(self, X: Floats) -> Floats:
        return softmax(self.scores(X))

    def votes(self, X: Floats) -> Ints:
        return decide(self.scores(X))

    def widened(self, columns: Ints, width: int) -> Member:
        def spread(values: Floats, elsewhere: float) -> Floats:
            wide = np.full((*values.shape[:-1], width), elsewhere)
            wide[..., columns] = values
            return wide

        scaling = Scaling(spread(self.scaling.centre, 0.0), spread(self.scaling.scale, 1.0))
        means = None if self.means is None else spread(self.means, np.nan)
        return LinearMember(scaling, spread(self.slopes, 0.0), self.intercepts, means)


@dataclass(frozen=True, eq=False)
class TreeMember(Member):
    """A tree of ``x <= threshold`` tests in the data's own units. Node 0 is the root."""

    feature: Ints
    threshold: Floats
    left: Ints  # LEAF at a leaf.
    right: Ints
    mass: Floats  # (K, nodes): how much of each class's sample reached the node.

    @classmethod
    def constant(cls, class_mass: Floats) -> Self:
        leaf = np.array([LEAF])
        return cls(np.array([0]), np.array([np.nan]), leaf, leaf, class_mass[:, None])

    @cached_property
    def shares(self) -> Floats:
        return self.mass / self.mass.sum(axis=0)

    @cached_property
    def labels(self) -> Ints:
        return node_labels(self.mass)

    def leaves(self, X: Floats) -> Ints:
        """The leaf that each point reaches."""
        if len(self.left) == 3:  # Boosting asks stumps in every round, so they take no detour.
            return (X[:, self.feature[0]] > self.threshold[0]) + np.uint8(1)
        return grove_of([self]).leaves(X)[0]

    def posteriors(self, X: Floats) -> Floats:
        return self.shares[:, self.leaves(X)]

    def votes(self, X: Floats) -> Ints:
        return self.labels.take(self.leaves(X))

    def widened(self, columns: Ints, width: int) -> Member:
        return replace(self, feature=columns[self.feature])


def grove_of(trees: Sequence[TreeMember]) -> Grove:
    return Grove(
        np.concatenate([tree.feature for tree in trees]),
        np.concatenate([tree.threshold for tree in trees]),
        np.concatenate([tree.left for tree in trees]),
        np.concatenate([tree.right for tree in trees]),
        [len(tree.left) for tree in trees],
    )


def masses_of(trees: Sequence[TreeMember]) -> Floats:
    return np.concatenate([tree.mass for tree in trees], axis=1)


def votes_of(members: Sequence[Member], X: Floats) -> Ints:
    """(M, n): every member's votes."""
    votes = np.empty((len(members), len(X)), dtype=np.uint8)
    stride = max(1, VOTES_AT_ONCE // (len(X) or 1))
    for start in range(0, len(members) if len(X) else 0, stride):
        some = members[start : start + stride]
        trees = [member for member in some if isinstance(member, TreeMember)]
        if len(trees) == len(some) > 8:
            votes[start : start + stride] = node_labels(masses_of(trees)).take(
                grove_of(trees).leaves(X)
            )
        else:
            votes[start : start + stride] = [member.votes(X) for member in some]
    return votes


def midpoint(low: Floats, high: Floats) -> Floats:
    """A threshold that separates `low` from `high`, even when no number lies between them."""
    middle = (low + high) / 2
    return np.where(middle < high, middle, low)
