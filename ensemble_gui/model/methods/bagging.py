"""Bagging: one learner, fitted on many samples, and a vote."""

from collections.abc import Iterator
from typing import Annotated, Self

import numpy as np

from ensemble_gui.model.learners import AnyLearner, Learner, Tree
from ensemble_gui.model.limits import MAX_MEMBERS
from ensemble_gui.model.methods.base import Method, Step
from ensemble_gui.model.samples import Sample, TrainingSet, member_rng
from ensemble_gui.model.sampling import AnySampling, Bootstrap, Sampling
from ensemble_gui.model.settings import Control
from ensemble_gui.model.words import phrase, tr


def bag(
    learner: Learner, sampling: Sampling, members: int, training: TrainingSet, seed: int
) -> Iterator[Step]:
    for m in range(members):
        rng = member_rng(seed, m)
        sample = Sample.drawn(training, sampling.draw(training, m, rng))
        member = learner.fit(sample, rng)
        votes = member.votes(training.X)
        error = float(np.mean(votes != training.y))
        yield Step(member, learner, votes, error, times_drawn=sample.mass.astype(np.int32))


class Bagging(Method, frozen=True, tag="bagging"):
    title = phrase("Bagging")
    about = phrase("One kind of learner is fitted on many random samples, and the members vote.")

    learner: Annotated[
        AnyLearner,
        Control(
            phrase("Learner"),
            phrase("The kind of classifier fitted to each sample. Unstable ones gain most."),
        ),
    ] = Tree()
    members: Annotated[
        int,
        Control(
            phrase("Members"),
            phrase("How many samples, each with its member."),
            1,
            MAX_MEMBERS,
            slider=True,
        ),
    ] = 25
    sampling: Annotated[
        AnySampling,
        Control(phrase("Samples"), phrase("How each member's training points are chosen.")),
    ] = Bootstrap()

    def grow(self, training: TrainingSet, seed: int) -> Iterator[Step]:
        return bag(self.learner, self.sampling, self.members, training, seed)

    @property
    def size(self) -> int:
        return self.members

    def resized(self, size: int) -> Self:
        return self.but(members=size)

    def describe(self) -> str:
        return tr(
            "Bagging, {n:,} member of {learner}|Bagging, {n:,} members of {learner}",
            n=self.members,
            learner=self.learner.kind(),
        )
