"""Copies of a row stay on one side of every split, so that they flatter no score."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from ensemble_gui import Dataset, Evaluation, Experiment, Forest, hold_out
from ensemble_gui.io.experiment_file import decode, encode
from ensemble_gui.model.data.duplicates import duplicate_groups
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.presenters.view_state import ViewState
from tests.model.helpers import clouds, fitted
from tests.strategies import repeatable


def repeated_noise(features, decimals, copies=3, seed=0):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(200, features)).round(decimals), rng.integers(2, size=200)
    return Dataset.of(X.repeat(copies, axis=0), y.repeat(copies))


@pytest.mark.parametrize(("features", "decimals"), [(1, 6), (2, 2), (5, 1)])
@pytest.mark.parametrize("point_set", ["test", "folds", "oob"])
def test_copies_of_noise_score_at_chance(features, decimals, point_set):
    trace = fitted(hold_out(repeated_noise(features, decimals), 0.3), Forest(60))
    assert 0.35 < Evaluation(trace.stage(), point_set).confusion.accuracy < 0.65


def few_values(features, size, copies, seed):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(2, size=(size, features)), rng.integers(2, size=size)
    return Dataset.of(X.repeat(copies, axis=0), y.repeat(copies))


@pytest.mark.parametrize(("features", "size", "copies"), [(8, 200, 3), (8, 600, 2), (6, 100, 3)])
@pytest.mark.parametrize("point_set", ["test", "folds", "oob"])
def test_copies_of_noise_with_few_values_score_at_chance(features, size, copies, point_set):
    sets = (hold_out(few_values(features, size, copies, seed), 0.3) for seed in range(4))
    stages = (fitted(data, Forest(15)).stage() for data in sets)
    assert np.mean([Evaluation(stage, point_set).confusion.accuracy for stage in stages]) < 0.56


def test_a_file_from_before_keeps_its_folds_and_bags():
    def groups(experiment):
        return TrainingSet.of(experiment.data).duplicates

    experiment = Experiment(few_values(8, 200, 3, 0))
    document = json.loads(encode(experiment, ViewState()))
    old, view_state = decode(json.dumps(document | {"version": 2}).encode())
    assert len(set(groups(experiment))) <= 200
    assert_array_equal(groups(old), np.arange(600))
    assert_array_equal(groups(decode(encode(old, view_state))[0]), np.arange(600))


def test_members_are_validated_without_copies_of_the_point():
    trace = fitted(repeated_noise(2, 4), Forest(5, rule="soft", weighting="validation"))
    assert trace.weights.max() < 0.62


@repeatable(40)
@given(st.integers(0, 99), st.integers(1, 6), st.floats(0, 0.9))
def test_a_split_keeps_copies_together_and_its_share(seed, copies, share):
    data = hold_out(repeated_noise(3, 4, copies, seed), share, seed)
    assert not np.ptp(data.held_out.reshape(-1, copies).astype(int), axis=1).any()
    assert abs(data.held_out.sum() - share * len(data)) <= copies + 1
    assert set(data.y[~data.held_out]) == {0, 1}


@pytest.mark.parametrize("values", [(0, 1), (0, 0.5, 1000), range(12)])
def test_rows_that_repeat_because_values_are_few_are_dealt_singly(values):
    X = np.random.default_rng(0).choice(values, (400, 2)).astype(float)
    assert_array_equal(duplicate_groups(X), np.arange(400))


def test_a_row_that_makes_up_much_of_the_table_is_dealt_singly():
    X = np.vstack([np.zeros((150, 2)), clouds(size=100).X])
    assert hold_out(Dataset.of(X, np.arange(250) % 2), 0.3).held_out.sum() == 75
