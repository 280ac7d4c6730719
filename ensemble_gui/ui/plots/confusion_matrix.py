"""The confusion matrix: true classes down, decided classes across."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.dataset import Label
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.plots.region_image import hatching
from ensemble_gui.ui.plots.symbols import Symbol, draw_symbol
from ensemble_gui.ui.widgets.basic import tip

HEADER = 20
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class ConfusionMatrix(QWidget):
    """A column beyond the classes holds the rejected points."""

    chosen = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Confusion matrix"))
        self.classes: tuple[Label, ...] = ()
        self.counts: Ints | None = None
        self.setFixedHeight(HEADER + 2 * 25)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def titled(self) -> ChartBlock:
        about = tr("Rows are true classes and columns decided ones. Click to select points.")
        return ChartBlock(tr("Confusion matrix"), about, self, name="matrix")

    def show_counts(self, classes: tuple[Label, ...], counts: Ints | None) -> None:
        if classes == self.classes and np.array_equal(counts, self.counts):  # type: ignore[arg-type]
            return
        self.classes, self.counts = classes, counts
        self.setFixedHeight(HEADER + len(classes) * self._row_height)
        self.update()

    @property
    def _row_height(self) -> int:
        return min(25, max(13, 110 // len(self.classes)))

    def cell(self, true: int, decided: int) -> QRectF:
        columns = len(self.classes) if self.counts is None else self.counts.shape[1]
        width = min(64, max((self.width() - 126) / columns, min(26, (self.width() - 18) / columns)))
        left = self.width() - width * (columns - decided)
        return QRectF(left, HEADER + true * self._row_height, width, self._row_height)

    def cell_at(self, at: QPointF) -> tuple[int, int] | None:
        cells = () if self.counts is None else np.ndindex(self.counts.shape)
        return next(((t, d) for t, d in cells if self.cell(t, d).contains(at)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if cell := self.cell_at(event.position()):
            self.chosen.emit(*cell)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.counts is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_headers(painter)
            first = self.cell(0, 0)
            painter.setFont(theme.font(min(14, first.height() - 4, first.width() - 4), bold=True))
            for true, counts in enumerate(self.counts.tolist()):
                for decided, count in enumerate(counts):
                    colour = theme.now.accent if true == decided else theme.now.alarm
                    fill = theme.blend(
                        theme.now.card, colour, 0.1 + 0.25 * count / (sum(counts) or 1)
                    )
                    cell = self.cell(true, decided).adjusted(1, 1, 0, 0)
                    painter.fillRect(cell, fill if count else QColor(theme.now.window))
                    painter.setPen(QColor(theme.now.ink if count else theme.now.faint))
                    if painter.fontMetrics().horizontalAdvance(str(count)) <= cell.width():
                        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, str(count))

    def _draw_headers(self, painter: QPainter) -> None:
        room, size = self.cell(0, 0).left(), min(11, self._row_height - 4)
        painter.setFont(theme.font(11))
        painter.setPen(QColor(theme.now.quiet))
        corner = tr("true ↓  decided →")
        if painter.fontMetrics().horizontalAdvance(corner) < room:
            painter.drawText(QRectF(0, 0, room, HEADER), _LEFT, corner)
        if self.counts is not None and self.counts.shape[1] > len(self.classes):
            swatch = QRectF(0, 0, 14, 12)
            swatch.moveCenter(QPointF(self.cell(0, len(self.classes)).center().x(), HEADER / 2))
            painter.fillRect(swatch, hatching())
            painter.drawRect(swatch)
        painter.setFont(theme.font(12))
        for index, label in enumerate(self.classes):
            centre = self.cell(index, index).center()
            for at in (QPointF(centre.x(), HEADER / 2), QPointF(8, centre.y())):
                draw_symbol(painter, at, Symbol.TRAINING, label.key, size)
            if room > 50:
                name = painter.fontMetrics().elidedText(
                    label.name, Qt.TextElideMode.ElideRight, int(room) - 22
                )
                painter.setPen(QColor(theme.now.ink))
                painter.drawText(QRectF(19, centre.y() - 10, room - 20, 20), _LEFT, name)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.counts is not None:
            text = tr("Rows are true classes and columns decided ones. Click to select points.")
            if cell := self.cell_at(QPointF(event.pos())):
                true, decided = ([*(c.name for c in self.classes), tr("rejected")][i] for i in cell)
                text = tr(
                    "{n:,} point of “{true}” decided as “{decided}”|"
                    "{n:,} points of “{true}” decided as “{decided}”",
                    n=int(self.counts[cell]),
                    true=true,
                    decided=decided,
                )
            QToolTip.showText(event.globalPos(), tip(text), self)
            return True
        return super().event(event)
