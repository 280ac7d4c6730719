"""Every regressor equals its own library on the user's rows, or is refused for its true reason."""

import pickle
from itertools import product

import lightgbm
import numpy as np
import pandas as pd
import pytest
import xgboost
from sklearn import ensemble as sk
from sklearn.compose import TransformedTargetRegressor
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_pinball_loss
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import QuantileTransformer, StandardScaler
from sklearn.tree import DecisionTreeRegressor

import ensemble_gui as eg
from ensemble_gui.io.experiment_file import decode, encode
from ensemble_gui.io.model_file import with_model
from ensemble_gui.io.sources import ReadOptions, open_source
from ensemble_gui.model.analysis.stopping import stopping
from ensemble_gui.model.external.libraries import booster_in, text_of
from ensemble_gui.model.opening.tables import table_of
from ensemble_gui.presenters.findings import missing
from ensemble_gui.presenters.view_state import ViewState
from tests.frames import table
from tests.library_models import by_column
from tests.model.opening import test_model_zoo as classifiers
from tests.model.opening.test_model_zoo import FORMS, USUAL, N, bare, framed, halves, holding

pytestmark = pytest.mark.filterwarnings("ignore")
X, GRADES = classifiers.plain(5)
Y = np.exp(X.sum(axis=1) / 4 + np.random.default_rng(1).normal(size=len(X)) / 9)


def lgbm(**settings):
    usual = {"n_estimators": 4, "min_child_samples": 5, "n_jobs": 1, "verbose": -1}
    return lightgbm.LGBMRegressor(**usual | settings)


def xgb(**settings):
    return xgboost.XGBRegressor(**{"n_estimators": 4, "max_depth": 3, "n_jobs": 1} | settings)


def forest(**settings):
    return sk.RandomForestRegressor(3, random_state=0, **settings)


def gradient(**settings):
    return sk.GradientBoostingRegressor(n_estimators=4, random_state=0, **settings)


def histogram(**settings):
    return sk.HistGradientBoostingRegressor(max_iter=3, **settings)


def adaboost(learner=None, **settings):
    return sk.AdaBoostRegressor(learner, n_estimators=4, random_state=0, **settings)


def voting(*members, **settings):
    return sk.VotingRegressor([(f"m{m}", each) for m, each in enumerate(members)], **settings)


def logged(model):
    return TransformedTargetRegressor(model, func=np.log, inverse_func=np.exp)


def scaled(model):
    return TransformedTargetRegressor(model, transformer=StandardScaler())


def squared_error(y, F):
    return F - y, np.ones(len(y))


class Clipped(sk.RandomForestRegressor):
    def predict(self, X):
        return super().predict(X).clip(max=np.median(self.estimators_[0].tree_.value))


LIGHTGBM = "regression regression_l1 huber fair quantile mape poisson gamma tweedie"
XGBOOST = "squarederror absoluteerror pseudohubererror squaredlogerror gamma tweedie"
# Each model, and the most that can be shown of it.
BOOSTERS = {
    **{f"lightgbm {name}": (lgbm(objective=name), "trees") for name in LIGHTGBM.split()},
    "lightgbm sqrt": (lgbm(reg_sqrt=True), "trees"),
    "lightgbm sqrt quantile": (lgbm(reg_sqrt=True, objective="quantile", alpha=0.2), "trees"),
    "lightgbm from zero": (lgbm(boost_from_average=False), "trees"),
    "lightgbm dart": (lgbm(boosting_type="dart", drop_rate=0.9, skip_drop=0), "trees"),
    "lightgbm linear": (lgbm(linear_tree=True), "members"),
    "lightgbm rf": (lgbm(boosting_type="rf", subsample=0.5, subsample_freq=1), "members"),
    "lightgbm rf poisson": (
        lgbm(boosting_type="rf", subsample=0.5, subsample_freq=1, objective="poisson"),
        "members",
    ),
    **{f"xgboost {name}": (xgb(objective=f"reg:{name}"), "trees") for name in XGBOOST.split()},
    "xgboost poisson": (xgb(objective="count:poisson"), "trees"),
    "xgboost quantile": (xgb(objective="reg:quantileerror", quantile_alpha=0.2), "trees"),
    "xgboost custom": (xgb(objective=squared_error), "trees"),
    "xgboost dart": (xgb(booster="dart", rate_drop=0.9), "members"),
    "xgboost parallel": (xgb(num_parallel_tree=2, subsample=0.7), "members"),
    "xgboost linear": (xgb(booster="gblinear", max_depth=None), "whole"),
}
MODELS = BOOSTERS | {
    "lightgbm custom": (lgbm(objective=squared_error), "trees"),
    "line": (LinearRegression(), "whole"),
    "stacking": (sk.StackingRegressor([("a", forest())], cv=2), "whole"),
    "search": (GridSearchCV(logged(gradient()), {}, cv=2), "trees"),
    "forest": (forest(), "trees"),
    "poisson forest": (forest(criterion="poisson"), "trees"),
    "absolute forest": (forest(criterion="absolute_error", max_depth=3), "trees"),
    "extra trees": (sk.ExtraTreesRegressor(3), "trees"),
    "clipped forest": (Clipped(3), "whole"),
    "bagging": (sk.BaggingRegressor(n_estimators=3, max_features=2), "trees"),
    "bagged neighbours": (sk.BaggingRegressor(KNeighborsRegressor(), 3), "members"),
    "bagged xgboost": (sk.BaggingRegressor(xgb(), 2), "members"),
    "voting trees": (
        voting(
            DecisionTreeRegressor(), "drop", DecisionTreeRegressor(max_depth=1), weights=[1, 5, 2]
        ),
        "trees",
    ),
    "voting": (
        voting(LinearRegression(), make_pipeline(PCA(2), lgbm()), logged(forest())),
        "members",
    ),
    **{f"adaboost {n}": (adaboost(loss=n), "trees") for n in ("linear", "square", "exponential")},
    "adaboost neighbours": (adaboost(KNeighborsRegressor()), "members"),
    **{
        f"gradient {n}": (gradient(loss=n), "trees")
        for n in ("squared_error", "absolute_error", "huber", "quantile")
    },
    "gradient from zero": (gradient(init="zero", subsample=0.5), "trees"),
    "gradient from a line": (gradient(init=LinearRegression()), "members"),
    **{
        f"histogram {n}": (histogram(loss=n), "members")
        for n in ("squared_error", "absolute_error", "poisson", "gamma")
    },
    "histogram quantile": (histogram(loss="quantile", quantile=0.3), "members"),
    "scaler, forest": (make_pipeline(StandardScaler(), forest()), "trees"),
    "scaler, poisson": (make_pipeline(StandardScaler(), xgb(objective="count:poisson")), "trees"),
    "pca, gamma": (make_pipeline(PCA(3), lgbm(objective="gamma")), "members"),
    "pca, forest": (make_pipeline(PCA(3), forest()), "members"),
    "logged lightgbm": (logged(lgbm()), "trees"),
    "logged xgboost": (logged(xgb()), "trees"),
    "logged gradient": (logged(gradient(loss="huber")), "trees"),
    "logged histogram": (logged(histogram()), "members"),
    "logged adaboost": (logged(adaboost()), "trees"),
    "logged forest": (logged(forest()), "whole"),  # Its mean is of logarithms.
    "scaled forest": (scaled(forest()), "trees"),
    "scaled voting": (scaled(voting(LinearRegression(), forest())), "members"),
    "logged pipeline": (logged(make_pipeline(StandardScaler(), lgbm())), "trees"),
    "pipeline, logged, scaled": (make_pipeline(StandardScaler(), logged(scaled(xgb()))), "trees"),
    "ranked": (
        TransformedTargetRegressor(lgbm(), transformer=QuantileTransformer(n_quantiles=20)),
        "trees",
    ),
}


def shown(trace):
    return "trees" if trace.method.has_trees else "members" if len(trace.steps) > 1 else "whole"


def assert_equal(ours, theirs):
    assert np.abs(ours - theirs).max() <= 1e-5 * (np.ptp(theirs) or np.abs(theirs).max())


def assert_opens(model, train, test, y=Y, expected=None, **named):
    """Returns its trace, as the worker would have it."""
    opened = eg.from_model(model, train, y[:N], test, y[N:], **named)
    trace = eg.fit(pickle.loads(pickle.dumps(opened.experiment)))
    if expected is None:
        expected = np.append(model.predict(train), model.predict(test))
    assert_equal(trace.stage().decisions, expected)
    assert np.array_equal(trace.data.y, y)
    return trace


def fitted(name, y=Y):
    return MODELS[name][0].fit(X[:N], y[:N])


def as_file(model, data):
    """Saved with its experiment, and opened again."""
    experiment = with_model(eg.Experiment(data), text_of(booster_in(model)))
    return eg.fit(decode(encode(experiment, ViewState()))[0])


@pytest.mark.parametrize("name", MODELS)
def test_a_regressor_equals_its_library(name):
    trace = assert_opens(model := fitted(name), *halves(X))
    assert shown(trace) == MODELS[name][1]
    elsewhere = np.random.default_rng(1).normal(size=(50, 4))
    assert_equal(trace.stage().ensemble.predict(elsewhere), model.predict(elsewhere))
    if trace.method.is_boosted:
        residuals = trace.quantities(len(trace.steps) - 1, is_after=True)["residual"]
        assert_equal(Y[:N] - residuals, model.predict(X[:N]))
        if not {"rf", "zero", "dart", "custom"} & {*name.split()}:  # F starts among the data.
            assert abs(np.mean(trace.quantities(0)["residual"])) < Y.mean() * 0.7
    similar = eg.fit(trace.experiment.using_similar())
    assert similar.stage().decisions.std() > 0


@pytest.mark.parametrize("name", BOOSTERS)
def test_a_file_equals_its_library(name):
    trace = as_file(model := fitted(name), table_of(X, Y))
    assert_equal(trace.stage().decisions, model.predict(X))
    assert (shown(trace), missing.find(trace, eg.Lens())) == (BOOSTERS[name][1], None)


SOME = "lightgbm regression", "xgboost squarederror", "forest"


@pytest.mark.parametrize(("name", "form"), [*product(SOME, [*USUAL, "frame, then array"])])
def test_the_forms_of_a_table(name, form):
    train, test = FORMS[form](X)
    assert shown(assert_opens(MODELS[name][0].fit(train, Y[:N]), train, test)) == "trees"


OTHERS = (
    "lightgbm gamma",
    "lightgbm rf",
    "xgboost dart",
    "histogram squared_error",
    "clipped forest",
)
MORE = "histogram gamma", "gradient huber", "bagged neighbours", "logged lightgbm", "scaled forest"


@pytest.mark.parametrize(("name", "unit"), [*product([*SOME, *OTHERS, *MORE], [1e-9, 1e12])])
def test_nothing_depends_on_the_unit(name, unit):
    model = fitted(name, y := Y * unit)
    expected = model.predict(X)
    trace = eg.from_model(model, X, y)
    assert trace.stage().decisions == pytest.approx(expected, rel=1e-5, abs=0)
    if np.ptp(expected):  # The libraries' own limits may leave a tiny target without a split.
        assert shown(trace) == MODELS[name][1]
    if name in ("lightgbm rf", "xgboost dart", "xgboost squarederror"):
        decisions = as_file(model, table_of(X, y)).stage().decisions
        assert decisions == pytest.approx(expected, rel=1e-5, abs=0)


def test_a_large_mean_hides_no_misreading():
    trace = assert_opens(fitted("clipped forest", y := Y + 1e6), *halves(X), y)
    assert shown(trace) == "whole"
    many = xgb(n_estimators=200).fit(X, y)  # It rounds each sum to a sixteenth.
    assert shown(eg.from_model(many, X, y)) == "trees"


def test_shares_under_a_logit_link():
    model = xgb(objective="reg:logistic").fit(X[:N], (y := Y / (1 + Y))[:N])
    assert shown(assert_opens(model, *halves(X), y)) == "trees"


@pytest.mark.parametrize("library", ["xgboost", "lightgbm"])
def test_an_exposure(library):
    offset = np.log(1 + np.abs(X[:, 0]))
    objective = "count:poisson" if library == "xgboost" else "poisson"
    model = bare(library, X[:N], Y[:N], offset[:N], objective=objective)

    def expected(rounds):
        if library == "lightgbm":
            return model.predict(X, num_iteration=rounds) * np.exp(offset)
        return model.predict(xgboost.DMatrix(X, base_margin=offset), iteration_range=(0, rounds))

    named = {"offset": offset[:N], "test_offset": offset[N:]}
    trace = assert_opens(model, *halves(X), Y, expected(4), **named)
    assert_equal(trace.stage(eg.Lens(2)).decisions, expected(2))


@pytest.mark.parametrize("make", [xgb, lgbm])
def test_early_stopping_and_the_half_that_chooses(make):
    model = make(n_estimators=99, learning_rate=0.9, early_stopping_rounds=3)
    trace = assert_opens(model.fit(X[:N], Y[:N], eval_set=[(X[N:], Y[N:])]), *halves(X))
    assert 0 < trace.method.best_round < 90
    assert_equal(as_file(model, table_of(X, Y)).stage().decisions, model.predict(X))
    tuned = eg.fit(trace.experiment.tuned())
    assert tuned.data.held_out.sum() == pytest.approx(25, abs=2)
    assert_equal(tuned.stage().decisions, model.predict(X))


@pytest.mark.parametrize("name", ["xgboost quantile", "lightgbm sqrt quantile"])
def test_a_quantile_chooses_its_round_by_its_own_loss_on_half_of_the_test_set(name):
    trace = assert_opens(model := fitted(name), *halves(X))
    half, found = trace.experiment.tuning_points, stopping(trace, frozenset())
    expected = mean_pinball_loss(Y[half], model.predict(X[half]), alpha=0.2)
    assert found.mean[-1] == pytest.approx(expected, rel=0.03)  # A mean of unequal parts.


def test_a_number_that_stands_for_a_missing_value():
    rows = holding(X, -999)
    model = xgb(missing=-999).fit(rows[:N], (y := Y * 1e12)[:N])
    assert np.array_equal(np.isnan(assert_opens(model, *halves(rows), y).data.X), X == 0)
    remedy = missing.find(trace := as_file(model, table_of(rows, y)), eg.Lens()).remedy
    assert_equal(eg.fit(remedy.apply(trace.experiment)).stage().decisions, model.predict(rows))


def test_categories():
    frame, _ = table(size=N + 50, gaps=False)
    y = Y + frame["plot"].cat.codes.to_numpy()
    for model in lgbm(), xgb(enable_categorical=True), make_pipeline(by_column(1), forest()):
        assert shown(assert_opens(model.fit(frame[:N], y[:N]), *halves(frame), y)) == "trees"


def test_classes_that_are_numbers_are_taken_as_numbers():
    model = lgbm().fit(X, y := 5 + 2 * GRADES)
    trace = as_file(model, eg.Dataset.of(X, pd.Series(y, name="quality")))
    assert (trace.target.task, trace.target.name) == ("regression", "quality")
    assert np.array_equal(trace.data.y, y)
    with pytest.raises(eg.InputError, match="classes such as “bad”"):
        as_file(model, eg.Dataset.of(X, np.where(y > 9, "good", "bad")))
    with pytest.raises(eg.InputError, match="is a classifier"):
        as_file(classifiers.lgbm().fit(X, y > 9), table_of(X, Y))


def test_a_model_decides_what_its_table_predicts(tmp_path):
    def opened(model, y):
        framed(X).assign(quality=y).to_csv(path := tmp_path / "wine.csv", index=False)
        (file := tmp_path / "model.txt").write_text(text_of(booster_in(model)))
        return eg.fit(open_source(str(path), ReadOptions(model=file)).experiment)

    for rows in X, framed(X):
        trace = opened(model := lgbm().fit(rows, GRADES), GRADES)
        assert_equal(trace.stage().decisions, model.predict(rows))
    classifier = classifiers.lgbm().fit(X, GRADES)
    assert opened(classifier, GRADES).target.width == 5
    with pytest.raises(eg.InputError, match="classifier, but “quality” is a number"):
        opened(classifier, Y)


@pytest.mark.parametrize(
    ("y", "task"),
    [(Y, "regression"), (np.arange(len(X)), "regression"), (GRADES / 2, "classification")],
)
def test_a_table_without_a_model(y, task):
    assert table_of(X, y).target.task == task
    assert table_of(X, y, task="regression").target.task == "regression"


TWO, GAPPED = np.c_[Y, -Y], np.where(GRADES, Y, np.nan)


@pytest.mark.parametrize(
    ("model", "fitted_on", "y", "words"),
    [
        (forest(), TWO, TWO, "several labels"),
        (forest(), TWO, Y, "several labels"),
        (xgb(), TWO, Y, "several labels"),
        (xgb(objective="reg:quantileerror", quantile_alpha=[0.1, 0.9]), Y, Y, "several labels"),
        (xgb(objective="survival:cox"), Y, Y, "survival:cox"),
        (xgb(objective="rank:pairwise"), GRADES, GRADES, "rank:pairwise"),
        (TransformedTargetRegressor(lgbm(), func=np.negative, inverse_func=np.log), Y, Y, "NaN"),
        (logged(forest()), None, Y, "not been fitted"),
        (lgbm(), Y, GAPPED, "missing for 40"),
        (lgbm(), Y, np.where(GRADES, "a", "b"), "needs a number"),
        (classifiers.forest(), GRADES, Y, "is a classifier"),
        (lgbm(objective="cross_entropy"), Y / (1 + Y), Y / (1 + Y), "is a classifier"),
    ],
)
def test_a_refusal_gives_the_true_reason(model, fitted_on, y, words):
    with pytest.raises(eg.InputError, match=words):
        eg.from_model(model if fitted_on is None else model.fit(X, fitted_on), X, y)


@pytest.mark.parametrize(
    "model",
    [xgb(learning_rate=0.2, reg_lambda=7), gradient(), gradient(loss="quantile", alpha=0.3)],
)
def test_a_like_model_has_the_loss_and_the_weights(model):
    weights = np.arange(len(X)) % 3 + 1.0
    model.fit(frame := framed(X), Y, sample_weight=weights)
    opened = eg.from_model(model, frame, Y, sample_weight=weights).experiment
    assert opened.method.uncarried == ()
    assert_equal(eg.fit(opened.using_similar()).stage().decisions, model.predict(frame))


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("xgboost poisson", {"objective"}),
        ("xgboost quantile", set()),
        ("lightgbm huber", {"objective"}),
        ("xgboost custom", {"objective"}),
        ("lightgbm sqrt", {"reg_sqrt"}),
        ("logged gradient", {"TransformedTargetRegressor"}),
        ("adaboost square", set()),
        ("poisson forest", {"criterion"}),
    ],
)
def test_what_a_like_model_cannot_take_over_is_named(name, names):
    lost = eg.from_model(fitted(name), X, Y).method.uncarried
    assert {*lost} - {"min_data_per_group", "max_delta_step"} == names


def test_a_like_forest_tries_as_many_features():
    assert eg.from_model(fitted("forest"), X, Y).method.similar.features_per_split == 4
