"""Small plots of the same part of the plane as the canvas, in a grid that suits the room."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QWidget

from ensemble_gui.presenters.comparison import Contender
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.ui.widgets.basic import column, discard, label, row, tip
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.zoom import SelfArranging, zoomed
from ensemble_gui.workspace.workspace import Workspace

MARKER_SCALE = 0.6
NARROWEST, TEXT_HEIGHT, LEAST_PLOT_HEIGHT = 130, 50, 90
BEST_SHAPE = 1.3  # A plot's width over its height.
_WRAP = Qt.TextFlag.TextWordWrap


class _SmallPlot(RegionPlot):
    def __init__(self) -> None:
        super().__init__()
        self.strip_axes()
        self.points.is_numbered = False
        self.set_zoom(1)
        self.setMinimumHeight(LEAST_PLOT_HEIGHT)

    def set_zoom(self, zoom: float) -> None:
        super().set_zoom(MARKER_SCALE * zoom)

    @property
    def best_shape(self) -> float:
        """Under equal scales, any shape but the data's own leaves part of the plot empty."""
        (left, right), (bottom, top) = self._ranges
        return (right - left) / (top - bottom) if self.points.plane.equal_scales else BEST_SHAPE

    @property
    def axes_text(self) -> str:
        """It has no room for axes, so one line names them for all the plots."""
        across, up = self._names
        return tr("Across: {across}. Up: {up}.", across=across, up=up) if up else across


class Tile(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.plot, self.name, self.score = _SmallPlot(), Readout(12, bold=True), Readout(12)
        self.members = label(role="quiet", wrap=True)
        self.members.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.plot.show_data(workspace.data, workspace.camera.plane, workspace.camera.ranges)
        # Not at once: a refresh can fade the view, which lays out the grid inside its own layout.
        self.plot.resized.connect(lambda: QTimer.singleShot(0, self, workspace.scheduler.refresh))
        self.heading = row((column(self.name, self.members, gap=0), 1), gap=2)
        self.setLayout(column(self.heading, self.score, (self.plot, 1), gap=0))

    def show_contender(self, contender: Contender) -> None:
        workspace = self._workspace
        self.name.setText(contender.name)
        self.members.setText(explain(contender.method).summary())
        self.setToolTip(tip(explain(contender.method).describe()))
        self.plot.show_data(workspace.data, workspace.camera.plane, workspace.camera.ranges)


class TileGrid(SelfArranging):
    """It has as many columns as make the plots largest."""

    def __init__(self) -> None:
        super().__init__()
        self.tiles: Sequence[Tile] = ()
        self.columns = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(8)

    def show_tiles(self, tiles: Sequence[Tile]) -> None:
        for old in self.tiles:
            self._grid.removeWidget(old)
            discard(old)
        self.tiles, self.columns = tiles, 0
        self.arrange()

    def show_contenders(self, field: Sequence[Contender]) -> None:
        for tile, each in zip(self.tiles, field, strict=True):
            tile.show_contender(each)
        self._line_up()

    def _plot_size(self, columns: int) -> float:
        # The height on show, as the grid's own grows with its rows when it has to scroll.
        room = min(self.height(), self.window().height())
        height = room / math.ceil(len(self.tiles) / columns) - zoomed(self, TEXT_HEIGHT)
        return min(self.width() / columns, self.tiles[0].plot.best_shape * height)

    def arrange(self) -> None:
        count = len(self.tiles)
        most = max(min(self.width() // zoomed(self, NARROWEST), count), 1)
        columns = max(range(1, most + 1), key=self._plot_size) if count else 0
        if columns != self.columns:
            self._place(columns)
        self._line_up()

    def _line_up(self) -> None:
        """Where one tile's words wrap, its neighbours leave as much room, so the plots match."""
        for first in range(0, len(self.tiles), self.columns or 1):
            labels = [tile.members for tile in self.tiles[first : first + self.columns]]
            width = (self.width() + self._grid.spacing()) // self.columns - self._grid.spacing()
            height = max(
                each.fontMetrics().boundingRect(0, 0, width, 0, _WRAP, each.text()).height()
                for each in labels
            )
            for each in labels:
                each.setMinimumHeight(height)

    def _place(self, columns: int) -> None:
        self.columns, grid = columns, self._grid
        for place, tile in enumerate(self.tiles):
            grid.removeWidget(tile)
            grid.addWidget(tile, *divmod(place, columns))
        for index in range(max(grid.columnCount(), grid.rowCount())):
            grid.setColumnStretch(index, int(index < columns))
            grid.setRowStretch(index, int(index * columns < len(self.tiles)))
