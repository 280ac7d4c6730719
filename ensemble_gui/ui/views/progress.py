"""Errors and margins as the ensemble grows, and breakpoints to run to."""

from functools import partial

import numpy as np

from ensemble_gui.model.analysis.breakpoints import CONDITIONS, Breakpoint, Halt, run_until
from ensemble_gui.model.analysis.staged import MarginSpread, StagedMetrics, margin_spread, staged
from ensemble_gui.model.settings import Control
from ensemble_gui.text.formatting import figure
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import DASHED, Chart, Line, bars, padded, percent_tick, upright
from ensemble_gui.ui.plots.legend import line_entry
from ensemble_gui.ui.plots.rounds_chart import RoundsChart
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.views.base import View
from ensemble_gui.ui.widgets.basic import Choice, column, described, label, row, say, tool_button
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace


class BreakpointBar(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._condition = "perfect"
        self.condition = Choice(tr("Run until"), tr("What to stop at."), self._choose)
        self.share = described(
            NumberBox(Control("", "", 1, 99), True, lambda _: None), tr("Share of all weight")
        )
        self.share.setSuffix("%")
        self.share.setValue(25)
        self.back = tool_button(tr("Run back"), partial(self.run, False), "rewind-solid")
        self.forward = tool_button(tr("Run forward"), partial(self.run, True), "hurry-solid")
        self.outcome = label(role="quiet", wrap=True)
        self.outcome.hide()
        controls = row(
            label(tr("Run until")), (self.condition, 1), self.share, self.back, self.forward, gap=4
        )
        self.setLayout(column(controls, self.outcome, gap=2))

    def _choose(self, condition: str) -> None:
        self._condition = condition
        self.sync()

    def sync(self) -> None:
        self.condition.offer({name: tr(text) for name, text in CONDITIONS.items()}, self._condition)
        self.share.setVisible(self._condition == "heavy")
        self.outcome.hide()

    def run(self, forward: bool) -> None:
        workspace = self.workspace
        point = Breakpoint(self._condition, workspace.selected_ids(), self.share.value() / 100)
        workspace.scheduler.once(ask(run_until, workspace.lens, point, forward), self._halt)

    def _halt(self, halt: Halt) -> None:
        if halt.size:
            self.workspace.go_to(halt.size)
        if halt.ids:
            self.workspace.select_ids(halt.ids)
        say(self.outcome, halt.sentence)


class ProgressPanel(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.breakpoints = BreakpointBar(workspace)
        self.errors = RoundsChart(workspace, tr("Error"))
        self.errors.tick_text[1] = percent_tick
        self.members = RoundsChart(workspace, tr("Each member"))
        self.margins = Chart(tr("Margins"))
        self.margins.least_steps[1] = 1
        blocks = (
            self.errors.titled(
                tr("Error against ensemble size"),
                tr("The product of the Z's bounds the training error. Click to go to a round."),
            ),
            self.members.titled(
                tr("Each member on its own"),
                tr("Its training error, weighted in boosting. Click to go to a round."),
            ),
            self.margins.titled(
                tr("Margins of the training points"),
                tr(
                    "A point's margin is its true class's share of the vote, less the best other's."
                ),
            ),
        )
        self.setLayout(column(self.breakpoints, *zip(blocks, (5, 4, 4), strict=True)))
        self.watch(lambda: ask(staged, workspace.lens.muted), self._show_course)
        self.watch(lambda: ask(margin_spread, workspace.lens), self._show_margins)

    def _show_course(self, found: StagedMetrics | None) -> None:
        if found is None:
            self.errors.show_series([])
            self.members.show_series([])
            return
        now, rounds = theme.now, np.arange(len(found.member_errors)) + 1
        looks = {
            "train": (tr("training"), pen(now.accent, 2)),
            "test": (tr("held-out"), pen(now.second, 2)),
            "oob": (tr("out-of-bag"), pen(now.ink, 1.5, DASHED)),
        }
        series = [(looks[n][0], Line(found.sizes, y, looks[n][1])) for n, y in found.errors.items()]
        highest: float = max(np.nanmax(errors, initial=0.01) for errors in found.errors.values())
        if found.bound is not None:
            series.append((tr("bound ∏Z"), Line(rounds, found.bound, pen(now.quiet, 1.5, DASHED))))
            highest = max(highest, min(found.bound[0], 1))
        self.errors.show_series(series, len(rounds), (0, highest))

        name = tr("training error") if found.alphas is None else "ε"
        series = [(name, Line(rounds, found.member_errors, pen(now.alarm, 1.5)))]
        highest = found.member_errors.max()
        if found.alphas is not None:
            series.append(("α", Line(rounds, found.alphas, pen(now.accent, 1.5))))
            highest = found.alphas.max(initial=highest, where=np.isfinite(found.alphas))
        self.members.show_series(series, len(rounds), (0, max(highest, 0.01)))

    def _show_margins(self, found: MarginSpread | None) -> None:
        if found is None:
            self.margins.show_shapes([])
            return
        wrong, least = found.edges[1:] <= 0, pen(theme.now.ink, 1.2, DASHED)
        self.margins.set_ranges(padded(-1, 1), (0, found.counts.max() * 1.05))
        self.margins.show_shapes(
            [
                bars(found.edges, found.counts * wrong, theme.veiled(theme.now.alarm, 0.6)),
                bars(found.edges, found.counts * ~wrong, theme.veiled(theme.now.accent, 0.5)),
                upright(found.least, least),
            ]
        )
        self.margins.show_key(
            [line_entry(tr("least: {margin}", margin=figure(found.least)), least)]
        )
