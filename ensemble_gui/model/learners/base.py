"""What every base learner offers."""

from typing import ClassVar

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.members import Member, TreeMember
from ensemble_gui.model.samples import Sample
from ensemble_gui.model.settings import Settings


class Learner(Settings, frozen=True):
    """The settings of one kind of classifier, and how to fit it."""

    takes_weights: ClassVar[bool] = True

    def fit(self, sample: Sample, rng: Generator) -> Member:
        if np.count_nonzero(sample.class_mass) < 2:
            return TreeMember.constant(sample.class_mass)
        return self._fit(sample, rng)

    def _fit(self, sample: Sample, rng: Generator) -> Member:
        """Fit on a sample of two or more classes."""
        raise NotImplementedError


def scikit_seed(rng: Generator) -> int:
    return int(rng.integers(2**31))
