"""Scores out of bag and over folds."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.naive_bayes import GaussianNB

from ensemble_gui import InputError, fit
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest, Voter, Voting
from ensemble_gui.model.ensembles.sampling import AllPoints, Listed
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import NaiveBayes, Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.cross_validation import cross_validate
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.progress import final, listening
from ensemble_gui.presenters.baselines import lone_baseline, member_baseline
from ensemble_gui.presenters.scores import score_card
from tests.model.helpers import clouds, fitted, on_a_line
from tests.strategies import CLASS_RULES

ALL = Lens()


def test_out_of_bag_covers_only_points_that_some_member_left_out():
    trace = fitted(on_a_line([0, 1, 2, 3, 4, 90, 91, 92, 93, 94], [0] * 5 + [1] * 5), Forest(2))
    card = score_card(trace, ALL, "oob", 1)
    covered = np.sum(trace.steps[0].times_drawn * trace.steps[1].times_drawn == 0)
    assert 0 < card.confusion.total == covered < card.eligible == 10
    assert card.confusion.accuracy == 1


@pytest.mark.parametrize("rule", [name for name in CLASS_RULES if name != "stacking"])
def test_out_of_bag_scores_come_from_the_members_that_left_the_point_out(rule):
    trace = fitted(clouds(3, 30), Bagging(NaiveBayes(), 5, rule=rule, weights=(2.0, 0.5)))
    evaluation = Evaluation(trace.stage(), "oob")
    for row, scores in zip(evaluation.rows, evaluation.scores.T, strict=True):
        absent = frozenset(m for m, step in enumerate(trace.steps) if not step.times_drawn[row])
        assert_allclose(scores, trace.stage(Lens(soloed=absent)).scores[:, row], atol=1e-12)


def test_unseen_points_of_pure_noise_score_at_chance():
    noise = clouds(size=300)
    data = replace(noise, y=np.random.default_rng(0).permutation(noise.y))
    for rule in ("plurality", "stacking"):
        trace = fitted(data, Forest(15, rule=rule))
        for point_set in trace.experiment.point_sets[1:]:
            card = final(score_card(trace, ALL, point_set, 1))
            member, lone = (
                member_baseline(trace, ALL, point_set, 1),
                lone_baseline(trace, point_set, 1),
            )
            assert max(card.confusion.accuracy, member.curves.roc.area, lone.curves.roc.area) < 0.6


def test_folds_match_scikit_learn_and_are_fitted_once(fits):
    trace = fitted(hold_out(clouds(3), 0.3), Voting("soft", (Voter(NaiveBayes()),)), folds=4)
    heard = []
    with listening(heard.append):
        score_card(trace, ALL, "folds", 0)
    assert (heard[0].doing, heard[-1].share) == ("Fitting fold 1 of 4", 1)
    fold = np.full(90, -1)
    for f, found in enumerate(cross_validate(trace)):
        fold[found.rows] = f
    assert_array_equal(fold < 0, trace.data.held_out)
    assert not any(trace.data.held_out[sample.training.rows].any() for sample in fits)
    fits.clear()
    training = trace.training
    theirs = cross_val_predict(
        GaussianNB(),
        training.X,
        training.y,
        cv=PredefinedSplit(fold[fold >= 0]),
        method="predict_proba",
    )
    assert_allclose(Evaluation(trace.stage(), "folds").scores.T, theirs, atol=1e-7)
    assert not fits


@pytest.mark.parametrize(
    ("method", "covered"),
    [
        (AdaBoost(), 2),
        (Voting("stacking", calibrate=True), 2),
        (Bagging(Stump(), 1, Listed(((1,),))), 1),
    ],
)
def test_folds_of_two_points(method, covered):
    card = final(score_card(fitted(on_a_line([0, 1], [0, 1]), method), ALL, "folds", 1))
    assert (card.confusion.total, card.confusion.right) == (covered, 0)


def test_a_set_that_does_not_exist_gives_way():
    experiment = Experiment(hold_out(clouds(), 0.3), Bagging(), score_on="oob")
    assert experiment.scored_set == "oob"
    for method in (Voting(), Bagging(sampling=AllPoints()), Forest(extra=True)):
        assert experiment.using(method).scored_set == "test"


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
