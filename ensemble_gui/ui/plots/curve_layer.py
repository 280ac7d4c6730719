"""The prediction as a curve, with its members, its last step, or the tree fitted to residuals."""

from typing import Any

import numpy as np
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from shiboken6 import Shiboken

from ensemble_gui.model.analysis.prediction_curve import Curve
from ensemble_gui.model.arrays import Floats
from ensemble_gui.presenters.view_state import Layer
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.shapes import polygon
from ensemble_gui.ui.plots.sprites import is_raster
from ensemble_gui.ui.symbols import pen

BOLD = 3  # Pixels wide.
SPREAD_OPACITY, MEMBER_OPACITY, STEP_OPACITY = 0.14, 0.26, 0.3


class CurveLayer:
    """`progress` runs from 0 to 1 as the curve takes its step, or is laid flat."""

    def __init__(self, curve: Curve, frame: Frame, zoom: float, progress: float) -> None:
        self._curve, self._frame, self._zoom, self._progress = curve, frame, zoom, progress
        self._now, self._earlier = curve.values, curve.earlier
        if curve.earlier is None:
            return
        if curve.residuals is None:
            self._now = curve.earlier + progress * (curve.values - curve.earlier)
        else:
            self._earlier = curve.earlier + progress * (frame.level - curve.earlier)
            self._now = self._earlier + progress**3 * curve.values

    def draw_beneath(self, painter: QPainter, hidden: frozenset[Layer]) -> None:
        curve, accent = self._curve, theme.now.accent
        if curve.spread is not None and "spread" not in hidden:
            low, high = curve.spread
            self._fill(painter, low, high, theme.veiled(accent, SPREAD_OPACITY))
        if curve.members is not None and "members" not in hidden:
            opacity = max(MEMBER_OPACITY, 1.5 / (len(curve.members) + 1))
            for values in curve.members:
                self._line(painter, values, theme.veiled(accent, opacity), 1)
        if self._earlier is not None and "curve" not in hidden:
            opacity = STEP_OPACITY if curve.residuals is None else SPREAD_OPACITY
            self._fill(painter, self._earlier, self._now, theme.veiled(theme.now.second, opacity))
            self._line(painter, self._earlier, theme.blend(accent, theme.now.card, 0.35), 1.4)

    def draw(self, painter: QPainter) -> None:
        colour = theme.now.accent if self._curve.residuals is None else theme.now.second
        self._line(painter, self._now, QColor(colour), BOLD)

    def _corners(self, values: Floats) -> Floats:
        xs = self._curve.xs
        if self._curve.is_steps:
            turns = np.flatnonzero(np.append(True, values[1:] != values[:-1]))
            xs, values = np.append(xs[turns], xs[-1]).repeat(2)[1:-1], values[turns].repeat(2)
        return self._frame.to_pixels(np.array([xs, values]).T)

    def _fill(self, painter: QPainter, low: Floats, high: Floats, colour: QColor) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(polygon(np.vstack([self._corners(low), self._corners(high)[::-1]])))
        painter.restore()

    def _line(self, painter: QPainter, values: Floats, colour: QColor, width: float) -> None:
        corners, ratio = self._corners(values), painter.device().devicePixelRatioF()
        painter.save()
        if self._curve.is_steps and is_raster(painter):
            # Whole pixels keep steps sharp, and separate lines are far quicker than a path.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setPen(QPen(colour, max(round(width * self._zoom * ratio), 1) / ratio))
            ends = np.ascontiguousarray(np.hstack([corners[:-1], corners[1:]]))
            first: Any = Shiboken.wrapInstance(ends.ctypes.data, QLineF)
            painter.drawLines(first, len(ends))
        else:
            painter.setPen(pen(colour, width * self._zoom))
            painter.drawPolyline(polygon(corners))
        painter.restore()
