"""The Progress view: rounds, breakpoints, what changed and where to stop."""

import numpy as np

from ensemble_gui.model.analysis.stopping import stopping
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, GradientBoosting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import fit


def test_what_changed_between_two_rounds_is_selected_by_a_click(launch):
    app = launch(Experiment(Recipe(noise=0.4).generate(), AdaBoost(rounds=30)))
    page, trace, data = app.view("changes"), fit(app.experiment), app.data
    app.enter(page.start, 2).enter(page.end, 25)
    assert app.central.timeline.number == 25
    before, after = (trace.stage(Lens(size)).decisions == data.y for size in (2, 25))
    for button, wanted in ((page.right, after & ~before), (page.wrong, before & ~after)):
        rows = np.flatnonzero(wanted & data.held_out).tolist()
        assert app.click(button).workspace.selected_rows.tolist() == rows != []
        assert button.text().startswith(f"{len(rows)} became")
    app.click(app.cell(page.points.table, 0, 0))
    assert app.workspace.selected_rows.tolist() == rows[:1]
    app.click(app.at(page.matrix, page.matrix.cell(0, 1).center()))
    missed = np.flatnonzero(data.held_out & ~after & (data.y == 0))
    assert np.array_equal(app.workspace.selected_rows, missed)
    assert page.chart.legend.entries[0].text == "Class 1 → Class 2"
    assert page.chart.shapes[1].y[24] == len(missed)


def test_overfitting_leads_to_the_cross_validated_round(launch):
    data = hold_out(Recipe(size=600, noise=0.6).generate(), 0.7)
    app = launch(Experiment(data, GradientBoosting(60, 4, 0.3)))
    best = stopping(fit(app.experiment), frozenset()).best
    app.click(app.central.diagnoses.notes["risen"])
    page = app.central.drawer.views["stopping"]
    assert page.advice.text().startswith(f"Stop at round {best},")
    assert app.central.timeline.number == 60
    assert app.click(page.go).central.timeline.number == best
    bar = app.view("curves").breakpoints
    app.keys("End").pick(bar.condition, "best").click(bar.back)
    assert app.central.timeline.number == best


def test_progress_goes_to_rounds_and_breakpoints(app):
    progress = app.view("curves")
    app.click(app.in_plot(progress.measures.chart, 1.1, 0.03))
    assert app.central.timeline.number == progress.measures.chart.marker == 1
    app.click(progress.breakpoints.forward)
    assert app.central.timeline.number == 3
    app.pick(progress.breakpoints.condition, "heavy").click(progress.breakpoints.back)
    assert (app.central.timeline.number, app.editor.points.selected.tolist()) == (2, [8])
    app.workspace.select_ids([])
    app.pick(progress.breakpoints.condition, "flip").click(progress.breakpoints.back)
    assert "Select a point" in progress.breakpoints.outcome.text()
