"""A tree as its library has it, and how it becomes a tree on our own features."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.trees.packed import LEAF, CategoryRanks
from ensemble_gui.model.trees.tree import Tree


@dataclass(frozen=True, eq=False)
class Recoding:
    """What a model sees in each of its columns."""

    sources: Ints  # The feature behind each column.
    codes: dict[int, Floats]  # Its value for each category, if that feature is categorical.
    fills: Floats | None = None  # Its value for a missing value, if missing values are filled in.

    def __call__(self, X: Floats) -> Floats:
        seen = X[:, self.sources]
        for column, codes in self.codes.items():
            seen[:, column] = np.append(codes, np.nan)[
                np.fmin(seen[:, column], len(codes)).astype(np.intp)
            ]
        return seen if self.fills is None else np.where(np.isnan(seen), self.fills, seen)


@dataclass(frozen=True, eq=False)
class NativeTree:
    tree: Tree  # On the model's own columns.
    listed: dict[int, Collection[int]] = field(default_factory=dict)  # Codes, at some splits.
    listed_go_right: bool = False

    def require_sound(self, width: int, largest: float) -> None:
        """Raises ValueError unless every walk from the root ends at a leaf."""
        tree, is_split = self.tree, self.tree.left != LEAF
        parts = tree.feature, tree.threshold, tree.right, tree.value[0], tree.cover, tree.gain
        if {len(part) for part in (*parts, tree.missing_left)} != {len(is_split)}:
            raise ValueError
        children = np.append(tree.left[is_split], tree.right[is_split])
        parents = np.bincount(children, minlength=len(is_split))
        is_tree = len(parents) == len(is_split) and not parents[0] and parents.max() <= 1
        features = tree.feature[is_split]
        is_known = ((features >= 0) & (features < width)).all() and is_split[
            list(self.listed)
        ].all()
        if not (is_tree and is_known and np.abs(tree.value).max() < largest):
            raise ValueError

    def _goes_right(self, node: int, values: Floats) -> Floats:
        """1 or 0, and NaN for a missing value."""
        if node in self.listed:
            listed = set(self.listed[node])
            side = np.array([code in listed for code in np.trunc(values).tolist()])
            side = side == self.listed_go_right
        else:
            side = values > self.tree.threshold[node]
        return np.where(np.isnan(values), np.nan, side)

    def recoded(self, by: Recoding) -> Tree:
        tree = self.tree
        column = np.where(tree.left == LEAF, 0, tree.feature)
        threshold, missing_left, tables = tree.threshold.copy(), tree.missing_left.copy(), {}
        for node, j in enumerate(column.tolist() if by.codes else ()):
            if j in by.codes and tree.left[node] != LEAF:
                tables[node], threshold[node] = self._goes_right(node, by.codes[j]), 0.5
        if by.fills is not None:
            fills = by.fills[column]
            missing_left = np.where(np.isnan(fills), missing_left, fills <= tree.threshold)
            for node in (node for node in self.listed if not np.isnan(fills[node])):
                missing_left[node] = not self._goes_right(node, fills[[node]])[0]
            for node, table in tables.items():  # What the model takes for a NaN is none of ours.
                table[np.isnan(table)] = not tree.missing_left[node]
        return replace(
            tree,
            feature=by.sources[column],
            threshold=threshold,
            missing_left=missing_left,
            category_ranks=CategoryRanks.of(tables, np.arange(len(column))) if tables else None,
        )


def last_below(limits: Floats) -> Floats:
    """The greatest x for which ``float32(x) < limit``, where the limits are float32 values."""
    t = limits.astype(np.float32)
    middle = (np.nextafter(t, np.float32(-np.inf)).astype(np.float64) + t) / 2
    return np.where(middle.astype(np.float32) < t, middle, np.nextafter(middle, -np.inf))
