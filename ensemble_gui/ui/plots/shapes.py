"""What a chart draws: lines, areas, dots, notes and pictures, in the data's units."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPolygonF

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.presenters.view_state import Extent
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.symbols import draw_markers, marker_for, pen

DASHED, DOTTED = Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
MARKER, MARKER_GAP = 6, 64  # Along a line on paper, in pixels.
SCALE_LEVELS = 256  # Of a heat map's scale: its middle is level 127, and its last is for NaN.
FAR = 1e100  # Beyond any chart's range.
MOST_MARKERS, FAINT = 16, 0.3
_STYLE = Qt.BrushStyle
HATCHES = (
    *(_STYLE.NoBrush, _STYLE.BDiagPattern, _STYLE.HorPattern, _STYLE.DiagCrossPattern),
    *(_STYLE.FDiagPattern, _STYLE.VerPattern, _STYLE.CrossPattern),
)


def _pixels(frame: Frame, x: ArrayLike, y: ArrayLike) -> Floats:
    points = np.empty((2, np.broadcast(x, y).size))
    points[0], points[1] = x, y
    return frame.to_pixels(points.compress(~np.isnan(points[0] + points[1]), axis=1).T)


def _thinned(pixels: Floats) -> Floats:
    """Corners within the last one's pixel change nothing, and smooth edges are slow."""
    spots = pixels.round() @ (1, 1j)
    return pixels[np.append(True, spots[1:] != spots[:-1])]


def image_of(colours: Ints) -> QImage:
    """From rows of 32-bit RGB values, the top one first."""
    pixels = np.ascontiguousarray(colours)
    return QImage(pixels.data, pixels.shape[1], len(pixels), QImage.Format.Format_RGB32).copy()


def polygon(pixels: Floats) -> QPolygonF:
    corners = pg.functions.create_qpolygonf(len(pixels))
    pg.functions.ndarray_from_qpolygonf(corners)[:] = pixels
    return corners


def mark_line(painter: QPainter, places: ArrayLike, line: QPen) -> None:
    """On paper, with the hollow marker that stands for its colour."""
    if (key := marker_for(line.color())) is not None:
        painter.setPen(pen(line.color(), 1.2))
        painter.setBrush(QColor(theme.now.card))
        draw_markers(painter, places, key, MARKER)


def draw_dots(painter: QPainter, pixels: Floats, colour: str | QColor, diameter: float) -> None:
    if key := marker_for(colour):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        draw_markers(painter, pixels, key, diameter)
    else:
        round_pen = pen(colour, diameter)
        round_pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        painter.setPen(round_pen)
        painter.drawPoints(polygon(pixels))


def fill(painter: QPainter, outline: QPolygonF | QRectF, colour: QColor) -> None:
    """On paper it is also hatched as its colour says, unless it is a faint band."""
    brushes = [QBrush(colour)]
    if colour.alphaF() > FAINT and (key := marker_for(colour)):
        brushes.append(QBrush(QColor(theme.now.card), HATCHES[key % len(HATCHES)]))
    painter.setPen(Qt.PenStyle.NoPen)
    for brush in brushes:
        if isinstance(outline, QRectF):
            painter.fillRect(outline, brush)
        else:
            painter.setBrush(brush)
            painter.drawPolygon(outline)


def _spaced(pixels: Floats, frame: Frame) -> Floats:
    """A line's corners if they are few, or else places at even steps along it."""
    if 2 < len(pixels) <= MOST_MARKERS:
        return pixels
    inside = pixels.clip(-MARKER_GAP, (frame.width + MARKER_GAP, frame.height + MARKER_GAP))
    gone = np.append(0, np.hypot(*np.diff(inside, axis=0).T).cumsum())
    gap = max(MARKER_GAP, gone[-1] / MOST_MARKERS)  # A jagged line is long.
    stops = np.arange(gap / 2, gone[-1], gap)
    return np.column_stack([np.interp(stops, gone, side) for side in pixels.T])


@dataclass(frozen=True, eq=False)
class Line:
    x: ArrayLike
    y: ArrayLike
    pen: QPen

    def draw(self, painter: QPainter, frame: Frame) -> None:
        pixels = _pixels(frame, self.x, self.y)
        if len(pixels) < 2:
            return
        if len(pixels) == 2:  # Far beyond the frame, Qt leaves out a line's dashes.
            is_level = pixels[0] == pixels[1]
            pixels = (
                pixels.clip(-9, (frame.width + 9, frame.height + 9)) if is_level.any() else pixels
            )
        painter.setPen(self.pen)
        painter.drawPolyline(polygon(_thinned(pixels)))
        if theme.is_on_paper:
            mark_line(painter, _spaced(pixels, frame), self.pen)


@dataclass(frozen=True, eq=False)
class Area:
    x: Floats
    low: ArrayLike
    high: ArrayLike
    colour: QColor

    def draw(self, painter: QPainter, frame: Frame) -> None:
        edges = _pixels(frame, self.x, self.high), _pixels(frame, self.x, self.low)[::-1]
        if len(edges[0]) > 1:
            fill(painter, polygon(_thinned(np.vstack(edges))), self.colour)


@dataclass(frozen=True, eq=False)
class Dots:
    x: ArrayLike
    y: ArrayLike
    colour: str | QColor
    diameter: float = 6

    def draw(self, painter: QPainter, frame: Frame) -> None:
        pixels = _pixels(frame, self.x, self.y)
        if len(pixels) > 1:
            pixels = pixels[np.unique(pixels.round() @ (1, 1j), return_index=True)[1]]
        if len(pixels):
            draw_dots(painter, pixels, self.colour, self.diameter)


@dataclass(frozen=True, eq=False)
class Columns:
    """Floating bars, as in a waterfall."""

    x: Floats | Ints
    start: Floats
    end: Floats
    colour: QColor

    def draw(self, painter: QPainter, frame: Frame) -> None:
        corners = _pixels(frame, self.x - 0.45, self.start), _pixels(frame, self.x + 0.45, self.end)
        near, size = np.minimum(*corners), np.abs(corners[1] - corners[0]).clip(min=1.5)
        for box in np.hstack([near, size]).tolist():
            fill(painter, QRectF(*box), self.colour)


@dataclass(frozen=True, eq=False)
class Note:
    """A few words beside a point, on the side that has the room."""

    x: float
    y: float
    text: str

    def draw(self, painter: QPainter, frame: Frame) -> None:
        painter.setFont(theme.font(12, bold=True))
        at = frame.point(self.x, self.y)
        box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(self.text) + 6, 16)
        across = box.width() / 2 + 6
        across *= 1 if at.x() + 2 * across < frame.width else -1
        box.moveCenter(at + QPointF(across, 13 if at.y() + 21 < frame.height else -13))
        painter.fillRect(box, theme.veiled(theme.now.card, 0.8))
        painter.setPen(QColor(theme.now.ink))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text)


@dataclass(frozen=True, eq=False)
class Picture:
    """It is coloured when drawn, since an export's theme may not be the screen's."""

    levels: Ints  # Row 0 is the top.
    palette: Callable[[theme.Theme], Ints]  # The colour of each level.
    x_range: Extent
    y_range: Extent
    _images: dict[theme.Theme, QImage] = field(default_factory=dict)

    @classmethod
    def of(
        cls, heat: Floats, x_range: Extent, y_range: Extent, keys: tuple[int, int] | None = None
    ) -> "Picture":
        """From 0 to 1 in ever deeper colour, or from -1 in the colours of two classes.

        Row 0 is the top, and NaN is grey.
        """
        heat = (heat + 1) / 2 if keys else heat
        levels = np.nan_to_num(heat.clip(0, 1) * 254, nan=255).astype(np.uint8)
        return cls(levels, lambda colours: _heat_colours(colours, keys), x_range, y_range)

    def draw(self, painter: QPainter, frame: Frame) -> None:
        box = frame.box(self.x_range, self.y_range)
        if theme.now not in self._images:
            self._images[theme.now] = image_of(self.palette(theme.now)[self.levels])
        painter.drawImage(box, self._hatched(box) if theme.is_on_paper else self._images[theme.now])

    def _hatched(self, box: QRectF) -> QImage:
        """In grey, both ends of a two-sided scale are dark, so one side is striped."""
        colours = self.palette(theme.now)
        low, high = (marker_for(QColor(int(colours[end]))) for end in (0, -2))
        if len(colours) != SCALE_LEVELS or not (low or high):
            return self._images[theme.now]
        down, across = np.ogrid[: 2 * round(box.height()) or 1, : 2 * round(box.width()) or 1]
        rows, columns = self.levels.shape
        levels = self.levels[down * rows // down.size, across * columns // across.size]
        side = (levels > 127) & (levels < 255) if high else levels < 127
        return image_of(colours[np.where(side & ((down + across) % 16 < 3), 127, levels)])


@cache
def _heat_colours(colours: theme.Theme, keys: tuple[int, int] | None) -> Ints:
    deepest = theme.blend(colours.accent, colours.ink, 0.35)
    scale = [
        theme.blend(colours.card, theme.class_colour(keys[level > 127]), abs(level / 127 - 1))
        if keys
        else theme.blend(colours.card, deepest, level / 254)
        for level in range(255)
    ]
    return np.array([colour.rgb() for colour in (*scale, QColor(colours.line))], dtype=np.uint32)


Shape = Line | Area | Dots | Columns | Note | Picture


def bars(edges: Floats, heights: Floats | Ints, colour: QColor) -> Area:
    return Area(np.repeat(edges, 2)[1:-1], 0, np.repeat(heights, 2), colour)


def band(x: Floats, mean: Floats, spread: Floats, colour: QColor, limits: Extent) -> Area:
    """One spread either way, but no further than the measure itself can go."""
    return Area(x, (mean - spread).clip(*limits), (mean + spread).clip(*limits), colour)


def upright(x: float, line: QPen) -> Line:
    return Line(x, (-FAR, FAR), line)


def level(y: float) -> Line:
    return Line((-FAR, FAR), y, pen(theme.now.faint, 1, DOTTED))
