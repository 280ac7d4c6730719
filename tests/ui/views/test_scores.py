"""The Scores view: its threshold, its matrix and the points that it counts."""

import pytest

from ensemble_gui.model.ensembles.methods import Bagging
from ensemble_gui.model.learners import Stump
from tests.ui.checks import assert_equals_a_fresh_fit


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
    page = app.view("threshold")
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
