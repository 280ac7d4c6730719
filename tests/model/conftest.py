import pytest

from ensemble_gui.model.learners import Learner


@pytest.fixture
def fits(monkeypatch):
    """The sample of every learner fitted, in order."""
    samples, fit = [], Learner.fit

    def noted(learner, sample, rng):
        samples.append(sample)
        return fit(learner, sample, rng)

    monkeypatch.setattr(Learner, "fit", noted)
    return samples
