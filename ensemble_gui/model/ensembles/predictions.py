"""What members say about points: worked out when asked, or looked up in a table."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.decision import decide
from ensemble_gui.model.member import Member
from ensemble_gui.model.trees.packed import PackedTrees
from ensemble_gui.model.trees.tree import Tree

WALKS_AT_ONCE = 30_000  # Few enough for the processor's cache.
FEWEST_TO_PACK = 8
MOST_OUTPUTS_KEPT, MOST_LEAVES_KEPT = 4_000_000, 100_000_000
ALL = slice(None)


def trees_of(members: Sequence[Member]) -> list[Tree]:
    """All their trees in order, or none unless every member is made of trees."""
    groups = [member.trees for member in members]
    return [tree for group in groups for tree in group] if all(groups) else []


def _at_leaves(packed: PackedTrees, leaves: Ints, members: int) -> Floats:
    values = packed.value.take(leaves, axis=1).swapaxes(0, 1)
    return values.reshape(members, len(values) // members * values.shape[1], leaves.shape[1])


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
        """(trees, n), numbered within each tree, which mostly takes one byte."""
        trees, X = trees_of(self.members), self.X
        if not trees or len(trees) * len(X) > MOST_LEAVES_KEPT:
            return None
        kind = np.min_scalar_type(max(len(tree.left) for tree in trees))
        leaves, stride = np.empty((len(trees), len(X)), kind), max(1, WALKS_AT_ONCE // len(X))
        for start in range(0, len(trees), stride):
            some = PackedTrees(trees[start : start + stride])
            leaves[start : start + stride] = some.leaves(X) - some.roots[:, None]
        return some if stride >= len(trees) else PackedTrees(trees), leaves


class _LookedUp(Predictions):
    def __init__(self, table: PredictionTable, members: Ints, rows: Ints) -> None:
        self._table, self._chosen, self._rows, self.size = table, members, rows, len(rows)

    def votes(self, members: slice) -> Ints:
        assert self._table.votes is not None
        return self._table.votes[self._chosen[members]].take(self._rows, axis=1)

    def outputs(self, members: slice = ALL, points: slice = ALL) -> Floats:
        return self._table.outputs(self._chosen[members], self._rows[points])
