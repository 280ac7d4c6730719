"""Cuts each row of pixels into runs on which a member says the same.

The regions of a linear member are convex, and so are those of a split or a category on a tilted
plane. A row therefore passes through each just once, and bisection finds where it leaves.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from ensemble_gui.model.analysis.planes import Grid
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.encoding import Encoding
from ensemble_gui.model.learners.linear import LinearMember
from ensemble_gui.model.trees.packed import PackedTrees


def leaf_runs(packed: PackedTrees, grid: Grid) -> Ints:
    """Rows of tree, node, left, right, bottom and top for each run of one leaf."""
    (height, width), plane = grid.shape, grid.plane
    assert plane.tilt
    encoding = plane.tilt.encoding
    is_word = np.isin(np.arange(len(encoding.numeric) + len(encoding.tables)), [*encoding.tables])
    terms = plane.term(0, grid.xs), plane.term(1, grid.ys)
    across: Floats
    up: Floats
    across, up = (np.zeros((len(is_word), len(term))) for term in terms)
    across[~is_word], up[~is_word] = (term[:, : len(encoding.numeric)].T for term in terms)
    if plane.axes:
        across[[*plane.axes]], up[[*plane.axes]] = [grid.xs, 0 * grid.xs], [0 * grid.ys, grid.ys]
    starts, categories = _category_runs(encoding, *terms)
    across, up, found = across.ravel(), up.ravel(), []
    node, row = packed.roots.repeat(height), np.tile(np.arange(height), len(packed.roots))
    left, right = np.zeros_like(row), np.full_like(row, width)
    while len(node):
        is_done = packed.is_leaf.take(node)
        done, going = np.flatnonzero(is_done), np.flatnonzero(~is_done)
        found.append([each.take(done) for each in (node, left, right, row)])
        node, left, right, row = (each.take(going) for each in (node, left, right, row))
        feature, threshold = packed.feature.take(node), packed.threshold.take(node)
        start, base = feature * width, up.take(line := feature * height + row)
        near, far = (across.take(start + column) + base for column in (left, right - 1))
        is_right, end = near > threshold, right.copy()

        cut = np.flatnonzero(is_right != (far > threshold))
        near, far, base, threshold = (each.take(cut) for each in (near, far, base, threshold))
        start, first, last = start.take(cut), left.take(cut), end.take(cut) - 1
        guess = first + ((threshold - near) / (far - near) * (last - first)).astype(np.intp)
        is_same = partial(_is_on_side, across, start, base, threshold, is_right.take(cut))
        right[cut] = _first_change(is_same, first, last, guess)
        rest = packed.child(node, ~is_right)

        # A run takes in categories until one goes the other way. The rest stays at the same split.
        words = np.flatnonzero(is_word.take(feature))
        origin = line.take(words) * width
        run = np.searchsorted(starts, origin + left.take(words), "right") - 1
        rest[words] = node.take(words)
        is_right[words] = packed.goes_right(node.take(words), categories.take(run))
        while len(words):
            right[words] = np.minimum(starts.take(run := run + 1) - origin, end.take(words))
            more = np.flatnonzero(right.take(words) < end.take(words))
            sides = packed.goes_right(node.take(words[more]), categories.take(run[more]))
            more = more[sides == is_right.take(words[more])]
            words, origin, run = words[more], origin[more], run[more]

        cut = np.flatnonzero(right < end)
        node, row = np.append(packed.child(node, is_right), rest[cut]), np.append(row, row[cut])
        left, right = np.append(left, right[cut]), np.append(right, end[cut])
    node, left, right, row = map(np.concatenate, zip(*found, strict=True))
    return np.array([packed.owner.take(node), node, left, right, row, row + 1])


def _category_runs(encoding: Encoding, across: Floats, up: Floats) -> tuple[Ints, Floats]:
    """Where each run of one category starts, counted over (features, rows, columns), and its code.

    A last start closes the last run.
    """
    height, width = len(up), len(across)
    starts: list[Ints] = [np.array([np.iinfo(np.intp).max])]
    codes: list[Ints] = [np.zeros(1, np.intp)]
    for j in encoding.tables:
        own = encoding.owners == j
        rows, at = np.arange(height), partial(_category, encoding, j, across[:, own], up[:, own])
        low, high = 0 * rows, 0 * rows + width - 1
        starts.append((j * height + rows) * width)
        codes.append(near := at(rows, low))
        spans = np.array([rows, low, high, near, at(rows, high)])
        while (spans := spans[:, spans[3] != spans[4]]).size:
            rows, low, high, _, far = spans[:, (is_found := spans[2] - spans[1] == 1)]
            starts.append((j * height + rows) * width + high)
            codes.append(far)
            rows, low, high, near, far = spans[:, ~is_found]
            code = at(rows, middle := (low + high) // 2)
            spans = np.hstack([[rows, low, middle, near, code], [rows, middle, high, code, far]])
    order = np.argsort(joined := np.concatenate(starts))
    return joined[order], np.concatenate(codes)[order].astype(np.float64)


def _category(
    encoding: Encoding, j: int, across: Floats, up: Floats, rows: Ints, columns: Ints
) -> Ints:
    return encoding.nearest(j, across[columns] + up[rows])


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


def vote_runs(owner: int, member: LinearMember, grid: Grid) -> Ints:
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
