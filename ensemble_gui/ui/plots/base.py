"""What all plots share: the axes with their ticks and titles, on the screen and on paper."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from ensemble_gui.model.arrays import Floats
from ensemble_gui.presenters.small_chart import round_step
from ensemble_gui.presenters.view_state import Extent
from ensemble_gui.text.formatting import number
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import Frame, LogFrame
from ensemble_gui.ui.symbols import pen

TICK, TICK_PIXELS = 4, 11  # A tick's length, and the size of its type.
LONGEST_BAND_NAME = 104
ZOOM_STEP = 1.4  # For a key.
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


def _ticks(extent: Extent, step: float) -> Floats:
    first, last = np.ceil(extent[0] / step - 1e-6), np.floor(extent[1] / step + 1e-6)
    return np.arange(first, last + 1) * step + 0.0  # No negative zero.


def _log_ticks(extent: Extent, pixels: float) -> list[float]:
    """Round numbers between two powers of ten, where a power of ten spans so many pixels."""
    digits = (1, 2, 5) if pixels > 110 else (1,)
    powers = range(math.floor(extent[0]), math.ceil(extent[1]) + 1)
    ticks = (digit * 10.0**power for power in powers for digit in digits)
    return [tick for tick in ticks if extent[0] <= math.log10(tick) <= extent[1]]


def _widest(ticks: list[tuple[float, str]], metrics: QFontMetrics) -> int:
    return max((metrics.horizontalAdvance(text) for _, text in ticks), default=0)


class Plot(QWidget):
    """Subclasses paint the inside in `draw`, through `frame`, and handle their own mouse."""

    resized = Signal()
    is_printing = False  # Cursors are left out of an exported figure.

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.zoom = 1.0
        self.frame = Frame((0, 1), (0, 1), 1, 1)
        self.tick_text: list[Callable[[float], str]] = [number, number]
        self.bands: list[tuple[str, ...]] = [(), ()]  # Names for the whole numbers from 0.
        self.strips = [0.0, 0.0]  # The share of each axis that is kept for gaps.
        self.least_steps = [0.0, 0.0]
        self.tick_gaps: list[float | None] = [None, None]  # In pixels, at the usual size.
        self._ranges: tuple[Extent, Extent] = ((0, 1), (0, 1))
        self.ticks: list[list[tuple[float, str]]] = [[], []]
        self._names, self._has_axes = ("", ""), True
        self.short_names = ("", "")
        self._fitted_for: object = None
        self._left_axis = 0  # Its width, with its numbers and its title.
        self._inside = QRect()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def zoom_by(self, factor: float, pivot: QPointF | None = None) -> None:
        """About a place in the widget, or else the middle, if the plot can be zoomed."""

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture  # On a trackpad.
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom_by(max(1 + event.value(), 0.1), self.mapFromGlobal(event.globalPosition()))
            return True
        return super().event(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(53, 53)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.reframe()

    def redraw(self) -> None:
        self.update(self._inside)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.now.card))
            painter.translate(self._inside.topLeft())
            if not self._inside.contains(event.rect()):
                self.draw_axes(painter)
            painter.setClipRect(self.frame.rect)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)

    def draw_axes(self, painter: QPainter) -> None:
        """With the painter's origin at the top left of the inside, on which nothing is drawn."""
        if not self._has_axes:
            return
        frame, zoom, left = self.frame, self.zoom, self._inside.left()
        width, height, thickness = frame.width, frame.height, max(int(zoom + 0.25), 1)
        across = [(frame.point(x, frame.y_range[0]).x(), text) for x, text in self.ticks[0]]
        up = [(frame.point(frame.x_range[0], y).y(), text) for y, text in self.ticks[1]]
        side, foot = -thickness / 2, height + thickness / 2
        lines = [QLineF(side, 0, side, foot), QLineF(side, foot, width, foot)]
        lines += [QLineF(x, foot, x, height + TICK) for x, _ in across]
        lines += [QLineF(-TICK, y, side, y) for y, _ in up]
        painter.save()
        painter.setPen(pen(theme.now.faint, thickness))
        painter.drawLines(lines)

        painter.setFont(theme.font(TICK_PIXELS * zoom))
        painter.setPen(QColor(theme.now.quiet))
        for x, text in across:
            half = painter.fontMetrics().horizontalAdvance(text) / 2
            if x + half <= self.width() - left:
                painter.drawText(QRectF(x - half, height + 6, 2 * half, 13 * zoom), _CENTRED, text)
        for y, text in up:
            painter.drawText(QRectF(-left, y - 10, left - TICK - 3, 20), _RIGHT, text)

        painter.setFont(theme.font(12 * zoom))
        painter.setPen(QColor(theme.now.ink))
        line, names = 19 * zoom, self._fitting_names(painter.fontMetrics())
        painter.drawText(QRectF(0, height + 6 + 13 * zoom, width, line), _CENTRED, names[0])
        painter.rotate(-90)
        painter.drawText(QRectF(-height, -left, height, line), _CENTRED, names[1])
        painter.restore()

    def set_zoom(self, zoom: float) -> None:
        """Enlarge type, lines and markers."""
        self.zoom = zoom
        self.reframe()

    def strip_axes(self) -> None:
        self._has_axes = False

    @property
    def names(self) -> tuple[str, str] | None:
        """Of the axes, if it has any."""
        return self._names if self._has_axes else None

    def set_names(self, across: str, up: str) -> None:
        if (across, up) != self._names:
            self._names = (across, up)
            self.reframe()

    def set_ranges(self, across: Extent, up: Extent) -> None:
        if (across, up) != self._ranges:
            self._ranges = (across, up)
            self.reframe()

    def inside(self, position: QPointF) -> Floats:
        """A place in the widget, as pixels from the top left of the axes."""
        local = position - self.outside((0, 0))
        return np.array([local.x(), local.y()])

    def outside(self, pixels: Sequence[float] | Floats) -> QPointF:
        return QPointF(pixels[0], pixels[1]) + QPointF(self._inside.topLeft())

    def _frame_for(self, ranges: tuple[Extent, Extent], width: int, height: int) -> Frame:
        return Frame(*ranges, max(width, 1), max(height, 1))

    def _name_height(self, axis: int) -> int:
        return round(19 * self.zoom) if self._names[axis] else 0

    def _fitting_names(self, metrics: QFontMetrics) -> list[str]:
        """A title that is longer than the plot gives way to its short form, or is cut short."""
        rooms = self.frame.width, self.frame.height + round(12 * self.zoom)
        return [
            name
            if metrics.horizontalAdvance(name) <= room
            else short or metrics.elidedText(name, Qt.TextElideMode.ElideRight, max(room, 60))
            for name, short, room in zip(self._names, self.short_names, rooms, strict=True)
        ]

    def reframe(self) -> None:
        margins, zoom = (0, 2, 0, 0), self.zoom
        if self._has_axes:  # The outermost ticks' numbers need room.
            below = round(9 + 13 * zoom) + self._name_height(0)
            margins = 2 + self._left_axis, round(6 * zoom), -round(10 * zoom), -below
        self._inside = self.rect().adjusted(*margins)
        frame = self.frame = self._frame_for(self._ranges, *self._inside.size().toTuple())
        if self._has_axes:
            if isinstance(frame, LogFrame):
                self._label_log_axis(frame)
            else:
                self._label_axis(0, frame.x_range, frame.width)
            widest = self._label_axis(1, frame.y_range, frame.height)
            width = self._fitted(8 * (widest // 8 + 2) + self._name_height(1))
            if width != self._left_axis:
                self._left_axis = width
                self.reframe()
                return
        self.update()
        self.resized.emit()

    def _fitted(self, width: int) -> int:
        """Under equal scales the axis's width changes its own numbers, and could flip for ever.

        So it narrows only when something else has changed, and by more than a little.
        """
        layout = self._ranges, self.size(), self.zoom, self._names
        is_new, self._fitted_for, now = layout != self._fitted_for, layout, self._left_axis
        return width if width > now or (is_new and width + 8 < now) else now

    def _label_axis(self, axis: int, extent: Extent, pixels: int) -> int:
        """Place as many round ticks as there is room for, and give the widest one's width."""
        metrics = QFontMetrics(theme.font(TICK_PIXELS * self.zoom))
        unit = (extent[1] - extent[0]) / pixels
        room = (self.tick_gaps[axis] or 0) * self.zoom or max(24 * self.zoom, pixels / 10)
        strip = self.strips[axis] * pixels * unit
        free = (extent[0] + (strip + 12 * unit) * bool(strip), extent[1])
        ticks = self._band_ticks(axis, free, unit, metrics)
        while not self.bands[axis]:
            step = max(round_step(unit * room), self.least_steps[axis])
            if axis and len(_ticks(free, step)) < 2:  # One number gives no scale.
                step = max(round_step(step / 2.5), self.least_steps[axis])
            ticks = [(tick, self.tick_text[axis](tick)) for tick in _ticks(free, step).tolist()]
            if axis or _widest(ticks, metrics) + 14 * self.zoom <= step / unit:
                break
            room = 1.5 * step / unit
        ticks += [(extent[0] + strip / 2, tr("gap"))] * bool(strip)
        self.ticks[axis] = ticks
        return _widest(ticks, metrics)

    def _label_log_axis(self, frame: LogFrame) -> None:
        low, high = frame.x_range
        values = _log_ticks(frame.x_range, frame.width / self.zoom / (high - low))
        if len(values) < 3:  # Within a power of ten, even steps serve.
            step = max(round_step((10**high - 10**low) / 5), self.least_steps[0])
            values = _ticks((10**low, 10**high), step).tolist()
        self.ticks[0] = [(x, self.tick_text[0](x)) for x in values if x >= self.least_steps[0]]

    def _band_ticks(
        self, axis: int, extent: Extent, unit: float, metrics: QFontMetrics
    ) -> list[tuple[float, str]]:
        """As many names as there is room for, cut short if need be."""
        if not (names := self.bands[axis]):
            return []
        step = math.ceil(unit * self.zoom * (14 if axis else 30))
        room = round(LONGEST_BAND_NAME * self.zoom if axis else min(step / unit - 4, 1e4))
        shown = range(
            max(math.ceil(extent[0]), 0), min(math.floor(extent[1]) + 1, len(names)), step
        )
        return [(c, metrics.elidedText(names[c], Qt.TextElideMode.ElideRight, room)) for c in shown]
