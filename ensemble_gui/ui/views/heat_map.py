"""Each training point through the rounds, as a heat map."""

import math

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ensemble_gui.presenters.heat_map import ORDERS, HeatMap, heat_map
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.rounds_chart import RoundsChart
from ensemble_gui.ui.plots.shapes import Picture
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.views.selection import HistoriesView
from ensemble_gui.ui.widgets.basic import (
    Choice,
    column,
    label,
)
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.view import View, listen
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace


class HeatChart(RoundsChart):
    """Points down and members across. The row of the point in place p spans -p ± ½."""

    can_be_log, is_per_member = False, True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("Heat map of points and members"), tr("Point"))
        self.found: HeatMap | None = None
        self._asked_rows = self.rows
        self.least_steps[1] = 1
        self.tick_gaps[1] = 14
        self.setMinimumHeight(210)
        self.tick_text[1] = self._tag
        self.picked.connect(self._select)
        listen(self, workspace.selection_changed, self.redraw)
        listen(self, workspace.data_replaced, self.fit)
        self.resized.connect(self._ask_for_rows)

    @property
    def rows(self) -> tuple[int, int | None]:
        """The places in view. Only these are fetched, so that zooming in shows more detail."""
        if not self.is_zoomed_in:
            return 0, None
        bottom, top = self.frame.y_range
        return max(math.floor(0.5 - top), 0), math.ceil(0.5 - bottom)

    def _ask_for_rows(self) -> None:
        if self.rows != self._asked_rows:
            self._asked_rows = self.rows
            self._workspace.scheduler.refresh()

    def _tag(self, y: float) -> str:
        data, place = self._workspace.data, round(-y)
        if self.found is None or place < 0:
            return ""
        return "".join(map(data.tag, data.rows_of(self.found.ids[place : place + 1]).tolist()))

    def show_map(self, found: HeatMap | None) -> None:
        self.found = found
        if found is None:
            self.show_shapes([])
            return
        up = (0.5 - found.last, 0.5 - found.first)
        self.set_length(found.members, (0.5 - len(found.ids), 0.5))
        self.reframe()  # The order, and so the labels, can change within the same range.
        keys = found.sides and (found.sides[0].key, found.sides[1].key)
        self.show_shapes([Picture.of(found.heat, (0.5, found.members + 0.5), up, keys)])

    def draw_shapes(self, painter: QPainter, frame: Frame) -> None:
        super().draw_shapes(painter, frame)
        if self.found is None or self.is_printing:
            return
        workspace = self._workspace
        places = np.flatnonzero(
            np.isin(self.found.ids, workspace.data.ids[workspace.selected_rows])
        )
        height = max(1 / abs(float(frame.pixel_size[1])), 2)
        tops = frame.to_pixels(np.column_stack([places, 0.5 - places]))[:, 1]
        painter.setPen(pen(theme.blend(theme.now.glow, theme.now.ink, 0.15), min(height / 2, 2.5)))
        for top in np.unique(tops.round()[(tops > -height) & (tops < frame.height)]).tolist():
            painter.drawRect(QRectF(1, top, frame.width - 2, height))

    def _select(self, _x: float, y: float) -> None:
        if found := self.found:
            # All the points that share the row of pixels.
            reach = max(abs(self.frame.pixel_size[1]), 1) / 2
            first = min(max(int(np.ceil(-y - reach)), 0), len(found.ids) - 1)
            self._workspace.select_ids(found.ids[first : max(int(-y + reach), first) + 1])


class HeatMapView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._order = "hardest"
        self.chart = HeatChart(workspace)
        self.order = Choice(tr("Order"), tr("The order of the points."), self._sort)
        self.order.offer({name: tr(text) for name, text in ORDERS.items()}, self._order)
        self.order.setFixedWidth(126)
        self.meaning = label(role="quiet", wrap=True)
        about = tr("Click to select a point and go to a round.")
        block = ChartBlock(tr("Heat map"), about, self.chart, self.meaning, name="heat-map")
        block.heading.addWidget(self.order)
        self.histories = HistoriesView(workspace)
        self.setLayout(column(Reflow((block, 9), (self.histories, 7), wide=720)))
        self.watch(
            lambda: ask(heat_map, self._order, workspace.lens.output, *self.chart.rows), self._show
        )

    def _sort(self, order: str) -> None:
        self._order = order
        self.chart.fit()
        self.workspace.scheduler.refresh()

    def _show(self, found: HeatMap | None) -> None:
        self.chart.show_map(found)
        self.meaning.setText(found.meaning if found else "")
