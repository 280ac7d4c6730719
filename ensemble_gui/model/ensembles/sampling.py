"""Ways to choose each member's training points."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.limits import MAX_FOLDS, MAX_POINTS, InputError
from ensemble_gui.model.seeds import Stream, member_rng
from ensemble_gui.model.settings import Range, Settings
from ensemble_gui.text.reasons import reason

PointLists = tuple[tuple[int, ...], ...]


class Sampling(Settings, frozen=True):
    draws_by_weight: ClassVar[bool] = False  # If not, the points that it draws keep their weights.

    def draw(self, training: TrainingSet, member: int, seed: int, rng: Generator) -> Ints:
        """One member's sample, as positions in the training set, with repeats."""
        raise NotImplementedError


def _chances(training: TrainingSet, among: Ints | slice) -> Floats | None:
    return None if (w := training.weights) is None else w[among] / w[among].sum()


class AllPoints(Sampling, frozen=True, tag="all"):
    """Every member sees every point, so they must differ in some other way."""

    def draw(self, training: TrainingSet, member: int, seed: int, rng: Generator) -> Ints:
        return np.arange(len(training))


class HoldOut(Sampling, frozen=True, tag="hold-out"):
    """Each member sees a fresh random part of the points, none of them twice."""

    share: Annotated[float, Range(0.01, 1)] = 0.7

    def draw(self, training: TrainingSet, member: int, seed: int, rng: Generator) -> Ints:
        return rng.permutation(len(training))[: max(1, round(self.share * len(training)))]


class KFold(Sampling, frozen=True, tag="k-fold"):
    """The points are dealt into folds, and each member sees all the folds but one."""

    folds: Annotated[int, Range(2, MAX_FOLDS)] = 5

    def draw(self, training: TrainingSet, member: int, seed: int, rng: Generator) -> Ints:
        deal, left_out = divmod(member, self.folds)
        fold = training.folds(self.folds, member_rng(seed, deal, Stream.PARTITION))
        return np.flatnonzero(fold != left_out) if len(fold) > 1 else np.arange(1)


class Bootstrap(Sampling, frozen=True, tag="bootstrap"):
    """Points are drawn at random with replacement: some twice, some never."""

    draws_by_weight = True

    size: Annotated[int, Range(0, MAX_POINTS)] = 0

    def draw(self, training: TrainingSet, member: int, seed: int, rng: Generator) -> Ints:
        n = len(training)
        return rng.choice(n, self.size or n, p=_chances(training, slice(None)))


class PerClass(Sampling, frozen=True, tag="per-class"):
    """A bootstrap within each class, so that no sample misses a class."""

    draws_by_weight = True

    size: Annotated[int, Range(0, MAX_POINTS)] = 0

    def draw(self, training: TrainingSet, member: int, seed: int, rng: Generator) -> Ints:
        draws = []
        for c in training.classes_present:
            own, due = np.flatnonzero(training.y == c), round(training.priors[c] * len(training))
            draws.append(rng.choice(own, self.size or due // 2 + 1, p=_chances(training, own)))
        return np.concatenate(draws)


class Listed(Sampling, frozen=True, tag="listed"):
    """You type each member's points. Members beyond the lists draw per class."""

    lists: PointLists = ()

    def draw(self, training: TrainingSet, member: int, seed: int, rng: Generator) -> Ints:
        if member >= len(self.lists):
            return PerClass().draw(training.unweighted, member, seed, rng)
        rows = np.array(self.lists[member], dtype=np.intp) - 1
        rows = rows[np.isin(rows, training.rows)]  # A held-out point is never fitted on.
        if not len(rows):
            raise InputError(reason("empty-list", number=member + 1))
        return np.searchsorted(training.rows, rows)

    def renumbered(self, numbers: Mapping[int, int]) -> "Listed":
        """The same points under their new numbers, less those that are gone."""
        lists = tuple(tuple(numbers[n] for n in old if n in numbers) for old in self.lists)
        return self.but(lists=tuple(filter(None, lists)))


AnySampling = Bootstrap | PerClass | HoldOut | KFold | AllPoints | Listed
