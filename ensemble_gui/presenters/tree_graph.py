"""A tree member, laid out for drawing."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Label
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.text.formatting import number


def rule_text(features: tuple[str, ...], tree: Tree, node: int) -> str:
    return f"{features[tree.feature[node]]} ≤ {number(tree.threshold[node])}"


@dataclass(frozen=True, eq=False)
class TreeGraph:
    name: str
    tree: Tree
    features: tuple[str, ...]
    classes: tuple[Label, ...]
    counts: Ints  # (K, nodes): the sample's points, with repeats.
    parent: Ints  # LEAF at the root.
    depth: Ints
    line: Ints  # Every node has a line of its own, between its two subtrees.

    def path_to(self, node: int) -> list[int]:
        """From the root."""
        path = [node]
        while path[-1]:
            path.append(int(self.parent[path[-1]]))
        return path[::-1]

    def bounds(self, node: int) -> Floats:
        """(d, 2): the least and greatest values that reach the node."""
        bounds = np.tile([-np.inf, np.inf], (len(self.features), 1))
        for child in self.path_to(node)[1:]:
            split = self.parent[child]
            side = int(self.tree.left[split] == child)
            bounds[self.tree.feature[split], side] = self.tree.threshold[split]
        return bounds


def tree_graph(trace: Trace, lens: Lens) -> TreeGraph | str:
    """The current member, or only its name if it is no tree."""
    stage, training = trace.stage(lens), trace.training
    tree, name = stage.step.member, trace.method.member_name(stage.current)
    if not isinstance(tree, Tree):
        return name
    classes, size = tree.mass.shape
    cells = training.y * np.intp(size) + tree.leaves(training.X)
    counts = np.bincount(cells, stage.step.times_drawn, classes * size).astype(np.intp)
    counts = counts.reshape(classes, size)

    levels = [np.array([0])]  # Of the nodes that split.
    while len(splits := levels[-1][tree.left[levels[-1]] != LEAF]):
        levels[-1:] = splits, np.concatenate([tree.left[splits], tree.right[splits]])
    levels.pop()
    spans = np.ones(size, dtype=np.intp)
    for splits in reversed(levels):
        left, right = tree.left[splits], tree.right[splits]
        spans[splits] += spans[left] + spans[right]
        counts[:, splits] = counts[:, left] + counts[:, right]
    parent, depth, start = np.full(size, LEAF), np.zeros_like(spans), np.zeros_like(spans)
    for splits in levels:
        left, right = tree.left[splits], tree.right[splits]
        parent[left] = parent[right] = splits
        depth[left] = depth[right] = depth[splits] + 1
        start[left], start[right] = start[splits], start[splits] + spans[left] + 1
    line = start + np.where(tree.left == LEAF, 0, spans[tree.left])
    return TreeGraph(
        name, tree, trace.data.features, trace.data.classes, counts, parent, depth, line
    )
