"""Fits a tree into a width, root at the top, by folding the branches that there is no room for."""

import heapq
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.presenters.tree_graph import TreeGraph

GAP, BRANCH, TAIL = 8, 34, 22  # Between neighbours, between levels, and under a folded node.
ROOMY_GAP = 36
Size = tuple[float, float]


@dataclass(frozen=True)
class TreeLayout:
    tops: dict[int, tuple[float, float]]  # The middle of each shown node's upper edge.
    folded: frozenset[int]  # Shown without their branches.
    height: float


def laid_out(
    graph: TreeGraph, size: Callable[[int], Size], room: Size, path: Sequence[int] = ()
) -> TreeLayout:
    """The path is unfolded even if that takes more than the room's height."""
    opened, heights = _unfolded(graph, size, room, path)
    tree = graph.tree
    shown = [0, *(int(side[node]) for node in opened for side in (tree.left, tree.right))]
    shown.sort(key=lambda node: graph.order[node])
    ends = [node for node in shown if node not in opened]
    widths = np.array([size(node)[0] + ROOMY_GAP for node in ends])
    widths = widths * min(room[0] / widths.sum(), 1)
    x = dict(zip(ends, (room[0] - widths.sum() - widths) / 2 + widths.cumsum(), strict=True))
    for depth in reversed(range(len(heights))):
        level = [node for node in shown if graph.depth[node] == depth]
        wanted = [(x[tree.left[n]] + x[tree.right[n]]) / 2 if n in opened else x[n] for n in level]
        places = _apart(np.array(wanted), np.array([size(n)[0] for n in level]), room[0])
        x.update(zip(level, places.tolist(), strict=True))
    y = np.cumsum([0, *(height + BRANCH for height in heights)])
    return TreeLayout(
        {node: (x[node], float(y[graph.depth[node]])) for node in shown},
        frozenset(node for node in ends if tree.left[node] != LEAF),
        float(y[-1] - BRANCH + TAIL),
    )


def _unfolded(
    graph: TreeGraph, size: Callable[[int], Size], room: Size, path: Sequence[int]
) -> tuple[set[int], list[float]]:
    """The path's nodes, and then those with most points that fit. With each level's height."""
    tree, opened = graph.tree, set()
    widths, heights = [size(0)[0]], [size(0)[1]]
    waiting = [(False, 0, 0)]
    while waiting:
        node = heapq.heappop(waiting)[2]
        if tree.left[node] == LEAF:
            continue
        children, depth = (int(tree.left[node]), int(tree.right[node])), graph.depth[node] + 1
        is_new = depth == len(widths)
        width = (-GAP if is_new else widths[depth]) + sum(size(c)[0] + GAP for c in children)
        height = max(0 if is_new else heights[depth], *(size(c)[1] for c in children))
        growth = height + BRANCH if is_new else height - heights[depth]
        whole = sum(heights) + BRANCH * (len(heights) - 1) + TAIL
        is_cramped = width > room[0] or (growth > 0 and whole + growth > room[1])
        if is_cramped and node and node not in path:
            continue
        opened.add(node)
        widths[depth : depth + 1], heights[depth : depth + 1] = [width], [height]
        for child in children:
            heapq.heappush(waiting, (child not in path, -graph.counts[:, child].sum(), child))
    return opened, heights


def _apart(wanted: Floats, widths: Floats, room: float) -> Floats:
    """Centres near those wanted, in the same order, of boxes that neither touch nor stick out."""
    packed = (widths + GAP).cumsum() - GAP - widths / 2
    shifts = wanted - packed
    rising = (np.maximum.accumulate(shifts) + np.minimum.accumulate(shifts[::-1])[::-1]) / 2
    spare = room - packed[-1] - widths[-1] / 2
    return packed + rising.clip(0, max(spare, 0))
