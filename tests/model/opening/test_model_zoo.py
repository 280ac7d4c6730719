"""Every model equals its own library on the user's own rows, or is refused for its true reason."""

import importlib.util
import pickle
from itertools import product

import lightgbm
import numpy as np
import pandas as pd
import pytest
import xgboost
from scipy import sparse
from scipy.special import expit, softmax
from sklearn import ensemble as sk
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import make_column_transformer
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.frozen import FrozenEstimator
from sklearn.impute import KNNImputer, SimpleImputer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import (
    FixedThresholdClassifier,
    GridSearchCV,
    TunedThresholdClassifierCV,
)
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

import ensemble_gui as eg
from ensemble_gui.io.experiment_file import decode, encode
from ensemble_gui.presenters.comparison import compared, field_of
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.findings import findings
from ensemble_gui.presenters.view_state import ViewState
from tests import library_models
from tests.frames import table
from tests.library_models import by_column

pytestmark = pytest.mark.filterwarnings("ignore")
N = 150  # Rows for training. Fifty more are held out.


def lgbm(**settings):
    return library_models.lgbm(
        **{"n_estimators": 4, "min_child_samples": 5, "n_jobs": 1} | settings
    )


def xgb(**settings):
    return library_models.xgb(**{"n_estimators": 4, "max_depth": 3, "n_jobs": 1} | settings)


def forest():
    return sk.RandomForestClassifier(3, random_state=0)


def gradient():
    return sk.GradientBoostingClassifier(n_estimators=3, random_state=0)


def calibrated(model, method="sigmoid"):
    return CalibratedClassifierCV(model, method=method, cv=2, ensemble=False)


def plain(classes=2):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(N + 50, 4)) * (rng.random((N + 50, 4)) < 0.7)
    return X, pd.qcut(X.sum(axis=1) + (X[:, 0] == 0) + rng.normal(size=len(X)) / 3, classes, False)


def halves(X):
    return X[:N], X[N:]


def holding(X, value):
    return np.where(X == 0, value, X).astype(X.dtype)


def with_stored_zeros(X):
    matrix = sparse.csr_matrix(X)
    matrix.data[::4] = 0
    return matrix


def framed(X, names="abcd"):
    return pd.DataFrame(X, columns=names if hasattr(names, "levels") else [*names])


FORMS = {
    "array": halves,
    "float32": lambda X: halves(X.astype(np.float32)),
    "gaps": lambda X: halves(holding(X, np.nan)),
    "frame": lambda X: halves(framed(X)),
    "sparse": lambda X: halves(sparse.csr_matrix(X)),
    "stored zeros": lambda X: halves(with_stored_zeros(X)),
    "dense, then sparse": lambda X: (X[:N], sparse.csr_matrix(X[N:])),
    "sparse, then dense": lambda X: (sparse.csr_matrix(X[:N]), X[N:]),
    "infinite": lambda X: halves(holding(X, np.inf)),
    "odd names": lambda X: halves(framed(X, ["a\xa0b", "c\u3000d", "e\tf", "g h"])),
    "two-level names": lambda X: halves(framed(X, pd.MultiIndex.from_product([[*"ab"], [*"cd"]]))),
    "frame, then array": lambda X: (framed(X[:N]), X[N:]),
}
DENSE = ["array", "float32", "frame"]
SPARSE = ["sparse", "stored zeros", "dense, then sparse", "sparse, then dense"]
USUAL = [*DENSE, "gaps", *SPARSE]
# For each model: how to make it, the forms that its library takes, and whether its trees show.
MODELS = {
    "lightgbm": (lgbm, [*USUAL, "infinite", "odd names", "frame, then array"], True),
    "xgboost": (xgb, [*USUAL, "two-level names"], True),
    "forest": (forest, USUAL, True),
    "gradient": (gradient, [*DENSE, "sparse"], True),
    "adaboost": (lambda: sk.AdaBoostClassifier(n_estimators=3), [*DENSE, "sparse"], True),
    "histogram": (lambda: sk.HistGradientBoostingClassifier(max_iter=3), [*DENSE, "gaps"], False),
    "lightgbm dart": (lambda: lgbm(boosting_type="dart", drop_rate=0.9, skip_drop=0), DENSE, True),
    "lightgbm linear": (lambda: lgbm(linear_tree=True), DENSE, False),
    "xgboost dart": (lambda: xgb(booster="dart", rate_drop=0.9), [*DENSE, "sparse"], False),
    "xgboost linear": (lambda: xgb(booster="gblinear", enable_categorical=False), DENSE, False),
    "xgboost in a pipeline": (
        lambda: make_pipeline(StandardScaler(with_mean=False), xgb()),
        USUAL,
        None,
    ),
    "bagged xgboost": (
        lambda: sk.BaggingClassifier(xgb(), 2, random_state=0),
        ["array", "sparse", "stored zeros"],
        False,
    ),
    "scaled forest": (lambda: make_pipeline(StandardScaler(), forest()), DENSE, True),
    "search": (
        lambda: GridSearchCV(make_pipeline(StandardScaler(), xgb()), {}, cv=2),
        ["array"],
        True,
    ),
    "calibrated xgboost": (lambda: calibrated(xgb()), ["array"], True),
    "calibrated forest": (lambda: calibrated(forest(), "isotonic"), ["array"], True),
    "calibrated gradient": (lambda: calibrated(gradient()), ["array"], True),
    "pca": (lambda: make_pipeline(PCA(3), lgbm()), DENSE, False),
    "neighbours": (lambda: make_pipeline(KNNImputer(), forest()), ["gaps"], False),
    "neighbours, boosted": (lambda: make_pipeline(KNNImputer(), xgb()), ["gaps"], False),
    "product": (
        lambda: make_pipeline(FunctionTransformer(lambda X: X * X[:, :1]), forest()),
        ["array"],
        False,
    ),
}
ZOO = [(name, form) for name, (_, forms, _) in MODELS.items() for form in forms]


def assert_opens(model, X, X_test, y, expected=None, **named):
    """Returns its trace, as the worker would have it."""
    opened = eg.from_model(model, X, y[:N], X_test, y[N:], **named)
    trace = eg.fit(pickle.loads(pickle.dumps(opened.experiment)))
    if expected is None:
        expected = np.vstack([model.predict_proba(X), model.predict_proba(X_test)])
    scores = trace.stage().scores.T
    assert np.abs((scores if expected.ndim == 2 else scores[:, 1]) - expected).max() < 1e-5
    return trace


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize(("name", "form"), ZOO)
def test_a_model_equals_its_library(name, form, classes):
    (X, y), (make, _, has_trees) = plain(classes), MODELS[name]
    train, test = FORMS[form](X)
    trace = assert_opens(model := make().fit(train, y[:N]), train, test, y)
    assert has_trees in (None, trace.method.has_trees)
    assert len(trace.steps) > 1 or name == "xgboost linear"
    if form == "array":  # The canvas and the probe ask about points that no table holds.
        elsewhere = np.random.default_rng(1).normal(size=(50, 4))
        scores = trace.stage().ensemble.scores(elsewhere).T
        assert scores == pytest.approx(model.predict_proba(elsewhere), abs=1e-5)


def bare(library, X, y, offset=None, **settings):
    if library == "xgboost":
        rows = xgboost.DMatrix(X, y, base_margin=offset, missing=settings.pop("missing", np.nan))
        return xgboost.train({"objective": "binary:logistic", "nthread": 1} | settings, rows, 4)
    rows = lightgbm.Dataset(X, y, init_score=offset)
    return lightgbm.train({"objective": "binary", "verbose": -1} | settings, rows, 4)


SOFTMAX = {"xgboost": "multi:softprob", "lightgbm": "multiclass"}


@pytest.mark.parametrize(("library", "form", "outputs"), [*product(SOFTMAX, USUAL, [1, 2, 3])])
def test_a_bare_booster_equals_its_library(library, form, outputs):
    X, y = plain(max(outputs, 2))
    sets = FORMS[form](X)
    settings = {"objective": SOFTMAX[library], "num_class": outputs} if outputs > 1 else {}
    model = bare(library, sets[0], y[:N], **settings)
    rows = xgboost.DMatrix if library == "xgboost" else lambda X: X
    trace = assert_opens(model, *sets, y, np.concatenate([model.predict(rows(X)) for X in sets]))
    assert len(trace.steps) == 4


@pytest.mark.parametrize(("library", "classes"), [*product(SOFTMAX, [2, 3])])
def test_offsets(library, classes):
    X, y = plain(classes)
    offset = X[:, 0] if classes == 2 else X[:, :3]
    settings = {"objective": SOFTMAX[library], "num_class": 3} if classes == 3 else {}
    model = bare(library, X[:N], y[:N], offset[:N], **settings)

    def expected(rounds):
        if library == "xgboost":
            return model.predict(
                xgboost.DMatrix(X, base_margin=offset), iteration_range=(0, rounds)
            )
        F = model.predict(X, raw_score=True, num_iteration=rounds) + offset
        return expit(F) if classes == 2 else softmax(F, axis=1)

    trace = assert_opens(
        model, *halves(X), y, expected(4), offset=offset[:N], test_offset=offset[N:]
    )
    assert trace.stage(eg.Lens(2)).scores[-1] == pytest.approx(
        np.atleast_2d(expected(2).T)[-1], abs=1e-5
    )
    with pytest.raises(eg.InputError, match="test_offset"):
        eg.from_model(model, X[:N], y[:N], X[N:], y[N:], offset=offset[:N])


@pytest.mark.parametrize(("number", "dtype"), [(-999, np.float64), (-99.9, np.float32)])
@pytest.mark.parametrize("name", ["own", "pipeline", "imputer", "forest", "lightgbm", "bare"])
def test_a_number_that_stands_for_a_missing_value(name, number, dtype):
    X, y = plain()
    X, expected = holding(X.astype(dtype), number), None
    if name == "bare":
        model = bare("xgboost", X[:N], y[:N], missing=number)
        expected = model.predict(xgboost.DMatrix(X, missing=number))
    else:
        model = {
            "own": xgb(missing=number),
            "pipeline": make_pipeline(FunctionTransformer(), xgb(missing=number)),
            "imputer": make_pipeline(SimpleImputer(missing_values=dtype(number)), forest()),
            "forest": forest(),
            "lightgbm": lgbm(),
        }[name].fit(X[:N], y[:N])
        assert_opens(model, *halves(X), y)
    trace = assert_opens(model, *halves(X), y, expected, missing=number)
    assert np.array_equal(np.isnan(trace.data.X), dtype(number) == X)


@pytest.mark.parametrize("library", ["xgboost", "lightgbm"])
def test_a_model_opens_at_the_round_that_it_predicts_with(library):
    X, y = plain()
    model = (xgb if library == "xgboost" else lgbm)(
        n_estimators=99, learning_rate=0.9, early_stopping_rounds=3
    )
    model.fit(X[:N], y[:N], eval_set=[(X[N:], y[N:])])
    assert assert_opens(model, *halves(X), y).method.best_round < 50
    if library == "xgboost":  # Its booster does not stop there.
        own = model.get_booster()
        assert_opens(own, *halves(X), y, own.predict(xgboost.DMatrix(X)))


def test_categories_as_lightgbm_takes_them():
    X, y = table(size=N + 50, gaps=False)
    model = lgbm().fit(X[:N], y[:N])
    codes = X.assign(**{n: c.cat.codes for n, c in X.select_dtypes("category").items()})
    assert assert_opens(model, *halves(codes.to_numpy(float)), y).method.has_trees
    beside = X[["grade", "floor", "rain"]]
    model = lgbm().fit(beside[:N], y[:N], categorical_feature=["floor"])
    assert assert_opens(model, *halves(beside), y).method.has_trees
    model = make_pipeline(by_column(1), lgbm()).fit(X[:N], y[:N])
    assert assert_opens(model, *halves(X), y).method.has_trees


def test_held_out_columns_in_another_order():
    X, y = plain()
    train, test = framed(X[:N]), framed(X[N:])[[*"dcba"]]
    with pytest.warns(UserWarning, match="goes by place"):
        trace = assert_opens(lgbm().fit(train, y[:N]), train, test, y)
    assert "“d” is not in the place" in explain(trace.method).remark()
    by_name = make_pipeline(make_column_transformer(("passthrough", [*"abcd"])), lgbm())
    assert not assert_opens(by_name.fit(train, y[:N]), train, test, y).method.moved
    for model in (xgb(), forest()):
        with pytest.raises(eg.InputError, match="“d” is not in the place"):
            eg.from_model(model.fit(train, y[:N]), train, y[:N], test, y[N:])


@pytest.mark.skipif(not importlib.util.find_spec("imblearn"), reason="needs imbalanced-learn")
@pytest.mark.parametrize("make", [forest, xgb])
def test_a_pipeline_that_resamples(make):
    from imblearn import over_sampling, pipeline

    X, y = plain()
    model = pipeline.make_pipeline(StandardScaler(), over_sampling.RandomOverSampler(), make())
    assert assert_opens(model.fit(X[:N], y[:N]), *halves(X), y).method.has_trees


@pytest.mark.skipif(not importlib.util.find_spec("imblearn"), reason="needs imbalanced-learn")
@pytest.mark.parametrize("name", ["BalancedRandomForest", "BalancedBagging", "RUSBoost"])
def test_an_ensemble_that_resamples(name):
    X, y = plain()
    model = getattr(importlib.import_module("imblearn.ensemble"), f"{name}Classifier")
    assert assert_opens(model(n_estimators=3).fit(X[:N], y[:N]), *halves(X), y).method.has_trees


class Plain:
    """Of no library."""

    def __init__(self, model):
        self.model = model

    def fit(self, X, y):
        self.model.fit(X, y)
        return self

    def predict(self, X):
        return self.model.predict(X)


class Cautious(Plain):
    def predict_proba(self, X):
        return self.model.predict_proba(X)

    def predict(self, X):
        return self.model.classes_[1 * (self.predict_proba(X)[:, 1] > 0.7)]


class Staged(Plain):
    """With what CatBoost offers."""

    tree_count_ = 3
    classes_ = property(lambda self: self.model.classes_)
    predict_proba = Cautious.predict_proba

    def staged_predict(self, X, prediction_type):
        return self.model.staged_decision_function(X)


def one_hot(model):
    return make_pipeline(
        make_column_transformer((OneHotEncoder(), ["code"]), remainder="passthrough"), model
    )


def coded():
    X, y = plain()
    return framed(X).assign(code=np.arange(len(X)) % 3 * 10), np.array(["no", "yes"])[y]


def catboost():
    settings = {"verbose": 0, "allow_writing_files": False, "cat_features": ["code"]}
    return pytest.importorskip("catboost").CatBoostClassifier(3, **settings)


# Each model, and its number of members. Those of a negative number are trees.
ANYTHING = {
    "threshold": (lambda: FixedThresholdClassifier(lgbm(), threshold=0.4), -4),
    "threshold on the first class": (
        lambda: FixedThresholdClassifier(forest(), threshold=1 / 3, pos_label="no"),
        -3,
    ),
    "threshold on raw scores": (
        lambda: FixedThresholdClassifier(
            gradient(), threshold=0.2, response_method="decision_function"
        ),
        -3,
    ),
    "tuned": (lambda: TunedThresholdClassifierCV(calibrated(gradient()), cv=2), -3),
    "frozen": (lambda: FrozenEstimator(one_hot(lgbm()).fit(*coded())), -4),
    "calibrated folds": (lambda: CalibratedClassifierCV(one_hot(forest()), cv=2), 1),
    "stacking": (lambda: sk.StackingClassifier([("a", forest()), ("b", SVC())], cv=2), 1),
    "tree": (DecisionTreeClassifier, -1),
    "logistic": (lambda: one_hot(LogisticRegression()), 1),
    "neighbours": (lambda: KNeighborsClassifier(4), 1),
    "svm": (SVC, 1),
    "plain": (lambda: Plain(forest()), 1),
    "plain threshold": (lambda: Cautious(LogisticRegression()), 1),
    "staged": (lambda: Staged(gradient()), 3),
    "catboost": (catboost, 3),
}


def decided(experiment):
    names = np.array([label.name for label in experiment.data.classes])
    return names[eg.fit(experiment).stage().decisions].tolist()


@pytest.mark.parametrize("name", ANYTHING)
def test_anything_that_predicts_decides_as_it_does_itself(name):
    (X, y), (make, members) = coded(), ANYTHING[name]
    model = make().fit(X[:N], y[:N])
    trace = eg.from_model(model, X[:N], y[:N], X[N:], y[N:])
    experiment = pickle.loads(pickle.dumps(trace.experiment))
    assert (len(trace.steps), trace.method.has_trees) == (abs(members), members < 0)
    assert decided(experiment) == model.predict(X).tolist()
    assert decided(experiment.with_positive(0)) == decided(experiment)
    if hasattr(model, "predict_proba"):
        assert pytest.approx(model.predict_proba(X), abs=1e-5) == trace.stage().scores.T
    assert "constant" not in [each.kind for each in findings(trace, eg.Lens())]
    ours = experiment.using_similar()
    assert ours.threshold is None
    assert ours.using(trace.method).threshold == experiment.threshold


def test_decisions_come_before_probabilities_that_contradict_them():
    class Contrary(KNeighborsClassifier):
        def predict(self, X):
            return (super().predict(X) + 1) % 3

    X, y = plain(3)
    trace = eg.from_model(model := Contrary().fit(X, y), X, y)
    assert np.array_equal(trace.stage().decisions, model.predict(X))
    assert "no probabilities" in explain(trace.method).remark()


def log_loss(y, F):
    p = expit(F) if F.ndim == 1 else softmax(F, axis=1)
    return p - (y if F.ndim == 1 else np.eye(3)[y.astype(int)]), p * (1 - p)


@pytest.mark.parametrize("name", ["xgboost", "lightgbm", "three", "bare xgboost", "bare lightgbm"])
def test_a_custom_objective_keeps_its_trees_and_is_saved(name):
    X, y = plain(3 if name == "three" else 2)

    def objective(F, rows):
        return log_loss(rows.get_label(), F)

    if name == "bare xgboost":
        model = xgboost.train({"nthread": 1}, xgboost.DMatrix(X, y), 4, obj=objective)
        F = model.predict(xgboost.DMatrix(X))
    elif name == "bare lightgbm":
        F = (model := bare("lightgbm", X, y, objective=objective)).predict(X)
    else:
        model = (xgb if name == "xgboost" else lgbm)(objective=log_loss).fit(X, y)
        F = model.predict(X, **{"output_margin" if name == "xgboost" else "raw_score": True})
    trace = assert_opens(model, *halves(X), y, expit(F) if F.ndim == 1 else softmax(F, axis=1))
    assert trace.method.has_trees
    assert "objective" in trace.method.uncarried
    assert decided(decode(encode(trace.experiment, ViewState()))[0]) == decided(trace.experiment)


def test_models_are_compared_down_to_the_points_and_saved():
    X, y = coded()
    models = {
        "cautious": FixedThresholdClassifier(lgbm(), threshold=0.6),
        "coded": one_hot(forest()),
        "usual": lgbm(),
    }
    said = {name: each.fit(X[:N], y[:N]).predict(X[N:]) for name, each in models.items()}
    trace = eg.from_model(models, X[:N], y[:N], X[N:], y[N:])
    field = field_of(trace.experiment)
    assert [each.name for each in field] == [*models]
    found = compared(trace, field, "test", 1)
    for a, b in product(field, field):
        wanted = N + np.flatnonzero(said[a.name] != said[b.name])
        assert np.array_equal(found.differing(a.key, b.key)[0], wanted)
    with pytest.raises(eg.InputError, match="coded is a Python object"):
        eg.save(trace.experiment, "unwritten.ensemble")
    kept = decode(encode(trace.experiment, ViewState()))[0]
    assert kept.opened_models == [field[0].method, field[2].method]
    assert decided(kept) == decided(trace.experiment)


class Tempered(sk.RandomForestClassifier):
    def predict_proba(self, X):
        return softmax(super().predict_proba(X), axis=1)


def test_a_model_that_we_would_misread_is_asked_itself():
    X, y = plain()
    trace = assert_opens(Tempered(3).fit(X[:N], y[:N]), *halves(X), y)
    assert "as a whole" in explain(trace.method).remark()


def test_a_format_that_we_do_not_know_is_asked_itself(monkeypatch):
    X, y = plain()
    monkeypatch.setattr("ensemble_gui.model.opening.oracle.text_of", lambda _: '{"learner": 2}')
    assert not assert_opens(xgb().fit(X[:N], y[:N]), *halves(X), y).method.has_trees


def test_held_out_categories_in_another_order():
    X, y = table(size=N + 50)
    test = X[N:].assign(plot=X["plot"][N:].cat.reorder_categories([30, 5, 7]))
    assert_opens(lgbm().fit(X[:N], y[:N]), X[:N], test, y)
    model = xgb().fit(X[:N], y[:N])
    if np.array_equal(model.predict_proba(test), model.predict_proba(X[N:])):
        assert_opens(model, X[:N], test, y)
    else:  # Older versions go by the codes.
        with pytest.raises(eg.InputError, match="“plot” has other categories"):
            eg.from_model(model, X[:N], y[:N], test, y[N:])


def by_text(X, y):
    frame = framed(X).assign(note=[f"{'ab'[c] * 3} n{i}" for i, c in enumerate(y)])
    steps = make_column_transformer((CountVectorizer(), "note"))
    return make_pipeline(steps, forest()).fit(frame, y), frame, y


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda X, y: (PCA().fit(X), X, y), "PCA cannot predict"),
        (lambda X, y: ([forest().fit(X, y), Ridge().fit(X, y)], X, y), "the same classes"),
        (lambda X, y: (forest().fit(X, X > 0), X, X > 0), "several labels"),
        (lambda X, y: (xgb().fit(X, X > 0), X, X > 0), "several labels"),
        (lambda X, y: (lightgbm.CVBooster(), X, y), "each fold"),
        (lambda X, y: (forest().fit(X, y), X[:, :3], y), "expecting 4 features"),
        (by_text, "free text"),
    ],
)
def test_a_refusal_gives_the_true_reason(make, words):
    with pytest.raises(eg.InputError, match=words):
        eg.from_model(*make(*plain()))


def test_a_similar_model_has_the_settings_and_the_weights():
    (X, y), weights = plain(), np.arange(N + 50) % 3 + 1.0
    settings = {"learning_rate": 0.05, "reg_lambda": 7, "min_child_weight": 3, "gamma": 0.1}
    model = xgb(**settings).fit(X, y, sample_weight=weights)
    opened = eg.from_model(model, X, y, sample_weight=weights).experiment
    assert opened.method.uncarried == ()
    opened = decode(encode(opened, ViewState()))[0]
    similar = eg.fit(opened.using_similar()).stage().scores.T
    assert similar == pytest.approx(model.predict_proba(X), abs=1e-5)
    opened = eg.from_model(xgb(subsample=0.6, reg_alpha=2).fit(X, y), X, y).method
    assert (opened.similar.subsample, opened.uncarried) == (0.6, ("reg_alpha",))


@pytest.mark.parametrize(
    ("model", "names"),
    [
        (lgbm(min_data_per_group=100, colsample_bytree=0.5, num_leaves=9), {"feature_fraction"}),
        (lgbm(min_data_per_group=100, learning_rate=3), {"learning_rate"}),
        (sk.RandomForestClassifier(2, max_depth=3, class_weight="balanced"), {"class_weight"}),
        (make_pipeline(PCA(2), sk.BaggingClassifier(xgb(), 2)), {"Pipeline", "XGBClassifier"}),
    ],
)
def test_settings_that_cannot_be_carried_are_named(model, names):
    X, y = plain()
    assert {*eg.from_model(model.fit(X, y), X, y).method.uncarried} == names


def test_what_is_kept_of_a_python_object_does_not_pass_for_it():
    X, y = plain()
    opened = eg.from_model(forest().fit(X, y), X, y).experiment
    assert "without the model" in decode(encode(opened, ViewState()))[0].title
