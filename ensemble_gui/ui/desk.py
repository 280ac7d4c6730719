"""The window's contents, laid out."""

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from ensemble_gui.ui.canvas import Canvas
from ensemble_gui.ui.canvas_bar import CanvasBar
from ensemble_gui.ui.drawer import Drawer, rail
from ensemble_gui.ui.panels.classes import ClassBar
from ensemble_gui.ui.panels.data import DataPanel
from ensemble_gui.ui.panels.method import MethodPanel
from ensemble_gui.ui.strip import MemberStrip
from ensemble_gui.ui.timeline import Timeline
from ensemble_gui.ui.tools import TOOLS
from ensemble_gui.ui.widgets import action_button, column, framed, row, scrolling
from ensemble_gui.workspace.workspace import Workspace

SIDEBAR_WIDTH = 252


class Desk(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.canvas = Canvas(workspace)
        self.bar = CanvasBar(workspace)
        self.strip = MemberStrip(workspace, self.canvas.editor)
        self.timeline = Timeline(workspace, self.strip)
        self.classes = ClassBar(workspace)
        self.method = MethodPanel(workspace)
        self.data = DataPanel(workspace)
        self.drawer = Drawer(workspace)
        self.method.diagnoses.evidence_wanted.connect(self.drawer.open)

    def lay_out(self, actions: dict[str, QAction], data_menu: QMenu) -> None:
        self.timeline.add_buttons(actions)
        self.data.set_menu(data_menu)
        header = row(
            row(*(action_button(actions[tool.name], with_text=True) for tool in TOOLS), gap=1),
            self.classes,
            None,
            row(*(action_button(actions[name]) for name in ("undo", "redo", "fit")), gap=1),
            gap=18,
        )
        settings = column(self.method, self.data, None, gap=18, margin=10)
        sidebar = framed(column(scrolling(framed(settings)), margin=1), "card")
        sidebar.setFixedWidth(SIDEBAR_WIDTH)
        stage = framed(column(self.bar, (self.canvas, 1), self.timeline, gap=2, margin=6), "card")
        body = row(sidebar, (stage, 1), row(self.drawer, rail(actions), gap=4), gap=8)
        whole = column(header, (body, 1))
        whole.setContentsMargins(8, 2, 4, 8)
        self.setLayout(whole)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.drawer.suit(self.width())
