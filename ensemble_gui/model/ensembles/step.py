"""What a method yields as it grows: where F starts, each member, and why it stopped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ensemble_gui.model.arrays import Floats, Ints, Link
from ensemble_gui.model.data.training_set import Columns, TrainingSet
from ensemble_gui.model.ensembles.predictions import votes_of
from ensemble_gui.model.learners import Learner
from ensemble_gui.model.member import Member
from ensemble_gui.model.member_kind import VOTES
from ensemble_gui.model.targets.base import Coding
from ensemble_gui.text.reasons import Reason


@dataclass(frozen=True, eq=False)
class Start:
    """Given first, unless scores are plain shares of a vote."""

    base: Floats
    link: Link
    classes: tuple[int, ...]  # That the outputs speak for. A lone output is for the second of two.


@dataclass(frozen=True, eq=False)
class Reweighting:
    """What one round of AdaBoost did to the training points' weights."""

    before: Floats
    after: Floats
    z: float


@dataclass(frozen=True, eq=False)
class TrainingState:
    """Just before a step, or just after it."""

    training: TrainingSet
    coding: Coding
    raw: Callable[[], Floats]  # F on the training points.
    output: int  # The one that is being looked at, where a round has a tree for each.
    is_after: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class Step:
    """One member and how it came about. Arrays are over the training points."""

    member: Member
    learner: Learner
    weight: float = 1.0  # `Trace.weights` has the weights in force.
    votes: Ints | None = None  # None for a member that is no classifier,
    error: float | None = None  # and so is this. AdaBoost's is weighted.
    times_drawn: Ints | None = None
    keeps_weights: bool = False  # Each draw counted as much as its point's own weight.
    boost: Reweighting | None = None
    columns: Columns | None = None  # The features it was fitted on, if not all.
    seconds_elsewhere: float = 0.0  # CPU time that it took on another thread.

    def quantities(self, state: TrainingState) -> dict[str, Floats]:
        """What each training point was to this member, by name. The first matters most."""
        found, training = {}, state.training
        if self.boost:
            found["weight"] = self.boost.after if state.is_after else self.boost.before
        if self.times_drawn is not None:
            found["times_drawn"] = self.times_drawn.astype(float)
        if self.votes is None:
            return found | {"residual": training.y - self.member.outputs(training.X)[0]}
        return found or {"wrong": training.target.errors(self.votes, training.y).astype(float)}


Event = Start | Step | Reason


def judged(
    members: Sequence[Member], training: TrainingSet
) -> tuple[Sequence[Ints | None], Sequence[float | None]]:
    """Base learners' votes on the training points and their errors, if they vote."""
    if training.target.member_kind is not VOTES:
        return [None] * len(members), [None] * len(members)
    votes = votes_of(members, training.X)
    return [*votes], training.target.errors(votes, training.y).mean(axis=1).tolist()
