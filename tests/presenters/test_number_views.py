"""The figures that the views give for a numeric target."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import ttest_rel
from sklearn import metrics

import ensemble_gui as eg
from ensemble_gui.model.analysis.bias_variance import REDRAWS, redrawn
from ensemble_gui.model.analysis.error_parts import decomposition, fresh
from ensemble_gui.model.analysis.staged import staged_measure
from ensemble_gui.model.analysis.stopping import stopping
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.paired import standings_by_error
from ensemble_gui.model.progress import final
from ensemble_gui.presenters.findings import findings
from ensemble_gui.presenters.registry import offered
from ensemble_gui.presenters.scores import score_card
from ensemble_gui.presenters.theory import loss_picture

NONE = frozenset()
RECIPE = eg.Recipe("wave", 120, noise=0.4)
WAVE = RECIPE.generate()
UNITS = 1, 1e-9, 1e12


def fitted(method, unit=1):
    return eg.fit(eg.Experiment(replace(WAVE, y=WAVE.y * unit), method))


def held_out(trace):
    return trace.data.y[WAVE.held_out], trace.stage().decisions[WAVE.held_out]


@pytest.mark.parametrize("unit", UNITS)
def test_the_card_has_scikit_learns_scores(unit):
    trace = fitted(eg.GradientBoosting(10), unit)
    card, (y, F) = score_card(trace, eg.Lens(), "test", 0), held_out(trace)
    theirs = [metrics.mean_squared_error(y, F) ** 0.5, metrics.mean_absolute_error(y, F)]
    theirs.append(metrics.r2_score(y, F))
    assert list(card.figures.values()) == pytest.approx(theirs, abs=0, rel=1e-9)
    constant = np.mean((y - trace.training.y.mean()) ** 2) ** 0.5
    assert card.constant == pytest.approx(constant, abs=0, rel=1e-9)


@pytest.mark.parametrize("point_set", ["train", "test", "oob", "folds"])
def test_curves_equal_the_scores_even_where_zero_is_predicted(point_set):
    trace = eg.fit(eg.Experiment(replace(WAVE, y=WAVE.y.clip(min=0)), eg.Forest().resized(6)))
    for measure, name in (("error", "rmse"), ("mae", "mae")):
        stages = (Evaluation(trace.stage(eg.Lens(size)), point_set) for size in range(1, 7))
        wanted = [each.score(name, trace.target) for each in stages]
        assert staged_measure(trace, NONE, point_set, measure) == pytest.approx(wanted)


def test_a_quantile_stops_by_its_own_loss():
    trace = fitted(eg.GradientBoosting(8, loss="quantile", quantile=0.8))
    assert stopping(trace, NONE).measure == "loss"
    theirs = metrics.mean_pinball_loss(*held_out(trace), alpha=0.8)
    assert staged_measure(trace, NONE, "test", "loss")[-1] == pytest.approx(theirs)


def test_the_best_round_and_the_findings_are_the_same_in_any_unit():
    traces = [fitted(eg.GradientBoosting(60, depth=4), unit) for unit in UNITS]
    first, *others = (stopping(trace, NONE) for trace in traces)
    assert 5 < first.best < 60
    assert [(each.best, each.as_good) for each in others] == [(first.best, first.as_good)] * 2
    pooled = staged_measure(traces[0], NONE, "folds", "error")
    assert first.mean == pytest.approx(pooled, rel=0.01)
    assert len({tuple(each.kind for each in findings(trace, eg.Lens())) for trace in traces}) == 1


@pytest.mark.parametrize("unit", UNITS)
def test_overfitting_is_diagnosed(unit):
    data = eg.Recipe("wave", 600, noise=1).generate()
    data = replace(data, y=data.y * unit)
    trace = eg.fit(eg.Experiment(data, eg.GradientBoosting(150, depth=5)))
    (found,) = findings(trace, eg.Lens())
    assert (found.kind, "RMSE" in found.text) == ("overfit", True)
    assert "overfit" not in [each.kind for each in findings(trace, eg.Lens(15))]


def test_two_models_are_told_apart_as_by_the_paired_t_test():
    rng, seen = np.random.default_rng(0), set()
    for _ in range(200):
        errors = rng.normal(0, [[1], [1.3]], (2, 40)) ** 2
        seen.add(is_level := ttest_rel(*errors).pvalue > 0.05)
        assert standings_by_error(errors * rng.choice(UNITS) ** 2).may_be_best.all() == is_level
    assert seen == {True, False}
    assert standings_by_error(errors[[0, 0]] * [[1], [1 + 1e-15]]).may_be_best.all()
    assert standings_by_error(errors[:, :1]).may_be_best.all()


def test_a_sweep_gives_the_rmse_of_the_ensemble_and_of_its_members():
    found = eg.sweep(eg.Experiment(WAVE, eg.Forest()), "size", [2], seeds=1)
    data = eg.hold_out(WAVE.taking(np.flatnonzero(~WAVE.held_out)), 0.3)
    trace = eg.fit(eg.Experiment(data, eg.Forest(2)))
    X, y = data.X[data.held_out], data.y[data.held_out]
    F = trace.stage().ensemble.predict(X)
    residuals = [y - step.member.outputs(X)[0] for step in trace.steps]
    assert found.mean("error").item() == pytest.approx(np.mean((y - F) ** 2) ** 0.5)
    own = np.sqrt(np.square(residuals).mean(axis=1))
    assert found.mean("member_error").item() == pytest.approx(own.mean())
    assert found.mean("correlation").item() == pytest.approx(np.corrcoef(residuals)[0, 1])


@pytest.mark.parametrize("loss", ["squared", "absolute", "huber", "quantile"])
def test_the_points_lie_on_the_loss_in_use(loss):
    trace = fitted(eg.GradientBoosting(5, loss=loss, quantile=0.7), 1e12)
    margins = loss_picture(trace, eg.Lens()).margins
    r = trace.quantities(4, is_after=True)["residual"]
    assert (margins.loss, len(margins.curves)) == (loss, 4)
    assert margins.losses == pytest.approx(trace.steps[-1].loss.of_residuals(r))


def squared_error(sets, X, y):
    return np.mean([(eg.fit(each).stage().ensemble.predict(X) - y) ** 2 for each in sets])


def test_bias_and_variance_add_up_to_the_squared_error_of_bootstrap_samples():
    trace = fitted(eg.GradientBoosting(10))
    found = final(decomposition(trace))
    sets = (redrawn(trace.experiment, number) for number in range(REDRAWS))
    error = squared_error(sets, WAVE.X[WAVE.held_out], WAVE.y[WAVE.held_out])
    assert (found.noise, found.truth) == (None, None)
    assert found.ensemble.bias + found.ensemble.variance == pytest.approx(error, rel=1e-12)
    assert found.ensemble.error == pytest.approx(error, rel=1e-12)


def test_with_a_generators_noise_they_add_up_to_the_error_on_new_points():
    experiment = eg.Experiment(WAVE, eg.Bagging().resized(8).suited(WAVE), recipe=RECIPE)
    found, new = final(decomposition(eg.fit(experiment))), RECIPE.but(size=20_000, seed=99)
    for each in (found.lone, found.ensemble):
        assert each.bias + each.variance + 0.4**2 == pytest.approx(each.error, rel=1e-12)
    sets, data = (fresh(experiment, RECIPE, n) for n in range(REDRAWS)), new.generate()
    assert found.ensemble.error == pytest.approx(squared_error(sets, data.X, data.y), rel=0.04)
    assert found.ensemble.variance < 0.7 * found.lone.variance
    assert found.truth == pytest.approx(np.sin(found.x))


def test_what_needs_classes_is_not_offered():
    views = offered(eg.Experiment(WAVE, eg.AdaBoost()))
    assert not {"threshold", "margins", "majority", "diversity", "losses"} & {*views}
