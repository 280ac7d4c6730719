"""What members say about points: worked out when asked, or looked up in a table."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.decision import decide
from ensemble_gui.model.member import Member
from ensemble_gui.model.trees.leaf_masks import is_worthwhile, leaves_by_masks
from ensemble_gui.model.trees.packed import PackedTrees
from ensemble_gui.model.trees.tree import Tree

WALKS_AT_ONCE = 30_000  # Few enough for the processor's cache.
FEWEST_TO_PACK, TREES_AT_ONCE = 8, 250
MOST_OUTPUTS_KEPT, MOST_LEAF_BYTES = 4_000_000, 600_000_000
ALL = slice(None)


def trees_of(members: Sequence[Member]) -> list[Tree]:
    """All their trees in order, or none unless every member is made of trees."""
    groups = [member.trees for member in members]
    return [tree for group in groups for tree in group] if all(groups) else []


def _at_leaves(packed: PackedTrees, leaves: Ints, members: int) -> Floats:
    values = packed.value.take(leaves, axis=1).swapaxes(0, 1)
    return values.reshape(members, len(values) // members * values.shape[1], leaves.shape[1])


def leaves_of(trees: Sequence[Tree], X: Floats) -> Ints:
    """(trees, n), numbered within each tree, which mostly takes one byte."""
    leaves = np.empty((len(trees), len(X)), np.min_scalar_type(max(len(t.left) for t in trees)))
    for start in range(0, len(trees) if len(X) else 0, TREES_AT_ONCE):
        some, out = trees[start : start + TREES_AT_ONCE], leaves[start : start + TREES_AT_ONCE]
        if is_worthwhile(packed := PackedTrees(some), X):
            out[:] = leaves_by_masks(packed, X)
            continue
        for first in range(0, len(some), stride := max(1, WALKS_AT_ONCE // len(X))):
            few = packed if stride >= len(some) else PackedTrees(some[first : first + stride])
            out[first : first + stride] = few.leaves(X) - few.roots[:, None]
    return leaves


def votes_of(members: Sequence[Member], X: Floats) -> Ints:
    """(M, n): every member's votes."""
    votes = np.empty((len(members), len(X)), dtype=np.uint8)
    stride = max(1, WALKS_AT_ONCE // (len(X) or 1))
    for start in range(0, len(members) if len(X) else 0, stride):
        some = members[start : start + stride]
        if len(trees := trees_of(some)) >= FEWEST_TO_PACK:
            packed = PackedTrees(trees)
            votes[start : start + stride] = decide(packed.value).take(packed.leaves(X))
        else:
            votes[start : start + stride] = [member.votes(X) for member in some]
    return votes


class Predictions:
    """Asks the members afresh. Both ways of asking take a slice of the members."""

    def __init__(self, members: Sequence[Member], X: Floats) -> None:
        self._members, self._X, self.size = members, X, len(X)

    def votes(self, members: slice) -> Ints:
        """(members, n)"""
        return votes_of(self._members[members], self._X)

    def outputs(self, members: slice = ALL, points: slice = ALL) -> Floats:
        """(members, outputs, points)"""
        some, X = self._members[members], self._X[points]
        if len(trees := trees_of(some)) >= FEWEST_TO_PACK:
            packed = PackedTrees(trees)
            return _at_leaves(packed, packed.leaves(X), len(some))
        return np.array([member.outputs(X) for member in some])


class PredictionTable:
    """Remembers what all the members say about all the data's points, as far as memory allows."""

    def __init__(self, members: Sequence[Member], X: Floats, width: int, votes: Ints | None):
        self.members, self.X, self.votes, self._width = members, X, votes, width

    def of(self, members: Ints, rows: Ints) -> Predictions:
        return _LookedUp(self, members, rows)

    def outputs(self, members: Ints, rows: Ints) -> Floats:
        if self._leaves:
            packed, leaves = self._leaves
            each = len(leaves) // len(self.members)
            trees = (members[:, None] * each + np.arange(each)).ravel()
            nodes = leaves[trees].take(rows, axis=1) + packed.roots[trees, None]
            return _at_leaves(packed, nodes, len(members))
        if len(self.members) * self._width * len(self.X) <= MOST_OUTPUTS_KEPT:
            return self._outputs[members].take(rows, axis=2)
        return Predictions([self.members[m] for m in members], self.X[rows]).outputs()

    @cached_property
    def _outputs(self) -> Floats:
        return Predictions(self.members, self.X).outputs()

    @cached_property
    def _leaves(self) -> tuple[PackedTrees, Ints] | None:
        trees, X = trees_of(self.members), self.X
        size = np.min_scalar_type(max((len(tree.left) for tree in trees), default=0)).itemsize
        if not trees or len(trees) * len(X) * size > MOST_LEAF_BYTES:
            return None
        return PackedTrees(trees), leaves_of(trees, X)

    def borrow(self, other: "PredictionTable", rows: Ints, is_new: Flags) -> None:
        """From a table of the same members, which has each point but the new in these rows."""
        if known := other._leaves:
            packed, leaves = known[0], known[1].take(rows, axis=1)
            fresh = self.X[is_new]
            leaves[:, is_new] = leaves_of(trees_of(self.members), fresh)
            self._leaves = packed, leaves


class _LookedUp(Predictions):
    def __init__(self, table: PredictionTable, members: Ints, rows: Ints) -> None:
        self._table, self._chosen, self._rows, self.size = table, members, rows, len(rows)

    def votes(self, members: slice) -> Ints:
        assert self._table.votes is not None
        return self._table.votes[self._chosen[members]].take(self._rows, axis=1)

    def outputs(self, members: slice = ALL, points: slice = ALL) -> Floats:
        return self._table.outputs(self._chosen[members], self._rows[points])
