"""A binary tree as plain arrays, whoever grew it and whatever its leaves hold."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.decision import decide
from ensemble_gui.model.member import Member
from ensemble_gui.model.trees.packed import LEAF, CategoryRanks, PackedTrees


@dataclass(frozen=True, eq=False)
class Tree(Member):
    """Node 0 is the root, and ``x[feature] <= threshold`` goes left, in the data's own units.

    A split on a categorical feature first looks the category up in `category_ranks`, where NaN
    makes it a missing value.
    """

    feature: Ints
    threshold: Floats
    left: Ints  # LEAF at a leaf.
    right: Ints
    value: Floats  # (outputs, nodes): class shares, or one number.
    cover: Floats  # The weight of the points that reached each node.
    gain: Floats  # What each split took off its grower's criterion. 0 at a leaf.
    missing_left: Flags  # Where each split sends a missing value.
    category_ranks: CategoryRanks | None = None
    # How its grower words a question, if it works in float32: "single" is ``x <= t``, and "strict"
    # is ``x < t`` for the next float32 above the threshold.
    rounding: Literal["none", "single", "strict"] = "none"

    @classmethod
    def constant(cls, class_mass: Floats) -> Self:
        """A lone leaf that holds so much of each class."""
        leaf, zero, cover = np.array([LEAF]), np.zeros(1), class_mass.sum(keepdims=True)
        return cls(
            leaf - LEAF, zero, leaf, leaf, class_mass[:, None] / cover, cover, zero, zero > 0
        )

    @property
    def trees(self) -> tuple["Tree", ...]:
        return (self,)

    @cached_property
    def peak(self) -> float:
        return max(map(abs, self.value[0].tolist())) if len(self.value) == 1 else 1.0

    @cached_property
    def labels(self) -> Ints:
        return decide(self.value)

    def leaves(self, X: Floats) -> Ints:
        """The leaf that each point reaches."""
        return self._at_leaves(np.arange(len(self.left)), X)

    def _at_leaves(self, values: Ints, X: Floats) -> Ints:
        if len(self.left) == 3 and not self.category_ranks:
            # Boosting asks stumps in every round, so they take no detour.
            x, threshold = X[:, self.feature[0]], self.threshold[0]
            goes_right = x > threshold if self.missing_left[0] else ~(x <= threshold)
            left, right = values[self.left[0]], values[self.right[0]]
            return goes_right * (left ^ right) ^ left  # As `where`, which is slow on mixed flags.
        return values.take(PackedTrees([self]).leaves(X)[0])

    def outputs(self, X: Floats) -> Floats:
        return self.value[:, self.leaves(X)]

    def votes(self, X: Floats) -> Ints:
        return self._at_leaves(self.labels, X)

    def goes_left(self, node: int, values: Floats) -> Flags:
        """Which of these values of its feature a split sends left."""
        nodes = np.full(len(values), node)
        return ~PackedTrees([self]).goes_right(nodes, values)

    def widened(self, columns: Ints, width: int) -> Self:
        return replace(self, feature=columns[self.feature])


@dataclass(frozen=True, eq=False)
class TreeGroup(Member):
    """One round of gradient boosting: a regression tree for each raw score."""

    group: tuple[Tree, ...]

    @property
    def trees(self) -> tuple[Tree, ...]:
        return self.group

    @cached_property
    def peak(self) -> float:
        return max(max(map(abs, tree.value[0].tolist())) for tree in self.group)

    def outputs(self, X: Floats) -> Floats:
        return np.concatenate([tree.outputs(X) for tree in self.group])

    def widened(self, columns: Ints, width: int) -> "TreeGroup":
        return TreeGroup(tuple(tree.widened(columns, width) for tree in self.group))


def midpoint(low: Floats, high: Floats) -> Floats:
    """A threshold that separates `low` from `high`, even when no number lies between them."""
    middle = (low + high) / 2
    return np.where(middle < high, middle, low)
