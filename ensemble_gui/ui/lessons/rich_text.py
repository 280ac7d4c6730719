"""Lays out a lesson's HTML, with its fractions stacked."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QPainter,
    QPalette,
    QPyTextObject,
    QTextCharFormat,
    QTextDocument,
    QTextFormat,
    QTextOption,
)
from PySide6.QtWidgets import QFrame, QTextEdit

from ensemble_gui.lessons.tex import FRACTION
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.symbols import pen

SMALLER, SIDE = 0.85, 3
_STYLE = "p, ul, ol { margin-top: 0; margin-bottom: 2px; }"
_OBJECT = "\N{OBJECT REPLACEMENT CHARACTER}"
_FRACTION_TYPE = QTextFormat.ObjectTypes.UserObject + 1
_TOP, _BOTTOM = (QTextFormat.Property.UserProperty + n for n in (1, 2))


def draw_document(painter: QPainter, document: QTextDocument, at: QPointF, colour: str) -> None:
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette.setColor(QPalette.ColorRole.Text, QColor(colour))
    painter.save()
    painter.translate(at)
    document.documentLayout().draw(painter, context)
    painter.restore()


class _Fractions(QPyTextObject):
    def _parts(self, document: QTextDocument, format: QTextFormat) -> list[QTextDocument]:
        pixels = SMALLER * document.defaultFont().pixelSize()
        return [typeset(QTextDocument(), format.property(key), pixels) for key in (_TOP, _BOTTOM)]

    def intrinsicSize(self, document: QTextDocument, position: int, format: QTextFormat) -> QSizeF:
        top, bottom = (part.size() for part in self._parts(document, format))
        return QSizeF(max(top.width(), bottom.width()) + 2 * SIDE, top.height() + bottom.height())

    def drawObject(
        self,
        painter: QPainter,
        rect: QRectF | QRect,
        document: QTextDocument,
        position: int,
        format: QTextFormat,
    ) -> None:
        top, bottom = self._parts(document, format)
        bar = rect.top() + top.size().height()
        for part, y in ((top, rect.top()), (bottom, bar)):
            at = QPointF(rect.center().x() - part.size().width() / 2, y)
            draw_document(painter, part, at, theme.now.ink)
        painter.save()
        painter.setPen(pen(theme.now.ink))
        painter.drawLine(QPointF(rect.left() + 2, bar), QPointF(rect.right() - 2, bar))
        painter.restore()


def typeset(document: QTextDocument, html: str, pixels: float) -> QTextDocument:
    document.setDefaultFont(theme.font(pixels))
    document.setDefaultStyleSheet(_STYLE)
    document.setIndentWidth(1.7 * pixels)
    document.setDocumentMargin(0)
    wrapping = QTextOption()
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    wrapping.setUseDesignMetrics(True)  # It may be printed at any scale.
    document.setDefaultTextOption(wrapping)
    html = html.replace(_OBJECT, "")
    document.setHtml(FRACTION.sub(_OBJECT, html))
    if (fractions := FRACTION.findall(html)) and not document.findChild(_Fractions):
        document.documentLayout().registerHandler(_FRACTION_TYPE, _Fractions(document))
    place = 0
    for top, bottom in fractions:
        cursor, stacked = document.find(_OBJECT, place), QTextCharFormat()
        stacked.setObjectType(_FRACTION_TYPE)
        stacked.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        stacked.setProperty(_TOP, top)
        stacked.setProperty(_BOTTOM, bottom)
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
