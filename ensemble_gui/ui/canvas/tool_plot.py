"""The region plot under the pointer: it hands the mouse to the chosen tool, and zooms."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QHelpEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QGestureEvent, QPinchGesture, QToolTip

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data import edits
from ensemble_gui.presenters.marks import point_remarks
from ensemble_gui.presenters.values import point_title, value_text
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.canvas.tools import TOOLS, Add, Move, Pan, Pointer, Tool
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.ui.widgets.basic import ask_name, tip
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.workspace.workspace import Workspace

REPEAT_MILLISECONDS = 90
ZOOM_PER_NOTCH = 1.2
MOST_VALUES = 8  # In a tooltip.
_EXTENDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class ToolPlot(RegionPlot):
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
        self._was_blank = False
        self.setMinimumSize(220, 150)
        self.viewport().grabGesture(Qt.GestureType.PinchGesture)
        listen(self, workspace.gesture_ended, self._let_go)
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
        if (axes := self.workspace.plane.axes) is None:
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
            self.workspace.ask_why(row)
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

    def _pinch(self, event: QEvent) -> bool:
        """On a trackpad or a touch screen. Gives whether the event was one."""
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() != Qt.NativeGestureType.ZoomNativeGesture:
                return False
            factor, pivot = 1 + event.value(), event.globalPosition()
        elif isinstance(event, QGestureEvent) and isinstance(
            pinch := event.gesture(Qt.GestureType.PinchGesture), QPinchGesture
        ):
            self._finish(keep=False)  # The first finger began a drag.
            factor, pivot = pinch.scaleFactor(), pinch.centerPoint()
        else:
            return False
        self.zoom_by(max(factor, 0.1), self.mapFromGlobal(pivot))
        return True

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tip(self.about(QPointF(event.pos()))), self)
            return True
        return self._pinch(event) or super().viewportEvent(event)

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
        name = " · ".join([data.classes[data.y[row]].title, *point_remarks(data, row, state)])
        return "\n".join([point_title(data, row), name, *values])
