"""Decision regions at screen resolution."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ensemble_gui.model.analysis.painting import can_paint, distinct, paint
from ensemble_gui.model.analysis.planes import Grid, Plane
from ensemble_gui.model.analysis.planes import Viewport as Viewport
from ensemble_gui.model.analysis.prediction_curve import Curve, curve_of, stage_curve
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.decision import TIE, Decider
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import report
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Trace

SHADES = 256  # Shade 0 is a tie; the rest rise with the margin.
SCORES_AT_ONCE = 4_000_000  # Bounds the memory that painting takes.
COARSE_PIXELS, TILTED_PIXELS = 8, 3  # In the first picture, if sampled or painted row by row.
FEW_BANDS = 12
RUNS_AT_ONCE = 40_000  # Trees times rows, on a tilted plane.
SECONDS_BETWEEN_CHECKS = 0.02


@dataclass(frozen=True, eq=False)
class Regions:
    """Each pixel's decision and margin, as ``class × SHADES + shade``. Row 0 is the bottom.

    A rejected pixel's class is K, the number of classes. With no classes, the shade is the place
    of a number on the plane's scale.
    """

    viewport: Viewport
    classes: tuple[Label, ...]
    patches: Ints  # The cells, with equal neighbouring rows and columns stored once.
    heights: Ints
    widths: Ints
    is_exact: bool
    is_contrast: bool = False  # The shades single out an area, and are not margins.
    grain: int = 0  # The pixels between samples, if borders may slope. Then a step is no corner.
    curve: Curve | None = None  # If the plane is one's.

    @property
    def cells(self) -> Ints:
        return _whole(self.patches, self.heights, self.widths)

    def with_cells(self, cells: Ints, is_exact: bool) -> "Regions":
        heights, widths = (np.ones(size, dtype=np.intp) for size in cells.shape)
        return replace(self, patches=cells, heights=heights, widths=widths, is_exact=is_exact)

    @property
    def decisions(self) -> Ints:
        return self.cells // SHADES


def regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Regions]:
    """Ever better pictures of the regions. The last is exact at every pixel centre."""
    stage = trace.stage(lens)
    curve = stage_curve(stage, viewport) if viewport.plane.is_curve else None
    return regions_of(stage.ensemble, trace.data.classes, viewport, curve)


def regions_of(
    ensemble: Ensemble, classes: tuple[Label, ...], viewport: Viewport, curve: Curve | None = None
) -> Iterator[Regions]:
    """On the plane of a curve they come with the ensemble's own, unless another is given."""
    if viewport.plane.is_curve:
        curve = curve or curve_of(ensemble, viewport)
    if viewport.plane.has_target_axis:  # The curve says it all.
        heights, widths = np.array([[viewport.height], [viewport.width]])
        yield Regions(viewport, (), np.ones((1, 1), np.uint16), heights, widths, True, curve=curve)
        return
    grid = viewport.grid()
    # A band or a strip of missing values is one pixel, repeated.
    rows, columns = (_run_starts(values) for values in (grid.ys, grid.xs))
    slopes = can_slope(ensemble, grid.plane)
    find = _paintings if can_paint(ensemble, grid.plane) else _samplings
    for cells, heights, widths, is_exact, step in find(ensemble, grid.part(rows, columns)):
        heights = np.diff(rows[heights.cumsum() - heights], append=viewport.height)
        widths = np.diff(columns[widths.cumsum() - widths], append=viewport.width)
        grain = step * slopes
        yield Regions(viewport, classes, cells, heights, widths, is_exact, grain=grain, curve=curve)


def can_slope(ensemble: Ensemble, plane: Plane) -> bool:
    """Or else every border runs along an axis, as those of trees and of bands do."""
    return not plane.has_bands and bool(plane.tilt or not ensemble.trees)


# Patches, heights, widths, whether they are exact, and the pixels between samples at a border.
_Pictures = Iterator[tuple[Ints, Ints, Ints, bool, int]]


def _run_starts(values: Floats) -> Ints:
    known = np.nan_to_num(values, nan=-np.inf)
    return np.flatnonzero(np.append(True, known[1:] != known[:-1]))


def thinned(grid: Grid, steps: Iterable[int]) -> tuple[Grid, Ints, Ints]:
    """Every so many rows and columns, and how many each stands for."""
    rows, columns = (
        np.union1d(np.arange(0, len(values), step), np.isnan(values[:-1]).sum())
        for values, step in zip((grid.ys, grid.xs), steps, strict=True)
    )
    heights, widths = np.diff(rows, append=len(grid.ys)), np.diff(columns, append=len(grid.xs))
    return grid.part(rows, columns), heights, widths


def _paintings(ensemble: Ensemble, grid: Grid) -> _Pictures:
    if grid.plane.tilt:
        rough, heights, widths = thinned(grid, [TILTED_PIXELS] * 2)
        yield _whole(*_painted(ensemble, rough)), heights, widths, False, TILTED_PIXELS
    yield *_painted(ensemble, grid), True, 1


def _samplings(ensemble: Ensemble, grid: Grid) -> _Pictures:
    has_few = grid.plane.has_bands and min(grid.shape) <= FEW_BANDS
    steps = [1 if side.bands or has_few else COARSE_PIXELS for side in grid.plane.sides[::-1]]
    rough, heights, widths = thinned(grid, steps)
    yield (coarse := _sampled(ensemble, rough)), heights, widths, max(steps) == 1, max(steps)
    if max(steps) == 1:
        return

    if ensemble.trees and grid.plane.is_plain:
        patches, heights, widths = distinct(ensemble, grid)
        yield _sampled(ensemble, patches), heights, widths, True, 1
        return

    decisions = np.pad(coarse // SHADES, (0, 1), mode="edge")
    corner = decisions[:-1, :-1]
    straddles = (corner != decisions[1:, :-1]) | (corner != decisions[:-1, 1:])
    straddles |= corner != decisions[1:, 1:]
    cells, on_border = _whole(coarse, heights, widths), _whole(straddles, heights, widths)
    heights, widths = (np.ones(size, dtype=np.intp) for size in grid.shape)
    _sample(ensemble, grid, cells, np.flatnonzero(on_border))
    yield cells.copy(), heights, widths, False, 1

    _sample(ensemble, grid, cells, np.flatnonzero(~on_border))
    yield cells, heights, widths, True, 1


def _whole(patches: NDArray[Any], heights: Ints, widths: Ints) -> NDArray[Any]:
    return patches.repeat(widths, axis=1).repeat(heights, axis=0)


def cells_of(scores: Floats, decider: Decider, plane: Plane) -> Ints:
    if plane.scale:
        return (1.5 + plane.shares(scores[0]) * (SHADES - 2)).astype(np.uint16)
    shades = np.ceil((decider.margins(scores) - TIE) * (SHADES - 1)).astype(np.uint16)
    return np.minimum(shades, SHADES - 1) + decider(scores).astype(np.uint16) * SHADES


def _painted(ensemble: Ensemble, grid: Grid) -> tuple[Ints, Ints, Ints]:
    """Patches, with their heights and widths."""
    height, width = grid.shape
    gaps = [int(np.isnan(values[0])) for values in (grid.ys, grid.xs)]
    if any(gaps):
        cells: Ints = np.zeros(grid.shape, np.uint16)
        is_missing = np.isnan(grid.ys[:, None] + grid.xs)
        if not is_missing.all():
            rest = slice(gaps[0], None), slice(gaps[1], None)
            cells[rest] = _whole(*_painted(ensemble, grid.part(*rest)))
        _sample(ensemble, grid, cells, np.flatnonzero(is_missing))
        return cells, np.ones(height, dtype=np.intp), np.ones(width, dtype=np.intp)
    rows = max(1, SCORES_AT_ONCE // (width * max(len(ensemble.base), 2)))
    if grid.plane.tilt:
        rows = min(rows, max(1, RUNS_AT_ONCE // (len(ensemble.trees) or 1)))
    parts, heights = [], []
    for start in range(0, height, rows):
        patches = paint(ensemble, grid.part(slice(start, start + rows)))
        cells = patches.spread(cells_of(patches.scores, ensemble.decider, grid.plane))
        if height <= rows:
            return cells, patches.heights, patches.widths
        parts.append(cells.repeat(patches.widths, axis=1))
        heights.append(patches.heights)
        report(start / height, "drawing-regions")
    return np.concatenate(parts), np.concatenate(heights), np.ones(width, dtype=np.intp)


def _sampled(ensemble: Ensemble, grid: Grid) -> Ints:
    cells = np.zeros(grid.shape, dtype=np.uint16)
    _sample(ensemble, grid, cells, np.arange(cells.size))
    return cells


def _sample(ensemble: Ensemble, grid: Grid, cells: Ints, pixels: Ints) -> None:
    """Fill in these pixels by asking the ensemble, in batches short enough to give up between."""
    done, batch = 0, 2048
    while done < len(pixels):
        began = time.perf_counter()
        rows, columns = np.divmod(pixels[done : done + batch], len(grid.xs))
        scores = ensemble.scores(grid.points(rows, columns))
        cells[rows, columns] = cells_of(scores, ensemble.decider, grid.plane)
        done += len(rows)
        if time.perf_counter() - began < SECONDS_BETWEEN_CHECKS:
            batch = min(2 * batch, 65_536)
        report(done / len(pixels), "drawing-regions")
