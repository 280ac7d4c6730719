"""Gradient boosting, through the window."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from ensemble_gui import fit
from ensemble_gui.presenters.registry import offered
from ensemble_gui.ui.shell.arrangement import Arrangement
from tests.ui.checks import assert_equals_a_fresh_fit


def boosted(app):
    return app.click(app.central.method.buttons["gradient"])


def test_a_round_goes_through_its_five_phases(app):
    canvas, points = boosted(app).central.canvas, app.editor.points
    app.keys("Home").click(app.central.bar.phases[0])
    assert (canvas.showing, set(points.styles.probabilities)) == ("before", {0.5})
    assert app.editor.picture.has_ties
    app.keys("Right")
    assert points.styles.residuals.tolist() == [-0.5] * 6 + [0.5] * 6
    assert (app.keys("Right").central.canvas.showing, canvas.marks.tree) == ("member", None)
    assert set(app.keys("Right").central.canvas.marks.tree.value[0]) == {2, 0, -2}
    app.keys("Right")
    assert np.abs(canvas.marks.styles.residuals) == pytest.approx(1 / (1 + np.exp(0.2)))
    assert app.central.timeline.detail.text() == "ensemble's training loss: 0.693  → 0.598"
    assert (app.keys("Right").central.timeline.number, canvas.showing) == (2, "before")


@pytest.mark.parametrize("engine", ["exact", "lightgbm", "xgboost"])
def test_a_drag_is_followed_on_every_engine(launch, engine):
    app = boosted(launch("moons"))
    app.pick(app.control("engine"), engine)
    assert (app.control("variant") is not None) == (engine == "exact")
    before = app.data
    app.drag(app.point(1), app.point(1) + QPoint(60, 40))
    assert app.data is not before
    assert_equals_a_fresh_fit(app)


def test_no_view_calls_a_residual_tree_wrong_or_accurate(launch):
    app = boosted(launch("wine-voting"))
    for name in offered(app.experiment):
        app.view(name)
        assert app.workspace.scheduler.failure is None
        shown = (w for w in app.central.findChildren(QWidget) if w.isVisible())
        words = " ".join(w.accessibleName() for w in shown).lower()
        assert [
            each
            for each in ("member wrong", "member's training error", "wrong votes")
            if each in words
        ] == []
    assert app.editor.points.styles.member_wrong is None
    assert app.view("scores").baseline.name.endswith("tree alone")


def test_one_choice_of_class_leads_every_view(launch):
    app = boosted(launch("iris-forest"))
    app.keys("Home", "Right").pick(app.central.timeline.output, 2)
    tree = fit(app.experiment).steps[1].member.trees[2]
    assert np.array_equal(app.view("tree").view.graph.tree.value, tree.value)
    assert "virginica" in app.view("working").calculation.accessibleName()
    assert "virginica" in app.view("heat-map").meaning.text()
    assert "virginica" in app.view("probe").opinions.model.sheet.columns[0]
    assert app.keys("Right").workspace.lens.output == 2


def test_progress_plots_each_measure_on_each_set(launch):
    app = boosted(launch("moons"))
    curves = app.view("curves")
    key = [entry.text for entry in curves.chart.legend.entries]
    assert key == ["training", "held-out", "fresh", "cross-validated", "± standard error", "best"]
    app.pick(curves.measure, "auc")
    assert curves.curves.series[0].values[-1] == 1
    assert 0.9 < curves.advice.series.values[-1] < 1


def test_the_waterfall_climbs_from_the_start_to_the_probability(launch):
    app = boosted(launch("moons"))
    probe = app.keys("P").click(app.place(0.8, 0.2)).view("probe")
    falls, rises = probe.waterfall.shapes[1:]
    F = sum((each.end - each.start).sum() for each in (falls, rises))
    assert (falls.end < falls.start).all()
    assert 1 / (1 + np.exp(-F)) == pytest.approx(probe.drawing.found.verdict.scores[1])
    assert not app.click(app.central.method.buttons["forest"]).view("probe").waterfall.isVisible()


def test_the_waterfall_can_be_enlarged_before_its_first_answer(app):
    boosted(app).central.arrange(Arrangement("probe", "waterfall", "alone"))
    assert app.settle().central.drawer.arrangement.chart == "waterfall"
