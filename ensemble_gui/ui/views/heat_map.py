"""Each training point through the rounds, as a heat map."""

import math

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ensemble_gui.model.analysis.margins import MOST_FOLLOWED, PointHistories, point_histories
from ensemble_gui.presenters.heat_map import HeatMap, heat_map, orders, progress_axis
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import ChartBlock, padded
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.rounds_chart import RoundsChart
from ensemble_gui.ui.plots.shapes import Line, Picture
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.views.answer import AnswerView, Panes, hint
from ensemble_gui.ui.widgets.basic import Choice, column
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

QUANTITIES = {
    "weight": phrase("Weight"),
    "residual": phrase("Residual"),
    "times_drawn": phrase("Drawn"),
    "wrong": phrase("Wrong"),
}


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
        listen(self, workspace.selection.changed, self.redraw)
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
            np.isin(self.found.ids, workspace.data.ids[workspace.selection.rows])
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
            self._workspace.selection.set_ids(found.ids[first : max(int(-y + reach), first) + 1])


class HistoriesView(AnswerView[PointHistories]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, self._request)
        self.quantity = RoundsChart(workspace, tr("Weight of the selected points"), tr("Weight"))
        self.quantity.is_per_member = True
        self.margin = RoundsChart(workspace, tr("What the ensemble makes of them"), tr("Margin"))
        about = tr("Click to go to a round.")
        self._quantity_block = self.quantity.titled(tr("Selected points"), about, "selected")
        margins = self.margin.titled(self.margin.accessibleName(), about, "selected-margins")
        self.setLayout(column((self._quantity_block, 1), (margins, 1), gap=4))
        self.charts = self.quantity, self.margin

    def sync(self) -> None:
        is_held_out = self.workspace.data.held_out[self.workspace.selection.rows[:MOST_FOLLOWED]]
        is_enlarged = not self.isAncestorOf(self._quantity_block)
        self._quantity_block.setVisible(is_enlarged or not is_held_out.all())

    def _request(self) -> Request:
        lens, ids = self.workspace.lens, self.workspace.selection.ids(MOST_FOLLOWED)
        return ask(point_histories, lens.muted, ids, lens.output)

    def draw(self, found: PointHistories) -> None:
        if not len(found.tags):
            self.show_answer(tr("Select points to follow them through the rounds."))
            return
        self.quantity.name_up(tr(QUANTITIES[found.quantity]))
        self.quantity.least_steps[1] = int(found.quantity in ("times_drawn", "wrong"))
        length = len(found.values)
        known = np.nan_to_num(found.values)
        pens = [pen(theme.series_colour(index), 1.6) for index in range(len(found.tags))]
        names = [tr("Point {number}", number=found.tags[0]), *found.tags[1:]]
        lines = zip(names, found.values.T, pens, strict=True)
        self.quantity.show_series(
            [(tag, Line(np.arange(length) + 1, y, line)) for tag, y, line in lines],
            length,
            (float(known.min(initial=0)), float(known.max(initial=0)) or 1),
            tr("Held-out points are never fitted on.") if np.isnan(found.values).all() else "",
        )
        name, extent = progress_axis(self.workspace.data)
        self.margin.name_up(name)
        up = extent or padded(found.margins.min(), found.margins.max())
        margins = zip(names, found.margins.T, pens, strict=True)
        self.margin.show_series(
            [(tag, Line(found.sizes, y, line)) for tag, y, line in margins], length, up
        )


class HeatMapView(AnswerView[HeatMap]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, self._request)
        self.answer = self.sentence(lambda found: found.answer)
        self.chart = HeatChart(workspace)
        self.order = Choice(tr("Order"), tr("The order of the points."), self._sort)
        self.order.setFixedWidth(126)
        self.meaning = self.remark(lambda found: found.meaning)
        follow = hint(tr("Click a row to follow its point through the rounds."))
        about = tr("Click to select a point and go to a round.")
        block = ChartBlock(tr("Heat map"), about, self.chart, self.meaning, follow, name="heat-map")
        block.heading.addWidget(self.order)
        self.histories = HistoriesView(workspace)
        self.setLayout(column(self.answer, (Panes((block, 9), (self.histories, 7), wide=720), 1)))

    def _request(self) -> Request:
        return ask(heat_map, self.options.heat_order, self.workspace.lens.output, *self.chart.rows)

    def _sort(self, order: str) -> None:
        self.chart.fit()
        self.choose(heat_order=order)

    def sync(self) -> None:
        self.order.offer(orders(self.workspace.data), self.options.heat_order)
        self.histories.setVisible(bool(len(self.workspace.selection.rows)))

    def draw(self, found: HeatMap) -> None:
        self.chart.show_map(found)

    def clear(self) -> None:
        self.chart.show_map(None)
