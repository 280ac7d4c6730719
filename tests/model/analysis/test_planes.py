"""Pictures of many features, and what each feature does."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.cross_decomposition import PLSRegression
from sklearn.datasets import load_breast_cancer, load_wine
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.inspection import partial_dependence as their_dependence
from sklearn.inspection import permutation_importance
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler

import ensemble_gui as eg
from ensemble_gui.model.analysis.axes import telling_axes
from ensemble_gui.model.analysis.feature_effects import (
    importances,
    partial_dependence,
)
from ensemble_gui.model.analysis.plane_fitting import agreements, fitted, projected
from ensemble_gui.model.analysis.regions import Viewport, regions
from ensemble_gui.model.analysis.scrubbing import scrubbed_regions
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.edits import as_categorical
from ensemble_gui.model.ensembles.voting import alone
from ensemble_gui.model.metrics.cross_validation import cross_validate
from ensemble_gui.model.progress import final
from ensemble_gui.presenters.tree_text import answers_text, rule_text
from ensemble_gui.presenters.values import parse_point, point_text
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.workspace.framing import plane_of, settled
from tests.frames import mixed
from tests.model.helpers import clouds, pixel_centres
from tests.strategies import repeatable

METHODS = [
    eg.AdaBoost(rounds=8),
    eg.Forest(4),
    eg.Bagging(eg.Logistic(), 2),
    eg.GradientBoosting(5),
    eg.GradientBoosting(5, engine="xgboost"),
    eg.Forest(3, rule="median"),
]


def with_gaps(data, seed):
    X = np.where(np.random.default_rng(seed).random(data.X.shape) < 0.1, np.nan, data.X)
    return eg.Dataset.of(X, data.y)


@repeatable(70)
@given(
    st.sampled_from(METHODS),
    st.sampled_from(["slice", "fitted", "projection"]),
    st.sampled_from(["numbers", "gaps", "words"]),
    st.permutations(range(3)),
    st.integers(0, 99),
)
def test_every_pixel_of_every_plane_is_the_models_decision(method, kind, cells, order, seed):
    data = eg.Dataset.of(*mixed(60, seed)) if cells == "words" else clouds(3, 60, 3, seed)
    experiment = eg.Experiment(with_gaps(data, seed) if cells == "gaps" else data, method)
    state = settled(ViewState(axes=tuple(order[:2]), plane=kind), experiment)
    trace, viewport = (
        eg.fit(experiment),
        Viewport(*state.ranges, 61, 47, plane_of(state, experiment)),
    )
    pictures = list(regions(trace, eg.Lens(), viewport))
    assert [each.is_exact for each in pictures] == [False] * (len(pictures) - 1) + [True]
    assert {each.cells.shape for each in pictures} == {(47, 61)}
    wanted = trace.stage().ensemble.predict(pixel_centres(viewport))
    assert np.array_equal(pictures[-1].decisions.ravel(), wanted)


@pytest.mark.parametrize("load", [load_breast_cancer, load_wine])
@pytest.mark.parametrize("method", [eg.AdaBoost(), eg.Forest()])
def test_the_best_plane_agrees_with_the_model(load, method):
    data = eg.hold_out(eg.Dataset.of(*load(return_X_y=True)), 0.3)
    state = settled(ViewState.opening(data), experiment := eg.Experiment(data, method))
    shares = agreements(eg.fit(experiment), eg.Lens(), state.axes, state.probe)
    assert max(shares.values()) >= 0.93 > shares["slice"]


def test_the_planes_are_least_squares_and_partial_least_squares():
    X, y = load_wine(return_X_y=True)
    data, shown = eg.Dataset.of(X, y), X[:, [0, 6]]
    theirs = LinearRegression().fit(shown, X).predict(shown)
    assert fitted(data, (0, 6)).lift(*shown.T) == pytest.approx(theirs, rel=1e-5, abs=1e-5)
    model = PLSRegression(scale=False, tol=1e-14)
    theirs = model.fit_transform(StandardScaler().fit_transform(X), np.eye(3)[y])[0]
    plane = projected(data, None)
    ours = plane.coordinates(X)
    assert np.abs(ours) == pytest.approx(np.abs(theirs / theirs.std(axis=0)), abs=1e-4)
    assert plane.coordinates(plane.moved(X, ours + 1)[1]) == pytest.approx(ours + 1, abs=1e-2)


def test_feature_effects_are_scikit_learns():
    data = eg.hold_out(clouds(2, 400, 3, seed=1), 0.5)
    trace, test = eg.fit(eg.Experiment(data, eg.GradientBoosting(20, 1))), data.held_out
    model = GradientBoostingClassifier(n_estimators=20, max_depth=1).fit(
        data.X[~test], data.y[~test]
    )
    ours = final(partial_dependence(trace, eg.Lens(), 1))
    theirs = their_dependence(
        model, data.X[~test], [1], method="brute", custom_values={1: ours.values}
    )
    assert ours.scores[1] == pytest.approx(theirs.average[0])
    theirs = []
    for fold in cross_validate(trace):
        model.fit(fold.trace.training.X, fold.trace.training.y)
        X, y = data.X[fold.rows], data.y[fold.rows]
        found = permutation_importance(model, X, y, scoring="roc_auc", random_state=0)
        theirs.append(found.importances_mean)
    drops = final(importances(trace, eg.Lens())).drops
    assert drops.max() > 0.1
    assert drops == pytest.approx(np.mean(theirs, axis=0), abs=0.04)


def parted(data):
    """How well a line through the projection parts the training points, and how it was fitted."""
    plane = projected(data, None)
    at = plane.coordinates(data.X)
    return LinearDiscriminantAnalysis().fit(at, data.y).score(
        at, data.y
    ), plane.components.by_labels


@pytest.mark.parametrize("width", [10, 30, 100, 300, 1000])
def test_a_projection_does_not_part_noise(width):
    X = np.random.default_rng(width).normal(size=(150, width))
    assert parted(eg.Dataset.of(X, np.arange(150) % 2))[0] < 0.68


def test_a_projection_does_not_part_noise_by_its_rare_categories():
    rng = np.random.default_rng(0)
    X = np.column_stack([rng.normal(size=(300, 2)), rng.integers(150, size=300)])
    assert parted(as_categorical(eg.Dataset.of(X, np.arange(300) % 2), 2))[0] < 0.62


def test_a_projection_of_a_wide_table_follows_labels_that_are_no_noise():
    X, y = np.random.default_rng(0).normal(size=(150, 300)), np.arange(150) % 2
    X[:, :40] += y[:, None]
    accuracy, by_labels = parted(eg.Dataset.of(X, y))
    assert (accuracy > 0.95, by_labels) == (True, (True, False))


@pytest.mark.parametrize("learner", [eg.Stump(), eg.DecisionTree(1)])
def test_questions_about_words_and_gaps(learner):
    def tree_of(cells, y):
        data = eg.Dataset.of([[cell] for cell in cells], y, ["Sex"])
        return data.schema, eg.fit(eg.Experiment(data, alone(learner))).steps[0].member

    schema, tree = tree_of(["male", "female"] * 2, [0, 1] * 2)
    assert rule_text(schema, tree, 0) == "Sex is female"
    assert answers_text(schema, tree, (None,)) == "Sex is missing"
    assert rule_text(*tree_of([*"abcd"], [0, 1, 0, 1]), 0) in ("Sex is a or c", "Sex is b or d")
    assert rule_text(*tree_of([1, 2, None, None], [0, 0, 1, 1]), 0) == "Sex is known"


def test_a_typed_point_reads_back():
    schema = eg.Dataset.of([["a, b", 1], ['"c"', 2]], [0, 1]).schema
    for point in ((0, 1.5), (1, None), (None, -2)):
        assert parse_point(point_text(point, schema), schema) == point
    with pytest.raises(eg.InputError, match="no category “d”"):
        parse_point("d, 1", schema)


def test_a_scrub_through_many_rounds_is_rough_at_once_and_then_exact():
    experiment = eg.Experiment(clouds(2, 60, 3), eg.GradientBoosting(200, 1))
    state = settled(ViewState(plane="projection"), experiment)
    trace, viewport = (
        eg.fit(experiment),
        Viewport(*state.ranges, 61, 47, plane_of(state, experiment)),
    )
    final(scrubbed_regions(trace, eg.Lens(), viewport))
    rough, exact = scrubbed_regions(trace, eg.Lens(9), viewport)
    assert np.array_equal(exact.cells, final(regions(trace, eg.Lens(9), viewport)).cells)
    assert np.array_equal(rough.patches, exact.cells[::5, ::5])


def test_a_table_opens_on_features_that_part_its_classes_and_differ():
    y, noise = np.arange(300) % 4, np.random.default_rng(0).normal(0, 0.1, (300, 4))
    X = noise + np.column_stack([0 * y, y // 2, y // 2, y % 2 / 3])
    assert telling_axes(Dataset.of(X, y)) in ((1, 3), (2, 3))
