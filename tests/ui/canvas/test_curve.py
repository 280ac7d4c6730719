"""The canvas with the target up, and with numbers as colours."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor

from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import Bagging, GradientBoosting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui import theme
from ensemble_gui.ui.canvas.toolbar import TARGET
from ensemble_gui.ui.export.member_figures import figure_of
from tests.driver import wait_until

OUTLIER = 40


def wave():
    x = np.linspace(0, 6, 80).round(3)
    y = np.sin(x) + np.random.default_rng(0).normal(0, 0.12, 80)
    return Dataset.of(x[:, None], y, ["x"], task="regression")


def drawn(app, xs):
    curve = app.editor.curve
    return curve.at(np.array(xs), curve.values)


def drag_out_an_outlier(app):
    """How far the curve on the screen rises beneath it."""
    x = app.data.X[OUTLIER]
    before = drawn(app, x)
    app.drag(app.point(OUTLIER + 1), app.place(*x, 5))
    assert app.data.y[OUTLIER] == pytest.approx(5, abs=0.05)
    return (drawn(app, app.data.X[OUTLIER]) - before).item()


def with_room_for_an_outlier(loss):
    view_state = ViewState(ranges=((-0.3, 6.3), (-1.6, 5.6)))
    return Experiment(wave(), GradientBoosting(30, 2, loss=loss)), view_state


def test_an_outlier_bends_squared_loss_and_not_hubers(launch):
    app, rises = launch(), {}
    for loss in ("squared", "huber"):
        app.workspace.open(loss, *with_room_for_an_outlier(loss))
        rises[loss] = drag_out_an_outlier(app.settle())
        x = app.data.X[OUTLIER, 0]
        at = app.place(x, *drawn(app, [x]))
        near = [app.colour_at(at + QPoint(0, down)) for down in (-1, 0, 1)]
        assert QColor(theme.now.accent) in near
    assert rises["squared"] > 3
    assert abs(rises["huber"]) < 0.45


def test_points_are_moved_added_and_brushed_in_both_x_and_the_target(launch):
    app = launch(Experiment(wave(), GradientBoosting(5)))
    app.drag(app.point(1), app.place(1, -0.8))
    assert (*app.data.X[0], app.data.y[0]) == pytest.approx((1, -0.8), abs=0.03)
    app.keys("Ctrl+Z")
    assert np.array_equal(app.data.y, wave().y)
    app.keys("A").click(app.place(5, 0.7))
    assert (*app.data.X[-1], app.data.y[-1]) == pytest.approx((5, 0.7), abs=0.03)
    app.keys("B").drag(app.place(1, -0.6), app.place(2, -0.6))
    assert len(brushed := app.data.y[81:]) > 3
    assert 0 < np.ptp(brushed) < 0.8
    assert brushed.mean() == pytest.approx(-0.6, abs=0.2)


def test_the_phases_go_from_the_curve_so_far_by_its_residuals_to_its_step(launch):
    app = launch(Experiment(data := wave(), GradientBoosting(5, 2, 0.5)))
    trace, x = fit(app.experiment), data.X[:, 0]
    before, after = trace.raw_scores(2)[0], trace.raw_scores(3)[0]
    app.workspace.playhead.go_to(3)
    app.keys("T")
    assert drawn(app, x) == pytest.approx(before)
    app.keys("Right")
    assert app.editor.points.styles.residuals == pytest.approx(data.y - before)
    app.keys("Right")
    wait_until(lambda: app.editor.points.progress == 1)
    assert drawn(app, x) == pytest.approx((after - before) / 0.5)
    frame = app.editor.frame
    heights = frame.to_data(app.editor.tool.pixels())[:, 1]
    assert heights - frame.level == pytest.approx(data.y - before)
    assert (pytest.approx(frame.level), "0") in app.editor.ticks[1]
    app.keys("Right", "Right")
    assert drawn(app, x) == pytest.approx(after)
    assert app.editor.curve.at(x, app.editor.curve.earlier) == pytest.approx(before)
    assert app.editor.names == ("x", "y")


def test_bagging_is_the_mean_of_the_faint_curves(launch):
    app = launch(Experiment(wave(), Bagging(DecisionTree(), 12)))
    curve = app.editor.curve
    assert curve.members.mean(axis=0) == pytest.approx(curve.values)
    assert {"curve", "members", "spread"} <= set(app.central.canvas.legend.switches)


def test_classes_on_one_feature_lie_at_0_and_1_around_their_score(launch):
    app = launch("ten-points-adaboost")
    positive, frame = app.experiment.target.positive, app.editor.frame
    heights = frame.to_data(app.editor.tool.pixels())[:, 1]
    assert heights == pytest.approx(1.0 * (app.data.y == positive), abs=1e-9)
    scores = fit(app.experiment).stage().scores[positive]
    assert drawn(app, app.data.X[:, 0]) == pytest.approx(scores)


def test_any_one_of_many_features_can_be_set_against_the_target(launch):
    app = launch(Experiment(Recipe("friedman", size=60).generate(), GradientBoosting(5)))
    app.central.classes.slider.setValue(100)
    app.keys("A").click(app.editor)
    assert app.data.y[-1] == pytest.approx(np.sort(app.data.y)[-3], rel=0.05)
    across, up = app.central.bar.axes.choices
    app.pick(up, TARGET).pick(across, 3)
    places = app.editor.frame.to_data(app.editor.tool.pixels())
    assert places == pytest.approx(np.column_stack([app.data.X[:, 3], app.data.y]))
    assert np.ptp(app.editor.curve.values) > 0


def test_an_exported_curve_is_a_line_and_no_picture(qapp):
    figure = figure_of(fit(Experiment(wave(), GradientBoosting(5))), ViewState(), ".svg").decode()
    assert theme.LIGHT.accent in figure
    assert "<polyline" in figure
    assert "<image" not in figure
