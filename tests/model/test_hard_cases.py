"""Inputs that tools of this kind often get wrong."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from ensemble_gui.model.analysis.regions import Viewport
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.decision import TIE, decide, lead
from ensemble_gui.model.ensembles.combiners import RULES
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Voter, Voting
from ensemble_gui.model.ensembles.sampling import Listed
from ensemble_gui.model.learners import LEARNERS, DecisionTree, Knn, Qda, Stump, Svm
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.metrics.roc import Ranking
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.presenters.marks import mistake_ids
from ensemble_gui.presenters.position import position
from ensemble_gui.presenters.scores import score_card
from tests.model.helpers import clouds, fitted, lone, on_a_line, picture
from tests.strategies import QUICK_LEARNERS

FOUR = np.array([0.0, 1, 5, 6])
each_learner = pytest.mark.parametrize("learner", QUICK_LEARNERS, ids=list(LEARNERS))


@pytest.mark.parametrize(
    ("x", "labels", "hint"),
    [([], [], "no points"), ([1], ["<b>"], "“<b>”"), ([1, 2], ["x<0.5"] * 2, "“x<0.5”")],
)
def test_too_few_classes_give_a_hint(x, labels, hint):
    with pytest.raises(InputError, match=hint):
        fitted(on_a_line(x, labels), AdaBoost())


@pytest.mark.parametrize("pair", [(-1, 1), (99, 100), (100, 99), ("yes", "no")])
def test_each_point_lies_in_its_own_class_region(pair):
    trace = fitted(on_a_line(FOUR, np.repeat(pair, 2)), AdaBoost())
    last = picture(trace, Lens(), Viewport((-0.5, 6.5), (-1, 1), 7, 1))
    names = [last.classes[c].name for c in last.decisions[0, FOUR.astype(int)]]
    assert names == [str(label) for label in np.repeat(pair, 2)]


@pytest.mark.parametrize(("unit", "offset"), [(1e-8, 0), (1, 1.7e9)])
@pytest.mark.parametrize("learner", [DecisionTree(), Stump()])
def test_trees_lose_no_unit_or_offset(learner, unit, offset):
    data = on_a_line(FOUR * unit + offset, [0, 0, 1, 1])
    member = lone(learner, data)
    assert_array_equal(member.votes(data.X), data.y)
    assert member.threshold[0] == pytest.approx(3 * unit + offset, rel=1e-14, abs=0)


def test_weights_that_add_up_to_another_tie():
    members = tuple(Tree.constant(np.eye(2)[vote]) for vote in (0, 1, 1))
    vote = Ensemble(members, np.array([0.3, 0.1, 0.2]), RULES["weighted"], np.zeros(2))
    scores = vote.scores(np.zeros((1, 2)))
    assert lead(scores) <= TIE
    assert decide(scores) == 0


def test_a_perfect_first_round_is_the_only_one():
    trace = fitted(on_a_line(FOUR, [0, 0, 1, 1]), AdaBoost(rounds=5))
    place = position(trace, Lens())
    assert (place.length, place.details[3]) == (1, "α = ∞")
    assert "no mistake" in trace.stopped
    assert not len(mistake_ids(trace, Lens(), "train"))


def test_stumps_on_xor_are_no_better_than_chance():
    trace = fitted(Dataset.of([[0, 0], [1, 1], [0, 1], [1, 0]], [0, 0, 1, 1]), AdaBoost())
    with pytest.raises(InputError, match="no better than chance"):
        trace.stage()


def test_the_first_boosted_svm_is_the_lone_svm():
    data = on_a_line([0, 1, 2, 3, 7, 8], [0, 0, 0, 0, 1, 1])
    first = fitted(data, AdaBoost(Svm())).steps[0].member
    assert_allclose(first.outputs(data.X), lone(Svm(), data).outputs(data.X))


def test_long_fast_boosting_on_noise_stays_finite():
    trace = fitted(Recipe(noise=0.8, size=100).generate(), AdaBoost(rounds=2_000, rate=2))
    assert len(trace.steps) == 2_000 or trace.stopped
    assert np.isfinite(trace.weights).all()
    assert np.isfinite(trace.stage().scores).all()
    assert all(step.error > 0 for step in trace.steps)


def test_a_sample_of_one_class_gives_a_constant_member():
    trace = fitted(on_a_line([0, 1, 2, 3, 9], [0, 0, 0, 0, 1]), Bagging(Svm(), 20))
    constant = [step for step in trace.steps if not step.times_drawn[4]]
    assert constant
    for step in constant:
        assert step.member.outputs(trace.data.X).tolist() == [[1] * 5, [0] * 5]


@pytest.mark.parametrize("learner", [Knn(50), Qda()])
def test_samples_too_small_for_the_learner_still_fit(learner):
    data = on_a_line(FOUR, [0, 0, 1, 1])
    assert_allclose(lone(learner, data).outputs(data.X).sum(axis=0), 1)


@each_learner
@pytest.mark.parametrize(
    ("x", "labels"), [([0, 1], [0, 1]), ([2, 2], [0, 1]), ([2, 2, 2, 3], [0, 1, 2, 2])]
)
def test_single_and_identical_points_give_finite_scores(learner, x, labels):
    trace = fitted(on_a_line(x, labels), Voting(rule="soft", voters=(Voter(learner),)))
    far = np.array([[1e6, -1e6], [0.5, 0]])
    assert_allclose(trace.stage().ensemble.scores(far).sum(axis=0), 1)
    assert score_card(trace, Lens(), "train", 1).ensemble.roc.area >= 0.5


@each_learner
def test_a_sample_of_identical_points_beside_other_points(learner):
    data = on_a_line([2, 2, 5, 7], [0, 1, 0, 1])
    trace = fitted(data, Bagging(learner, 1, Listed(((1, 2),))))
    assert_allclose(trace.steps[0].member.outputs(data.X), 0.5)


def test_equal_scores_give_a_flat_line_at_the_positive_share():
    ranking = Ranking.of(np.full(10, 0.5), np.arange(10) == 3)
    assert ranking.average_precision == pytest.approx(0.1)
    assert set(ranking.precision_recall()[1]) == {0.1}


def test_clear_leaves_no_point_however_far():
    assert len(edits.clear(on_a_line([0, 1e50], [0, 1]))) == 0


def test_figures_without_points_are_undefined():
    data = replace(clouds(), held_out=np.arange(90) == 0)
    card = score_card(fitted(data, AdaBoost()), Lens(), "test", 1)
    assert (card.confusion.recall(1), card.ensemble.roc, card.ensemble.pr) == (None, None, None)
