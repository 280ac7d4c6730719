"""What all ensemble methods share: they are settings, and grow members one at a time."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal, Self

from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.combiners import Combiner
from ensemble_gui.model.ensembles.step import Event
from ensemble_gui.model.learners import Learner
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member_kind import MemberKind
from ensemble_gui.model.settings import Settings, settings_of
from ensemble_gui.model.targets.base import Target
from ensemble_gui.text.reasons import reason


class Method(Settings, frozen=True, kw_only=True):
    size_setting: ClassVar[str]  # The name of the one that counts its members.
    is_sequential: ClassVar[bool] = False  # Each member depends on those before it.
    is_fixed: ClassVar[bool] = False  # It was fitted elsewhere, and cannot be fitted again.

    class_weights: Literal["equal", "balanced"] = "equal"

    def grow(self, training: TrainingSet, seed: int) -> Iterator[Event]:
        """A `Step` for each member and, if it stops early, a `Reason`."""
        raise NotImplementedError

    @property
    def is_balanced(self) -> bool:
        return self.class_weights == "balanced"

    def member_kind(self, target: Target) -> MemberKind:
        return target.member_kind

    @property
    def combiner(self) -> Combiner:
        raise NotImplementedError

    @property
    def learners(self) -> tuple[Learner, ...]:
        """The kinds of member it makes."""
        raise NotImplementedError

    def prepare(self) -> None:
        """Load what fitting needs, so that the loading is not timed as fitting."""
        for learner in self.learners:
            learner.prepare()

    @property
    def size(self) -> int:
        """How many members it aims for."""
        return getattr(self, self.size_setting)

    @property
    def best_size(self) -> int | None:
        """Where the library that fitted it stopped early, if it did."""
        return None

    @property
    def default_size(self) -> int | None:
        """How many members it predicts with, if not all."""
        return None

    def resized(self, size: int) -> Self:
        return self.but(**{self.size_setting: size})

    def suited(self, data: Dataset, before: Dataset | None = None) -> Self:
        """These settings as they should start on this data, having served the data `before`."""
        return self if self.is_fixed else self.suiting(data.target, or_default=True)

    def with_learners(self, kinds: Sequence[str]) -> Self:
        """The same method on other base learners, given by name."""
        if len(kinds) != 1:
            raise InputError(reason("one-learner", method=self.kind(), given=len(kinds)))
        if setting := settings_of(type(self)).get("learner"):
            return self.but(learner=setting.kinds[kinds[0]])
        if kinds[0] != "tree":
            raise InputError(reason("only-trees", method=self.kind()))
        return self

    @property
    def lone_learner(self) -> Learner:
        """The single classifier that the ensemble is meant to improve on."""
        return self.learners[0]

    @property
    def has_bags(self) -> bool:
        """Whether members leave points out, on which they can then be scored."""
        return False

    @property
    def draws_samples(self) -> bool:
        """Whether another seed would fit its members on other points."""
        return False

    @property
    def needs_validation(self) -> bool:
        """Whether the way that members combine is itself learnt from every training label."""
        return False

    @property
    def member_settings(self) -> Self:
        """These settings, less those that only combine: equal when the members are the same."""
        return self
