"""Fitted classifiers, reduced to plain arrays where their shape allows."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.decision import decide, softmax

LEAF = -1


class Member(ABC):
    """One fitted classifier. It scores all K classes, even those it never saw."""

    @abstractmethod
    def posteriors(self, X: Floats) -> Floats:
        """(K, n) class probabilities."""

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

    def _scores(self, X: Floats) -> Floats:
        # No matrix product: its rounding depends on how many points are asked about at once.
        scores = self.intercepts[:, None]
        for j, (centre, scale) in enumerate(
            zip(self.scaling.centre, self.scaling.scale, strict=True)
        ):
            scores = scores + self.slopes[:, j, None] * ((X[:, j] - centre) / scale)
        return scores

    def posteriors(self, X: Floats) -> Floats:
        return softmax(self._scores(X))

    def votes(self, X: Floats) -> Ints:
        return decide(self._scores(X))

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
        return decide(self.shares)

    def leaves(self, X: Floats) -> Ints:
        """The leaf that each point reaches."""
        if self.left[0] == LEAF:
            return np.zeros(len(X), dtype=np.intp)
        node = np.where(X[:, self.feature[0]] <= self.threshold[0], self.left[0], self.right[0])
        moving = np.flatnonzero(self.left[node] != LEAF)
        while len(moving):
            at = node[moving]
            goes_left = X[moving, self.feature[at]] <= self.threshold[at]
            node[moving] = at = np.where(goes_left, self.left[at], self.right[at])
            moving = moving[self.left[at] != LEAF]
        return node

    def posteriors(self, X: Floats) -> Floats:
        return self.shares[:, self.leaves(X)]

    def votes(self, X: Floats) -> Ints:
        return self.labels[self.leaves(X)]

    def widened(self, columns: Ints, width: int) -> Member:
        return replace(self, feature=columns[self.feature])


def midpoint(low: Floats, high: Floats) -> Floats:
    """A threshold that separates `low` from `high`, even when no number lies between them."""
    middle = (low + high) / 2
    return np.where(middle < high, middle, low)
