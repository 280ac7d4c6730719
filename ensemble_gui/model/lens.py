"""How an experiment is being looked at. None of this changes what is fitted."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Ints


@dataclass(frozen=True)
class Lens:
    """Which members count, and which is in the spotlight. Members are indices from 0."""

    size: int | None = None  # The first so many count, or all when this is None.
    muted: frozenset[int] = frozenset()
    soloed: frozenset[int] = frozenset()  # When there are any, they alone count.
    focus: int | None = None  # In the spotlight in place of the last that counts.
    output: int = 0  # Which of its trees, where a round has one for each class.

    def reach(self, length: int) -> int:
        """How far along a timeline of `length` members it stands."""
        return min(self.size or length, length)

    def counted(self, length: int) -> Ints:
        """The members that count. Should all be muted, the last speaks."""
        if soloed := sorted(m for m in self.soloed if m < length):
            return np.array(soloed)
        members = np.arange(self.reach(length))
        heard = members[~np.isin(members, list(self.muted))] if self.muted else members
        return heard if len(heard) else members[-1:]

    def current(self, length: int) -> int:
        if self.focus is not None and self.focus < length:
            return self.focus
        return int(self.counted(length)[-1])
