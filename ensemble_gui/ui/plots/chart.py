"""A plot of shapes that reports where it is clicked or dragged."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import SIGNAL, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.presenters.view_state import Extent
from ensemble_gui.text.formatting import number, short
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.legend import Entry, Legend
from ensemble_gui.ui.plots.shapes import Shape
from ensemble_gui.ui.plots.zoomable import ZoomablePlot
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.widgets.basic import column, described, row, tip, tool_button
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.view import draw_message, why_blank
from ensemble_gui.ui.widgets.zoom import UNLIMITED


def padded(low: float, high: float) -> Extent:
    """A range in which a line at either end stays whole."""
    room = (high - low) * 0.05 or 0.5
    return low - room, high + room


def percent_tick(share: float) -> str:
    return f"{number(round(100 * share, 9))}%"


def amount_tick(value: float) -> str:
    """In the target's units, which may be very large."""
    return short(value, 8)


class ChartBlock(QWidget):
    """A chart under its heading and its key: the least that can be enlarged.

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
        layout = column(self.heading, *key, (chart, 1), gap=0)
        layout.addStretch(0)  # It takes only the height that the chart refuses.
        self.setLayout(layout)
        self.setToolTip(tip(about))
        self._is_enlarged = False

    def _keep_shape(self) -> None:
        """A plot is no taller than it is wide, unless it is enlarged or an export sets its size."""
        if isinstance(self.chart, Chart):
            is_free = self._is_enlarged or self.minimumSize() == self.maximumSize()
            most = max(self.width(), self.chart.minimumHeight())
            self.chart.setMaximumHeight(UNLIMITED if is_free else most)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._keep_shape()

    def set_zoom(self, _zoom: float) -> None:
        self._keep_shape()

    def offer_enlarging(self, toggle: Callable[[], None]) -> None:
        self.corner = tool_button("", toggle, role="corner")
        self.heading.addWidget(self.corner)
        self.mark(is_enlarged=False)

    def mark(self, is_enlarged: bool) -> None:
        text = tr("Back to the whole view") if is_enlarged else tr("Enlarge this chart")
        described(self.corner, text, f"{text}  [G]")
        self.corner.setIcon(theme.icon("shrink" if is_enlarged else "enlarge"))
        self._is_enlarged = is_enlarged
        self._keep_shape()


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
        return ChartBlock(title, about, self, self.legend, name=name)

    def show_key(self, entries: Sequence[Entry]) -> None:
        self.legend.show_entries(entries)
        self.legend.setVisible(self.legend.parent() is not self)

    def mark(self, x: float | None) -> None:
        if x != self.marker:
            self.marker = x
            self.redraw()

    def nearest(self, x: float, y: float, xs: ArrayLike, ys: ArrayLike) -> int:
        """Which of the points lies closest on screen."""
        offsets = (np.column_stack([xs, ys]) - (x, y)) / self.frame.pixel_size
        return int(np.nan_to_num(np.hypot(*offsets.T), nan=np.inf).argmin())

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
