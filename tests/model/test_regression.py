"""A numeric target, against scikit-learn and in any unit."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import ensemble, metrics
from sklearn.compose import TransformedTargetRegressor
from sklearn.datasets import make_friedman1
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR
from sklearn.tree import DecisionTreeRegressor
from sklearn.utils.estimator_checks import check_estimator

import ensemble_gui as eg
from ensemble_gui.io.examples import with_new_data
from ensemble_gui.io.experiment_file import decode, encode, load_experiment
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.synthetic import CURVES
from ensemble_gui.model.ensembles import adaboost
from ensemble_gui.model.ensembles.methods import METHODS, alone
from ensemble_gui.model.trees.line import is_line
from ensemble_gui.presenters.view_state import ViewState
from tests import FILES
from tests.strategies import repeatable

LOSSES = {"squared": "squared_error", "absolute": "absolute_error"}
LOSSES |= {"huber": "huber", "quantile": "quantile"}
ENGINES = ("exact", "lightgbm", "xgboost")
WAVE = eg.Recipe("wave", 120, outliers=0.05).generate()
FIVE = [eg.Voting(), eg.Bagging(members=5), eg.Forest(5), eg.AdaBoost(eg.DecisionTree(3), 9)]
FIVE += [eg.GradientBoosting(20)]


def numeric(X, y):
    return eg.Dataset.of(X, y, task="regression")


def predicted(data, method):
    return eg.fit(eg.Experiment(data, method)).stage().ensemble.predict(data.X)


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize(("width", "is_weighted"), [(1, False), (5, False), (5, True)])
def test_each_loss_is_scikit_learns_at_every_round(loss, width, is_weighted):
    X, y = make_friedman1(150, noise=1, random_state=0)
    X, w = X[:, :width].round(2), 0.5 + X[:, 9] if is_weighted else None
    data = replace(numeric(X, y), weights=w)
    trace = eg.fit(eg.Experiment(data, eg.GradientBoosting(60, loss=loss)))
    oracle = ensemble.GradientBoostingRegressor(loss=LOSSES[loss], n_estimators=60, random_state=0)
    if oracle.get_params().get("criterion") == "friedman_mse":  # It rounds tied splits otherwise.
        oracle.set_params(criterion="squared_error")
    for m, theirs in enumerate(oracle.fit(X, y, w).staged_predict(X)):
        assert_allclose(trace.stage(eg.Lens(m + 1)).decisions, theirs, atol=1e-9)
    assert_allclose(trace.quantities(59, is_after=True)["residual"], y - theirs, atol=1e-9)


@repeatable(25)
@given(st.integers(2, 60), st.integers(1, 5), st.integers(0, 999))
def test_the_trees_of_one_feature_are_carts(size, depth, seed):
    rng = np.random.default_rng(seed)
    data = numeric(rng.integers(40, size=(size, 1)), rng.normal(size=size))
    trace = eg.fit(eg.Experiment(data, eg.GradientBoosting(1, depth)))
    assert is_line(trace.training, depth)
    ours = trace.steps[0].member.trees[0]
    theirs = DecisionTreeRegressor(max_depth=depth).fit(data.X, data.y - data.y.mean())
    X = np.append(np.arange(0, 40, 0.3), np.nan)[:, None]
    assert_allclose(ours.outputs(X)[0], theirs.predict(X), atol=1e-12)
    assert_array_equal(ours.cover, theirs.tree_.n_node_samples)
    explained = size * theirs.predict(data.X).var()
    assert ours.gain.sum() == pytest.approx(explained, abs=1e-9)


@pytest.mark.parametrize("loss", adaboost.R2_LOSSES)
def test_adaboost_r2_is_scikit_learns_given_its_draws(loss):
    X, y = np.arange(120.0)[:, None], WAVE.y[WAVE.X[:, 0].argsort()]

    class Draws(np.random.RandomState):
        rounds = iter(range(99))

        def choice(self, rows, size, replace, p):
            return adaboost.member_rng(0, next(self.rounds)).choice(size, size, p=p)

    oracle = ensemble.AdaBoostRegressor(n_estimators=15, learning_rate=0.5, loss=loss)
    oracle.set_params(random_state=Draws()).fit(X, y)
    method = eg.AdaBoost(eg.DecisionTree(3), 15, 0.5, loss)
    trace = eg.fit(eg.Experiment(numeric(X, y), method))
    assert_allclose(trace.weights, oracle.estimator_weights_)
    assert_allclose(trace.stage().decisions, oracle.predict(X))
    assert [*trace.quantities(3)] == ["weight", "times_drawn", "residual"]


def test_unlike_members_have_their_weighted_mean_and_median():
    data = numeric(*make_friedman1(80, random_state=0))
    svr = TransformedTargetRegressor(SVR(), transformer=StandardScaler())
    oracles = [LinearRegression(), KNeighborsRegressor(), svr, DecisionTreeRegressor(max_depth=1)]
    said = [make_pipeline(StandardScaler(), o).fit(data.X, data.y).predict(data.X) for o in oracles]
    voters = tuple(map(eg.Voter, (eg.Linear(), eg.Knn(), eg.Svm(), eg.Stump()), (1, 2, 0.5, 4)))
    mean = np.average(said, 0, (1, 2, 0.5, 4))
    assert_allclose(predicted(data, eg.Voting(voters=voters)), mean, atol=1e-2)
    median = eg.Voting("median", voters)
    assert_allclose(predicted(data, median), said[3])
    assert_allclose(predicted(data, median.but(weighting="equal")), np.median(said, 0), atol=1e-2)


def test_a_forest_tries_a_third_of_the_features_and_is_scored_out_of_bag():
    data = numeric(*make_friedman1(60, 15, random_state=0))
    assert_array_equal(predicted(data, eg.Forest(4)), predicted(data, eg.Forest(4, 0, 5)))
    trace = eg.fit(eg.Experiment(data, eg.Forest(20)))
    said = np.array([step.member.outputs(data.X)[0] for step in trace.steps])
    expected = np.average(said, 0, [step.times_drawn == 0 for step in trace.steps])
    assert_allclose(eg.Evaluation(trace.stage(), "oob").decisions, expected)


@pytest.mark.parametrize("method", FIVE)
def test_the_scores_are_scikit_learns_on_every_set(method):
    experiment = eg.Experiment(WAVE, method)
    stage = eg.fit(experiment).stage()
    assert_allclose(stage.decisions, stage.ensemble.predict(WAVE.X), atol=1e-12)
    for name in experiment.point_sets:
        scored = eg.Evaluation(stage, name)
        pair = scored.truth, scored.decisions
        assert scored.log_loss is None
        assert scored.headline(experiment.target) == pytest.approx(
            {
                "rmse": metrics.root_mean_squared_error(*pair),
                "mae": metrics.mean_absolute_error(*pair),
                "r2": metrics.r2_score(*pair),
            }
        )


@pytest.mark.parametrize(
    "method",
    [*FIVE, eg.Forest(3, extra=True, rule="median"), alone(eg.Svm())]
    + [eg.GradientBoosting(9, engine=e, loss=loss) for e in ENGINES for loss in LOSSES],
)
def test_no_result_depends_on_the_unit(method):
    usual = predicted(WAVE, method)
    assert np.ptp(usual) > 0.1
    for origin, unit in ((0, 1e-9), (0, 1e12), (1e9, 1), (0, 1e90)):
        ours = predicted(replace(WAVE, y=origin + unit * WAVE.y), method)
        assert_allclose((ours - origin) / unit, usual, atol=2e-3)


@pytest.mark.parametrize("engine", ENGINES)
def test_an_outlier_bends_squared_loss_and_not_the_others(engine):
    clean = eg.hold_out(eg.Recipe("wave").generate(), 0)
    spoilt = edits.relabel(clean, np.array([0]), 100)

    def bend(loss):
        method = eg.GradientBoosting(30, engine=engine, loss=loss)
        return (predicted(spoilt, method) - predicted(clean, method))[0]

    assert bend("squared") > 5 * max(bend("huber"), bend("absolute"), 0.5)
    above = predicted(clean, eg.GradientBoosting(engine=engine, loss="quantile", quantile=0.8))
    assert np.mean(clean.y < above) == pytest.approx(0.8, abs=0.08)


@pytest.mark.parametrize("learner", WAVE.target.offered("bagging", "learner", eg.LEARNERS))
def test_every_offered_learner_takes_words_and_gaps(learner):
    frame = pd.DataFrame({"soil": ["clay", "sand"] * 20, "rain": [np.nan, *range(39)]})
    data = numeric(frame, 10.0 * (frame.soil == "clay") + frame.rain.fillna(0) / 40)
    assert metrics.r2_score(data.y, predicted(data, eg.Bagging(eg.LEARNERS[learner](), 3))) > 0.9


@pytest.mark.parametrize(
    ("y", "words"),
    [
        ([2, 2, 2], "is 2 at every training point"),
        ([1, None, np.nan], "missing for 2 points"),
        ([1, "a", 2], "needs a number"),
        ([1, np.inf, 2], "finite"),
    ],
)
def test_a_target_that_cannot_be_used_gets_a_sentence(y, words):
    with pytest.raises(eg.InputError, match=words):
        eg.fit(eg.Experiment(numeric([[0], [1], [2]], y)))


def test_methods_follow_the_kind_of_target():
    moons = eg.Recipe().generate()
    assert eg.Experiment(WAVE).method == eg.GradientBoosting(loss="squared")
    with pytest.raises(eg.InputError, match="Learner cannot be “lda”"):
        eg.Experiment(WAVE, eg.Bagging(eg.Lda()))
    with pytest.raises(eg.InputError, match="Loss cannot be “huber”"):
        eg.Experiment(moons, eg.GradientBoosting(loss="huber"))
    before = eg.Experiment(moons).using(eg.Bagging(eg.Lda(), 7, eg.PerClass(), rule="stacking"))
    after = with_new_data(before, WAVE, "Wave")
    assert after.method == eg.Bagging(members=7, rule="mean")
    assert after.settings("adaboost") == eg.AdaBoost(eg.DecisionTree(3), loss="linear")
    for kind in METHODS.keys() - {"bagging"}:
        back = with_new_data(after.using(after.settings(kind)), moons, "Moons")
        assert back.method == METHODS[kind]()


@pytest.mark.parametrize("shape", CURVES)
def test_a_generators_noise_and_outliers_move_only_the_target(shape):
    clean = eg.Recipe(shape, noise=0).generate()
    assert_allclose(clean.y, CURVES[shape][2](clean.X), atol=1e-4)
    noisy, spoilt = eg.Recipe(shape).generate(), eg.Recipe(shape, outliers=0.1).generate()
    assert_array_equal(spoilt.X, clean.X)
    assert (noisy.y - clean.y).std() == pytest.approx(0.2, abs=0.03)
    assert np.count_nonzero(spoilt.y != noisy.y) == 20


def sample():
    """With outliers as label noise, a changed value and two added points."""
    data = eg.flip_labels(eg.hold_out(eg.Recipe("parabola", 12).generate(), 0.25), 0.3)
    data = edits.relabel(data, np.array([1]), 1 / 3)
    data = edits.add(data, np.array([[0.5], [0.6]]), [7, 1e-9], keep_share=True)
    return eg.Experiment(data, eg.GradientBoosting(5, loss="huber"))


def test_it_is_saved_with_its_edits_and_its_noise():
    made = sample()
    assert made.data.y[[1, -2, -1]].tolist() == [1 / 3, 7, 1e-9]
    assert made.data.flipped.any()
    saved = load_experiment(FILES / "version-3-regression.ensemble")[0]
    for opened in (saved, decode(encode(made, ViewState()))[0]):
        assert opened.method == made.method
        assert_array_equal(opened.data.own_y, made.data.own_y)
        assert_allclose(opened.data.y, made.data.y, rtol=1e-14)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("method", FIVE)
def test_scikit_learns_estimator_checks(method):
    results = check_estimator(eg.EnsembleRegressor(method), on_fail=None)
    failed = {each["check_name"] for each in results if each["status"] == "failed"}
    # scikit-learn expects its own ensembles of trees to fail these two.
    assert len(results) > 50
    assert failed <= {f"check_sample_weight_equivalence_on_{k}_data" for k in ("dense", "sparse")}
