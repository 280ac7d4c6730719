"""Fixtures for the tests of the window."""

import pytest

from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.model.ensembles.methods import Bagging
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.learners import Stump


@pytest.fixture
def bagged(launch):
    return launch(Experiment(Recipe(noise=0.35).generate(), Bagging(Stump(), 6)))
