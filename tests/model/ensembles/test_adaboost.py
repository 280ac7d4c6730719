"""AdaBoost's identities, and where it stops."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from ensemble_gui.io.examples import with_new_data
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree, Knn, MinDistance, Stump, Svm
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.marks import mistake_ids
from ensemble_gui.presenters.position import position
from ensemble_gui.presenters.progress import staged_curves
from tests.model.helpers import fitted, lone, on_a_line
from tests.strategies import fitted_or_skipped, recipes, repeatable

FOUR = np.array([0.0, 1, 5, 6])


@repeatable(60)
@given(recipes, st.sampled_from([Stump(), MinDistance(), DecisionTree(depth=2), Knn()]))
def test_boostings_identities(recipe, learner):
    trace = fitted_or_skipped(Experiment(recipe.generate(), AdaBoost(learner, 12)))
    for step in trace.steps:
        assert (step.boost.before.sum(), step.boost.after.sum()) == pytest.approx((1, 1))
        if step.error:
            assert step.boost.after @ (step.votes != trace.training.y) == pytest.approx(0.5)
    run = staged_curves(trace, frozenset(), "error", "train", 0)
    assert (run.series[-1].values >= run.series[0].values - 1e-12).all()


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


def test_many_classes_start_on_trees_unless_the_user_chose():
    few, many = (Recipe(classes=classes).generate() for classes in (3, 5))
    opened = with_new_data(Experiment(few), many, "")
    assert opened.method == Experiment(many).method == AdaBoost(DecisionTree(4))
    assert with_new_data(opened, few, "").method == Experiment(few).method == AdaBoost(Stump())
    for data, learner in ((few, Knn()), (many, Stump())):
        chosen = Experiment(data, AdaBoost(learner))
        assert with_new_data(chosen, many, "").method.learner == learner
