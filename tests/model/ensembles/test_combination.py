"""Rules, weights, calibration and the threshold."""

import pickle
from dataclasses import dataclass, replace

import numpy as np
import pytest
from hypothesis import assume, given
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.ensemble import StackingClassifier
from sklearn.metrics import log_loss
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from ensemble_gui.model.analysis.painting import can_paint
from ensemble_gui.model.analysis.planes import Plane
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.decision import TIE, Decider, Threshold, decide
from ensemble_gui.model.ensembles import predictions
from ensemble_gui.model.ensembles.combiners import RULES
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.ensembles.methods import Bagging, Forest, Voter, Voting
from ensemble_gui.model.ensembles.validation import validation_folds
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree, Knn, NaiveBayes, Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member import Member
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.marks import mistake_ids
from tests import worked_examples as worked
from tests.model.helpers import clouds, fitted, picture, viewport_of
from tests.strategies import CLASS_RULES, experiments, repeatable

POINT = np.zeros((1, 2))
PAIR = (Voter(NaiveBayes()), Voter(Knn()))
each_rule = pytest.mark.parametrize("rule", CLASS_RULES)


@dataclass
class Fixed(Member):
    says: list[float]

    def outputs(self, X):
        return np.repeat(np.array(self.says, dtype=float)[:, None], len(X), axis=1)


def panel(rule, posteriors, weights=None, priors=None):
    weights = np.array(weights or [1.0] * len(posteriors))
    members = tuple(map(Fixed, posteriors))
    return Ensemble(
        members,
        weights,
        RULES[rule],
        np.zeros(len(posteriors[0])),
        priors=priors and np.array(priors),
    )


def standardised(estimator):
    return make_pipeline(StandardScaler(), estimator)


def test_hard_and_soft_votes_disagree():
    case = worked.HARD_AGAINST_SOFT
    weighted, soft = (
        panel(r, case["probabilities"], case["weights"]) for r in ("weighted", "soft")
    )
    assert panel("plurality", case["probabilities"]).predict(POINT) == case["plurality"]
    assert weighted.predict(POINT) == case["weighted_vote"]
    assert soft.predict(POINT) == case["soft_vote"]
    assert_allclose(soft.scores(POINT)[:, 0], case["soft_scores"])


@pytest.mark.parametrize("case", worked.BAYES_RULES)
def test_bayes_scores(case):
    for rule, expected in case["scores"].items():
        ensemble = panel(rule, case["posteriors"], priors=case["priors"])
        assert_allclose(ensemble.textbook_scores(POINT)[:, 0], expected)
        assert ensemble.predict(POINT) == np.argmax(expected)


def test_a_product_of_thousands_neither_vanishes_nor_saturates():
    assert_allclose(panel("product", [[0.4, 0.6]] * 2_000).scores(POINT)[:, 0], [0.4, 0.6])


@pytest.mark.parametrize("rule", ["product", "min"])
def test_members_that_rule_out_every_class_tie(rule):
    ensemble = panel(rule, [[0, 1, 0], [0, 0, 1]], priors=[0, 0.3, 0.7])
    assert ensemble.scores(POINT)[:, 0].tolist() == [0, 0.5, 0.5]


@each_rule
def test_any_members_combine_into_shares_in_the_textbook_order(rule):
    three = clouds(3, 80)
    data = Dataset.of(three.X, three.y + 1, classes=range(4))  # The first has no points.
    trace = fitted(data, Bagging(Knn(), 4, rule=rule, weights=(3.0,)))
    for lens in (Lens(), Lens(1), Lens(muted=frozenset({1}))):
        stage = trace.stage(lens)
        assert_allclose(stage.scores.sum(axis=0), 1)
        assert stage.scores.min() >= 0
        assert not stage.scores[0].any()
        own = stage.ensemble.textbook_scores(data.X)
        clear = Decider().margins(own) > 1e-9
        assert_array_equal(decide(stage.scores)[clear], decide(own)[clear])
        assert np.mean(stage.decisions == data.y) > 0.5


@pytest.mark.parametrize("rule", ["soft", "median", "stacking"])
def test_posteriors_too_many_to_keep_give_the_same_scores(rule, monkeypatch):
    def scores():
        stage = fitted(clouds(), Forest(5, rule=rule)).stage()
        return Evaluation(stage, "train" if rule == "stacking" else "oob").scores

    kept = scores()
    monkeypatch.setattr(predictions, "MOST_OUTPUTS_KEPT", 70)
    monkeypatch.setattr(predictions, "MOST_LEAF_BYTES", 70)
    monkeypatch.setattr("ensemble_gui.model.ensembles.ensemble.POSTERIORS_AT_ONCE", 70)
    assert_allclose(scores(), kept)


def test_without_an_absolute_majority_a_point_is_rejected_everywhere():
    trace = fitted(clouds(), Forest(2, rule="majority"))
    split = trace.votes[0] != trace.votes[1]
    evaluation = Evaluation(trace.stage(), "train")
    confusion = evaluation.confusion
    assert_array_equal(trace.stage().decisions == 2, split)
    assert set(np.flatnonzero(split)) <= set(mistake_ids(trace, Lens(), "train"))
    assert_array_equal(confusion.rejected, np.bincount(trace.data.y[split]))
    assert confusion.right == np.sum(~split & (trace.votes[0] == trace.data.y))
    assert confusion.accuracy + confusion.error + confusion.reject_rate == pytest.approx(1)
    assert evaluation.ties == 0
    assert picture(trace, Lens(), viewport_of(trace.data)).decisions.max() == 2


def test_typed_weights_count_only_where_the_rule_and_the_weighting_say():
    method = Forest(3, rule="weighted").with_weight(1, 4.0)
    assert fitted(clouds(), method).weights.tolist() == [1, 4, 1]
    assert fitted(clouds(), method).stage(Lens(2)).ensemble.weights[1] == 4
    for other in (method.but(rule="average"), method.but(weighting="equal")):
        assert fitted(clouds(), other).weights.tolist() == [1, 1, 1]
        assert "weights" in other.unused()
    with pytest.raises(InputError, match="Every weight is 0"):
        fitted(clouds(), Forest(1, rule="soft", weights=(0.0,)))
    with pytest.raises(InputError, match="weight must be"):
        method.with_weight(0, -1.0)


def test_validation_weights_and_stacking_match_scikit_learn():
    data = clouds(3)
    trace = fitted(data, Voting("weighted", PAIR, weighting="validation"))
    folds = PredefinedSplit(validation_folds(trace.training, 0))
    theirs = [("a", standardised(GaussianNB())), ("b", standardised(KNeighborsClassifier()))]
    right = [cross_val_predict(member, data.X, data.y, cv=folds) == data.y for _, member in theirs]
    assert_allclose(trace.weights, np.mean(right, axis=1))
    stack = StackingClassifier(theirs, cv=folds).fit(data.X, data.y)
    scores = fitted(data, Voting("stacking", PAIR)).stage().scores
    assert_allclose(scores.T, stack.predict_proba(data.X), atol=1e-4)


@pytest.mark.parametrize("learner", [DecisionTree(), Knn(1)])
def test_calibration_tames_a_cocksure_member_and_keeps_its_votes(learner):
    data = hold_out(clouds(3, 400), 0.5)
    plain, calibrated = (
        Evaluation(fitted(data, Voting("soft", (Voter(learner),), calibrate=on)).stage(), "test")
        for on in (False, True)
    )
    assert_array_equal(plain.decisions, calibrated.decisions)
    assert calibrated.scores.max(axis=0).mean() == pytest.approx(plain.confusion.accuracy, abs=0.08)
    assert log_loss(plain.truth, calibrated.scores.T) < log_loss(plain.truth, plain.scores.T)


@pytest.mark.parametrize("method", [Voting(), Bagging(members=3), Forest(3)])
def test_changing_the_combination_or_a_name_refits_nothing(method, fits):
    experiment = Experiment(hold_out(clouds(), 0.3), method.but(rule="stacking"))
    trace = fit(experiment)
    assert Evaluation(trace.stage(), "folds").confusion.total == 63
    changes = [
        *(experiment.using(method.but(rule=rule)) for rule in CLASS_RULES),
        experiment.using(method.but(rule="soft").with_weight(1, 5.0)),
        experiment.using(method.but(rule="soft").with_weight(2, 3.0)),
        experiment.using(method.but(rule="soft", weighting="validation", calibrate=True)),
        replace(experiment, threshold=0.2),
        experiment.edited(edits.rename_class(experiment.data, 0, "Other")),
    ]
    for changed in changes:
        fits.clear()
        trace = fit(pickle.loads(pickle.dumps(changed)), trace)
        folds = Evaluation(trace.stage(), "folds").scores
        assert not fits
        assert trace.data.classes == changed.data.classes
        assert_array_equal(trace.stage().scores, fit(changed).stage().scores)
    assert_array_equal(folds, Evaluation(fit(changed).stage(), "folds").scores)


@pytest.mark.parametrize(
    "change",
    [
        lambda e: replace(e, seed=1),
        lambda e: replace(e, trained_on=(0,)),
        lambda e: e.using(e.method.but(depth=1)),
        lambda e: e.edited(edits.add_class(e.data)),
        lambda e: e.edited(edits.move(e.data, np.array([0]), (0,), 9)),
        lambda e: e.edited(edits.relabel(e.data, np.array([0]), 1)),
        lambda e: e.edited(edits.assign_set(e.data, np.array([0]), True)),
    ],
)
def test_any_other_change_refits(change):
    before = fitted(clouds(), Forest(2))
    assert fit(change(before.experiment), before).steps is not before.steps


@repeatable(60)
@given(experiments())
def test_scrambling_the_test_points_changes_nothing_that_was_learnt(experiment):
    data = hold_out(experiment.data, 0.3)
    rng, held = np.random.default_rng(0), data.held_out
    scrambled = replace(
        data,
        X=np.where(held[:, None], rng.normal(0, 1e3, data.X.shape), data.X),
        y=np.where(held, (data.y + 1) % len(data.classes), data.y),
    )
    one, other = (fit(replace(experiment, data=d)) for d in (data, scrambled))
    assume(one.steps)
    assert_array_equal(one.weights, other.weights)
    for a, b in zip(one.stage().ensemble.members, other.stage().ensemble.members, strict=True):
        assert_array_equal(a.outputs(data.X), b.outputs(data.X))
    assert_array_equal(*(trace.stage().ensemble.scores(data.X) for trace in (one, other)))
    assert_array_equal(*(Evaluation(trace.stage(), "folds").scores for trace in (one, other)))


def test_below_the_threshold_the_best_other_class_is_decided():
    scores = np.array([[0.5, 0.3, 0.2], [0.1, 0.29, 0.61], [0.4, 0.2, 0.4], [0.7, 0.1 + 0.2, 0]]).T
    decider = Decider(threshold=Threshold(1, 0.3))
    assert decider(scores).tolist() == [1, 2, 0, 1]
    assert (decider.margins(scores) <= TIE).tolist() == [False, False, True, False]
    assert replace(decider, needs_majority=True)(scores).tolist() == [1, 2, 3, 1]


def test_the_threshold_and_its_class_are_part_of_the_fit_key():
    plain = Experiment(clouds())
    cut = replace(plain, threshold=0.3)
    assert replace(plain, positive_key=0, beta=2.0).fit_key == plain.fit_key
    assert len({plain.fit_key, cut.fit_key, replace(cut, positive_key=0).fit_key}) == 3


def test_averaged_and_calibrated_trees_are_painted():
    method = Bagging(Stump(), 3, attributes=1, rule="soft", calibrate=True)
    assert can_paint(fitted(clouds(), method).stage().ensemble, Plane())
