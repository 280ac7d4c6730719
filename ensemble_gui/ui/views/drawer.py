"""The card that holds the views: a question's row of pages, above one page or one chart."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QTabWidget, QWidget

from ensemble_gui.lessons.pages import PAGE_TABS
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.stage.arrangement import Arrangement, Size
from ensemble_gui.ui.stage.page_bar import PageBar, Place
from ensemble_gui.ui.stage.questions import PAGES, QUESTION_OF, QUESTIONS, make_view
from ensemble_gui.ui.stage.single_chart import SingleChart
from ensemble_gui.ui.views.base import listen
from ensemble_gui.ui.widgets.basic import column, framed, scrolling, styled, tool_button
from ensemble_gui.ui.widgets.zoom import enlarge
from ensemble_gui.workspace.workspace import Workspace

__all__ = ["PAGES", "Drawer"]


class Drawer(QFrame):
    """A question's views are made when it is first opened."""

    changed = Signal()
    export_wanted = Signal()  # Of the suspect labels.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        styled(self, "card")
        self._workspace = workspace
        self.arrangement = Arrangement()
        self.views: dict[str, QWidget] = {}
        self._areas: dict[str, QScrollArea] = {}
        self._last_pages: dict[str, str] = {}  # Of each question.
        self._last_page = next(iter(PAGES))
        self._size_before_chart: Size = "side"
        self._presenting_zoom: float | None = None
        self.bar, self.single = PageBar(), SingleChart()
        self.bar.picked.connect(self._turn_to)
        self.single.withdrawn.connect(self._leave_chart, Qt.ConnectionType.QueuedConnection)
        self._stack = QGridLayout()
        self._stack.setContentsMargins(0, 0, 0, 0)
        self._stack.addWidget(self.single, 0, 0)
        self.body = framed(self._stack)
        self.body.installEventFilter(self)
        heading, self.foot = column(self.bar), column()
        heading.setContentsMargins(6, 4, 6, 0)
        self.setLayout(column(heading, (self.body, 1), self.foot, gap=0, margin=2))
        listen(self, workspace.probed, self._show_probe)

    @property
    def chosen(self) -> str | None:
        return self.arrangement.page

    @property
    def question(self) -> str | None:
        return QUESTION_OF[self.chosen] if self.chosen else None

    def arrange(self, wanted: Arrangement) -> None:
        """A tab or chart that the page does not have is left out."""
        page = wanted.page if wanted.page in (None, *PAGES) else self._last_page
        self.arrangement = Arrangement(size=wanted.size)
        if self.single.block:
            enlarge(self.single, 1)
            self.single.give_back()
        tab = chart = None
        if page:
            tab, chart = self._show_page(page, wanted.tab), self._show_chart(page, wanted.chart)
        for name, area in sorted(self._areas.items(), key=lambda item: item[0] == page):
            area.setVisible(name == page)
            area.setEnabled(chart is None)  # Or Tab would reach what lies under the chart.
        self.arrangement = Arrangement(page, tab, chart, wanted.size)
        self.changed.emit()
        self._scale()

    def open(self, page: str | None, tab: type[QWidget] | None = None) -> None:
        """At the size in use. `tab` is the class of one of its tabs; by default, as it was left."""
        name = None
        if page and (tabs := self._tabs(page)):
            kinds = [type(tabs.widget(index)) for index in range(tabs.count())]
            name = self._tab_names(page)[kinds.index(tab) if tab else tabs.currentIndex()]
        self._turn_to(page, name)

    def ask(self, question: str) -> None:
        """Open it where it was left, or close it if it is open."""
        page = self._last_pages.get(question, next(iter(QUESTIONS[question].pages)))
        self.open(None if question == self.question else page)

    def resize_to(self, size: Size) -> None:
        """With no view open, the last one comes back."""
        if self.chosen is None:
            self.open(self._last_page)
        chart = None if size == "side" else self.arrangement.chart
        self.arrange(replace(self.arrangement, size=size, chart=chart))

    def turn_page(self, by: int) -> None:
        places, now = list(self.bar.buttons), self.arrangement
        if now.page is None:
            self.open(self._last_page)
        else:
            self._turn_to(*places[(places.index((now.page, now.tab)) + by) % len(places)])

    def next_chart(self) -> None:
        """Each of the page's charts in turn, and then the whole page again."""
        if self.chosen is None:
            self.open(self._last_page)
        current = self.arrangement.chart
        self._leave_chart()
        names = [None, *self._charts(self._last_page), None]
        if following := names[names.index(current) + 1] if current in names else None:
            self._toggle_chart(following)

    def _turn_to(self, page: str | None, tab: str | None) -> None:
        now = self.arrangement
        self.arrange(
            Arrangement(page, tab, size=self._size_before_chart if now.chart else now.size)
        )

    def _toggle_chart(self, name: str) -> None:
        now = self.arrangement
        if now.chart:
            self._leave_chart()
        else:
            self.arrange(replace(now, chart=name, size="alone" if now.size == "side" else now.size))
            self._size_before_chart = now.size

    def _leave_chart(self) -> None:
        self._turn_to(self.chosen, self.arrangement.tab)

    def _show_probe(self) -> None:
        if self.chosen not in ("probe", "tree", "features"):
            self.open("probe")

    def _view(self, page: str) -> QWidget:
        if page not in self.views:
            view = self.views[page] = make_view(page, self._workspace)
            if page == "weights":
                getattr(view, "suspects").export_wanted.connect(self.export_wanted)  # noqa: B009
            if tabs := self._tabs(page):
                tabs.tabBar().hide()
                tabs.currentChanged.connect(partial(self._follow_tab, page))
            for block in view.findChildren(ChartBlock):
                run = partial(self._toggle_chart, block.name or block.title)
                block.heading.addWidget(tool_button(tr("Enlarge"), run, "enlarge", role="corner"))
            area = self._areas[page] = scrolling(framed(column(view, margin=8)))
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
            area.hide()
            self._stack.addWidget(area, 0, 0)
        return self.views[page]

    def _tabs(self, page: str) -> QTabWidget | None:
        """Those of a view that are pages in their own right."""
        return None if page == "probe" else getattr(self._view(page), "tabs", None)

    def _tab_names(self, page: str) -> list[str]:
        tabs, names = self._tabs(page), PAGE_TABS[page]
        return [names[i] if i < len(names) else str(i) for i in range(tabs.count() if tabs else 0)]

    def _follow_tab(self, page: str, index: int) -> None:
        if page == self.chosen:
            self._turn_to(page, self._tab_names(page)[index])

    def _titles(self, page: str) -> dict[Place, str]:
        self._view(page)
        if tabs := self._tabs(page):
            return {(page, name): tabs.tabText(i) for i, name in enumerate(self._tab_names(page))}
        return {(page, None): tr(PAGES[page].title)}

    def _show_page(self, page: str, tab: str | None) -> str | None:
        question, names = QUESTION_OF[page], self._tab_names(page)
        self._last_page = self._last_pages[question] = page
        tab = tab if tab in names else next(iter(names), None)
        if tab and (tabs := self._tabs(page)):
            tabs.setCurrentIndex(names.index(tab))
        titles = (self._titles(each).items() for each in QUESTIONS[question].pages)
        self.bar.offer(dict(item for each in titles for item in each), (page, tab))
        return tab

    def _charts(self, page: str) -> dict[str, ChartBlock]:
        view = self.views[page]
        blocks = (each for each in view.findChildren(ChartBlock) if each.isVisibleTo(view))
        return {block.name or block.title: block for block in blocks}

    def _show_chart(self, page: str, name: str | None) -> str | None:
        if name is None or name not in (charts := self._charts(page)):
            return None
        self._size_before_chart = self.arrangement.size
        enlarge(self.views[page], 1)
        self.single.take(charts[name])
        return name

    def present_at(self, zoom: float | None) -> None:
        self._presenting_zoom = zoom
        self.bar.set_zoom(min(zoom or 1, max(self.width() / 400, 1)))
        self._scale()

    def _scale(self) -> None:
        if self.chosen is None:
            return
        width, height = self.body.width(), self.body.height()
        if self._presenting_zoom:
            zoom = min(width / 400, height / 380, self._presenting_zoom)
        elif self.single.block:
            zoom = min(width / 480, height / 400, 2)
        else:
            zoom = 1 if self.arrangement.size == "side" else min(width / 480, height / 480, 1.6)
        subject = self.single if self.single.block else self.views[self.chosen]
        enlarge(subject, max(int(zoom * 10) / 10, 1))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.present_at(self._presenting_zoom)
        return False
