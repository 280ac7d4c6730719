"""Categories and gaps, in every learner and method."""

from dataclasses import replace
from itertools import product

import lightgbm
import numpy as np
import pandas as pd
import pytest
import xgboost
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

import ensemble_gui as eg
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.voting import alone
from tests.frames import mixed
from tests.strategies import repeatable

RNG = np.random.default_rng(0)


def stage_of(data, method):
    return eg.fit(eg.Experiment(data, method)).stage()


def test_a_frame_keeps_its_names_categories_gaps_and_index():
    frame = pd.DataFrame(
        {
            "size": pd.Categorical(["S", "L", None] * 4, ["S", "M", "L"]),
            "age": pd.array([1, None, 3] * 4, dtype="Int64"),
            "note": [f"note {i}" for i in range(12)],
            "paid": [True, False] * 6,
        },
        index=pd.Index([f"A{i}" for i in range(12)], name="case"),
    )
    data = eg.Dataset.of(frame, pd.Series(["no", "yes"] * 6))
    assert data.features == ("size", "age", "paid")
    assert data.categories == (("S", "M", "L"), (), ("False", "True"))
    np.testing.assert_equal(data.X[:3], [[0, 1, 1], [2, np.nan, 0], [np.nan, 3, 1]])
    rest = edits.add(edits.erase(data, np.array([0, 1])), data.X[:1], 0)
    assert rest.source(0) == (3, {"case": "A2", "note": "note 2"})
    assert (rest.tag(0), rest.tag(10), rest.source(10)) == ("A2", "+1", (None, {}))


def test_rows_of_words_are_a_table_too():
    data = eg.Dataset.of([["sun", 1], ["shade", None], ["sun", 2.5]], [0, 1, 0])
    assert data.categories == (("shade", "sun"), ())
    assert stage_of(data, eg.AdaBoost()).ensemble.predict([["shade", 1]]).tolist() == [1]


@pytest.mark.parametrize("labels", [[0, np.nan], ["a", None]])
def test_a_missing_label_is_refused(labels):
    with pytest.raises(eg.InputError, match="needs a label"):
        eg.Dataset.of([[0], [1]], labels)


METHODS = [
    *(eg.Bagging(kind(), 3, attributes=3) for kind in eg.LEARNERS.values()),
    *(eg.AdaBoost(kind(), 3) for kind in eg.LEARNERS.values()),
    eg.Forest(15),
    eg.Voting("stacking"),
    *(eg.GradientBoosting(20, variant=v, subsample=0.7) for v in ("friedman", "real")),
    *(eg.GradientBoosting(20, engine=engine) for engine in ("lightgbm", "xgboost")),
]


@pytest.mark.parametrize("method", METHODS, ids=lambda m: f"{m.kind()}-{m.lone_learner.kind()}")
def test_every_method_learns_from_words_and_takes_an_unseen_one_for_a_gap(method):
    frame, y = mixed()
    frame["soil"] = pd.Categorical(frame.soil, ["chalk", "clay", "loam", "peat", "sand"])
    stage = stage_of(eg.hold_out(eg.Dataset.of(frame, y), 0.3), method)
    assert eg.Evaluation(stage, "test").confusion.accuracy > 0.75
    assert stage.ensemble.scores(frame[["fenced", "rain", "soil"]]) == pytest.approx(stage.scores)
    gap, *unseen = (stage.ensemble.scores(frame.assign(soil=v)) for v in (None, "chalk", "silt"))
    assert np.isfinite(gap).all()
    assert all(np.array_equal(gap, each) for each in unseen)


@pytest.mark.parametrize("kind", eg.LEARNERS)
def test_a_gap_can_be_asked_about_after_training_on_none(kind):
    data = eg.Dataset.of(RNG.normal(size=(30, 2)), [0, 1] * 15)
    scores = stage_of(data, alone(eg.LEARNERS[kind]())).ensemble.scores([[np.nan, 0]])
    assert scores.sum() == pytest.approx(1)


@pytest.mark.parametrize("learner", [eg.Stump(), eg.DecisionTree(depth=1)])
@pytest.mark.parametrize("y", [[0, 0, 1, 1, 0, 0], [0, 0, 1, 1, 1, 1], [0, 0, 0, 0, 1, 1]])
def test_one_split_learns_where_gaps_go(learner, y):
    data = eg.Dataset.of(np.array([[1, 2, 3, 4, np.nan, np.nan]]).T, y)
    assert stage_of(data, alone(learner)).decisions.tolist() == y


@repeatable(150)
@given(st.data())
def test_a_stump_has_the_least_error_of_any_split(choices):
    cell = st.sampled_from([0, 1, 2, 3, np.nan])
    rows = choices.draw(
        st.lists(
            st.tuples(cell, cell, st.integers(0, 2), st.integers(1, 5)), min_size=2, max_size=12
        )
    )
    *X, y, mass = np.array(rows, dtype=float).T
    data = eg.Dataset.of(np.transpose(X), y, classes=range(3))
    data = replace(data, categories=(("a", "b", "c", "d"), ()))
    stump = eg.Stump().fit(Sample.weighted(TrainingSet.of(data), mass), RNG)
    slots = np.nan_to_num(X, nan=4).astype(int)
    sides = [np.take(side, slots[0]) for side in product([False, True], repeat=5)]
    sides += [np.where(slots[1] == 4, gap, X[1] <= t) for t in range(4) for gap in (False, True)]
    best = max(sum(np.bincount(data.y, mass * (s == v), 3).max() for v in (0, 1)) for s in sides)
    assert mass @ (stump.votes(data.X) == data.y) == best


def test_a_tree_with_gaps_is_scikit_learns():
    rng = np.random.default_rng(0)  # Its own, so that the points do not depend on earlier tests.
    X = rng.normal(size=(300, 3))
    y = X[:, 0] + X[:, 1] > 0
    X[rng.random(X.shape) < 0.2] = np.nan
    theirs = DecisionTreeClassifier(max_depth=3, random_state=0).fit(X, y).predict_proba(X)
    assert (
        pytest.approx(theirs) == stage_of(eg.Dataset.of(X, y), alone(eg.DecisionTree(3))).scores.T
    )


def test_other_learners_see_one_hot_columns_and_means():
    frame, y = mixed()
    frame, y = frame[frame.soil.notna()], y[frame.soil.notna()]
    plain = pd.get_dummies(frame.fillna({"rain": frame.rain.mean()}), columns=["soil", "fenced"])
    Z = StandardScaler().fit_transform(plain)
    theirs = LogisticRegression().fit(Z, y).predict_proba(Z)
    ours = stage_of(eg.Dataset.of(frame, y), alone(eg.Logistic())).scores.T
    assert ours == pytest.approx(theirs, abs=1e-6)


@pytest.mark.parametrize("engine", ["lightgbm", "xgboost"])
def test_each_library_keeps_its_own_numbers(engine):
    frame, y = mixed(1500)
    frame["plot"] = pd.Categorical(np.arange(1500) % 40)
    y = y ^ (frame["plot"].astype(int) % 7 == 0).to_numpy()
    data = eg.Dataset.of(frame, y)
    if engine == "lightgbm":
        model = lightgbm.LGBMClassifier(n_estimators=30, max_depth=3, verbose=-1)
        model.set_params(min_data_per_group=5, cat_smooth=5)
        model.fit(data.X, y, categorical_feature=[0, 2, 3])
        theirs = model.booster_.predict(data.X)
    else:
        like = {"enable_categorical": True, "feature_types": list("cqcc"), "learning_rate": 0.1}
        model = xgboost.XGBClassifier(n_estimators=30, max_depth=3, **like).fit(data.X, y)
        theirs = model.predict_proba(data.X)[:, 1]
    ours = stage_of(data, eg.GradientBoosting(30, engine=engine)).scores[1]
    assert ours == pytest.approx(theirs, abs=1e-5)


@pytest.mark.parametrize("method", [eg.Forest(20), eg.AdaBoost(rounds=5), alone(eg.Logistic())])
def test_hundreds_of_categories_are_learnt_from_and_noise_in_them_does_little_harm(method):
    rng = np.random.default_rng(1)
    town, x = rng.integers(300, size=6000), rng.normal(size=6000)
    frame = pd.DataFrame({"town": [f"t{t}" for t in town], "x": x})
    for y in (town % 2, x > 0):
        stage = stage_of(eg.hold_out(eg.Dataset.of(frame, y), 0.3), method)
        assert eg.Evaluation(stage, "test").confusion.accuracy > 0.97


@pytest.mark.parametrize("learner", [eg.DecisionTree(), eg.Stump(), eg.Logistic()])
def test_members_kept_through_an_edit_equal_a_fresh_fit(learner):
    data = eg.Dataset.of(*mixed(60))
    experiment = eg.Experiment(data, eg.Bagging(learner, 12))
    trace = eg.fit(experiment)
    assert eg.fit(replace(experiment, data=replace(data)), trace).steps is trace.steps
    edited = experiment.edited(edits.move(data, np.array([3]), (0, 1), [[2, np.nan]]))
    assert np.array_equal(eg.fit(edited, trace).stage().scores, eg.fit(edited).stage().scores)


def test_held_out_values_reach_no_member():
    data = eg.hold_out(eg.Dataset.of(*mixed()), 0.3)
    spoilt = edits.move(data, np.flatnonzero(data.held_out), (0, 1), [[1, 1e6]])
    one, other = (stage_of(each, eg.Voting("soft")).scores for each in (data, spoilt))
    assert np.array_equal(one[:, ~data.held_out], other[:, ~data.held_out])
