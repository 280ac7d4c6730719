"""What every base learner offers."""

import importlib
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.data.encoding import Encoding
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member import EncodedMember, Member
from ensemble_gui.model.member_kind import VALUES
from ensemble_gui.model.settings import Settings
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.text.reasons import reason


class Learner(Settings, frozen=True):
    """The settings of one kind of classifier or regressor, and how to fit it."""

    takes_weights: ClassVar[bool] = True
    takes_mixed: ClassVar[bool] = False  # Categories and missing values, as they are.
    needs_scikit: ClassVar[bool] = False
    is_random: ClassVar[bool] = True
    fits_in_batches: ClassVar[bool] = False  # And safely on several threads.

    def prepare(self) -> None:
        """Load what fitting needs, so that the loading is not timed as fitting."""
        if self.needs_scikit:
            importlib.import_module("ensemble_gui.model.learners.scikit")

    def fit(self, sample: Sample, rng: Generator) -> Member:
        return self.fit_many([sample], [rng])[0]

    def fit_many(self, samples: Sequence[Sample], rngs: Sequence[Generator]) -> list[Member]:
        """A member for each sample of one training set. Each depends on its own sample alone."""
        training = samples[0].training
        if training.columns:
            narrowed = [replace(sample, training=training.narrowed) for sample in samples]
            columns, width = np.array(training.columns), training.X.shape[1]
            return [member.widened(columns, width) for member in self.fit_many(narrowed, rngs)]
        if training.weights is not None and not self.takes_weights:
            return self.fit_many([*map(Sample.rounded, samples, rngs)], rngs)
        if training.is_mixed and not self.takes_mixed:
            return [*map(self._fit_encoded, samples, rngs)]
        return self.train_many(samples, rngs)

    def _fit_encoded(self, sample: Sample, rng: Generator) -> Member:
        training = sample.training
        encoding = Encoding.of(training.X, training.category_counts, sample.by_class)
        encoded = replace(sample, training=training.holding(encoding(training.X)))
        return EncodedMember(self.fit(encoded, rng), encoding)

    def train_many(self, samples: Sequence[Sample], rngs: Sequence[Generator]) -> list[Member]:
        if samples[0].training.target.member_kind is VALUES:
            return [*map(self.regress, samples, rngs)]
        return [
            self.train(sample, rng)
            if np.count_nonzero(sample.class_mass) > 1
            else Tree.constant(sample.class_mass)
            for sample, rng in zip(samples, rngs, strict=True)
        ]

    def train(self, sample: Sample, rng: Generator) -> Member:
        """Fit on a sample of two or more classes."""
        raise NotImplementedError

    def regress(self, sample: Sample, rng: Generator) -> Member:
        """Fit on a sample of a numeric target."""
        raise InputError(reason("not-for-numbers", setting=("Voter", "learner"), value=self.kind()))


def scikit_seed(rng: Generator) -> int:
    return int(rng.integers(2**31))
