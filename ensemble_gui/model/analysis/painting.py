"""Exact scores over a grid of pixels, without asking each member about each pixel.

A tree's leaf is a rectangle, so it is four corner updates and two cumulative sums shared by the
whole forest. On a tilted plane it is one such rectangle for each row.
A linear member's regions are convex, so bisection finds where each row changes.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

import numpy as np

from ensemble_gui.model.analysis.planes import Plane
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.schema import as_row
from ensemble_gui.model.decision import decide
from ensemble_gui.model.ensembles.ensemble import Ensemble, whole_terms
from ensemble_gui.model.ensembles.predictions import ALL
from ensemble_gui.model.learners.linear import LinearMember
from ensemble_gui.model.trees.packed import PackedTrees
from ensemble_gui.model.trees.tree import Tree


@dataclass(frozen=True, eq=False)
class Grid:
    """The coordinates of pixel centres on a plane. They ascend, after any that are gaps."""

    xs: Floats
    ys: Floats
    plane: Plane

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.ys), len(self.xs)

    def part(self, rows: slice | Ints, columns: slice | Ints = ALL) -> Self:
        return replace(self, xs=self.xs[columns], ys=self.ys[rows])

    def points(self, rows: Ints, columns: Ints) -> Floats:
        return self.plane.lift(self.xs[columns], self.ys[rows])


@dataclass(frozen=True, eq=False)
class Patchwork:
    """Class scores over a grid whose equal neighbouring rows and columns are stored once."""

    scores: Floats  # (K, distinct rows, distinct columns)
    heights: Ints
    widths: Ints


def can_paint(ensemble: Ensemble, plane: Plane) -> bool:
    """On pixels that are no gaps."""
    if plane.has_bands or (plane.tilt and plane.tilt.encoding.tables):
        return False
    if ensemble.combiner.counts_votes:
        return all(isinstance(m, Tree | LinearMember) for m in ensemble.members)
    return ensemble.combiner.is_sum and bool(ensemble.trees)


def distinct(ensemble: Ensemble, grid: Grid) -> tuple[Grid, Ints, Ints]:
    """One pixel of each patch that no tree cuts, and the patches' heights and widths."""
    _, _, left, right, bottom, top = _leaf_boxes(PackedTrees(ensemble.trees), grid)
    _, widths = _compress(left, right, len(grid.xs))
    _, heights = _compress(bottom, top, len(grid.ys))
    xs, ys = grid.xs[widths.cumsum() - 1], grid.ys[heights.cumsum() - 1]
    return replace(grid, xs=xs, ys=ys), heights, widths


def paint(ensemble: Ensemble, grid: Grid) -> Patchwork:
    """The ensemble's scores at every pixel."""
    height, width = grid.shape
    find = _votes if ensemble.combiner.counts_votes else _outputs
    (label, left, right, bottom, top), weight = find(ensemble, grid)

    (left, right), widths = _compress(left, right, width)
    (bottom, top), heights = _compress(bottom, top, height)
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
    return Patchwork(ensemble.link(ensemble.raw(totals[:, :-1, :-1])), heights, widths)


def _votes(ensemble: Ensemble, grid: Grid) -> tuple[Ints, Floats]:
    """Boxes, as rows of class, left, right, bottom and top, and what each adds to its class."""
    trees = {m: t for m, t in enumerate(ensemble.members) if isinstance(t, Tree)}
    found = []
    if trees:
        packed = PackedTrees(list(trees.values()))
        boxes = _leaf_boxes(packed, grid)
        boxes[1] = decide(packed.value.take(boxes[1], axis=1))
        boxes[0] = np.array(list(trees))[boxes[0]]
        found.append(boxes)
    for m, member in enumerate(ensemble.members):
        if isinstance(member, LinearMember):
            found.append(_row_runs(m, member, grid))
    boxes = np.concatenate(found, axis=1)
    return boxes[1:], ensemble.whole_weights[boxes[0]]


def _outputs(ensemble: Ensemble, grid: Grid) -> tuple[Ints, Floats]:
    """As `_votes`, with a box for every output that a leaf adds to."""
    packed = PackedTrees(ensemble.trees)
    boxes = _leaf_boxes(packed, grid)
    member, place = np.divmod(boxes[0], len(ensemble.trees) // len(ensemble.members))
    terms = whole_terms(packed.value.take(boxes[1], axis=1), ensemble.whole_weights[member])
    row, leaf = np.nonzero(terms)
    return np.vstack([place[leaf] * len(terms) + row, boxes[2:, leaf]]), terms[row, leaf]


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
        return _leaf_runs(packed, grid)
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


def _leaf_runs(packed: PackedTrees, grid: Grid) -> Ints:
    """As `_leaf_boxes`, one pixel high. Along a row of a tilted plane, a split cuts just once."""
    (height, width), plane = grid.shape, grid.plane
    across, up = plane.term(0, grid.xs), plane.term(1, grid.ys)
    if plane.axes:
        across[:, plane.axes], up[:, plane.axes] = (
            grid.xs[:, None] * (1, 0),
            grid.ys[:, None] * (0, 1),
        )
    across, up, found = across.T.ravel(), up.T.ravel(), []
    node, row = packed.roots.repeat(height), np.tile(np.arange(height), len(packed.roots))
    left, right = np.zeros_like(row), np.full_like(row, width)
    while len(node):
        done = packed.is_leaf.take(node)
        found.append([each[done] for each in (node, left, right, row)])
        node, left, right, row = (each[~done] for each in (node, left, right, row))
        feature, threshold = packed.feature.take(node), packed.threshold.take(node)
        start, base = feature * width, up.take(feature * height + row)
        near, far = (across.take(start + column) + base for column in (left, right - 1))
        is_right = near > threshold
        cut = np.flatnonzero(is_right != (far > threshold))
        near, far, start, base, threshold, first, end, side = (
            each.take(cut) for each in (near, far, start, base, threshold, left, right, is_right)
        )
        guess = first + ((threshold - near) / (far - near) * (end - 1 - first)).astype(np.intp)
        is_same = partial(_is_on_side, across, start, base, threshold, side)
        right[cut] = change = _first_change(is_same, first, end - 1, guess)
        node = np.append(packed.child(node, is_right), packed.child(node.take(cut), ~side))
        left, right, row = np.append(left, change), np.append(right, end), np.append(row, row[cut])
    node, left, right, row = map(np.concatenate, zip(*found, strict=True))
    return np.array([packed.owner.take(node), node, left, right, row, row + 1])


def _is_on_side(
    across: Floats, start: Ints, base: Floats, threshold: Floats, side: Flags, columns: Ints
) -> Flags:
    return (across.take(start + columns) + base > threshold) == side


def _first_change(
    is_same: Callable[[Ints], Flags], inside: Ints, outside: Ints, guess: Ints
) -> Ints:
    """By bisection. `guess` is the last column before it, and usually leaves nothing to bisect."""
    probes = [guess + 1, guess]
    while (outside - inside > 1).any():
        middle = probes.pop().clip(inside, outside) if probes else (inside + outside) // 2
        same = is_same(middle)
        inside, outside = np.where(same, middle, inside), np.where(same, outside, middle)
    return outside


def _votes_for(member: LinearMember, grid: Grid, rows: Ints, own: Ints, columns: Ints) -> Flags:
    return member.votes(grid.points(rows, columns)) == own


def _row_runs(owner: int, member: LinearMember, grid: Grid) -> Ints:
    """Boxes one pixel high, as rows of member, vote and edges, for each run of equal votes."""
    height, width = grid.shape
    rows = np.arange(height)
    start: Ints = np.zeros(height, dtype=np.intp)
    last_vote = member.votes(grid.points(rows, start + width - 1))
    runs = []
    while len(rows):
        vote = member.votes(grid.points(rows, start))
        changes = vote != last_vote
        end = np.full(len(rows), width)
        changing, own = rows[changes], vote[changes]
        inside, outside = start[changes], end[changes] - 1
        guess = _crossing(member, grid, changing, inside, own)
        is_same = partial(_votes_for, member, grid, changing, own)
        end[changes] = after = _first_change(is_same, inside, outside, guess)
        runs.append(np.vstack([np.full(len(rows), owner), vote, start, end, rows, rows + 1]))
        rows, start, last_vote = changing, after, last_vote[changes]
    return np.concatenate(runs, axis=1)


def _crossing(member: LinearMember, grid: Grid, rows: Ints, start: Ints, own: Ints) -> Ints:
    """About the last column before another class overtakes, as scores are linear along a row."""
    last, each = len(grid.xs) - 1, np.arange(len(rows))
    with np.errstate(all="ignore"):  # A class that it never saw scores -inf.
        ends = (member.scores(grid.points(rows, columns)) for columns in (start, 0 * start + last))
        near, far = (scores[own, each] - scores for scores in ends)
        share = np.where(far < 0, near / (near - far), 1)
    return start + (np.nan_to_num(share, nan=1).clip(0, 1).min(axis=0) * (last - start)).astype(
        np.intp
    )
