"""The first members of a long fit."""

import numpy as np
import pytest

import ensemble_gui as eg
from ensemble_gui.model import fitting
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
