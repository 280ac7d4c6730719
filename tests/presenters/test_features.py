import numpy as np

import ensemble_gui as eg
from ensemble_gui.model.analysis.feature_effects import Importances
from ensemble_gui.presenters.features import ranking


def test_the_answer_names_the_feature_that_the_score_needs_before_the_one_that_gains_most():
    experiment = eg.Experiment(eg.Recipe().generate())
    found = Importances(("x", "y"), np.array([0.7, 0.3]), drops=np.array([0.01, 0.2]))
    assert ranking(experiment, found).answer == (
        "Shuffling “y” costs most, though the trees gain most from “x”."
    )
