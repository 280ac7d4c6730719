"""How many members to keep, above the curves that say so."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtGui import QPen

from ensemble_gui.model.analysis.best_possible import is_known
from ensemble_gui.model.analysis.breakpoints import Breakpoint, Condition
from ensemble_gui.model.metrics.fresh import is_generated
from ensemble_gui.model.settings import Range
from ensemble_gui.presenters.fresh import fresh_series
from ensemble_gui.presenters.progress import (
    Advice,
    Halt,
    RoundCurves,
    RoundSeries,
    advice,
    conditions_for,
    measures_for,
    member_curves,
    run_until,
    staged_curves,
)
from ensemble_gui.presenters.registry import classes
from ensemble_gui.presenters.view_options import CurveName
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import amount_tick, percent_tick
from ensemble_gui.ui.plots.legend import line_entry, patch_entry
from ensemble_gui.ui.plots.rounds_chart import RoundsChart
from ensemble_gui.ui.plots.shapes import DASHED, DOTTED, Line, Shape, band, upright
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.views.answer import Panes
from ensemble_gui.ui.views.scored import FromGenerator
from ensemble_gui.ui.widgets.basic import (
    Choice,
    button,
    column,
    described,
    framed,
    label,
    row,
    say,
    tool_button,
)
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.ui.widgets.offers import offer
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.view import Veil, View, listen
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


def _pen(look: str | int) -> QPen:
    if isinstance(look, int):
        return pen(theme.series_colour(look), 1.6)
    return {
        "train": pen(theme.now.accent, 2),
        "test": pen(theme.now.second, 2),
        "fresh": pen(theme.series_colour(4), 3.5),
        "bayes": pen(theme.series_colour(4), 1.5, DASHED),
        "folds": pen(theme.series_colour(2), 2),
        "oob": pen(theme.now.ink, 1.5, DASHED),
        "bound": pen(theme.now.quiet, 1.5, DASHED),
        "best": pen(theme.series_colour(2), 2, DOTTED),
    }[look]


def _plot(
    chart: RoundsChart, found: RoundCurves | None, told: Advice | None = None, is_old: bool = False
) -> None:
    """Old advice is not drawn. It keeps its place in the key, so that the chart holds still."""
    if not (found and found.series):
        chart.show_series([], message=found.if_empty if found else "")
        return
    series, (low, high), sizes = [*found.series], found.extent, found.sizes
    behind: list[Shape] = []
    key = []
    if told and (own := told.series) and told.measure == found.measure:
        fill = theme.veiled(theme.series_colour(2), 0.18)
        key.append(line_entry(own.name, _pen(own.look)))
        key += [] if own.spread is None else [patch_entry(tr("± standard error"), fill)]
        if not is_old and len(own.values) == len(sizes):
            series.insert(0, replace(own, name=""))
            tops = own.values if own.spread is None else own.values + own.spread
            low, high = np.nanmin([low, *own.values]), np.nanmax([high, *tops])
            if own.spread is not None:
                limits = 0, 1 if found.is_share else np.inf
                behind.append(band(sizes.astype(float), own.values, own.spread, fill, limits))
    if told and told.best:
        key.append(line_entry(tr("best"), _pen("best")))
        behind += [] if is_old else [upright(told.best, _pen("best"))]
    chart.tick_text[1] = percent_tick if found.is_share else amount_tick
    chart.least_steps[1] = 1 if found.measure == "mistakes" else 0
    chart.name_up(found.axis)
    lines = [(each.name, Line(sizes, each.values, _pen(each.look))) for each in series]
    if series[-1].look == "bayes":  # A level, which needs no dots.
        name, line = lines.pop()
        behind.append(line)
        key.insert(0, line_entry(name, line.pen))
    chart.show_series(lines, int(sizes[-1]), (low, high), behind=behind, key=key)


class RunUntil(View):
    """Moves the timeline, in either direction, to where something happens."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._condition: Condition = "perfect"
        self.condition = Choice(tr("Run until"), tr("What to stop at."), self._choose)
        self.condition.setMaximumWidth(300)
        self.share = NumberBox(Range(1, 99), True, lambda _: None)
        described(self.share, tr("The weight or residual to pass")).setSuffix("%")
        self.share.setValue(25)
        self.back = tool_button(tr("Run back"), partial(self.run, False), "rewind-solid")
        self.forward = tool_button(tr("Run forward"), partial(self.run, True), "hurry-solid")
        self.outcome = label(role="quiet", wrap=True)
        controls = row(
            label(tr("Run until")), (self.condition, 1), self.share, self.back, self.forward, gap=4
        )
        controls.addStretch()
        self.setLayout(column(controls, self.outcome, gap=2))

    def _choose(self, condition: Condition) -> None:
        self._condition = condition
        self.sync()

    def sync(self) -> None:
        conditions = conditions_for(self.workspace.experiment.method)
        self._condition = self._condition if self._condition in conditions else "perfect"
        self.condition.offer(conditions, self._condition)
        self.share.setVisible(self._condition == "heavy")
        self.outcome.hide()

    def run(self, forward: bool) -> None:
        workspace = self.workspace
        point = Breakpoint(self._condition, workspace.selection.ids(), self.share.value() / 100)
        workspace.scheduler.once(ask(run_until, workspace.lens, point, forward).later(), self._halt)

    def _halt(self, halt: Halt) -> None:
        if halt.size:
            self.workspace.playhead.go_to(halt.size)
        if halt.ids:
            self.workspace.selection.set_ids(halt.ids)
        say(self.outcome, halt.sentence)


class CurvesView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.curves: RoundCurves | None = None
        self.advice: Advice | None = None
        self._without = self.options.without
        # The fits that advice was last sought for, was given for, and that the user will wait for.
        self._sought = self._advised = self._awaited = object()
        self.headline, self.reasons = Readout(21, bold=True), label(role="quiet", wrap=True)
        self.go = button(tr("Go there"), tr("Show the ensemble at that size."), self._go)
        self.start = button(tr("Find out"), tr("Fit the folds."), self._start)
        self.go.hide()
        self.headline.setText(tr("How many members?"))
        top = row((self.headline, 1), self.go, self.start)
        answer = framed(column(top, self.reasons, gap=2))
        self._old = Veil(answer)
        self.chart = RoundsChart(workspace, tr("Measure against ensemble size"), tr("Error"))
        self.members = RoundsChart(workspace, tr("Each member"), tr("Error"))
        self.members.is_per_member, self.members.short_names = True, ("", tr("Value"))
        self.chart.setMinimumHeight(150)
        about = tr("Click to go to a round.")
        growth = self.chart.titled(tr("As the ensemble grows"), about, "growth")
        members = self.members.titled(tr("Each member on its own"), about, "members")
        about = tr("What is plotted. Mistakes are the commonest kinds, as true → decided class.")
        self.measure = Choice(
            tr("Measure"), about, lambda name: self.choose(curve=name, without=())
        )
        self.measure.setFixedWidth(104)
        growth.heading.addWidget(self.measure)
        self.run_until = RunUntil(workspace)
        charts = Panes((growth, 2), (members, 1), wide=700, across=(3, 2))
        self.setLayout(column(answer, (charts, 1), self.run_until))
        offer(workspace, classes, self.run_until)
        self.watch(self._request, self._show)
        self._fresh = FromGenerator[list[RoundSeries]](self, self._fresh_request, self._draw)
        self.watch(lambda: ask(member_curves), partial(_plot, self.members))
        self.watch(self._advice_request, self._show_advice, lambda _: None)
        listen(self, workspace.scheduler.status_changed, self._sync_if_visible)

    @property
    def _measure(self) -> CurveName:
        measures, chosen = measures_for(self.workspace.experiment.method), self.options.curve
        return chosen if chosen and chosen in measures else next(iter(measures))

    @property
    def _is_old(self) -> bool:
        return self._advised != self.workspace.experiment.fit_key

    def sync(self) -> None:
        workspace, scheduler, is_old = self.workspace, self.workspace.scheduler, self._is_old
        self.measure.offer(measures_for(workspace.experiment.method), self._measure)
        is_coming = is_old and (workspace.history.in_gesture or scheduler.is_busy)
        self._old.setVisible(is_old)
        self.go.setEnabled(not is_old)
        # Old advice that nothing is replacing has been cancelled.
        can_start = not is_coming if is_old else bool(self.advice and self.advice.awaits_asking)
        self.start.setVisible(can_start and not scheduler.failure)
        if self._without != self.options.without:
            self._without = self.options.without
            self._draw()

    def _request(self) -> Request:
        e, measure = self.workspace.experiment, self._measure
        request = ask(staged_curves, self.workspace.lens.muted, measure, e.scored_set, e.positive)
        return request.later() if (measure, e.scored_set) == ("mistakes", "folds") else request

    def _fresh_request(self) -> Request | None:
        muted, positive = self.workspace.lens.muted, self.workspace.experiment.positive
        measure = self._measure
        return None if measure == "mistakes" else ask(fresh_series, muted, measure, positive)

    def _advice_request(self) -> Request | None:
        e, muted = self.workspace.experiment, self.workspace.lens.muted
        if self.workspace.history.in_gesture:  # A fit for each fold would hold up the drag.
            return None
        self._sought = e.fit_key
        is_asked = e.scored_set == "folds" or self._awaited == e.fit_key
        return ask(advice, muted, self._measure, e.positive, is_asked).later()

    def _start(self) -> None:
        self._awaited, self._advised = self.workspace.experiment.fit_key, None
        self.workspace.scheduler.retry()

    def _go(self) -> None:
        if self.advice and self.advice.best:
            self.workspace.playhead.go_to_best(self.advice.best)

    def _show(self, found: RoundCurves | None) -> None:
        self.curves = found
        self._draw()

    def _draw(self) -> None:
        """Until the fresh points' lines come, they keep their places in the key."""
        found, experiment, without = self.curves, self.workspace.experiment, self._without
        if found and found.measure != "mistakes" and is_generated(experiment):
            names = {"fresh": tr("fresh")}
            if found.measure == "error" and experiment.recipe and is_known(experiment.recipe):
                names["bayes"] = tr("best possible")
            lines = {look: np.full(len(found.sizes), np.nan) for look in names}
            for each in self._fresh.answer or ():
                if found.measure == self._measure and len(each.values) == len(found.sizes):
                    lines[str(each.look)] = each.values
            more = [RoundSeries(names[look], values, look) for look, values in lines.items()]
            ends = np.concatenate([found.extent, *lines.values()])
            extent = float(np.nanmin(ends)), float(np.nanmax(ends))
            found = replace(found, series=[*found.series, *more], extent=extent)
        if found:
            found = replace(found, series=[s for s in found.series if s.look not in without])
        _plot(self.chart, found, None if "folds" in without else self.advice, self._is_old)

    def _show_advice(self, found: Advice | None) -> None:
        if found and found.is_pending:
            return
        self.advice, self._advised = found, self._sought if found else None
        self.headline.setText(found.headline if found else tr("How many members?"))
        self.reasons.setText(found.reasons if found else "")
        self.go.setVisible(bool(found and found.best))
        self.sync()
        self._draw()
