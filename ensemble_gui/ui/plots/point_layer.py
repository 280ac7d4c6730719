"""The points on the canvas, with their weights, mistakes and numbers."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPaintEngine, QPainter

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data import Dataset
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.sprites import Sprites, codes, draw_outlines
from ensemble_gui.ui.plots.symbols import Symbol
from ensemble_gui.workspace.framing import plane

MOST_NUMBERED = 40
SMALLEST, LARGEST = 3, 64  # Diameters in pixels.
FADED = 0.25


@dataclass(frozen=True, eq=False)
class Dressing:
    """How points differ from plain markers. They go by id, since the data may have moved on."""

    ids: Ints
    member_wrong: Flags | None = None
    ensemble_wrong: Flags | None = None
    areas: Floats | None = None  # NaN for the usual size.
    times_drawn: Floats | None = None  # NaN for points that could not be drawn.


class PointLayer:
    def __init__(self) -> None:
        self.data: Dataset | None = None
        self.axes = (0, 1)
        self.dressing: Dressing | None = None
        self.selected: Ints = np.empty(0, dtype=np.intp)
        self.zoom = 1.0
        self.is_numbered = True
        self._sprites = Sprites()

    def _by_row(self, name: str, default: float) -> Floats:
        assert self.data is not None
        ids, dressing = self.data.ids, self.dressing
        values = None if dressing is None else getattr(dressing, name)
        if dressing is None or values is None or not len(values):
            return np.full(len(ids), default)
        if np.array_equal(ids, dressing.ids):
            return values
        place = np.searchsorted(dressing.ids, ids).clip(max=len(values) - 1)
        return np.where(dressing.ids[place] == ids, values[place], default)

    def diameters(self) -> Floats:
        assert self.data is not None
        usual = min(max(36 * max(len(self.data), 1) ** -0.245, 4), 16)
        areas = np.nan_to_num(self._by_row("areas", 1.0), nan=1.0)
        return (usual * np.sqrt(areas)).clip(SMALLEST, LARGEST) * self.zoom

    def draw(self, painter: QPainter, frame: Frame) -> None:
        data = self.data
        if data is None or not len(data):
            return
        at, diameters = frame.to_pixels(plane(data, self.axes)), self.diameters()
        x, y = at.T
        visible = (x > -diameters) & (x < frame.width + diameters)
        visible &= (y > -diameters) & (y < frame.height + diameters)
        keys = np.array([label.key for label in data.classes])[data.y]
        times = self._by_row("times_drawn", np.nan)
        is_crowded = len(data) > MOST_NUMBERED
        ring = diameters * 1.25 + np.minimum(diameters * 0.5, (4 if is_crowded else 6) * self.zoom)
        triangle = np.minimum(
            ring * 1.15, np.maximum(ring * 0.6, (20 if is_crowded else 34) * self.zoom)
        )

        shown = np.flatnonzero(visible)
        shown = shown[np.argsort(-diameters[shown].astype(np.int16), kind="stable")]
        chosen = self.selected[visible[self.selected]]
        ringed = np.flatnonzero(visible & self._by_row("member_wrong", False))
        flagged = np.flatnonzero(visible & self._by_row("ensemble_wrong", False))
        solid, kinds = np.where(times == 0, FADED, 1.0), data.held_out[shown].astype(np.intp)
        # A weak member's rings are many, and must not drown the points.
        ring_opacity = solid[ringed] * (0.5 if is_crowded else 1)
        layers: tuple[tuple[Any, ...], ...] = (
            (chosen, codes(Symbol.SELECTED, 0, ring[chosen] * 1.12), np.ones(len(chosen))),
            (shown, codes(kinds, keys[shown], diameters[shown]), solid[shown]),
            (ringed, codes(Symbol.MEMBER_WRONG, 0, ring[ringed]), ring_opacity),
            (flagged, codes(Symbol.ENSEMBLE_WRONG, 0, triangle[flagged]), solid[flagged]),
        )
        rows, looks, opacity = (np.concatenate(parts) for parts in zip(*layers, strict=True))
        is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        draw = self._sprites.draw if is_raster else draw_outlines
        draw(painter, at[rows], looks, opacity, self.zoom)

        numbered = chosen if is_crowded else shown
        if self.is_numbered and len(numbered) <= MOST_NUMBERED:
            painter.setFont(theme.font(12 * self.zoom, bold=True))
            painter.setPen(QColor(theme.now.ink))
            for row in numbered.tolist():
                reach = ring[row] * 0.4
                text = f"{row + 1} ×{times[row]:.0f}" if times[row] > 1 else str(row + 1)
                painter.drawText(QPointF(x[row] + reach, y[row] - reach), text)
