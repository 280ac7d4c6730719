"""The six questions, as buttons down the window's right edge."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics
from PySide6.QtWidgets import QSizePolicy, QWidget

from ensemble_gui.presenters.registry import QUESTIONS
from ensemble_gui.ui import theme
from ensemble_gui.ui.widgets.basic import action_button, column, styled

WIDTH, ICON, TEXT_PIXELS = 72, 21, 11


class Rail(QWidget):
    def __init__(self, actions: dict[str, QAction]) -> None:
        super().__init__()
        self.buttons = {name: styled(action_button(actions[name]), "rail") for name in QUESTIONS}
        for name, button in self.buttons.items():
            actions[name].setIconText(_in_two_lines(actions[name].iconText()))
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(*self.buttons.values(), None, gap=4))
        self._zoom = 0.0
        self.follow_zoom(1)

    def follow_zoom(self, zoom: float) -> None:
        """An audience sees only the icons."""
        if zoom == self._zoom:
            return
        self._zoom, is_presenting, styles = zoom, zoom > 1, Qt.ToolButtonStyle
        for button in self.buttons.values():
            button.setToolButtonStyle(
                styles.ToolButtonIconOnly if is_presenting else styles.ToolButtonTextUnderIcon
            )
            button.setIconSize(QSize(19, 19) * zoom if is_presenting else QSize(ICON, ICON))
            button.setMinimumHeight(round(32 * zoom) if is_presenting else 0)
        self.setFixedWidth(round(30 * zoom) if is_presenting else WIDTH)


def _in_two_lines(text: str) -> str:
    """Broken at the space that makes it narrowest."""
    metrics = QFontMetrics(theme.font(TEXT_PIXELS))
    ways = [f"{text[:at]}\n{text[at + 1 :]}" for at, each in enumerate(text) if each == " "]
    return min(ways, key=lambda way: metrics.size(0, way).width(), default=text)
