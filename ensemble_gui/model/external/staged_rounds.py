"""Rounds whose trees cannot be had as one tree for each output, but whose scores can."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member import Member
from ensemble_gui.text.reasons import reason

LARGEST_CHANGE = 1e3  # Of a raw score in a round. Any larger would only cost the last digits.


@contextmanager
def asking() -> Iterator[None]:
    """Around a call to the user's own model, which may refuse a point."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # Its steps may be anyone's code.
        raise InputError(
            reason("model-refuses", cause=str(error).partition("\n")[0].rstrip("."))
        ) from error


class Stages:
    """Goes through a model's rounds once, for as long as it is asked about the same points."""

    def __init__(self, staged: Callable[[Floats], Iterator[Floats]], start: Floats) -> None:
        """`staged` yields the (outputs, n) raw scores after each round, which begin at `start`."""
        self._staged, self._start, self._X, self._done = staged, start, np.empty(0), 0

    def change(self, m: int, X: Floats) -> Floats:
        known, self._X = self._X, np.empty(0)  # A refusal must leave nothing half done.
        with asking():
            if m < self._done or not np.array_equal(X, known, equal_nan=True):
                known, self._rest, self._done = X.copy(), self._staged(X), 0
                self._last: Floats = self._start[:, None]
            while self._done <= m:
                before, self._last, self._done = self._last, next(self._rest).copy(), self._done + 1
        self._X = known
        return self._last - before


@dataclass(frozen=True, eq=False)
class StagedRound(Member):
    stages: Stages
    number: int  # From 0.
    width: int
    peak: float = LARGEST_CHANGE

    def outputs(self, X: Floats) -> Floats:
        return self.stages.change(self.number, X) if len(X) else np.empty((self.width, 0))


def staged_rounds(
    staged: Callable[[Floats], Iterator[Floats]], rounds: int, start: Floats
) -> list[Member]:
    stages = Stages(staged, start)
    return [StagedRound(stages, m, len(start)) for m in range(rounds)]
