"""Models fitted elsewhere. Each library's own prediction is the oracle."""

import json
import pickle
from dataclasses import replace

import lightgbm
import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from lightgbm import LGBMClassifier
from scipy import sparse
from sklearn import ensemble as sk
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier
from xgboost import XGBClassifier

import ensemble_gui as eg
from ensemble_gui.model.data import edits
from ensemble_gui.model.external.model_files import read_booster
from ensemble_gui.model.opening.matching import model_file
from ensemble_gui.presenters.tree_text import rule_text
from tests.frames import numbers, table
from tests.io.support import assert_is_sentence, damaged
from tests.library_models import by_column, lgbm, xgb
from tests.strategies import repeatable


def staged(model, X):
    """The library's probabilities after each round."""
    if hasattr(model, "steps"):
        return staged(model[-1], model[:-1].transform(X))
    if hasattr(model, "staged_predict_proba"):
        return list(model.staged_predict_proba(X))
    if isinstance(model, LGBMClassifier):
        return [model.predict_proba(X, num_iteration=k + 1) for k in range(model.n_iter_)]
    if isinstance(model, XGBClassifier):
        rounds = model.get_booster().num_boosted_rounds()
        return [model.predict_proba(X, iteration_range=(0, k + 1)) for k in range(rounds)]
    if isinstance(model, sk.RandomForestClassifier | sk.ExtraTreesClassifier):
        each = np.array([tree.predict_proba(X) for tree in model.estimators_])
        return [each[: k + 1].mean(axis=0) for k in range(len(each))]
    return [None] * (len(model.estimators_) - 1) + [model.predict_proba(X)]


def assert_is_the_librarys(model, X, y, unseen):
    trace = eg.from_model(model.fit(X, y), X, y)
    trace = eg.fit(pickle.loads(pickle.dumps(trace.experiment)))  # As the worker gets it.
    rounds = staged(model, unseen)
    assert len(trace.steps) == len(rounds)
    for size, theirs in enumerate(rounds, 1):
        if theirs is not None:
            assert (
                np.abs(trace.stage(eg.Lens(size)).ensemble.scores(unseen).T - theirs).max() < 1e-5
            )
    assert np.abs(trace.stage().scores.T - staged(model, X)[-1]).max() < 1e-5
    return trace


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize(
    "make",
    [
        lgbm,
        xgb,
        lambda: lgbm(sigmoid=0.6, boost_from_average=False),
        lambda: lgbm(zero_as_missing=True),
        lambda: lgbm(use_missing=False),
        lambda: lgbm(boosting_type="rf", subsample=0.7, subsample_freq=1),
        lambda: xgb(num_parallel_tree=2, subsample=0.7),
        lambda: xgb(max_cat_to_onehot=1),
        lambda: sk.HistGradientBoostingClassifier(max_iter=6),
    ],
)
def test_boosters_on_words_and_gaps(make, classes):
    assert_is_the_librarys(make(), *table(classes), table(classes, seed=1)[0])


SCIKIT = [
    lambda: sk.AdaBoostClassifier(n_estimators=6),
    lambda: sk.AdaBoostClassifier(GaussianNB(), n_estimators=3),
    lambda: sk.GradientBoostingClassifier(n_estimators=6),
    lambda: sk.GradientBoostingClassifier(n_estimators=3, init=GaussianNB()),
    lambda: sk.RandomForestClassifier(6),
    lambda: sk.ExtraTreesClassifier(6),
    lambda: sk.BaggingClassifier(n_estimators=4, max_features=0.7),
    lambda: sk.BaggingClassifier(SVC(), 3, max_features=0.7),
    lambda: sk.VotingClassifier(
        [("a", LogisticRegression()), ("b", "drop"), ("c", DecisionTreeClassifier())],
        voting="soft",
        weights=[2, 9, 1],
    ),
]


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("make", SCIKIT)
def test_scikit_learns_ensembles(make, classes):
    X, y = numbers(classes, gaps=False)
    assert_is_the_librarys(make(), X, np.array([*"cab"])[y], numbers(classes, 1, gaps=False)[0])


@pytest.mark.parametrize(
    "make",
    [
        lambda: sk.RandomForestClassifier(4),
        lambda: lgbm(categorical_feature=[0, 2]),
        lambda: xgb(feature_types=list("cqcqqq")),
        lambda: xgb(missing=1.0, enable_categorical=False),
        lambda: xgb(tree_method="exact", gamma=3, enable_categorical=False),
    ],
)
@pytest.mark.filterwarnings("ignore:.*(categorical_feature|valid feature names)")
def test_arrays_with_gaps(make):
    X, y = numbers()
    if getattr(model := make(), "missing", None) == 1:
        X = np.nan_to_num(X)
    assert_is_the_librarys(model, X, y, X + 0.04 * (np.arange(6) == 1))


@pytest.mark.parametrize("make", [lgbm, xgb, *SCIKIT])
@pytest.mark.parametrize("is_mixing", [False, True])
@pytest.mark.filterwarnings("ignore:.*valid feature names")
def test_pipelines(make, is_mixing):
    steps = [by_column(), FunctionTransformer(lambda X: 2 * X), *[PCA(5)] * is_mixing]
    assert_is_the_librarys(make_pipeline(*steps, make()), *table(), table(seed=1)[0])


def test_a_pipelines_trees_ask_about_the_tables_own_columns():
    X, y = table()
    for last in (sk.GradientBoostingClassifier(n_estimators=20), xgb()):
        trace = assert_is_the_librarys(make_pipeline(by_column(1), last), X, y, X)
        trees = trace.stage().ensemble.trees
        asked = {
            rule_text(trace.data.schema, t, n) for t in trees for n in np.flatnonzero(t.left > 0)
        }
        assert {text.partition(" is ")[0] for text in asked} >= {"fenced", "plot", "floor"}
        assert any(text.startswith("rain ≤ ") and len(text) < 14 for text in asked)


def test_hard_votes_exponential_loss_and_sparse_rows():
    X, y = numbers(gaps=False)
    hard = sk.VotingClassifier([("a", SVC()), ("b", GaussianNB())]).fit(X, y)
    assert np.array_equal(eg.from_model(hard, X, y).stage().decisions, hard.predict(X))
    assert_is_the_librarys(
        sk.GradientBoostingClassifier(loss="exponential", n_estimators=4), X, y, X
    )
    model = xgb().fit(rows := sparse.csr_matrix(X), y)
    scores = eg.from_model(model, rows, y).stage().scores
    assert pytest.approx(model.predict_proba(rows), abs=1e-5) == scores.T


def test_early_stopping_bare_boosters_and_a_held_out_pair():
    (X, y), test = table(), table(seed=1)
    model = xgb(n_estimators=99, early_stopping_rounds=3).fit(X, y, eval_set=[test], verbose=False)
    trace = eg.from_model(model.get_booster(), X, y, *test)
    assert trace.method.best_round == model.best_iteration + 1 == len(trace.steps) - 3
    scores = trace.stage(eg.Lens(trace.method.best_round)).scores[:, trace.data.held_out]
    assert pytest.approx(model.predict_proba(test[0]), abs=1e-5) == scores.T
    booster = lightgbm.train(
        {"objective": "binary", "verbose": -1, "early_stopping_round": 3},
        points := lightgbm.Dataset(X, y),
        valid_sets=[points.create_valid(*test)],
    )
    trace = eg.from_model(booster, X, np.array(["no", "yes"])[y])
    assert trace.method.best_round == booster.best_iteration > 1
    assert trace.stage().scores[1] == pytest.approx(booster.predict(X))


@pytest.mark.parametrize("make", [lgbm, xgb, lambda: make_pipeline(by_column(), lgbm())])
def test_mistakes_are_named(make):
    X, y = table()
    with pytest.raises(eg.InputError, match="not been fitted"):
        eg.from_model(make(), X, y)
    with pytest.raises(eg.InputError, match="“rain”"):
        eg.from_model(make().fit(X, y), X.drop(columns="rain"), y)


def test_an_edit_asks_the_same_model():
    X, y = numbers()
    trace = eg.from_model(model := xgb().fit(X, y), X, y)
    X[3, 1] = 9
    edited = eg.fit(trace.experiment.edited(replace(trace.data, X=X.copy())), trace)
    assert pytest.approx(model.predict_proba(X), abs=1e-5) == edited.stage().scores.T


FEW = table(size=120)
TEXTS = [
    lgbm(n_estimators=2, min_child_samples=5).fit(*FEW).booster_.model_to_string(),
    xgb(n_estimators=2, max_depth=2).fit(*FEW).get_booster().save_raw("json").decode(),
]


@repeatable(400)
@given(st.sampled_from(TEXTS).flatmap(lambda text: damaged(text.encode())))
def test_a_damaged_file_gives_a_model_or_a_sentence(content):
    try:
        text = content.decode(errors="replace")
        data, method = model_file(eg.Dataset.of(*FEW), text, read_booster(text))
        assume(not method.asks_library and len(method.classes) == 2)
        scores = eg.fit(eg.Experiment(data, method)).stage().scores
    except eg.InputError as error:
        assert_is_sentence(error)
    else:
        assert scores.sum(axis=0) == pytest.approx(1)


def test_a_tree_that_loops_is_damage():
    document = json.loads(TEXTS[1])
    document["learner"]["gradient_booster"]["model"]["trees"][0]["left_children"][1] = 0
    with pytest.raises(eg.InputError, match="damaged"):
        read_booster(json.dumps(document))


@pytest.mark.parametrize("leaves", [2, 31, 64, 65])
def test_large_tables_jump_between_rounds_and_take_edits(leaves):
    X, y = table(3, 9000)
    model = lgbm(n_estimators=70, num_leaves=leaves, min_child_samples=2).fit(X, y)
    trace = eg.from_model(model, X, y)
    for size in (70, 3, 44, 45, 31):
        theirs = model.predict_proba(X, num_iteration=size)
        assert np.abs(trace.stage(eg.Lens(size)).scores.T - theirs).max() < 1e-9
    data = edits.move(trace.data, np.array([5]), (0, 1), [[np.nan, 2]])
    edited = trace.experiment.edited(edits.add(edits.erase(data, np.array([2])), data.X[7:8], 0))
    assert np.array_equal(eg.fit(edited, trace).stage().scores, eg.fit(edited).stage().scores)
