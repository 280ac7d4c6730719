"""Copies of the canvas and of any view, off the screen, where they can take any size."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QScrollArea, QTableView, QWidget

from ensemble_gui.model.analysis.outlines import shapes
from ensemble_gui.model.analysis.plane_fitting import agreements, most_faithful
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.schema import Point
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.presenters.position import Position, position
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui import theme
from ensemble_gui.ui.canvas.canvas import Canvas
from ensemble_gui.ui.export.paper import Paper
from ensemble_gui.ui.export.widget_drawing import hide_controls, lay_out
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.ui.views import make_view
from ensemble_gui.ui.widgets.basic import discard
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.framing import settled
from ensemble_gui.workspace.history import History
from ensemble_gui.workspace.protocol import Steps, aside, ask
from ensemble_gui.workspace.scheduler import Scheduler, Watch
from ensemble_gui.workspace.selection import NO_ROWS
from ensemble_gui.workspace.workspace import Workspace

V = TypeVar("V", bound=QWidget)
# Cells of the regions to a screen's pixel. Their borders are lines at any size.
FINEST, TRACED = 3.0, 2.0
MOST_PASSES, MOST_GROWTH, MOST_ROWS = 3, 2, 20


@dataclass(frozen=True)
class Snapshot:
    """The work as it was when the export was asked for."""

    experiment: Experiment
    view_state: ViewState
    length: int  # The members fitted, or 0 if there is no fit.
    selected: Ints = field(default_factory=NO_ROWS.copy)

    @classmethod
    def of(cls, experiment: Experiment, view_state: ViewState, trace: Trace | None) -> Self:
        """With no window, which would otherwise choose the plane."""
        state, length = settled(view_state, experiment), len(trace.steps) if trace else 0
        if state.plane is None and trace and length:
            shares = agreements(trace, state.lens, state.axes, state.probe)
            state = replace(state, plane=most_faithful(shares), ranges=None)
        return cls(experiment, state, length)


class _Orders(Scheduler):
    """Takes a view's questions down, and starts no worker to answer them."""

    is_working = is_stale = False

    def __init__(self, history: History[Experiment]) -> None:
        self.taken: list[Watch] = []
        self.failure, self.progress, self._is_closed = None, None, True

    def watch(self, watch: Watch) -> int:
        self.taken.append(watch)
        return len(self.taken)

    def forget(self, number: int) -> None:
        pass


class StillWorkspace(Workspace):
    scheduler_type = _Orders
    scheduler: _Orders


@contextmanager
def offscreen(
    kind: Callable[[Workspace], V], experiment: Experiment, view_state: ViewState, size: QSize
) -> Iterator[V]:
    holder = QWidget()  # Only a widget that counts as shown is laid out and kept up to date.
    holder.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    holder.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    if holder.palette().text().color() != theme.now.ink:  # The window has the other theme.
        colours = f"color: {theme.now.ink}; alternate-background-color: {theme.now.card};"
        holder.setStyleSheet(f"QWidget {{ {colours} }}\n{theme.style_sheet(theme.now)}")
    made = kind(StillWorkspace(experiment, view_state))
    made.setParent(holder)
    holder.resize(size)
    made.resize(size)
    holder.show()
    lay_out(made)
    try:
        yield made
    finally:
        discard(holder)


def answering(view: View, paper: Paper) -> Steps[None]:
    """Give an offscreen view all that it asks for, with regions as fine as the paper needs."""
    orders, fit_key = view.workspace.scheduler, view.workspace.experiment.fit_key
    assert isinstance(orders, _Orders)
    # An answer can bring another part on show, or change a key's height and so a plot's pixels.
    for _ in range(MOST_PASSES):
        for plot in view.findChildren(RegionPlot):
            plot.fixed_ratio = TRACED if paper.is_vector else min(paper.scale, FINEST)
        lay_out(view)
        for watch in orders.taken:
            if (request := watch.ask()) and watch.shown != (fit_key, request):
                watch.shown = fit_key, request
                watch.show((yield request))
        view.sync()
    lay_out(view)
    for plot in view.findChildren(RegionPlot):
        if paper.is_vector and (picture := plot.picture) and picture.regions.classes:
            picture.shapes = yield ask(aside, shapes, picture.regions)


def view_alone(
    snapshot: Snapshot, name: str, chart: str | None, size: QSize, paper: Paper, held: ExitStack
) -> Steps[QWidget]:
    """Any view of the registry, or one of its charts, made again without its controls.

    Paper cannot scroll, so it may come out larger than `size`.
    """

    def make(workspace: Workspace) -> View:
        workspace.selection.set(snapshot.selected)
        return make_view(name, workspace)

    view = held.enter_context(offscreen(make, snapshot.experiment, snapshot.view_state, size))
    if snapshot.length:
        yield from answering(view, paper)
    blocks = (each for each in view.findChildren(ChartBlock) if each.isVisible())
    subject: QWidget = next((each for each in blocks if each.name == chart), view)
    subject.setParent(view.parentWidget())
    subject.show()
    hide_controls(subject)
    lay_out(subject, size)
    room = size
    for _ in range(MOST_PASSES):
        if not (more := _out_of_sight(subject)):
            break
        height = min(room.height() + more, MOST_GROWTH * size.height())
        room = QSize(size.width(), round(height))
        lay_out(subject, room)
    lay_out(subject, subject.minimumSizeHint().expandedTo(room))
    if snapshot.length and subject is view and view.findChild(RegionPlot):
        yield from answering(view, paper)  # For the pixels that its regions now have.
    return subject


def _out_of_sight(subject: QWidget) -> int:
    """The height that its scrolling parts lack. Of a long table, the first rows will do."""
    lacking = [0]
    for area in filter(QWidget.isVisible, subject.findChildren(QAbstractScrollArea)):
        if isinstance(area, QScrollArea):
            lacking.append(area.verticalScrollBar().maximum())
        elif isinstance(area, QTableView) and area.verticalHeader().count() <= MOST_ROWS:
            lacking.append(area.verticalHeader().length() - area.viewport().height())
    return max(lacking)


class OffscreenCanvas(Canvas):
    paper: Paper
    has_caption = has_heading = True
    has_cross = False

    @property
    def cross(self) -> Point | None:
        return self.workspace.view_state.probe if self.has_cross else None

    @property
    def caption(self) -> str:
        return super().caption if self.has_caption else ""

    def heading_section(self) -> Section | None:
        return super().heading_section() if self.has_heading else None

    def posing(self, view_state: ViewState) -> Steps[Position]:
        """Take this view state, as it looks once at rest."""
        self.workspace.look(**vars(view_state))
        yield from answering(self, self.paper)
        if self.growth.state() == self.growth.State.Running:
            self.growth.setCurrentTime(self.growth.duration())
        return (yield ask(position, view_state.lens))


def offscreen_canvas(
    snapshot: Snapshot, size: QSize, paper: Paper, held: ExitStack
) -> OffscreenCanvas:
    made = held.enter_context(
        offscreen(OffscreenCanvas, snapshot.experiment, snapshot.view_state, size)
    )
    made.paper, made.legend.is_printed = paper, True
    made.sync()
    lay_out(made)
    return made
