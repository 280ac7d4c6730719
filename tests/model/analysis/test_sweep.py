"""Sweeps and members' correlation, against fresh fits and against scikit-learn."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.metrics import log_loss

from ensemble_gui.io.examples import EXAMPLES
from ensemble_gui.model.analysis.sweep import FRESH_POINTS, repeated, sweep, sweeping
from ensemble_gui.model.analysis.variables import variables
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.corruption import drop_values, flip_labels
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import (
    AdaBoost,
    Alone,
    Bagging,
    Forest,
    GradientBoosting,
    Voting,
    alone,
)
from ensemble_gui.model.ensembles.sampling import AllPoints
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import MinDistance, Stump, Svm
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member_kind import VOTES
from ensemble_gui.model.metrics.diversity import diversity, running_correlation
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.fresh import on_fresh
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import fit
from tests.model.helpers import clouds
from tests.strategies import repeatable


def generated(recipe):
    return Experiment(recipe.generate(), recipe=recipe)


MOONS = generated(Recipe(size=100, noise=0.35))
SMALL = [Bagging(members=5), Forest(5), AdaBoost(rounds=5), GradientBoosting(5), Voting()]


def error_of(experiment, method):
    trace = fit(replace(experiment, method=method))
    stage = (on_fresh(trace, FRESH_POINTS) or trace).stage()
    return 1 - Evaluation(stage, "test").confusion.accuracy


@pytest.mark.parametrize("method", [*SMALL[:4], Bagging(rule="majority"), Forest(rule="median")])
def test_each_size_scores_as_a_fit_of_that_size(method):
    found = sweep(MOONS, "size", [8, 1, 2], [method], seeds=1)
    assert_allclose(found.mean()[0], [error_of(MOONS, method.resized(n)) for n in (8, 1, 2)])
    assert found.fits == 1


def test_error_and_loss_over_seeds_equal_scikit_learn():
    recipe, sizes = Recipe("spheres", 300, noise=0), [1, 7, 20]
    found = sweep(generated(recipe), "size", sizes, [GradientBoosting(depth=1)], seeds=3)
    errors, losses = np.empty((2, 3, 3))
    for seed in range(3):
        data = recipe.but(seed=seed).generate()
        X, y, test = data.X, data.y, data.held_out
        fresh = recipe.but(seed=seed).fresh(FRESH_POINTS)
        model = GradientBoostingClassifier(n_estimators=20, max_depth=1).fit(X[~test], y[~test])
        stages = list(model.staged_predict_proba(fresh.X))
        errors[seed] = [np.mean(stages[n - 1].argmax(axis=1) != fresh.y) for n in sizes]
        losses[seed] = [log_loss(fresh.y, stages[n - 1]) for n in sizes]
    assert_allclose(found.mean()[0], errors.mean(axis=0))
    assert_allclose(found.spread()[0], errors.std(axis=0))
    assert_allclose(found.mean("loss")[0], losses.mean(axis=0), rtol=1e-6)


def test_a_deeper_tree_fits_its_training_points_ever_better_and_fresh_ones_worse():
    noisy = generated(Recipe(noise=0.5))
    found = sweep(noisy, "depth", [2, 5, 20], [Alone()])
    assert found.is_fresh
    assert (np.diff(found.mean("training_error")) < 0).all()
    assert found.mean("training_error")[0, -1] == 0
    assert found.mean()[0, -1] > found.mean()[0].min() + 0.01
    assert not sweep(noisy, "missing", [0, 0.1], [Alone()], 1).is_fresh


def test_boosting_that_stops_keeps_its_last_score():
    easy = generated(Recipe("blobs", 60, noise=0))
    assert len(fit(easy).steps) == 1
    assert sweep(easy, "size", [1, 50], seeds=1).mean().tolist() == [[0, 0]]


# Feature noise and missing values are drawn for each fit, and cannot be applied to an experiment.
@pytest.mark.parametrize(
    "name", sorted(variables(MOONS, SMALL).keys() - {"feature_noise", "missing"})
)
def test_the_first_seed_is_the_experiment_with_the_value_applied(name):
    variable = variables(MOONS, SMALL)[name]
    values = variable.usual_values(MOONS, SMALL)[:2]
    found = sweep(MOONS, name, values, SMALL, seeds=1)
    for at, value in enumerate(values):
        changed = variable.set_in_data(MOONS, value)
        methods = [variable.set_in(m, value) if variable.of == "method" else m for m in SMALL]
        assert value in [variable.value_in(changed, method) for method in methods]
        assert_allclose(found.mean()[:, at], [error_of(changed, method) for method in methods])


def test_a_method_without_the_setting_is_fitted_once_for_each_seed():
    found = sweep(MOONS, "features_per_split", [1, 2], SMALL[:2], seeds=2)
    assert (found.fits, len({*found.mean()[0]})) == (2 + 4, 1)


def test_only_settings_in_use_are_offered():
    assert "l2" not in variables(MOONS, [GradientBoosting()])
    assert "l2" in variables(MOONS, [GradientBoosting(engine="lightgbm")])
    assert "c" in variables(MOONS, [Bagging(Svm())])
    assert "noise" not in variables(Experiment(MOONS.data), SMALL)
    assert variables(MOONS, SMALL)["rate"].allowed.low == 0.01


@repeatable(100)
@given(st.sampled_from(list(variables(MOONS, SMALL).values())), st.data())
def test_values_ascend_between_their_ends(variable, choices):
    between = st.integers if variable.is_whole else st.floats
    ends = choices.draw(st.tuples(*[between(variable.allowed.low, variable.allowed.high)] * 2))
    values = variable.between(*ends)
    assert (values[0], values[-1]) == (min(ends), max(ends))
    assert list(map(variable.checked, values)) == sorted({*values})
    assert len(values) <= 63


@pytest.mark.parametrize("variation", ["points", "split"])
def test_seeds_draw_afresh_what_the_data_allows(variation):
    experiment = MOONS.edited(flip_labels(MOONS.data, 0.2))
    first, again = (repeated(experiment, variation, n, variation == "points").data for n in (0, 1))
    assert np.array_equal(again.X, first.X) == (variation == "split")
    assert not np.array_equal(again.held_out, first.held_out)
    assert again.flipped.sum() == first.flipped.sum() > 0
    assert not again.flipped[again.held_out].any()


@pytest.mark.parametrize("setting", ["depth", "flip", "missing"])
def test_held_out_points_have_no_say_in_a_sweep_of_a_table(setting):
    data = hold_out(clouds(2, 100), 0.3)
    spoilt = replace(data, y=np.where(data.held_out, 1 - data.y, data.y))
    own, other = (sweep(Experiment(each, Alone()), setting, seeds=2) for each in (data, spoilt))
    assert np.isfinite(own.scores["error"]).all()
    assert_array_equal(own.scores["error"], other.scores["error"])


def test_a_sweep_scores_an_accepted_label_as_it_was_given():
    data = clouds(2, 100)
    agreed = edits.accept(data, np.flatnonzero(data.y)[2:], 0)
    assert sweep(Experiment(agreed, Alone()), "depth", [1], seeds=1).mean()[0, 0] > 0.3


def test_a_sweep_without_training_points_has_no_scores():
    data = edits.assign_set(clouds(2, 20), np.arange(20), True)
    assert np.isnan(sweep(Experiment(data), values=[2], seeds=2).scores["error"]).all()


def test_training_points_are_never_what_is_scored():
    everything = MOONS.edited(hold_out(MOONS.data, 0))
    found = sweep(everything, "size", [5], [Forest()], seeds=2)
    assert_array_equal(found.mean(), sweep(MOONS, "size", [5], [Forest()], seeds=2).mean())
    listed = EXAMPLES["blood-pressure-bagging"].experiment()
    assert np.isfinite(sweep(listed, values=[3]).scores["error"]).all()


@pytest.mark.parametrize(("name", "values"), [("flip", (0, 0.2)), ("noise", (0.1, 0.5))])
def test_known_fits_serve_the_same_data_and_no_other(name, values):
    def first(experiment):
        found = next(sweeping(experiment, name, values, SMALL[:1], 2, known))
        return found.done / found.fits

    known = {}
    final(sweeping(MOONS, name, values, SMALL[:1], 2, known))
    assert first(variables(MOONS, SMALL)[name].set_in_data(MOONS, values[1])) == 1
    assert first(replace(MOONS, seed=5)) == 0
    assert first(MOONS.edited(hold_out(MOONS.data, 0.5))) == 0
    assert first(generated(MOONS.recipe.but(seed=1))) == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("colour",), "no setting “colour”"),
        (("size", [2.5]), "whole number"),
        (("rate", [5]), "Learning rate must be from"),
        (("flip", [float("nan")]), "Label noise must be from"),
        (("size", []), "values"),
        (("size", None, None, 0), "seeds"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    with pytest.raises(InputError, match=cause):
        sweep(MOONS, *arguments)


def mean_correlation(series):
    return np.corrcoef(series)[np.triu_indices(len(series), 1)].mean()


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("method", [Forest(6), Bagging(Stump(), 6), GradientBoosting(6)])
def test_one_correlation_serves_votes_and_raw_scores(method, classes):
    data = Recipe(size=300, classes=classes, noise=0.4).generate()
    trace, rows = fit(Experiment(data, method)), np.flatnonzero(data.held_out)
    truth = data.y[rows]
    if trace.member_kind is VOTES:
        support = trace.votes[:, rows] == truth
    else:
        raw = np.array([step.member.outputs(data.X[rows]) for step in trace.steps])
        raw = np.hstack([0 * raw, raw]) if classes == 2 else raw
        support = raw[:, truth, np.arange(len(rows))] - raw.mean(axis=1)
    expected = [np.nan, *(mean_correlation(support[:n]) for n in range(2, 7))]
    assert_allclose(running_correlation(trace, rows), expected)
    assert diversity(trace, Lens(), "test").means["rho"] == pytest.approx(expected[-1])


def test_fewer_features_per_split_give_weaker_and_less_correlated_trees():
    experiment = generated(Recipe.usual("correlated"))
    found = sweep(experiment, "features_per_split", [1, 8, 60], [Forest(12)], seeds=2)
    assert (np.diff(found.mean("correlation")) > 0).all()
    assert (np.diff(found.mean("member_error")) < 0).all()


SPOILING = ("flip", "feature_noise", "missing")


@pytest.mark.parametrize("setting", SPOILING)
def test_spoiling_the_data_starts_at_the_unspoilt_error_and_raises_it(setting):
    methods = [Bagging(MinDistance(), 3, AllPoints()), alone(MinDistance())]
    experiment = Experiment(hold_out(clouds(3, 300, 4), 0.5))
    errors = sweep(experiment, setting, [0, 0.6], methods, 3).scores["error"]
    inner = hold_out(experiment.data.taking(np.flatnonzero(~experiment.data.held_out)), 0.3)
    assert errors[0, 0, 0] == pytest.approx(error_of(Experiment(inner), methods[0]))
    assert errors[0, 1].mean() > errors[0, 0].mean()
    assert_array_equal(errors[0], errors[1])  # Copies of one learner, given the same damage.


def test_one_kind_of_damage_is_never_remembered_as_another():
    known = {}
    for setting in SPOILING:
        asked = MOONS, setting, [0.5], SMALL[:1], 2
        assert_array_equal(final(sweeping(*asked, known)).mean(), sweep(*asked).mean())
    assert len(known) == 6


def test_damage_spares_held_out_labels_and_makes_real_gaps():
    data = hold_out(clouds(3, 100), 0.3)
    flipped = flip_labels(data, 0.2, np.random.default_rng(0)).y != data.y
    assert (flipped.sum(), flipped[data.held_out].sum()) == (14, 0)
    assert 0.3 < np.isnan(drop_values(data, 0.4, np.random.default_rng(0)).X).mean() < 0.5
