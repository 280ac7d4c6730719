"""A binary tree as plain arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.member import Member
from ensemble_gui.model.trees.packed import LEAF, PackedTrees, node_labels


@dataclass(frozen=True, eq=False)
class Tree(Member):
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
        return pack([self]).leaves(X)[0]

    def posteriors(self, X: Floats) -> Floats:
        return self.shares[:, self.leaves(X)]

    def votes(self, X: Floats) -> Ints:
        return self.labels.take(self.leaves(X))

    def widened(self, columns: Ints, width: int) -> Member:
        return replace(self, feature=columns[self.feature])


def pack(trees: Sequence[Tree]) -> PackedTrees:
    return PackedTrees(
        np.concatenate([tree.feature for tree in trees]),
        np.concatenate([tree.threshold for tree in trees]),
        np.concatenate([tree.left for tree in trees]),
        np.concatenate([tree.right for tree in trees]),
        [len(tree.left) for tree in trees],
    )


def masses_of(trees: Sequence[Tree]) -> Floats:
    return np.concatenate([tree.mass for tree in trees], axis=1)


def midpoint(low: Floats, high: Floats) -> Floats:
    """A threshold that separates `low` from `high`, even when no number lies between them."""
    middle = (low + high) / 2
    return np.where(middle < high, middle, low)
