"""One flat row of a question's views."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QToolButton, QWidget

from ensemble_gui.ui import theme
from ensemble_gui.ui.widgets.basic import discard, tool_button

HEIGHT, LEAST_PADDING, MOST_PADDING = 29, 9, 24
LEAST_PIXELS = 11


class TabBar(QWidget):
    """Short of room, the names move closer, then shrink a little, and at last take two lines."""

    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, QToolButton] = {}
        self._zoom = 1.0
        self.setFixedHeight(HEIGHT)

    def offer(self, titles: dict[str, str], chosen: str) -> None:
        if list(titles) != list(self.buttons):
            for old in self.buttons.values():
                discard(old)
            self.buttons = {name: self._button(name, text) for name, text in titles.items()}
            self._place()
        for name, each in self.buttons.items():
            each.setChecked(name == chosen)

    def _button(self, name: str, title: str) -> QToolButton:
        made = tool_button(title, partial(self.picked.emit, name), role="tab")
        made.setToolTip("")
        made.setCheckable(True)
        made.setParent(self)
        made.show()
        return made

    def scale_to(self, zoom: float) -> None:
        if zoom != self._zoom:
            self._zoom = zoom
            self._place()

    def _place(self) -> None:
        if not (buttons := list(self.buttons.values())):
            return
        zoom, height = self._zoom, round(HEIGHT * self._zoom)
        for pixels in range(theme.TEXT_PIXELS, LEAST_PIXELS - 1, -1):
            metrics = QFontMetrics(theme.font(pixels * zoom))
            widths = [metrics.horizontalAdvance(each.accessibleName()) for each in buttons]
            spare = (self.width() - sum(widths)) // len(buttons)
            if spare >= LEAST_PADDING * zoom:
                break
        padding = round(min(max(spare, LEAST_PADDING * zoom), MOST_PADDING * zoom))
        x = y = 0
        for each, width in zip(buttons, widths, strict=True):
            if x and x + width + padding > self.width():
                x, y = 0, y + height
            each.setGeometry(x, y, width + padding, height)
            x += width + padding
        if (sheet := f"QToolButton {{ font-size: {round(pixels * zoom)}px }}") != self.styleSheet():
            self.setStyleSheet(sheet)
        self.setFixedHeight(y + height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._place()
