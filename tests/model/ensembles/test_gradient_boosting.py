"""Gradient boosting against the libraries, and against its definitions worked by hand."""

import ctypes
import sys
from dataclasses import replace

import lightgbm
import numpy as np
import pandas as pd
import pytest
import xgboost
from numpy.testing import assert_allclose
from scipy.special import expit, softmax
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.metrics import log_loss
from sklearn.tree import DecisionTreeRegressor

from ensemble_gui import (
    Dataset,
    Evaluation,
    Experiment,
    GradientBoosting,
    InputError,
    Lens,
    LightGbm,
    XgBoost,
    hold_out,
)
from ensemble_gui.io.examples import with_new_data
from ensemble_gui.model.analysis.feature_effects import gain_shares
from ensemble_gui.model.ensembles.stagewise import VARIANTS
from ensemble_gui.model.progress import listening
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.presenters.formulas import plain
from ensemble_gui.presenters.heat_map import heat_map
from ensemble_gui.presenters.tree_graph import tree_graph
from ensemble_gui.presenters.tree_text import answers_text, rule_text
from ensemble_gui.presenters.working import working
from tests.model.helpers import clouds, fitted, on_a_line

ENGINES = ["exact", "lightgbm", "xgboost"]
two_and_three = pytest.mark.parametrize("classes", [2, 3])
FIVE = on_a_line([1, 2, 3, 4, 5], [0, 0, 1, 0, 1])


@two_and_three
@pytest.mark.parametrize(("depth", "rate"), [(3, 0.1), (1, 0.7)])
def test_friedman_is_scikit_learns_at_every_round(classes, depth, rate):
    data = clouds(classes, 200, 3)
    trace = fitted(data, GradientBoosting(60, depth, rate), seed=4)
    theirs = GradientBoostingClassifier(
        n_estimators=60, max_depth=depth, learning_rate=rate, random_state=4
    )
    theirs.fit(data.X, data.y)
    # Away from the training points, rounding picks among deep splits that part them alike.
    X = data.X if depth > 1 else clouds(classes, 300, 3, seed=1).X
    for size, expected in enumerate(theirs.staged_predict_proba(X), 1):
        assert_allclose(trace.stage(Lens(size)).ensemble.scores(X).T, expected, atol=1e-9)
    assert_allclose(gain_shares(trace, Lens()), theirs.feature_importances_, atol=0.01)
    expected = log_loss(data.y, theirs.predict_proba(data.X))
    assert Evaluation(trace.stage(), "train").log_loss == pytest.approx(expected)


@two_and_three
@pytest.mark.parametrize("subsample", [1.0, 0.6])
@pytest.mark.parametrize("engine", ENGINES[1:])
def test_a_library_engine_is_its_library_at_every_round(classes, subsample, engine):
    data = clouds(classes, 300, 3)
    own = LightGbm(2.0, 0.1, 6, 5), XgBoost(2.0, 0.1, 6, 0.5)
    trace = fitted(data, GradientBoosting(20, 4, 0.3, "friedman", engine, subsample, *own), seed=7)
    shared = {"n_estimators": 20, "max_depth": 4, "learning_rate": 0.3, "subsample": subsample}
    shared |= {"reg_lambda": 2, "random_state": 7, "n_jobs": 1}
    if engine == "lightgbm":
        theirs = lightgbm.LGBMClassifier(
            **shared,
            min_split_gain=0.1,
            num_leaves=6,
            min_child_samples=5,
            subsample_freq=1,
            verbose=-1,
        )
    else:
        theirs = xgboost.XGBClassifier(**shared, gamma=0.1, max_leaves=6, min_child_weight=0.5)
    theirs.fit(data.X, data.y)
    # Also exactly on each threshold, and on the next number above it.
    cuts = np.concatenate([t.threshold[t.left != LEAF] for t in trace.stage().ensemble.trees])
    X = np.vstack([data.X, *(np.tile(at[:, None], 3) for at in (cuts, np.nextafter(cuts, 9)))])
    for size in range(1, len(trace.steps) + 1):
        until = {"num_iteration": size} if engine == "lightgbm" else {"iteration_range": (0, size)}
        expected = theirs.predict_proba(X, **until)
        assert_allclose(trace.stage(Lens(size)).ensemble.scores(X).T, expected, atol=1e-6)


@two_and_three
@pytest.mark.parametrize("variant", ["logit", "gentle", "real"])
def test_the_other_variants_follow_their_definitions(classes, variant):
    data, F = clouds(classes, 80), np.zeros((1 if classes == 2 else classes, 80))
    Y = (data.y == np.arange(classes)[-len(F) :, None]).astype(float)
    for _ in range(8):
        p = expit(F) if classes == 2 else softmax(F, axis=0)
        w = p * (1 - p) if variant == "logit" else np.exp(-(2 * Y - 1) * F)
        z = (Y - p) / w if variant == "logit" else 2 * Y - 1
        for k in range(len(F)):
            tree = DecisionTreeRegressor(max_depth=1).fit(data.X, z[k], w[k])
            step = tree.predict(data.X) * (2 / 3 if (variant, classes) == ("logit", 3) else 1)
            if variant == "real":
                together = tree.apply(data.X) == tree.apply(data.X)[:, None]
                plus, minus = (together @ (w[k] / w[k].sum() * side) for side in (Y[k], 1 - Y[k]))
                step = np.log((plus + 1 / 160) / (minus + 1 / 160)) / 2
            F[k] += 0.5 * step
    trace = fitted(data, GradientBoosting(8, 1, 0.5, variant))
    assert_allclose(trace.raw_scores(8), F, atol=1e-9)
    p = expit(F if variant == "logit" else 2 * F)
    if classes == 3:
        p = softmax(F, axis=0) if variant == "logit" else p / p.sum(axis=0)
    assert_allclose(trace.stage().scores[-len(F) :], p, atol=1e-9)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_subsample_fits_on_its_own_points_and_updates_them_all(variant):
    trace = fitted(clouds(size=90), GradientBoosting(6, 2, 0.5, variant, subsample=0.5))
    assert len({step.times_drawn.tobytes() for step in trace.steps}) == 6
    for m, step in enumerate(trace.steps):
        (tree,), known = step.member.trees, trace.quantities(m)
        leaves = tree.leaves(trace.training.X)
        assert step.times_drawn.sum() == 45
        for leaf in np.unique(leaves) if variant != "real" else ():
            inside = (leaves == leaf) & (step.times_drawn > 0)
            newton = known["residual"][inside].sum() / known["hessian"][inside].sum()
            assert tree.value[0, leaf] == pytest.approx(newton)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_long_run_at_a_high_rate_stays_finite_or_says_why(variant):
    trace = fitted(clouds(3, 60), GradientBoosting(700, 2, 2.0, variant))
    assert len(trace.steps) == 700 or trace.stopped.code == "diverged"
    assert_allclose(trace.stage().scores.sum(axis=0), 1)


@pytest.mark.parametrize("x", [np.array([0, 1, 5, 6]) * 1e-8, np.array([0, 1, 5, 6]) + 1.7e9])
def test_no_unit_or_offset_is_lost(x):
    trace = fitted(on_a_line(x, [0, 0, 1, 1]), GradientBoosting(3))
    assert trace.stage().decisions.tolist() == [0, 0, 1, 1]
    assert trace.steps[0].member.trees[0].threshold[0] == (x[1] + x[2]) / 2


@pytest.mark.parametrize("engine", ENGINES)
def test_empty_classes_and_unused_features_are_left_alone(engine):
    two = clouds(size=200, features=3)
    data = Dataset.of(two.X, two.y * 2, classes=[0, 1, 2])
    trace = fitted(data, GradientBoosting(5, engine=engine), trained_on=(0, 2))
    plain_ = fitted(Dataset.of(two.X[:, ::2], two.y), GradientBoosting(5, engine=engine))
    assert_allclose(trace.stage().scores[::2], plain_.stage().scores)
    assert gain_shares(trace, Lens())[1] == 0


def test_noise_features_get_little_of_the_gain():
    X = np.random.default_rng(0).normal(size=(500, 5))
    trace = fitted(Dataset.of(X, X[:, 0] + X[:, 1] > 0), GradientBoosting())
    assert gain_shares(trace, Lens())[2:].sum() < 0.03


def test_a_round_is_worked_as_by_hand():
    sections = working(fitted(FIVE, GradientBoosting(2, 1, 0.5)), Lens(1)).sections
    text = "\n".join(line for s in sections for line in (s.sentence, *map(plain, s.formulas)))
    for phrase in (
        "F = −0.4055",  # ln(2/3)
        "r1 = y − p = 0 − 0.4 = −0.4",
        "x1 ≤ 2.5",
        "−0.8/0.48 = −1.667",
        "= −0.4055 + 0.5 × (−1.667) = −1.239",
        "= 0.2246",
    ):
        assert phrase in text


@pytest.mark.parametrize("engine", ENGINES[1:])
def test_a_librarys_g_and_h_are_the_sums_over_the_node(engine):
    trace = fitted(clouds(size=200), GradientBoosting(3, engine=engine, lightgbm=LightGbm(l2=3)))
    graph, known = tree_graph(trace, Lens()), trace.quantities(2)
    leaves = graph.tree.leaves(trace.training.X)
    for node, inside in [(0, leaves >= 0), *((leaf, leaves == leaf) for leaf in set(leaves))]:
        assert graph.gradients[node] == pytest.approx(-known["residual"][inside].sum(), abs=1e-3)
        assert graph.tree.cover[node] == pytest.approx(known["hessian"][inside].sum(), abs=1e-3)
        assert f"n {inside.sum()} " in graph.figures(node)


def test_questions_read_as_their_grower_asks_them():
    data = on_a_line(np.arange(40) / 10, np.arange(40) // 7 == 1)
    exact, theirs = (
        fitted(data, GradientBoosting(1, 2, engine=e)).steps[0].member.trees[0]
        for e in ("exact", "xgboost")
    )
    assert [rule_text(data.schema, each, 0) for each in (exact, theirs)] == [
        "x1 ≤ 1.35",
        "x1 < 1.4",
    ]
    assert answers_text(data.schema, exact, (1.0, 0.0)) == "0.65 < x1 ≤ 1.35"


def test_the_heat_map_shows_signed_residuals():
    found = heat_map(fitted(FIVE, GradientBoosting(2, 1)), "number")
    assert_allclose(found.heat[:, 0], np.array([-0.4, -0.4, 0.6, -0.4, 0.6]) / 0.6)


def test_a_residual_tree_has_no_votes_and_no_error():
    trace = fitted(FIVE, GradientBoosting(1))
    assert trace.steps[0].error is Evaluation(trace.stage(), "train").member_accuracy is None
    with pytest.raises(InputError, match="do not vote"):
        _ = trace.votes


def test_lightgbm_says_when_its_leaves_are_too_large_for_the_data():
    trace = fitted(FIVE, GradientBoosting(engine="lightgbm"))
    assert (trace.steps, trace.stopped.code) == ((), "no-split")


@pytest.mark.parametrize("engine", ENGINES[1:])
def test_a_library_that_cannot_load_names_the_command(engine, monkeypatch):
    monkeypatch.setitem(sys.modules, engine, None)
    with pytest.raises(InputError, match=f"run: pip install {engine}"):
        fitted(FIVE, GradientBoosting(engine=engine))


def test_a_library_that_lacks_openmp_names_the_systems_command(monkeypatch, tmp_path):
    (tmp_path / "lightgbm.py").write_text("raise OSError('libomp.dylib not found')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "lightgbm")
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(InputError, match="run: brew install libomp"):
        LightGbm().library()


@pytest.mark.parametrize("engine", ENGINES)
def test_every_engine_can_be_cancelled(engine):
    def cancel(progress):
        raise KeyboardInterrupt(progress.doing)

    with listening(cancel), pytest.raises(KeyboardInterrupt, match="1 of 100"):
        fitted(clouds(size=200), GradientBoosting(engine=engine))


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(("size", "words"), [(80, 6), (250, 8), (400, 30)])
@pytest.mark.parametrize("noise", [0, 3])
def test_every_engine_finds_a_deciding_word(engine, size, words, noise):
    codes, rng = np.arange(size) % words, np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(size, noise))).assign(word=[f"w{c}" for c in codes])
    trace = fitted(hold_out(Dataset.of(X, codes % 2), 0.3), GradientBoosting(engine=engine))
    assert np.array_equal(trace.stage().decisions, trace.data.y)


@pytest.mark.parametrize("failure", ["absent", "module", "compiled"])
def test_without_lightgbm_a_large_table_is_boosted_exactly(failure, monkeypatch, tmp_path):
    def refuse(*_):
        raise OSError("libomp.dylib not found")

    large = clouds(size=4_000, features=20)
    monkeypatch.setitem(sys.modules, "lightgbm", None)
    if failure != "absent":
        del sys.modules["lightgbm"]
    if failure == "module":
        (tmp_path / "lightgbm.py").write_text("raise OSError('libomp.dylib not found')")
        monkeypatch.syspath_prepend(tmp_path)
    with monkeypatch.context() as patch:
        if failure == "compiled":
            patch.setattr(ctypes, "CDLL", refuse)
        method = Experiment(large).settings("gradient")
    assert method == GradientBoosting()
    assert len(fitted(large, method.but(rounds=2)).steps) == 2


def test_a_large_table_starts_on_lightgbm_unless_the_user_chose():
    small, large = clouds(), hold_out(clouds(size=10_000, features=20), 0.3)
    assert [Experiment(d).settings("gradient").engine for d in (small, large)] == [
        "exact",
        "lightgbm",
    ]
    opened = with_new_data(Experiment(small, GradientBoosting(7)), large, "")
    assert opened.method == GradientBoosting(7, engine="lightgbm")
    assert with_new_data(opened, small, "").method == GradientBoosting(7)
    for chosen in (GradientBoosting(engine="xgboost"), GradientBoosting(variant="real")):
        assert with_new_data(replace(opened, data=small, method=chosen), large, "").method == chosen
    back = Experiment(large, GradientBoosting()).using(Experiment(large).method)
    assert back.settings("gradient").engine == "exact"
