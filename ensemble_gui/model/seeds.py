"""Random numbers that depend on the seed and the member alone."""

from enum import IntEnum

import numpy as np
from numpy.random import Generator


class Stream(IntEnum):
    """Uses of one seed, kept apart so that switching one on redraws none of the others."""

    FIT = 0
    ATTRIBUTES = 1
    PARAMETERS = 2
    PARTITION = 3
    VALIDATION = 4
    FOLDS = 5
    DAMAGE = 6
    REDRAW = 7
    FRESH = 8


def member_rng(seed: int, member: int, stream: Stream = Stream.FIT) -> Generator:
    """Member m's randomness depends on the seed and m alone."""
    return np.random.default_rng([seed, member, stream])


MAX_SEED = 2**31 - 1
