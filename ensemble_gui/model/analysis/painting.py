"""Exact scores over a grid of pixels, without asking each member about each pixel.

A tree's leaf is a rectangle, so it is four corner updates and two cumulative sums shared by the
whole forest. Any other region is cut into runs, which are such rectangles one pixel high.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ensemble_gui.model.analysis.planes import Grid, Plane
from ensemble_gui.model.analysis.row_runs import leaf_runs, vote_runs
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.schema import as_row
from ensemble_gui.model.decision import decide
from ensemble_gui.model.ensembles.ensemble import Ensemble, whole_terms
from ensemble_gui.model.learners.linear import LinearMember
from ensemble_gui.model.trees.packed import PackedTrees
from ensemble_gui.model.trees.tree import Tree

PATCHES_FOR_A_RUN = 8  # Sorting a run's two edges takes about as long as summing so many patches.


@dataclass(frozen=True, eq=False)
class Tiling:
    """Class scores over a grid whose equal neighbouring rows and columns are stored once."""

    scores: Floats  # (K, distinct rows, distinct columns), or else (K, runs).
    heights: Ints
    widths: Ints
    runs: Ints | None = None  # How many patches in reading order have each score.

    def spread(self, values: Ints) -> Ints:
        """From one value for each score, to one for each patch."""
        if self.runs is None:
            return values
        return values.repeat(self.runs).reshape(len(self.heights), len(self.widths))


def can_paint(ensemble: Ensemble, plane: Plane) -> bool:
    """On pixels that are no missing values."""
    if plane.has_bands:
        return False
    if plane.tilt and plane.tilt.encoding.tables and not ensemble.trees:
        return False  # Categories break a linear member's regions into pieces.
    if ensemble.combiner.counts_votes:
        return all(isinstance(m, Tree | LinearMember) for m in ensemble.members)
    return ensemble.combiner.is_sum and bool(ensemble.trees)


def distinct(ensemble: Ensemble, grid: Grid) -> tuple[Grid, Ints, Ints]:
    """One pixel of each patch that no tree cuts, and the patches' heights and widths."""
    _, _, left, right, bottom, top = _leaf_boxes(ensemble.packed, grid)
    _, widths = _compress(left, right, len(grid.xs))
    _, heights = _compress(bottom, top, len(grid.ys))
    xs, ys = grid.xs[widths.cumsum() - 1], grid.ys[heights.cumsum() - 1]
    return replace(grid, xs=xs, ys=ys), heights, widths


def paint(ensemble: Ensemble, grid: Grid) -> Tiling:
    """The ensemble's scores at every pixel."""
    height, width = grid.shape
    find = _votes if ensemble.combiner.counts_votes else _outputs
    (label, left, right, bottom, top), weight = find(ensemble, grid)

    (left, right), widths = _compress(left, right, width)
    (bottom, top), heights = _compress(bottom, top, height)
    if PATCHES_FOR_A_RUN * (top - bottom).sum() < len(heights) * len(widths):
        boxes = np.array([label, left, right, bottom, top])
        totals, runs = _run_totals(boxes, weight, (len(ensemble.base), len(heights), len(widths)))
        return Tiling(ensemble.link(ensemble.raw(totals)), heights, widths, runs)
    shape = (len(ensemble.base), len(heights) + 1, len(widths) + 1)
    corners = [
        (label * shape[1] + row) * shape[2] + column
        for row, column in ((bottom, left), (top, right), (bottom, right), (top, left))
    ]
    updates = np.concatenate([weight, weight, -weight, -weight])
    sums: Any = np.bincount(np.concatenate(corners), updates, int(np.prod(shape)))
    totals = sums.astype(np.float64, copy=False).reshape(shape)
    np.cumsum(totals, axis=2, out=totals)
    np.cumsum(totals, axis=1, out=totals)
    return Tiling(ensemble.link(ensemble.raw(totals[:, :-1, :-1])), heights, widths)


def _run_totals(boxes: Ints, weight: Floats, shape: tuple[int, int, int]) -> tuple[Floats, Ints]:
    """The sums on each run between two edges of boxes, and its length. Sloping borders have few."""
    (outputs, height, width), sizes = shape, boxes[4] - boxes[3]
    label, left, right, bottom, _ = boxes.repeat(sizes, axis=1).astype(np.intp)
    row = bottom + np.arange(len(bottom)) - (sizes.cumsum() - sizes).repeat(sizes)
    ends = np.concatenate([row * width + left, row * width + right, [0, height * width]])
    edges, run = np.unique(ends, return_inverse=True)
    weight, places = weight.repeat(sizes), np.tile(label, 2) * len(edges) + run[:-2]
    updates: Any = np.bincount(places, np.append(weight, -weight), outputs * len(edges))
    return updates.reshape(outputs, -1).cumsum(axis=1, dtype=np.float64)[:, :-1], np.diff(edges)


def _votes(ensemble: Ensemble, grid: Grid) -> tuple[Ints, Floats]:
    """Boxes, as rows of class, left, right, bottom and top, and what each adds to its class."""
    trees = {m: t for m, t in enumerate(ensemble.members) if isinstance(t, Tree)}
    found = []
    if trees:
        packed = ensemble.packed if ensemble.trees else PackedTrees(list(trees.values()))
        boxes = _leaf_boxes(packed, grid)
        boxes[1] = decide(packed.value.take(boxes[1], axis=1))
        boxes[0] = np.array(list(trees))[boxes[0]]
        found.append(boxes)
    for m, member in enumerate(ensemble.members):
        if isinstance(member, LinearMember):
            found.append(vote_runs(m, member, grid))
    boxes = np.concatenate(found, axis=1)
    return boxes[1:], ensemble.whole_weights[boxes[0]]


def _outputs(ensemble: Ensemble, grid: Grid) -> tuple[Ints, Floats]:
    """As `_votes`, with a box for every output that a leaf adds to."""
    packed = ensemble.packed
    boxes = _leaf_boxes(packed, grid)
    member, place = np.divmod(boxes[0], len(ensemble.trees) // len(ensemble.members))
    terms = whole_terms(packed.value.take(boxes[1], axis=1), ensemble.whole_weights[member])
    if ensemble.combiner.has_units and len(ensemble.base) > 1:  # A mean also sums its weights.
        terms = np.vstack([terms, ensemble.whole_weights[member]])
    row, leaf = np.nonzero(terms)
    boxes[1] = place * len(terms)
    boxes = boxes[1:].take(leaf, axis=1)
    boxes[0] += row
    return boxes, terms[row, leaf]


def _compress(starts: Ints, ends: Ints, size: int) -> tuple[tuple[Ints, Ints], Ints]:
    """Renumber box edges by their rank among all edges, and give the gaps between those."""
    is_edge = np.zeros(size + 1, dtype=bool)
    is_edge[starts] = is_edge[ends] = is_edge[[0, size]] = True
    rank = np.cumsum(is_edge) - 1
    return (rank[starts], rank[ends]), np.diff(np.flatnonzero(is_edge))


def _leaf_boxes(packed: PackedTrees, grid: Grid) -> Ints:
    """Rows of tree, node, left, right, bottom and top for each leaf that covers a pixel.

    Nodes are numbered straight through all the trees.
    """
    if grid.plane.tilt:
        return leaf_runs(packed, grid)
    height, width = grid.shape
    feature, threshold, axes = packed.feature, packed.threshold, grid.plane.axes or (0, 1)
    # Each split as a cut through the columns or rows; one on a hidden feature takes all or none.
    on_x = (feature == axes[0]) & ~packed.is_leaf
    on_y = (feature == axes[1]) & ~packed.is_leaf & ~on_x
    hidden = as_row(grid.plane.anchor)[0].take(feature)
    cut = np.where(packed.goes_right(np.arange(len(feature)), hidden), 0, width).astype(np.int32)
    cut[on_x] = np.searchsorted(grid.xs, threshold[on_x], "right")
    cut[on_y] = np.searchsorted(grid.ys, threshold[on_y], "right")

    # Rows of node and edges, for one level of all the trees at a time.
    boxes = np.zeros((5, len(packed.roots)), dtype=np.int32)
    boxes[0], boxes[2], boxes[4] = packed.roots, width, height
    leaves = []
    while boxes.size:
        done = packed.is_leaf.take(boxes[0])
        leaves.append(boxes.compress(done, axis=1))
        below = boxes.compress(~done, axis=1)
        node, above = below[0].copy(), below.copy()
        across, at = on_y.take(node), cut.take(node)
        below[0], above[0] = packed.left.take(node), packed.right.take(node)
        for edge, is_cut in ((1, ~across), (3, across)):
            np.minimum(below[edge + 1], at, out=below[edge + 1], where=is_cut)
            np.maximum(above[edge], at, out=above[edge], where=is_cut)
        boxes = np.concatenate([below, above], axis=1)
        boxes = boxes.compress((boxes[1] < boxes[2]) & (boxes[3] < boxes[4]), axis=1)
    found = np.concatenate(leaves, axis=1)
    return np.vstack([packed.owner.take(found[0]), found])
