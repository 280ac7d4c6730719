"""The first members of a long fit."""

import lightgbm
import numpy as np
import pytest

import ensemble_gui as eg
from ensemble_gui.model import fitting
from ensemble_gui.model.ensembles.engines import lightgbm as engine
from tests.model.helpers import clouds


@pytest.mark.parametrize(
    "method", [eg.AdaBoost(rounds=9), eg.Forest(9), eg.GradientBoosting(9), eg.Voting()]
)
def test_early_traces_are_the_start_of_the_whole(method, monkeypatch):
    monkeypatch.setattr(fitting, "SECONDS_BEFORE_EARLY", -1)
    early, experiment = [], eg.Experiment(eg.hold_out(clouds(3, 90), 0.3), method)
    whole = eg.fit(experiment, on_early=early.append)
    assert len(early[0].steps) == 1
    for trace in early:
        assert np.allclose(trace.stage().scores, whole.stage(eg.Lens(len(trace.steps))).scores)
    assert np.array_equal(whole.stage().scores, eg.fit(experiment).stage().scores)


def test_lightgbm_shows_its_first_rounds_before_it_has_grown_the_rest(monkeypatch):
    monkeypatch.setattr(fitting, "SECONDS_BEFORE_EARLY", -1)
    monkeypatch.setattr(engine, "SECONDS_IN_A_BATCH", -1)
    grown, early, update = [], [], lightgbm.Booster.update
    monkeypatch.setattr(lightgbm.Booster, "update", lambda *a, **k: grown.append(update(*a, **k)))
    experiment = eg.Experiment(clouds(3, 300), eg.GradientBoosting(9, engine="lightgbm"))
    whole = eg.fit(experiment, on_early=lambda trace: early.append((len(grown), trace)))
    assert [(rounds, len(trace.steps)) for rounds, trace in early] == [
        (2, 1),
        (2, 2),
        (3, 3),
        (4, 4),
    ]
    for _, trace in early:
        assert np.allclose(trace.stage().scores, whole.stage(eg.Lens(len(trace.steps))).scores)
