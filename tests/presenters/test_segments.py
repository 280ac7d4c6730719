"""Planted segments are found by name, and hard ones are not."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import ensemble_gui as eg
from ensemble_gui.model.analysis.segments import round_cuts
from ensemble_gui.model.analysis.staged import staged_measure
from ensemble_gui.model.data.split import hold_out
from ensemble_gui.model.lens import Lens
from ensemble_gui.presenters.findings import segment
from ensemble_gui.presenters.segments import describe, worst_segments

RNG = np.random.default_rng(0)
X = pd.DataFrame(
    {
        "score": RNG.normal(size=1500),
        "age": RNG.uniform(20, 80, 1500),
        "plan": RNG.choice(["flat", "gold", "mini"], 1500),
        "income": np.where(RNG.random(1500) < 0.12, np.nan, RNG.lognormal(10, 1, 1500)),
    }
)
SIGNAL = X.score.to_numpy() + RNG.normal(0, 0.2, 1500)
PLANTED = {
    "age ≥ 50 and plan = gold": ((X.age >= 50) & (X.plan == "gold")).to_numpy(),
    "income is missing": X.income.isna().to_numpy(),
    "age ≥ 40 and age < 50": X.age.between(40, 50).to_numpy(),
}
NOWHERE = np.zeros(1500, dtype=bool)


def fitted(classes, wrong=NOWHERE, signal=SIGNAL, method=None, unit=1.0):
    """The held-out points that are `wrong` get other labels."""
    if classes:
        data = eg.Dataset.of(X, np.digitize(signal, [0] if classes == 2 else [-0.5, 0.5]))
    else:
        data = eg.Dataset.of(X, signal * unit, task="regression")
    data = hold_out(data, 0.5)
    other = (data.y + 1) % classes if classes else data.y + 2 * unit
    data = replace(data, y=np.where(wrong & data.held_out, other, data.y))
    return eg.fit(eg.Experiment(data, method or eg.GradientBoosting().resized(30)))


@pytest.mark.parametrize("classes", [0, 2, 3])
@pytest.mark.parametrize("text", PLANTED)
def test_a_planted_segment_is_listed_once_with_its_figures(classes, text):
    trace = fitted(classes, within := PLANTED[text])
    (found,) = worst_segments(trace, Lens())
    assert (found.text, found.ids) == (text, tuple(np.flatnonzero(within)))
    decided, y, held_out = trace.stage().decisions, trace.data.y, trace.data.held_out
    for error, rows in (found.train_error, ~held_out), (found.test_error, held_out):
        own, truth = decided[rows & within], y[rows & within]
        expected = (own != truth).mean() if classes else np.sqrt(((own - truth) ** 2).mean())
        assert error == pytest.approx(expected)
    assert text in segment.find(trace, Lens()).text


@pytest.mark.parametrize("unit", [1e-9, 1e9])
def test_the_unit_of_the_target_does_not_matter(unit):
    trace = fitted(0, PLANTED["income is missing"], unit=unit)
    assert segment.find(trace, Lens()).columns == ("income",)


@pytest.mark.parametrize("classes", [0, 2])
def test_a_segment_that_is_merely_hard_is_no_finding(classes):
    noise = np.random.default_rng(1).normal(0, 1.5, 1500)
    trace = fitted(classes, signal=np.where(X.plan == "gold", noise, SIGNAL))
    errors = trace.target.errors(trace.stage().decisions, trace.data.y)
    assert errors[X.plan == "gold"].mean() > 2 * errors[X.plan != "gold"].mean()
    assert segment.find(trace, Lens()) is None


def test_the_finding_follows_the_loss_up_to_the_round_on_show():
    trace = fitted(2, within := PLANTED["income is missing"])
    found, held_out = segment.find(trace, Lens(20)), trace.data.held_out
    own, other = (np.array(series.values) for series in found.evidence.series)
    share = within[held_out].mean()
    whole = staged_measure(trace, frozenset(), "test", "loss")[:20]
    assert share * own + (1 - share) * other == pytest.approx(whole)
    assert found.explains == ("overfit",)  # Only the segment's loss has risen.
    assert found.evidence.mark == own.argmin() + 1
    assert f"round {own.argmin() + 1}" in found.text


def test_a_forest_has_no_round_at_which_it_turned():
    trace = fitted(2, PLANTED["income is missing"], method=eg.Forest().resized(12))
    inside, outside = segment.find(trace, Lens()).evidence.series[0].values
    assert inside > 0.8 > 0.2 > outside


def test_a_selection_is_described_by_what_sets_it_apart():
    trace = fitted(2)
    for text, within in PLANTED.items():
        sentence = describe(trace, np.flatnonzero(within & trace.data.held_out))
        assert sentence == f"For 100% of them, {text}, against 0% of the others."
    rng = np.random.default_rng(0)
    for size in (1, 3, 10, 40, 300, 1490):
        assert describe(trace, rng.choice(1500, size, replace=False)).startswith("No feature")
    assert describe(trace, []) == describe(trace, range(1500)) == ""


def test_cuts_are_round_and_part_the_values():
    assert round_cuts(np.repeat([0.0, 1.0], [99, 1])) == [1]
    assert round_cuts(np.repeat([0.1, 0.3, np.nan], 50)) == [0.3]
    assert round_cuts(np.full(9, 4.0)) == round_cuts(np.full(9, np.nan)) == []
    assert {30, 50, 70} <= {*round_cuts(X.age.to_numpy())}
