"""The textbook's picture of an ensemble, live: one place, the members, a combiner, a decision."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from ensemble_gui.model.data.schema import as_point
from ensemble_gui.presenters.diagram import Box, Diagram, diagram
from ensemble_gui.presenters.values import point_title, value_text
from ensemble_gui.text.formatting import figure
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.plots.region_image import tint
from ensemble_gui.ui.plots.symbols import Symbol, draw_symbol, pen
from ensemble_gui.ui.widgets.basic import column, framed, label
from ensemble_gui.ui.widgets.or_reason import OrReason
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.ui.widgets.zoom import zoom_of
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

LINE, GAP, NARROWEST, WIDEST, COMBINER = 16, 14, 78, 116, 250
LEAST_HEIGHT, MOST_SCORES, MOST_VALUES = 280, 3, 4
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
    painter.setFont(theme.font(12, bold))
    marker, metrics = 13 * (key is not None), painter.fontMetrics()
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


def _foot(box: QRectF) -> QPointF:
    return QPointF(box.center().x(), box.bottom())


def _head(box: QRectF) -> QPointF:
    return QPointF(box.center().x(), box.top())


class DiagramDrawing(QWidget):
    chosen = Signal(int)  # A member.

    def __init__(self) -> None:
        super().__init__()
        self.found: Diagram | None = None
        self.place = ""
        self.setMinimumHeight(LEAST_HEIGHT)

    def show_diagram(self, found: Diagram | None, place: str) -> None:
        self.found, self.place = found, place
        self.setAccessibleName(
            f"{place} → {found.rule} → {found.verdict.decision.text}" if found else ""
        )
        self.update()

    @property
    def scale(self) -> float:
        """It grows to fill a large stage."""
        return max(zoom_of(self), min(self.width() / 600, self.height() / 330, 1.4 * zoom_of(self)))

    def placed(self) -> list[tuple[Box, QRectF]]:
        """The members' boxes, before scaling."""
        assert self.found
        width = self.width() / self.scale - 4
        boxes = self.found.boxes(max(int((width + GAP) / (NARROWEST + GAP)), 3))
        each = min((width + GAP) / len(boxes), WIDEST + 2 * GAP)
        size = min(each - GAP, WIDEST), 8 + LINE * (1 + max(len(box.lines) for box in boxes))
        left = 2 + (width - each * len(boxes) + each - size[0]) / 2
        top = self._margin + 24 + 0.3 * self._spare
        return [(box, QRectF(left + i * each, top, *size)) for i, box in enumerate(boxes)]

    @property
    def _spare(self) -> float:
        """The height that the arrows share."""
        return min(self.height() / self.scale - 4, 420) - 196

    @property
    def _margin(self) -> float:
        return (self.height() / self.scale - self._spare - 196) / 2

    def paintEvent(self, event: QPaintEvent) -> None:
        if found := self.found:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(self.scale, self.scale)
                self._draw(painter, found)

    def _draw(self, painter: QPainter, found: Diagram) -> None:
        now, placed, verdict = theme.now, self.placed(), found.verdict
        width, faint = self.width() / self.scale, QColor(now.faint)
        leading = sorted((-verdict.scores).argsort(kind="stable")[:MOST_SCORES].tolist())
        scores: Lines = [
            (verdict.classes[c].key, f"{verdict.classes[c].name}: {figure(verdict.scores[c])}")
            for c in leading
        ]
        wide = min(COMBINER, width - 4)
        source = QRectF((width - wide) / 2, self._margin, wide, 24)
        result = source.translated(0, self._spare + 172)
        combiner = QRectF(0, 0, wide, 8 + LINE * (1 + len(scores)))
        combiner.moveBottomLeft(result.topLeft() - QPointF(0, 4 + 0.15 * self._spare))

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
        decision = verdict.decision
        for rect, title, lines, fill in (
            (source, self.place, [], QColor(now.window)),
            (combiner, found.combiner, scores, QColor(now.window)),
            (
                result,
                found.decision,
                [],
                QColor(now.card) if decision.key is None else tint(decision.key),
            ),
        ):
            painter.setPen(pen(faint))
            _card(painter, rect, title, lines, fill)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.found and event.button() == Qt.MouseButton.LeftButton:
            for box, rect in self.placed():
                if len(box.members) == 1 and rect.contains(event.position() / self.scale):
                    self.chosen.emit(box.members[0])


class DiagramView(View):
    follows_probe = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.drawing, self.note = DiagramDrawing(), label(role="quiet", wrap=True)
        self.drawing.chosen.connect(workspace.toggle_focus)
        self.content = OrReason(framed(column((self.drawing, 1), self.note)))
        about = tr("Select a point, or use the Probe tool, to follow another place.")
        title = tr("From the members to the decision")
        self.setLayout(column(ChartBlock(title, about, self.content, name="diagram")))
        self.watch(self._request, self._show)

    @property
    def _row(self) -> int | None:
        """Until there is a probe, it follows the first point."""
        workspace = self.workspace
        return 0 if workspace.probe is None and len(workspace.data) else workspace.probed_row

    def _request(self) -> Request:
        data, row, lens = self.workspace.data, self._row, self.workspace.lens
        if row is None:
            return ask(diagram, lens, self.workspace.probe or (None,) * len(data.features))
        return ask(diagram, lens, as_point(data.X[row]), int(data.y[row]))

    def _show(self, found: Diagram | None) -> None:
        data, row, probe = self.workspace.data, self._row, self.workspace.probe
        if row is None:
            values = map(value_text, probe or (), data.categories, [4] * MOST_VALUES)
            place = f"x = ({', '.join(values)}{', …' * (len(data.features) > MOST_VALUES)})"
        else:
            place = point_title(data, row)
        hint = tr("Select a point, or use the Probe tool, to follow another place.")
        self.drawing.show_diagram(found, place)
        self.note.setText(f"{found.note} {hint * (probe is None)}" if found else "")
        self.content.show_answer(found)
