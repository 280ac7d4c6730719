"""Scores against ensemble size, or against any other numeric setting, over several seeds."""

from functools import partial
from typing import Any

import msgspec
import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QMenu

from ensemble_gui.model.analysis.sweep import MOST_SEEDS, Sweep
from ensemble_gui.model.analysis.variables import Variable
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.settings import Range
from ensemble_gui.presenters import sweeps
from ensemble_gui.presenters.comparison import Contender, contenders
from ensemble_gui.presenters.sweeps import Plan
from ensemble_gui.presenters.view_options import ENTRIES, SweepChoices
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.sidebar.data import regenerated
from ensemble_gui.ui.views.entries import pin
from ensemble_gui.ui.views.sweep_chart import SweepChart, SweepLine
from ensemble_gui.ui.widgets.basic import (
    Choice,
    button,
    column,
    described,
    label,
    literal,
    menu_button,
    row,
)
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.view import View, listen
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


class SweepView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: Sweep | None = None
        self._planned: tuple[Experiment, SweepChoices, Plan] | None = None
        self.chart, self.status = SweepChart(), Readout(12, align=Qt.AlignmentFlag.AlignRight)
        self.chart.chosen.connect(self._apply)
        self.note = label(role="quiet", wrap=True)
        self.entries = menu_button(
            tr("Methods"), tr("Choose the methods and pinned settings to draw."), self._fill_menu
        )
        self.stop = button(
            tr("Stop"), tr("Stop, and keep what is drawn."), workspace.scheduler.cancel
        )
        self.resume = button(tr("Continue"), tr("Make the other fits."), workspace.scheduler.retry)
        block = self.chart.titled(
            tr("Scores over the seeds"),
            tr("Lines are means over the seeds, and bands one standard deviation either way."),
            "sweep",
        )
        progress = column(row(self.stop, self.resume), self.status, gap=0)
        self.answer, foot = Readout(15, bold=True, wraps=True), row((self.note, 1), progress)
        self.setLayout(column(self.answer, self._controls(), (block, 1), foot, gap=4))
        self.watch(self._request, self._show)
        listen(self, workspace.scheduler.status_changed, self._show_status)

    def _controls(self) -> Reflow:
        self.measure = Choice(
            tr("Measure"), tr("What is drawn upwards."), lambda name: self._change(measure=name)
        )
        self.setting = Choice(
            tr("Setting"),
            tr("What varies along the chart. A method that lacks it has a level line."),
            lambda name: self._change(setting=name, values=()),
        )
        self.ends = [
            described(NumberBox(Range(0, 1), False, self._set_ends), name, about)
            for name, about in (
                (tr("From"), tr("The least value to try.")),
                (tr("To"), tr("The greatest value to try.")),
            )
        ]
        self.seeds = described(
            NumberBox(Range(1, MOST_SEEDS), True, lambda count: self._change(seeds=count)),
            tr("Seeds"),
            tr("How many times each fit is repeated. More seeds give steadier lines."),
        )
        self._what = what = row((self.measure, 1), label(tr("against")), (self.setting, 1))
        span = row(
            (self.ends[0], 1),
            label("–"),
            (self.ends[1], 1),
            label(tr("Seeds")),
            (self.seeds, 1),
            self.entries,
        )
        return Reflow(what, span, wide=700, across=(1, 1))

    def _change(self, **changes: Any) -> None:
        self.choose(sweep=msgspec.structs.replace(self.options.sweep, **changes))

    @property
    def plan(self) -> Plan:
        experiment, choices, old = self.workspace.experiment, self.options.sweep, self._planned
        if not (old and old[0] is experiment and old[1] is choices):
            self._planned = old = experiment, choices, Plan.of(choices, experiment)
        return old[2]

    @property
    def _unit(self) -> int:
        """A share is typed as a percentage, as label noise is beside the data."""
        return 100 if self.plan.variable.is_share else 1

    def _set_ends(self, _value: float) -> None:
        variable, (low, high) = self.plan.variable, (box.value() / self._unit for box in self.ends)
        self._change(setting=variable.name, values=variable.between(low, high))

    def _fill_menu(self, menu: QMenu) -> None:
        for each in contenders(self.workspace.experiment):
            if each.key in ENTRIES:
                action = menu.addAction(literal(each.name), partial(self._toggle, each.key))
                action.setCheckable(True)
                action.setChecked(each.key in self.plan.keys)
        menu.addSeparator()
        menu.addAction(tr("Pin current settings"), self._pin)

    def _toggle(self, key: str) -> None:
        chosen = self.plan.keys ^ {key}
        self._change(entries=tuple(each for each in ENTRIES if each in chosen))

    def _pin(self) -> None:
        pin(self.workspace)
        if (key := contenders(self.workspace.experiment)[-1].key) not in self.plan.keys:
            self._toggle(key)

    def _apply(self, entry: Contender, variable: Variable, value: float) -> None:
        """The lone learner is that of the method in use, so its points change that method."""
        value = variable.checked(value)

        def applied(experiment: Experiment) -> Experiment:
            method = experiment.method if entry.key == "alone" else entry.method
            if variable.of == "method":
                return experiment.using(variable.set_in(method, value))
            if variable.of == "recipe" and experiment.recipe:
                recipe = variable.set_in(experiment.recipe, value)
                return regenerated(self.workspace, experiment, recipe).using(method).without_lists()
            return variable.set_in_data(experiment.using(method), value)

        name = tr("Change {setting}", setting=sweeps.title_of_variable(variable))
        self.workspace.change(name, applied)

    def _request(self) -> Request:
        plan, seeds = self.plan, self.options.sweep.seeds
        return ask(sweeps.swept, plan.variable.name, plan.values, plan.methods, seeds).later()

    def sync(self) -> None:
        plan, choices, variable = self.plan, self.options.sweep, self.plan.variable
        self.measure.offer(sweeps.measures_for(self.workspace.experiment), plan.scale.measure)
        titles = {name: sweeps.title_of_variable(each) for name, each in plan.offered.items()}
        self.setting.offer(titles, variable.name)
        for choice in (self.measure, self.setting):  # The longer name gets more of a narrow row.
            width = choice.fontMetrics().horizontalAdvance(choice.currentText() + "    ▾")
            self._what.setStretchFactor(choice, width)
        self.seeds.show_value(choices.seeds)
        for box, value in zip(self.ends, (plan.values[0], plan.values[-1]), strict=True):
            with QSignalBlocker(box):
                box.setRange(variable.allowed.low * self._unit, variable.allowed.high * self._unit)
                box.setSuffix("%" * (self._unit > 1))
                box.setSingleStep(5 if self._unit > 1 else 1 if variable.is_whole else 0.05)
                box.setValue(value * self._unit)
        self._draw()

    def _show(self, found: Sweep | None) -> None:
        self.found = found
        self._draw()

    def _show_status(self) -> None:
        found, is_working = self.found, self.workspace.scheduler.is_working
        is_short = bool(found and found.done < found.fits)
        self.stop.setVisible(is_short and is_working)
        self.resume.setVisible(is_short and not is_working)
        count = found and tr("{done:,} of {fits:,} fits", done=found.done, fits=found.fits)
        self.status.setText(count if count and is_short else "")

    def _draw(self) -> None:
        plan, found, measure = self.plan, self.found, self.plan.scale.measure
        self._show_status()
        if found and not plan.is_answered_by(found):
            return  # What is drawn stays, and fades if its successor is slow.
        self.chart.show_axes(plan.variable, plan.values, plan.scale)
        if not (found and plan.entries):
            self.chart.show_series([], "" if plan.entries else tr("Choose some under Methods."))
            self.note.clear()
            self.answer.clear()
            return
        experiment, series, lacking = self.workspace.experiment, [], []
        for entry, mean, spread in zip(
            plan.entries, found.mean(measure), found.spread(measure), strict=True
        ):
            if found.done == found.fits and np.isnan(mean).all():
                lacking.append(entry.name)
                continue
            value = plan.variable.value_in(experiment, entry.method)
            current = value if entry.method == experiment.method else None
            name = sweeps.entry_name(entry, plan, experiment)
            series.append(SweepLine(entry, name, mean, spread, value is not None, current))
        missing = sweeps.why_missing(measure, lacking) if lacking else ""
        self.chart.show_series(series, "" if series else missing)
        names = [sweeps.entry_name(entry, plan, experiment) for entry in plan.entries]
        self.answer.setText(sweeps.sweep_answer(found, plan, names))
        about = sweeps.about_sweep(found, experiment.data)
        self.note.setText(f"{about} {missing if series else ''}".strip())
