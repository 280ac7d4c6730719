"""All that fitting and scoring need to know about what is predicted."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Self

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ensemble_gui.model.arrays import Floats, Ints, Link
from ensemble_gui.model.decision import Decider, Threshold
from ensemble_gui.model.member_kind import MemberKind

TaskName = Literal["classification", "regression"]
Values = NDArray[Any]  # Of the target, one for each point, as `Dataset.y` holds them.


@dataclass(frozen=True)
class Coding:
    """How a target's values become the rows that boosting fits, and those rows become scores."""

    present: tuple[int, ...]  # The scores that the training points say anything about,
    width: int  # out of so many.

    @property
    def outputs(self) -> tuple[int, ...]:
        """The score that each row speaks for."""
        return self.present

    def encode(self, y: Values) -> Floats:
        """(outputs, n)"""
        return y[None]

    def link(self, response: Link, F: Floats) -> Floats:
        """(width, ...) scores, given how a loss turns F into predictions."""
        return response(F)


@dataclass(frozen=True)
class Target:
    """An ensemble gives each point `width` scores, and its target says what they mean."""

    task: ClassVar[TaskName]
    member_kind: ClassVar[MemberKind]  # Of the members that base learners make for it.
    default_method: ClassVar[str]  # Among `METHODS`.
    headline: ClassVar[tuple[str, ...]] = ()  # Among `SCORES`. The first ranks models.
    idle: ClassVar[frozenset[str]] = frozenset()  # The settings that mean nothing for it.
    # By a setting's name, or "kind.name": each choice that does not suit it, with the one that
    # means the same for it, if there is one.
    unsuited: ClassVar[Mapping[str, Mapping[Any, str | None]]] = {}

    name: str
    width: int
    positive: int = 0  # The score that is followed where only one can be.

    def counterparts(self, kind: str, name: str) -> Mapping[Any, str | None]:
        return self.unsuited.get(f"{kind}.{name}") or self.unsuited.get(name, {})

    def offered(self, kind: str, name: str, choices: Iterable[str]) -> list[str]:
        """Those of a setting's choices, or of its kinds, that suit it."""
        return [choice for choice in choices if choice not in self.counterparts(kind, name)]

    def chosen(self, **choices: Any) -> Self:
        """With those of an experiment's choices that concern this kind of target."""
        return self

    @property
    def cut(self) -> Threshold | None:
        """The threshold, if it has one, together with the score that it is on."""
        return None

    def require_valid(self, y: Values) -> None:
        """Refuse values that no point can have."""

    def require_varied(self, y: Values) -> None:
        """Refuse training values that leave nothing to learn."""
        raise NotImplementedError

    def strata(self, y: Values) -> Ints:
        """Each point's group, from 0. A split or a fold takes its share of every group."""
        raise NotImplementedError

    def priors(self, y: Values, weights: Floats | None) -> Floats:
        """The share of the points behind each score."""
        return np.ones(self.width)

    def spread(self, y: Values) -> float:
        """A typical size of the differences that boosting fits. Tolerances are shares of it."""
        return 1.0

    def memberships(self, y: Values) -> Floats:
        """(rows, n) shares that sum to 1 at each point, by which categories can be described."""
        raise NotImplementedError

    def corrupted(self, y: Values, rng: Generator) -> Values:
        """A wrong value for each point."""
        raise NotImplementedError

    def coding(self, present: tuple[int, ...]) -> Coding:
        return Coding(present, self.width)

    @property
    def averaging(self) -> tuple[Floats, Link]:
        """The base and the link that turn a weighted sum of base learners into their mean."""
        raise NotImplementedError

    def tree(self, scikit: Any, criterion: str, **settings: Any) -> Any:
        """The estimator in `learners.scikit` that grows its trees."""
        raise NotImplementedError

    def features_per_split(self, count: int) -> int:
        """How many of so many features a forest tries, by default."""
        raise NotImplementedError

    def tree_scale(self, y: Values) -> tuple[float, float] | None:
        """The origin and the unit in which that estimator is given the values, if they have any."""
        return None

    def node_outputs(self, estimator: Any, values: Floats) -> Floats:
        """What the nodes of a fitted `tree` give as a member, from its own values."""
        return values

    def decider(self, needs_majority: bool) -> Decider:
        """What turns scores into values."""
        raise NotImplementedError

    def errors(self, decisions: Values, truth: Values) -> Values:
        """How wrong each decision is."""
        raise NotImplementedError

    def in_units(self, errors: Floats) -> Floats:
        """Errors, changed so that their mean along the last axis is the one to report."""
        return errors

    def error(self, decisions: Values, truth: Values) -> float:
        """The share not decided rightly, or the RMSE."""
        return float(self.in_units(self.errors(decisions, truth)).mean())

    def losses(self, scores: Floats, truth: Values) -> Floats:
        """Each point's loss, from (width, ..., n) scores."""
        raise NotImplementedError
