"""Bagging (Breiman, 1996), with random subspaces (Ho, 1998) and other ways to differ."""

import math
from typing import Annotated

from numpy.random import Generator

from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.training_set import Columns, TrainingSet
from ensemble_gui.model.ensembles.committee import Assignment, SampledCommittee
from ensemble_gui.model.ensembles.sampling import AllPoints, AnySampling, Bootstrap, Sampling
from ensemble_gui.model.ensembles.voting import Voter
from ensemble_gui.model.learners import AnyLearner, DecisionTree, Learner
from ensemble_gui.model.limits import MAX_COLUMNS, MAX_MEMBERS
from ensemble_gui.model.seeds import Stream, member_rng
from ensemble_gui.model.settings import Range, Settings, settings_of

DRAWN = ("depth", "k", "c")


def random_columns(training: TrainingSet, count: int, rng: Generator) -> Columns | None:
    """So many of the features in use. 0 is all of them."""
    usable = training.columns or range(training.X.shape[1])
    if not 0 < count < len(usable):
        return training.columns
    return tuple(sorted(rng.choice(usable, count, replace=False).tolist()))


def drawable(learner: Learner) -> list[str]:
    """The names of those of its parameters that can be drawn."""
    return [name for name in DRAWN if name in settings_of(type(learner))]


class Ranges(Settings, frozen=True):
    """The ranges that members' parameters are drawn from, both ends included."""

    depth_from: Annotated[int, Range(1, 100)] = 1
    depth_to: Annotated[int, Range(1, 100)] = 8
    k_from: Annotated[int, Range(1, 500)] = 1
    k_to: Annotated[int, Range(1, 500)] = 15
    c_from: Annotated[float, Range(0.001, 10_000)] = 0.01
    c_to: Annotated[float, Range(0.001, 10_000)] = 100.0

    def applied(self, learner: Learner, rng: Generator) -> Learner:
        return learner.but(**{name: self._draw(name, rng) for name in drawable(learner)})

    def _draw(self, name: str, rng: Generator) -> float:
        low, high = sorted(getattr(self, f"{name}_{end}") for end in ("from", "to"))
        if name != "c":
            return int(rng.integers(low, high + 1))
        # C acts by its order of magnitude.
        return min(max(math.exp(rng.uniform(math.log(low), math.log(high))), low), high)


def bagged(
    learner: Learner, sampling: Sampling, training: TrainingSet, seed: int, m: int
) -> Assignment:
    rng = member_rng(seed, m)
    draws = sampling.draw(training, m, seed, rng)
    sample = Sample.drawn(training.unweighted if sampling.draws_by_weight else training, draws)
    return Assignment(learner, sample, rng)


class Bagging(SampledCommittee, frozen=True, tag="bagging"):
    """One kind of learner is fitted on many random samples, and the members vote."""

    size_setting = "members"

    learner: AnyLearner = DecisionTree()
    members: Annotated[int, Range(1, MAX_MEMBERS)] = 25
    sampling: AnySampling = Bootstrap()
    attributes: Annotated[int, Range(0, MAX_COLUMNS)] = 0
    vary: bool = False
    ranges: Ranges = Ranges()
    mixed_with: tuple[Voter, ...] = ()

    def assignment(self, training: TrainingSet, seed: int, m: int) -> Assignment:
        learner = self.learners[m % len(self.learners)]
        if self.vary:
            learner = self.ranges.applied(learner, member_rng(seed, m, Stream.PARAMETERS))
        if self.attributes:
            rng = member_rng(seed, m, Stream.ATTRIBUTES)
            training = training.using(random_columns(training, self.attributes, rng))
        return bagged(learner, self.sampling, training, seed, m)

    @property
    def learners(self) -> tuple[Learner, ...]:
        return (self.learner, *(other.learner for other in self.mixed_with))

    @property
    def has_bags(self) -> bool:
        return not isinstance(self.sampling, AllPoints)

    def unused(self) -> frozenset[str]:
        drawn = {name for learner in self.learners for name in drawable(learner)}
        idle = {f"{name}_{end}" for name in DRAWN if name not in drawn for end in ("from", "to")}
        idle.add("weight")  # That of a kind in `mixed_with`: weights belong to members.
        if not drawn:
            idle.add("vary")
        if not (drawn and self.vary):
            idle.add("ranges")
        return super().unused() | idle
