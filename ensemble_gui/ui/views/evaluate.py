"""Finer measures: thresholds, costs, figures by class, CPU time and robustness."""

from dataclasses import replace

import numpy as np

from ensemble_gui.model.analysis.robustness import Robustness, robustness
from ensemble_gui.model.experiment import MAX_BETA
from ensemble_gui.model.settings import Range
from ensemble_gui.presenters.by_class import figures_by_class
from ensemble_gui.presenters.explanations.base import learner_summary
from ensemble_gui.presenters.point_sets import ON_SET
from ensemble_gui.presenters.scores import Timing, timing
from ensemble_gui.text.formatting import DASH, number
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded, percent_tick
from ensemble_gui.ui.plots.legend import line_entry
from ensemble_gui.ui.plots.shapes import Dots, Line, Shape, band
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.views.scored import on_scored_points
from ensemble_gui.ui.widgets.basic import Choice, button, column, described, label, row
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.ui.widgets.view import View, listen
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace

CORRUPTIONS = {  # Each one's title, and that of its axis.
    "labels": (phrase("Label noise"), phrase("Share of training labels changed")),
    "features": (phrase("Feature noise"), phrase("Noise, in standard deviations")),
    "missing": (phrase("Missing values"), phrase("Share of values missing")),
}


class ClassesView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.beta = described(
            NumberBox(Range(0, MAX_BETA), False, self._set_beta),
            "β",
            tr("F-beta counts recall β times as much as precision. At 1 it is F1."),
        )
        self.sheet = LazyTableView(
            workspace,
            tr("Figures by class"),
            figures_by_class,
            lambda: (workspace.lens, workspace.experiment.scored_set, workspace.experiment.beta),
        )
        self.sheet.can_wait = True
        self.where, self.time = label(role="quiet", wrap=True), label(wrap=True)
        self.setLayout(
            column(
                row(label("β"), self.beta, None, self.sheet.copy_button()),
                self.where,
                (self.sheet, 1),
                label(tr("CPU time"), "heading"),
                self.time,
            )
        )
        self.watch(lambda: on_scored_points(workspace, timing).later(), self._show_time)

    def _set_beta(self, beta: float) -> None:
        self.workspace.change(tr("Change {setting}", setting="β"), lambda e: replace(e, beta=beta))

    def sync(self) -> None:
        experiment = self.workspace.experiment
        self.beta.show_value(experiment.beta)
        where = tr(ON_SET[experiment.scored_set])
        self.where.setText(tr("Each class against the rest, {where}. A dash is 0/0.", where=where))

    def _show_time(self, found: Timing | None) -> None:
        self.time.setText(
            tr(
                "Fitting took {fit:,.1f} ms. Predicting {points:,} points took {predict:,.1f} ms.",
                fit=1000 * found.fit_seconds,
                points=found.points,
                predict=1000 * found.predict_seconds,
            )
            if found
            else DASH
        )


class RobustnessView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._corruption = next(iter(CORRUPTIONS))
        self.found: Robustness | None = None
        self.corruption = Choice(tr("Damage"), tr("What is done to the data."), self._choose)
        self.corruption.offer(
            {name: tr(title) for name, (title, _) in CORRUPTIONS.items()},
            self._corruption,
        )
        self.corruption.setFixedWidth(150)
        self.chart = Chart(tr("Robustness"), tr(CORRUPTIONS["labels"][1]), tr("Accuracy"))
        self.chart.tick_text[1] = percent_tick
        self.status = label(role="quiet", wrap=True)
        self.resume = button(
            tr("Continue"), tr("Run the remaining repeats."), workspace.scheduler.retry
        )
        block = self.chart.titled(
            tr("Held-out accuracy as the data gets worse"),
            tr("Lines are means over the repeats, and bands one standard deviation either way."),
            "robustness",
        )
        self.setLayout(
            column(
                row(label(tr("Damage")), self.corruption, None),
                (block, 1),
                row((self.status, 1), self.resume),
            )
        )
        self.watch(lambda: ask(robustness, self._corruption).later(), self._show)
        listen(self, workspace.scheduler.status_changed, self._offer_to_resume)

    def _choose(self, corruption: str) -> None:
        self._corruption = corruption
        self.workspace.scheduler.refresh()

    def _offer_to_resume(self) -> None:
        is_short = self.found is not None and self.found.done < self.found.repeats
        self.resume.setVisible(is_short and not self.workspace.scheduler.is_working)

    def _show(self, found: Robustness | None) -> None:
        self.found = found
        self._offer_to_resume()
        status = (
            tr("{done} of {repeats} repeats done.", done=found.done, repeats=found.repeats)
            if found
            else ""
        )
        if found and found.splits_itself:
            status += " " + tr("No point is held out, so each repeat holds out its own 30%.")
        self.status.setText(status)
        if found is None or np.isnan(found.ensemble.mean).all():
            too_few = tr("There are too few points to hold some out and fit the rest.")
            self.chart.clear_shapes(too_few if found and found.done else "")
            return
        shapes: list[Shape] = []
        entries, lowest = [], 1.0
        for name, own, colour in (
            (tr("Ensemble"), found.ensemble, theme.now.accent),
            (
                tr(
                    "{learner} alone",
                    learner=learner_summary(self.workspace.experiment.method.lone_learner),
                ),
                found.lone,
                theme.now.second,
            ),
        ):
            shapes += [
                band(found.levels, own.mean, own.spread, theme.veiled(colour, 0.15), (0, 1)),
                Line(found.levels, own.mean, pen(colour, 2)),
                Dots(found.levels, own.mean, colour),
            ]
            entries.append(line_entry(name, pen(colour, 2)))
            lowest = max(np.nanmin(own.mean - own.spread, initial=lowest), 0)
        self.chart.tick_text[0] = number if found.corruption == "features" else percent_tick
        self.chart.set_names(tr(CORRUPTIONS[found.corruption][1]), tr("Accuracy"))
        self.chart.set_ranges(padded(0, found.levels[-1]), padded(min(lowest, 0.9), 1))
        self.chart.show_shapes(shapes)
        self.chart.show_key(entries)
