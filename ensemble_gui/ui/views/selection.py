"""What can be done with the selected points, and how they fared through the rounds."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu

from ensemble_gui.model.analysis.margins import MOST_FOLLOWED, PointHistories, point_histories
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.rounds_chart import RoundsChart
from ensemble_gui.ui.plots.shapes import Line
from ensemble_gui.ui.plots.symbols import class_icon, pen
from ensemble_gui.ui.widgets.basic import button, column, literal, menu_button, row
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

QUANTITIES = {
    "weight": phrase("Weight"),
    "residual": phrase("Residual"),
    "times_drawn": phrase("Drawn"),
    "wrong": phrase("Wrong"),
}


class SelectionButtons(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.relabel = menu_button(
            tr("Relabel"), tr("Give the selected points another class."), self._classes
        )
        self.delete = button(
            tr("Delete"), tr("Delete the selected points."), workspace.erase_selected
        )
        self.setLayout(row(self.relabel, self.delete))

    def _classes(self, menu: QMenu) -> None:
        for index, each in enumerate(self.workspace.data.classes):
            relabel = partial(self.workspace.relabel_selected, index)
            menu.addAction(class_icon(each.key), literal(each.title), relabel)

    def sync(self) -> None:
        for each in (self.relabel, self.delete):
            each.setEnabled(bool(len(self.workspace.selected_rows)))


class HistoriesView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.quantity = RoundsChart(workspace, tr("Weight of the selected points"), tr("Weight"))
        self.quantity.is_per_member = True
        self.margin = RoundsChart(workspace, tr("Margin of the selected points"), tr("Margin"))
        about = tr("Click to go to a round.")
        histories = self.quantity.titled(tr("Selected points"), about, "selected")
        margins = self.margin.titled(tr("Their margins"), about, "selected-margins")
        self.setLayout(column((histories, 1), (margins, 1), gap=4))
        self.watch(self._request, self._show_histories)

    def _request(self) -> Request:
        lens, ids = self.workspace.lens, self.workspace.selected_ids(MOST_FOLLOWED)
        return ask(point_histories, lens.muted, ids, lens.output)

    def _show_histories(self, found: PointHistories | None) -> None:
        if found:
            self.quantity.name_up(tr(QUANTITIES[found.quantity]))
            self.quantity.least_steps[1] = int(found.quantity in ("times_drawn", "wrong"))
        if found is None or not len(found.tags):
            hint = tr("Select points to follow them through the rounds.") if found else ""
            for chart in (self.quantity, self.margin):
                chart.show_series([], message=hint)
            return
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
        margins = zip(names, found.margins.T, pens, strict=True)
        self.margin.show_series(
            [(tag, Line(found.sizes, y, line)) for tag, y, line in margins], length, (-1, 1)
        )
