"""The measures of each round, what changed between rounds, and where to stop."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensemble_gui.model.analysis.breakpoints import Breakpoint
from ensemble_gui.model.analysis.changes import changes, staged_confusion
from ensemble_gui.model.analysis.margins import point_histories
from ensemble_gui.model.analysis.regions import SHADES, regions
from ensemble_gui.model.analysis.staged import sizes_of, staged_measure
from ensemble_gui.model.analysis.stopping import Stopping, stopping
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import (
    AdaBoost,
    Bagging,
    Forest,
    GradientBoosting,
    Voter,
    Voting,
)
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import DecisionTree, Knn
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.cross_validation import cross_validate
from ensemble_gui.model.metrics.evaluation import Evaluation, Part
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import fit
from ensemble_gui.presenters.pictures import changed_regions
from ensemble_gui.presenters.progress import (
    advice,
    in_words,
    measures_for,
    run_until,
)
from tests.model.helpers import example, viewport_of
from tests.strategies import experiments, fitted_or_skipped, repeatable

NONE = frozenset()


def blurred(method, seed=0):
    return Experiment(hold_out(Recipe(size=1500, noise=0.4, seed=seed).generate(), 0.85), method)


@repeatable(25)
@given(experiments(), st.frozensets(st.integers(0, 4), max_size=2), st.integers(1, 5))
def test_changes_and_confusion_are_those_of_each_stage(experiment, muted, first):
    trace = fitted_or_skipped(experiment)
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
    losses = [trace.target.losses(part.scores, trace.data.y[part.rows]).mean() for part in parts]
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
    headline, reasons = in_words(found, AdaBoost())
    assert headline == "Stop at round 30"
    assert "error 20.0% ± 1.0% on 2 folds of the training points. Rounds 20 to 47" in reasons
    assert "round" not in " ".join(in_words(found, Forest())).lower()


def test_a_curve_that_still_falls_says_so():
    told = final(advice(fit(blurred(GradientBoosting(5))), NONE, "loss", 1, True))
    assert "more may help" in told.reasons


def test_slow_folds_wait_to_be_asked_for(monkeypatch):
    monkeypatch.setattr("ensemble_gui.model.trace.Trace.fit_seconds", 30)
    trace = fit(blurred(GradientBoosting(5)))
    told = final(advice(trace, NONE, "loss", 1, False))
    assert (told.awaits_asking, told.best, "folds" in trace.cache) == (True, None, False)
    assert "120 seconds" in told.reasons
    assert final(advice(trace, NONE, "loss", 1, True)).best == 5


@pytest.mark.parametrize(
    ("point", "start", "forward", "size"),
    [
        (Breakpoint("perfect"), 1, True, 3),
        (Breakpoint("perfect"), 5, False, 3),
        (Breakpoint("perfect"), 3, True, None),
        (Breakpoint("flip", (8,)), 1, True, 3),
        (Breakpoint("flip", (0,)), 1, True, None),
        (Breakpoint("flip"), 1, True, None),
        (Breakpoint("heavy", share=0.4), 1, True, 2),
        (Breakpoint("heavy", share=0.4), 2, True, 5),
    ],
)
def test_breakpoints(point, start, forward, size):
    assert final(run_until(example(rounds=5), Lens(start), point, forward)).size == size


@repeatable(60)
@given(experiments(), st.frozensets(st.integers(0, 4), max_size=2))
def test_the_running_measures_are_those_of_each_stage(experiment, muted):
    trace = fitted_or_skipped(experiment)
    measures = measures_for(experiment.method).keys() - {"mistakes"}
    followed = point_histories(trace, muted, (int(trace.data.ids[0]),))
    for index, size in enumerate(sizes_of(trace).tolist()):
        stage = trace.stage(Lens(size, muted))
        for point_set in experiment.point_sets:
            scored = Evaluation(stage, point_set)
            wanted = {
                "error": scored.confusion.error,
                "loss": scored.log_loss,
                "auc": scored.ranking(1).auc,
            }
            for measure in measures:
                value = np.nan if wanted[measure] is None else wanted[measure]
                run = staged_measure(trace, muted, point_set, measure, 1)
                assert run[index] == pytest.approx(value, nan_ok=True)
        own, *others = np.roll(stage.scores[:, 0], -int(trace.data.y[0]))
        assert followed.margins[index, 0] == pytest.approx(own - max(others), abs=1e-9)


@pytest.mark.parametrize(
    "method",
    [AdaBoost(rounds=5), Bagging(Knn(), 3), Voting(voters=(Voter(DecisionTree()), Voter(Knn())))],
)
def test_the_changed_area_is_where_the_last_member_changed_the_decision(method):
    data = Recipe(noise=0.4).generate()
    trace, viewport = fit(Experiment(data, method)), viewport_of(data, 60, 40)
    before, after = (final(regions(trace, Lens(t), viewport)) for t in (method.size - 1, None))
    changed = final(changed_regions(trace, Lens(), viewport))
    assert np.array_equal(changed.cells % SHADES == SHADES - 1, before.decisions != after.decisions)
    assert np.array_equal(changed.decisions, after.decisions)


def test_no_fold_scores_the_size_that_it_chose():
    found = Stopping.of("error", np.array([1, 2]), np.array([[0.1, 0.5], [0.6, 0.3]]))
    assert (found.best, found.mean[0]) == (1, pytest.approx(0.3))
    assert found.score == pytest.approx((0.55, 0.05))
