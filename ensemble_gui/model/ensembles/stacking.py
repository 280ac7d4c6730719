"""Stacked generalisation (Wolpert, 1992)."""

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.combiners import side_by_side
from ensemble_gui.model.learners.standard import linear_member
from ensemble_gui.model.member import Member
from ensemble_gui.model.trees.tree import Tree


def stacker(posteriors: Floats, training: TrainingSet) -> Member:
    """A logistic regression on the members' (M, K, n) out-of-fold posteriors."""
    from ensemble_gui.model.learners import scikit

    if len(training.classes_present) < 2:
        return Tree.constant(training.priors)
    features = side_by_side(posteriors)
    with scikit.quietly():
        regression = scikit.LogisticRegression(max_iter=1000)
        regression.fit(features, training.y, training.weights)
    unscaled = Scaling(np.zeros(features.shape[1]), np.ones(features.shape[1]))
    return linear_member(regression, unscaled, training.class_count)
