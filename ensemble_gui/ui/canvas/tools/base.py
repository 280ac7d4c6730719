"""What a canvas tool is: a small object that turns pointer movements into edits."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.presenters.registry import Need
from ensemble_gui.ui.plots.frame import FAR_AWAY
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.workspace.workspace import Workspace

GRAB_PIXELS = 9


@dataclass(frozen=True, eq=False)
class Pointer:
    at: Floats  # Pixels from the top left of the axes.
    extends: bool = False  # Shift or Ctrl is down.


class Tool:
    """A press, its drags and its release are one gesture, and one step to undo."""

    name: ClassVar[str]
    title: ClassVar[str]
    about: ClassVar[str]
    icon: ClassVar[str]
    key: ClassVar[str]
    need: ClassVar[Need | None] = None  # Without which it is not offered.
    cursor: ClassVar[Qt.CursorShape] = Qt.CursorShape.CrossCursor
    repeats: ClassVar[bool] = False  # Keeps working while the pointer is held still.
    draws: ClassVar[bool] = False  # A click changes the data, so a double-click is just two.

    def __init__(self, workspace: Workspace, plot: RegionPlot) -> None:
        self.workspace = workspace
        self.plot = plot

    def press(self, pointer: Pointer) -> None:
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        pass

    def release(self) -> None:
        pass

    def hover(self, at: Floats | None) -> None:
        """The pointer moved, with or without a button down, or left the axes."""

    def draw(self, painter: QPainter) -> None:
        pass

    def pixels(self) -> Floats:
        """Where the points are. Those that the key hides are out of every tool's reach."""
        pixels = self.plot.points.pixels(
            self.workspace.data, self.workspace.camera.plane, self.plot.frame
        )
        if (hidden := self.workspace.camera.hidden_points) is not None:
            pixels[hidden] = -FAR_AWAY
        return pixels

    def chosen(self, pixels: Floats) -> Floats | float:
        """The class or the numbers that points get at these pixels."""
        workspace, frame, plane = self.workspace, self.plot.frame, self.workspace.camera.plane
        if plane.has_target_axis:
            places = frame.to_data(pixels)
            if (curve := self.plot.points.flattened) and curve.earlier is not None:
                places[:, 1] += curve.at(places[:, 0], curve.earlier) - frame.level
            return frame.rounded(places)[:, 1]
        if plane.scale:
            return workspace.selection.active_value(plane.scale)
        # A hidden class is shown again, or the tool would seem to do nothing.
        key = workspace.data.classes[workspace.selection.active_class].key
        if key in workspace.view_state.hidden_classes:
            workspace.camera.switch(key)
        return workspace.selection.active_class

    def point_under(self, at: Floats) -> int | None:
        if not len(self.workspace.data):
            return None
        distances = np.hypot(*(self.pixels() - at).T)
        reach = np.maximum(self.plot.points.diameters() / 2 + 2, GRAB_PIXELS)
        nearest = int(np.where(distances <= reach, distances, np.inf).argmin())
        return nearest if distances[nearest] <= reach[nearest] else None

    def places(self, pixels: Floats) -> Floats:
        """Whole points for these pixels. Features not on show take the plane's values."""
        frame, plane = self.plot.frame, self.workspace.camera.plane
        across, up = plane.read(frame.rounded(frame.to_data(pixels)), frame.ranges).T
        points = plane.lift(across, 0 * up if plane.is_curve else up)
        if plane.tilt:  # So that the table stays readable.
            hidden = [j for j in range(points.shape[1]) if j not in (plane.axes or ())]
            points[:, hidden] = np.char.mod("%.5g", points[:, hidden]).astype(np.float64)
        return points

    def within(self, start: Floats, end: Floats, radius: float) -> Ints:
        """The points near a stroke, so that a quick one skips none."""
        offsets, stroke = self.pixels() - start, end - start
        along = (offsets @ stroke / (stroke @ stroke or 1)).clip(0, 1)
        return np.flatnonzero(np.hypot(*(offsets - along[:, None] * stroke).T) <= radius)
