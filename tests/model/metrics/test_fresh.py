from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

import ensemble_gui as eg
from ensemble_gui.lessons.figure_source import Viewpoint
from ensemble_gui.lessons.placeholders import readings
from ensemble_gui.model.analysis.best_possible import best_decisions, best_error, best_lines
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.corruption import flip_labels
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import SHAPES, Recipe
from ensemble_gui.model.ensembles.methods import alone
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.fresh import is_generated, on_fresh
from ensemble_gui.presenters.view_state import ViewState


def generated(recipe, method):
    return eg.Experiment(recipe.generate(), method, recipe=recipe)


def fresh_error(experiment):
    return Evaluation(on_fresh(eg.fit(experiment)).stage(), "test").error


@pytest.mark.parametrize(
    ("method", "accuracy"),
    [
        (alone(eg.DecisionTree()), 0.914),
        (eg.Bagging(), 0.937),
        (eg.Forest(), 0.936),
        (eg.GradientBoosting(), 0.928),
    ],
)
def test_fresh_moons_put_the_methods_in_their_true_order(method, accuracy):
    assert 1 - fresh_error(generated(Recipe(), method)) == pytest.approx(accuracy, abs=0.01)


@pytest.mark.parametrize(
    "method",
    [eg.Voting("stacking"), eg.Forest(9), eg.AdaBoost(rounds=9), eg.GradientBoosting(9)],
)
def test_fresh_decisions_are_the_ensembles_own_predictions(method):
    trace = eg.fit(replace(generated(Recipe(size=60, classes=3), method), threshold=0.3))
    fresh = on_fresh(trace)
    assert np.array_equal(fresh.stage().decisions, trace.stage().ensemble.predict(fresh.data.X))


@pytest.mark.parametrize("shape", SHAPES)
def test_fresh_points_are_new_and_of_the_same_distribution(shape):
    recipe = Recipe(shape, 2_000, 3, balance=0.4, noise_features=1, outliers=0.1, seed=4)
    own, fresh = recipe.generate(), recipe.fresh(2_000)
    assert not {*map(tuple, own.X)} & {*map(tuple, fresh.X)}
    for a, b in zip((own.y, *own.X.T), (fresh.y, *fresh.X.T), strict=True):
        assert stats.ks_2samp(a, b).pvalue > 1e-4


def test_only_an_edit_to_the_points_makes_them_no_longer_the_generators():
    experiment, first = generated(Recipe(), eg.Forest(3)), np.array([0])
    data = experiment.data
    for same in (flip_labels(data, 0.2), hold_out(data, 0.5), edits.rename_class(data, 0, "Cat")):
        assert np.array_equal(on_fresh(eg.fit(experiment.edited(same))).data.y[:4], [0, 1, 0, 1])
    moved = edits.move(data, first, (0,), [[9]])
    for other in (moved, edits.relabel(data, first, 1), edits.erase(data, first)):
        assert not is_generated(experiment.edited(other))
        assert on_fresh(eg.fit(experiment.edited(other))) is None


def test_a_lesson_can_quote_a_fresh_figure():
    experiment, wanted = generated(Recipe(), eg.Forest(5)), "accuracy at=2 on=fresh"
    seen = Viewpoint.of(experiment, ViewState())
    found = readings(eg.fit(experiment), [wanted], seen)[wanted]
    assert found.value == pytest.approx(1 - fresh_error(experiment.using(eg.Forest(2))))
    assert readings(eg.fit(replace(experiment, recipe=None)), [wanted], seen)[wanted].value is None


def test_the_best_error_is_the_textbooks():
    gaussians = stats.norm.cdf(-1 / np.hypot(0.8, 0.15))
    assert best_error(Recipe("blobs", noise=0.8)) == pytest.approx(gaussians, abs=0.012)
    assert best_error(Recipe("wave", noise=0.3)) == pytest.approx(0.3, abs=0.01)
    for shape in ("moons", "circles", "xor", "spirals", "checkerboard"):
        assert best_error(Recipe(shape, classes=3, noise=0)) < 0.001
    assert best_error(Recipe("spheres")) is None


@pytest.mark.parametrize("shape", sorted({*SHAPES} - {"spheres"}))
def test_no_model_beats_the_best_possible(shape):
    recipe = Recipe(shape, 6_000, 3, noise=0.4, balance=0.3)
    learner = eg.Lda() if shape == "correlated" else eg.Knn(25)
    assert best_error(recipe) < fresh_error(generated(recipe, alone(learner))) + 0.003


def test_the_best_border_lies_between_the_best_decisions():
    recipe = Recipe("moons", balance=0.5)
    line = max(best_lines(recipe), key=len)[1:-1]
    around = 0.03 * np.array([(1, 0), (-1, 0), (0, 1), (0, -1)])
    assert len(line) > 10
    assert np.ptp([best_decisions(recipe, line + step) for step in around], axis=0).all()


def test_an_accuracys_interval_is_wilsons():
    found = Evaluation(eg.fit(generated(Recipe(), eg.Forest(5))).stage(), "test")
    theirs = stats.binomtest(found.confusion.right, 60).proportion_ci(method="wilson")
    assert found.interval == pytest.approx(tuple(theirs))


def test_an_rmses_interval_mostly_holds_the_fresh_figure():
    held = []
    for seed in range(100):
        experiment = generated(Recipe("wave", seed=seed), alone(eg.Linear()))
        low, high = Evaluation(eg.fit(experiment).stage(), "test").interval
        held.append(low < fresh_error(experiment) < high < 1.6 * low)
    assert np.mean(held) >= 0.92
