"""The region plot as an editor: it hands the mouse to the chosen tool, zooms, and takes keys."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QGestureEvent, QPinchGesture, QToolTip

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.duplicates import duplicate_groups
from ensemble_gui.model.data.schema import as_point, as_row
from ensemble_gui.presenters.marks import mistake_ids, point_remarks
from ensemble_gui.presenters.values import point_title, value_text
from ensemble_gui.text.formatting import short
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.canvas.tools import TOOLS, Add, Move, Pan, Pointer, Tool
from ensemble_gui.ui.canvas.tools.moving import shift
from ensemble_gui.ui.plots.base import ARROWS
from ensemble_gui.ui.plots.frame import FAR_AWAY
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.ui.views.scored import on_scored_points
from ensemble_gui.ui.widgets.basic import ask_name, tip
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.workspace.selection import NO_ROWS
from ensemble_gui.workspace.workspace import Workspace

JITTER_PIXELS = 6
KEY_PIXELS = 8  # How far Shift and an arrow move a point.
REPEAT_MILLISECONDS = 90
ZOOM_PER_NOTCH = 1.2
MOST_VALUES = 8  # In a tooltip.
_EXTENDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class Editor(RegionPlot):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.tools = {tool.name: tool(workspace, self) for tool in TOOLS}
        self.tool: Tool = self.tools[Move.name]
        self._working: Tool | None = None
        self._button = Qt.MouseButton.NoButton
        self._pointer = Pointer(np.zeros(2))
        self._repeat = QTimer(self, interval=REPEAT_MILLISECONDS)
        self._repeat.timeout.connect(self._drag)
        self.overlays.append(lambda painter: self.tool.draw(painter))
        self._was_blank = self._is_nudging = False
        self.setMinimumSize(220, 150)
        self.viewport().grabGesture(Qt.GestureType.PinchGesture)
        listen(self, workspace.gesture_ended, self._let_go)
        listen(self, workspace.selection.changed, self._describe_selection)
        listen(self, workspace.data_replaced, self._suit_tool)
        listen(self, workspace.changed, self._drop_unoffered_tool)
        self._suit_tool()

    def _suit_tool(self) -> None:
        """A blank canvas starts with Add, and the data that follows it with Move again."""
        is_blank = not len(self.workspace.data)
        if is_blank or (self._was_blank and self.tool.name == Add.name):
            self.choose(Add.name if is_blank else Move.name)
        self._was_blank = is_blank

    def _drop_unoffered_tool(self) -> None:
        if (need := type(self.tool).need) and not need(self.workspace.experiment):
            self.choose(Move.name)

    def choose(self, name: str) -> None:
        self._finish()
        self.tool.hover(None)
        self.tool = self.tools[name]
        self.viewport().setCursor(self.tool.cursor)

    def zoom_by(self, factor: float, pivot: QPointF | None = None) -> None:
        at = self.inside(pivot or self.outside(self._middle))
        self.workspace.look(ranges=self.frame.zoomed(factor, at))

    @property
    def _middle(self) -> Floats:
        return np.array([self.frame.width, self.frame.height]) / 2

    def rename_axis(self, axis: int) -> None:
        plane = self.workspace.camera.plane
        if (axes := plane.axes) is None or (axis and plane.is_curve):
            return
        column = axes[axis]
        width, height = self.frame.width, self.frame.height
        at = self.outside((-40, height / 2 - 14) if axis else (width / 2 - 95, height + 14))

        def rename(name: str) -> None:
            self.workspace.edit(tr("Rename axis"), lambda d: edits.rename_feature(d, column, name))

        ask_name(self, at.toPoint(), self.workspace.data.features[column], rename)

    def _read(self, event: QMouseEvent) -> Pointer:
        self._pointer = Pointer(self.inside(event.position()), bool(event.modifiers() & _EXTENDING))
        return self._pointer

    def _is_inside(self, pointer: Pointer) -> bool:
        return self.frame.rect.contains(QPointF(*pointer.at))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pointer = self._read(event)
        if self._working or not self._is_inside(pointer):
            return
        self._button = event.button()
        is_left = self._button == Qt.MouseButton.LeftButton
        tool = self._working = self.tool if is_left else self.tools[Pan.name]
        self.workspace.begin_gesture()
        tool.press(pointer)
        if tool.repeats:
            self._repeat.start()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        x, y = at = self._read(event).at
        if x < 0 or y > self.frame.height:
            self.rename_axis(int(x < 0))
        elif not self.tool.draws and (row := self.tool.point_under(at)) is not None:
            self._finish()
            self.workspace.probe.ask_why(row)
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pointer = self._read(event)
        self.tool.hover(pointer.at if self._is_inside(pointer) else None)
        self._drag()

    def _drag(self) -> None:
        if self._working:
            # Held at the edge, so that no point is dragged out of sight.
            at = self._pointer.at
            if not isinstance(self._working, Pan):
                at = at.clip(0, (self.frame.width, self.frame.height))
            self._working.drag(Pointer(at, self._pointer.extends))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == self._button:
            self._finish()

    def _finish(self, keep: bool = True) -> None:
        if self._working:
            self.workspace.end_gesture(keep)

    def _let_go(self) -> None:
        self._repeat.stop()
        tool, self._working = self._working, None
        if tool:
            tool.release()

    def leaveEvent(self, event: QEvent) -> None:
        self.tool.hover(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(ZOOM_PER_NOTCH ** (event.angleDelta().y() / 120), event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tip(self.about(QPointF(event.pos()))), self)
            return True
        if isinstance(event, QGestureEvent) and isinstance(
            pinch := event.gesture(Qt.GestureType.PinchGesture), QPinchGesture
        ):
            self._finish(keep=False)  # On a touch screen, the first finger began a drag.
            self.zoom_by(max(pinch.scaleFactor(), 0.1), self.mapFromGlobal(pinch.centerPoint()))
            return True
        return super().viewportEvent(event)

    def about(self, position: QPointF) -> str:
        at = self.inside(position)
        if not self._is_inside(Pointer(at)):
            return tr("Double-click an axis to rename it.")
        row = self.tool.point_under(at)
        if row is None:
            return ""
        hint = "" if self.tool.draws else "\n" + tr("Double-click to ask why.")
        return self._about_point(row) + hint

    def _about_point(self, row: int) -> str:
        data, state = self.workspace.data, self.workspace.view_state
        shown = [*dict.fromkeys([*state.axes, *range(len(data.features))])]
        values = (
            f"{data.features[j]}: {value_text(data.X[row, j], data.categories[j])}"
            for j in shown[:MOST_VALUES]
        )
        y = data.y[row]
        own = data.classes[y].title if data.classes else f"{data.target_name or 'y'}: {short(y, 6)}"
        name = " · ".join([own, *point_remarks(data, row, state)])
        return "\n".join([point_title(data, row), name, *values])

    def jitter(self) -> None:
        """Shake the selected points, or all of them, by a few pixels."""
        rows = self.workspace.selection.rows
        rows = rows if len(rows) else np.arange(len(self.workspace.data))
        shifts = np.random.default_rng().normal(0, JITTER_PIXELS, (len(rows), 2))
        # Copies that were shaken apart could fall on both sides of the next split.
        shifts = shifts[duplicate_groups(self.workspace.data.X[rows])]
        shift(self.workspace, tr("Jitter"), rows, self.frame, shifts)

    def step(self, by: int, among: Ints | None = None) -> None:
        """Select the next point or the one before, going round at the ends."""
        workspace, hidden = self.workspace, self.workspace.camera.hidden_points
        rows = np.arange(len(workspace.data)) if among is None else among
        if not len(rows := rows if hidden is None else rows[~hidden[rows]]):
            return
        ahead, selected = rows[::by], workspace.selection.rows[::by]
        beyond = ahead[by * ahead > by * selected[-1]] if len(selected) else ahead
        row = (beyond if len(beyond) else ahead)[0]
        workspace.selection.set(np.array([row]))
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
        if (row := self.workspace.selection.only_row) is not None:
            self.workspace.probe.ask_why(row)

    def add_point(self) -> None:
        """In the middle of the view, and selected, for the arrows to take it from there."""
        count = len(self.workspace.data)
        if self.isVisible():
            self.tools[Add.name].press(Pointer(self._middle))
        if len(self.workspace.data) > count:
            self.workspace.selection.set(np.array([count]))

    def _bring_into_view(self, pixels: Floats) -> None:
        if (
            self.isVisible()
            and not self._is_inside(Pointer(pixels))
            and np.abs(pixels).max() < FAR_AWAY
        ):
            self.workspace.look(ranges=self.frame.panned(self._middle - pixels))

    def _nudge(self, direction: tuple[int, int]) -> None:
        """Move the selected points, or else the probe, or else the view."""
        workspace, frame, plane = self.workspace, self.frame, self.workspace.camera.plane
        rows, probe = workspace.selection.rows, workspace.view_state.probe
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
        elif probe is not None and workspace.probe.is_open:
            at = frame.to_pixels(plane.places(as_row(probe), None, frame.ranges))
            at = (at + pixels).clip(0, (frame.width, frame.height))
            workspace.probe.put(as_point(self.tool.places(at)[0]))
        else:
            workspace.look(ranges=frame.panned(-4.0 * KEY_PIXELS * np.array(direction)))

    def _describe_selection(self) -> None:
        """For a screen reader."""
        row = self.workspace.selection.only_row
        self.setAccessibleDescription("" if row is None else self._about_point(row))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() in ARROWS and is_shifted and not self._working:
            self._nudge(ARROWS[event.key()])
        elif event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self._working:
            self._finish(keep=False)
        else:
            workspace = self.workspace
            event.ignore()  # It also ends presenting.
            workspace.selection.set(NO_ROWS)
            workspace.playhead.adjust_lens(focus=None)
            if len(workspace.data.features) <= len(
                set(workspace.view_state.axes)
            ):  # Or else the slice depends on it.
                workspace.look(probe=None)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS and not event.isAutoRepeat():
            self._end_nudge()
        event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._end_nudge()

    def _end_nudge(self) -> None:
        if self._is_nudging:
            self._is_nudging = False
            self.workspace.end_gesture()
