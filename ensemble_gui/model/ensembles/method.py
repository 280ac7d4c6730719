"""What all ensemble methods share: they grow members one at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import ClassVar, Self

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.training_set import Columns, TrainingSet
from ensemble_gui.model.ensembles.combiners import Combiner
from ensemble_gui.model.learners import Learner
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member import Member
from ensemble_gui.model.settings import Settings, settings_of
from ensemble_gui.text.translation import phrase, tr


@dataclass(frozen=True, eq=False)
class Reweighting:
    """What one boosting round did to the training points' weights."""

    before: Floats
    after: Floats
    z: float


@dataclass(frozen=True, eq=False)
class Step:
    """One member and how it came about. Arrays are over the training points."""

    member: Member
    learner: Learner
    votes: Ints
    error: float  # Weighted, in boosting.
    weight: float = 1.0  # α, in boosting. `Trace.weights` has the weights in force.
    times_drawn: Ints | None = None
    boost: Reweighting | None = None
    columns: Columns | None = None  # The features it was fitted on, if not all.
    seconds_elsewhere: float = 0.0  # CPU time that it took on another thread.


@dataclass(frozen=True)
class Stop:
    """Why a method stopped before it had all its members."""

    reason: str


class Method(Settings, frozen=True):
    """The settings of one ensemble method, and how to grow it."""

    unit: ClassVar[str] = phrase("Member")
    numbered: ClassVar[str] = phrase("Member {number}")
    doing: ClassVar[str] = phrase("Fitting member {number:,} of {size:,}")

    def member_name(self, member: int) -> str:
        return tr(self.numbered, number=member + 1)

    @property
    def size(self) -> int:
        """How many members it aims for."""
        raise NotImplementedError

    def resized(self, size: int) -> Self:
        raise NotImplementedError

    def with_learners(self, kinds: Sequence[str]) -> Self:
        """The same method on other base learners, given by name."""
        if len(kinds) != 1:
            raise InputError(
                tr(
                    "{method} takes one base learner, not {given}.",
                    method=tr(self.title),
                    given=len(kinds),
                )
            )
        return self.but(learner=settings_of(type(self))["learner"].kinds[kinds[0]])

    @property
    def learners(self) -> tuple[Learner, ...]:
        """The kinds of member it makes."""
        raise NotImplementedError

    @property
    def lone_learner(self) -> Learner:
        """The single classifier that the ensemble is meant to improve on."""
        return self.learners[0]

    @property
    def has_bags(self) -> bool:
        """Whether members leave points out, on which they can then be scored."""
        return False

    @property
    def needs_validation(self) -> bool:
        """Whether the way that members combine is itself learnt from every training label."""
        return False

    @property
    def combination(self) -> Combiner:
        raise NotImplementedError

    @property
    def making(self) -> Self:
        """These settings, less those that only combine: equal when the members are the same."""
        return self

    @property
    def remark(self) -> str:
        """Something a user should know about these settings."""
        return ""

    @property
    def summary(self) -> str:
        """How many members of which learners, in a few words."""
        counts = Counter(each.summary for each in islice(cycle(self.learners), self.size))
        if len(counts) == self.size > 1:
            return " + ".join(counts)
        return " + ".join(f"{count:,} × {name}" for name, count in counts.items())

    def describe(self) -> str:
        raise NotImplementedError

    def grow(self, training: TrainingSet, seed: int) -> Iterator[Step | Stop]:
        raise NotImplementedError
