"""Whatever is kept from one frame to the next equals a fresh fit."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal
from sklearn.tree import DecisionTreeClassifier

from ensemble_gui.model.data import edits
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles import committee as batches
from ensemble_gui.model.ensembles.methods import Bagging, Forest
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import LEARNERS
from ensemble_gui.model.learners.base import scikit_seed
from ensemble_gui.model.learners.decision_tree import RandomTree
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import fit
from tests.strategies import experiments, repeatable

changes = st.tuples(
    st.sampled_from(["move"] * 4 + ["relabel", "erase", "resize"]), st.integers(0, 99)
)


def changed(experiment, kind, number):
    data = experiment.data
    rows = np.array([number % len(data)])
    if kind == "move":
        return experiment.edited(
            edits.move(data, rows, (0, 1), data.X[rows, :2] + (number % 7 - 3, 0.5))
        )
    if kind == "relabel":
        return experiment.edited(edits.relabel(data, rows, number % len(data.classes)))
    if kind == "erase":
        return experiment.edited(edits.erase(data, rows))
    return experiment.using(experiment.method.resized(1 + number % 6))


def assert_same(trace, fresh):
    assert_array_equal(trace.fitted_members.votes, fresh.fitted_members.votes)
    assert_array_equal(trace.weights, fresh.weights)
    X = trace.data.X
    elsewhere = np.vstack([X, (X + X[::-1]) / 2, X + 0.37])
    for step, other in zip(trace.steps, fresh.steps, strict=True):
        assert step.error == other.error
        assert_array_equal(step.votes, other.votes)
        assert_array_equal(step.member.outputs(elsewhere), other.member.outputs(elsewhere))


@repeatable(120)
@given(experiments(), st.lists(changes, min_size=1, max_size=3))
def test_a_chain_of_edits_equals_fresh_fits(experiment, steps):
    trace = None
    for kind, number in [("move", 3), *steps]:
        experiment = changed(experiment, kind, number)
        try:
            fresh = fit(experiment)
        except InputError:
            return
        trace = fit(experiment, trace)
        assert_same(trace, fresh)


@pytest.mark.parametrize("kind", LEARNERS)
def test_only_members_that_drew_a_moved_point_are_refitted(kind):
    experiment = Experiment(Recipe(size=30).generate(), Bagging(LEARNERS[kind](), 12))
    before = fit(experiment)
    moved = experiment.edited(edits.move(experiment.data, np.array([0]), (0, 1), (9, -9)))
    after = fit(moved, before)
    kept = [old.member is new.member for old, new in zip(before.steps, after.steps, strict=True)]
    assert kept == [step.times_drawn[0] == 0 for step in before.steps]
    assert any(kept)
    assert_same(after, fit(moved))


def test_threads_and_batches_change_nothing(monkeypatch):
    experiment = Experiment(Recipe(size=400, noise=0.4).generate(), Forest(20))
    together = fit(experiment)
    monkeypatch.setattr(batches, "FEWEST_POINTS_FOR_THREADS", 0)
    monkeypatch.setattr(batches, "POINTS_IN_A_BATCH", 1)
    assert_same(fit(experiment), together)
    assert_same(fit(replace(experiment, seed=1), together), fit(replace(experiment, seed=1)))


@repeatable(30)
@given(
    st.integers(0, 999), st.integers(0, 5), st.integers(1, 4), st.sampled_from(["gini", "entropy"])
)
def test_the_compiled_builder_grows_the_public_classs_tree(seed, depth, leaf_size, criterion):
    training = TrainingSet.of(Recipe("spirals", 90, 3, seed=seed).generate())
    sample = Sample.weighted(training, np.random.default_rng(seed).random(len(training)))
    ours = RandomTree(depth, leaf_size, criterion).fit(sample, np.random.default_rng(seed))
    theirs = DecisionTreeClassifier(
        criterion=criterion,
        max_depth=depth or None,
        min_samples_leaf=leaf_size,
        max_features="sqrt",
        random_state=scikit_seed(np.random.default_rng(seed)),
    ).fit(training.X, training.y, sample.mass)
    assert_array_equal(ours.left, theirs.tree_.children_left)
    splits = ours.left >= 0
    assert ours.threshold[splits] == pytest.approx(theirs.tree_.threshold[splits], abs=1e-5)
