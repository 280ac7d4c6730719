"""Finds many points' leaves in many small trees at once (QuickScorer: Lucchese and others, 2015).

Each leaf is a bit. A split that sends a point right rules out the leaves on its left, and the
point's leaf is the first that is not ruled out. What a value rules out in all the trees is looked
up in one go, so the time grows with the features and not with the trees' depth.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.trees.packed import NUMERIC, PackedTrees

MOST_LEAVES = 64
FEWEST_POINTS = 1_500  # With fewer, walking is quicker than making the tables.
MASKS_AT_ONCE = 60_000  # Few enough for the processor's cache.
FEATURES_FOR_A_LEVEL = 25  # Looking up so many takes about as long as walking one level.


def is_worthwhile(packed: PackedTrees, X: Floats) -> bool:
    if len(X) < FEWEST_POINTS:
        return False
    leaves = np.bincount(packed.owner[packed.is_leaf]).max()
    features = len(np.unique(packed.feature))
    is_narrow = features <= FEATURES_FOR_A_LEVEL * np.log2(leaves)
    return bool(leaves <= MOST_LEAVES and is_narrow)


def _spans(packed: PackedTrees) -> tuple[Ints, Ints]:
    """For each node: its first leaf's place in its tree, from the left, and how many it has."""
    levels = [packed.roots[~packed.is_leaf[packed.roots]]]
    while len(levels[-1]):
        children = np.append(packed.left[levels[-1]], packed.right[levels[-1]])
        levels.append(children[~packed.is_leaf[children]])
    first, count = np.zeros_like(packed.left), np.ones_like(packed.left)
    for splits in reversed(levels):
        count[splits] = count[packed.left[splits]] + count[packed.right[splits]]
    for splits in levels:
        first[packed.left[splits]] = first[splits]
        first[packed.right[splits]] = first[splits] + count[packed.left[splits]]
    return first, count


def _tables(packed: PackedTrees, X: Floats, keeps: NDArray[Any]) -> list[tuple[Ints, NDArray[Any]]]:
    """For each feature: every point's bin, and the (bins, trees) leaves that a bin allows."""
    found: list[tuple[Ints, NDArray[Any]]] = []
    everything = ~keeps.dtype.type(0)
    for j in np.unique(packed.feature[~packed.is_leaf]).tolist():
        splits = np.flatnonzero((packed.feature == j) & ~packed.is_leaf)
        is_words = packed.category_ranks and packed.category_ranks.start[splits[0]] != NUMERIC
        edges = (
            np.arange(np.fmax.reduce(X[:, j], initial=0) + 1)
            if is_words
            else np.append(np.unique(packed.threshold[splits]), np.inf)
        )
        values = np.append(edges, np.nan)
        table = np.full((len(values), len(packed.roots)), everything)
        if not is_words:  # What a number rules out, so do all greater ones.
            above = np.searchsorted(edges, packed.threshold[splits], "right")
            np.bitwise_and.at(table, (above, packed.owner[splits]), keeps[splits])
            np.bitwise_and.accumulate(table, out=table)
        rest = values if is_words else values[-1:]
        goes_right = packed.goes_right(np.tile(splits, len(rest)), rest.repeat(len(splits)))
        masks = np.where(goes_right.reshape(len(rest), -1), keeps[splits], everything)
        owners, starts = np.unique(packed.owner[splits], return_index=True)
        table[-len(rest) :, owners] = np.bitwise_and.reduceat(masks, starts, axis=1)
        found.append((np.searchsorted(values, X[:, j]), table))
    return found


def leaves_by_masks(packed: PackedTrees, X: Floats) -> NDArray[np.uint8]:
    """(trees, n): the leaf that each point reaches, numbered within its tree."""
    first, count = _spans(packed)
    kind: Any = np.uint32 if count.max() <= 32 else np.uint64
    on_left = (np.uint64(1) << count[packed.left].astype(np.uint64)) - np.uint64(1)
    tables = _tables(packed, X, ~(on_left << first.astype(np.uint64)).astype(kind))
    size, leaves = len(packed.roots), np.flatnonzero(packed.is_leaf)
    places = np.empty((size, len(X)), np.uint8)
    for start in range(0, len(X), stride := max(1, MASKS_AT_ONCE // size)):
        rows = slice(start, start + stride)
        allowed = np.full((len(X[rows]), size), ~kind(0))
        for bins, table in tables:
            allowed &= table.take(bins[rows], axis=0)
        places[:, rows] = np.bitwise_count((allowed - kind(1)) & ~allowed).T
    nodes = np.zeros((size, MOST_LEAVES), np.uint8)
    nodes[packed.owner[leaves], first[leaves]] = leaves - packed.roots[packed.owner[leaves]]
    for own, row in zip(nodes, places, strict=True):
        row[:] = own.take(row)
    return places
