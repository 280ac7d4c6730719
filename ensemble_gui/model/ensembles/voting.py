"""Voting: members of any kinds, all fitted on the same points."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Annotated, Self

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.combiners import RuleName
from ensemble_gui.model.ensembles.committee import Assignment, Committee
from ensemble_gui.model.learners import LEARNERS, AnyLearner, DecisionTree, Knn, Learner, Logistic
from ensemble_gui.model.limits import MAX_MEMBERS, MAX_WEIGHT, InputError, require_at_most
from ensemble_gui.model.seeds import member_rng
from ensemble_gui.model.settings import Range, Settings
from ensemble_gui.text.reasons import reason


class Voter(Settings, frozen=True):
    learner: AnyLearner = Logistic()
    weight: Annotated[float, Range(0, MAX_WEIGHT)] = 1.0


class Voting(Committee, frozen=True, tag="voting"):
    """Different kinds of classifier are fitted on the same points, and vote."""

    rule: RuleName = "plurality"  # Named again so that it comes first.
    voters: tuple[Voter, ...] = (
        Voter(Logistic()),
        Voter(DecisionTree(depth=4)),
        Voter(Knn()),
    )

    def assignment(self, training: TrainingSet, seed: int, m: int) -> Assignment:
        sample = Sample.everything(training)
        return Assignment(self.voters[m].learner, sample, member_rng(seed, m), is_bag=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_at_most(len(self.voters), MAX_MEMBERS, "members")
        if not self.voters:
            raise InputError(reason("no-voters"))

    @property
    def size(self) -> int:
        return len(self.voters)

    def resized(self, size: int) -> Self:
        require_at_most(size, MAX_MEMBERS, "members")
        return self.but(voters=tuple(islice(cycle(self.voters), max(size, 0))))

    @property
    def learners(self) -> tuple[Learner, ...]:
        return tuple(voter.learner for voter in self.voters)

    def with_learners(self, kinds: Sequence[str]) -> Self:
        return self.but(voters=tuple(Voter().but(learner=LEARNERS[kind]()) for kind in kinds))

    @property
    def member_settings(self) -> Self:
        return super().member_settings.but(
            voters=tuple(Voter(voter.learner) for voter in self.voters)
        )

    @property
    def typed_weights(self) -> Floats:
        return np.array([voter.weight for voter in self.voters], dtype=np.float64)

    def with_weight(self, member: int, weight: float) -> Self:
        voters = list(self.voters)
        voters[member] = voters[member].but(weight=weight)
        return self.but(voters=tuple(voters))


class _Averaged(Committee, frozen=True, kw_only=True):
    rule: RuleName = "average"  # Named again in `Alone`, it would come before the learner.


class Alone(_Averaged, frozen=True, tag="alone"):
    """One learner in the shape of an ensemble, scored by its own probabilities."""

    learner: AnyLearner = DecisionTree()

    def assignment(self, training: TrainingSet, seed: int, m: int) -> Assignment:
        sample = Sample.everything(training)
        return Assignment(self.learner, sample, member_rng(seed, m), is_bag=False)

    @property
    def size(self) -> int:
        return 1

    def resized(self, size: int) -> Self:
        return self

    @property
    def learners(self) -> tuple[Learner, ...]:
        return (self.learner,)

    @property
    def typed_weights(self) -> Floats:
        return np.ones(1)

    def unused(self) -> frozenset[str]:
        return frozenset({"rule", "weighting", "weight", "weights", "calibrate"})


def alone(learner: Learner) -> Alone:
    return Alone().but(learner=learner)
