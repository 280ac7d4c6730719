"""The six questions, as buttons down the window's right edge."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics
from PySide6.QtWidgets import QSizePolicy, QWidget

from ensemble_gui.ui import theme
from ensemble_gui.ui.stage.questions import QUESTIONS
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
        self.present_at(None)

    def present_at(self, zoom: float | None) -> None:
        """An audience sees only the icons."""
        styles = Qt.ToolButtonStyle
        for button in self.buttons.values():
            button.setToolButtonStyle(
                styles.ToolButtonIconOnly if zoom else styles.ToolButtonTextUnderIcon
            )
            button.setIconSize(QSize(ICON, ICON) * (zoom * 0.85 if zoom else 1))
            button.setMinimumHeight(round(32 * zoom) if zoom else 0)
        self.setFixedWidth(round(30 * zoom) if zoom else WIDTH)


def _in_two_lines(text: str) -> str:
    """Broken at the space that makes it narrowest."""
    metrics = QFontMetrics(theme.font(TEXT_PIXELS))
    ways = [f"{text[:at]}\n{text[at + 1 :]}" for at, each in enumerate(text) if each == " "]
    return min(ways, key=lambda way: metrics.size(0, way).width(), default=text)
