"""The cuts that a member could have made first, against the one that it made."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
import sklearn
from hypothesis import assume, given
from hypothesis import strategies as st
from packaging.version import Version
from sklearn.tree import DecisionTreeClassifier

from ensemble_gui import GradientBoosting, LightGbm
from ensemble_gui.io.examples import EXAMPLES
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.ensembles.methods import AdaBoost, Bagging, Forest, Voting
from ensemble_gui.model.ensembles.stagewise import VARIANTS
from ensemble_gui.model.learners import DecisionTree, MinDistance, Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.cuts import cut_choice
from tests.model.helpers import clouds, fitted, on_a_line
from tests.strategies import repeatable


@st.composite
def tables(draw, categories=(0, 0, 2, 5, 26)):
    """Up to four features and classes, with many equal values, categories and gaps."""
    rng = np.random.default_rng(draw(st.integers(0, 10_000)))
    classes, size = draw(st.integers(2, 4)), draw(st.sampled_from([8, 20, 90]))
    y = np.append([0, 1], rng.integers(classes, size=size - 2))
    counts = draw(st.lists(st.sampled_from(categories), min_size=2, max_size=4))
    X = (rng.normal(size=(size, len(counts))) + y[:, None] / 2).round(draw(st.sampled_from([0, 2])))
    for j in np.flatnonzero(counts):
        X[:, j] = rng.integers(counts[j], size=size)
    X[rng.random(X.shape) < draw(st.sampled_from([0, 0.04, 0.3]))] = np.nan
    names = tuple(tuple(f"c{c}" for c in range(count)) for count in counts)
    data = replace(Dataset.of(X, y, classes=range(classes)), categories=names)
    return hold_out(data, draw(st.sampled_from([0, 0.3])))


trees = st.builds(
    DecisionTree, st.integers(1, 2), st.sampled_from([1, 3]), st.sampled_from(["gini", "entropy"])
)
greedy_methods = st.one_of(
    st.builds(AdaBoost, st.just(Stump()) | trees, st.just(4), st.sampled_from([0.5, 1.0])),
    st.builds(Bagging, st.just(Stump()) | trees, st.just(3), attributes=st.integers(0, 2)),
    st.builds(
        GradientBoosting,
        st.just(3),
        st.integers(1, 2),
        st.just(0.5),
        st.sampled_from(list(VARIANTS)),
        subsample=st.sampled_from([1.0, 0.6]),
    ),
)


@repeatable(300)
@given(tables(), greedy_methods, st.integers(0, 3), st.sampled_from([None, None, (1,)]))
def test_the_best_cut_is_the_one_that_the_member_took(data, method, output, trained_on):
    assume(len(set(data.y[~data.held_out])) > 1)
    if Version(sklearn.__version__) < Version("1.8"):  # Its trees can miss the best cut at a gap.
        data = replace(data, X=np.nan_to_num(data.X))
    trace = fitted(data, method, trained_on=trained_on)
    for m, step in enumerate(trace.steps):
        lens = Lens(m + 1, output=output)
        tree = step.member.trees[trace.stage(lens).output]
        choice = cut_choice(trace, lens, (0, 1))
        if len(tree.left) == 1:  # It found nothing better than a constant, and nor do we.
            if not isinstance(choice, str):
                parts, best = choice.cuts.scoring.parts, choice.cuts.best
                constant = 1 - parts.sum(axis=1).max() / (parts.sum() or 1)
                is_stump = isinstance(step.learner, Stump)
                assert best.score == pytest.approx(constant if is_stump else 0, abs=1e-9)
            continue
        found, feature = choice.cuts, int(tree.feature[0])
        assert found.best.tree is tree
        assert (choice.unseen_best is None) == (feature < 2)
        everywhere = cut_choice(trace, lens, found.offered).cuts.along
        scores = np.concatenate([along.scores for along in everywhere])
        if isinstance(step.learner, Stump):
            assert scores.min() == pytest.approx(found.best.score, abs=1e-12)
        else:
            assert scores.max() == pytest.approx(tree.gain[0], rel=1e-6, abs=1e-9)
        if step.boost and len(tree.left) == 3:
            assert found.best.error == pytest.approx(step.error, abs=1e-12)
            assert choice.say.alpha(found.best.error) == pytest.approx(step.weight)
        along = everywhere[found.offered.index(feature)]
        assert along.scores[along.index_of(found.best)] == pytest.approx(found.best.score, abs=1e-9)


@repeatable(40)
@given(tables(), st.sampled_from([AdaBoost(rounds=2), Forest(1), GradientBoosting(2)]))
def test_each_candidate_scores_as_the_question_that_it_is_worded_as(data, method):
    trace = fitted(data, method)
    assume(trace.steps and not isinstance(choice := cut_choice(trace, Lens(), (0, 1)), str))
    X = trace.training.X[choice.cuts.scoring.places]
    for along in choice.cuts.along:
        for index, score in list(enumerate(along.scores))[:12]:
            cut = along.cut(index)
            assert cut.score == pytest.approx(score, abs=1e-9)
            assert np.array_equal(cut.tree.leaves(X) == 1, cut.is_left)


@repeatable(25)
@given(tables(categories=(5,)))
def test_no_grouping_of_categories_errs_less_than_the_best_in_their_row(data):
    trace = fitted(data, AdaBoost(MinDistance(), 1))
    assume(trace.steps and not isinstance(choice := cut_choice(trace, Lens(), (0,)), str))
    slots, y = np.nan_to_num(trace.training.X[:, 0], nan=5).astype(int), trace.training.y
    assume(len(set(slots)) > 1)
    groupings = (np.array(sides)[slots] for sides in product((True, False), repeat=6))
    right = max(sum(np.bincount(y[s], minlength=1).max() for s in (g, ~g)) for g in groupings)
    assert choice.cuts.along[0].scores.min() == pytest.approx(1 - right / len(y))


@pytest.mark.parametrize(
    ("size", "line"),
    [
        (1, ["x ≤ 2.5", "0.300", "0.424"]),
        (2, ["x ≤ 8.5", "0.214", "0.650"]),
        (3, ["x ≤ 5.5", "0.182", "0.752"]),
    ],
)
def test_the_ten_points_are_cut_as_in_the_book(size, line):
    choice = cut_choice(fit(EXAMPLES["ten-points-adaboost"].experiment()), Lens(size), (0,))
    assert choice.line(choice.cuts.best) == line
    assert ("2 cuts tie" in choice.remarks) == (size == 1)  # 8.5 is as good as 2.5.


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_a_gain_is_scikit_learns(criterion):
    trace = fitted(clouds(3), Bagging(DecisionTree(criterion=criterion), 1))
    training, drawn = trace.training, trace.steps[0].times_drawn
    for along in cut_choice(trace, Lens(), (0, 1)).cuts.along:
        theirs = DecisionTreeClassifier(criterion=criterion, max_depth=1)
        theirs = theirs.fit(training.X[:, [along.feature]], training.y, drawn).tree_
        gain = (theirs.impurity * theirs.weighted_n_node_samples) @ (1, -1, -1)
        assert along.scores.max() == pytest.approx(gain)
        assert along.thresholds[along.scores.argmax()] == pytest.approx(theirs.threshold[0])


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("engine", ["lightgbm", "xgboost"])
def test_a_librarys_cut_gains_what_the_library_says(engine, classes):
    method = GradientBoosting(3, engine=engine, lightgbm=LightGbm(l2=2))
    trace = fitted(clouds(classes, 150), method)
    found = cut_choice(trace, Lens(output=1), (0, 1)).cuts
    assert found.taken.score == pytest.approx(found.taken.tree.gain[0], rel=1e-4)
    assert found.best.score >= found.taken.score
    drawing = fitted(clouds(classes, 150), method.but(subsample=0.5))
    assert "makes no cuts" in cut_choice(drawing, Lens(), (0, 1))


def test_a_member_that_falls_short_says_why():
    trace = fitted(clouds(features=4), Forest(8))
    choices = [cut_choice(trace, Lens(size), (0, 1)) for size in range(1, 9)]
    short = [choice.member_line() is not None for choice in choices]
    assert ["a few random features" in choice.remarks for choice in choices] == short
    assert set(short) == {True, False}


def test_there_is_a_reason_where_there_are_no_cuts():
    assert "makes no cuts" in cut_choice(fitted(clouds(), Voting()), Lens(1), (0, 1))
    choice = cut_choice(fitted(on_a_line([0, 1, 2], [0, 1, 0]), AdaBoost()), Lens(1), (0, 1))
    assert [choice.refusal(along) for along in choice.cuts.along] == ["", "No cut fits along “x2”."]
