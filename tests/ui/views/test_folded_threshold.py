"""Folds never judge the threshold that they chose."""

import numpy as np
import pytest

from ensemble_gui import Bagging, Dataset, Experiment, NaiveBayes
from ensemble_gui.model.data import edits
from tests.ui.checks import assert_equals_a_fresh_fit


def test_going_to_the_cheapest_threshold_does_not_flatter_the_folds(launch):
    data = Dataset.of(np.random.default_rng(0).normal(size=(40, 2)), np.arange(40) % 2)
    app = launch(Experiment(data, Bagging(NaiveBayes(), 2, rule="soft"), score_on="folds"))
    page = app.view("threshold")
    promised, roc = page.found.mean_cost, page.card.ensemble.roc
    assert promised > (roc.x + 1 - roc.y).min() / 2  # The cost at the best corner.
    app.click(page.cheapest)
    assert app.view("scores").card.confusion.error == pytest.approx(promised)
    assert_equals_a_fresh_fit(app)
    app.workspace.edit("", lambda data: edits.move(data, np.array([0]), (0,), data.X[0, 0] + 1e-6))
    assert app.view("scores").card.confusion.error == pytest.approx(promised)
