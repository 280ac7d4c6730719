"""The head of Probe's answer: the true class and the decision, and each class's score."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.presenters.probe import Verdict
from ensemble_gui.presenters.tables import Cell
from ensemble_gui.text.formatting import figure
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.region_image import tint
from ensemble_gui.ui.plots.symbols import Symbol, draw_symbol
from ensemble_gui.ui.widgets.zoom import zoom_of, zoomed

LINE, BAR, MOST_BARS = 26, 40, 6
_ALIGN = Qt.AlignmentFlag


def _write(painter: QPainter, room: QRectF, text: str, side: Qt.AlignmentFlag) -> None:
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
    painter.drawText(room, side, text)


class _VerdictPart(QWidget):
    """It paints at its usual size, through a painter that is scaled by the zoom."""

    found: Verdict | None = None

    def show_verdict(self, found: Verdict | None) -> None:
        self.found = found
        self.setFixedHeight(zoomed(self, self._height(found)) if found else 0)
        self.setAccessibleName(self.text())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.found:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(zoom_of(self), zoom_of(self))
                self._draw(painter, self.found, self.width() / zoom_of(self))

    def text(self) -> str:
        raise NotImplementedError

    def _height(self, found: Verdict) -> int:
        raise NotImplementedError

    def _draw(self, painter: QPainter, found: Verdict, width: float) -> None:
        raise NotImplementedError


def _font_for(text: str, room: float) -> QFont:
    font = theme.font(12)
    return font if QFontMetrics(font).horizontalAdvance(text) <= room else theme.font(11)


def _lines(found: Verdict) -> list[tuple[str, Cell, str]]:
    """Each with its heading, its class and a remark."""
    remarks = [tr("a tie")] * found.is_tie
    if found.truth is None:
        return [(tr("Decision"), found.decision, ", ".join(remarks))]
    remarks.append(tr("wrong") if found.decision.is_flagged else tr("right"))
    return [
        (tr("True class"), found.truth, ""),
        (tr("Decision"), found.decision, ", ".join(remarks)),
    ]


class Outcome(_VerdictPart):
    def text(self) -> str:
        lines = _lines(self.found) if self.found else []
        return "; ".join(f"{head}: {cell.text} {remark}".strip() for head, cell, remark in lines)

    def _height(self, found: Verdict) -> int:
        return LINE * len(_lines(found))

    def _draw(self, painter: QPainter, found: Verdict, width: float) -> None:
        small, lines = QFontMetrics(theme.font(13, bold=True)), _lines(found)
        left = max(small.horizontalAdvance(head) for head, _, _ in lines) + 8
        for line, (head, cell, remark) in enumerate(lines):
            box = QRectF(0, line * LINE, width, LINE)
            painter.setFont(theme.font(13))
            painter.setPen(QColor(theme.now.quiet))
            painter.drawText(box, _ALIGN.AlignVCenter, head)
            painter.setFont(theme.font(13, bold=True))
            painter.setPen(QColor(theme.now.alarm if cell.is_flagged else theme.now.quiet))
            painter.drawText(box, _ALIGN.AlignVCenter | _ALIGN.AlignRight, remark)
            if cell.key is not None:
                draw_symbol(
                    painter, QPointF(left + 7, box.center().y()), Symbol.TRAINING, cell.key, 14
                )
            painter.setFont(theme.font(17, bold=True))
            painter.setPen(QColor(theme.now.ink))
            room = box.adjusted(left + 20, 0, -small.horizontalAdvance(remark) - 6, 0)
            _write(painter, room, cell.text, _ALIGN.AlignVCenter)


class ScoreBars(_VerdictPart):
    def text(self) -> str:
        return "; ".join(self.found.sums) if self.found else tr("Class scores")

    def _height(self, found: Verdict) -> int:
        return BAR * min(len(found.classes), MOST_BARS)

    def _draw(self, painter: QPainter, found: Verdict, width: float) -> None:
        leading = sorted((-found.scores).argsort(kind="stable")[:MOST_BARS].tolist())
        for line, index in enumerate(leading):
            each, score = found.classes[index], found.scores[index]
            box = QRectF(0, line * BAR, width, BAR - 4)
            painter.fillRect(box, QColor(theme.now.window))
            painter.fillRect(box.adjusted(0, 0, (score - 1) * width, 0), tint(each.key))
            draw_symbol(painter, QPointF(12, box.center().y()), Symbol.TRAINING, each.key, 12)
            text = box.adjusted(26, 2, -8, -2)
            painter.setPen(QColor(theme.now.ink))
            painter.setFont(theme.font(13, bold=True))
            side = _ALIGN.AlignTop if found.sums[index] else _ALIGN.AlignVCenter
            painter.drawText(text, _ALIGN.AlignRight | side, figure(score))
            painter.setFont(theme.font(12))
            _write(painter, text.adjusted(0, 0, -52, 0), each.title, side)
            painter.setFont(_font_for(found.sums[index], text.width()))
            middle = Qt.TextElideMode.ElideMiddle  # A sum ends in its result.
            added = painter.fontMetrics().elidedText(found.sums[index], middle, int(text.width()))
            painter.drawText(text, _ALIGN.AlignBottom, added)
