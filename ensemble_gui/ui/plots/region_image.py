"""A picture of decision regions: tints that deepen with the margin, and the lines between them."""

from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen
from shiboken6 import Shiboken

from ensemble_gui.model.analysis.outlines import borders
from ensemble_gui.model.analysis.regions import SHADES, Regions
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.presenters.view_state import Layer
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import FAR_AWAY
from ensemble_gui.ui.plots.shapes import polygon
from ensemble_gui.ui.plots.sprites import is_raster
from ensemble_gui.ui.symbols import draw_markers

WEAVE, GRAIN = 20, 4.4  # Of the texture on paper: its spacing, and its shapes' size.
BORDER = 1.5  # Pixels wide.
PALEST, DEEPEST = 0.09, 0.33
SCALE_TINT = 0.62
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


def _scale_colours(strength: float) -> NDArray[np.uint32]:
    """Shade 0 is no number."""
    colours = map(theme.scale_colour, np.linspace(0, 1, SHADES - 1).tolist())
    tints = [theme.blend(theme.now.card, each, strength).rgb() for each in colours]
    return np.array([QColor(theme.now.window).rgb(), *tints], dtype=np.uint32)


@lru_cache(maxsize=8)
def _palette(
    keys: tuple[int, ...], is_contrast: bool, shows_ties: bool, _theme: theme.Theme
) -> NDArray[np.uint32]:
    """The colour of every cell value. Rejections are left clear, for the hatching to show."""
    if not keys:
        return _scale_colours(SCALE_TINT)
    tints = [
        (tie_colour() if shows_ties and not shade else tint(key, shade / (SHADES - 1), is_contrast))
        for key in keys
        for shade in range(SHADES)
    ]
    return np.array([each.rgb() for each in tints] + [0] * SHADES, dtype=np.uint32)


@lru_cache(maxsize=8)
def thumbnail_colours(keys: tuple[int, ...], _theme: theme.Theme) -> NDArray[np.uint32]:
    if not keys:
        return _scale_colours(SCALE_TINT)
    shades = np.linspace(0, 0.8, SHADES).tolist()
    return np.array([tint(key, s, True).rgb() for key in keys for s in shades], dtype=np.uint32)


def _repeated(cells: Ints, heights: Ints, widths: Ints) -> Ints:
    """Without a copy where nothing repeats: fresh megabytes cost more than the work on them."""
    if widths.max() > 1:
        cells = cells.take(np.arange(len(widths)).repeat(widths), axis=1)
    return cells.repeat(heights, axis=0) if heights.max() > 1 else cells


class RegionImage:
    def __init__(self, regions: Regions, hidden: frozenset[Layer] = frozenset()) -> None:
        self.regions = regions
        self.shapes: list[tuple[int, list[Floats]]] | None = None  # If given, in place of pixels.
        keys = tuple(label.key for label in regions.classes)
        self._tints = _palette(keys, regions.is_contrast, "ties" not in hidden, theme.now)
        self._is_hatched = "rejections" not in hidden
        self.has_ties = not (regions.patches & SHADES - 1).all()
        self.has_rejections = bool(keys and regions.patches.max() >= len(keys) * SHADES)
        self._borders = borders(regions) if keys else np.empty((0, 2, 2))

    @cached_property
    def image(self) -> QImage:
        regions, formats = self.regions, QImage.Format
        colours = self._tints.take(regions.patches[::-1])
        self._pixels = _repeated(colours, regions.heights[::-1], regions.widths)
        height, width = self._pixels.shape
        form = formats.Format_ARGB32_Premultiplied if self.has_rejections else formats.Format_RGB32
        return QImage(self._pixels.data, width, height, form)

    def _scale(self, target: QRectF) -> tuple[float, float]:
        viewport = self.regions.viewport
        return target.width() / viewport.width, target.height() / viewport.height

    def draw(self, painter: QPainter, target: QRectF) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, self.shapes is not None)
        if self.has_rejections and self._is_hatched:
            painter.fillRect(target, hatching())
        if self.shapes is None:
            painter.drawImage(target, self.image)
        for cell, polygons in self.shapes or ():
            if colour := int(self._tints[cell]):
                path = QPainterPath()
                for corners in polygons:
                    path.addPolygon(polygon(corners * self._scale(target) + _corner(target)))
                painter.fillPath(path, QColor(colour))
        if theme.is_on_paper:
            self._draw_texture(painter, target)
        painter.restore()

    def _draw_texture(self, painter: QPainter, target: QRectF) -> None:
        """In grey all tints are alike, so each class but the first is strewn with its shape."""
        across, down = (np.arange(WEAVE / 2, side, WEAVE) for side in target.size().toTuple())
        places = np.dstack(np.meshgrid(across, down)).reshape(-1, 2)
        columns, rows = (places / self._scale(target)).astype(int).T
        decided, shades = np.divmod(self.regions.cells[::-1][rows, columns], SHADES)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for index, label in enumerate(self.regions.classes):
            painter.setBrush(theme.veiled(theme.class_colour(label.key), 0.26))
            own = places[(decided == index) & (shades > 0) & (label.key > 0)]
            draw_markers(painter, own + _corner(target), label.key, GRAIN)

    def draw_borders(self, painter: QPainter, target: QRectF, zoom: float) -> None:
        if not len(self._borders):
            return
        width, ratio = BORDER * zoom, painter.device().devicePixelRatioF()
        is_level = not self.regions.grain and is_raster(painter)
        if is_level:  # Whole pixels keep level lines sharp.
            width = max(round(width * ratio), 1) / ratio
        ends = self._borders * self._scale(target) + _corner(target)
        ends = np.ascontiguousarray(ends.clip(-FAR_AWAY, FAR_AWAY))
        line = QPen(theme.blend(theme.now.ink, theme.now.card, 0.22), width)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, not is_level)
        painter.setPen(line)
        first: Any = Shiboken.wrapInstance(ends.ctypes.data, QLineF)  # It is laid out the same.
        painter.drawLines(first, len(ends))
        painter.restore()


def _corner(rect: QRectF) -> tuple[float, float]:
    return rect.left(), rect.top()
