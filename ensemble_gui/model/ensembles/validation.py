"""What is learnt about members from training points they were not fitted on.

Calibration is temperature scaling (Guo and others, 2017), and stacking follows Wolpert (1992).
"""

from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.decision import decide, softmax
from ensemble_gui.model.ensembles.combiners import side_by_side
from ensemble_gui.model.ensembles.step import Step
from ensemble_gui.model.learners.standard import linear_member
from ensemble_gui.model.member import Member
from ensemble_gui.model.seeds import Stream, member_rng
from ensemble_gui.model.trees.tree import Tree

DOUBT = 1e-4  # Added to posteriors, or a 0 could never be softened.
SHARPNESS_RANGE = (0.01, 100.0)
VALIDATION_FOLDS = 5


@dataclass(frozen=True, eq=False)
class Calibration:
    """Temperature scaling: posteriors are raised to one power, which changes no vote."""

    sharpness: float
    present: Flags  # (K, 1): the classes that have training points.

    def __call__(self, posteriors: Floats) -> Floats:
        return softmax(np.where(self.present, self.sharpness * np.log(posteriors + DOUBT), -np.inf))

    def applied(self, member: Member) -> Member:
        if isinstance(member, Tree):  # Still a tree, so it can still be painted.
            return replace(member, value=self(member.value))
        return CalibratedMember(member, self)


@dataclass(frozen=True, eq=False)
class CalibratedMember(Member):
    inner: Member
    calibration: Calibration

    def outputs(self, X: Floats) -> Floats:
        return self.calibration(self.inner.outputs(X))


def calibration_for(posteriors: Floats, training: TrainingSet) -> Calibration:
    """The sharpness of least log loss, by bisection on its slope."""
    present = training.priors > 0
    logs = np.log(posteriors[present] + DOUBT)
    weighted = logs * training.row_weights
    # As in Platt's method, labels are softened so that a faultless member is not made certain.
    slip = 1 / (training.row_weights.sum() + 2)
    wanted = (((1 - slip) * training.one_hot[present] + slip / len(logs)) * weighted).sum()
    low, high = SHARPNESS_RANGE
    for _ in range(16):
        sharpness = (low * high) ** 0.5
        if (softmax(sharpness * logs) * weighted).sum() > wanted:
            high = sharpness
        else:
            low = sharpness
    return Calibration(sharpness, present[:, None])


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
