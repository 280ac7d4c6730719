"""Decision regions as an image: tints that deepen with the margin, under a crisp border."""

from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from ensemble_gui.model.analysis.regions import SHADES, Regions
from ensemble_gui.model.arrays import Flags, Ints
from ensemble_gui.ui import theme

SHADE_BITS = SHADES.bit_length() - 1
PALEST, DEEPEST = 0.09, 0.33
FAINTEST, BOLDEST = 0.05, 0.6  # When only a part of the regions matters.


def tie_colour() -> QColor:
    return theme.blend(theme.now.card, theme.now.quiet, 0.3)


def hatching() -> QBrush:
    return QBrush(QColor(theme.now.quiet), Qt.BrushStyle.BDiagPattern)


def tint(key: int, margin: float = 1, is_contrast: bool = False) -> QColor:
    low, high = (FAINTEST, BOLDEST) if is_contrast else (PALEST, DEEPEST)
    share = low + (high - low) * margin
    return theme.blend(theme.now.card, theme.class_colour(key), share)


def border_colour(key: int) -> QColor:
    return theme.blend(theme.class_colour(key), theme.now.ink, 0.35)


@lru_cache(maxsize=8)
def _palettes(
    keys: tuple[int, ...], is_contrast: bool, _theme: theme.Theme
) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """The colour of every cell value, and of every class's border."""
    tints = [
        tint(key, shade / (SHADES - 1), is_contrast).rgb() if shade else tie_colour().rgb()
        for key in keys
        for shade in range(SHADES)
    ]
    borders = [border_colour(key).rgb() for key in keys]
    # Rejected pixels are left clear, for the hatching beneath to show.
    tints += [0] * SHADES
    borders.append(QColor(theme.now.quiet).rgb())
    return np.array(tints, dtype=np.uint32), np.array(borders, dtype=np.uint32)


@lru_cache(maxsize=8)
def thumbnail_colours(keys: tuple[int, ...], _theme: theme.Theme) -> NDArray[np.uint32]:
    shades = np.linspace(0, 0.8, SHADES).tolist()
    return np.array([tint(key, s, True).rgb() for key in keys for s in shades], dtype=np.uint32)


def _on_border(decisions: Ints, reach: int) -> Flags:
    on_border = np.zeros(decisions.shape, dtype=bool)
    for step in range(1, reach + 1):
        differs = decisions[step:] != decisions[:-step]
        on_border[step:] |= differs
        on_border[:-step] |= differs
        differs = decisions[:, step:] != decisions[:, :-step]
        on_border[:, step:] |= differs
        on_border[:, :-step] |= differs
    return on_border


def _shortened(runs: Ints, reach: int) -> tuple[Ints, Ints]:
    """How many pixels of each run remain, and how many each of those stands for."""
    kept = np.minimum(runs, 2 * reach + 1)
    stands_for = np.ones(kept.sum(), dtype=np.intp)
    stands_for[kept.cumsum() - kept // 2 - 1] += runs - kept
    return kept, stands_for


def _repeated(cells: Ints, heights: Ints, widths: Ints) -> Ints:
    """Without a copy where nothing repeats: fresh megabytes cost more than the work on them."""
    if widths.max() > 1:
        cells = cells.take(np.arange(len(widths)).repeat(widths), axis=1)
    return cells.repeat(heights, axis=0) if heights.max() > 1 else cells


class RegionImage:
    def __init__(
        self, regions: Regions, border_pixels: int = 1, hidden: frozenset[str] = frozenset()
    ) -> None:
        self.regions = regions
        keys = tuple(label.key for label in regions.classes)
        tints, borders = _palettes(keys, regions.is_contrast, theme.now)
        # A long run needs only its two ends, where a border may fall, and one pixel between.
        (rows, heights), (columns, widths) = (
            _shortened(runs, border_pixels) for runs in (regions.heights[::-1], regions.widths)
        )
        cells = _repeated(regions.patches[::-1], rows, columns)
        pixels, decisions = (
            np.ascontiguousarray(tints[cells]),
            (cells >> SHADE_BITS).astype(np.uint8),
        )
        edge = np.flatnonzero(_on_border(decisions, border_pixels))
        pixels.ravel()[edge] = borders[decisions.ravel()[edge]]
        self._pixels = _repeated(pixels, heights, widths)
        self._edge = edge, heights, widths
        self.has_ties = not (regions.patches & SHADES - 1).all()
        self.has_rejections = bool(decisions.max() == len(keys))
        height, width = self._pixels.shape
        formats = QImage.Format
        form = formats.Format_ARGB32_Premultiplied if self.has_rejections else formats.Format_RGB32
        self.image = QImage(self._pixels.data, width, height, form)

    @cached_property
    def outline(self) -> QImage:
        """The borders alone."""
        edge, heights, widths = self._edge
        pixels: Ints = np.zeros((len(heights), len(widths)), dtype=np.uint32)
        pixels.ravel()[edge] = QColor(theme.now.ink).rgb()
        pixels = _repeated(pixels, heights, widths)
        form = QImage.Format.Format_ARGB32_Premultiplied
        return QImage(pixels.data, pixels.shape[1], len(pixels), form).copy()

    def draw(self, painter: QPainter, target: QRectF) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if self.has_rejections:
            painter.fillRect(target, hatching())
        painter.drawImage(target, self.image)
        painter.restore()
