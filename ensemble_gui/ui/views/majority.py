"""Why voting works: the majority of independent voters, beside the real ensemble."""

import numpy as np

from ensemble_gui.model.analysis.jury_theorem import (
    Independence,
    growth_curve,
    independence,
    majority_right,
    voters_curve,
)
from ensemble_gui.model.limits import MAX_MEMBERS
from ensemble_gui.presenters.theory import against_independence, majority_formula
from ensemble_gui.text.formatting import figure, percent
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded, percent_tick
from ensemble_gui.ui.plots.roc_pr import UNIT_RANGE, chance_line
from ensemble_gui.ui.plots.shapes import DASHED, Dots, Line, level
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.views.answer import Layer, Panes, plot
from ensemble_gui.ui.views.scored import on_scored_points
from ensemble_gui.ui.widgets.basic import column, described, label, row
from ensemble_gui.ui.widgets.fields import StopSlider
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.typeset import Calculation
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.workspace import Workspace

VOTER_STOPS = [*range(1, 52), 75, 101, 151, 201, 301, 501, 1001, MAX_MEMBERS]


class MajorityView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: Independence | None = None
        self.voters = described(
            StopSlider(None, VOTER_STOPS, lambda value: self.choose(voters=value)), tr("Voters")
        )
        chances = [hundredths / 100 for hundredths in range(101)]
        self.chance = described(
            StopSlider(None, chances, lambda value: self.choose(chance=value)),
            tr("Each voter's accuracy"),
        )
        self._values = Readout(), Readout()
        for text in self._values:
            text.setFixedWidth(146)
        self.headline = Readout(21, bold=True)
        self.formula = Calculation()
        self.by_accuracy = Chart(
            tr("Majority against one voter"), tr("Each voter's accuracy"), tr("Majority right")
        )
        self.by_accuracy.set_ranges(UNIT_RANGE, UNIT_RANGE)
        self.by_number = Chart(
            tr("Majority against the number of voters"), tr("Voters"), tr("Majority right")
        )
        self.by_number.least_steps[0] = 1
        self.by_accuracy.tick_text[0] = percent_tick
        self.by_accuracy.tick_text[1] = self.by_number.tick_text[1] = percent_tick
        self.real = label(role="quiet", wrap=True)
        block = self.by_accuracy.titled(
            tr("A majority of independent voters"),
            tr("A majority beats one voter only if each is right over half the time."),
            "majority",
        )
        growth = self.by_number.titled(
            tr("With more voters"), tr("The dotted line is one voter's accuracy."), "voters"
        )
        self.by_accuracy.setMinimumHeight(124)
        sliders = [
            row(text, (s, 1))
            for text, s in zip(self._values, (self.voters, self.chance), strict=True)
        ]
        charts = Panes((block, 7), (growth, 4), across=(1, 1))
        controls = Reflow(column(self.headline, *sliders), self.formula, wide=820, across=(2, 3))
        self.setLayout(column(controls, self.real, (charts, 1)))
        self.watch(lambda: on_scored_points(workspace, independence), self._show)

    def sync(self) -> None:
        self.voters.show_value(self.options.voters)
        self.chance.show_value(self.options.chance)
        self._draw()

    def _show(self, found: Independence | None) -> None:
        self.found = found
        self.real.setText(against_independence(found) if found else "")
        self._draw()

    def _draw(self) -> None:
        now, found = theme.now, self.found
        voters, chance = (slider.stops[slider.value()] for slider in (self.voters, self.chance))
        right, line = majority_right(voters, chance), pen(now.accent, 2.4)
        self._values[0].setText(tr("M = {n:,} voter|M = {n:,} voters", n=voters))
        self._values[1].setText(tr("each right r = {share}", share=percent(chance, 0)))
        self.headline.setText(tr("Majority right: {chance}", chance=figure(right, 4)))
        self.formula.show_sections([majority_formula(voters, chance)])
        most = max(2 * voters, 30)
        self.by_number.set_ranges(padded(1, most), UNIT_RANGE)
        self.by_number.show_shapes(
            [
                level(chance),
                Line(*growth_curve(most, chance), line),
                Dots(voters, right, now.accent, 10),
            ]
        )

        layers: list[Layer] = [
            chance_line(0, 1),
            Line(*voters_curve(voters), line),
            (self._values[1].text(), Dots(chance, right, now.accent, 10)),
        ]
        if found and (each := found.member_accuracy) is not None:
            ends = np.array([found.predicted, found.actual], dtype=np.float64)
            layers += [
                Line(*voters_curve(found.members), pen(now.second, 1)),
                Line(each, ends, pen(now.quiet, 1.2, DASHED)),
                (tr("if independent"), Dots(each, ends[0], now.second, 10)),
                (tr("this ensemble"), Dots(each, ends[1], now.ink, 10)),
            ]
        plot(self.by_accuracy, layers)
