"""Working, Cuts, Tree and Theory, through the mouse and the keys."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF

from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, GradientBoosting, Voting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import MinDistance
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.registry import offered
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.widgets.zoom import zoom_of
from tests.model.helpers import clouds


def lines_of(cuts):
    sheet = cuts.sheet.model.sheet
    return [[sheet.cells[i, j].text for j in sheet.columns] for i in sheet.rows]


def test_a_student_drags_a_cut_and_steps_it_to_the_best(launch):
    app = launch("ten-points-adaboost")
    cuts = app.keys("Home").view("cuts")
    chart = cuts.charts[0]
    assert not cuts.charts[1].isVisible()
    app.drag(app.in_plot(chart, 7, 0.35), app.in_plot(chart, 3.4, 0.35))
    assert lines_of(cuts) == [["x ≤ 3.5", "0.400", "0.203"], ["x ≤ 2.5", "0.300", "0.424"]]
    assert "0.100 more" in cuts.verdict.text()
    assert app.editor.points.lit.tolist() == [0, 1, 2, 3]
    app.keys("Left")
    assert cuts.verdict.text() == "No cut is better than yours."
    assert app.workspace.lens.size == 1
    app.click(app.place(5, 0)).keys("Right")
    assert app.editor.points.lit is None
    assert lines_of(cuts) == [["x ≤ 2.5", "0.286", "0.458"], ["x ≤ 8.5", "0.214", "0.650"]]


def test_a_cut_is_made_from_the_keyboard_and_the_best_is_brought_into_view(launch):
    experiment = Experiment(clouds(features=4), AdaBoost(rounds=1))
    best = fit(experiment).steps[0].member.feature[0]
    app = launch(experiment, view_state=ViewState(axes=((best + 1) % 4, (best + 2) % 4)))
    cuts = app.view("cuts")
    assert f"another feature, “x{best + 1}”" in cuts.remarks.text()
    cuts.charts[0].setFocus()
    app.keys("Tab", "Right", "Shift+Right")
    assert cuts.charts[1].own[0] == 44 + 4
    app.click(cuts.show_best)
    assert app.workspace.view_state.axes[0] == best
    assert not cuts.show_best.isVisible()


def test_the_tree_lights_the_probes_path_and_a_nodes_points(launch):
    app = launch("iris-forest")
    view = app.view("tree").view
    tree = fit(app.experiment).steps[-1].member
    assert view.path[-1] == tree.leaves(np.array([[5.7, 2.6, 3.5, 1.0]]))[0]
    assert (np.diff([view.place_of(node).y() for node in view.path]) > 0).all()
    app.move(app.at(view, view.place_of(leaf := view.path[-1])))
    assert np.array_equal(app.editor.points.lit, np.flatnonzero(tree.leaves(app.data.X) == leaf))
    app.move(app.point(1))
    assert app.editor.points.lit is None


def test_a_deep_tree_unfolds_where_it_is_asked_to(launch):
    app = launch(Experiment(Recipe("spirals", 600, noise=0.3).generate(), Bagging(members=1)))
    panel = app.view("tree")
    view, graph = panel.view, panel.view.graph
    folded = min(view.shown.folded)
    app.click(app.at(view, view.place_of(folded)))
    assert graph.tree.left[folded] in view.shown.tops
    view.setFocus()
    app.keys("Right", "Up", "Left")
    assert view.chosen == graph.tree.left[folded]

    app.click(panel.whole)
    app.click(app.at(view, view.place_of(int(graph.depth.argmax()))))
    assert not panel.whole.isChecked()
    assert graph.depth[view.chosen] == graph.depth.max()
    assert view.height() > panel.area.height()
    assert view.visibleRegion().contains(view.place_of(view.chosen).toPoint())


def test_the_diagram_follows_the_selected_point_and_picks_a_member(app):
    drawing = app.view("probe").drawing
    app.click(app.point(9))
    assert drawing.accessibleName() == "Point 9 → Weighted vote → Hypertensive"
    votes = [(box.lines[0][1], box.weight) for box, _ in drawing.placed()]
    assert votes == [("Normal", "× 1.2"), ("Hypertensive", "× 1.15"), ("Hypertensive", "× 1.47")]
    app.click(app.at(drawing, drawing.placed()[0][1].center() * drawing.scale))
    assert app.workspace.lens.focus == 0


def test_the_curves_lead_to_a_round_and_to_a_point(app):
    losses = app.view("losses")
    app.click(app.in_plot(losses.alpha, 1 / 12, 1.25))
    assert "1/12" in losses.alpha_working.accessibleName()
    app.click(app.in_plot(losses.chart, -1.2, 3.3))
    assert app.editor.points.selected.tolist() == [8]


def test_a_click_on_an_enlarged_calculation_finds_its_phase(launch):
    app = launch(size=(1900, 1050))
    calculation = app.view("working").calculation
    app.central.drawer.resize_to("alone")
    app.settle()
    zoom = zoom_of(calculation)
    assert zoom > 1.4
    app.click(app.at(calculation, QPointF(calculation.boxes[3].center()) * zoom))
    assert app.workspace.view_state.phase == 3


def test_a_view_with_no_points_says_why(launch):
    app = launch("iris-forest").run("clear")
    for name in ("cuts", "tree", "working", "probe"):
        assert "no points" in app.view(name).content.reason


def test_a_member_of_a_mixture_may_be_no_tree(launch):
    app = launch(Experiment(clouds(), Voting())).keys("Home")
    assert "makes no cuts" in app.view("cuts").content.reason
    assert "is no tree" in app.view("tree").content.reason
    assert app.keys("Right").view("tree").summary.text().startswith("Decision tree has")


@pytest.mark.parametrize(
    ("method", "wanted"),
    [
        (AdaBoost(MinDistance()), {"cuts"}),
        (Bagging(MinDistance()), set()),
        (Bagging(), {"tree", "cuts"}),
        (GradientBoosting(subsample=0.5), {"tree", "cuts"}),
        (GradientBoosting(subsample=0.5, engine="lightgbm"), {"tree"}),
    ],
)
def test_tree_and_cuts_are_offered_where_they_apply(method, wanted):
    assert {"tree", "cuts"} & set(offered(Experiment(clouds(), method))) == wanted


def test_each_view_answers_at_the_top(app):
    assert app.view("working").outcome.text().endswith("ε = 0.050, and earns α = 1.472.")
    assert app.view("cuts").verdict.text() == "The best cut asks whether Diastolic (mmHg) ≤ 88.5."
    assert app.view("features").answer.text() == "Shuffling “Systolic (mmHg)” costs most."


def test_probe_starts_on_the_first_point_and_names_its_values(app):
    probe = app.view("probe")
    assert probe.hint.isVisible()
    assert probe.place.text() == "Systolic (mmHg) = 100, Diastolic (mmHg) = 70"
    app.click(probe.place).keys("End", "Backspace", "Backspace", "9", "9", "Return")
    assert (app.workspace.probe.point, probe.hint.isVisible()) == ((100, 99), False)
    assert probe.drawing.place == "Systolic (mmHg) = 100, Diastolic (mmHg) = 99"


def test_why_voting_works(bagged):
    theory = bagged.view("majority")
    assert theory.headline.text() == "Majority right: 0.9218"
    theory.chance.setFocus()
    bagged.keys(*["Right"] * 5)
    assert theory.headline.text() == "Majority right: 0.9657"
    assert theory.found.members == 6
