"""Paints widgets onto paper as shapes and text.

Axes are drawn here, because pyqtgraph's keep their lines one pixel wide at any size.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPaintEngine, QPainter, QPicture, QRegion
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QWidget,
)

from ensemble_gui.ui import theme
from ensemble_gui.ui.export.paper import Drawing, Paper, as_image
from ensemble_gui.ui.plots.base import TICK_PIXELS, Plot
from ensemble_gui.ui.plots.legend import Entry, Legend
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.ui.symbols import pen

TICK = 4
CONTROLS = (QAbstractButton, QAbstractSpinBox, QComboBox, QAbstractSlider, QLineEdit)
MOST_SHAPES = 5_000  # More points than this make a file that viewers choke on.
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


@contextmanager
def moved(painter: QPainter, to: QPoint | QPointF) -> Iterator[None]:
    painter.save()
    painter.translate(to)
    try:
        yield
    finally:
        painter.restore()


def lay_out(widget: QWidget, size: QSize | None = None) -> None:
    """At once, where Qt would wait for its event loop."""
    widget.resize(size or widget.size())
    for _ in range(3):  # A key's height and an axis's width depend on the room they are given.
        for each in (widget, *widget.findChildren(QWidget)):
            QApplication.sendPostedEvents(each, QEvent.Type.MetaCall)  # Shows a new part.
            if layout := each.layout():
                layout.activate()
            if isinstance(each, Plot):
                each.plotItem.layout.activate()


def draw_title(room: QRectF, text: str, pixels: float, painter: QPainter) -> None:
    """A long one is set smaller before it is cut short."""
    width = QFontMetricsF(theme.font(pixels, bold=True)).horizontalAdvance(text)
    shrink = min(max(0.97 * room.width() / (width or 1), 0.65), 1)
    painter.setFont(font := theme.font(int(pixels * shrink), bold=True))
    painter.setPen(QColor(theme.now.ink))
    text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room.width())
    painter.drawText(room, _CENTRED, text)


def key_of(entries: Sequence[Entry], width: int) -> Legend:
    key = Legend()
    key.resize(width, key.height())
    key.show_entries(entries)
    return key


def draw_key(room: QRect, entries: Sequence[Entry], painter: QPainter) -> None:
    draw_at(room.topLeft(), key_of(entries, room.width()), painter)


def _chosen_in(control: QWidget) -> str:
    """What a control says of the figure: its value, or its name if it is switched on."""
    if isinstance(control, QComboBox):
        return control.currentText()
    if isinstance(control, QAbstractButton):
        return control.text().replace("&&", "&") if control.isChecked() else ""
    return control.text() if isinstance(control, QAbstractSpinBox | QLineEdit) else ""


def _draw_choice(control: QWidget, painter: QPainter) -> None:
    painter.setFont(control.font())
    painter.setPen(QColor(theme.now.ink))
    painter.drawText(control.rect(), _LEFT, _chosen_in(control))


def hide_controls(widget: QWidget) -> None:
    """Except those that say what it shows, which are printed as plain words. Hints go too."""
    for part in widget.findChildren(QWidget):
        if part.objectName() == "hint" or (isinstance(part, CONTROLS) and not _chosen_in(part)):
            part.hide()


def draw_at(corner: QPoint, widget: QWidget, painter: QPainter) -> None:
    controls = (part for part in widget.findChildren(QWidget) if isinstance(part, CONTROLS))
    with moved(painter, corner):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_widget(painter, widget, {each: partial(_draw_choice, each) for each in controls})


def draw_widget(painter: QPainter, widget: QWidget, stand_ins: Mapping[QWidget, Drawing]) -> None:
    if widget in stand_ins:
        stand_ins[widget](painter)
    elif isinstance(widget, Plot):
        _draw_plot(painter, widget)
    elif isinstance(widget, Legend):
        widget.draw(painter)
    else:
        _draw_alone(painter, widget)
        for child in widget.children():
            if not isinstance(child, QWidget) or child.isHidden() or child.isWindow():
                continue
            if child.geometry().intersects(widget.rect()):
                with moved(painter, QPoint()):
                    if not widget.rect().contains(child.geometry()):  # It scrolls.
                        painter.setClipRect(widget.rect(), Qt.ClipOperation.IntersectClip)
                    painter.translate(child.pos())
                    draw_widget(painter, child, stand_ins)


def _draw_alone(painter: QPainter, widget: QWidget) -> None:
    """Without its children."""
    if painter.paintEngine().type() != QPaintEngine.Type.SVG:
        widget.render(painter, QPoint(), QRegion(), QWidget.RenderFlag(0))
        return
    # Qt's SVG writer misplaces the clips of a widget, but not those of a recording of it.
    recording = QPicture()
    with QPainter(recording) as recorder:
        _draw_alone(recorder, widget)
    with moved(painter, QPoint()):
        painter.setClipRect(widget.rect(), Qt.ClipOperation.IntersectClip)
        undone = recording.logicalDpiX() / painter.device().logicalDpiX()  # Playing rescales it.
        painter.scale(undone, undone)
        painter.drawPicture(0, 0, recording)


@contextmanager
def _printing(plot: Plot) -> Iterator[None]:
    plot.is_printing = True
    try:
        yield
    finally:
        plot.is_printing = False


def _draw_plot(painter: QPainter, plot: Plot) -> None:
    frame, corner = plot.frame, plot.outside((0, 0))
    with moved(painter, corner), _printing(plot):
        painter.setClipRect(frame.rect, Qt.ClipOperation.IntersectClip)
        is_crowded = isinstance(plot, RegionPlot) and len(plot.points.data or ()) > MOST_SHAPES
        if is_crowded and painter.paintEngine().type() != QPaintEngine.Type.Raster:
            size = QSize(frame.width, frame.height)
            inside = Paper(size * painter.transform().m11(), size, keeps_theme=True)
            painter.drawImage(frame.rect, as_image(inside, plot.draw))
        else:
            plot.draw(painter)
    with moved(painter, corner):
        _draw_axes(painter, plot, corner.x())


def _draw_axes(painter: QPainter, plot: Plot, left: float) -> None:
    if plot.names is None:
        return
    frame, zoom = plot.frame, plot.zoom
    width, height = frame.width, frame.height
    across = [(frame.point(x, frame.y_range[0]).x(), text) for x, text in plot.ticks[0]]
    up = [(frame.point(frame.x_range[0], y).y(), text) for y, text in plot.ticks[1]]
    painter.setPen(pen(theme.now.faint))
    painter.drawPolyline([QPointF(0, 0), QPointF(0, height), QPointF(width, height)])
    for x, _ in across:
        painter.drawLine(QPointF(x, height), QPointF(x, height + TICK))
    for y, _ in up:
        painter.drawLine(QPointF(-TICK, y), QPointF(0, y))

    painter.setFont(theme.font(TICK_PIXELS * zoom))
    painter.setPen(QColor(theme.now.quiet))
    for x, text in across:
        half = painter.fontMetrics().horizontalAdvance(text) / 2
        if x + half <= plot.width() - left:
            painter.drawText(QRectF(x - half, height + 6, 2 * half, 13 * zoom), _CENTRED, text)
    for y, text in up:
        painter.drawText(QRectF(-left, y - 10, left - TICK - 3, 20), _RIGHT, text)

    painter.setFont(theme.font(12 * zoom))
    painter.setPen(QColor(theme.now.ink))
    line = 19 * zoom
    painter.drawText(QRectF(0, height + 6 + 13 * zoom, width, line), _CENTRED, plot.names[0])
    painter.rotate(-90)
    painter.drawText(QRectF(-height, -left, height, line), _CENTRED, plot.names[1])
