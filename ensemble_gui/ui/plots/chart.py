"""A plot of lines, areas and dots that reports where it is clicked or dragged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import SIGNAL, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.presenters.view_state import Extent
from ensemble_gui.text.formatting import number
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.legend import Entry, Legend
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.plots.zoomable import ZoomablePlot
from ensemble_gui.ui.views.base import draw_message, why_blank
from ensemble_gui.ui.widgets.basic import column, row, tip
from ensemble_gui.ui.widgets.readout import Readout

DASHED, DOTTED = Qt.PenStyle.DashLine, Qt.PenStyle.DotLine


def _pixels(frame: Frame, x: ArrayLike, y: ArrayLike) -> Floats:
    points = np.empty((2, np.broadcast(x, y).size))
    points[0], points[1] = x, y
    return frame.to_pixels(points.compress(~np.isnan(points[0] + points[1]), axis=1).T)


def image_of(colours: Ints) -> QImage:
    """From rows of 32-bit RGB values, the top one first."""
    pixels = np.ascontiguousarray(colours)
    return QImage(pixels.data, pixels.shape[1], len(pixels), QImage.Format.Format_RGB32).copy()


def polygon(pixels: Floats) -> QPolygonF:
    corners = pg.functions.create_qpolygonf(len(pixels))
    pg.functions.ndarray_from_qpolygonf(corners)[:] = pixels
    return corners


@dataclass(frozen=True, eq=False)
class Line:
    x: ArrayLike
    y: ArrayLike
    pen: QPen

    def draw(self, painter: QPainter, frame: Frame) -> None:
        pixels = _pixels(frame, self.x, self.y)
        if len(pixels) < 2:
            return
        # Corners within the last one's pixel change nothing, and wide pens are slow.
        moved = np.append(True, np.diff(pixels.round(), axis=0).any(axis=1))
        if len(pixels) == 2:  # Far beyond the frame, Qt leaves out a line's dashes.
            is_level = pixels[0] == pixels[1]
            pixels = (
                pixels.clip(-9, (frame.width + 9, frame.height + 9)) if is_level.any() else pixels
            )
        painter.setPen(self.pen)
        painter.drawPolyline(polygon(pixels[moved]))


@dataclass(frozen=True, eq=False)
class Area:
    x: Floats
    low: ArrayLike
    high: ArrayLike
    colour: QColor

    def draw(self, painter: QPainter, frame: Frame) -> None:
        edges = _pixels(frame, self.x, self.high), _pixels(frame, self.x, self.low)[::-1]
        if len(edges[0]) > 1:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.colour)
            painter.drawPolygon(polygon(np.vstack(edges)))


@dataclass(frozen=True, eq=False)
class Dots:
    x: ArrayLike
    y: ArrayLike
    colour: str | QColor
    diameter: float = 6

    def draw(self, painter: QPainter, frame: Frame) -> None:
        pixels = _pixels(frame, self.x, self.y)
        if len(pixels) > 1:
            pixels = pixels[np.unique(pixels.round(), axis=0, return_index=True)[1]]
        if len(pixels):
            round_pen = pen(self.colour, self.diameter)
            round_pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            painter.setPen(round_pen)
            painter.drawPoints(polygon(pixels))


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
            painter.fillRect(QRectF(*box), self.colour)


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
        if theme.now not in self._images:
            self._images[theme.now] = image_of(self.palette(theme.now)[self.levels])
        painter.drawImage(frame.box(self.x_range, self.y_range), self._images[theme.now])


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


def upright(x: float, line: QPen) -> Line:
    return Line(x, (-1e9, 1e9), line)


def level(y: float) -> Line:
    return Line((-1e9, 1e9), y, pen(theme.now.faint, 1, DOTTED))


def padded(low: float, high: float) -> Extent:
    """A range in which a line at either end stays whole."""
    room = (high - low) * 0.05 or 0.5
    return low - room, high + room


def percent_tick(share: float) -> str:
    return f"{number(round(100 * share, 9))}%"


class ChartBlock(QWidget):
    """A chart under its heading and its key: the least that can take the stage.

    Lesson files call it by `name`, which is the same in every language.
    """

    def __init__(
        self, title: str, about: str, chart: QWidget, *key: QWidget, name: str = ""
    ) -> None:
        super().__init__()
        self.name, self.title, self.chart = name, title, chart
        caption = Readout(bold=True)  # In a narrow block it shrinks, and the controls do not.
        caption.setText(title)
        self.heading = row((caption, 1), gap=0)
        self.setLayout(column(self.heading, *key, (chart, 1), gap=0))
        self.setToolTip(tip(about))


class Chart(ZoomablePlot):
    """Shapes are given at their usual size, and drawn at the chart's zoom."""

    pressed = Signal()
    picked = Signal(float, float)  # In the data's units, all through a drag.
    released = Signal()

    def __init__(self, name: str, across: str = "", up: str = "") -> None:
        super().__init__(name)
        self.shapes: Sequence[Shape] = ()
        self.message = ""
        self.legend = Legend()  # On show only in `titled`.
        self.legend.setParent(self)
        self.legend.hide()
        self.marker: float | None = None  # An upright line, such as the current round.
        self.marker_is_cursor = False  # And so no part of an exported figure.
        self._is_dragging = False
        self._grip: QPointF | None = None  # Where a pan last was.
        self.set_names(across, up)
        self.setMinimumHeight(108)

    def show_shapes(self, shapes: Sequence[Shape], message: str = "") -> None:
        self.shapes, self.message = shapes, message
        self.redraw()

    def clear_shapes(self, message: str = "") -> None:
        """Without a message, it says why there is no fit."""
        self.show_shapes([], message)
        self.show_key([])

    def titled(self, title: str, about: str, name: str = "") -> ChartBlock:
        block = ChartBlock(title, about, self, self.legend, name=name)
        self.heading = block.heading
        return block

    def show_key(self, entries: Sequence[Entry]) -> None:
        self.legend.show_entries(entries)
        self.legend.setVisible(self.legend.parent() is not self)

    def mark(self, x: float | None) -> None:
        if x != self.marker:
            self.marker = x
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        full = self.frame
        width, height = (max(round(side / self.zoom), 1) for side in (full.width, full.height))
        painter.save()
        painter.scale(full.width / width, full.height / height)
        self.draw_shapes(painter, replace(full, width=width, height=height))
        painter.restore()

    def draw_shapes(self, painter: QPainter, frame: Frame) -> None:
        """The painter is scaled by the zoom, and the frame is that much smaller."""
        for shape in self.shapes:
            shape.draw(painter, frame)
        is_left_out = self.is_printing and self.marker_is_cursor
        if self.marker is not None and self.shapes and not is_left_out:
            x = frame.point(self.marker, 0).x()
            painter.setPen(pen(theme.now.ink, 1.2))
            painter.drawLine(QPointF(x, 0), QPointF(x, frame.height))
        if self.message or not self.shapes:
            draw_message(painter, frame.rect, self.message or why_blank(self))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        has_shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        # Not isSignalConnected, whose QMetaMethod would keep this chart alive for ever.
        picks = is_left and not has_shift and self.receivers(SIGNAL("picked(double,double)")) > 0
        if not picks and (is_left or event.button() == Qt.MouseButton.MiddleButton):
            self._grip = event.position()
        elif picks and self.shapes:
            self._is_dragging = True
            self.pressed.emit()
            self.mouseMoveEvent(event)

    mouseDoubleClickEvent = mousePressEvent

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            shift, self._grip = event.position() - self._grip, event.position()
            self.pan_by(shift.x(), shift.y())
        elif self._is_dragging:
            self.picked.emit(*self.frame.to_data(self.inside(event.position())).tolist())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None
        if self._is_dragging:
            self._is_dragging = False
            self.released.emit()
