"""Temperature scaling of a member's posteriors (Guo and others, 2017)."""

from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.decision import softmax
from ensemble_gui.model.member import Member
from ensemble_gui.model.trees.tree import Tree

DOUBT = 1e-4  # Added to posteriors, or a 0 could never be softened.


SHARPNESS_RANGE = (0.01, 100.0)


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
    weighted = logs * training.mass
    # As in Platt's method, labels are softened so that a faultless member is not made certain.
    slip = 1 / (training.mass.sum() + 2)
    wanted = (((1 - slip) * training.one_hot[present] + slip / len(logs)) * weighted).sum()
    low, high = SHARPNESS_RANGE
    for _ in range(16):
        sharpness = (low * high) ** 0.5
        if (softmax(sharpness * logs) * weighted).sum() > wanted:
            high = sharpness
        else:
            low = sharpness
    return Calibration(sharpness, present[:, None])
