"""A key that wraps beneath or above a plot, so that it hides no point."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.ui import theme
from ensemble_gui.ui.plots import shapes
from ensemble_gui.ui.symbols import Symbol, draw_symbol

Sample = Callable[[QPainter], None]  # Draws within 8 pixels of the origin.
LINE, INDENT, GAP, LONGEST = 20, 21, 14, 190


@dataclass(frozen=True)
class Entry:
    text: str
    sample: Sample | None = field(compare=False)  # A heading has none.
    look: object = None  # Whatever tells two samples apart.
    is_shown: bool = True  # Room is kept for a hidden entry, so that the plot never jumps.
    room_for: str = ""  # The longest text that it may come to have, for the same reason.
    is_on: bool = True  # Or else it is struck out.

    @property
    def indent(self) -> int:
        return INDENT if self.sample else 0


def symbol_entry(text: str, symbol: Symbol, key: int = 0) -> Entry:
    at = QPointF(0, 2 if symbol == Symbol.ENSEMBLE_WRONG else 0)
    return Entry(text, lambda p: draw_symbol(p, at, symbol, key, 11), (symbol, key))


def line_entry(text: str, pen: QPen) -> Entry:
    def sample(painter: QPainter) -> None:
        painter.setPen(pen)
        painter.drawLine(-8, 0, 8, 0)
        shapes.mark_line(painter, (0, 0), pen)

    return Entry(text, sample, pen.color().rgba())


def dot_entry(text: str, colour: str) -> Entry:
    return Entry(text, lambda p: shapes.draw_dots(p, np.zeros((1, 2)), colour, 10), colour)


def patch_entry(text: str, fill: QBrush | QColor) -> Entry:
    def sample(painter: QPainter) -> None:
        box = QRectF(-7, -6, 14, 12)
        shapes.fill(painter, box, fill) if isinstance(fill, QColor) else painter.fillRect(box, fill)

    return Entry(text, sample, QBrush(fill).color().rgba())


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = ()
        self.zoom = 1.0
        self.placed: list[tuple[Entry, str, QRectF]] = []  # Before zooming.
        self.setFixedHeight(LINE)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        if entries != self.entries:
            self.entries = entries
            self.setAccessibleName(", ".join(entry.text for entry in entries if entry.is_shown))
            self.arrange()

    def set_zoom(self, zoom: float) -> None:
        self.zoom = zoom
        self.arrange()

    def arrange(self) -> None:
        self.placed = self._flowed([entry for entry in self.entries if entry.is_shown])
        boxes = (box for _, _, box in self.placed + self._flowed(self.entries))
        self.setFixedHeight(round(max((box.bottom() for box in boxes), default=LINE) * self.zoom))
        self.update()

    def _flowed(self, entries: Sequence[Entry]) -> list[tuple[Entry, str, QRectF]]:
        metrics, room = QFontMetrics(theme.font(12)), self.width() / self.zoom
        placed, x, y = [], 0, 0
        longest = int(min(max(LONGEST, room / 2), room - INDENT))
        for entry in entries:
            text = metrics.elidedText(entry.text, Qt.TextElideMode.ElideMiddle, longest)
            width = entry.indent + max(map(metrics.horizontalAdvance, (text, entry.room_for)))
            if x and x + width > room:
                x, y = 0, y + LINE
            placed.append((entry, text, QRectF(x, y, width, LINE)))
            x += width + (GAP if entry.sample else GAP // 3)
        return placed

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(self.zoom, self.zoom)
        painter.setFont(theme.font(12))
        for entry, text, box in self.placed:
            middle = box.center().y()
            painter.save()
            painter.translate(box.left() + 9, middle)
            painter.setOpacity(1 if entry.is_on else 0.3)
            if entry.sample:
                entry.sample(painter)
            painter.restore()
            painter.setPen(QColor(theme.now.quiet if entry.is_on else theme.now.faint))
            painter.drawText(box.topLeft() + QPointF(entry.indent, 14.5), text)
            if not entry.is_on:
                painter.drawLine(QPointF(box.left() + INDENT, middle), QPointF(box.right(), middle))
