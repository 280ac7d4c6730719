"""Learners on extreme units, and on tiny or uniform samples."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from ensemble_gui.model.ensembles.methods import Bagging, Voter, Voting
from ensemble_gui.model.ensembles.sampling import Listed
from ensemble_gui.model.learners import DecisionTree, Knn, Qda, Stump, Svm
from ensemble_gui.model.lens import Lens
from ensemble_gui.presenters.scores import score_card
from tests.model.helpers import fitted, lone, on_a_line
from tests.strategies import CLASSIFIERS, QUICK_LEARNERS

FOUR = np.array([0.0, 1, 5, 6])
each_learner = pytest.mark.parametrize("learner", QUICK_LEARNERS, ids=list(CLASSIFIERS))


@pytest.mark.parametrize(("unit", "offset"), [(1e-8, 0), (1, 1.7e9)])
@pytest.mark.parametrize("learner", [DecisionTree(), Stump()])
def test_trees_lose_no_unit_or_offset(learner, unit, offset):
    data = on_a_line(FOUR * unit + offset, [0, 0, 1, 1])
    member = lone(learner, data)
    assert_array_equal(member.votes(data.X), data.y)
    assert member.threshold[0] == pytest.approx(3 * unit + offset, rel=1e-14, abs=0)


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
