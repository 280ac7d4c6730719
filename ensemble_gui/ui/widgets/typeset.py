"""Sets the formulas of the views and the text of lessons, with their fractions stacked."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPyTextObject,
    QTextCharFormat,
    QTextDocument,
    QTextFormat,
    QTextOption,
)
from PySide6.QtWidgets import QFrame, QTextEdit

from ensemble_gui.presenters.formulas import STACK, Formula, Section, markup, plain
from ensemble_gui.ui import theme
from ensemble_gui.ui.widgets.zoom import SelfArranging, zoom_of

SIZE, SMALLER, LARGE = 14.0, 0.85, 1.5  # The last is a sum's sign, beside the type.
FRACTION_LINE, SIDE, PADDING, INDENT = 34, 3, 5, 22
_WRAP = Qt.TextFlag.TextWordWrap
_STYLE = "p, ul, ol { margin-top: 0; margin-bottom: 2px; }"
_OBJECT = "\N{OBJECT REPLACEMENT CHARACTER}"
_STACK_TYPE = QTextFormat.ObjectTypes.UserObject + 1
_PARTS = QTextFormat.Property.UserProperty + 1
_WRAPPING = QTextOption()
_WRAPPING.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
_WRAPPING.setUseDesignMetrics(True)  # It may be printed at any scale.


def draw_document(painter: QPainter, document: QTextDocument, at: QPointF, colour: str) -> None:
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette.setColor(QPalette.ColorRole.Text, QColor(colour))
    painter.save()
    painter.translate(at)
    document.documentLayout().draw(painter, context)
    painter.restore()


@lru_cache(maxsize=256)
def _document(html: str, pixels: float = SIZE, width: float = -1) -> QTextDocument:
    """Most of a calculation stays the same from one frame of a drag to the next."""
    document = QTextDocument(undoRedoEnabled=False)
    document.setLayoutEnabled(False)  # Or each fraction would lay it all out again.
    typeset(document, html, pixels).setTextWidth(width)
    document.setLayoutEnabled(True)
    return document


@lru_cache(maxsize=256)
def _stack(joined: str) -> tuple[str, list[QTextDocument], QSizeF]:
    """Its kind, its parts from the top down, and their size."""
    pixels, kind, top, bottom = joined.split(_OBJECT)
    sign = [_document("Σ", LARGE * float(pixels))] if kind == "sum" else []
    over, under = (_document(part, SMALLER * float(pixels)) for part in (top, bottom))
    sizes = [part.size() for part in (over, *sign, under)]
    width = max(size.width() for size in sizes) + SIDE * (4 if kind == "choose" else 2)
    return kind, [over, *sign, under], QSizeF(width, sum(size.height() for size in sizes))


class _Stacks(QPyTextObject):
    """Fractions, binomial coefficients, and sums with their limits."""

    def intrinsicSize(self, document: QTextDocument, position: int, format: QTextFormat) -> QSizeF:
        return _stack(format.stringProperty(_PARTS))[2]

    def drawObject(
        self,
        painter: QPainter,
        rect: QRectF | QRect,
        document: QTextDocument,
        position: int,
        format: QTextFormat,
    ) -> None:
        (kind, parts, _), y = _stack(format.stringProperty(_PARTS)), rect.top()
        for part in parts:
            at = QPointF(rect.center().x() - part.size().width() / 2, y)
            draw_document(painter, part, at, theme.now.ink)
            y += part.size().height()
        painter.save()
        painter.setPen(QColor(theme.now.ink))
        if kind == "frac":
            bar = rect.top() + parts[0].size().height()
            painter.drawLine(QPointF(rect.left() + 2, bar), QPointF(rect.right() - 2, bar))
        elif kind == "choose":
            for left, start in ((rect.left() + 1, 115), (rect.right() - 1 - SIZE, -65)):
                painter.drawArc(QRectF(left, rect.top(), SIZE, rect.height()), 16 * start, 16 * 130)
        painter.restore()


def typeset(document: QTextDocument, html: str, pixels: float) -> QTextDocument:
    document.setDefaultFont(theme.font(pixels))
    document.setDefaultStyleSheet(_STYLE)
    document.setIndentWidth(1.7 * pixels)
    document.setDocumentMargin(0)
    document.setDefaultTextOption(_WRAPPING)
    html = html.replace(_OBJECT, "")
    document.setHtml(STACK.sub(_OBJECT, html))
    if (stacks := STACK.findall(html)) and not document.findChild(_Stacks):
        document.documentLayout().registerHandler(_STACK_TYPE, _Stacks(document))
    place = 0
    for parts in stacks:
        cursor, stacked = document.find(_OBJECT, place), QTextCharFormat()
        stacked.setObjectType(_STACK_TYPE)
        stacked.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        stacked.setProperty(_PARTS, _OBJECT.join([str(round(pixels)), *parts]))
        cursor.mergeCharFormat(stacked)
        place = cursor.selectionEnd()
    return document


class RichText(QTextEdit):
    """It scrolls if it must."""

    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.pixels: float = theme.TEXT_PIXELS

    def show_html(self, html: str) -> None:
        scrolled = self.verticalScrollBar().value()
        typeset(self.document(), html, self.pixels)
        self.verticalScrollBar().setValue(scrolled)

    def height_for(self, html: str) -> int:
        document = typeset(QTextDocument(), html, self.pixels)
        document.setTextWidth(self.width())
        return round(document.size().height()) + 1


def width_of(formula: Formula) -> float:
    return _document(markup(formula)).size().width()


def draw_formula(painter: QPainter, at: QPointF, formula: Formula) -> None:
    """On one line, whose left end has its middle at `at`."""
    line = _document(markup(formula))
    draw_document(painter, line, at - QPointF(0, line.size().height() / 2), theme.now.ink)


class Calculation(SelfArranging):
    """Sections, which are numbered if there are several. One may be lit."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.sections: Sequence[Section] = ()
        self.lit: int | None = None
        self.boxes: list[QRectF] = []  # Before the zoom.
        self._lines: list[list[tuple[float, QTextDocument]]] = []

    def show_sections(self, sections: Sequence[Section]) -> None:
        if sections != self.sections:
            self.sections = sections
            texts = (text for s in sections for text in (s.sentence, *map(plain, s.formulas)))
            self.setAccessibleName("\n".join(texts))
            self.arrange()

    @property
    def _indent(self) -> int:
        return INDENT if len(self.sections) > 1 else 0

    def arrange(self) -> None:
        width = self.width() / zoom_of(self)
        metrics, room, y = QFontMetricsF(theme.font(12)), width - self._indent - PADDING, 0.0
        self.boxes, self._lines = [], []
        for section in self.sections:
            top, placed = y, []
            if sentence := section.sentence:
                y += 3 + metrics.boundingRect(QRectF(0, 0, room, 1e4), _WRAP, sentence).height()
            for formula in section.formulas:
                placed.append((y + 1, line := _document(markup(formula), SIZE, room)))
                y += line.size().height() + 2
            y += 3
            self.boxes.append(QRectF(0, top, width, y - top))
            self._lines.append(placed)
        self.setFixedHeight(round(y * zoom_of(self)))
        self.update()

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
                for y, line in lines:
                    draw_document(painter, line, QPointF(indent, y), theme.now.ink)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, box in enumerate(self.boxes):
            if box.contains(event.position() / zoom_of(self)):
                self.chosen.emit(index)
