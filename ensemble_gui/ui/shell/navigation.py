"""The ways to a view: the questions down the window's right edge, and a question's row of tabs."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QFontMetrics
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from ensemble_gui.presenters.finding_list import finding_count
from ensemble_gui.presenters.registry import QUESTIONS
from ensemble_gui.ui import theme
from ensemble_gui.ui.widgets.basic import (
    action_button,
    column,
    discard,
    label,
    row,
    say,
    styled,
    tool_button,
)
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

WIDTH, ICON, TEXT_PIXELS = 72, 21, 11


class FindingCount(View):
    """In the corner of its question's button, and only while it is true."""

    def __init__(self, workspace: Workspace, over: QToolButton) -> None:
        super().__init__(workspace)
        self.number = label(role="count")
        self.number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(row(None, self.number), None))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        over.setLayout(column(self, margin=1))
        self._count: int | None = None
        self._watch = self.watch(self._request, self._show, fade=lambda _: None)

    def _request(self) -> Request | None:
        if self.workspace.history.in_gesture:  # A drag has the whole core.
            return None
        return ask(finding_count, self.workspace.lens.muted).later()

    def _show(self, count: int | None) -> None:
        self._count = count
        self.sync()

    def sync(self) -> None:
        say(self.number, str(self._count) if self._count and self.is_current(self._watch) else "")


class Rail(QWidget):
    def __init__(self, workspace: Workspace, actions: dict[str, QAction]) -> None:
        super().__init__()
        self.buttons = {name: styled(action_button(actions[name]), "rail") for name in QUESTIONS}
        for name, button in self.buttons.items():
            actions[name].setIconText(_in_two_lines(actions[name].iconText()))
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(*self.buttons.values(), None, gap=4))
        self.count = FindingCount(workspace, self.buttons["what-wrong"])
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


class TabBar(QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, QToolButton] = {}
        self._row = row(gap=0)
        self.setLayout(row(self._row, None))
        self.setMinimumWidth(1)

    def offer(self, titles: dict[str, str], chosen: str) -> None:
        if list(titles) != list(self.buttons):
            for old in self.buttons.values():
                discard(old)
            self.buttons = {name: self._button(name, text) for name, text in titles.items()}
        for name, each in self.buttons.items():
            each.setChecked(name == chosen)

    def _button(self, name: str, title: str) -> QToolButton:
        made = tool_button(title, partial(self.picked.emit, name), role="tab")
        made.setToolTip("")
        made.setCheckable(True)
        self._row.addWidget(made)
        return made


def _in_two_lines(text: str) -> str:
    """Broken at the space that makes it narrowest."""
    metrics = QFontMetrics(theme.font(TEXT_PIXELS))
    ways = [f"{text[:at]}\n{text[at + 1 :]}" for at, each in enumerate(text) if each == " "]
    return min(ways, key=lambda way: metrics.size(0, way).width(), default=text)
