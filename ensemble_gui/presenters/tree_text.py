"""A tree's questions in words."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.schema import Point, Schema, as_row
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.text.formatting import number
from ensemble_gui.text.translation import tr

MOST_NAMED = 4
FEWEST_DIGITS, MOST_DIGITS = 6, 14


def shortened(thresholds: Floats, values: Floats) -> Floats:
    """Rounded, but by less than a tenth of the way to the nearest of these values."""
    found, waiting = thresholds.copy(), np.flatnonzero(np.isfinite(thresholds))
    ordered = np.sort(np.append(values, (-np.inf, np.inf)))
    above = np.searchsorted(ordered, finite := np.nan_to_num(thresholds, posinf=0, neginf=0))
    slack = np.minimum(finite - ordered[above - 1], ordered[above] - finite) / 10
    for digits in range(FEWEST_DIGITS, MOST_DIGITS):
        rounded = np.array([float(f"{t:.{digits}g}") for t in thresholds[waiting].tolist()])
        fits = np.abs(rounded - thresholds[waiting]) <= slack[waiting]
        found[waiting[fits]], waiting = rounded[fits], waiting[~fits]
    return found


def worded(tree: Tree, X: Floats) -> Tree:
    """The tree as its questions are written, which sends these points the same ways."""
    if tree.rounding != "none":  # Its grower has its own way to write them.
        return tree
    thresholds, is_split = tree.threshold.copy(), tree.left != LEAF
    for feature in np.unique(tree.feature[is_split]):
        own = is_split & (tree.feature == feature)
        thresholds[own] = shortened(thresholds[own], X[:, feature])
    return replace(tree, threshold=thresholds)


def first_question(schema: Schema, tree: Tree, values: Floats) -> str:
    """`values` are the points' own, of the feature that it asks about."""
    if tree.rounding == "none":
        tree = replace(tree, threshold=shortened(tree.threshold[:1], values))
    return rule_text(schema, tree, 0)


def _threshold_text(tree: Tree, threshold: float) -> str:
    if tree.rounding == "single":
        return number(float(f"{threshold:.6g}"))
    if tree.rounding == "strict":
        return number(float(str(np.float32(np.nextafter(threshold, np.inf)))))
    return number(threshold)


def _sides(schema: Schema, tree: Tree, node: int) -> tuple[Flags, Flags]:
    """The categories that a split sends left, and those that it knows at all."""
    assert tree.category_ranks
    start, count = tree.category_ranks.start[node], len(schema.categories[tree.feature[node]])
    ranks = tree.category_ranks.ranks[start : start + count]
    return ranks <= tree.threshold[node], ~np.isnan(ranks)


def _among(schema: Schema, feature: int, chosen: Flags, known: Flags) -> str:
    name, categories = schema.features[feature], schema.categories[feature]
    if not chosen.any():
        return tr("{name} is missing", name=name)
    if not (others := known & ~chosen).any():
        return tr("{name} is known", name=name)
    is_denied = chosen.sum() > max(others.sum(), 2)
    *first, last = (categories[c] for c in np.flatnonzero(others if is_denied else chosen))
    if len(first) >= MOST_NAMED:
        first, last = first[: MOST_NAMED - 1], tr("{n:,} more", n=len(first) + 2 - MOST_NAMED)
    words = tr("{items} or {last}", items=tr(", ").join(first), last=last) if first else last
    if is_denied:
        return tr("{name} is not {words}", name=name, words=words)
    return tr("{name} is {words}", name=name, words=words)


def _between(name: str, tree: Tree, low: float, high: float) -> str:
    if low >= high:
        return tr("{name} is missing", name=name)
    if np.isinf(low) and np.isinf(high):
        return tr("{name} is known", name=name)
    over, above, below = ("≥", "≤", "<") if tree.rounding == "strict" else (">", "<", "≤")
    if np.isinf(high):
        return f"{name} {over} {_threshold_text(tree, low)}"
    start = "" if np.isinf(low) else f"{_threshold_text(tree, low)} {above} "
    return f"{start}{name} {below} {_threshold_text(tree, high)}"


def rule_text(schema: Schema, tree: Tree, node: int) -> str:
    feature = tree.feature[node]
    if schema.categories[feature]:
        return _among(schema, feature, *_sides(schema, tree, node))
    return _between(schema.features[feature], tree, -np.inf, tree.threshold[node])


def path_to(tree: Tree, node: int) -> list[int]:
    """From the root."""
    path = [node]
    while path[-1]:
        path.append(int(((tree.left == path[-1]) | (tree.right == path[-1])).argmax()))
    return path[::-1]


def reaching(tree: Tree, node: int, X: Floats) -> Ints:
    """The points that pass through a node."""
    rows = np.arange(len(X))
    for split, child in pairwise(path_to(tree, node)):
        rows = rows[
            tree.goes_left(split, X[rows, tree.feature[split]]) == (tree.left[split] == child)
        ]
    return rows


def bounds_of(tree: Tree, node: int, feature_count: int) -> Floats:
    """(d, 2): the least and greatest numbers that reach the node."""
    bounds, path = np.tile([-np.inf, np.inf], (feature_count, 1)), path_to(tree, node)
    for split, child in pairwise(path):
        bounds[tree.feature[split], int(tree.left[split] == child)] = tree.threshold[split]
    return bounds


def answers_text(schema: Schema, tree: Tree, point: Point) -> str:
    """What leads a point to its leaf, with the answers about one feature put together."""
    path = path_to(tree, leaf := int(tree.leaves(as_row(point))[0]))
    bounds, parts = bounds_of(tree, leaf, len(point)), []
    for j in dict.fromkeys(tree.feature[path[:-1]].tolist()):
        name, value = schema.features[j], point[j]
        if value is None:
            parts.append(tr("{name} is missing", name=name))
        elif schema.categories[j]:
            parts.append(tr("{name} is {words}", name=name, words=schema.categories[j][int(value)]))
        else:
            parts.append(_between(name, tree, *bounds[j]))
    return tr(", ").join(parts) or tr("no question")
