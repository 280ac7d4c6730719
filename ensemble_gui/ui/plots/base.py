"""What all plots share: pyqtgraph's axes in the theme's colours, and plain text."""

import html
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QNativeGestureEvent, QPainter
from PySide6.QtWidgets import QGraphicsItem, QWidget

from ensemble_gui.model.arrays import Floats
from ensemble_gui.presenters.small_chart import round_step
from ensemble_gui.presenters.view_state import Extent
from ensemble_gui.text.formatting import number
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import Frame, LogFrame

TICK_PIXELS = 11
LONGEST_BAND_NAME = 104
ZOOM_STEP = 1.4  # For a key.
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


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


class _Surface(QGraphicsItem):
    """The inside of the axes, painted in pixels."""

    def __init__(self, box: pg.ViewBox, draw: Callable[[QPainter], None]) -> None:
        super().__init__(box)
        self._draw = draw
        self._rect = QRectF()

    def cover(self, rect: QRectF) -> None:
        self.prepareGeometryChange()
        self._rect = rect

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(self, painter: QPainter, _option: Any, _widget: QWidget | None = None) -> None:
        painter.save()
        painter.setClipRect(self._rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw(painter)
        painter.restore()


class Plot(pg.PlotWidget):
    """Subclasses paint the inside in `draw`, through `frame`, and handle their own mouse."""

    resized = pg.QtCore.Signal()
    is_printing = False  # Cursors are left out of an exported figure.

    def __init__(self, name: str) -> None:
        super().__init__(background=theme.now.card, enableMenu=False)
        self.setAccessibleName(name)
        self.setInteractive(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # The window offers one.
        self.setFrameShape(self.Shape.NoFrame)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(2, 6, 10, 4)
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
        self._shown_names: list[str] | None = None
        self._fitted_for: object = None
        self._box = self.plotItem.getViewBox()
        self._box.disableAutoRange()
        self._axes = [self.plotItem.getAxis(side) for side in ("bottom", "left")]
        self._surface = _Surface(self._box, self.draw)
        self._style_axes()
        self._box.sigResized.connect(self.reframe)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def zoom_by(self, factor: float, pivot: QPointF | None = None) -> None:
        """About a place in the widget, or else the middle, if the plot can be zoomed."""

    def viewportEvent(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture  # On a trackpad.
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom_by(max(1 + event.value(), 0.1), self.mapFromGlobal(event.globalPosition()))
            return True
        return bool(super().viewportEvent(event))

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # pyqtgraph's is 600 by 480, which would make panels scroll.

    def redraw(self) -> None:
        # Straight to the widget: through the scene, each plot would get a later repaint of its own.
        inside = self.frame.rect.translated(self._box.scenePos())
        self.viewport().update(inside.toRect())

    def set_zoom(self, zoom: float) -> None:
        """Enlarge type, lines and markers."""
        self.zoom = zoom
        if self._has_axes:  # The outermost ticks' numbers need room.
            self.plotItem.layout.setContentsMargins(2, round(6 * zoom), round(10 * zoom), 4)
        self._style_axes()
        self.reframe()

    def strip_axes(self) -> None:
        self._has_axes = False
        for axis in self._axes:
            axis.hide()
        self.plotItem.layout.setContentsMargins(0, 2, 0, 0)

    @property
    def names(self) -> tuple[str, str] | None:
        """Of the axes, if it has any."""
        return self._names if self._has_axes else None

    def set_names(self, across: str, up: str) -> None:
        if (across, up) != self._names:
            self._names = (across, up)
            self._style_axes()
            self.reframe()

    def set_ranges(self, across: Extent, up: Extent) -> None:
        if (across, up) != self._ranges:
            self._ranges = (across, up)
            self.reframe()

    def inside(self, position: QPointF) -> Floats:
        """A place in the widget, as pixels from the top left of the axes."""
        local = position - self._box.scenePos()
        return np.array([local.x(), local.y()])

    def outside(self, pixels: Sequence[float] | Floats) -> QPointF:
        return QPointF(pixels[0], pixels[1]) + self._box.scenePos()

    def _frame_for(self, ranges: tuple[Extent, Extent], width: int, height: int) -> Frame:
        return Frame(*ranges, max(width, 1), max(height, 1))

    def _name_height(self, axis: int) -> int:
        return round(19 * self.zoom) if self._names[axis] else 0

    def _style_axes(self) -> None:
        if not self._has_axes:
            return
        for axis in self._axes:
            axis.enableAutoSIPrefix(False)
            axis.setPen(theme.now.faint, width=max(int(self.zoom + 0.25), 1))
            axis.setTextPen(theme.now.quiet)
            axis.setTickFont(theme.font(TICK_PIXELS * self.zoom))
            axis.setStyle(
                tickLength=4, tickTextOffset=3, hideOverlappingLabels=False, textFillLimits=[(0, 9)]
            )
            axis.label.setFont(theme.font(12 * self.zoom))
        self._shown_names = None
        self._name_axes()
        # Whole-number sizes keep the regions' pixels on the screen's.
        self._axes[0].setHeight(round(5 + 13 * self.zoom) + self._name_height(0))

    def _name_axes(self) -> None:
        """A title that is longer than the plot gives way to its short form, or is cut short."""
        metrics, mode = QFontMetrics(theme.font(12 * self.zoom)), Qt.TextElideMode.ElideRight
        rooms = self.frame.width, self.frame.height + round(12 * self.zoom)
        names = []
        for name, short, room in zip(self._names, self.short_names, rooms, strict=True):
            fits = metrics.horizontalAdvance(name) <= room
            names.append(name if fits else short or metrics.elidedText(name, mode, max(room, 60)))
        if names != self._shown_names:
            self._shown_names = names
            for axis, name in zip(self._axes, names, strict=True):
                axis.setLabel(html.escape(name), color=theme.now.ink)
                axis.resizeEvent()  # Centres it.

    def reframe(self) -> None:
        frame = self._frame_for(self._ranges, int(self._box.width()), int(self._box.height()))
        self.frame = frame
        self._surface.cover(frame.rect)
        self._box.setRange(xRange=frame.x_range, yRange=frame.y_range, padding=0)
        if self._has_axes:
            self._name_axes()
            if isinstance(frame, LogFrame):
                self._label_log_axis(frame)
            else:
                self._label_axis(0, frame.x_range, frame.width)
            widest = self._label_axis(1, frame.y_range, frame.height)
            self._fit_numbers(8 * (widest // 8 + 2) + self._name_height(1))
        self.resized.emit()

    def _fit_numbers(self, width: int) -> None:
        """Under equal scales the axis's width changes its own numbers, and could flip for ever.

        So it narrows only when something else has changed, and by more than a little.
        """
        axis, layout = self._axes[1], (self._ranges, self.size(), self.zoom, self._names)
        is_new, self._fitted_for = layout != self._fitted_for, layout
        now = axis.fixedWidth or 0
        if width > now or (is_new and width + 8 < now):
            axis.setWidth(width)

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
        self._axes[axis].setTicks([ticks])
        self.ticks[axis] = ticks
        return _widest(ticks, metrics)

    def _label_log_axis(self, frame: LogFrame) -> None:
        low, high = frame.x_range
        values = _log_ticks(frame.x_range, frame.width / self.zoom / (high - low))
        if len(values) < 3:  # Within a power of ten, even steps serve.
            step = max(round_step((10**high - 10**low) / 5), self.least_steps[0])
            values = _ticks((10**low, 10**high), step).tolist()
        self.ticks[0] = [(x, self.tick_text[0](x)) for x in values if x >= self.least_steps[0]]
        self._axes[0].setTicks([[(math.log10(x), text) for x, text in self.ticks[0]]])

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
