"""Where to stop: the cross-validated curve, its spread and its least."""

import numpy as np

from ensemble_gui.model.analysis.stopping import Stopping, stopping
from ensemble_gui.presenters.progress import MEASURES
from ensemble_gui.presenters.stopping import advice
from ensemble_gui.text.formatting import number
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import percent_tick
from ensemble_gui.ui.plots.legend import line_entry, patch_entry
from ensemble_gui.ui.plots.rounds_chart import RoundsChart
from ensemble_gui.ui.plots.shapes import Line, band, upright
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.widgets.basic import button, column, label, row
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


class StoppingView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: Stopping | None = None
        self.advice, self.basis = label(wrap=True), label(role="quiet", wrap=True)
        self.go = button(tr("Go there"), tr("Show the ensemble at that round."), self._go)
        self.resume = button(tr("Try again"), tr("Fit the folds."), workspace.scheduler.retry)
        self.chart = RoundsChart(workspace, tr("On unseen points"), tr("Error"))
        block = self.chart.titled(tr("On unseen points"), tr("Click to go to a round."), "stopping")
        answer = row((self.advice, 1), self.go, self.resume)
        self.setLayout(column(answer, (block, 1), self.basis, gap=10))
        for each in (self.go, self.resume):
            each.hide()
        self.watch(self._request, self._show)

    def _request(self) -> Request | None:
        if self.workspace.history.in_gesture:  # A fit for each fold would hold up the drag.
            return None
        return ask(stopping, self.workspace.lens.muted).later()

    def _go(self) -> None:
        if self.found:
            self.workspace.go_to_best(self.found.best)

    def _show(self, found: Stopping | None) -> None:
        self.found = found
        self.go.setVisible(found is not None)
        has_fit = self.workspace.scheduler.failure is None
        self.resume.setVisible(found is None and has_fit)
        if found is None:
            self.advice.clear()
            self.basis.clear()
            too_few = tr("There is no curve until two folds have been fitted.")
            self.chart.show_series([], message=too_few if has_fit else "")
            return
        self.advice.setText(advice(found))
        self.basis.setText(
            tr("From {folds} folds of the training points, and no held-out one.", folds=found.folds)
        )
        if self.workspace.experiment.method.is_fixed:
            self.basis.setText(
                tr(
                    "Half of the held-out points draw this curve, and the other half give the "
                    "score above. Once you go there, only that other half is held out."
                )
            )
        colour, sizes = theme.series_colour(2), found.sizes
        fill, stop = theme.veiled(colour, 0.2), pen(theme.now.accent, 1.5)
        limits = 0, 1 if found.measure == "error" else np.inf
        spread = band(sizes.astype(np.float64), found.mean, found.spread, fill, limits)
        low, high = float(np.min(spread.low)), float(np.max(spread.high))
        self.chart.tick_text[1] = percent_tick if found.measure == "error" else number
        self.chart.name_up(tr(MEASURES[found.measure]))
        self.chart.show_series(
            [(tr("mean"), Line(sizes, found.mean, pen(colour, 2)))],
            int(sizes[-1]),
            (low, max(high, low + 0.01)),
            behind=[spread, upright(found.best, stop)],
            key=[patch_entry(tr("± standard error"), fill), line_entry(tr("best round"), stop)],
        )
