"""The window's contents, laid out."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from ensemble_gui.ui.canvas.canvas import Canvas
from ensemble_gui.ui.canvas.class_bar import ClassBar
from ensemble_gui.ui.canvas.headline import Headline
from ensemble_gui.ui.canvas.toolbar import CanvasToolbar
from ensemble_gui.ui.canvas.tools import TOOLS
from ensemble_gui.ui.sidebar.data import DataPanel
from ensemble_gui.ui.sidebar.diagnoses import DiagnosesPanel
from ensemble_gui.ui.sidebar.method import MethodPanel
from ensemble_gui.ui.timeline.thumbnails import ThumbnailStrip
from ensemble_gui.ui.timeline.timeline import Timeline
from ensemble_gui.ui.views.drawer import Drawer, rail
from ensemble_gui.ui.widgets.basic import action_button, column, framed, row, scrolling
from ensemble_gui.workspace.workspace import Workspace

SIDEBAR_WIDTH = 252
PRESENTING_HEIGHT = 480  # Presenting looks like a window this high, enlarged.


class CentralWidget(QWidget):
    zoomed = Signal()
    rearranged = Signal()  # Presenting has begun or ended.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.canvas = Canvas(workspace)
        self.bar = CanvasToolbar(workspace)
        self.canvas.judged.connect(self.bar.axes.show_shares)
        self.strip = ThumbnailStrip(workspace, self.canvas.editor)
        self.timeline = Timeline(workspace, self.strip)
        self.classes = ClassBar(workspace)
        self.method = MethodPanel(workspace)
        self.data = DataPanel(workspace)
        self.drawer = Drawer(workspace)
        self.diagnoses = DiagnosesPanel(workspace)
        self.diagnoses.evidence_wanted.connect(self.drawer.open)
        self.headline = Headline(workspace)
        self.above = column()  # For a lesson's banner.
        self.is_presenting = False
        self._furniture: list[QWidget] = []
        self._page_before: str | None = None

    def lay_out(self, actions: dict[str, QAction], data_menu: QMenu) -> None:
        self.timeline.add_buttons(actions)
        self.data.set_menu(data_menu)
        shortcuts = ("undo", "redo", "fit", "present")
        header = framed(
            row(
                row(*(action_button(actions[tool.name], with_text=True) for tool in TOOLS), gap=0),
                self.classes,
                None,
                row(*(action_button(actions[name]) for name in shortcuts), gap=0),
                gap=12,
            )
        )
        settings = column(self.method, self.data, None, gap=12, margin=10)
        # Beneath the controls, which must not move under the pointer as diagnoses come and go.
        sidebar = framed(
            column((scrolling(framed(settings)), 1), self.diagnoses, gap=0, margin=1), "card"
        )
        sidebar.setFixedWidth(SIDEBAR_WIDTH)
        parts = self.bar, self.headline, (self.canvas, 1), self.timeline
        stage, pages = framed(column(*parts, gap=2, margin=6), "card"), rail(actions)
        cards = column(self.above, (row(sidebar, (stage, 1), self.drawer, gap=8), 1))
        body = row((cards, 1), pages, gap=4)  # The rail needs the whole height.
        whole = column(header, (body, 1))
        whole.setContentsMargins(8, 2, 4, 8)
        self.setLayout(whole)
        self.headline.hide()
        self._furniture = [header, sidebar, pages, self.bar, self.strip]

    @property
    def page(self) -> str | None:
        """The drawer's, or while presenting, the one that comes back afterwards."""
        return self._page_before if self.is_presenting else self.drawer.chosen

    @page.setter
    def page(self, name: str | None) -> None:
        self._page_before = name
        self.drawer.open(None if self.is_presenting else name)

    def present(self, is_presenting: bool) -> None:
        """Only the canvas and the timeline, large enough for the back row."""
        if is_presenting == self.is_presenting:
            return
        self.is_presenting = is_presenting
        for widget in self._furniture:
            widget.setHidden(is_presenting)
        self.headline.setVisible(is_presenting)
        page, self._page_before = self._page_before, self.drawer.chosen
        self.drawer.open(None if is_presenting else page)
        self._scale()
        self.rearranged.emit()
        self.canvas.editor.setFocus()

    def _scale(self) -> None:
        zoom = round(max(self.height() / PRESENTING_HEIGHT, 1.5), 1) if self.is_presenting else 1
        if zoom != self.canvas.editor.zoom:
            for part in (self.canvas, self.timeline, self.headline):
                part.set_zoom(zoom)
            self.zoomed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.drawer.suit(0 if self.is_presenting else self.width())
        self._scale()
