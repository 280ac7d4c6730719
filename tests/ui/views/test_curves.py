"""Curves: how many members to keep, the measures, and Run until."""

import numpy as np
from PySide6.QtCore import QPoint

from ensemble_gui.model.analysis.stopping import stopping
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, GradientBoosting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import fit


def key(chart):
    return [entry.text for entry in chart.legend.entries]


def test_mistakes_are_a_measure(launch):
    app = launch(Experiment(Recipe(noise=0.4).generate(), AdaBoost(rounds=30)))
    page, data = app.view("curves"), app.data
    app.pick(page.measure, "mistakes")
    assert key(page.chart)[0] == "Class 1 → Class 2"
    decisions = fit(app.experiment).stage(Lens(25)).decisions
    missed = np.count_nonzero(data.held_out & (decisions == 1) & (data.y == 0))
    assert page.curves.series[0].values[24] == missed > 0


def test_lines_that_a_lesson_left_out_return_with_another_measure(launch):
    app = launch(Experiment(Recipe(noise=0.4).generate(), AdaBoost(rounds=5)))
    page = app.view("curves")
    page.choose(curve="error", without=("test", "folds", "bayes", "bound"))
    assert key(app.view("curves").chart) == ["training"]
    app.pick(page.measure, "auc")
    assert "held-out" in key(page.chart)


def test_the_folds_wait_for_the_end_of_a_drag(launch):
    app = launch(Experiment(Recipe(noise=0.4).generate(), AdaBoost(rounds=30)))
    page = app.view("curves")
    before, entries, shapes = page.advice, key(page.chart), len(page.chart.shapes)
    start = app.point(int(np.flatnonzero(~app.data.held_out)[0]) + 1)
    app.press(start)
    app.move(start + QPoint(30, 30))
    app.settle()
    assert page.advice is before
    assert (page.go.isEnabled(), page.start.isVisible()) == (False, False)
    assert key(page.chart)[-3:] == entries[-3:] == ["cross-validated", "± standard error", "best"]
    assert len(page.chart.shapes) == shapes - 3
    app.release(start + QPoint(30, 30))
    app.settle()
    assert page.advice.best == stopping(fit(app.experiment), frozenset()).best
    assert (page.go.isEnabled(), len(page.chart.shapes)) == (True, shapes)


def test_a_forest_has_members_and_no_loss_to_lower(app):
    assert app.view("losses").alpha.isVisible()
    app.click(app.central.method.buttons["gradient"])
    assert not app.view("losses").alpha.isVisible()
    assert "majority" not in app.central.drawer.offered
    app.click(app.central.method.buttons["forest"])
    assert "losses" not in app.central.drawer.offered
    assert app.view("curves").headline.text().startswith("Keep ")


def test_a_chart_is_no_taller_than_wide_until_it_is_enlarged(launch):
    app = launch(size=(1280, 1400))
    chart = app.view("margins").chart
    assert chart.height() == chart.width()
    app.central.drawer.next_chart()
    app.resize(960, 1400)
    assert chart.height() > chart.width()


def test_overfitting_leads_to_the_cross_validated_round(launch):
    data = hold_out(Recipe(size=600, noise=0.6).generate(), 0.7)
    app = launch(Experiment(data, GradientBoosting(60, 4, 0.3)))
    best = stopping(fit(app.experiment), frozenset()).best
    app.click(app.view("findings").links["overfit"]).run("last")
    page = app.central.drawer.views["curves"]
    assert page.headline.text() == f"Stop at round {best}"
    assert app.central.timeline.number == 60
    assert app.click(page.go).central.timeline.number == best


def test_progress_goes_to_rounds_and_breakpoints(app):
    progress = app.view("curves")
    app.click(app.in_plot(progress.chart, 1.1, 0.03))
    assert app.central.timeline.number == progress.chart.marker == 1
    app.click(progress.run_until.forward)
    assert app.central.timeline.number == 3
    app.pick(progress.run_until.condition, "heavy").click(progress.run_until.back)
    assert (app.central.timeline.number, app.editor.points.selected.tolist()) == (2, [8])
    app.workspace.selection.set_ids([])
    app.pick(progress.run_until.condition, "flip").click(progress.run_until.back)
    assert "Select a point" in progress.run_until.outcome.text()
