"""Tools that move points, the probe or the view."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import as_point
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.canvas.tools.base import Pointer, Tool
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.symbols import pen
from ensemble_gui.workspace.selection import NO_ROWS
from ensemble_gui.workspace.workspace import Workspace

DEAD_ZONE = 3  # Pixels: a click that selects a point must not nudge it.


def places_of(workspace: Workspace, rows: Ints, frame: Frame) -> Floats:
    data = workspace.data
    return workspace.camera.plane.places(data.X[rows], data.ids[rows], frame.ranges, data.y[rows])


def place(workspace: Workspace, name: str, rows: Ints, frame: Frame, places: Floats) -> None:
    """Move points to these places in the plane on show."""
    plane, seen = workspace.camera.plane, ~np.isinf(places).any(axis=1)
    at, rows = plane.read(places[seen], frame.ranges), rows[seen]
    columns, values = plane.moved(workspace.data.X[rows], at)

    def moved(data: Dataset) -> Dataset:
        data = edits.move(data, rows, columns, values)
        return edits.relabel(data, rows, at[:, 1]) if plane.has_target_axis else data

    if columns:
        workspace.edit(name, moved)
    else:
        workspace.remarked.emit(tr("To change a category, choose its feature as an axis."))


def shift(workspace: Workspace, name: str, rows: Ints, frame: Frame, pixels: Floats) -> None:
    """Move points by so many pixels."""
    origins = places_of(workspace, rows, frame)
    place(workspace, name, rows, frame, origins + frame.rounded(pixels * frame.pixel_size))


class Move(Tool):
    name = "move"
    title = phrase("Move")
    about = phrase(
        "Drag a point, and everything follows. Drag on empty space to select several; Shift adds."
    )
    icon = "move"
    key = "V"
    cursor = Qt.CursorShape.ArrowCursor

    _band: QRectF | None = None
    _ids: Ints = NO_ROWS

    def press(self, pointer: Pointer) -> None:
        workspace = self.workspace
        row, selected = self.point_under(pointer.at), workspace.selection.rows
        self._start, self._has_moved = pointer.at, False
        self._kept = selected if pointer.extends else NO_ROWS
        if row is None:
            self._band = QRectF()
            workspace.selection.set(self._kept)
            return
        if pointer.extends:
            workspace.selection.set(np.setxor1d(selected, [row]))
        elif row not in selected:
            workspace.selection.set(np.array([row]))
        rows = workspace.selection.rows
        self._ids = workspace.data.ids[rows]
        self._origins = places_of(workspace, rows, self.plot.frame)
        self._grabbed_at = self.plot.frame.to_data(pointer.at)

    def drag(self, pointer: Pointer) -> None:
        self._has_moved |= bool(np.abs(pointer.at - self._start).max() >= DEAD_ZONE)
        if self._band is not None:
            self._band = QRectF(QPointF(*self._start), QPointF(*pointer.at)).normalized()
            low, high = np.sort([self._start, pointer.at], axis=0)
            pixels = self.pixels()
            inside = np.flatnonzero(((pixels >= low) & (pixels <= high)).all(axis=1))
            self.workspace.selection.set(np.union1d(self._kept, inside))
            self.plot.redraw()
        elif self._has_moved and len(rows := self.workspace.data.rows_of(self._ids)):
            frame = self.plot.frame
            # A group keeps its shape exactly, so it is the distance that is rounded.
            moved = self._origins + frame.rounded(
                (frame.to_data(pointer.at) - self._grabbed_at)[None]
            )
            name = tr("Move point|Move points", n=len(rows))
            place(
                self.workspace, name, rows, frame, frame.rounded(moved) if len(rows) == 1 else moved
            )

    def release(self) -> None:
        self._band, self._ids = None, NO_ROWS
        self.plot.redraw()

    def hover(self, at: Floats | None) -> None:
        if at is not None and self._band is None and not len(self._ids):
            is_over = self.point_under(at) is not None
            self.plot.viewport().setCursor(
                Qt.CursorShape.OpenHandCursor if is_over else self.cursor
            )

    def draw(self, painter: QPainter) -> None:
        if self._band is not None:
            painter.setPen(pen(theme.now.accent))
            painter.setBrush(theme.veiled(theme.now.accent, 0.1))
            painter.drawRect(self._band)


class Probe(Tool):
    name = "probe-tool"
    title = phrase("Probe")
    about = phrase("Click anywhere to see how each member votes there.")
    icon = "probe"
    key = "P"

    def press(self, pointer: Pointer) -> None:
        self._start, self._has_moved = pointer.at, False
        if (row := self.point_under(pointer.at)) is None:
            self._put(pointer)
            self.workspace.probe.asked.emit()
        else:
            self.workspace.probe.ask_why(row)

    def drag(self, pointer: Pointer) -> None:
        self._has_moved |= bool(np.abs(pointer.at - self._start).max() >= DEAD_ZONE)
        if self._has_moved:
            self._put(pointer)

    def _put(self, pointer: Pointer) -> None:
        self.workspace.probe.put(as_point(self.places(pointer.at[None])[0]))


class Pan(Tool):
    name = "pan"
    title = phrase("Pan")
    about = phrase("Drag the view. With any tool, the right button pans and the wheel zooms.")
    icon = "pan"
    key = "H"
    cursor = Qt.CursorShape.OpenHandCursor

    def press(self, pointer: Pointer) -> None:
        self._last = pointer.at

    def drag(self, pointer: Pointer) -> None:
        distance, self._last = pointer.at - self._last, pointer.at
        self.workspace.look(ranges=self.plot.frame.panned(distance))
