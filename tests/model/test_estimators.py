"""Our methods and rules among scikit-learn's tools."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import config_context
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler
from sklearn.utils.estimator_checks import check_estimator

import ensemble_gui as eg
from tests.frames import passengers
from tests.library_models import members

METHODS = [eg.Voting(), eg.Bagging(members=5), eg.Forest(5), eg.AdaBoost(rounds=9)]
METHODS += [eg.GradientBoosting(10, engine=engine) for engine in ("exact", "lightgbm")]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("method", METHODS)
def test_scikit_learns_estimator_checks(method):
    results = check_estimator(eg.EnsembleClassifier(method), on_fail=None)
    failed = {each["check_name"] for each in results if each["status"] == "failed"}
    # scikit-learn expects its own bagging, forests and gradient boosting to fail these two: the
    # rows are shuffled, which changes a bootstrap and how rounding settles a tie between splits.
    shuffled = {f"check_sample_weight_equivalence_on_{kind}_data" for kind in ("dense", "sparse")}
    is_excused = method.draws_samples or getattr(method, "engine", "") == "exact"
    assert len(results) > 50
    assert failed <= (shuffled if is_excused else set())


@pytest.mark.parametrize("method", METHODS)
def test_it_has_the_windows_numbers_also_once_cloned_or_pickled(method):
    X, y = passengers()
    scores = eg.fit(eg.Experiment(eg.Dataset.of(X, y), method, 4)).stage().scores.T
    model = clone(eg.EnsembleClassifier(method, seed=4)).fit(X, y)
    assert_array_equal(model.trace_.stage().scores.T, scores)
    assert_array_equal(pickle.loads(pickle.dumps(model)).predict_proba(X), scores)
    assert_array_equal(model.predict_proba(X.to_numpy()), scores)
    assert model.feature_names_in_.tolist() == list(X)


def test_a_grid_over_a_pipeline_on_words_and_gaps():
    X, y = passengers()
    X["cabin"] = pd.Series(["B5", "B5"], dtype=object)  # Empty in one fold's training rows.
    pipeline = make_pipeline(FunctionTransformer(), eg.EnsembleClassifier(eg.AdaBoost()))
    grid = {"learner__depth": np.arange(1, 3), "rounds": [1, 8], "learner": [eg.DecisionTree()]}
    grid = {f"ensembleclassifier__method__{name}": values for name, values in grid.items()}
    search = GridSearchCV(pipeline, grid, cv=3, error_score="raise").fit(X, y)
    by_hand = [
        cross_val_score(eg.EnsembleClassifier(eg.AdaBoost(eg.DecisionTree(d), r)), X, y, cv=3)
        for d in (1, 2)
        for r in (1, 8)
    ]
    assert_allclose(search.cv_results_["mean_test_score"], np.mean(by_hand, axis=1))
    assert len(set(search.cv_results_["mean_test_score"])) > 1
    assert pipeline[-1].method == eg.AdaBoost()


def test_it_follows_an_encoder_that_gives_sparse_rows():
    X, y = passengers()
    encoder = make_column_transformer((OneHotEncoder(), ["sex", "port"]), sparse_threshold=1)
    assert make_pipeline(encoder, eg.EnsembleClassifier(eg.Forest(5))).fit(X, y).score(X, y) > 0.7


def test_nested_parameters_reach_voters_and_libraries():
    vote = eg.EnsembleClassifier(eg.Forest())
    vote.set_params(method__voters__2__learner__k=9, method=eg.Voting(), method__rule="soft")
    assert (vote.method.voters[2].learner, vote.method.rule) == (eg.Knn(9), "soft")
    assert vote.get_params()["method__voters__2__learner__k"] == 9
    assert clone(vote).set_params(**vote.get_params()).method == vote.method
    boosted = eg.EnsembleClassifier(eg.GradientBoosting()).set_params(method__lightgbm__leaves=7)
    assert boosted.method.lightgbm == eg.LightGbm(leaves=7)


@pytest.mark.parametrize(
    ("params", "weights", "words"),
    [
        ({"method__round": 3}, None, "Invalid parameter 'round'"),
        ({"method__learner__depth": 3}, None, r"'depth' for Stump\(\)"),
        ({"method__rounds": 0}, None, "from 1 to 2,000"),
        ({"method__rounds": None}, None, "cannot take rounds=None"),
        ({"method": "adaboost"}, None, "such as AdaBoost"),
        ({}, [1, 2], "one number for each of the 120"),
        ({}, [-1] * 120, "from 0 to"),
        ({}, [np.nan] * 120, "sample_weight contains NaN"),
        ({}, [0] * 120, "above zero"),
        ({}, [1] + [0] * 119, "one class"),
    ],
)
def test_mistakes_are_named(params, weights, words):
    with pytest.raises(ValueError, match=words):
        eg.EnsembleClassifier(eg.AdaBoost()).set_params(**params).fit(*passengers(), weights)


def test_boosting_that_keeps_no_round_says_why_and_gives_the_shares():
    model = eg.EnsembleClassifier(eg.GradientBoosting(engine="lightgbm"))
    with pytest.warns(ConvergenceWarning, match="no split"):
        model.fit([[0], [1], [2]], [*"abb"], [2, 1, 5])
    assert model.predict_proba([[0]]).tolist() == [[0.25, 0.75]]


def predictors(X, y):
    ensemble = eg.fit(eg.Experiment(eg.Dataset.of(X, y), eg.Voting("product"))).stage().ensemble
    return [
        ensemble.scores,
        ensemble.predict,
        ensemble.textbook_scores,
        eg.EnsembleClassifier(eg.Forest(5)).fit(X, y).predict_proba,
        eg.MajorityVoteClassifier(members()).fit(X, y).predict,
        eg.MajorityVoteClassifier(members(), "probability").fit(X, y).predict_proba,
    ]


@pytest.mark.parametrize("names", [["age", "fare"], [0, 1]])
def test_columns_match_by_name(names):
    X, y = passengers()
    X = X[["age", "fare"]].fillna(30).set_axis(names, axis=1)
    for predict in predictors(X, y):
        assert_array_equal(predict(X[names[::-1]].assign(other="x")), predict(X))
        assert_array_equal(predict(X.set_axis([0, 1], axis=1)), predict(X))
        with pytest.raises(eg.InputError, match=f"“{names[1]}” is missing"):
            predict(X.rename(columns={names[1]: "price"}))


def test_a_frame_of_other_names_is_not_taken_by_place():
    X, y = passengers()
    X = X[["age", "fare"]].fillna(30)
    for predict in predictors(X, y):
        with pytest.raises(eg.InputError, match="“age” is missing"):
            predict(X.set_axis(["Fare", "Age"], axis=1))


def test_words_match_by_name_and_by_value():
    X, y = passengers()
    model = eg.EnsembleClassifier(eg.Forest(9)).fit(X, y)
    other = X[X.columns[::-1]].astype(
        {"deck": float, "sex": pd.CategoricalDtype(["male", "female"])}
    )
    assert_array_equal(model.predict_proba(other), model.predict_proba(X))


def test_features_pick_a_frames_columns_or_else_rename_them():
    X, y = passengers()
    assert_array_equal(eg.Dataset.of(X, y, ["fare", "age"]).X, X[["fare", "age"]])
    assert_array_equal(eg.Dataset.of(X[["fare", "age"]], y, ["a", "b"]).X, X[["fare", "age"]])
    with pytest.raises(eg.InputError, match="“price” is missing"):
        eg.Dataset.of(X[["fare", "age"]], y, ["age", "price"])
    with pytest.raises(eg.InputError, match="one name"):
        eg.Dataset.of(X[["fare", "fare"]], y)


@pytest.mark.parametrize("routing", [False, True])
@pytest.mark.parametrize("vote", ["classlabel", "probability"])
def test_a_votes_weights_reach_pipelines_and_members_that_take_none(vote, routing):
    X = passengers()[0][["age", "fare"]].fillna(30)
    y = np.arange(120) % 3
    weights = np.random.default_rng(0).integers(0, 4, 120) * (y != 1)
    steps = (LogisticRegression(C=0.01), KNeighborsClassifier())
    model = eg.MajorityVoteClassifier([make_pipeline(StandardScaler(), s) for s in steps], vote)
    rows = np.arange(120).repeat(weights)
    repeated = clone(model).fit(X.iloc[rows], y[rows]).predict_proba(X)
    with config_context(enable_metadata_routing=routing):
        weighted = model.fit(X, y, weights).predict_proba(X)
    assert_allclose(weighted, np.insert(repeated, 1, 0, axis=1), atol=1e-7)
    with pytest.raises(ValueError, match="pipeline-2 takes no sample_weight"):
        model.fit(X, y, weights / 2)
