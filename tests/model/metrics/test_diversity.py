"""The ways members are made to differ, and the measures of how much they do."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.metrics import cohen_kappa_score

from ensemble_gui.model.analysis.feature_effects import gain_shares
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.ensembles.bagging import Ranges
from ensemble_gui.model.ensembles.methods import METHODS, Bagging, Forest, Voter, Voting
from ensemble_gui.model.ensembles.sampling import AllPoints, Bootstrap, HoldOut, KFold, PerClass
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree, Knn, Logistic, Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.metrics.diversity import diversity, pairwise
from tests import worked_examples as worked
from tests.model.helpers import clouds, fitted, lone, on_a_line
from tests.strategies import CLASSIFIERS, QUICK_LEARNERS


def drawn(sampling, members=4):
    return np.array(
        [s.times_drawn for s in fitted(clouds(), Bagging(Stump(), members, sampling)).steps]
    )


@pytest.mark.parametrize(
    ("sampling", "size", "repeats"),
    [
        (AllPoints(), 90, False),
        (HoldOut(0.5), 45, False),
        (KFold(3), 60, False),
        (Bootstrap(), 90, True),
        (Bootstrap(30), 30, True),
        (PerClass(), 46, True),
    ],
)
def test_sample_sizes(sampling, size, repeats):
    times = drawn(sampling)
    assert set(times.sum(axis=1)) == {size}
    assert (times.max() > 1) == repeats


def test_each_deal_of_folds_leaves_every_point_out_once():
    deals = drawn(KFold(3), 6).reshape(2, 3, -1)
    assert set(deals.sum(axis=1).flat) == {2}
    assert (deals[0] != deals[1]).any()


def test_a_member_depends_on_the_seed_and_its_number_alone():
    method = Bagging(
        DecisionTree(), 5, KFold(3), attributes=2, vary=True, mixed_with=(Voter(Knn()),)
    )
    few, more = (fitted(clouds(features=5), method.resized(size)) for size in (5, 7))
    assert_array_equal(few.votes, more.votes[:5])
    assert [step.learner.kind() for step in few.steps] == ["tree", "knn"] * 2 + ["tree"]
    assert len({step.columns for step in few.steps}) > 1


def test_parameters_are_drawn_across_their_ranges():
    ranges = Ranges(4, 2, 3, 5, 0.1, 10.0)
    others = (Voter(Knn()), Voter(Logistic()))
    method = Bagging(DecisionTree(), 45, vary=True, ranges=ranges, mixed_with=others)
    learners = [step.learner for step in fitted(clouds(), method).steps]
    assert {tree.depth for tree in learners[0::3]} == {2, 3, 4}
    assert {knn.k for knn in learners[1::3]} == {3, 4, 5}
    penalties = [logistic.c for logistic in learners[2::3]]
    assert 0.1 <= min(penalties) < 1 < max(penalties) <= 10
    assert {"vary", "ranges"} <= Bagging(Stump(), vary=True).unused()


@pytest.mark.parametrize("learner", QUICK_LEARNERS, ids=list(CLASSIFIERS))
def test_a_member_on_some_features_is_the_member_fitted_on_those_alone(learner):
    data = clouds(3, features=4)
    narrow = Dataset.of(data.X[:, [1, 3]], data.y)
    member = fitted(data, Voting(voters=(Voter(learner),)), trained_on=(3, 1)).steps[0].member
    assert_allclose(member.outputs(data.X), lone(learner, narrow).outputs(narrow.X))


@pytest.mark.parametrize("method", [*(kind() for kind in METHODS.values()), Bagging(attributes=1)])
def test_features_not_trained_on_move_no_score(method):
    data = clouds(features=4)
    stage = fitted(data, method.resized(4), trained_on=(1, 2)).stage()
    assert_array_equal(stage.ensemble.scores(data.X * [9, 1, 1, -9]), stage.scores)


@pytest.mark.parametrize("columns", [(), (2,), (-1,)])
def test_features_to_train_on_must_exist(columns):
    with pytest.raises(InputError, match="features to train on"):
        Experiment(clouds(), trained_on=columns)


@pytest.mark.parametrize("x", [[0, 1e-8, 5e-8, 6e-8], [0, 1e-3, 2e-3, 1.7e9]])
def test_extra_trees_separate_any_distinct_values(x):
    trace = fitted(on_a_line(x, [0, 1, 0, 1]), Forest(10, extra=True))
    assert (trace.votes == trace.data.y).all()


def test_extra_trees_cut_evenly_in_the_datas_units():
    trace = fitted(on_a_line([0, 1, 2, 10], [0, 1, 0, 1]), Forest(200, 1, extra=True))
    cuts = [step.member.threshold[0] for step in trace.steps]
    assert_allclose(np.quantile(cuts, [0.25, 0.5, 0.75]), [2.5, 5, 7.5], atol=0.9)


def test_the_worked_diversity_figures():
    matrices = pairwise(np.array(worked.DIVERSITY_RIGHT), np.ones(10))
    for (first, second), expected in worked.DIVERSITY_PAIRS.items():
        found = {name: matrices[name][first - 1, second - 1] for name in expected}
        assert found == pytest.approx(expected)


def test_kappa_and_error_of_each_pair():
    trace = fitted(hold_out(clouds(3), 0.5), Forest(4))
    found, held = diversity(trace, Lens(muted=frozenset({1})), "test"), trace.data.held_out
    assert found.pairs.tolist() == [[0, 2], [0, 3], [2, 3]]
    for pair, kappa, error in zip(found.pairs, found.kappas, found.errors, strict=True):
        votes = trace.votes[pair][:, held]
        assert kappa == pytest.approx(cohen_kappa_score(*votes))
        assert error == pytest.approx(np.mean(votes != trace.data.y[held]))


def test_diversity_is_bounded_in_size_and_undefined_for_faultless_members():
    trace = fitted(on_a_line([0, 1], [0, 1]), Bagging(Stump(), 2_000, AllPoints()))
    found = diversity(trace, Lens(), "train")
    assert (found.counted, found.members[-1], found.matrices["q"].shape) == (
        2_000,
        1_999,
        (100, 100),
    )
    assert (found.means["q"], found.means["disagreement"]) == (None, 0)


def test_importance_needs_trees():
    assert gain_shares(fitted(clouds(), Voting()), Lens()) is None
    assert gain_shares(fitted(on_a_line([1, 1], [0, 1]), Forest(3)), Lens()) is None
