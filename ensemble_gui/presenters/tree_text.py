"""A tree's questions in words."""

from itertools import pairwise

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.text.formatting import number
from ensemble_gui.text.translation import tr


def _threshold_text(tree: Tree, threshold: float) -> str:
    if tree.is_strict:
        return number(float(str(np.float32(np.nextafter(threshold, np.inf)))))
    return number(threshold)


def rule_text(features: tuple[str, ...], tree: Tree, node: int) -> str:
    sign = "<" if tree.is_strict else "≤"
    return f"{features[tree.feature[node]]} {sign} {_threshold_text(tree, tree.threshold[node])}"


def path_to(tree: Tree, node: int) -> list[int]:
    """From the root."""
    path = [node]
    while path[-1]:
        path.append(int(((tree.left == path[-1]) | (tree.right == path[-1])).argmax()))
    return path[::-1]


def bounds_of(tree: Tree, node: int, feature_count: int) -> Floats:
    """(d, 2): the least and greatest values that reach the node."""
    bounds, path = np.tile([-np.inf, np.inf], (feature_count, 1)), path_to(tree, node)
    for split, child in pairwise(path):
        bounds[tree.feature[split], int(tree.left[split] == child)] = tree.threshold[split]
    return bounds


def leaf_text(features: tuple[str, ...], tree: Tree, leaf: int) -> str:
    """The answers that lead to it, with those about one feature put together."""
    bounds, asked = bounds_of(tree, leaf, len(features)), tree.feature[path_to(tree, leaf)[:-1]]
    over, above, below = ("≥", "≤", "<") if tree.is_strict else (">", "<", "≤")
    parts = []
    for j in dict.fromkeys(asked.tolist()):
        low, high = (_threshold_text(tree, end) for end in bounds[j])
        if np.isinf(bounds[j, 1]):
            parts.append(f"{features[j]} {over} {low}")
        else:
            start = "" if np.isinf(bounds[j, 0]) else f"{low} {above} "
            parts.append(f"{start}{features[j]} {below} {high}")
    return tr(", ").join(parts) or tr("no question")
