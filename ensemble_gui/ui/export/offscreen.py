"""Copies of views off the screen, which can take any size and have no selection or tool."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from ensemble_gui.model.analysis.outlines import shapes
from ensemble_gui.model.data.schema import Point
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.presenters.position import Position, position
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.canvas.canvas import Canvas
from ensemble_gui.ui.export.paper import Paper, light_theme
from ensemble_gui.ui.export.steps import Steps, answer_to, aside
from ensemble_gui.ui.export.widget_drawing import lay_out
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.ui.widgets.basic import discard
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.history import History
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.scheduler import Scheduler, Watch
from ensemble_gui.workspace.workspace import Workspace

V = TypeVar("V", bound=QWidget)
# Cells of the regions to a screen's pixel. Their borders are lines at any size.
FINEST, TRACED = 3.0, 2.0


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
    with light_theme():
        made = kind(StillWorkspace(experiment, view_state))
        holder = QWidget()  # Only a widget that counts as shown is laid out and kept up to date.
        holder.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        holder.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        made.setParent(holder)
        made.resize(size)
        holder.show()
        lay_out(made)
    try:
        yield made
    finally:
        discard(holder)


def answering(view: QWidget, paper: Paper) -> Steps[None]:
    """Give an offscreen view all that it asks for, with regions as fine as the paper needs."""
    first = view if isinstance(view, View) else view.findChildren(View)[0]
    orders, plots = first.workspace.scheduler, view.findChildren(RegionPlot)
    assert isinstance(orders, _Orders)
    for plot in plots:
        plot.fixed_ratio = TRACED if paper.is_vector else min(paper.scale, FINEST)
    for _ in range(2):  # An answer can change a key's height, and so the regions' pixels.
        lay_out(view)
        frames = [plot.frame for plot in plots]
        asked = [(watch.show, request) for watch in orders.taken if (request := watch.ask())]
        answers = yield [request for _, request in asked]
        with paper.colours():
            for (show, _), answer in zip(asked, answers, strict=True):
                show(answer)
            first.sync()
        lay_out(view)
        if frames == [plot.frame for plot in plots]:
            break
    for picture in (plot.picture for plot in plots if paper.is_vector):
        if picture:
            picture.shapes = yield from answer_to(ask(aside, shapes, picture.regions))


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
        with self.paper.colours():
            self.workspace.look(**vars(view_state))
        yield from answering(self, self.paper)
        if self.growth.state() == self.growth.State.Running:
            self.growth.setCurrentTime(self.growth.duration())
        return (yield from answer_to(ask(position, view_state.lens)))


@contextmanager
def offscreen_canvas(
    experiment: Experiment, view_state: ViewState, size: QSize, paper: Paper
) -> Iterator[OffscreenCanvas]:
    with offscreen(OffscreenCanvas, experiment, view_state, size) as made:
        made.paper, made.legend.is_printed = paper, True
        with paper.colours():
            made.sync()
        lay_out(made)
        yield made
