"""A chart along the timeline: it marks the current round, and a click goes to another."""

from collections.abc import Sequence

from ensemble_gui.presenters.view_state import Extent
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded
from ensemble_gui.ui.plots.legend import Entry, line_entry
from ensemble_gui.ui.plots.shapes import DASHED, Dots, Line, Shape, level, upright
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.workspace.workspace import Workspace

MOST_DOTTED = 25


class RoundsChart(Chart):
    can_be_log = True
    is_per_member = False  # Or else each place stands for all the members so far.

    def __init__(self, workspace: Workspace, name: str, up: str = "") -> None:
        super().__init__(name, tr("Round"), up)
        if self.can_be_log:
            self.offer_log()
        self._workspace = workspace
        self.length, self.marker_is_cursor = 0, True
        self.least_steps[0] = 1
        number = self.tick_text[0]
        self.tick_text[0] = lambda x: self._member_at(x) or number(x)
        self.picked.connect(self._go)
        listen(self, workspace.view_state_changed, self._follow)

    def _member_at(self, x: float) -> str:
        is_member = self.is_per_member and x == round(x) and 1 <= x <= self.length
        name = self._workspace.playhead.explanation.member_name
        return name(round(x) - 1, is_brief=True) if is_member else ""

    def show_series(
        self,
        series: Sequence[tuple[str, Line]],
        length: int = 0,
        extent: Extent = (0, 1),
        message: str = "",
        behind: Sequence[Shape] = (),
        key: Sequence[Entry] = (),
    ) -> None:
        """`key` explains the shapes that are `behind` the lines."""
        shapes = [*behind, level(0)] if series and extent[0] < 0 else [*behind]
        for _, line in series:
            shapes.append(line)
            if length <= MOST_DOTTED:
                shapes.append(Dots(line.x, line.y, line.pen.color(), 5))
        if series and (best := self._workspace.experiment.method.best_size):
            shapes.append(upright(best, mark := pen(theme.now.second, 1.5, DASHED)))
            key = [*key, line_entry(tr("early stop"), mark)]
        self.set_length(length, padded(*extent))
        self.show_shapes(shapes, message)
        self.show_key([*(line_entry(name, line.pen) for name, line in series if name), *key])

    def name_up(self, up: str) -> None:
        across = tr("Member") if self.is_per_member else tr("Members")
        self.set_names(
            tr("Round") if self._workspace.experiment.method.is_sequential else across, up
        )

    def set_length(self, length: int, up: Extent) -> None:
        self.length = length
        self.name_up(self.names[1] if self.names else "")
        self.set_ranges((0.5, max(length, 1) + 0.5), up)
        self._follow()

    def _follow(self) -> None:
        self.mark(self._workspace.lens.reach(self.length) if self.length > 1 else None)

    def _go(self, x: float, _y: float) -> None:
        self._workspace.playhead.go_to(None if round(x) >= self.length else max(round(x), 1))
