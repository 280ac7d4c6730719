"""Many trees as one set of arrays, so that NumPy's cost for each call is paid once for all."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from ensemble_gui.model.arrays import Flags, Floats, Ints

LEAF = NUMERIC = -1
LEVELS_BETWEEN_SWEEPS = 4


@dataclass(frozen=True, eq=False)
class CategoryRanks:
    """What splits compare with their thresholds in place of categories. Splits may share ranks."""

    start: Ints  # For each node: where its feature's categories begin in `ranks`, or else NUMERIC.
    ranks: Floats

    @classmethod
    def of(cls, tables: dict[int, Floats], owner: Ints) -> Self | None:
        """Each node uses the table that its `owner` names, if there is one."""
        start, size = np.full(len(owner), NUMERIC), 0
        used = [key for key in np.unique(owner).tolist() if key in tables]
        for key in used:
            start[owner == key], size = size, size + len(tables[key])
        return cls(start, np.concatenate([tables[key] for key in used])) if used else None


class Nodes(Protocol):
    @property
    def feature(self) -> Ints: ...
    @property
    def threshold(self) -> Floats: ...
    @property
    def left(self) -> Ints: ...
    @property
    def right(self) -> Ints: ...
    @property
    def category_ranks(self) -> CategoryRanks | None: ...


class PackedTrees:
    """Nodes are numbered straight through all the trees, and so are their children."""

    def __init__(self, trees: Sequence[Nodes]) -> None:
        self._trees, sizes = trees, [len(tree.left) for tree in trees]
        self.feature, self.threshold = self.joined("feature"), self.joined("threshold")
        self.roots = np.cumsum([0, *sizes[:-1]])
        self.owner = np.repeat(np.arange(len(sizes)), sizes)
        left, right = self.joined("left"), self.joined("right")
        self.is_leaf = left == LEAF
        # A leaf is its own child, so a point that reaches one stays there.
        own, offset = np.arange(len(left)), self.roots[self.owner]
        self.feature[self.is_leaf] = 0
        self.left = np.where(self.is_leaf, own, left + offset)
        self.right = np.where(self.is_leaf, own, right + offset)

    def joined(self, name: str) -> NDArray[Any]:
        """One of the trees' arrays, for all the nodes."""
        return np.concatenate([getattr(tree, name) for tree in self._trees], axis=-1)

    @cached_property
    def value(self) -> Floats:
        return self.joined("value")

    @cached_property
    def _children(self) -> Ints:
        return np.column_stack([self.left, self.right]).ravel()

    @cached_property
    def _missing_right(self) -> Flags:
        return ~self.joined("missing_left")

    @cached_property
    def category_ranks(self) -> CategoryRanks | None:
        found = [tree.category_ranks for tree in self._trees]
        if not any(found):
            return None
        start, size = np.full(len(self.left), NUMERIC), 0
        for root, own in zip(self.roots.tolist(), found, strict=True):
            if own:
                start[root : root + len(own.start)] = own.start + size * (own.start != NUMERIC)
                size += len(own.ranks)
        return CategoryRanks(start, np.concatenate([own.ranks for own in found if own]))

    def child(self, node: Ints, is_right: Flags) -> Ints:
        return self._children.take(2 * node + is_right)

    def goes_right(self, node: Ints, values: Floats, may_lack: bool = True) -> Flags:
        """The one rule of every tree, for values of these nodes' features."""
        if known := self.category_ranks:
            start = known.start.take(node)
            words = np.flatnonzero((start != NUMERIC) & (values >= 0))
            values = values.copy()
            values[words] = known.ranks.take(start.take(words) + values.take(words).astype(np.intp))
        goes_right = values > self.threshold.take(node)
        if may_lack or known:
            gaps = np.flatnonzero(np.isnan(values))
            goes_right[gaps] = self._missing_right.take(node.take(gaps))
        return goes_right

    def leaves(self, X: Floats) -> Ints:
        """(trees, n): the leaf that each point reaches."""
        values, width = np.ascontiguousarray(X).ravel(), X.shape[1]
        node, may_lack = np.repeat(self.roots, len(X)), bool(np.isnan(values).any())
        start = np.tile(np.arange(0, len(values), width), len(self.roots))
        reached, moving = node.copy(), np.arange(len(node))
        while len(node):
            for _ in range(LEVELS_BETWEEN_SWEEPS):
                asked = values.take(start + self.feature.take(node))
                node = self.child(node, self.goes_right(node, asked, may_lack))
            reached[moving] = node
            going = np.flatnonzero(~self.is_leaf.take(node))
            node, start, moving = node.take(going), start.take(going), moving.take(going)
        return reached.reshape(len(self.roots), len(X))

    def neighbours(self, X: Floats, rows: Ints, leaf: Ints) -> tuple[Floats, Floats]:
        """The nearest values either side of each split, of points that reached these leaves."""
        # Nodes are numbered depth first, so with points sorted by leaf every subtree is one slice.
        last = self.right
        while not self.is_leaf[last].all():
            last = last[last]
        order = rows[np.argsort(leaf)]
        start = np.append(0, np.bincount(leaf, minlength=len(last)).cumsum())
        splits = np.flatnonzero(~self.is_leaf)
        bounds = start[np.column_stack([self.left[splits], self.right[splits], last[splits] + 1])]
        low, high = np.full((2, len(last)), np.nan)
        for column in np.unique(self.feature[splits]):
            on_column = self.feature[splits] == column
            values = np.append(X[order, column], 0)  # reduceat needs the end to be an index too.
            edges = bounds[on_column].ravel()
            low[splits[on_column]] = np.fmax.reduceat(values, edges)[0::3]
            high[splits[on_column]] = np.fmin.reduceat(values, edges)[1::3]
        return low, high
