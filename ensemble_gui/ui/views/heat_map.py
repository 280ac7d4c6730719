"""Each training point through the rounds, as a heat map."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QWheelEvent

from ensemble_gui.presenters.heat_map import ORDERS, HeatMap, heat_map
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import ChartBlock, Picture
from ensemble_gui.ui.plots.rounds_chart import RoundsChart
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.views.base import View, listen
from ensemble_gui.ui.widgets.basic import (
    Choice,
    column,
    label,
    tip,
)
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace

FEWEST_ROWS = 8


class HeatChart(RoundsChart):
    """Points down and members across. The row of the point in place p spans -p ± ½."""

    can_be_log = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, tr("Heat map of points and members"))
        self.found: HeatMap | None = None
        self.rows: tuple[int, int | None] = (0, None)
        self.least_steps[1] = 1
        self.tick_gaps[1] = 13
        self.tick_text[1] = self._tag
        self.setToolTip(tip(tr("Click to select a point and go to a round. The wheel zooms in.")))
        self.picked.connect(self._select)
        listen(self, workspace.selection_changed, self.redraw)
        listen(self, workspace.data_replaced, self.show_all_rows)

    def show_all_rows(self) -> None:
        self.rows = (0, None)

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
        self.set_length(found.members, up)
        self.reframe()  # The order, and so the labels, can change within the same range.
        keys = found.sides and (found.sides[0].key, found.sides[1].key)
        self.show_shapes([Picture.of(found.heat, (0.5, found.members + 0.5), up, keys)])

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        if self.found is None:
            return
        workspace, frame = self._workspace, self.frame
        places = np.flatnonzero(
            np.isin(self.found.ids, workspace.data.ids[workspace.selected_rows])
        )
        height = max(frame.height / (self.found.last - self.found.first), 2)
        tops = frame.to_pixels(np.column_stack([places, 0.5 - places]))[:, 1]
        painter.setPen(pen(theme.blend(theme.now.glow, theme.now.ink, 0.15), min(height / 2, 2.5)))
        for top in np.unique(tops.round()[(tops > -height) & (tops < frame.height)]).tolist():
            painter.drawRect(QRectF(1, top, frame.width - 2, height))

    def _select(self, _x: float, y: float) -> None:
        if found := self.found:
            # All the points that share the row of pixels.
            reach = max((found.last - found.first) / self.frame.height, 1) / 2
            first = min(max(int(np.ceil(-y - reach)), 0), len(found.ids) - 1)
            self._workspace.select_ids(found.ids[first : max(int(-y + reach), first) + 1])

    def wheelEvent(self, event: QWheelEvent) -> None:
        if found := self.found:
            total, shown = len(found.ids), (self.rows[1] or len(found.ids)) - self.rows[0]
            share = min(max(self.inside(event.position())[1] / self.frame.height, 0), 1)
            wanted = round(shown / 1.5 ** (event.angleDelta().y() / 120))
            wanted = min(max(wanted, FEWEST_ROWS), total)
            first = min(max(round(self.rows[0] + share * (shown - wanted)), 0), total - wanted)
            self.rows = (0, None) if wanted == total else (first, first + wanted)
            self._workspace.scheduler.refresh()


class HeatPage(View):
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
        self.setLayout(column(block))
        self.watch(
            lambda: ask(heat_map, self._order, workspace.lens.output, *self.chart.rows), self._show
        )

    def _sort(self, order: str) -> None:
        self._order = order
        self.chart.show_all_rows()
        self.workspace.scheduler.refresh()

    def _show(self, found: HeatMap | None) -> None:
        self.chart.show_map(found)
        self.meaning.setText(found.meaning if found else "")
