"""What is learnt about members from training points they were not fitted on."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.decision import decide
from ensemble_gui.model.ensembles.calibration import Calibration, calibration_for
from ensemble_gui.model.ensembles.step import Step
from ensemble_gui.model.seeds import Stream, member_rng
from ensemble_gui.model.trees.tree import Tree

VALIDATION_FOLDS = 5


@dataclass(frozen=True, eq=False)
class Validation:
    """One member's showing out of fold."""

    posteriors: Floats  # (K, n), over the training points.
    accuracy: float
    calibration: Calibration


def validation_folds(training: TrainingSet, seed: int) -> Ints:
    rng = member_rng(seed, 0, Stream.VALIDATION)
    return training.folds(VALIDATION_FOLDS, rng, training.duplicates)


def validated(step: Step, training: TrainingSet, fold: Ints, seed: int, m: int) -> Validation:
    """Ask about each fold a copy of member m, fitted on its own sample less that fold."""
    own = (training if step.keeps_weights else training.unweighted).using(step.columns)
    times = np.ones(len(training)) if step.times_drawn is None else step.times_drawn
    posteriors = np.empty((training.class_count, len(training)))
    for left_out in np.unique(fold):
        asked = fold == left_out
        sample = Sample.counted(own, np.where(asked, 0, times))
        if sample.mass.any():
            copy = step.learner.fit(sample, member_rng(seed, m))
        else:
            copy = Tree.constant(np.sign(training.priors))
        posteriors[:, asked] = copy.outputs(training.X[asked])
    accuracy = float(np.average(decide(posteriors) == training.y, weights=training.weights))
    return Validation(posteriors, accuracy, calibration_for(posteriors, training))
