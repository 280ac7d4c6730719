"""A plot of lines, areas and dots that reports where it is clicked or dragged."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QPolygonF, QWheelEvent

from ensemble_gui.model.arrays import Floats
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.base import Plot
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.symbols import pen

DASHED, DOTTED = Qt.PenStyle.DashLine, Qt.PenStyle.DotLine


def _pixels(frame: Frame, x: ArrayLike, y: ArrayLike) -> Floats:
    points = np.column_stack(np.broadcast_arrays(x, y)).astype(np.float64)
    return frame.to_pixels(points[~np.isnan(points).any(axis=1)])


def _polygon(pixels: Floats) -> QPolygonF:
    polygon = pg.functions.create_qpolygonf(len(pixels))
    pg.functions.ndarray_from_qpolygonf(polygon)[:] = pixels
    return polygon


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
        painter.setPen(self.pen)
        painter.drawPolyline(_polygon(pixels[moved]))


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
            painter.drawPolygon(_polygon(np.vstack(edges)))


@dataclass(frozen=True, eq=False)
class Dots:
    x: ArrayLike
    y: ArrayLike
    colour: str | QColor
    diameter: float = 6

    def draw(self, painter: QPainter, frame: Frame) -> None:
        pixels = np.unique(_pixels(frame, self.x, self.y).round(), axis=0)
        if len(pixels):
            round_pen = pen(self.colour, self.diameter)
            round_pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            painter.setPen(round_pen)
            painter.drawPoints(_polygon(pixels))


Shape = Line | Area | Dots


class Chart(Plot):
    pressed = Signal()
    picked = Signal(float, float)  # In the data's units, all through a drag.
    released = Signal()

    def __init__(self, name: str, across: str = "", up: str = "") -> None:
        super().__init__(name)
        self.shapes: Sequence[Shape] = ()
        self.message = ""
        self.marker: float | None = None  # An upright line, such as the current round.
        self._is_dragging = False
        self.set_names(across, up)
        self.setMinimumHeight(96)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_shapes(self, shapes: Sequence[Shape], message: str = "") -> None:
        self.shapes, self.message = shapes, message
        self.redraw()

    def mark(self, x: float | None) -> None:
        if x != self.marker:
            self.marker = x
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        frame = self.frame
        for shape in self.shapes:
            shape.draw(painter, frame)
        if self.marker is not None and self.shapes:
            x = frame.point(self.marker, 0).x()
            painter.setPen(pen(theme.now.ink, 1.2))
            painter.drawLine(QPointF(x, 0), QPointF(x, frame.height))
        if self.message:
            painter.setPen(QColor(theme.now.quiet))
            painter.setFont(theme.font(12))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(frame.rect.adjusted(8, 0, -8, 0), flags, self.message)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.shapes:
            self._is_dragging = True
            self.pressed.emit()
            self.mouseMoveEvent(event)

    mouseDoubleClickEvent = mousePressEvent

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_dragging:
            self.picked.emit(*self.frame.to_data(self.inside(event.position())).tolist())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._is_dragging:
            self._is_dragging = False
            self.released.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # It scrolls the panel.
