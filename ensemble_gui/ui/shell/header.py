"""The row across the top of the window: the tools, the classes, and the choice of layout."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from ensemble_gui.text.translation import tr
from ensemble_gui.ui.canvas.class_bar import ClassBar
from ensemble_gui.ui.canvas.headline import Headline
from ensemble_gui.ui.canvas.tools import TOOLS
from ensemble_gui.ui.sidebar.method import MethodBar
from ensemble_gui.ui.widgets.basic import action_button, framed, row, styled, tool_button
from ensemble_gui.ui.widgets.zoom import zoomed

GAP, NAME_PADDING, HEADLINE_WIDTH = 6, 8, 280
LAYOUTS = ("canvas-alone", "view-side", "view-beside", "view-alone")


class Header(QFrame):
    """Short of room, it gives up names and buttons, the least needed first."""

    def __init__(
        self, actions: dict[str, QAction], method: MethodBar, classes: ClassBar, headline: Headline
    ) -> None:
        super().__init__()

        def buttons(*names: str, role: str = "") -> QFrame:
            return framed(row(*(action_button(actions[name]) for name in names), gap=0), role)

        self._method, self._classes, self._headline = method, classes, headline
        self._tool_buttons = [action_button(actions[tool.name]) for tool in TOOLS]
        self._tools = framed(row(*self._tool_buttons, gap=0))
        self._fit, self._undo = buttons("fit"), buttons("undo", "redo")
        self._always = (
            styled(action_button(actions["settings"]), "fold"),
            buttons(*LAYOUTS, role="segments"),
            buttons("present"),
        )
        self.lessons = tool_button(tr("Choose a lesson"), lambda: None, "theory")
        self.lessons.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.lessons.setIconSize(QSize(19, 19))
        self.lessons.hide()
        left = self._always[0], method, self._tools, classes
        right = self._fit, self._undo, self.lessons, *self._always[1:]
        self.setLayout(row(*left, (headline, 100), None, *right, gap=GAP))
        self.setMinimumWidth(1)
        self._wants_undo = False

    def show_parts(self, method: bool, tools: bool, undo: bool, headline: bool) -> None:
        self._method.setVisible(method)
        self._tools.setVisible(tools)
        self._classes.setVisible(tools)
        self._headline.setVisible(headline)
        self._wants_undo = undo
        self._economise()

    def set_zoom(self, zoom: float) -> None:
        self.lessons.setVisible(zoom > 1)  # The menus are away while presenting.

    def _spare_width(self) -> int:
        """With every part at its least."""
        least: dict[QWidget, int] = {
            **{part: part.sizeHint().width() for part in (*self._always, self.lessons)},
            self._method: self._method.choice.sizeHint().width(),
            self._tools: self._fit.sizeHint().width() * len(self._offered_tools),
            self._classes: self._classes.bare_width,
            self._headline: zoomed(self, HEADLINE_WIDTH),
        }
        gap = zoomed(self, GAP)
        return self.width() - sum(w + gap for part, w in least.items() if not part.isHidden())

    def _economise(self) -> None:
        spare, gap, has_tools = self._spare_width(), zoomed(self, GAP), not self._tools.isHidden()

        def afford(width: int) -> bool:
            nonlocal spare
            is_affordable = width <= spare
            spare -= width * is_affordable
            return is_affordable

        counter, has_method = self._method.counter, not self._method.isHidden()
        counter.setVisible(has_method and afford(counter.sizeHint().width() + gap))
        self._undo.setVisible(self._wants_undo and afford(self._undo.sizeHint().width() + gap))
        rater = self._method.rater
        lent = zoomed(self, HEADLINE_WIDTH / 3) * self._headline.isVisibleTo(self)  # It shortens.
        rater.setVisible(has_method and not has_tools and afford(rater.sizeHint().width() - lent))
        self._fit.setVisible(has_tools and afford(self._fit.sizeHint().width() + gap))
        self._classes.show_names(has_tools and afford(self._classes.names_width))
        self._name_tools(has_tools and afford(self._tool_names_width()))

    @property
    def _offered_tools(self) -> list[QToolButton]:
        return [each for each in self._tool_buttons if each.defaultAction().isVisible()]

    def _tool_names_width(self) -> int:
        return sum(
            each.fontMetrics().horizontalAdvance(f"  {each.text()}") + zoomed(self, NAME_PADDING)
            for each in self._offered_tools
        )

    def _name_tools(self, has_names: bool) -> None:
        styles = Qt.ToolButtonStyle
        for each in self._tool_buttons:
            each.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if has_names else styles.ToolButtonIconOnly
            )

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._economise()
        return super().event(event)
