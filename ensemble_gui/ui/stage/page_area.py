"""One view in its scrolling area, with its tabs and charts by name."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QScrollArea, QTabWidget, QToolButton

from ensemble_gui.lessons.pages import PAGE_TABS
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.stage.questions import PAGES, make_view
from ensemble_gui.ui.widgets.basic import column, described, framed, tool_button
from ensemble_gui.workspace.workspace import Workspace


class PageArea(QScrollArea):
    turned = Signal()  # To another tab.
    chart_picked = Signal(str)

    def __init__(self, page: str, workspace: Workspace) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view = view = make_view(page, workspace)
        self.setWidget(framed(column(view, margin=8)))
        self.titles: dict[str | None, str] = {None: tr(PAGES[page].title)}  # By tab.
        self._tabs = view.findChild(QTabWidget) if PAGE_TABS[page] else None
        if tabs := self._tabs:  # The question's row of pages takes their place.
            titles = map(tabs.tabText, range(tabs.count()))
            self.titles = dict(zip(PAGE_TABS[page], titles, strict=True))
            tabs.tabBar().hide()
            tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            tabs.currentChanged.connect(self.turned)
        for table in view.findChildren(QAbstractItemView):
            table.setTabKeyNavigation(False)  # Or Tab could never leave it.
        self._corners: dict[ChartBlock, QToolButton] = {}
        for block in view.findChildren(ChartBlock):
            pick = partial(self.chart_picked.emit, block.name)
            self._corners[block] = tool_button("", pick, role="corner")
            block.heading.addWidget(self._corners[block])
            self.mark(block, is_enlarged=False)

    def mark(self, block: ChartBlock, is_enlarged: bool) -> None:
        text = tr("Back to the whole view") if is_enlarged else tr("Enlarge this chart")
        corner = described(self._corners[block], text, f"{text}  [G]")
        corner.setIcon(theme.icon("shrink" if is_enlarged else "enlarge"))

    @property
    def tab(self) -> str | None:
        return list(self.titles)[self._tabs.currentIndex() if self._tabs else 0]

    def turn_to(self, tab: str | None) -> None:
        if self._tabs:
            self._tabs.setCurrentIndex(list(self.titles).index(tab) if tab in self.titles else 0)

    def charts(self) -> dict[str, ChartBlock]:
        """Those of the current tab, including one that has left it for the stage."""
        shown = (b for b in self._corners if b.isVisibleTo(self) or not self.isAncestorOf(b))
        return {block.name: block for block in shown}
