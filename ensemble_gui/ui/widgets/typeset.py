"""Sets sentences and formulas: fractions, subscripts and superscripts, wrapped to a width."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.presenters.formulas import (
    Choose,
    Formula,
    Over,
    Piece,
    Script,
    Section,
    Sum,
    plain,
)
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.widgets.zoom import zoom_of

SIZE, SMALLER = 14.0, 0.76
PLAIN_LINE, FRACTION_LINE, SUM_LINE = 22, 34, 52
LARGE = 1.7  # A sum's sign, beside the type.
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
    if isinstance(piece, Choose):
        return max(_width(text, size - 1) for text in (piece.top, piece.bottom)) + size
    if isinstance(piece, Sum):
        limits = (_width(text, size * SMALLER) for text in (piece.below, piece.above))
        return max(_width("Σ", size * LARGE), *limits) + 3
    return QFontMetricsF(theme.font(size)).horizontalAdvance(piece)


def height_of(pieces: Sequence[Piece]) -> int:
    heights = {Sum: SUM_LINE, Over: FRACTION_LINE, Choose: FRACTION_LINE}
    return max((heights.get(type(piece), PLAIN_LINE) for piece in pieces), default=PLAIN_LINE)


def _stacked(piece: Over | Choose | Sum, size: float) -> list[tuple[Formula, float, float]]:
    """Its parts, each with its drop below the axis in units of the type, and its own size."""
    if isinstance(piece, Sum):
        limits = ((piece.above,), -1.1), ((piece.below,), 1.1)
        return [(("Σ",), -0.05, size * LARGE), *((*limit, size * SMALLER) for limit in limits)]
    if isinstance(piece, Choose):
        return [((piece.top,), -0.52, size - 1), ((piece.bottom,), 0.52, size - 1)]
    return [(piece.top, -0.58, size - 1), (piece.bottom, 0.66, size - 1)]


def draw_formula(
    painter: QPainter, at: QPointF, pieces: Sequence[Piece], size: float = SIZE
) -> None:
    """`at` is the left end of the axis: the height of a fraction's bar."""
    for piece in pieces:
        width = width_of([piece], size)
        if isinstance(piece, Over):
            painter.drawLine(at + QPointF(1, 0), at + QPointF(width - 1, 0))
        elif isinstance(piece, Choose):
            for left, start in ((2, 115), (width - 2 - size, -65)):
                bow = QRectF(at.x() + left, at.y() - 1.15 * size, size, 2.3 * size)
                painter.drawArc(bow, 16 * start, 16 * 130)
        if isinstance(piece, Over | Choose | Sum):
            for part, side, own in _stacked(piece, size):
                shift = QPointF((width - width_of(part, own)) / 2, side * size)
                draw_formula(painter, at + shift, part, own)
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
                if index > 1
                and isinstance(each, str)
                and each.startswith((" =", " +", " ≈"))
                and not each.endswith("]")  # The end of a condition, such as [h = c].
            ]
            if breaks:
                index = max(breaks)[1]
                lines[-1:] = line[:index], ["   ", *line[index:]]
    return lines


class Calculation(QWidget):
    """Sections, which are numbered if there are several. One may be lit."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.sections: Sequence[Section] = ()
        self.lit: int | None = None
        self.boxes: list[QRectF] = []  # Before the zoom.
        self._lines: list[list[tuple[float, list[Piece]]]] = []

    def show_sections(self, sections: Sequence[Section]) -> None:
        if sections != self.sections:
            self.sections = sections
            texts = (text for s in sections for text in (s.sentence, *map(plain, s.formulas)))
            self.setAccessibleName("\n".join(texts))
            self._arrange()

    def set_zoom(self, _zoom: float) -> None:
        self._arrange()

    @property
    def _indent(self) -> int:
        return INDENT if len(self.sections) > 1 else 0

    def _arrange(self) -> None:
        width = self.width() / zoom_of(self)
        metrics, room, y = QFontMetricsF(theme.font(12)), width - self._indent - PADDING, 0.0
        self.boxes, self._lines = [], []
        for section in self.sections:
            top, placed = y, []
            if sentence := section.sentence:
                y += 3 + metrics.boundingRect(QRectF(0, 0, room, 1e4), _WRAP, sentence).height()
            for line in (line for formula in section.formulas for line in wrapped(formula, room)):
                height = height_of(line)
                placed.append((round(y + height / 2) + 0.5, line))
                y += height
            y += 3
            self.boxes.append(QRectF(0, top, width, y - top))
            self._lines.append(placed)
        self.setFixedHeight(round(y * zoom_of(self)))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom_of(self), zoom_of(self))
            indent = self._indent
            parts = zip(self.sections, self.boxes, self._lines, strict=True)
            for index, (section, box, lines) in enumerate(parts):
                if index == self.lit:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(theme.now.wash))
                    painter.drawRoundedRect(box, 6, 6)
                if indent:
                    painter.setFont(theme.font(12, bold=True))
                    painter.setPen(QColor(theme.now.accent))
                    painter.drawText(box.adjusted(PADDING, 3, 0, 0), _WRAP, str(index + 1))
                painter.setFont(theme.font(12))
                painter.setPen(QColor(theme.now.quiet))
                painter.drawText(box.adjusted(indent, 3, -PADDING, 0), _WRAP, section.sentence)
                painter.setPen(pen(theme.now.ink))
                for y, line in lines:
                    draw_formula(painter, QPointF(indent, y), line)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, box in enumerate(self.boxes):
            if box.contains(event.position() / zoom_of(self)):
                self.chosen.emit(index)
