"""Tools that add, remove and relabel points."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data import edits
from ensemble_gui.presenters.registry import refit
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.canvas.tools.base import Pointer, Tool
from ensemble_gui.ui.symbols import pen

SPRAY_STEP = 9  # Pixels of stroke for each point sprayed.


class Add(Tool):
    name = "add"
    need = refit
    title = phrase("Add")
    about = phrase("Click to add a training point of the chosen class or value.")
    icon = "add"
    key = "A"
    draws = True

    def press(self, pointer: Pointer) -> None:
        point, chosen = self.places(pointer.at[None]), self.chosen(pointer.at[None])
        self.workspace.edit(tr("Add point"), lambda data: edits.add(data, point, chosen))


class _RoundTool(Tool):
    draws = True
    radius = 16.0
    _centre: Floats | None = None

    def press(self, pointer: Pointer) -> None:
        self._last = pointer.at
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        start, self._last = self._last, pointer.at
        self.stroke(start, pointer.at)

    def stroke(self, start: Floats, end: Floats) -> None:
        raise NotImplementedError

    def hover(self, at: Floats | None) -> None:
        self._centre = at
        self.plot.redraw()

    def draw(self, painter: QPainter) -> None:
        if self._centre is not None:
            painter.setPen(pen(theme.now.quiet, 1.2, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(*self._centre), self.radius, self.radius)


class Brush(_RoundTool):
    name = "brush"
    need = refit
    title = phrase("Brush")
    about = phrase("Hold and drag to spray points of the chosen class or value.")
    icon = "brush"
    key = "B"
    repeats = True
    radius = 34.0

    def stroke(self, start: Floats, end: Floats) -> None:
        workspace = self.workspace
        rng = np.random.default_rng(workspace.data.next_id)
        length = float(np.hypot(*(end - start)))
        count = int(length / SPRAY_STEP) if length else 1
        if not count:
            self._last = start  # Short movements add up.
            return
        angle, reach = rng.uniform(0, 2 * np.pi, count), self.radius * rng.random(count) ** 0.6
        pixels = np.linspace(end, start, count, endpoint=False)
        pixels += (reach * [np.cos(angle), np.sin(angle)]).T
        points, chosen = self.places(pixels), self.chosen(pixels)
        workspace.edit(tr("Brush"), lambda data: edits.add(data, points, chosen, keep_share=True))


class Erase(_RoundTool):
    name = "erase"
    need = refit
    title = phrase("Erase")
    about = phrase("Click or drag over points to remove them.")
    icon = "erase"
    key = "E"

    def stroke(self, start: Floats, end: Floats) -> None:
        rows = self.within(start, end, self.radius)
        self.workspace.edit(tr("Erase"), lambda data: edits.erase(data, rows))


class Relabel(_RoundTool):
    name = "relabel"
    title = phrase("Relabel")
    about = phrase("Click or drag over points to give them the chosen class or value.")
    icon = "relabel"
    key = "R"

    def stroke(self, start: Floats, end: Floats) -> None:
        rows = self.within(start, end, self.radius)
        chosen = self.chosen(end[None])
        self.workspace.edit(tr("Relabel"), lambda data: edits.relabel(data, rows, chosen))
