"""Regions with points on top. It only shows: editing is the canvas's job."""

from collections.abc import Callable

from PySide6.QtGui import QPainter

from ensemble_gui.model.analysis.regions import Regions, Viewport
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.presenters.marks import PointStyles
from ensemble_gui.presenters.view_state import Extent, ViewState
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.base import Plot
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.point_layer import PointLayer
from ensemble_gui.ui.plots.region_image import RegionImage

LONGEST_NAME = 48


class RegionPlot(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Decision regions and points"))
        self.points = PointLayer()
        self.picture: RegionImage | None = None
        self.is_dimmed = self.hides_regions = False
        self.underlays: list[Callable[[QPainter], None]] = []
        self.overlays: list[Callable[[QPainter], None]] = []
        self.fixed_ratio: float | None = None  # Of a file's pixels, in place of the screen's.
        self._view_state = ViewState()

    def show_data(self, data: Dataset, view_state: ViewState) -> None:
        if view_state.axes != self._view_state.axes:
            self.picture = None
        self.points.data, self.points.axes, self._view_state = data, view_state.axes, view_state
        across, up = (_shortened(data.features[axis]) for axis in view_state.axes)
        self.set_names(across, up if len(data.features) > 1 else "")
        assert view_state.ranges is not None
        self.set_ranges(*view_state.ranges)
        self.redraw()

    def show_regions(self, regions: Regions | None) -> None:
        border = max(1, round((self.fixed_ratio or self.devicePixelRatioF()) * self.zoom))
        self.picture = None if regions is None else RegionImage(regions, border)
        self.redraw()

    def style_points(self, styles: PointStyles | None) -> None:
        self.points.styles = styles
        self.redraw()

    def region_viewport(self) -> Viewport:
        """The pixels whose regions this plot needs."""
        assert self.points.data is not None
        features = len(self.points.data.features)
        ratio = self.fixed_ratio or self.devicePixelRatioF()
        return self.frame.viewport(self._view_state, features, ratio)

    def _frame_for(self, ranges: tuple[Extent, Extent], width: int, height: int) -> Frame:
        return Frame.showing(ranges, width, height)

    def draw(self, painter: QPainter) -> None:
        if self.picture and not self.hides_regions:
            # Until a pan or zoom is answered, the last picture moves with it.
            viewport = self.picture.regions.viewport
            target = self.frame.box(viewport.x_range, viewport.y_range)
            self.picture.draw(painter, target.toRect().toRectF())
            if self.is_dimmed:
                painter.fillRect(self.frame.rect, theme.veiled(theme.now.card, 0.6))
        for underlay in self.underlays:
            underlay(painter)
        self.points.zoom = self.zoom
        self.points.draw(painter, self.frame)
        for overlay in self.overlays:
            overlay(painter)


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"
