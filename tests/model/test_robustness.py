"""Accuracy as the data is corrupted."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from ensemble_gui.model.analysis.robustness import robustness
from ensemble_gui.model.data.corruption import CORRUPTIONS, drop_values, flip_labels
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.ensembles.methods import Bagging, Forest
from ensemble_gui.model.ensembles.sampling import AllPoints
from ensemble_gui.model.learners import MinDistance
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import final
from ensemble_gui.presenters.scores import score_card
from tests.model.helpers import clouds, fitted

ALL = Lens()


@pytest.mark.parametrize("corruption", CORRUPTIONS)
def test_robustness_starts_at_the_test_accuracy_and_falls(corruption, fits):
    trace = fitted(hold_out(clouds(3, 300, 4), 0.5), Bagging(MinDistance(), 3, AllPoints()))
    answers = list(robustness(trace, corruption, 3))
    assert [answer.done for answer in answers] == [0, 1, 2, 3]
    band = answers[-1].ensemble
    assert band.mean[0] == pytest.approx(score_card(trace, ALL, "test", 0).confusion.accuracy)
    assert band.mean[-1] < band.mean[0]
    assert band.spread[0] < 1e-12 < band.spread[-1]
    assert_array_equal(answers[-1].lone.mean, band.mean)  # Three copies of the lone learner.
    fits.clear()
    assert final(robustness(trace, corruption, 3)).done == 3
    assert not fits


def test_robustness_holds_out_its_own_points_if_it_must():
    found = final(robustness(fitted(clouds(), Forest(2)), "labels", 1))
    assert found.splits_itself
    assert np.isfinite(found.ensemble.mean).all()


def test_corruption_spares_test_labels_and_makes_real_gaps():
    data = hold_out(clouds(3, 100), 0.3)
    flipped = flip_labels(data, 0.2, np.random.default_rng(0)).y != data.y
    assert (flipped.sum(), flipped[data.held_out].sum()) == (14, 0)
    lost = np.isnan(drop_values(data, 0.4, np.random.default_rng(0)).X)
    assert 0.3 < lost.mean() < 0.5
