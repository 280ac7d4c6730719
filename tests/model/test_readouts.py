"""Sets of points, thresholds, costs, robustness and independence."""

import pickle
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.metrics import fbeta_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.naive_bayes import GaussianNB

from ensemble_gui.model.analysis.jury_theorem import (
    growth_curve,
    independence,
    majority_right,
    voters_curve,
)
from ensemble_gui.model.analysis.robustness import robustness
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.corruption import CORRUPTIONS, drop_values, flip_labels
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.ensembles.combiners import RULES
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest, Voter, Voting
from ensemble_gui.model.ensembles.sampling import AllPoints, Listed
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree, MinDistance, NaiveBayes, Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.metrics.costs import cost_matrix
from ensemble_gui.model.metrics.cross_validation import cross_validate
from ensemble_gui.model.metrics.diversity import diversity
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.thresholds import cheapest, cheapest_threshold, cost_card, histogram
from ensemble_gui.model.progress import final, listening
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.baselines import lone_baseline, member_baseline
from ensemble_gui.presenters.point_sets import SET_NAMES
from ensemble_gui.presenters.scores import cell_ids, class_table, score_card, timing
from tests import worked_examples as worked
from tests.model.helpers import clouds, fitted, on_a_line
from tests.strategies import experiments, lenses, repeatable

ALL = Lens()


@repeatable(120)
@given(experiments(), lenses(), st.sampled_from(list(SET_NAMES)))
def test_every_readout_answers_and_they_agree(experiment, lens, point_set):
    trace = fit(experiment)
    assume(trace.steps)

    if point_set == "oob" and experiment.method.needs_validation:
        point_set = "folds"

    def read(function, *arguments):
        return pickle.loads(pickle.dumps(final(function(trace, lens, point_set, *arguments))))

    card, bars, costs = (read(f, 1) for f in (score_card, histogram, cost_card))
    confusion = card.confusion
    assert bars.positives.sum() == confusion.support(1) == read(class_table).sizes[1]
    assert bars.positives.sum() + bars.negatives.sum() == confusion.total <= card.eligible
    assert len(read(cell_ids, 0, 1)) == confusion.counts[0, 1]
    assert read(independence).actual == confusion.accuracy
    assert read(timing).points == card.eligible
    assert read(diversity).counted == len(lens.counted(len(trace.steps)))
    assert costs.mean_cost == card.mean_cost


def test_out_of_bag_covers_only_points_that_some_member_left_out():
    trace = fitted(on_a_line([0, 1, 2, 3, 4, 90, 91, 92, 93, 94], [0] * 5 + [1] * 5), Forest(2))
    card = score_card(trace, ALL, "oob", 1)
    covered = np.sum(trace.steps[0].times_drawn * trace.steps[1].times_drawn == 0)
    assert 0 < card.confusion.total == covered < card.eligible == 10
    assert card.confusion.accuracy == 1


@pytest.mark.parametrize("rule", [name for name in RULES if name != "stacking"])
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


@pytest.mark.parametrize("rule", ["majority", "soft", "product"])
@pytest.mark.parametrize("classes", [2, 3])
def test_each_corner_is_where_its_threshold_operates_and_none_is_cheaper(rule, classes):
    data = hold_out(clouds(classes, 60), 0.5)
    experiment = Experiment(data, Bagging(NaiveBayes(), 6, rule=rule), positive_key=1)
    experiment = experiment.with_cost(1, 0, 5).with_cost(0, classes, 0.3)
    trace, costs = fit(experiment), experiment.costs

    def at(threshold):
        moved = fit(replace(experiment, threshold=float(threshold)), trace)
        return score_card(moved, ALL, "test", 1, costs=costs)

    curves = score_card(trace, ALL, "test", 1).ensemble
    cards = [at(threshold) for threshold in curves.roc.thresholds]
    assert_allclose([card.roc_point for card in cards], np.c_[curves.roc.x, curves.roc.y])
    assert at(curves.pr.thresholds[-1]).pr_point == (curves.pr.x[-1], curves.pr.y[-1])
    matrix = cost_card(trace, ALL, "test", 1, costs).matrix
    best = cheapest_threshold(Evaluation(trace.stage(), "test"), 1, matrix)
    assert at(best).mean_cost == pytest.approx(min(card.mean_cost for card in cards))
    found = final(cheapest(trace, ALL, "test", 1, costs))
    assert found.mean_cost == pytest.approx(at(found.threshold).mean_cost)


def test_the_cheapest_threshold_of_the_twenty_scores():
    case = worked.TWENTY_SCORES
    trace = fitted(on_a_line(range(20), case["y"]), Voting())
    vars(trace.stage())["scores"] = np.array([1 - np.array(case["scores"]), case["scores"]])
    best = cheapest_threshold(Evaluation(trace.stage(), "train"), 1, 1 - np.eye(2, 3))
    assert best == case["best_threshold"]
    assert np.mean((np.array(case["scores"]) >= best) == case["y"]) == case["best_accuracy"]


@pytest.mark.parametrize(("miss", "alarm"), [(4, 1), (1, 0), (0, 1)])
def test_the_line_on_the_roc_plot_costs_the_same_at_both_ends(miss, alarm):
    experiment = Experiment(clouds(size=91), AdaBoost(rounds=2))
    costs = experiment.with_cost(1, 0, miss).with_cost(0, 1, alarm).costs
    found = cost_card(fit(experiment), ALL, "train", 1, costs)
    for x, y in found.line:
        assert (46 * alarm * x + 45 * miss * (1 - y)) / 91 == pytest.approx(found.mean_cost)
        assert min(x, y, 1 - x, 1 - y) == pytest.approx(0)


def test_costs_follow_their_classes():
    experiment = Experiment(clouds(3)).with_cost(2, 1, 7).with_cost(0, 2, 3)
    fewer = experiment.edited(edits.remove_class(experiment.data, 0))
    again = fewer.edited(edits.add_class(fewer.data))
    matrix = cost_matrix(again.costs, again.data.classes)
    assert matrix.tolist() == [[0, 1, 1, 1], [7, 0, 1, 1], [1, 1, 0, 1]]
    assert again.with_cost(1, 0, 1).costs == ()


@pytest.mark.parametrize(
    "setting", [{"threshold": np.nan}, {"beta": -1}, {"folds": 1}, {"costs": ((0, 1, np.inf),)}]
)
def test_unusable_measuring_settings_are_refused(setting):
    with pytest.raises(InputError, match="must be"):
        Experiment(clouds(), **setting)


def test_f_beta_for_each_class_and_their_mean():
    trace = fitted(clouds(3), AdaBoost(rounds=5))
    table = class_table(trace, ALL, "train", 2.0)
    theirs = fbeta_score(trace.data.y, trace.stage().decisions, beta=2, average=None)
    assert_allclose([row["f_beta"] for row in table.rows], theirs)
    assert table.macro["f_beta"] == pytest.approx(theirs.mean())


def test_a_cells_points_are_named_by_id():
    data = edits.erase(on_a_line([9, 0, 1, 2, 3, 4], [0, 0, 1, 0, 0, 0]), np.array([0]))
    trace = fitted(data, Voting(voters=(Voter(DecisionTree(leaf_size=5)),)))
    assert cell_ids(trace, ALL, "train", 1, 0).tolist() == [2]


@pytest.mark.parametrize(
    ("voters", "each", "expected"),
    [*worked.INDEPENDENT_VOTERS, (2, 0.7, 0.7), (2_000, 0.5, 0.5), (3, 0, 0), (4, 1, 1)],
)
def test_a_majority_of_independent_voters(voters, each, expected):
    assert majority_right(voters, each) == pytest.approx(expected)


def test_the_curves_of_independent_voters():
    assert voters_curve(11)[1][70] == pytest.approx(0.92177521)
    assert growth_curve(11, 0.7)[1][[0, -1]] == pytest.approx([0.7, 0.92177521])


def test_copies_of_one_member_fall_short_of_independence():
    trace = fitted(clouds(), Bagging(Stump(), 11, AllPoints()))
    found = independence(trace, ALL, "train")
    assert found.actual == pytest.approx(found.member_accuracy)
    assert found.actual < found.predicted == majority_right(11, found.member_accuracy)


@pytest.mark.parametrize("corruption", CORRUPTIONS)
def test_robustness_starts_at_the_test_accuracy_and_falls(corruption, fits):
    trace = fitted(hold_out(clouds(3, 300, 4), 0.5), Bagging(MinDistance(), 3, AllPoints()))
    answers = list(robustness(trace, corruption, 3))
    assert [answer.done for answer in answers] == [0, 1, 2, 3]
    band = answers[-1].ensemble
    assert band.mean[0] == pytest.approx(score_card(trace, ALL, "test", 0).confusion.accuracy)
    assert band.mean[-1] < band.mean[0]
    assert band.spread[0] < 1e-12 < band.spread[-1]
    assert_array_equal(answers[-1].lone.mean, band.mean)  # Three copies of the lone learner.
    fits.clear()
    assert final(robustness(trace, corruption, 3)).done == 3
    assert not fits


def test_robustness_holds_out_its_own_points_if_it_must():
    found = final(robustness(fitted(clouds(), Forest(2)), "labels", 1))
    assert found.splits_itself
    assert np.isfinite(found.ensemble.mean).all()


def test_corruption_spares_test_labels_and_makes_real_gaps():
    data = hold_out(clouds(3, 100), 0.3)
    flipped = flip_labels(data, 0.2, np.random.default_rng(0)).y != data.y
    assert (flipped.sum(), flipped[data.held_out].sum()) == (14, 0)
    lost = np.isnan(drop_values(data, 0.4, np.random.default_rng(0)).X)
    assert 0.3 < lost.mean() < 0.5
