"""The confusion matrix: true classes down, decided classes across."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.plots.region_image import hatching
from ensemble_gui.ui.symbols import Symbol, draw_symbol
from ensemble_gui.ui.widgets.basic import tip
from ensemble_gui.ui.widgets.view import draw_message, why_blank
from ensemble_gui.ui.widgets.zoom import zoom_of, zoomed

# In pixels at the usual size.
HEADER, NAMES, WIDEST_CELL, TALLEST_CELL = 20, 112, 104, 64
MOST_GROWTH = 2.2  # Beyond the view's zoom, where it has the room.
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter
OUTCOMES = {
    "TP": phrase("True positives"),
    "FP": phrase("False positives"),
    "FN": phrase("False negatives"),
    "TN": phrase("True negatives"),
}


def outcome(true: int, decided: int, positive: int) -> str:
    """What a decision is, for one class against the rest."""
    if decided == positive:
        return "TP" if true == positive else "FP"
    return "FN" if true == positive else "TN"


def outcome_totals(counts: Ints, positive: int) -> dict[str, int]:
    """From a confusion matrix. Rejected points are none of the four."""
    totals = dict.fromkeys(OUTCOMES, 0)
    for true, decided in np.ndindex(len(counts), len(counts)):
        totals[outcome(true, decided, positive)] += int(counts[true, decided])
    return totals


class ConfusionMatrix(QWidget):
    """A column beyond the classes holds the rejected points."""

    chosen = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Confusion matrix"))
        self.classes: tuple[Label, ...] = ()
        self.counts: Ints | None = None
        self.positive = 0
        self.setMinimumHeight(HEADER + 2 * 25)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def titled(self) -> ChartBlock:
        about = tr("Rows are true classes and columns decided ones. Click to select points.")
        return ChartBlock(tr("Confusion matrix"), about, self, name="matrix")

    def show_counts(self, classes: tuple[Label, ...], counts: Ints | None, positive: int) -> None:
        is_same = counts is not None and np.array_equal(counts, self.counts)  # type: ignore[arg-type]
        if is_same and (classes, positive) == (self.classes, self.positive):
            return
        self.classes, self.counts, self.positive = classes, counts, positive
        rows = len(classes) * min(25, max(13, 110 // max(len(classes), 1)))
        self.setMinimumHeight(zoomed(self, self._margins + rows))
        self.update()

    @property
    def _margins(self) -> int:
        """Above the cells, and below them for the totals where cells cannot be tagged."""
        return HEADER * (1 + (len(self.classes) > 2))

    @property
    def _columns(self) -> int:
        return len(self.classes) if self.counts is None else self.counts.shape[1]

    @property
    def _scale(self) -> float:
        roomy = NAMES + WIDEST_CELL * self._columns, self._margins + 44 * len(self.classes)
        room = min(self.width() / roomy[0], self.height() / roomy[1])
        return min(max(room, zoom_of(self)), MOST_GROWTH * zoom_of(self))

    def _layout(self) -> tuple[QPointF, QRectF]:
        """Before scaling: the drawing's top left corner, and the first cell."""
        scale, columns, rows = self._scale, self._columns, len(self.classes)
        across, down = self.width() / scale, self.height() / scale
        width = min(WIDEST_CELL, max((across - NAMES) / columns, min(26, (across - 18) / columns)))
        height = min(TALLEST_CELL, (down - self._margins) / rows)
        names = min(across - width * columns, NAMES + 30)
        spare = QPointF(across - names - width * columns, down - self._margins - height * rows)
        return spare / 2, QRectF(names, HEADER, width, height).translated(spare / 2)

    def cell(self, true: int, decided: int) -> QRectF:
        box, scale = _moved(self._layout()[1], true, decided), self._scale
        return QRectF(box.topLeft() * scale, box.size() * scale)

    def cell_at(self, at: QPointF) -> tuple[int, int] | None:
        cells = () if self.counts is None else np.ndindex(self.counts.shape)
        return next(((t, d) for t, d in cells if self.cell(t, d).contains(at)), None)

    def tag(self, true: int, decided: int) -> str:
        """TP, FP, FN or TN, where each of those is one cell."""
        is_two_way = len(self.classes) == 2 and decided < 2
        return outcome(true, decided, self.positive) if is_two_way else ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (cell := self.cell_at(event.position())):
            self.chosen.emit(*cell)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.counts is None:
                draw_message(painter, QRectF(self.rect()), why_blank(self), zoom_of(self))
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._scale, self._scale)
            corner, first = self._layout()
            self._draw_headers(painter, corner, first)
            for true, counts in enumerate(self.counts.tolist()):
                for decided, count in enumerate(counts):
                    colour = theme.now.accent if true == decided else theme.now.alarm
                    share = 0.1 + 0.25 * count / (sum(counts) or 1)
                    fill = theme.blend(theme.now.card, colour, share)
                    box = _moved(first, true, decided).adjusted(1, 1, 0, 0)
                    painter.fillRect(box, fill if count else QColor(theme.now.window))
                    _draw_count(painter, box, count, self.tag(true, decided))
            if len(self.classes) > 2:
                below = _moved(first, len(self.classes), self._columns).topLeft()
                self._draw_totals(painter, corner.x(), below, self.counts)

    def _draw_totals(self, painter: QPainter, left: float, end: QPointF, counts: Ints) -> None:
        draw_symbol(
            painter,
            QPointF(left + 8, end.y() + HEADER / 2 + 1),
            Symbol.TRAINING,
            self.classes[self.positive].key,
            11,
        )
        totals = "  ".join(f"{tag} {n}" for tag, n in outcome_totals(counts, self.positive).items())
        box = QRectF(left + 19, end.y() + 1, end.x() - left - 19, HEADER)
        painter.setFont(theme.font(11))
        painter.setPen(QColor(theme.now.quiet))
        text = tr("against the rest: {totals}", totals=totals)
        fits = painter.fontMetrics().horizontalAdvance(text) <= box.width()
        painter.drawText(box, _LEFT, text if fits else totals)

    def _draw_headers(self, painter: QPainter, corner: QPointF, first: QRectF) -> None:
        room, size = first.left() - corner.x(), min(11, first.height() - 4)
        middle = corner.y() + HEADER / 2
        painter.setFont(theme.font(11))
        painter.setPen(QColor(theme.now.quiet))
        if painter.fontMetrics().horizontalAdvance(text := tr("true ↓  decided →")) < room:
            painter.drawText(QRectF(corner.x(), corner.y(), room, HEADER), _LEFT, text)
        if self._columns > len(self.classes):
            swatch = QRectF(0, 0, 14, 12)
            swatch.moveCenter(QPointF(_moved(first, 0, len(self.classes)).center().x(), middle))
            painter.fillRect(swatch, hatching())
            painter.drawRect(swatch)
        painter.setFont(theme.font(12))
        measure = painter.fontMetrics().horizontalAdvance
        has_names = max(measure(label.name) for label in self.classes) + 18 <= first.width()
        titles = _titles(self.classes, painter.fontMetrics(), room - 21)
        for index, label in enumerate(self.classes):
            centre = _moved(first, index, index).center()
            above = QPointF(centre.x() - has_names * (measure(label.name) + 4) / 2, middle)
            for at, width, text in (
                (above, has_names * first.width(), label.name),
                (QPointF(corner.x() + 8, centre.y()), (room > 50) * (room - 21), titles[index]),
            ):
                draw_symbol(painter, at, Symbol.TRAINING, label.key, size)
                elided = Qt.TextElideMode.ElideRight
                name = painter.fontMetrics().elidedText(text, elided, int(width))
                painter.setPen(QColor(theme.now.ink))
                painter.drawText(QRectF(at.x() + 10, at.y() - 10, width, 20), _LEFT, name)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.counts is not None:
            if not (cell := self.cell_at(QPointF(event.pos()))):
                event.ignore()  # The block explains.
                return True
            true, decided = ([*(c.title for c in self.classes), tr("rejected")][i] for i in cell)
            text = tr(
                "{n:,} point of “{true}” decided as “{decided}”|"
                "{n:,} points of “{true}” decided as “{decided}”",
                n=int(self.counts[cell]),
                true=true,
                decided=decided,
            )
            title = f"{tr(OUTCOMES[tag])}\n" if (tag := self.tag(*cell)) else ""
            QToolTip.showText(event.globalPos(), tip(title + text), self)
            return True
        return super().event(event)


def _titles(classes: tuple[Label, ...], metrics: QFontMetrics, width: float) -> list[str]:
    """Short of room, the target's name gives way to the classes' own."""
    spare = width - max(metrics.horizontalAdvance(f": {label.name}") for label in classes)
    target = metrics.elidedText(classes[0].target_name, Qt.TextElideMode.ElideRight, int(spare))
    is_legible = target == classes[0].target_name or spare >= 40
    return [replace(label, target_name=target * is_legible).title for label in classes]


def _moved(first: QRectF, true: int, decided: int) -> QRectF:
    return first.translated(decided * first.width(), true * first.height())


def _draw_count(painter: QPainter, box: QRectF, count: int, tag: str) -> None:
    if tag:
        painter.setFont(theme.font(10))
        painter.setPen(QColor(theme.now.quiet))
        is_tall = box.height() >= 38
        painter.drawText(
            QRectF(box.x() + 4, box.y(), 20, 16 if is_tall else box.height()), _LEFT, tag
        )
        box = box.adjusted(0 if is_tall or box.width() > 76 else 18, 0, 0, 0)
    size = min(max(14, box.height() / 2.8), box.height() - 3, box.width() - 3)
    painter.setFont(theme.font(size, bold=True))
    if (width := painter.fontMetrics().horizontalAdvance(str(count))) > box.width() - 2:
        painter.setFont(theme.font(max(size * (box.width() - 4) / width, 5), bold=True))
    painter.setPen(QColor(theme.now.ink if count else theme.now.faint))
    painter.drawText(box, _CENTRE, str(count))
