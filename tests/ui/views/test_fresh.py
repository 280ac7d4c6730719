"""Fresh points, the best possible and the lone learner, through the window."""

import pytest
from PySide6.QtCore import QPoint

import ensemble_gui as eg
from ensemble_gui.model.ensembles.methods import METHODS
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.fresh import on_fresh
from ensemble_gui.presenters.view_options import SweepChoices
from ensemble_gui.ui.sidebar.method import MethodBar
from tests.driver import spin

RECIPE = eg.Recipe()


@pytest.fixture
def app(launch):
    small = tuple(kind().resized(5) for name, kind in METHODS.items() if name != "bagging")
    return launch(eg.Experiment(RECIPE.generate(), eg.Bagging(), shelved=small, recipe=RECIPE))


def error(app, size=None):
    return Evaluation(on_fresh(eg.fit(app.experiment)).stage(Lens(size)), "test").error


def line(app, size=None):
    return f"On 5,000 fresh points: {1 - error(app, size):.1%}"


def test_the_fresh_score_is_never_stale_and_an_edit_takes_it_away_until_undone(app):
    view, canvas = app.view("scores"), app.central.canvas
    assert (view.fresh.text(), view.interval.text()) == (line(app), "95% interval: 80–95%")
    assert view.beside.text() == "training 100% · best possible 97.0%"
    assert canvas.best_lines
    app.workspace.playhead.go_to(1)
    assert view.fresh.text().endswith("…")
    assert (app.settle(), view.fresh.text()) == (app, line(app, 1))
    places = view.matrix.geometry(), app.editor.geometry()
    app.press(start := app.point(3))
    app.move(start + QPoint(30, 30))
    spin()
    assert "no longer the generator's" in view.beside.text()
    assert not canvas.best_lines
    app.release(start + QPoint(30, 30))
    assert (app.settle(), view.fresh.text()) == (app, "No score on fresh points")
    assert (view.matrix.geometry(), app.editor.geometry()) == places
    app.keys("Ctrl+Z")
    assert view.fresh.text() == line(app, 1)
    assert canvas.best_lines


def test_curves_and_compare_show_the_fresh_figure(app):
    chart = app.view("curves").chart
    assert {"fresh", "best possible"} <= {entry.text for entry in chart.legend.entries}
    assert pytest.approx(error(app)) in [s.y[-1] for s in chart.shapes if hasattr(s, "y")]
    view = app.view("compare")
    cells = view.sheet.model.sheet.cells
    assert view.answer.text().endswith("on 5,000 fresh points")
    assert [cells[2, j].text for j in (0, 1)] == [f"{1 - error(app):.1%}", "90.0% (80–95%)"]
    assert (cells[2, 0].is_strong, cells[0, 0].is_strong) == (True, False)


def test_one_tree_can_be_deepened_and_swept(app):
    app.click(app.central.method.buttons["alone"])
    view = app.view("scores")
    assert view.beside.text().startswith("training 100%")
    app.enter(app.control("learner.depth"), 2)
    assert app.experiment.method == eg.Alone(eg.DecisionTree(2))
    assert view.fresh.text() == line(app)
    assert not view.beside.text().startswith("training 100%")
    choices = SweepChoices(("current",), "depth", values=(1, 6))
    view = app.view("sweep")
    view.choose(sweep=choices)
    app.settle()
    score = view.found.mean()[0, 1]
    assert view.answer.text() == f"Decision tree alone (Depth = 6) is lowest, at {score:.1%}."
    view.choose(sweep=SweepChoices(("current",), "depth", seeds=1, values=(1, 6)))
    app.settle()
    assert view.answer.text().endswith("but its lead may be chance.")
    app.central.present(True)
    app.settle().enter(app.central.findChild(MethodBar).levels, 3)
    assert app.experiment.method == eg.Alone(eg.DecisionTree(3))
