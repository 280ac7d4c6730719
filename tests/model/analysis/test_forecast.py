"""How long a slow fit is forecast to take."""

import pytest

from ensemble_gui import AdaBoost, Bagging, Experiment, Forest, Voting
from ensemble_gui.model.analysis import forecast
from ensemble_gui.model.ensembles.sampling import Bootstrap
from ensemble_gui.model.learners import Svm
from tests.model.helpers import clouds


@pytest.mark.parametrize(
    ("method", "trials"),
    [
        (Bagging(Svm(), 50), 50 * 25),
        (AdaBoost(Svm(), 8), 8 * 25),
        (Bagging(Svm(), 50, Bootstrap(100)), 50 * 5),
        (Voting().with_learners(["svm", "mlp"]), 25),
    ],
)
def test_the_forecast_scales_up_a_measured_trial(method, trials, monkeypatch):
    monkeypatch.setattr(forecast, "TRIAL_POINTS", 400)
    # A second for each SVM in the trial.
    monkeypatch.setattr(
        forecast, "cpu_seconds", iter([0, 1 if isinstance(method, Voting) else 2]).__next__
    )
    seconds = forecast.forecast_seconds(Experiment(clouds(size=2000), method))
    assert seconds == pytest.approx(trials, rel=0.2)


def test_quick_fits_take_no_trial():
    assert forecast.forecast_seconds(Experiment(clouds(size=500), Bagging(Svm()))) is None
    assert forecast.forecast_seconds(Experiment(clouds(size=9000), Forest())) is None
