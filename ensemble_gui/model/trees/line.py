"""Grows regression trees on one feature, where every node is a run of the sorted points.

They are CART's trees, in a quarter of the time that scikit-learn takes to start on one.
"""

from functools import cache

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.decision import TIE
from ensemble_gui.model.trees.cart import DraftTree
from ensemble_gui.model.trees.packed import LEAF

MOST_POINTS, MOST_DEPTH = 1_000, 5


@cache
def _cuts(size: int) -> tuple[Floats, Floats]:
    """For each cut: the left side's share, and what turns its excess into the root of the gain."""
    left = np.arange(1, size)
    return left / size, np.sqrt(size / (left * (size - left)))


class LineGrower:
    """It stands in for `RegressionGrower`, on all the points and without weights."""

    def __init__(self, training: TrainingSet, depth: int) -> None:
        self._order, self._depth = training.order[0], depth
        self._places, self._least = np.argsort(self._order), TIE * training.spread
        is_open = training.barred_cuts[0] == 0
        self._open = None if is_open[:-1].all() else is_open.astype(np.float64)
        self._sums, self._zeros = np.zeros(len(training) + 1), np.zeros(2 << depth, dtype=np.intp)

    @staticmethod
    def suits(training: TrainingSet, depth: int) -> bool:
        is_plain = training.X.shape[1] == 1 and not training.is_mixed and training.weights is None
        return is_plain and len(training) <= MOST_POINTS and 0 < depth <= MOST_DEPTH

    def grow(self, target: Floats, weights: Floats | None, rows: Ints) -> DraftTree:
        sums, is_open, least = self._sums, self._open, self._least
        np.add.accumulate(target.take(self._order), out=sums[1:])
        nodes: list[float] = []  # For each: left, right, points if a leaf, mean, cover, impurity.

        def add(start: int, stop: int, before: float, total: float, depth: int) -> float:
            """Gives the subtree's gain. That serves as impurity, as only differences are read."""
            at, size = len(nodes), stop - start
            nodes.extend((LEAF, LEAF, size, total / size, size, 0))
            if not depth or size < 2:
                return 0
            shares, factors = _cuts(size)
            roots = shares * total
            roots += before
            roots -= sums[start + 1 : stop]
            roots *= factors
            if is_open is not None:
                roots *= is_open[start : stop - 1]
            best = int(np.abs(roots, roots).argmax())
            if (root := roots.item(best)) <= least:
                return 0
            below = sums.item(cut := start + best + 1) - before
            gain = root * root + add(start, cut, before, below, depth - 1)
            nodes[at : at + 3] = at // 6 + 1, len(nodes) // 6, 0
            gain += add(cut, stop, before + below, total - below, depth - 1)
            nodes[at + 5] = gain / size
            return gain

        add(0, len(target), 0.0, sums.item(-1), self._depth)
        table = np.array(nodes, dtype=np.float64).reshape(-1, 6).T
        whole, zeros = table[:3].astype(np.intp), self._zeros[: len(nodes) // 6]
        left, right, cover = whole[0], whole[1], table[4]
        leaves = np.arange(len(zeros)).repeat(whole[2]).take(self._places)
        missing_left = cover.take(left) > cover.take(right)
        parts = left, right, table[3:4], cover, table[5], missing_left
        return DraftTree(zeros, table[5], *parts, None, rows, leaves, None)

    def leaves(self, draft: DraftTree) -> Ints:
        return draft.leaves
