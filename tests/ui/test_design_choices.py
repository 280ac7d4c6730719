"""Combination rules, evaluation, diversity and more than two features, through the window."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import Bagging
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import Stump
from tests.driver import wait_until
from tests.ui.checks import assert_equals_a_fresh_fit


@pytest.fixture
def bagged(launch):
    return launch(Experiment(Recipe(noise=0.35).generate(), Bagging(Stump(), 6)))


def test_one_threshold_moves_on_all_three_plots(launch):
    app = launch("moons")
    scores, seen = app.view("scores"), []
    for plot, to in ((scores.roc.chart, (0.9, 1)), (scores.pr.chart, (0.2, 1))):
        app.drag(app.in_plot(plot, 0.5, 0.9), app.in_plot(plot, *to))
        assert_equals_a_fresh_fit(app)
        seen.append(scores.card.confusion.recall(1))
    assert seen[0] == 1
    assert seen[1] == pytest.approx(0.2, abs=0.1)
    assert scores.card.pr_point[0] == seen[1]
    page = app.view("evaluate").threshold
    app.click(app.in_plot(page.histogram, 0.3, 0))
    assert app.experiment.threshold == pytest.approx(0.3, abs=0.005)
    assert "needs a score" in app.central.canvas.caption
    app.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert app.experiment.threshold is None


def test_a_confusion_cell_selects_its_points(app):
    matrix = app.view("scores").matrix
    app.keys("Home").click(app.at(matrix, matrix.cell(1, 0).center()))
    assert app.editor.points.selected.tolist() == [8]


def test_rejections_are_hatched_and_counted_apart(bagged):
    app = bagged.enter(bagged.control("members"), 2)
    app.pick(app.control("rule"), "majority")
    scores = app.view("scores")
    rejected = scores.card.confusion.rejections
    assert rejected > 0
    assert app.editor.picture.has_rejections
    assert scores.matrix.counts[:, 2].sum() == rejected
    assert scores.where.text().endswith(f"{rejected} rejected")
    assert_equals_a_fresh_fit(app)


def test_a_weight_slider_is_live_and_one_step(launch):
    app = launch("wine-voting")
    slider = app.control("voters.0.weight.slider")
    app.drag(app.at(slider), app.at(slider) + QPoint(300, 0))
    assert app.experiment.method.typed_weights.tolist() == [5, 1, 1]
    app.keys("Ctrl+Z")
    assert app.workspace.history.undo_name is None


def test_every_set_of_points_says_which_it_is(bagged):
    scores = bagged.view("scores")
    bagged.pick(bagged.central.data.score_on, "oob")
    assert scores.where.text().startswith(f"out-of-bag: {scores.card.confusion.total} of 140")
    bagged.pick(bagged.central.data.score_on, "folds").enter(bagged.central.data.folds, 3)
    assert (bagged.experiment.folds, scores.card.confusion.total) == (3, 140)
    assert "cross-validated" in scores.where.text()


@pytest.mark.parametrize("point_set", ["train", "test", "folds", "oob"])
def test_the_triangles_are_the_mistakes_that_the_headline_counts(bagged, point_set):
    bagged.workspace.change("Weaken", lambda e: e.using(Bagging(Stump(), 9)))
    scores = bagged.view("scores")
    bagged.pick(bagged.central.data.score_on, point_set)
    marked, confusion = bagged.editor.points.styles.ensemble_wrong, scores.card.confusion
    assert marked.sum() == confusion.total - confusion.right > 0
    assert set(bagged.data.held_out[marked]) == {point_set == "test"}


def test_costs_and_the_cheapest_threshold(bagged):
    app, evaluate = bagged, bagged.view("evaluate")
    page = evaluate.costs
    app.tab(evaluate.tabs, 1).click(app.cell(page.table, 1, 0)).type("20")
    counts = page.card.confusion.counts
    assert page.mean.text() == f"Mean cost {(20 * counts[1, 0] + counts[0, 1]) / 60:.3f}"
    before = page.card.mean_cost
    app.click(page.cheapest)
    assert page.card.mean_cost == pytest.approx(page.found.mean_cost)
    assert page.card.mean_cost < before
    assert page.roc.cost_line is not None


def test_figures_by_class_and_robustness(bagged):
    app, evaluate = bagged, bagged.view("evaluate")
    app.tab(evaluate.tabs, 2).enter(evaluate.classes.beta, 0)
    cells = evaluate.classes.sheet.model.sheet.cells
    assert cells[5, 1].text == cells[1, 1].text != "–"  # At β = 0, F-beta is precision.
    assert "Predicting 60 points" in evaluate.classes.time.text()
    app.tab(evaluate.tabs, 3)
    assert evaluate.robustness.status.text() == "5 of 5 repeats done."
    assert evaluate.robustness.found.ensemble.mean[-1] < evaluate.robustness.found.ensemble.mean[0]


def test_cancelling_background_work_keeps_the_picture(launch):
    app = launch(Experiment(Recipe(size=2000).generate(), Bagging(members=100)))
    evaluate = app.view("evaluate")
    evaluate.tabs.setCurrentIndex(3)
    wait_until(lambda: app.notice.cancel.isVisible() and "Robust" in app.notice.sentence.text())
    app.click(app.notice.cancel)
    assert evaluate.robustness.resume.isVisible()
    assert not app.notice.isVisible()
    assert_equals_a_fresh_fit(app)


def test_a_dot_selects_its_pair(bagged):
    view = bagged.view("diversity")
    pair = int(np.argmin(view.found.kappas))
    bagged.click(bagged.in_plot(view.cloud, view.found.kappas[pair], view.found.errors[pair]))
    assert bagged.workspace.lens.soloed == set(view.found.pairs[pair])
    bagged.click(bagged.in_plot(view.matrix, 2, -5))
    assert view.pair.text().startswith("Members 2 and 5")


def test_why_voting_works(bagged):
    theory = bagged.view("theory").majority
    assert theory.headline.text() == "Majority right: 0.9218"
    theory.chance.setFocus()
    bagged.keys(*["Right"] * 5)
    assert theory.headline.text() == "Majority right: 0.9657"
    assert theory.found.members == 6


def test_slices_axes_and_chosen_features(launch):
    app = launch("iris-forest")
    assert "Sepal length (cm) = 5.7" in app.central.canvas.heading.section.sentence
    features, axes = app.view("features"), app.central.bar.axes
    assert set(features.order[:2]) == {2, 3}
    wrong = app.editor.points.styles.ensemble_wrong
    app.click(app.cell(features.table, features.order.index(0), 1))
    app.click(app.in_plot(features.dependence.chart, 7.5, 0.5))
    assert app.editor.picture.regions.viewport.plane.anchor[0] == pytest.approx(7.5, abs=0.02)
    assert np.array_equal(app.editor.points.styles.ensemble_wrong, wrong)
    app.pick(axes.choices[0], 0).click(features.only)
    assert (app.experiment.trained_on, app.central.canvas.heading.isVisible()) == ((0, 3), False)
    assert_equals_a_fresh_fit(app)
    box = features.table.visualItemRect(features.table.cell(features.order.index(1), 0))
    app.click(app.at(features.table.viewport(), QPoint(box.left() + 10, box.center().y())))
    assert app.experiment.trained_on == (0, 1, 3)


def test_probing_a_point_slices_through_it_and_undo_brings_the_slice_back(launch):
    app = launch("iris-forest")
    app.keys("P").click(app.point(119))
    view_state = app.workspace.view_state
    assert view_state.probe == tuple(app.data.X[118])
    app.run("moons").keys("Ctrl+Z")
    assert app.workspace.view_state == view_state
