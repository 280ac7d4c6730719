"""A weight is the number of rows that a row stands for."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from lightgbm import LGBMClassifier
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.ensemble import AdaBoostClassifier, GradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from xgboost import XGBClassifier

import ensemble_gui as eg
from ensemble_gui.model.data import edits
from ensemble_gui.model.ensembles.voting import alone
from tests.model.helpers import clouds, fitted

SIZE = 150
WHOLE = np.random.default_rng(0).integers(0, 4, SIZE)
FRACTIONS = np.random.default_rng(0).uniform(0.05, 3, SIZE)
QUERIES = np.random.default_rng(1).normal(0, 1.5, (200, 2))

DETERMINISTIC = [
    *(alone(kind()) for name, kind in eg.LEARNERS.items() if name not in ("mlp", "svm")),
    alone(eg.DecisionTree(leaf_size=6)),
    eg.Voting("product"),
    eg.Bagging(eg.Logistic(), 4, eg.AllPoints(), attributes=1, rule="average"),
    eg.AdaBoost(rounds=12),
    *(eg.AdaBoost(learner, 4) for learner in (eg.MinDistance(), eg.Logistic(), eg.NaiveBayes())),
    eg.AdaBoost(eg.DecisionTree(1, leaf_size=25), 6),
    *(eg.GradientBoosting(8, 1, variant=v) for v in ("friedman", "logit", "gentle", "real")),
    eg.GradientBoosting(8, engine="lightgbm"),
    eg.GradientBoosting(8, engine="xgboost"),
]
RANDOM = [
    eg.Forest(15, leaf_size=3),
    eg.Forest(15, extra=True, leaf_size=9),
    *(
        eg.Bagging(eg.Knn(), 15, sampling)
        for sampling in (eg.Bootstrap(), eg.PerClass(), eg.HoldOut(), eg.KFold(), eg.Listed())
    ),
    eg.Bagging(eg.DecisionTree(2), 5, rule="soft", weighting="validation", calibrate=True),
    eg.Voting("stacking"),
    eg.AdaBoost(eg.Lda(), 5),
    eg.GradientBoosting(8, subsample=0.5),
    alone(eg.Mlp(3, 20)),
]


def scores(method, X, y, weights=None, queries=QUERIES):
    return eg.EnsembleClassifier(method).fit(X, y, weights).predict_proba(queries)


def mixed(classes):
    """With a gap, a few categories, and many that are rare unless repeated."""
    data, rng = clouds(classes, SIZE), np.random.default_rng(2)
    frame = pd.DataFrame(data.X, columns=["a", "b"]).mask(rng.random((SIZE, 2)) < 0.1)
    towns = data.y + 2 * rng.integers(15, size=SIZE) + (rng.random(SIZE) < 0.2)
    return frame.assign(soil=rng.choice([*"pqr"], SIZE), town=[f"t{t}" for t in towns]), data.y


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("method", DETERMINISTIC)
def test_whole_weights_are_repeated_rows(method, classes):
    data, rows = clouds(classes, SIZE), np.arange(SIZE).repeat(WHOLE)
    weighted = scores(method, data.X, data.y, WHOLE)
    assert_allclose(weighted, scores(method, data.X[rows], data.y[rows]), atol=1e-6)
    assert np.abs(weighted - scores(method, data.X, data.y, WHOLE > 0)).max() > 1e-3 or (
        method == alone(eg.DecisionTree())  # Its leaves are pure, whatever they weigh.
    )


@pytest.mark.parametrize("method", DETERMINISTIC)
def test_so_they_are_among_words_and_gaps(method):
    (X, y), rows = mixed(2), np.arange(SIZE).repeat(WHOLE)
    repeated = scores(method, X.iloc[rows], y[rows], queries=X[WHOLE > 0])
    assert_allclose(scores(method, X, y, WHOLE, X[WHOLE > 0]), repeated, atol=1e-5)


@pytest.mark.parametrize("kernel", ["rbf", "linear"])
def test_and_for_an_svm_within_its_solvers_tolerance(kernel):
    data, rows, svm = clouds(2, SIZE), np.arange(SIZE).repeat(WHOLE), alone(eg.Svm(kernel))
    X, queries = np.column_stack([data.X, np.ones(SIZE)]), np.column_stack([QUERIES, np.ones(200)])
    repeated = scores(svm, X[rows], data.y[rows], queries=queries)
    assert_allclose(scores(svm, X, data.y, WHOLE, queries), repeated, atol=2e-3)


@pytest.mark.parametrize("method", [*RANDOM, eg.AdaBoost(rounds=9)])
def test_a_row_of_no_weight_is_absent(method):
    (X, y), kept = mixed(3), WHOLE > 0
    absent = scores(method, X[kept], y[kept], FRACTIONS[kept], X)
    assert_array_equal(scores(method, X, y, FRACTIONS * kept, X), absent)


@pytest.mark.parametrize("method", RANDOM)
def test_a_heavier_class_gains_ground(method):
    rng, y = np.random.default_rng(3), np.arange(SIZE) % 2
    X = rng.normal(size=(SIZE, 2)) + 0.7 * y[:, None]
    light, heavy = (scores(method, X, y, w ** (y - 0.5), X + 0.1)[:, 1].mean() for w in (0.15, 7))
    assert heavy > light + 0.03


def test_a_bootstrap_draws_by_weight_and_counts_it_once():
    data = clouds(2, 10)
    weights = np.array([9.0, *[1] * 9])
    model = eg.EnsembleClassifier(eg.Forest(400)).fit(data.X, data.y, weights)
    drawn = np.array([step.times_drawn for step in model.trace_.steps])
    assert_allclose(drawn.mean(axis=0) / 10, weights / 18, atol=0.02)
    assert {step.member.cover[0] for step in model.trace_.steps} == {10}


def test_validation_counts_each_point_by_its_weight():
    data = clouds(2, SIZE)
    method = eg.Voting("soft", weighting="validation")
    trace = eg.EnsembleClassifier(method).fit(data.X, data.y, FRACTIONS).trace_
    is_right = [v.posteriors.argmax(axis=0) == data.y for v in trace.fitted_members.validations]
    assert_allclose(trace.weights, np.array(is_right) @ FRACTIONS / FRACTIONS.sum())


@pytest.mark.parametrize("classes", [2, 3])
def test_scikit_learns_weighted_adaboost(classes):
    data, method = clouds(classes, SIZE), eg.AdaBoost(eg.DecisionTree(1), 15, 0.7)
    ours = eg.EnsembleClassifier(method).fit(data.X, data.y, FRACTIONS)
    theirs = AdaBoostClassifier(n_estimators=15, learning_rate=0.7).fit(data.X, data.y, FRACTIONS)
    assert_allclose(2 * ours.trace_.weights, theirs.estimator_weights_)
    assert_array_equal(ours.predict(QUERIES), theirs.predict(QUERIES))


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize(
    ("engine", "library", "options"),
    [
        ("exact", GradientBoostingClassifier, {"random_state": 0}),
        ("lightgbm", LGBMClassifier, {"verbose": -1}),
        ("xgboost", XGBClassifier, {}),
    ],
)
def test_each_librarys_weighted_gradient_boosting(engine, library, options, classes):
    data = clouds(classes, SIZE)
    theirs = library(n_estimators=12, max_depth=2, learning_rate=0.1, **options)
    theirs.fit(data.X, data.y, sample_weight=FRACTIONS)
    ours = scores(eg.GradientBoosting(12, 2, engine=engine), data.X, data.y, FRACTIONS, data.X)
    assert_allclose(ours, theirs.predict_proba(data.X), atol=1e-6)


def test_scikit_learns_weighted_logistic_regression():
    data = clouds(3, SIZE)
    scaler = StandardScaler().fit(data.X, sample_weight=FRACTIONS)
    theirs = LogisticRegression().fit(scaler.transform(data.X), data.y, FRACTIONS)
    ours = scores(alone(eg.Logistic()), data.X, data.y, FRACTIONS)
    assert_allclose(ours, theirs.predict_proba(scaler.transform(QUERIES)), atol=1e-6)


@pytest.mark.parametrize("unit", [1e-15, 1e9])
@pytest.mark.parametrize("method", [eg.AdaBoost(rounds=9), eg.Forest(5), alone(eg.MinDistance())])
def test_where_nothing_is_penalised_the_unit_does_not_matter(method, unit):
    data = clouds(2, SIZE)
    scaled = scores(method, data.X, data.y, FRACTIONS * unit)
    assert_allclose(scaled, scores(method, data.X, data.y, FRACTIONS), atol=1e-9)


def test_weights_follow_their_points_and_force_a_refit():
    plain = fitted(clouds(2, SIZE), eg.Forest(3))
    data = replace(plain.data, weights=FRACTIONS)
    assert eg.fit(plain.experiment.edited(data), plain).steps[0] is not plain.steps[0]
    edited = edits.add(edits.erase(data, np.array([0])), np.zeros((2, 2)), 0)
    assert fitted(edited, eg.Forest(3)).training.weights.tolist() == [*FRACTIONS[1:], 1, 1]


def test_weights_that_round_away_leave_every_gain_finite():
    data = eg.Recipe.usual("correlated").generate()
    trace = eg.fit(eg.Experiment(data, eg.AdaBoost(eg.DecisionTree(4), 90)))
    assert all(np.isfinite(tree.gain).all() for tree in trace.stage().ensemble.trees)
