"""Figures that once flattered an ensemble, or contradicted another figure."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeClassifier

from ensemble_gui import (
    AdaBoost,
    Bagging,
    Dataset,
    Evaluation,
    Experiment,
    Forest,
    InputError,
    Lens,
    Voting,
    fit,
    hold_out,
)
from ensemble_gui.model.analysis import forecast
from ensemble_gui.model.data.duplicates import duplicate_groups
from ensemble_gui.model.ensembles.sampling import Bootstrap
from ensemble_gui.model.learners import DecisionTree, Stump, Svm
from ensemble_gui.model.metrics.thresholds import cheapest
from ensemble_gui.model.progress import final
from ensemble_gui.presenters.comparison import contenders
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.probe import verdict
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


def test_the_cheapest_threshold_owes_nothing_to_the_held_out_labels():
    data = hold_out(clouds(size=200), 0.3)
    other = replace(data, y=np.where(data.held_out, 1 - data.y, data.y))
    found = [final(cheapest(fitted(d, Forest(20)), Lens(), "test", 1)) for d in (data, other)]
    assert found[0].threshold == found[1].threshold
    assert found[0].mean_cost == pytest.approx(1 - found[1].mean_cost)


@pytest.mark.parametrize(
    "learnt",
    [
        {"rule": "stacking"},
        {"rule": "soft", "calibrate": True},
        {"rule": "weighted", "weighting": "validation"},
    ],
)
def test_no_point_is_out_of_bag_when_the_combination_is_learnt(learnt):
    trace = fit(Experiment(hold_out(clouds(), 0.3), Forest(3, **learnt), score_on="oob"))
    assert trace.experiment.scored_set == "test"
    assert "oob" not in trace.experiment.point_sets
    with pytest.raises(InputError, match="k-fold"):
        _ = Evaluation(trace.stage(), "oob").confusion


@pytest.mark.parametrize("rule", ["product", "min", "max", "median"])
@pytest.mark.parametrize("classes", [2, 3])
def test_where_a_rule_ties_the_mean_posterior_decides(rule, classes):
    data = hold_out(clouds(classes, 300), 0.3)
    stage, mean = (fitted(data, Forest(30, rule=r)).stage() for r in (rule, "average"))
    own = stage.ensemble.textbook_scores(data.X)
    leading = np.isclose(own, own.max(axis=0), 1e-12, 0)
    assert (leading.sum(axis=0) > 1).any()
    assert_array_equal(stage.decisions, np.where(leading, mean.scores.round(9), -1).argmax(axis=0))
    assert_allclose(stage.scores.sum(axis=0), 1)


def test_the_probe_says_when_the_mean_decided():
    trace = fitted(clouds(), Forest(9, rule="product"))
    split = np.ptp(trace.votes, axis=0) > 0
    said = [verdict(trace, Lens(), tuple(trace.data.X[rows][0])).rule for rows in (split, ~split)]
    assert ["mean probability decides" in text for text in said] == [True, False]


def test_each_contender_names_its_learners_and_size():
    experiment = Experiment(clouds(), AdaBoost(DecisionTree(2), 7)).with_pin().using(AdaBoost())
    assert [(each.name, explain(each.method).summary()) for each in contenders(experiment)] == [
        ("Stump alone", "1 × Stump"),
        ("Voting", "Logistic + Depth-4 tree + 5-NN"),
        ("Bagging", "25 × Full tree"),
        ("Forest", "30 × Full tree"),
        ("AdaBoost", "50 × Stump"),
        ("Gradient boosting", "100 × Depth-3 tree"),
        ("AdaBoost, pin 1", "7 × Depth-2 tree"),
    ]


def test_scikit_learns_adaboost_is_ours_on_a_depth_one_tree_and_not_on_a_stump():
    data = clouds(size=300, seed=3)
    theirs = AdaBoostClassifier(DecisionTreeClassifier(max_depth=1)).fit(data.X, data.y)
    tree, stump = (
        fitted(data, AdaBoost(each)).stage().decisions for each in (DecisionTree(1), Stump())
    )
    assert_array_equal(tree, theirs.predict(data.X))
    assert (stump != tree).any()


@pytest.mark.parametrize(
    ("method", "trials"),
    [
        (Bagging(Svm(), 50), 50 * 25),
        (AdaBoost(Svm(), 8), 8 * 25),
        (Bagging(Svm(), 50, Bootstrap(100)), 50 * 5),
        (Voting().with_learners(["svm", "mlp"]), 25),
    ],
)
def test_the_forecast_scales_up_a_measured_trial(method, trials, monkeypatch):
    monkeypatch.setattr(forecast, "TRIAL_POINTS", 400)
    # A second for each SVM in the trial.
    monkeypatch.setattr(
        forecast, "cpu_seconds", iter([0, 1 if isinstance(method, Voting) else 2]).__next__
    )
    seconds = forecast.forecast_seconds(Experiment(clouds(size=2000), method))
    assert seconds == pytest.approx(trials, rel=0.2)


def test_quick_fits_take_no_trial():
    assert forecast.forecast_seconds(Experiment(clouds(size=500), Bagging(Svm()))) is None
    assert forecast.forecast_seconds(Experiment(clouds(size=9000), Forest())) is None
