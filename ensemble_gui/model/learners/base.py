"""What every base learner offers."""

import importlib
from dataclasses import replace
from typing import ClassVar

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.members import Member, TreeMember
from ensemble_gui.model.samples import Sample
from ensemble_gui.model.settings import Settings


class Learner(Settings, frozen=True):
    """The settings of one kind of classifier, and how to fit it."""

    takes_weights: ClassVar[bool] = True
    needs_scikit: ClassVar[bool] = False

    def prepare(self) -> None:
        """Load what fitting needs, so that the loading is not timed as fitting."""
        if self.needs_scikit:
            importlib.import_module("ensemble_gui.model.learners.scikit")

    def fit(self, sample: Sample, rng: Generator) -> Member:
        """A member that takes every feature, and reads those the training set allows."""
        training = sample.training
        if training.columns:
            member = self.fit(replace(sample, training=training.narrowed), rng)
            return member.widened(np.array(training.columns), training.X.shape[1])
        if np.count_nonzero(sample.class_mass) < 2:
            return TreeMember.constant(sample.class_mass)
        return self._fit(sample, rng)

    def _fit(self, sample: Sample, rng: Generator) -> Member:
        """Fit on a sample of two or more classes."""
        raise NotImplementedError


def scikit_seed(rng: Generator) -> int:
    return int(rng.integers(2**31))
