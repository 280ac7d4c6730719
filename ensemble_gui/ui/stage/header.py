"""The row across the top of the window: the tools, the classes, and the choice of layout."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from ensemble_gui.ui.canvas.class_bar import ClassBar
from ensemble_gui.ui.canvas.headline import Headline
from ensemble_gui.ui.canvas.tools import TOOLS
from ensemble_gui.ui.stage.method_bar import MethodBar
from ensemble_gui.ui.widgets.basic import action_button, framed, row

GAP = 6
LAYOUTS = ("canvas-alone", "view-side", "view-beside", "view-alone")
NAME_PADDING = 6
MAIN_SETTINGS = 2  # So many matter more than the tools' names.


class Header(QFrame):
    """Short of room, it gives up names and settings, the least needed first."""

    def __init__(
        self, actions: dict[str, QAction], method: MethodBar, classes: ClassBar, headline: Headline
    ) -> None:
        super().__init__()
        self._method, self._classes, self._headline = method, classes, headline
        self.tools = [action_button(actions[tool.name]) for tool in TOOLS]
        self._tools = framed(row(*self.tools, gap=0))
        self._edits = framed(row(*(action_button(actions[n]) for n in ("undo", "redo")), gap=0))
        self._fit = action_button(actions["fit"])
        layouts = framed(row(*(action_button(actions[n]) for n in LAYOUTS), gap=0), "segments")
        self._always = (
            action_button(actions["settings"]),
            layouts,
            action_button(actions["present"]),
        )
        editing = row(self._fit, self._edits, gap=0)
        parts = method, self._tools, classes, (headline, 100), None, editing
        self.setLayout(row(self._always[0], *parts, *self._always[1:], gap=GAP))
        self.setMinimumWidth(1)
        self._has_names = False

    def show_parts(self, method: bool, tools: bool, edits: bool, headline: bool) -> None:
        self._method.setVisible(method)
        for part in (self._tools, self._classes, self._fit):
            part.setVisible(tools)
        self._edits.setVisible(edits)
        self._headline.setVisible(headline)
        self._economise()

    def _economise(self) -> None:
        method, classes = self._method, self._classes
        metrics = self.tools[0].fontMetrics()
        rigid = (*self._always, self._fit, self._edits)
        needs = [part.sizeHint().width() for part in rigid if not part.isHidden()]
        if not self._tools.isHidden():
            needs += [self._fit.sizeHint().width() * len(self.tools), classes.bare_width]
        if not self._headline.isHidden():
            needs.append(self._headline.least_width)
        if not method.isHidden():
            needs.append(method.choice.sizeHint().width())
        spare = self.width() - sum(needs) - GAP * len(needs)

        def afford(width: int) -> bool:
            nonlocal spare
            is_affordable = width <= spare
            spare -= width * is_affordable
            return is_affordable

        settings = [] if method.isHidden() else method.form.widths()
        shown = [afford(width) for width in settings[:1]]
        classes.show_names(not classes.isHidden() and afford(classes.names_width))
        shown += [afford(width) for width in settings[1:MAIN_SETTINGS]]
        names = sum(metrics.horizontalAdvance(f"  {t.text()}") + NAME_PADDING for t in self.tools)
        self._name_tools(not self._tools.isHidden() and afford(names))
        shown += [afford(width) for width in settings[MAIN_SETTINGS:]]
        if settings:
            method.form.show_only(shown)

    def _name_tools(self, has_names: bool) -> None:
        if has_names != self._has_names:
            self._has_names, styles = has_names, Qt.ToolButtonStyle
            for tool in self.tools:
                tool.setToolButtonStyle(
                    styles.ToolButtonTextBesideIcon if has_names else styles.ToolButtonIconOnly
                )

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._economise()
        return super().event(event)
