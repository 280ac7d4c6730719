"""The card that holds the views: a question's row of pages, above one page or one chart."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from ensemble_gui.lessons.pages import PAGE_TABS
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.stage.arrangement import Arrangement, Size
from ensemble_gui.ui.stage.page_area import PageArea
from ensemble_gui.ui.stage.page_bar import PageBar, Place
from ensemble_gui.ui.stage.questions import PAGES, QUESTION_OF, QUESTIONS
from ensemble_gui.ui.stage.scale import bar_zoom, view_zoom
from ensemble_gui.ui.stage.single_chart import SingleChart
from ensemble_gui.ui.views.base import listen
from ensemble_gui.ui.widgets.basic import column, framed, styled
from ensemble_gui.ui.widgets.zoom import enlarge
from ensemble_gui.workspace.workspace import Workspace

FOLLOW_THE_PROBE = {"probe", "tree", "features", "diagram"}


class Drawer(QFrame):
    """A question's views are made when it is first opened."""

    changed = Signal()
    export_wanted = Signal()  # Of the suspect labels.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        styled(self, "card")
        self._workspace = workspace
        self.arrangement = Arrangement()
        self._areas: dict[str, PageArea] = {}
        self._last_pages: dict[str, str] = {}  # Of each question.
        self._last_page = next(iter(PAGES))
        self._size_without_chart: Size = "side"
        self._window_zoom = 1.0
        self.bar, self.single = PageBar(), SingleChart()
        self.bar.picked.connect(self.turn_to)
        self.single.withdrawn.connect(self.leave_chart, Qt.ConnectionType.QueuedConnection)
        self._stack = QGridLayout()
        self._stack.setContentsMargins(0, 0, 0, 0)
        self._stack.addWidget(self.single, 0, 0)
        self.body = framed(self._stack)
        self.body.installEventFilter(self)
        heading, self.foot = column(self.bar), column()
        heading.setContentsMargins(6, 4, 6, 0)
        self.foot.setContentsMargins(4, 0, 4, 2)
        self.setLayout(column(heading, (self.body, 1), self.foot, gap=0, margin=2))
        listen(self, workspace.probed, self._show_probe)

    @property
    def views(self) -> dict[str, QWidget]:
        return {page: area.view for page, area in self._areas.items()}

    @property
    def chosen(self) -> str | None:
        return self.arrangement.page

    @property
    def question(self) -> str | None:
        return QUESTION_OF[self.chosen] if self.chosen else None

    def arrange(self, wanted: Arrangement) -> None:
        """A tab or chart that the page does not have is left out."""
        if block := self.single.block:
            self.single.give_back()
            self._areas[self._last_page].mark(block, is_enlarged=False)
        page = wanted.page if wanted.page in (None, *PAGES) else self._last_page
        self.arrangement, self._size_without_chart = Arrangement(size=wanted.size), wanted.size
        for name, area in self._areas.items():
            if name != page:
                area.hide()
        if page:
            area, question = self._area(page), QUESTION_OF[page]
            self._last_page = self._last_pages[question] = page
            area.turn_to(wanted.tab)
            self.bar.offer(dict(self._titles(question)), (page, area.tab))
            if block := area.charts().get(wanted.chart or ""):
                enlarge(area.view, 1)
                area.mark(block, is_enlarged=True)
                self.single.take(block)
            area.setEnabled(block is None)  # Or Tab would reach what lies under the chart.
            area.show()
            self.arrangement = replace(
                wanted, page=page, tab=area.tab, chart=wanted.chart if block else None
            )
        self.changed.emit()
        self._scale()

    def turn_to(self, page: str | None, tab: str | None) -> None:
        self.arrange(Arrangement(page, tab, size=self._size_without_chart))

    def open(self, page: str | None) -> None:
        """At the tab where it was left."""
        self.turn_to(page, self._area(page).tab if page else None)

    def ask(self, question: str) -> None:
        """Open it where it was left, or close it if it is open."""
        page = self._last_pages.get(question, next(iter(QUESTIONS[question].pages)))
        self.open(None if question == self.question else page)

    def resize_to(self, size: Size) -> None:
        """With no view open, the last one comes back."""
        now = self.arrangement
        if now.page is None:
            now = Arrangement(self._last_page, self._area(self._last_page).tab)
        self.arrange(replace(now, size=size, chart=None if size == "side" else now.chart))

    def turn_page(self, by: int) -> None:
        places, now = list(self.bar.buttons), self.arrangement
        if now.page is None:
            self.open(self._last_page)
        else:
            self.turn_to(*places[(places.index((now.page, now.tab)) + by) % len(places)])

    def next_chart(self) -> None:
        """Each of the page's charts in turn, and then the whole page again."""
        current = self.arrangement.chart
        if self.chosen is None:
            self.open(self._last_page)
        names = [None, *self._areas[self._last_page].charts(), None]
        self._show_chart(names[names.index(current) + 1] if current in names else None)

    def leave_chart(self) -> None:
        self.turn_to(self.chosen, self.arrangement.tab)

    def _show_chart(self, name: str | None) -> None:
        now, before = self.arrangement, self._size_without_chart
        if name in (None, now.chart):
            self.leave_chart()
        else:
            self.arrange(replace(now, chart=name, size="alone" if before == "side" else before))
            self._size_without_chart = before

    def _show_probe(self) -> None:
        if not {self.chosen, self.arrangement.tab} & FOLLOW_THE_PROBE:
            self.open("probe")

    def _area(self, page: str) -> PageArea:
        if page not in self._areas:
            area = self._areas[page] = PageArea(page, self._workspace)
            area.turned.connect(partial(self._follow_tab, page))
            area.chart_picked.connect(self._show_chart)
            if suspects := getattr(area.view, "suspects", None):
                suspects.export_wanted.connect(self.export_wanted)
            area.hide()
            self._stack.addWidget(area, 0, 0)
        return self._areas[page]

    def _follow_tab(self, page: str) -> None:
        if page == self.chosen:
            self.open(page)

    def _titles(self, question: str) -> Iterator[tuple[Place, str]]:
        for name, page in QUESTIONS[question].pages.items():
            listed = dict(zip(PAGE_TABS[name], map(tr, page.tab_titles), strict=False))
            for tab, title in (listed or self._area(name).titles).items():
                yield (name, tab), title

    def follow_zoom(self, window_zoom: float) -> None:
        self._window_zoom = window_zoom
        self._scale()

    def _scale(self) -> None:
        if self.chosen:
            self.bar.scale_to(bar_zoom(self.body.width(), self._window_zoom))
            subject = self.single if self.single.block else self._areas[self.chosen].view
            enlarge(subject, view_zoom(self.body.size(), self.arrangement, self._window_zoom))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._scale()
        return False
