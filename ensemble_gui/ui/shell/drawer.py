"""The card that holds the views: a question's row of tabs, above one view or one chart."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QWidget

from ensemble_gui.presenters.registry import VIEWS, offered
from ensemble_gui.presenters.view_state import Size
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.shell.arrangement import Arrangement, bar_zoom, view_zoom
from ensemble_gui.ui.shell.navigation import TabBar
from ensemble_gui.ui.views import make_view
from ensemble_gui.ui.widgets.basic import column, discard, framed, scrolling, styled
from ensemble_gui.ui.widgets.view import Veil, View, listen
from ensemble_gui.ui.widgets.zoom import enlarge
from ensemble_gui.workspace.workspace import Workspace


class SingleChart(QWidget):
    """One chart, lying over its view, which is thus not painted but goes on supplying it."""

    withdrawn = Signal()  # The view no longer has this chart to show.

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.block: ChartBlock | None = None
        self._seat: QWidget | None = None  # Keeps the chart's place in its view.
        self._column = column(margin=10)
        self.setLayout(self._column)
        self._owners: list[View] = []
        self.veil = Veil(self)
        self.hide()

    def take(self, block: ChartBlock) -> None:
        self.block, self._seat = block, QWidget()
        self._owners = list(_views_above(block))
        _exchange(block, self._seat)
        self._column.addWidget(block)
        block.show()
        block.mark(is_enlarged=True)
        block.installEventFilter(self)
        for owner in self._owners:
            owner.veiled.connect(self._follow_owners)
        self._follow_owners()
        self.raise_()
        self.show()

    def _follow_owners(self) -> None:
        self.veil.lay(any(owner.is_faded for owner in self._owners))

    def give_back(self) -> None:
        if self.block and self._seat:
            enlarge(self, 1)
            self.block.mark(is_enlarged=False)
            self.block.removeEventFilter(self)
            for owner in self._owners:
                owner.veiled.disconnect(self._follow_owners)
            is_hidden = self.block.isHidden()
            _exchange(self._seat, self.block)
            self.block.setHidden(is_hidden)
            discard(self._seat)
            self.hide()
        self.block = self._seat = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.HideToParent:
            self.withdrawn.emit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.now.card))


def _views_above(widget: QWidget) -> Iterator[View]:
    if parent := widget.parentWidget():
        if isinstance(parent, View):
            yield parent
        yield from _views_above(parent)


def _exchange(old: QWidget, new: QWidget) -> None:
    parent = old.parentWidget()
    assert parent
    layout = parent.layout()
    assert layout
    layout.replaceWidget(old, new)


class Drawer(QFrame):
    """A view is made when it is first opened, and offered only while its needs are met."""

    changed = Signal()
    command_wanted = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        styled(self, "card")
        self._workspace = workspace
        self.arrangement = self._wanted = Arrangement(None)
        self.offered = offered(workspace.experiment)
        self.views: dict[str, View] = {}
        self._areas: dict[str, QScrollArea] = {}
        self._charts: dict[str, list[ChartBlock]] = {}
        self._last_views: dict[str, str] = {}  # Of each question.
        self._last_view = self.offered[0]
        self._size_without_chart: Size = "side"
        self._window_zoom = 1.0
        self.bar, self.single = TabBar(), SingleChart()
        self.bar.picked.connect(self.open)
        self.single.withdrawn.connect(self.leave_chart, Qt.ConnectionType.QueuedConnection)
        self._stack = QGridLayout()
        self._stack.setContentsMargins(0, 0, 0, 0)
        self._stack.addWidget(self.single, 0, 0)
        self.body = framed(self._stack)
        self.body.installEventFilter(self)
        heading, self.foot = column(self.bar, margin=(6, 4, 6, 0)), column(margin=(4, 0, 4, 2))
        self.setLayout(column(heading, (self.body, 1), self.foot, gap=0, margin=2))
        listen(self, workspace.probe.asked, self._show_probe)
        listen(self, workspace.changing, self._withdraw)
        listen(self, workspace.changed, self._follow_experiment)

    @property
    def chosen(self) -> str | None:
        return self.arrangement.view

    @property
    def question(self) -> str | None:
        return VIEWS[self.chosen].question if self.chosen else None

    def offered_under(self, question: str) -> list[str]:
        return [name for name in self.offered if VIEWS[name].question == question]

    def arrange(self, wanted: Arrangement) -> None:
        """A neighbour stands in for a view that is not offered, until it is offered again."""
        self.single.give_back()
        name = wanted.view if wanted.view in (None, *VIEWS) else self._last_view
        self._wanted = replace(wanted, view=name)
        if name and name not in self.offered:
            name = (self.offered_under(VIEWS[name].question) or self.offered)[0]
        self.arrangement = Arrangement(None, size=wanted.size)
        self._size_without_chart = wanted.size
        for other, area in self._areas.items():
            if other != name:
                area.hide()
        if name:
            area, question = self._area(name), VIEWS[name].question
            self._last_view = self._last_views[question] = name
            self.bar.offer({n: tr(VIEWS[n].title) for n in self.offered_under(question)}, name)
            area.show()
            if block := self.charts(name).get(wanted.chart or ""):
                enlarge(self.views[name], 1)
                self.single.take(block)
            area.setEnabled(block is None)  # Or Tab would reach what lies under the chart.
            area.setUpdatesEnabled(block is None)  # Or its late answers would show through.
            self.arrangement = Arrangement(name, wanted.chart if block else None, wanted.size)
        self.changed.emit()
        self._scale()

    def open(self, name: str | None) -> None:
        self.arrange(Arrangement(name, size=self._size_without_chart))

    def ask(self, question: str) -> None:
        """Open it where it was left, or close it if it is open."""
        name = self._last_views.get(question) or self.offered_under(question)[0]
        self.open(None if question == self.question else name)

    def resize_to(self, size: Size) -> None:
        """With no view open, the last one comes back."""
        chart = None if size == "side" else self.arrangement.chart
        self.arrange(Arrangement(self._last_view, chart, size))

    def turn(self, by: int) -> None:
        names = list(self.bar.buttons)
        place = names.index(self.chosen) + by if self.chosen else None
        self.open(self._last_view if place is None else names[place % len(names)])

    def charts(self, name: str) -> dict[str, ChartBlock]:
        """Those that a view shows, including one that has left it to be enlarged."""
        view, enlarged = self.views[name], self.single.block
        return {b.name: b for b in self._charts[name] if b.isVisibleTo(view) or b is enlarged}

    def next_chart(self) -> None:
        """Each of the view's charts in turn, and then the whole view again."""
        current = self.arrangement.chart
        if self.chosen is None:
            self.open(self._last_view)
        names = [None, *self.charts(self._last_view), None]
        self._show_chart(names[names.index(current) + 1] if current in names else None)

    def leave_chart(self) -> None:
        self.open(self.chosen)

    def _show_chart(self, name: str | None) -> None:
        now, before = self.arrangement, self._size_without_chart
        if name in (None, now.chart):
            self.leave_chart()
        else:
            self.arrange(replace(now, chart=name, size="alone" if before == "side" else before))
            self._size_without_chart = before

    def _show_probe(self) -> None:
        if not (self.chosen and self.views[self.chosen].follows_probe):
            self.open("probe")

    def _withdraw(self) -> None:
        """A view that no longer applies must not ask about the new experiment."""
        if self.chosen and self.chosen not in offered(self._workspace.experiment):
            self._areas[self.chosen].hide()

    def _follow_experiment(self) -> None:
        if (now := offered(self._workspace.experiment)) != self.offered:
            self.offered, size = now, self._size_without_chart
            self.arrange(self._wanted)
            self._size_without_chart = size

    def _area(self, name: str) -> QScrollArea:
        if name not in self._areas:
            view = self.views[name] = make_view(name, self._workspace)
            view.command_wanted.connect(self.command_wanted)
            view.view_wanted.connect(self.open)
            self._charts[name] = view.findChildren(ChartBlock)
            for block in self._charts[name]:
                block.offer_enlarging(partial(self._show_chart, block.name))
            area = self._areas[name] = scrolling(framed(column(view, margin=8)))
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
            self._stack.addWidget(area, 0, 0)
        return self._areas[name]

    def follow_zoom(self, window_zoom: float) -> None:
        self._window_zoom = window_zoom
        self._scale()

    def _scale(self) -> None:
        if self.chosen:
            enlarge(self.bar, bar_zoom(self.body.width(), self._window_zoom))
            subject: QWidget = self.single if self.single.block else self.views[self.chosen]
            enlarge(subject, view_zoom(self.body.size(), self.arrangement, self._window_zoom))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._scale()
        return False
