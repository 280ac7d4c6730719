"""Decision regions at screen resolution."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.analysis.painting import Grid, can_paint, distinct, paint
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Label
from ensemble_gui.model.decision import TIE, Decider
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import report
from ensemble_gui.model.trace import Trace

SHADES = 256  # Shade 0 is a tie; the rest rise with the margin.
SCORES_AT_ONCE = 4_000_000  # Bounds the memory that painting takes.
COARSE_PIXELS = 8
SECONDS_BETWEEN_CHECKS = 0.02


@dataclass(frozen=True)
class Viewport:
    """A rectangle of the plane of two features, and the pixels that show it."""

    x_range: tuple[float, float]
    y_range: tuple[float, float]
    width: int
    height: int
    axes: tuple[int, int] = (0, 1)
    anchor: tuple[float, ...] = (0.0, 0.0)

    def grid(self) -> Grid:
        xs, ys = _centres(self.x_range, self.width), _centres(self.y_range, self.height)
        return Grid(xs, ys, self.axes, np.array(self.anchor))


def _centres(extent: tuple[float, float], pixels: int) -> Floats:
    return extent[0] + (np.arange(pixels) + 0.5) * ((extent[1] - extent[0]) / pixels)


@dataclass(frozen=True, eq=False)
class Regions:
    """Each pixel's decision and margin, as ``class × SHADES + shade``. Row 0 is the bottom.

    A rejected pixel's class is K, the number of classes.
    """

    viewport: Viewport
    classes: tuple[Label, ...]
    patches: Ints  # The cells, with equal neighbouring rows and columns stored once.
    heights: Ints
    widths: Ints
    is_exact: bool
    is_contrast: bool = False  # The shades single out an area, and are not margins.

    @property
    def cells(self) -> Ints:
        return self.patches.repeat(self.widths, axis=1).repeat(self.heights, axis=0)

    def with_cells(self, cells: Ints, is_exact: bool) -> "Regions":
        heights, widths = (np.ones(size, dtype=np.intp) for size in cells.shape)
        return replace(self, patches=cells, heights=heights, widths=widths, is_exact=is_exact)

    @property
    def decisions(self) -> Ints:
        return self.cells // SHADES

    @property
    def shades(self) -> Ints:
        return self.cells % SHADES


def regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Regions]:
    """Ever better pictures of the regions. The last is exact at every pixel centre."""
    return regions_of(trace.stage(lens).ensemble, trace.data.classes, viewport)


def regions_of(
    ensemble: Ensemble, classes: tuple[Label, ...], viewport: Viewport
) -> Iterator[Regions]:
    grid = viewport.grid()

    if can_paint(ensemble):
        yield Regions(viewport, classes, *_painted(ensemble, grid, len(classes)), is_exact=True)
        return

    every = slice(None, None, COARSE_PIXELS)
    coarse_grid = grid.part(every, every)
    coarse = np.zeros(coarse_grid.shape, dtype=np.uint16)
    _sample(ensemble, coarse_grid, coarse, np.arange(coarse.size))
    heights: Ints
    widths: Ints
    heights, widths = (np.bincount(np.arange(size) // COARSE_PIXELS) for size in grid.shape)
    yield (rough := Regions(viewport, classes, coarse, heights, widths, is_exact=False))

    if ensemble.trees:
        patches, heights, widths = distinct(ensemble, grid)
        cells: Ints = np.zeros(patches.shape, dtype=np.uint16)
        _sample(ensemble, patches, cells, np.arange(cells.size))
        yield Regions(viewport, classes, cells, heights, widths, is_exact=True)
        return

    decisions = np.pad(coarse // SHADES, (0, 1), mode="edge")
    corner = decisions[:-1, :-1]
    straddles = (corner != decisions[1:, :-1]) | (corner != decisions[:-1, 1:])
    straddles |= corner != decisions[1:, 1:]
    cells, on_border = rough.cells, straddles.repeat(widths, axis=1).repeat(heights, axis=0)
    _sample(ensemble, grid, cells, np.flatnonzero(on_border))
    yield rough.with_cells(cells.copy(), is_exact=False)

    _sample(ensemble, grid, cells, np.flatnonzero(~on_border))
    yield rough.with_cells(cells, is_exact=True)


def _cells(scores: Floats, decider: Decider) -> Ints:
    shades = np.ceil((decider.margins(scores) - TIE) * (SHADES - 1)).astype(np.uint16)
    return np.minimum(shades, SHADES - 1) + decider(scores).astype(np.uint16) * SHADES


def _painted(ensemble: Ensemble, grid: Grid, classes: int) -> tuple[Ints, Ints, Ints]:
    """Patches, with their heights and widths."""
    height, width = grid.shape
    rows = max(1, SCORES_AT_ONCE // (width * classes))
    bands, heights = [], []
    for start in range(0, height, rows):
        patches = paint(ensemble, grid.part(slice(start, start + rows)))
        cells = _cells(patches.scores, ensemble.decider)
        if height <= rows:
            return cells, patches.heights, patches.widths
        bands.append(cells.repeat(patches.widths, axis=1))
        heights.append(patches.heights)
    return np.concatenate(bands), np.concatenate(heights), np.ones(width, dtype=np.intp)


def _sample(ensemble: Ensemble, grid: Grid, cells: Ints, pixels: Ints) -> None:
    """Fill in these pixels by asking the ensemble, in batches short enough to give up between."""
    done, batch = 0, 2048
    while done < len(pixels):
        began = time.perf_counter()
        rows, columns = np.divmod(pixels[done : done + batch], len(grid.xs))
        scores = ensemble.scores(grid.points(rows, columns))
        cells[rows, columns] = _cells(scores, ensemble.decider)
        done += len(rows)
        if time.perf_counter() - began < SECONDS_BETWEEN_CHECKS:
            batch = min(2 * batch, 65_536)
        report(done / len(pixels), "drawing-regions")
