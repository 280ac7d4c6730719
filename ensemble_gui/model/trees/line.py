"""Boosts squared loss on one feature, where every node is a run of the sorted points.

They are CART's trees, grown in a fraction of the time that scikit-learn takes to start on one.
"""

from functools import cache
from itertools import pairwise

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.decision import TIE
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree, midpoint

MOST_POINTS, MOST_DEPTH = 1_000, 5


def is_line(training: TrainingSet, depth: int) -> bool:
    is_plain = training.X.shape[1] == 1 and not training.is_mixed and training.weights is None
    return is_plain and len(training) <= MOST_POINTS and 0 < depth <= MOST_DEPTH


@cache
def _cuts(size: int) -> tuple[Floats, Floats]:
    """For each cut: how to interpolate a run's two ends, and what turns a gap into √gain."""
    left = np.arange(1, size)
    return np.array([size - left, left]) / size, np.sqrt(size / (left * (size - left)))


def line_trees(
    training: TrainingSet, base: float, rounds: int, depth: int, rate: float
) -> list[Tree]:
    """Each round's tree, with its values before the learning rate."""
    order, least = training.order[0], TIE * training.spread
    x, r, sums = training.X[order, 0], training.y[order] - base, np.zeros(len(order) + 1)
    is_open = (np.diff(x) > 0).astype(np.float64)
    has_repeats = not is_open.all()
    nodes: list[float] = []  # Five for each: its first point, size, mean, gain and right child.
    steps: list[float] = []  # This round's, for each leaf,
    sizes: list[int] = []  # and how many points take it.

    def add(start: int, size: int, total: float, levels: int) -> None:
        if levels and size > 1:
            stop, (shares, factors) = start + size, _cuts(size)
            gaps = sums[start : stop + 1 : size].dot(shares)  # The sums, were the run flat.
            gaps -= sums[start + 1 : stop]
            gaps *= factors
            if has_repeats:
                gaps *= is_open[start : stop - 1]
            best = int(np.abs(gaps, gaps).argmax())
            if (gap := gaps.item(best)) > least:
                nodes.extend((start, size, total / size, gap * gap, 0))
                at, count = len(nodes) - 1, best + 1
                below = sums.item(start + count) - sums.item(start)
                add(start, count, below, levels - 1)
                nodes[at] = len(nodes) // 5
                add(start + count, size - count, total - below, levels - 1)
                return
        nodes.extend((start, size, total / size, 0, 0))
        steps.append(rate * total / size)
        sizes.append(size)

    ends = [0]
    for _ in range(rounds):
        np.add.accumulate(r, out=sums[1:])
        add(0, len(r), sums.item(-1), depth)
        r -= np.array(steps).repeat(sizes)
        del steps[:], sizes[:]
        ends.append(len(nodes) // 5)
    return _trees(np.fromiter(nodes, np.float64).reshape(-1, 5).T.copy(), ends, x)


def _trees(table: Floats, ends: list[int], x: Floats) -> list[Tree]:
    (_, cover, _, gain, _), (first, right) = table, table[::4].astype(np.intp)
    is_split, cut, roots = right > 0, first[right], np.repeat(ends[:-1], np.diff(ends))
    threshold, missing_left = midpoint(x[cut - 1], x[cut]), 2 * cover[right] < cover
    left, right = np.where(is_split, [np.arange(len(right)) + 1, right] - roots, LEAF)
    feature = np.zeros_like(left)
    return [
        Tree(
            feature[p],
            threshold[p],
            left[p],
            right[p],
            table[2:3, p],
            cover[p],
            gain[p],
            missing_left[p],
        )
        for p in (slice(*pair) for pair in pairwise(ends))
    ]
