"""A line of text that changes in every frame."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.ui import theme

WRAP = Qt.TextFlag.TextWordWrap


class Readout(QWidget):
    """Unlike a label, it does not lay the whole window out again whenever its text changes."""

    def __init__(
        self,
        pixels: float = 13,
        bold: bool = False,
        align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
        wraps: bool = False,
    ) -> None:
        super().__init__()
        self._pixels, self._bold, self._align = pixels, bold, align
        self._text, self._wraps = "", wraps
        self.ground = theme.now.card
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.set_zoom(1)

    def set_zoom(self, zoom: float) -> None:
        self._font = theme.font(self._pixels * zoom, self._bold)
        self._metrics = QFontMetrics(self._font)
        self._fit_height()

    def _fit_height(self, least: int = 0) -> None:
        height = self._metrics.height()
        if self._is_wrapped:
            height = self._metrics.boundingRect(self.rect(), WRAP, self._text).height()
        if max(height, least) != self.maximumHeight():
            self.setFixedHeight(max(height, least))

    @property
    def _is_wrapped(self) -> bool:
        return self._wraps and not self.fits(self._text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit_height()

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.setAccessibleName(text)
            # It keeps a line that it has gained, or a plot below could ask again for ever.
            self._fit_height(least=self.maximumHeight())
            self.update()

    def clear(self) -> None:
        self.setText("")

    def make_room_for(self, *texts: str) -> None:
        self.setFixedWidth(max(self._metrics.horizontalAdvance(f"{text} ") for text in texts))

    def fits(self, text: str) -> bool:
        return self._metrics.horizontalAdvance(text) <= self.width()

    @property
    def is_clipped(self) -> bool:
        return not (self._wraps or self.fits(self._text))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self.ground))
            painter.setFont(self._font)
            painter.setPen(QColor(theme.now.ink if self._bold else theme.now.quiet))
            if self._is_wrapped:
                painter.drawText(self.rect(), self._align | WRAP, self._text)
                return
            if self.is_clipped:  # Smaller type loses no digit.
                shrink = self.width() / self._metrics.horizontalAdvance(self._text)
                painter.setFont(
                    theme.font(max(self._font.pixelSize() * shrink - 0.5, 8), self._bold)
                )
            # On the main font's baseline: a fallback font's would push descenders out.
            spare = self.width() - painter.fontMetrics().horizontalAdvance(self._text)
            left = max(spare, 0) if self._align == Qt.AlignmentFlag.AlignRight else 0
            painter.drawText(left, self._metrics.ascent(), self._text)
