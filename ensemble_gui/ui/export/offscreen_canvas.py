"""A canvas off the screen, which can take any size and view state and has no selection or tool."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from ensemble_gui.model.data.schema import Point
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.presenters.position import Position, position
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.canvas.canvas import Canvas
from ensemble_gui.ui.export.paper import light_theme
from ensemble_gui.ui.export.steps import Steps
from ensemble_gui.ui.export.widget_drawing import lay_out
from ensemble_gui.ui.widgets.basic import discard
from ensemble_gui.workspace.history import History
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.scheduler import Scheduler, Watch
from ensemble_gui.workspace.workspace import Workspace


class _Orders(Scheduler):
    """Takes the canvas's questions down, and starts no worker to answer them."""

    def __init__(self, history: History[Experiment]) -> None:
        self.taken: list[Watch] = []

    def watch(self, watch: Watch) -> int:
        self.taken.append(watch)
        return len(self.taken)

    def forget(self, number: int) -> None:
        pass

    def refresh(self) -> None:
        pass


class _Still(Workspace):
    scheduler_type = _Orders
    scheduler: _Orders


class OffscreenCanvas(Canvas):
    workspace: _Still
    has_caption = True
    has_cross = False

    @property
    def cross(self) -> Point | None:
        return self.workspace.view_state.probe if self.has_cross else None

    @property
    def caption(self) -> str:
        return super().caption if self.has_caption else ""

    def heading_section(self) -> Section | None:
        return super().heading_section() if self.has_caption else None

    def posing(self, view_state: ViewState) -> Steps[Position]:
        """Take this view state, with regions that are exact at the paper's resolution."""
        self.workspace.look(**vars(view_state))
        for _ in range(2):  # An answer can change the key's height, and so the regions' pixels.
            lay_out(self)
            viewport = self.editor.region_viewport()
            asked = [(w.show, q) for w in self.workspace.scheduler.taken if (q := w.ask())]
            place, *answers = yield [ask(position, view_state.lens), *(q for _, q in asked)]
            with light_theme():
                for (show, _), answer in zip(asked, answers, strict=True):
                    show(answer)
                self.sync()
                if self.growth.state() == self.growth.State.Running:
                    self.growth.setCurrentTime(self.growth.duration())
            lay_out(self)
            if viewport == self.editor.region_viewport():
                break
        return place


@contextmanager
def offscreen_canvas(
    experiment: Experiment, view_state: ViewState, size: QSize, scale: float
) -> Iterator[OffscreenCanvas]:
    with light_theme():
        made = OffscreenCanvas(_Still(experiment, view_state))
        made.editor.fixed_ratio, made.legend.is_printed = scale, True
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
