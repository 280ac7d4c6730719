"""The textbook's picture of an ensemble, live: one place, the members, a combiner, a decision."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from ensemble_gui.presenters.diagram import Box, Diagram
from ensemble_gui.presenters.probe import ScoreBar
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.region_image import tint
from ensemble_gui.ui.symbols import Symbol, draw_symbol, pen
from ensemble_gui.ui.widgets.zoom import zoom_of, zoomed

LINE, CARD, GAP, NARROWEST, WIDEST, COMBINER = 16, 24, 14, 78, 116, 420
MEMBERS, ARROWS = 72, 64  # Least heights.
Lines = list[tuple[int | None, str]]  # Each after its class's marker.


def _arrow(painter: QPainter, line: QLineF, colour: QColor, width: float = 1.2) -> None:
    along = (line.p2() - line.p1()) / max(line.length(), 1) * (5 + 1.2 * width)
    across, base = QPointF(-along.y(), along.x()) / 2, line.p2() - along
    painter.setPen(pen(colour, width))
    painter.drawLine(line.p1(), base)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([line.p2(), base + across, base - across]))


def _text(painter: QPainter, room: QRectF, key: int | None, text: str, bold: bool = False) -> None:
    """Centred, after its class's marker."""
    marker = 13 * (key is not None)
    painter.setFont(theme.font(12, bold))
    if painter.fontMetrics().horizontalAdvance(text) + marker + 4 > room.width():
        painter.setFont(theme.font(11, bold))
    metrics = painter.fontMetrics()
    text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, int(room.width()) - marker - 4)
    left = room.center().x() - (metrics.horizontalAdvance(text) + marker) / 2
    if key is not None:
        draw_symbol(painter, QPointF(left + 5, room.center().y()), Symbol.TRAINING, key, 9)
    painter.setPen(QColor(theme.now.ink))
    painter.drawText(QPointF(left + marker, room.center().y() + 4), text)


def _card(painter: QPainter, box: QRectF, title: str, lines: Lines, fill: QColor) -> None:
    painter.setBrush(fill)
    painter.drawRoundedRect(box, 6, 6)
    line = QRectF(box.x(), box.center().y() - LINE * (len(lines) + 1) / 2, box.width(), LINE)
    _text(painter, line, None, title, bold=True)
    for place, (key, text) in enumerate(lines, 1):
        _text(painter, line.translated(0, place * LINE), key, text)


def _bar_height(bars: list[ScoreBar]) -> int:
    return LINE * (any(bar.title for bar in bars) + any(bar.working for bar in bars)) + 3


def _scores(painter: QPainter, room: QRectF, bars: list[ScoreBar]) -> None:
    """A bar for each class, over the sum that gives its score."""
    height = _bar_height(bars)
    for place, (key, share, title, working) in enumerate(bars):
        bar = QRectF(room.x(), room.y() + place * height, room.width(), height - 2)
        line = QRectF(bar.x(), bar.y(), bar.width(), LINE)
        if key is not None:
            painter.fillRect(bar.adjusted(0, 0, (share - 1) * bar.width(), 0), tint(key))
            _text(painter, line, key, title, bold=True)
            line.translate(0, LINE - 1)
        _text(painter, line, None, working)


def _foot(box: QRectF) -> QPointF:
    return QPointF(box.center().x(), box.bottom())


def _head(box: QRectF) -> QPointF:
    return QPointF(box.center().x(), box.top())


class DiagramDrawing(QWidget):
    chosen = Signal(int)  # A member.

    def __init__(self) -> None:
        super().__init__()
        self.found: Diagram | None = None
        self.place, self._combiner = "", 0

    def show_diagram(self, found: Diagram, place: str) -> None:
        self.found, self.place = found, place
        self.setAccessibleName(f"{place} → {found.rule} → {found.verdict.decision.text}")
        self.setAccessibleDescription("; ".join(found.verdict.sums))
        bars = found.verdict.bars
        if (combiner := CARD + len(bars) * _bar_height(bars)) != self._combiner:
            self._combiner = combiner
            self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, zoomed(self, self._cards + ARROWS))

    def set_zoom(self, _zoom: float) -> None:
        self.updateGeometry()

    @property
    def _cards(self) -> int:
        """The height of all but the arrows."""
        return 2 * CARD + MEMBERS + self._combiner

    @property
    def scale(self) -> float:
        """It grows to fill a large space, and shrinks into a low one."""
        grown = max(zoom_of(self), min(self.width() / 600, 1.4 * zoom_of(self)))
        return min(grown, self.height() / (self._cards + ARROWS))

    @property
    def _spare(self) -> float:
        """The height that the arrows share."""
        return min(self.height() / self.scale - self._cards - 2, 3 * ARROWS)

    @property
    def _margin(self) -> float:
        return (self.height() / self.scale - self._cards - self._spare) / 2

    def placed(self) -> list[tuple[Box, QRectF]]:
        """The members' boxes, before scaling."""
        assert self.found
        width = self.width() / self.scale - 4
        boxes = self.found.boxes(max(int((width + GAP) / (NARROWEST + GAP)), 3))
        each = min((width + GAP) / len(boxes), WIDEST + 2 * GAP)
        size = min(each - GAP, WIDEST), 8 + LINE * (1 + max(len(box.lines) for box in boxes))
        left = 2 + (width - each * len(boxes) + each - size[0]) / 2
        top = self._margin + CARD + 0.3 * self._spare
        return [(box, QRectF(left + i * each, top, *size)) for i, box in enumerate(boxes)]

    def paintEvent(self, event: QPaintEvent) -> None:
        if found := self.found:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(self.scale, self.scale)
                self._draw(painter, found)

    def _draw(self, painter: QPainter, found: Diagram) -> None:
        now, placed, verdict = theme.now, self.placed(), found.verdict
        width, faint = self.width() / self.scale, QColor(now.faint)
        wide = min(COMBINER, width - 4)
        source = QRectF((width - wide) / 2, self._margin, wide, CARD)
        result = source.translated(0, self._spare + self._cards - CARD)
        combiner = QRectF(0, 0, wide, self._combiner)
        combiner.moveBottomLeft(result.topLeft() - QPointF(0, 0.2 * self._spare))

        first, last = placed[0][1], placed[-1][1]
        bus = 0.6 * source.bottom() + 0.4 * first.top()
        painter.setPen(pen(faint, 1.2))
        painter.drawLine(_foot(source), QPointF(source.center().x(), bus))
        painter.drawLine(QLineF(first.center().x(), bus, last.center().x(), bus))
        strongest = max(box.strength for box, _ in placed)
        for number, (box, rect) in enumerate(placed):
            inlet = QPointF(combiner.x() + wide * (number + 1) / (len(placed) + 1), combiner.top())
            share = 1 if box.strength == strongest else box.strength / strongest
            outlet = _foot(rect) + QPointF(0, LINE * any(box.weight for box, _ in placed))
            _arrow(painter, QLineF(QPointF(rect.center().x(), bus), _head(rect)), faint)
            _arrow(painter, QLineF(outlet, inlet), theme.class_colour(box.key), 1 + 3 * share)
        for (_, one), (_, other) in pairwise(placed if found.is_sequential else ()):
            y = one.center().y()
            _arrow(painter, QLineF(one.right(), y, other.left(), y), QColor(now.quiet))
        _arrow(painter, QLineF(_foot(combiner), _head(result)), QColor(now.quiet), 2)

        for box, rect in placed:
            _text(
                painter, QRectF(rect.x(), rect.bottom() + 1, rect.width(), LINE), None, box.weight
            )
            is_one, is_current = len(box.members) == 1, box.members == (found.current,)
            outline = pen(faint, 1, Qt.PenStyle.SolidLine if is_one else Qt.PenStyle.DashLine)
            painter.setPen(pen(now.accent, 2) if is_current else outline)
            fill = tint(box.key, 0.3) if is_one else QColor(now.card)
            _card(painter, rect, box.name, box.lines, fill)
        decision, ground = verdict.decision, QColor(now.window)
        for rect, title, fill in (
            (source, self.place, ground),
            (combiner, "", ground),
            (result, verdict.result, ground if decision.key is None else tint(decision.key)),
        ):
            painter.setPen(pen(faint))
            _card(painter, rect, title, [], fill)
        _text(painter, QRectF(combiner.x(), combiner.y(), wide, CARD), None, found.rule, bold=True)
        _scores(painter, combiner.adjusted(4, CARD - 2, -4, 0), verdict.bars)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.found and event.button() == Qt.MouseButton.LeftButton:
            for box, rect in self.placed():
                if len(box.members) == 1 and rect.contains(event.position() / self.scale):
                    self.chosen.emit(box.members[0])
