"""Regions with points on top. It only shows: editing is the canvas's job."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from ensemble_gui.model.analysis.planes import GAP_STRIP, Plane, Projection
from ensemble_gui.model.analysis.prediction_curve import Curve
from ensemble_gui.model.analysis.regions import Regions, Viewport
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.presenters.marks import PointStyles
from ensemble_gui.presenters.view_state import Extent, Layer
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.base import Plot
from ensemble_gui.ui.plots.curve_layer import CurveLayer
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.point_layer import MOST_OVERLAPPING, PointLayer
from ensemble_gui.ui.plots.region_image import RegionImage
from ensemble_gui.ui.symbols import pen
from ensemble_gui.workspace.framing import around

LONGEST_NAME = 48
BESIDE_CURVE = 0.8  # Markers are smaller there, so that the curve stands out.
SIDES, GROWTHS = (100, 380, 650, 1100), (0.55, 1, 1, 1.3)  # Markers suit the plot's side in pixels.


class RegionPlot(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Decision regions and points"))
        self.points = PointLayer()
        self.picture: RegionImage | None = None
        self.is_dimmed = self.hides_regions = False
        self._hidden: frozenset[Layer] = frozenset()
        self.underlays: list[Callable[[QPainter], None]] = []
        self.overlays: list[Callable[[QPainter], None]] = []
        self.fixed_ratio: float | None = None  # Of a file's pixels, in place of the screen's.

    def show_data(self, data: Dataset, plane: Plane, ranges: tuple[Extent, Extent]) -> None:
        if (plane.axes, plane.sides) != (self.points.plane.axes, self.points.plane.sides):
            self.picture = self.points.flattened = None
        is_rescaled = plane.equal_scales != self.points.plane.equal_scales
        self.points.data, self.points.plane = data, plane
        self._name()
        own = zip(plane.axes or (0, 0), plane.sides, strict=True)
        bands = [data.categories[j] if side.bands else () for j, side in own]
        strips = [GAP_STRIP * side.has_missing for side in plane.sides]
        if is_rescaled or (bands, strips) != (self.bands, self.strips):
            self.bands, self.strips = bands, strips
            self.reframe()
        self.set_ranges(*ranges)
        self.redraw()

    def show_regions(self, regions: Regions | None) -> None:
        self.picture = None if regions is None else RegionImage(regions, self._hidden)
        curve = self.curve
        self.points.flattened = curve if curve and curve.residuals is not None else None
        self._name()
        self.redraw()

    @property
    def curve(self) -> Curve | None:
        return self.picture.regions.curve if self.picture else None

    def _name(self) -> None:
        if (data := self.points.data) is not None:
            across, up = map(_shortened, _axis_names(data, self.points.plane))
            self.set_names(
                across, tr("Residual of {name}", name=up) if self.points.flattened else up
            )

    def _label_axis(self, axis: int, extent: Extent, pixels: int) -> int:
        """Residuals are numbered from the middle, and a score only from 0 to 1."""
        plane = self.points.plane
        if not (axis and plane.is_curve):
            return super()._label_axis(axis, extent, pixels)
        zero = self.frame.level if self.points.flattened else 0
        widest = super()._label_axis(axis, (extent[0] - zero, extent[1] - zero), pixels)
        ticks = [(y + zero, text) for y, text in self.ticks[1] if plane.scale or 0 <= y <= 1]
        self.ticks[1] = ticks
        self._axes[1].setTicks([ticks])
        return widest

    def hide_layers(self, layers: frozenset[Layer]) -> None:
        if layers != self._hidden:
            self._hidden, self.points.is_numbered = layers, "numbers" not in layers
            self.show_regions(self.picture.regions if self.picture else None)

    def style_points(self, styles: PointStyles | None) -> None:
        self.points.styles = styles
        self.redraw()

    def region_viewport(self) -> Viewport:
        """The pixels whose regions this plot needs."""
        ratio = self.fixed_ratio or self.devicePixelRatioF()
        return self.frame.viewport(self.points.plane, ratio)

    def _frame_for(self, ranges: tuple[Extent, Extent], width: int, height: int) -> Frame:
        if self.points.plane.equal_scales and min(width, height) > 0:
            (left, right), (bottom, top) = ranges
            unit = max((right - left) / width, (top - bottom) / height)
            across = around((left + right) / 2, unit * width)
            ranges = across, around((bottom + top) / 2, unit * height)
        return super()._frame_for(ranges, width, height)

    def draw(self, painter: QPainter) -> None:
        is_bare = self.hides_regions or self.points.plane.has_target_axis
        picture = None if is_bare or "regions" in self._hidden else self.picture
        side = (self.frame.width * self.frame.height) ** 0.5 / self.zoom
        growth = float(np.interp(side, SIDES, GROWTHS))
        line = self.zoom * min(growth, 1)
        if picture:
            # Until a pan or zoom is answered, the last picture moves with it.
            viewport = picture.regions.viewport
            target = self.frame.box(viewport.x_range, viewport.y_range).toRect().toRectF()
            picture.draw(painter, target)
            if not self.curve:  # They would be taken for its steps.
                picture.draw_borders(painter, target, line)
        self._draw_levels(painter)
        curve = None
        if self.curve and not self.hides_regions:
            curve = CurveLayer(self.curve, self.frame, line, self.points.progress)
            curve.draw_beneath(painter, self._hidden)
        if self.is_dimmed and (picture or curve):
            painter.fillRect(self.frame.rect, theme.veiled(theme.now.card, 0.6))
        self._draw_partitions(painter)
        for underlay in self.underlays:
            underlay(painter)

        def draw_curve() -> None:
            if curve and "curve" not in self._hidden:
                painter.setOpacity(0.4 if self.is_dimmed else 1)
                curve.draw(painter)
                painter.setOpacity(1)

        self.points.zoom = self.zoom
        self.points.growth = growth * (BESIDE_CURVE if self.points.plane.has_target_axis else 1)
        self.points.draw(painter, self.frame, draw_curve)
        if picture and not self.is_dimmed and len(self.points.data or ()) > MOST_OVERLAPPING:
            picture.draw_borders(painter, target, line)  # Or the points would bury them.
        for overlay in self.overlays:
            overlay(painter)

    def _draw_levels(self, painter: QPainter) -> None:
        """Faint rules, by which to read a curve."""
        if self.points.plane.is_curve:
            painter.setPen(pen(theme.veiled(theme.now.ink, 0.07)))
            for height, _ in self.ticks[1]:
                y = round(self.frame.point(0, height).y()) + 0.5
                painter.drawLine(QLineF(0, y, self.frame.width, y))

    def _draw_partitions(self, painter: QPainter) -> None:
        """Between bands, and beside the strip of gaps."""
        frame = self.frame
        for axis, (side, extent) in enumerate(
            zip(self.points.plane.sides, frame.ranges, strict=True)
        ):
            is_roomy = abs(frame.pixel_size[axis]) < 1 / 8
            lines = [(c - 0.5, 1) for c in range(1, side.bands * int(is_roomy))]
            lines = [line for line in lines if line[0] > side.edge(extent)]
            for place, width in lines + [(side.edge(extent), 4)] * side.has_missing:
                x, y = frame.point(place, place).toTuple()
                painter.setPen(pen(theme.now.card, width * self.zoom))
                painter.drawLine(
                    QLineF(0, y, frame.width, y) if axis else QLineF(x, 0, x, frame.height)
                )


def _axis_names(data: Dataset, plane: Plane) -> list[str]:
    if isinstance(plane, Projection) and plane.components:
        found = plane.components
        return [
            tr("Fitted to training labels, most like “{name}”", name=data.features[j])
            if by_labels
            else tr("Widest spread, most like “{name}”", name=data.features[j])
            for j, by_labels in zip(found.leading, found.by_labels, strict=True)
        ]
    across, up = plane.axes or (0, 0)
    if plane.raised is not None:
        return [
            data.features[across],
            tr("Score of “{name}”", name=data.classes[plane.raised].title),
        ]
    return [data.features[across], data.features[up] if up != across else data.target_name or "y"]


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"
