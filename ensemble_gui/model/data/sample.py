"""How much each training point counts for one member."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.limits import MAX_POINTS


@dataclass(frozen=True, eq=False)
class Sample:
    """Training points with a mass each: times drawn, or else the number of rows it stands for."""

    training: TrainingSet
    mass: Floats
    is_drawn: bool

    @classmethod
    def everything(cls, training: TrainingSet) -> Self:
        return cls.counted(training, np.ones(len(training)))

    @classmethod
    def drawn(cls, training: TrainingSet, draws: Ints) -> Self:
        return cls.counted(training, np.bincount(draws, minlength=len(training)))

    @classmethod
    def counted(cls, training: TrainingSet, times: Ints | Floats) -> Self:
        """Each point so many times, and each time with its own weight."""
        return cls(training, times * training.row_weights, is_drawn=training.weights is None)

    @classmethod
    def weighted(cls, training: TrainingSet, weights: Floats) -> Self:
        # Regularised learners collapse when the weights sum to 1 instead.
        total = (
            len(weights)
            if training.weights is None
            else max(len(weights), training.row_weights.sum())
        )
        return cls(training, weights * (total / weights.sum()), is_drawn=False)

    def rounded(self, rng: Generator) -> Self:
        """As repeats, for a learner that takes no weights. A fraction is the chance of one more."""
        total = self.mass.sum()
        scale = np.clip(total, np.count_nonzero(self.mass), MAX_POINTS) / total
        ends = np.floor((self.mass * scale).cumsum() + rng.random())
        return self.counted(self.training.unweighted, np.diff(ends, prepend=0))

    @property
    def times_drawn(self) -> Ints:
        weights = self.training.weights
        return (self.mass if weights is None else np.rint(self.mass / weights)).astype(np.int32)

    @cached_property
    def class_mass(self) -> Floats:
        return self.training.one_hot @ self.mass

    @property
    def by_class(self) -> Floats:
        """(K, n): each point's mass, in its class's row."""
        return self.training.one_hot * self.mass
