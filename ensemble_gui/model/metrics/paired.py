"""Which of several models, scored on the same points, may be the best."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Flags, Ints

SIGNIFICANCE = 0.05


@dataclass(frozen=True, eq=False)
class Standings:
    """Each model against the leader, which is the first of those with most points right."""

    leader: int
    wins: Ints  # The points that it gets right and the leader wrong,
    losses: Ints  # and the reverse.
    may_be_best: Flags


def standings(is_right: Flags) -> Standings:
    """By McNemar's exact test. `is_right` has a row for each model, and a column for each point."""
    from scipy.special import bdtr

    leader = int(is_right.sum(axis=1).argmax())
    wins = (is_right & ~is_right[leader]).sum(axis=1)
    losses = (~is_right & is_right[leader]).sum(axis=1)
    # Any rival might have led by luck, so they share the risk. Two models get the two-sided test.
    risk = SIGNIFICANCE / max(len(is_right) - 1, 2)
    return Standings(leader, wins, losses, np.asarray(bdtr(wins, wins + losses, 0.5) > risk))
