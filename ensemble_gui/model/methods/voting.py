"""Voting: members of any kinds, all fitted on the same points."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Annotated, Self

import numpy as np

from ensemble_gui.model.learners import LEARNERS, AnyLearner, Knn, Logistic, Tree
from ensemble_gui.model.limits import MAX_MEMBERS, InputError, require_at_most
from ensemble_gui.model.methods.base import Method, Step
from ensemble_gui.model.rules import RULES, Rule
from ensemble_gui.model.samples import Sample, TrainingSet, member_rng
from ensemble_gui.model.settings import Control, Settings
from ensemble_gui.model.words import listing, phrase, tr


class Voter(Settings, frozen=True):
    learner: Annotated[AnyLearner, Control(phrase("Learner"), phrase("This member's kind."))] = (
        Logistic()
    )
    weight: Annotated[
        float,
        Control(
            phrase("Weight"),
            phrase("How much this member's say counts beside the others'."),
            0,
            1_000,
        ),
    ] = 1.0


class Voting(Method, frozen=True, tag="voting"):
    title = phrase("Voting")
    about = phrase("Different kinds of classifier are fitted on the same points, and vote.")

    rule: Annotated[
        str,
        Control(
            phrase("Rule"),
            phrase("How the members' answers become one."),
            choices={name: rule.title for name, rule in RULES.items()},
        ),
    ] = "plurality"
    voters: Annotated[
        tuple[Voter, ...], Control(phrase("Members"), phrase("The classifiers that vote."))
    ] = (
        Voter(Logistic()),
        Voter(Tree(depth=4)),
        Voter(Knn()),
    )

    def grow(self, training: TrainingSet, seed: int) -> Iterator[Step]:
        weights = [voter.weight if self.combination.is_weighted else 1.0 for voter in self.voters]
        if not any(weights):
            raise InputError(tr("Every weight is 0, so nobody votes: give a member some weight."))
        sample = Sample.everything(training)
        for m, (voter, weight) in enumerate(zip(self.voters, weights, strict=True)):
            member = voter.learner.fit(sample, member_rng(seed, m))
            votes = member.votes(training.X)
            yield Step(member, voter.learner, votes, float(np.mean(votes != training.y)), weight)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_at_most(len(self.voters), MAX_MEMBERS, "members")
        if not self.voters:
            raise InputError(tr("A vote needs at least one member."))

    @property
    def size(self) -> int:
        return len(self.voters)

    def resized(self, size: int) -> Self:
        require_at_most(size, MAX_MEMBERS, "members")
        return self.but(voters=tuple(islice(cycle(self.voters), max(size, 0))))

    def with_learners(self, kinds: Sequence[str]) -> Self:
        return self.but(voters=tuple(Voter().but(learner=LEARNERS[kind]()) for kind in kinds))

    @property
    def combination(self) -> Rule:
        return RULES[self.rule]

    def unused(self) -> frozenset[str]:
        return frozenset(() if self.combination.is_weighted else {"weight"})

    def describe(self) -> str:
        kinds = listing([voter.learner.kind() for voter in self.voters])
        return tr("Voting of {learners}", learners=kinds)
