import os
import signal
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel

from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import Mlp, Svm
from ensemble_gui.ui.plots.region_image import tint
from tests.driver import wait_until
from tests.ui.checks import assert_equals_a_fresh_fit


def test_the_window_opens_on_the_boosted_example(app):
    scores = app.view("scores")
    assert (scores.headline.text(), scores.where.text()) == ("12 of 12 right", "on training points")
    assert app.central.timeline.place.text() == "Round 3 of 3"
    assert app.central.timeline.detail.text() == "member's training ε = 0.050  α = 1.472"
    assert app.editor.points.styles.member_wrong is None  # Until a round is the subject.
    assert np.flatnonzero(app.keys("Left", "Right").editor.points.styles.member_wrong).tolist() == [
        6,
        9,
    ]
    assert_equals_a_fresh_fit(app)


def test_every_plot_follows_the_timeline(app):
    scores = app.view("scores")
    app.keys("Home")
    assert scores.accuracy.text() == "Ensemble accuracy 91.67%"
    assert scores.rates.text() == "Precision 1.000 · recall 0.833"
    assert scores.matrix.counts.tolist() == [[6, 0], [1, 5]]
    assert scores.card.ensemble.roc.area == pytest.approx(11 / 12)
    assert_equals_a_fresh_fit(app)
    app.run("forward")
    areas = app.editor.points.diameters() ** 2
    assert areas[8] / areas[0] == pytest.approx(11)
    slider = app.central.timeline.slider
    app.drag(app.at(slider), app.at(slider) + QPoint(400, 0))
    assert scores.accuracy.text() == "Ensemble accuracy 100%"
    assert app.workspace.history.undo_name is None


def test_play_shows_each_member_in_turn_and_stops(app):
    timeline, seen = app.central.timeline, []
    app.keys("Space")
    wait_until(lambda: seen.append(timeline.position.number) or not timeline.is_playing)
    app.settle()
    assert list(dict.fromkeys([*seen, timeline.position.number])) == [1, 2, 3]


@pytest.mark.parametrize("labels", [(-1, 1), (99, 100), ("x<0.5", "<b>")])
def test_each_region_has_its_own_classs_colour(launch, labels):
    data = Dataset.of([[0, 0], [1, 0], [5, 0], [6, 0]], np.repeat(labels, 2))
    app = launch(Experiment(data))
    names = [entry.text for entry in app.central.canvas.legend.entries]
    for x, label in zip((0.5, 5.5), labels, strict=True):
        key = names.index(str(label))
        assert data.classes[key].name == str(label)
        assert app.colour_at(app.place(x, 0.8)) == tint(key)


def test_markup_in_a_name_stays_text(app):
    app.workspace.edit("Edit", lambda data: edits.rename_class(data, 1, "<b>&x"))
    app.settle()
    chip = app.central.classes.chips[1]
    assert chip.text() == "<b>&&x"
    assert "&lt;b&gt;&amp;x" in chip.toolTip()
    assert app.view("scores").positive.currentText() == "<b>&x"
    assert {text.textFormat().name for text in app.central.findChildren(QLabel)} == {"PlainText"}


def test_a_dash_comes_with_its_reason(app):
    app.click(app.central.classes.add_button)
    scores = app.view("scores")
    app.pick(scores.positive, 2)
    assert scores.rates.text() == "Precision – · recall –"
    assert "no point is decided “Class 3”" in scores.footnote.text()
    assert "None of these points" in scores.roc.chart.message


@pytest.mark.parametrize("features", [1, 5])
def test_data_with_other_than_two_features_can_be_edited(launch, features):
    X = np.random.default_rng(0).normal(size=(20, features))
    app = launch(Experiment(Dataset.of(X, X[:, 0] > 0)))
    row = int(X[:, 0].argmax())
    app.drag(app.point(row + 1), app.point(row + 1) - QPoint(30, 0))
    assert app.data.X[row, 0] < X[row, 0]
    assert np.array_equal(app.data.X[:, 2:], X[:, 2:])
    assert_equals_a_fresh_fit(app)


def test_a_hidden_view_computes_nothing(app):
    scores = app.view("scores")
    app.run("how-good").keys("Home")
    assert scores.headline.text() == "12 of 12 right"
    app.run("how-good")
    assert scores.headline.text() == "11 of 12 right"


def test_long_work_shows_progress_and_can_be_cancelled(launch):
    app = launch(Experiment(Recipe(size=2000).generate(), AdaBoost(rounds=2)))
    data = app.data
    app.workspace.change("Change", lambda e: replace(e, method=Bagging(Mlp(), 2000)))
    wait_until(lambda: app.notice.cancel.isVisible() and "2,000" in app.notice.sentence.text())
    scores = app.central.drawer.views["scores"]
    wait_until(lambda: scores.is_faded)
    assert app.editor.is_dimmed
    assert app.editor.points.styles is None
    headline = scores.grab(scores.headline.geometry()).toImage()
    pixels = np.ndindex(headline.width(), headline.height())
    assert min(headline.pixelColor(x, y).lightness() for x, y in pixels) > 150
    app.click(app.notice.cancel)
    assert app.notice.sentence.text() == "The fit was cancelled."
    assert app.editor.picture is None
    assert app.data is data
    app.keys("Ctrl+Z")
    assert not app.notice.isVisible()
    assert not scores.is_faded
    assert_equals_a_fresh_fit(app)


def test_a_dead_worker_gives_a_sentence_and_another_try(app):
    worker = app.workspace.scheduler.worker.process
    if hasattr(signal, "SIGSTOP"):
        os.kill(worker.pid, signal.SIGSTOP)  # So that it dies with the job in hand.
    app.workspace.edit("Edit", lambda data: edits.erase(data, np.array([0])))
    worker.kill()
    app.settle()
    assert "Your data is safe" in app.notice.sentence.text()
    app.click(app.notice.retry)
    assert len(app.data) == 11
    assert_equals_a_fresh_fit(app)


def test_an_svm_that_would_take_minutes_waits_for_the_word(launch):
    app = launch(Experiment(Recipe(size=20_000).generate(), Bagging(Svm(), 2000)))
    assert " minutes." in app.notice.sentence.text()
    assert not app.workspace.scheduler.is_working
    at = app.at(app.notice.retry)
    app.press(at)
    app.release(at)
    assert app.workspace.scheduler.is_working


def test_a_lone_learner_is_no_ensemble_and_a_voter_has_its_name(app):
    timeline, method = app.central.timeline, app.central.method_bar.choice
    scores = app.pick(method, "alone").view("scores")
    assert timeline.place.text() == "Full tree alone"
    assert (timeline.detail.text(), timeline.slider.isVisible()) == ("", False)
    assert scores.accuracy.text() == "Model accuracy 100%"
    app.pick(method, "voting")
    assert (timeline.place.text(), timeline.slider.isVisible()) == ("k-NN, 3 of 3", True)
    timeline.go_to(2)
    assert app.settle().central.timeline.place.text() == "Decision tree, 2 of 3"
    assert not timeline.place.is_clipped
