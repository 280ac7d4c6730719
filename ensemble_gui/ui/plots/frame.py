"""Between the data's units and a plot's pixels."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF

from ensemble_gui.model.analysis.planes import Plane
from ensemble_gui.model.analysis.regions import Viewport
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.presenters.view_state import Extent
from ensemble_gui.workspace.framing import around

FAR_AWAY = 1e6  # Pixels. Qt's painter misbehaves far beyond this.


@dataclass(frozen=True)
class Frame:
    x_range: Extent
    y_range: Extent
    width: int
    height: int

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @property
    def level(self) -> float:
        """The height at which a residual of 0 is drawn."""
        return sum(self.y_range) / 2

    @property
    def _corner(self) -> tuple[float, float]:
        return self.x_range[0], self.y_range[1]

    @cached_property
    def pixel_size(self) -> Floats:
        """The step in the data for one pixel right, and for one pixel down."""
        (left, right), (bottom, top) = self.x_range, self.y_range
        return np.array([(right - left) / self.width, (bottom - top) / self.height])

    def to_pixels(self, points: ArrayLike) -> Floats:
        with np.errstate(over="ignore"):
            # Axis by axis: NumPy is several times slower along a last axis of two.
            pixels = np.array(np.transpose(points), dtype=np.float64, order="C")
            for axis, (start, step) in enumerate(zip(self._corner, self.pixel_size, strict=True)):
                pixels[axis] = (pixels[axis] - start) / step
        return pixels.clip(-FAR_AWAY, FAR_AWAY).T

    def to_data(self, pixels: ArrayLike) -> Floats:
        return np.multiply(pixels, self.pixel_size) + np.array(self._corner)

    def rounded(self, points: Floats) -> Floats:
        """Without the digits that lie below a pixel, so that the table stays readable."""
        decimals = np.ceil(-np.log10(np.abs(self.pixel_size))).astype(int)
        return np.column_stack([np.round(points[:, j], decimals[j]) for j in range(2)])

    def point(self, x: float, y: float) -> QPointF:
        return QPointF(*self.to_pixels((x, y)))

    def box(self, x_range: Extent, y_range: Extent) -> QRectF:
        return QRectF(self.point(x_range[0], y_range[1]), self.point(x_range[1], y_range[0]))

    def zoomed(self, factor: float, pivot: Floats) -> tuple[Extent, Extent]:
        """The ranges after zooming in by `factor` about a pixel."""
        size = np.array([self.width, self.height])
        return self._ranges(pivot + (size / 2 - pivot) / factor, size / factor)

    def panned(self, shift: Floats) -> tuple[Extent, Extent]:
        size = np.array([self.width, self.height], dtype=float)
        return self._ranges(size / 2 - shift, size)

    def _ranges(self, centre: Floats, size: Floats) -> tuple[Extent, Extent]:
        (x, y), (across, up) = self.to_data(centre), np.abs(size * self.pixel_size)
        return around(x, across), around(y, up)

    @property
    def ranges(self) -> tuple[Extent, Extent]:
        return self.x_range, self.y_range

    def pixels_of(self, data: Dataset, plane: Plane) -> Floats:
        return self.to_pixels(plane.places(data.X, data.ids, self.ranges, data.y))

    def viewport(self, plane: Plane, ratio: float = 1) -> Viewport:
        return Viewport(*self.ranges, round(self.width * ratio), round(self.height * ratio), plane)


class LogFrame(Frame):
    """Its `x_range` holds powers of ten. Points are given in the data's units, as ever."""

    def to_pixels(self, points: ArrayLike) -> Floats:
        logged = np.array(points, dtype=np.float64)
        logged[..., 0] = np.log10(logged[..., 0].clip(min=1e-30))
        return super().to_pixels(logged)

    def to_data(self, pixels: ArrayLike) -> Floats:
        points = super().to_data(pixels)
        points[..., 0] = 10 ** points[..., 0].clip(max=30)
        return points
