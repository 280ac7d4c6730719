"""The run as a whole: loss, error and margins, what changed, and where to stop."""

from functools import partial

import numpy as np
from PySide6.QtGui import QPen

from ensemble_gui.model.analysis.staged import Measure
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.presenters.point_sets import SET_NAMES
from ensemble_gui.presenters.progress import (
    MEASURES,
    StagedCurves,
    measures_for,
    member_series,
    staged_curves,
)
from ensemble_gui.text.formatting import listing, number, percent
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import padded, percent_tick
from ensemble_gui.ui.plots.rounds_chart import RoundsChart
from ensemble_gui.ui.plots.shapes import DASHED, Line
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.views.breakpoints import BreakpointBar
from ensemble_gui.ui.widgets.basic import Choice, column
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


class MeasureChart(View):
    """One measure against the ensemble's size, on each set of points."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._chosen: Measure | None = None
        self._on_folds = False
        self._found: dict[bool, StagedCurves | None] = {}  # By whether they are of the folds.
        self.chart = RoundsChart(workspace, tr("Measure against ensemble size"), tr("Error"))
        self.chart.setMinimumHeight(140)
        self.measure = Choice(tr("Measure"), tr("What is plotted."), self._choose)
        self.measure.setFixedWidth(104)
        block = self.chart.titled(
            tr("As the ensemble grows"), tr("Click to go to a round."), "growth"
        )
        self.chart.heading.addWidget(self.measure)
        self.setLayout(column(block))
        self.watch(partial(self._request, False), partial(self._show, False))
        self.watch(partial(self._request, True), partial(self._show, True), self._await_folds)

    @property
    def _measure(self) -> Measure:
        measures = measures_for(self.workspace.experiment.method)
        return self._chosen if self._chosen and self._chosen in measures else next(iter(measures))

    def _choose(self, measure: Measure) -> None:
        self._chosen = measure
        self.workspace.scheduler.refresh()

    def sync(self) -> None:
        self.measure.offer(measures_for(self.workspace.experiment.method), self._measure)
        if self._on_folds != (self.workspace.experiment.scored_set == "folds"):
            self._on_folds = not self._on_folds
            self._draw()

    def _request(self, of_folds: bool) -> Request | None:
        e, muted = self.workspace.experiment, self.workspace.lens.muted
        sets = tuple(name for name in e.point_sets if (name == "folds") == of_folds)
        request = ask(staged_curves, muted, sets, self._measure, e.positive)
        return (request.later() if e.scored_set == "folds" else None) if of_folds else request

    def _await_folds(self, is_overdue: bool) -> None:
        if is_overdue:
            self._show(True, None)

    def _show(self, of_folds: bool, found: StagedCurves | None) -> None:
        self._found[of_folds] = found
        self._draw()

    def _draw(self) -> None:
        found, folds, now = self._found.get(False), self._found.get(True), theme.now
        if found is None:
            self.chart.show_series([])
            return
        pens: dict[PointSet, QPen] = {
            "train": pen(now.accent, 2),
            "test": pen(now.second, 2),
            "oob": pen(now.ink, 1.5, DASHED),
            "folds": pen(theme.series_colour(2), 2),
        }
        has_folds = self._on_folds and folds and folds.measure == found.measure
        series = [
            (tr(SET_NAMES[name]), Line(curves.sizes, values, pens[name]))
            for curves in ([found, folds] if folds and has_folds else [found])
            for name, values in curves.values.items()
        ]
        values = np.concatenate([np.asarray(line.y) for _, line in series])
        extent = 0.0, float(np.nanmax(values, initial=0.01))
        if found.measure == "auc":
            extent = float(np.nanmin(values, initial=0.95)), 1.0
        if found.bound is not None:  # It is often far above the error, so it never sets the scale.
            name, least = tr("bound ∏Z"), float(found.bound.min())
            if least > padded(*extent)[1]:
                name = tr("bound ∏Z: {least} or more", least=percent(min(least, 1), 0))
            series.append((name, Line(found.sizes, found.bound, pen(now.quiet, 1.5, DASHED))))
        self.chart.tick_text[1] = percent_tick if found.measure == "error" else number
        self.chart.name_up(tr(MEASURES[found.measure]))
        self.chart.show_series(series, int(found.sizes[-1]), extent)


class CurvesView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.breakpoints, self.measures = BreakpointBar(workspace), MeasureChart(workspace)
        self.members = RoundsChart(workspace, tr("Each member"), tr("Error"))
        self.members.is_per_member = True
        self.members.setMinimumHeight(140)
        members = self.members.titled(
            tr("Each member on its own"), tr("Click to go to a round."), "members"
        )
        charts = Reflow((self.measures, 3), (members, 2), wide=700)
        self.setLayout(column(self.breakpoints, (charts, 1)))
        self.watch(lambda: ask(member_series), self._show_members)

    def _show_members(self, found: dict[str, Floats] | None) -> None:
        if found is None:
            self.members.show_series([])
            return
        values = np.array([*found.values()])
        rounds, colours = np.arange(values.shape[1]) + 1, (theme.now.alarm, theme.now.accent)
        series = [
            (name, Line(rounds, y, pen(colour, 1.5)))
            for (name, y), colour in zip(found.items(), colours, strict=False)
        ]
        is_error = list(found) == [tr("training error")]
        self.members.tick_text[1] = percent_tick if is_error else number
        names = listing(list(found))
        self.members.name_up(names if len(found) > 1 else names[0].upper() + names[1:])
        lowest = values.min(initial=0, where=np.isfinite(values))
        highest = values.max(initial=0.01, where=np.isfinite(values))
        self.members.show_series(series, len(rounds), (lowest, highest))
