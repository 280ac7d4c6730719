"""How an experiment is being looked at. None of this changes what is fitted."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

import numpy as np

from ensemble_gui.model.arrays import Ints

Extent = tuple[float, float]
Showing = Literal["ensemble", "member", "change"]


class Phase(IntEnum):
    """The steps within a boosting round."""

    WEIGHTS_IN = 0
    FIT = 1
    MISTAKES = 2
    ALPHA = 3
    WEIGHTS_OUT = 4


@dataclass(frozen=True)
class Lens:
    """Which members count, and which is in the spotlight. Members are indices from 0."""

    size: int | None = None  # The first so many count, or all when this is None.
    muted: frozenset[int] = frozenset()
    soloed: frozenset[int] = frozenset()  # When there are any, they alone count.
    focus: int | None = None  # In the spotlight in place of the last that counts.

    def reach(self, length: int) -> int:
        """How far along a timeline of `length` members it stands."""
        return min(self.size or length, length)

    def counted(self, length: int) -> Ints:
        """The members that have a say. Should all be muted, the last speaks."""
        if soloed := sorted(m for m in self.soloed if m < length):
            return np.array(soloed)
        members = np.arange(self.reach(length))
        heard = members[~np.isin(members, list(self.muted))] if self.muted else members
        return heard if len(heard) else members[-1:]

    def current(self, length: int) -> int:
        if self.focus is not None and self.focus < length:
            return self.focus
        return int(self.counted(length)[-1])


@dataclass(frozen=True)
class Outlook:
    """Where the user was looking, as saved with an experiment."""

    lens: Lens = Lens()
    axes: tuple[int, int] = (0, 1)  # The features shown across and up.
    probe: tuple[float, ...] | None = None  # One value for each feature.
    ranges: tuple[Extent, Extent] | None = None  # Of the two axes; None fits the data.
    showing: Showing = "ensemble"
    phase: Phase | None = None  # None shows the round as a whole.
