"""The points on the canvas, with their weights, mistakes and numbers."""

from typing import Any

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEngine, QPainter

from ensemble_gui.model.analysis.planes import Plane
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.presenters.marks import PointStyles
from ensemble_gui.text.formatting import signed
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.region_image import border_colour
from ensemble_gui.ui.plots.sprites import Sprites, codes, draw_outlines
from ensemble_gui.ui.plots.symbols import Symbol, pen

MOST_NUMBERED = 40
MOST_MARKS, MOST_OVERLAPPING = 300, 3_000
SMALLEST, LARGEST = 3, 64  # Diameters in pixels.
FADED = 0.25
LONGEST_STICK = 0.1  # Of the plot's height, for a residual of 1.


def _uncovered(rows: Ints, at: Floats, diameters: Floats, cell: float, frame: Frame) -> Ints:
    """In a dense cloud, only the last small point in each cell of so many pixels can be seen."""
    if len(rows) <= MOST_OVERLAPPING:
        return rows
    across, down = int(frame.width / cell) + 1, int(frame.height / cell) + 1
    is_small = diameters[rows] <= 3 * cell
    small = rows[is_small]
    column, line = (at.take(small, axis=0) / cell).astype(np.intp).T
    topmost = np.full(across * down, -1)
    topmost[line.clip(0, down - 1) * across + column.clip(0, across - 1)] = small
    return np.append(rows[~is_small], topmost[topmost >= 0])


def _beside(at: Floats, reach: Floats, room: float) -> Floats:
    """Where each point's number goes: up and to the right, unless another corner is clearer."""
    taken, corners = at @ (1, 1j), np.array([1 - 1j, -1 - 1j, 1 + 1j, -1 + 1j])
    for own, distance in enumerate(reach):
        spots = taken[own] + distance * corners
        gaps = np.abs(spots[:, None] - taken)
        gaps[:, own] = room
        taken = np.append(taken, spots[gaps.min(axis=1).argmax()])
    return np.column_stack([taken.real, taken.imag])[len(at) :]


def _label(tag: str, drawn: float, residual: float, probability: float) -> str:
    if not np.isnan(residual):
        return f"{tag}: {signed(round(residual, 2), 2)}"
    if not np.isnan(probability):
        return f"{tag}: {probability:.2f}"
    return f"{tag} ×{drawn:.0f}" if drawn > 1 else tag


class PointLayer:
    def __init__(self) -> None:
        self.data: Dataset | None = None
        self.plane = Plane()
        self.lit: Ints | None = None  # If any are, the others fade.
        self.styles: PointStyles | None = None
        self.selected: Ints = np.empty(0, dtype=np.intp)
        self.zoom = 1.0
        self.is_numbered = True
        self._sprites = Sprites()

    def _by_row(self, name: str, default: float) -> Floats:
        assert self.data is not None
        ids, styles = self.data.ids, self.styles
        values = None if styles is None else getattr(styles, name)
        if styles is None or values is None or not len(values):
            return np.full(len(ids), default)
        if np.array_equal(ids, styles.ids):
            return values
        place = np.searchsorted(styles.ids, ids).clip(max=len(values) - 1)
        return np.where(styles.ids[place] == ids, values[place], default)

    def diameters(self) -> Floats:
        assert self.data is not None
        usual = min(max(36 * max(len(self.data), 1) ** -0.245, SMALLEST), 16)
        areas = np.nan_to_num(self._by_row("areas", 1.0), nan=1.0)
        return (usual * np.sqrt(areas)).clip(SMALLEST, LARGEST) * self.zoom

    def draw(self, painter: QPainter, frame: Frame) -> None:
        data = self.data
        if data is None or not len(data):
            return
        at, diameters = frame.pixels_of(data, self.plane), self.diameters()
        x, y = at.T
        visible = (x > -diameters) & (x < frame.width + diameters)
        visible &= (y > -diameters) & (y < frame.height + diameters)
        keys, times = np.array([c.key for c in data.classes]), self._by_row("times_drawn", np.nan)
        is_crowded, zoom = len(data) > MOST_NUMBERED, self.zoom

        is_faded = times == 0 if self.lit is None else ~np.isin(np.arange(len(data)), self.lit)

        def ring(rows: Ints) -> Floats:
            inner = diameters[rows]
            return inner * 1.25 + np.minimum(inner * 0.5, (4 if is_crowded else 6) * zoom)

        def solidity(rows: Ints) -> Floats:
            return np.where(is_faded[rows], FADED, 1.0)

        def on_top(rows: Ints, cell: float) -> Ints:
            return _uncovered(rows, at, diameters, cell * zoom, frame)

        chosen = on_top(self.selected[visible[self.selected]], 6)
        shown: Ints = np.flatnonzero(visible)
        if len(data) > MOST_OVERLAPPING:  # Or the class that comes last would cover the others.
            shown = shown[np.argsort(data.ids[shown] * 40_503 % 65_536, kind="stable")]
        shown = on_top(shown, 3)
        shown = shown[np.argsort(-diameters[shown].astype(np.int16), kind="stable")]
        ringed = np.flatnonzero(visible & self._by_row("member_wrong", False))
        flagged: Ints = np.flatnonzero(visible & self._by_row("ensemble_wrong", False))
        if len(ringed) > MOST_MARKS:  # Rings would bury the data, so the other points fade.
            is_faded[np.setdiff1d(shown, ringed)], ringed = True, ringed[:0]
        is_thick = len(flagged) > MOST_MARKS
        flagged = on_top(flagged, 5)
        kinds, outer = data.held_out[shown].astype(np.intp), ring(flagged)
        triangles, most = outer * 1.15, 20 if len(flagged) <= MOST_NUMBERED else 9
        if is_crowded:  # Around heavy points they would tangle, so there they lie on top.
            triangles = np.minimum(triangles, np.maximum(outer * 0.6, most * zoom))
        if is_thick:
            triangles = np.full(len(flagged), 4 * zoom)
        # A weak member's rings are many, and must not drown the points.
        ring_opacity = solidity(ringed) * (0.5 if is_crowded else 1)
        layers: list[tuple[Any, ...]] = [
            (chosen, codes(Symbol.SELECTED, 0, ring(chosen) * 1.12), np.ones(len(chosen))),
            (shown, codes(kinds, keys[data.y[shown]], diameters[shown]), solidity(shown)),
            (flagged, codes(Symbol.ENSEMBLE_WRONG, 0, triangles), solidity(flagged)),
            (ringed, codes(Symbol.MEMBER_WRONG, 0, ring(ringed)), ring_opacity),
        ]
        if len(data) > MOST_OVERLAPPING:  # Or the selection would be buried.
            looks = codes(Symbol.TRAINING, keys[data.y[chosen]], diameters[chosen])
            layers += [layers.pop(0), (chosen, looks, np.ones(len(chosen)))]
        rows, looks, opacity = (np.concatenate(parts) for parts in zip(*layers, strict=True))
        residuals = self._by_row("residuals", np.nan)
        self._draw_sticks(painter, frame, at[shown], residuals[shown], keys[data.y[shown]])
        is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        draw = self._sprites.draw if is_raster else draw_outlines
        draw(painter, at[rows], looks, opacity, self.zoom)

        featured = np.flatnonzero(visible & self._by_row("featured", False))
        numbered = np.union1d(chosen, featured) if is_crowded else shown
        if self.is_numbered and len(numbered) <= MOST_NUMBERED:
            facts = times, residuals, self._by_row("probabilities", np.nan)
            texts = [
                _label(data.tag(row), *(fact[row] for fact in facts)) for row in numbered.tolist()
            ]
            self._draw_labels(painter, texts, at[numbered], ring(numbered))

    def _draw_sticks(
        self, painter: QPainter, frame: Frame, at: Floats, residuals: Floats, keys: Ints
    ) -> None:
        """Up from a point whose score is too low, and down from one whose score is too high."""
        if not (has := ~np.isnan(residuals)).any():
            return
        is_crowded = len(at) > MOST_NUMBERED
        unit = frame.height * LONGEST_STICK / np.abs(residuals[has]).max(initial=1)
        lines = np.column_stack([at, at[:, 0], at[:, 1] - residuals * unit])
        for key in np.unique(keys[has]).tolist():
            painter.setPen(pen(border_colour(key), (1.4 if is_crowded else 3) * self.zoom))
            painter.drawLines([QLineF(*line) for line in lines[has & (keys == key)].tolist()])

    def _draw_labels(self, painter: QPainter, texts: list[str], at: Floats, rings: Floats) -> None:
        zoom, align = self.zoom, Qt.AlignmentFlag
        painter.setFont(theme.font(12 * zoom, bold=True))
        painter.setPen(QColor(theme.now.ink))
        centres = _beside(at, 0.4 * rings + 5 * zoom, 15 * zoom).tolist()
        for text, (x, y), point_x in zip(texts, centres, at[:, 0], strict=True):
            side = align.AlignLeft if x > point_x else align.AlignRight  # Away from its point.
            box = QRectF(x - 5 * zoom, y - 10 * zoom, 10 * zoom, 20 * zoom)
            flags = side | align.AlignVCenter | Qt.TextFlag.TextDontClip
            if self.data is not None and len(self.data) > MOST_NUMBERED:  # It lies on other points.
                ground = painter.boundingRect(box, flags, text).adjusted(-2, 0, 2, 0)
                painter.fillRect(ground, theme.veiled(theme.now.card, 0.85))
            painter.drawText(box, flags, text)
