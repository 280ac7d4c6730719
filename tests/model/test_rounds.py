"""What changed between rounds, and where to stop."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ensemble_gui.model.analysis.changes import changes, staged_confusion
from ensemble_gui.model.analysis.staged import sizes_of, staged_measure
from ensemble_gui.model.analysis.stopping import Stopping, stopping
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import AdaBoost, GradientBoosting
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.cross_validation import cross_validate
from ensemble_gui.model.metrics.evaluation import Evaluation, Part, point_losses
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.stopping import advice
from tests.model.test_inspection import fitted, quick
from tests.strategies import experiments

NONE = frozenset()


def blurred(method, seed=0):
    return Experiment(hold_out(Recipe(size=1500, noise=0.4, seed=seed).generate(), 0.85), method)


@settings(quick, max_examples=25)
@given(experiments(), st.frozensets(st.integers(0, 4), max_size=2), st.integers(1, 5))
def test_changes_and_confusion_are_those_of_each_stage(experiment, muted, first):
    trace = fitted(experiment)
    start, end = Lens(first, muted), Lens(None, muted)
    for point_set in experiment.point_sets:
        counts = staged_confusion(trace, muted, point_set)
        for size, matrix in zip(sizes_of(trace).tolist(), counts, strict=True):
            scored = Evaluation(trace.stage(Lens(size, muted)), point_set)
            assert np.array_equal(matrix, scored.confusion.cells)
        a, b = (Evaluation(trace.stage(lens), point_set) for lens in (start, end))
        right = [set(each.rows[each.decisions == each.truth]) for each in (a, b)]
        wanted = (right[0] ^ right[1]) & set(a.rows) & set(b.rows)
        assert set(changes(trace, start, end, point_set).rows) == wanted


def test_the_curve_is_the_folds_mean_with_its_standard_error():
    trace = fit(blurred(GradientBoosting(20)))
    parts = [Part(fold.trace.stage(Lens(7)), fold.rows) for fold in cross_validate(trace)]
    losses = [point_losses(part.scores, trace.data.y[part.rows]).mean() for part in parts]
    found = stopping(trace, NONE)
    assert found.mean[6] == pytest.approx(np.mean(losses))
    assert found.spread[6] == pytest.approx(np.std(losses, ddof=1) / 5**0.5)


@pytest.mark.parametrize("seed", range(3))
def test_stopping_there_is_nearly_the_best_on_fresh_points(seed):
    trace = fit(blurred(GradientBoosting(150), seed))
    losses = staged_measure(trace, NONE, "test", "loss")
    assert losses[stopping(trace, NONE).best - 1] < 1.05 * losses.min() < losses[-1]


def test_held_out_points_have_no_say():
    experiment = blurred(AdaBoost(rounds=30))
    data = experiment.data
    spoilt = experiment.edited(replace(data, y=data.y ^ data.held_out))
    found, other = (stopping(fit(each), NONE) for each in (experiment, spoilt))
    assert (found.measure, found.best) == ("error", other.best)
    assert np.array_equal(found.mean, other.mean)


def test_one_dip_does_not_decide():
    sizes = np.arange(1, 101)
    curve = 0.2 + np.log(sizes / 30) ** 2 / 20 - 0.1 * (sizes == 80)
    found = Stopping.of("error", sizes, curve[:, None] + [-0.01, 0.01])
    assert (curve.argmin() + 1, found.best, found.as_good) == (80, 30, (20, 47))
    assert advice(found).startswith("Stop at round 30, with error 20.0% ± 1.0%.\nRounds 20 to 47")


def test_a_curve_that_still_falls_says_so():
    assert "more may help" in advice(stopping(fit(blurred(GradientBoosting(5))), NONE))
