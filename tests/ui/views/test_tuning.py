"""A choice that we make for an opened model is never scored on the points that made it."""

import numpy as np
import pytest

from ensemble_gui import Dataset, Experiment, Forest
from ensemble_gui.io.model_file import with_model
from ensemble_gui.ui.sidebar.data import DataPanel
from tests.workspace.test_honest_scores import noise


def test_the_threshold_and_the_round_each_spend_half_of_the_test_set(launch):
    app = launch(with_model(*noise(0, True)))
    page = app.view("threshold")
    promised = page.found.mean_cost
    app.click(page.cheapest)
    half = app.data.held_out.sum()
    assert page.card.confusion.counts.sum() == half < 55
    assert page.card.mean_cost == pytest.approx(promised)
    app.click(app.window.findChild(DataPanel).untune)
    assert (app.data.held_out.sum(), app.experiment.threshold) == (90, None)

    stopping = app.view("curves")
    app.click(stopping.go)
    assert app.data.held_out.sum() == half
    assert app.central.timeline.number == stopping.advice.best < 10
    app.keys("Ctrl+Z")
    assert (app.data.held_out.sum(), app.central.timeline.number) == (90, 10)


def test_jitter_leaves_copies_as_copies(launch):
    X = np.random.default_rng(0).normal(size=(30, 2)).repeat(3, axis=0)
    app = launch(Experiment(Dataset.of(X, np.arange(90) // 45), Forest(3)))
    app.run("jitter")
    assert not np.array_equal(app.data.X, X)
    assert len(np.unique(app.data.X, axis=0)) == 30
