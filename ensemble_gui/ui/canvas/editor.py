"""The region plot as an editor. It adds the keyboard's ways to what the pointer can do."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
)

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.duplicates import duplicate_groups
from ensemble_gui.model.data.schema import as_point, as_row
from ensemble_gui.presenters.marks import mistake_ids
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.canvas.tool_plot import ToolPlot
from ensemble_gui.ui.canvas.tools import Add, Pointer
from ensemble_gui.ui.canvas.tools.moving import shift
from ensemble_gui.ui.plots.frame import FAR_AWAY
from ensemble_gui.ui.views.scored import on_scored_points
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.workspace.workspace import NO_ROWS, Workspace

JITTER_PIXELS = 6
KEY_PIXELS = 8  # How far Shift and an arrow move a point.
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Editor(ToolPlot):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._is_nudging = False
        listen(self, workspace.selection_changed, self._describe_selection)

    def jitter(self) -> None:
        """Shake the selected points, or all of them, by a few pixels."""
        rows = self.workspace.selected_rows
        rows = rows if len(rows) else np.arange(len(self.workspace.data))
        shifts = np.random.default_rng().normal(0, JITTER_PIXELS, (len(rows), 2))
        # Copies that were shaken apart could fall on both sides of the next split.
        shifts = shifts[duplicate_groups(self.workspace.data.X[rows])]
        shift(self.workspace, tr("Jitter"), rows, self.frame, shifts)

    def step(self, by: int, among: Ints | None = None) -> None:
        """Select the next point or the one before, going round at the ends."""
        workspace, hidden = self.workspace, self.workspace.hidden_points
        rows = np.arange(len(workspace.data)) if among is None else among
        if not len(rows := rows if hidden is None else rows[~hidden[rows]]):
            return
        ahead, selected = rows[::by], workspace.selected_rows[::by]
        beyond = ahead[by * ahead > by * selected[-1]] if len(selected) else ahead
        row = (beyond if len(beyond) else ahead)[0]
        workspace.select(np.array([row]))
        self._bring_into_view(self.tool.pixels()[row])

    def step_to_mistake(self) -> None:
        """It asks afresh, as a view that is shown alone leaves the canvas's marks old."""
        workspace = self.workspace

        def step(ids: Ints) -> None:
            if len(rows := workspace.data.rows_of(ids)):
                self.step(1, rows)
            else:
                workspace.remarked.emit(tr("None of the scored points is wrong."))

        if workspace.scheduler.censor:
            workspace.remarked.emit(tr("Hidden until the question is answered."))
        else:
            workspace.scheduler.once(on_scored_points(workspace, mistake_ids), step)

    def ask_why(self) -> None:
        if (row := self.workspace.probed_row) is not None:
            self.workspace.ask_why(row)

    def add_point(self) -> None:
        """In the middle of the view, and selected, for the arrows to take it from there."""
        count = len(self.workspace.data)
        if self.isVisible():
            self.tools[Add.name].press(Pointer(self._middle))
        if len(self.workspace.data) > count:
            self.workspace.select(np.array([count]))

    def _bring_into_view(self, pixels: Floats) -> None:
        if (
            self.isVisible()
            and not self._is_inside(Pointer(pixels))
            and np.abs(pixels).max() < FAR_AWAY
        ):
            self.workspace.look(ranges=self.frame.panned(self._middle - pixels))

    def _nudge(self, direction: tuple[int, int]) -> None:
        """Move the selected points, or else the probe, or else the view."""
        workspace, frame, plane = self.workspace, self.frame, self.workspace.plane
        rows, probe = workspace.selected_rows, workspace.view_state.probe
        # Less than a band would leave a category as it is.
        lengths = np.where([side.bands for side in plane.sides], 1 / frame.pixel_size, KEY_PIXELS)
        pixels = np.abs(lengths) * direction
        if len(rows):
            if not workspace.history.in_gesture:  # A key that is held down is one step to undo.
                workspace.begin_gesture()
                self._is_nudging = True
            name = tr("Move point|Move points", n=len(rows))
            shift(workspace, name, rows, frame, pixels[None])
            self._bring_into_view(self.tool.pixels()[rows[0]])
        elif probe is not None and workspace.is_probe_open:
            at = frame.to_pixels(plane.places(as_row(probe), None, frame.ranges))
            at = (at + pixels).clip(0, (frame.width, frame.height))
            workspace.put_probe(as_point(self.tool.places(at)[0]))
        else:
            workspace.look(ranges=frame.panned(-4.0 * KEY_PIXELS * np.array(direction)))

    def _describe_selection(self) -> None:
        """For a screen reader."""
        row = self.workspace.probed_row
        self.setAccessibleDescription("" if row is None else self._about_point(row))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() in _ARROWS and is_shifted and not self._working:
            self._nudge(_ARROWS[event.key()])
        elif event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self._working:
            self._finish(keep=False)
        else:
            workspace = self.workspace
            event.ignore()  # It also ends presenting.
            workspace.select(NO_ROWS)
            workspace.adjust_lens(focus=None)
            if len(workspace.data.features) <= 2:  # Or else the slice depends on it.
                workspace.look(probe=None)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS and not event.isAutoRepeat():
            self._end_nudge()
        event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._end_nudge()

    def _end_nudge(self) -> None:
        if self._is_nudging:
            self._is_nudging = False
            self.workspace.end_gesture()
