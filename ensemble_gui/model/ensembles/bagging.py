"""Bagging: members fitted on many samples, and a vote."""

from typing import Annotated, Self

from ensemble_gui.model.data.training_set import Sample, TrainingSet
from ensemble_gui.model.ensembles.committee import SampledCommittee
from ensemble_gui.model.ensembles.parallel import Assignment
from ensemble_gui.model.ensembles.randomisation import DRAWN, Ranges, drawable, random_columns
from ensemble_gui.model.ensembles.sampling import AllPoints, AnySampling, Bootstrap, Sampling
from ensemble_gui.model.ensembles.voting import Voter
from ensemble_gui.model.learners import AnyLearner, DecisionTree, Learner
from ensemble_gui.model.limits import MAX_COLUMNS, MAX_MEMBERS
from ensemble_gui.model.seeds import Stream, member_rng
from ensemble_gui.model.settings import Control
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import phrase, tr


def bagged(
    learner: Learner, sampling: Sampling, training: TrainingSet, seed: int, m: int
) -> Assignment:
    rng = member_rng(seed, m)
    sample = Sample.drawn(training, sampling.draw(training, m, seed, rng))
    return Assignment(learner, sample, rng)


class Bagging(SampledCommittee, frozen=True, tag="bagging"):
    title = phrase("Bagging")
    about = phrase("One kind of learner is fitted on many random samples, and the members vote.")

    learner: Annotated[
        AnyLearner,
        Control(
            phrase("Learner"),
            phrase("The kind of classifier fitted to each sample. Unstable ones gain most."),
        ),
    ] = DecisionTree()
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
    attributes: Annotated[
        int,
        Control(
            phrase("Features per member"),
            phrase("Each member sees only so many features, drawn at random: a random subspace."),
            0,
            MAX_COLUMNS,
            zero=phrase("All"),
            more=True,
        ),
    ] = 0
    vary: Annotated[
        bool,
        Control(
            phrase("Draw parameters"), phrase("Each member draws its own depth, k or C."), more=True
        ),
    ] = False
    ranges: Annotated[
        Ranges, Control(phrase("Ranges"), phrase("What the parameters are drawn from."), more=True)
    ] = Ranges()
    mixed_with: Annotated[
        tuple[Voter, ...],
        Control(
            phrase("Mixed with"),
            phrase("Other kinds of member, which take turns with the first."),
            more=True,
        ),
    ] = ()

    def assignment(self, training: TrainingSet, seed: int, m: int) -> Assignment:
        learner = self.learners[m % len(self.learners)]
        if self.vary:
            learner = self.ranges.applied(learner, member_rng(seed, m, Stream.PARAMETERS))
        if self.attributes:
            rng = member_rng(seed, m, Stream.ATTRIBUTES)
            training = training.using(random_columns(training, self.attributes, rng))
        return bagged(learner, self.sampling, training, seed, m)

    @property
    def size(self) -> int:
        return self.members

    def resized(self, size: int) -> Self:
        return self.but(members=size)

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

    def describe(self) -> str:
        return tr(
            "Bagging, {n:,} member of {learners}|Bagging, {n:,} members of {learners}",
            n=self.members,
            learners=listing([tr(learner.title) for learner in self.learners]),
        )
