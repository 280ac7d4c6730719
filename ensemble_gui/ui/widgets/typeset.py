"""Sets sentences and formulas: fractions, subscripts and superscripts, wrapped to a width."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.presenters.formulas import Formula, Over, Piece, Script, Section, plain
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.symbols import pen

SIZE, SMALLER = 14.0, 0.76
PLAIN_LINE, FRACTION_LINE = 22, 34
PADDING, INDENT = 5, 22
_WRAP = Qt.TextFlag.TextWordWrap


def width_of(pieces: Sequence[Piece], size: float = SIZE) -> float:
    return sum(_width(piece, size) for piece in pieces)


@lru_cache(maxsize=512)
def _width(piece: Piece, size: float) -> float:
    if isinstance(piece, Over):
        return max(width_of(part, size - 1) for part in (piece.top, piece.bottom)) + 6
    if isinstance(piece, Script):
        scripts = (_width(text, size * SMALLER) for text in (piece.below, piece.above))
        return _width(piece.base, size) + max(scripts) + 1
    return QFontMetricsF(theme.font(size)).horizontalAdvance(piece)


def draw_formula(
    painter: QPainter, at: QPointF, pieces: Sequence[Piece], size: float = SIZE
) -> None:
    """`at` is the left end of the axis: the height of a fraction's bar."""
    for piece in pieces:
        width = width_of([piece], size)
        if isinstance(piece, Over):
            painter.drawLine(at + QPointF(1, 0), at + QPointF(width - 1, 0))
            for part, side in ((piece.top, -0.58), (piece.bottom, 0.66)):
                shift = QPointF((width - width_of(part, size - 1)) / 2, side * size)
                draw_formula(painter, at + shift, part, size - 1)
        elif isinstance(piece, Script):
            draw_formula(painter, at, [piece.base], size)
            for text, side in ((piece.below, 0.33), (piece.above, -0.3)):
                shift = QPointF(width_of([piece.base], size) + 0.5, side * size)
                draw_formula(painter, at + shift, [text], size * SMALLER)
        else:
            painter.setFont(theme.font(size))
            painter.drawText(at + QPointF(0, 0.32 * size), piece)
        at = at + QPointF(width, 0)


def wrapped(formula: Formula, room: float) -> list[list[Piece]]:
    """Lines that break before an equals sign if they can, or else before a plus."""
    lines: list[list[Piece]] = [[]]
    for piece in formula:
        line = lines[-1]
        line.append(piece)
        if width_of(line) > room:
            breaks = [
                (each.startswith(" ="), index)
                for index, each in enumerate(line)
                if index > 1 and isinstance(each, str) and each.startswith((" =", " +", " ≈"))
            ]
            if breaks:
                index = max(breaks)[1]
                lines[-1:] = line[:index], ["   ", *line[index:]]
    return lines


class Calculation(QWidget):
    """Numbered sections, one of which may be lit."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.sections: Sequence[Section] = ()
        self.lit: int | None = None
        self.boxes: list[QRectF] = []
        self._lines: list[list[tuple[float, list[Piece]]]] = []

    def show_sections(self, sections: Sequence[Section]) -> None:
        if sections != self.sections:
            self.sections = sections
            texts = (text for s in sections for text in (s.sentence, *map(plain, s.formulas)))
            self.setAccessibleName("\n".join(texts))
            self._arrange()

    def _arrange(self) -> None:
        metrics, room, y = QFontMetricsF(theme.font(12)), self.width() - INDENT - PADDING, 0.0
        self.boxes, self._lines = [], []
        for section in self.sections:
            top, placed = y, []
            y += 3 + metrics.boundingRect(QRectF(0, 0, room, 1e4), _WRAP, section.sentence).height()
            for line in (line for formula in section.formulas for line in wrapped(formula, room)):
                height = FRACTION_LINE if any(isinstance(p, Over) for p in line) else PLAIN_LINE
                placed.append((round(y + height / 2) + 0.5, line))
                y += height
            y += 3
            self.boxes.append(QRectF(0, top, self.width(), y - top))
            self._lines.append(placed)
        self.setFixedHeight(round(y))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            parts = zip(self.sections, self.boxes, self._lines, strict=True)
            for index, (section, box, lines) in enumerate(parts):
                if index == self.lit:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(theme.now.wash))
                    painter.drawRoundedRect(box, 6, 6)
                painter.setFont(theme.font(12, bold=True))
                painter.setPen(QColor(theme.now.accent))
                painter.drawText(box.adjusted(PADDING, 3, 0, 0), _WRAP, str(index + 1))
                painter.setFont(theme.font(12))
                painter.setPen(QColor(theme.now.quiet))
                painter.drawText(box.adjusted(INDENT, 3, -PADDING, 0), _WRAP, section.sentence)
                painter.setPen(pen(theme.now.ink))
                for y, line in lines:
                    draw_formula(painter, QPointF(INDENT, y), line)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, box in enumerate(self.boxes):
            if box.contains(event.position()):
                self.chosen.emit(index)
