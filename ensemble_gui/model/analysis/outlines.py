"""The regions as polygons: their borders for the screen, and their shades for vector files."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.regions import SHADES, Regions
from ensemble_gui.model.arrays import Flags, Floats, Ints

# The pixels by which a side may stray: little in a tight bend, and a whole step if it is long.
SIDE_LENGTHS, TOLERANCES = (0, 100), (0.3, 0.85)
MOST_LEVELS = 24  # Shades of one class. The eye cannot tell more apart.
MOST_CORNERS = 150_000  # More make a file that viewers choke on.


@dataclass(frozen=True, eq=False)
class Outlines:
    """Closed polygons, in pixels from the top left. Holes follow the even-odd rule."""

    corners: Floats  # (n, 2), one polygon after another. Each ends where it began.
    starts: Ints
    areas: Ints  # The area that each polygon bounds. They ascend.

    def polygons(self, area: int) -> list[Floats]:
        ends, own = np.append(self.starts[1:], len(self.corners)), self.areas == area
        return [self.corners[a:b] for a, b in zip(self.starts[own], ends[own], strict=True)]


def borders(regions: Regions) -> Floats:
    """(n, 2, 2): the two ends of each straight piece of border between decisions."""
    decisions = (regions.patches // SHADES).astype(np.uint8)
    if not regions.grain:
        xs, ys = _edges(regions)
        level, upright = _seams(decisions[::-1], xs, ys), _seams(decisions[::-1].T, ys, xs)
        return np.concatenate([level, upright[..., ::-1]])
    if (last := decisions.max()) == decisions.min():
        return np.empty((0, 2, 2))
    # One decision needs no outline, as its neighbours' make up all of it.
    one = np.min_scalar_type(1 << int(last)).type(1)
    found = traced(regions, (one << decisions) & ((one << last) - one))
    pieces = np.stack([found.corners[:-1], found.corners[1:]], axis=1)
    size = regions.viewport.width, regions.viewport.height
    is_frame = ((pieces == 0).all(axis=1) | (pieces == size).all(axis=1)).any(axis=1)
    is_frame[found.starts[1:] - 1] = True  # Or the jump from one polygon to the next.
    return pieces[~is_frame]


def _edges(regions: Regions) -> tuple[Floats, Floats]:
    """Of the patches, from the left and from the top."""
    xs, ys = (np.append(0.0, runs.cumsum()) for runs in (regions.widths, regions.heights[::-1]))
    return xs, ys


def _seams(decisions: Ints, xs: Floats, ys: Floats) -> Floats:
    """The stretches along which a row's decisions differ from the next row's."""
    differs = np.zeros((len(decisions) - 1, len(xs) + 1), dtype=bool)
    differs[:, 1:-1] = decisions[1:] != decisions[:-1]
    rows, columns = np.divmod(np.flatnonzero(differs[:, 1:] != differs[:, :-1]), len(xs))
    return np.column_stack([xs[columns], ys[rows + 1]]).reshape(-1, 2, 2)


def shapes(regions: Regions) -> list[tuple[int, list[Floats]]] | None:
    """Cell values with their polygons, to be filled in this order. None if they are too intricate.

    Each deeper shade of a class lies on the paler one, so that no seam shows between them.
    """
    counts = np.bincount(regions.patches.ravel(), minlength=SHADES * (len(regions.classes) + 1))
    found, corners = [], 0
    for decision, own in enumerate(counts.reshape(-1, SHADES)):
        if not len(shades := np.flatnonzero(own)):
            continue
        if len(shades) > MOST_LEVELS:
            even = np.linspace(max(shades[0], 1), shades[-1], MOST_LEVELS, endpoint=False)
            shades = np.union1d(shades[0], even.astype(np.intp))
        bits = np.zeros(len(counts), dtype=np.uint32)
        levels = np.searchsorted(shades, np.arange(SHADES), "right")
        bits[decision * SHADES : (decision + 1) * SHADES] = (1 << levels) - 1
        outlines = traced(regions, bits[regions.patches])
        if (corners := corners + len(outlines.corners)) > MOST_CORNERS:
            return None
        cells = (decision * SHADES + shades).tolist()
        found += [(cell, outlines.polygons(level)) for level, cell in enumerate(cells)]
    return found


def traced(regions: Regions, bits: Ints) -> Outlines:
    """The outlines of several areas at once. A patch lies in area i if it has bit i."""
    padded = np.zeros((len(bits) + 2, bits.shape[1] + 2), dtype=bits.dtype)
    padded[1:-1, 1:-1] = bits[::-1]
    # An outline turns wherever an odd number of the four patches around lie inside it.
    odd = padded[1:] ^ padded[:-1]
    odd = odd[:, 1:] ^ odd[:, :-1]
    places = np.flatnonzero(odd != 0)
    turns = odd.ravel()[places]
    area, turn = np.nonzero(turns >> np.arange(int(turns.max()).bit_length())[:, None] & 1)
    rows, columns = np.divmod(places[turn], odd.shape[1])
    order, starts = _walk(np.argsort(area * odd.shape[1] + columns, kind="stable"))
    xs, ys = _edges(regions)
    corners, areas = xs[columns[order]] + 1j * ys[rows[order]], area[order[starts]]
    if regions.grain:
        is_first = np.zeros(len(corners), dtype=bool)
        is_first[starts] = True
        corners, starts = _smoothed(corners, is_first, regions)
    return Outlines(corners.view(np.float64).reshape(-1, 2), starts, areas)


def _walk(by_column: Ints) -> tuple[Ints, Ints]:
    """Corners in the order of their polygons, and where each polygon starts.

    Sorted by row, corners pair up into level edges, and sorted by column into upright ones.
    """
    partners = np.empty_like(by_column)
    partners[by_column] = by_column.reshape(-1, 2)[:, ::-1].ravel()
    upright, is_seen = partners.tolist(), bytearray(len(by_column) // 2)
    order: list[int] = []
    starts, edge = [], 0
    while edge >= 0:
        starts.append(len(order))
        corner = 2 * edge
        while not is_seen[corner >> 1]:
            is_seen[corner >> 1] = True
            order += corner, corner ^ 1
            corner = upright[corner ^ 1]
        order.append(corner)
        edge = is_seen.find(0, edge)
    return np.array(order), np.array(starts)


def _smoothed(corners: Floats, is_first: Flags, regions: Regions) -> tuple[Floats, Ints]:
    """A step of one sample is a slope, and longer edges meet in true corners. Points are x + iy."""
    grain, viewport = regions.grain, regions.viewport
    is_last = np.append(is_first[1:], True)
    edges = np.diff(corners, append=corners[-1])
    is_step = (np.abs(edges) <= grain) & ~is_last
    on_frame = (corners.real % viewport.width == 0) | (corners.imag % viewport.height == 0)
    is_fixed = on_frame | ~(is_step | np.append(False, is_step[:-1]))
    # A polygon that closes amid steps does so in the middle of the nearest.
    points = np.column_stack([corners, corners + edges / 2])
    firsts, lasts = np.flatnonzero(is_first), np.flatnonzero(is_last)
    is_loose = ~(is_fixed[firsts] & is_fixed[lasts])
    nearest = np.where(is_step[firsts], firsts, lasts - 1)[is_loose & ~on_frame[firsts]]
    for ends in (firsts, lasts):
        points[ends[is_loose & ~on_frame[firsts]], 0] = points[nearest, 1]
    is_fixed |= is_first | is_last
    has_middle, never = is_step.copy(), np.zeros_like(is_step)
    # The line passes through the middle of each step, and of the crest between two opposite ones.
    has_middle[1:-1] |= is_step[:-2] & (edges[:-2] == -edges[2:]) & ~is_last[1:-1]
    kept = np.column_stack([is_fixed, has_middle])
    points = points[kept]
    is_first, is_fixed = (np.column_stack([each, never])[kept] for each in (is_first, is_fixed))
    for _ in range(2):
        offsets = _offsets(points[1:-1], points[:-2], points[2:]) * ~is_fixed[1:-1]
        points[1:-1] -= offsets / np.maximum(2, np.abs(offsets) * (4 / grain))
    is_needed = _simplified(points, is_fixed)
    return points[is_needed], np.flatnonzero(is_first[is_needed])


def _offsets(points: Floats, starts: Floats, ends: Floats) -> Floats:
    """From the nearest place on each line between a start and an end."""
    chords, points = ends - starts, points - starts
    along = (points * chords.conj()).real / (np.abs(chords) ** 2 + 1e-12)
    return points - along.clip(0, 1) * chords


def _simplified(points: Floats, is_fixed: Flags) -> Flags:
    """Which points to keep, by Douglas and Peucker's method, on all the stretches at once."""
    is_kept, undecided = is_fixed.copy(), np.flatnonzero(~is_fixed)
    while len(undecided):
        kept = np.flatnonzero(is_kept)
        stretch = np.searchsorted(kept, undecided)
        starts, ends = points[kept[stretch - 1]], points[kept[stretch]]
        gaps = np.abs(_offsets(points[undecided], starts, ends))
        widest = np.zeros(len(kept))
        np.maximum.at(widest, stretch, gaps)
        is_bent = widest[stretch] > np.interp(np.abs(ends - starts), SIDE_LENGTHS, TOLERANCES)
        is_widest = gaps == widest[stretch]
        is_kept[undecided[is_bent & is_widest]] = True
        undecided = undecided[is_bent & ~is_widest]
    return is_kept
