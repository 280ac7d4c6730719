"""The cheapest threshold of a model that was fitted elsewhere."""

import ensemble_gui as eg
from ensemble_gui.model.metrics.thresholds import cheapest
from tests.library_models import mislabelled


def test_it_is_not_chosen_on_points_that_the_model_knows_by_heart():
    asked = eg.from_model(*mislabelled()), eg.Lens(), "test", 1
    assert cheapest(*asked).mean_cost < 0.1
