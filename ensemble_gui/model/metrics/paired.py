"""Which of several models, scored on the same points, may be the best."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints

SIGNIFICANCE, ROUNDING = 0.05, 1e-12


@dataclass(frozen=True, eq=False)
class Standings:
    """Each model against the leader, which is the first of those with the least error."""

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
    chance = bdtr(wins, wins + losses, 0.5)
    return Standings(leader, wins, losses, np.asarray(chance > _risk(len(is_right))))


def standings_by_error(errors: Floats) -> Standings:
    """By the paired t test. A model wins the points on which its error is less."""
    from scipy.special import stdtr

    leader, count = int(errors.mean(axis=1).argmin()), errors.shape[1]
    behind = (errors - errors[leader]) / (errors.max() or 1)
    behind[np.abs(behind) < ROUNDING] = 0
    with np.errstate(divide="ignore", invalid="ignore"):
        t = behind.mean(axis=1) / behind.std(axis=1) * np.sqrt(count - 1)
    is_out = stdtr(count - 1, -t) <= _risk(len(errors))
    return Standings(leader, (behind < 0).sum(axis=1), (behind > 0).sum(axis=1), ~is_out)


def _risk(models: int) -> float:
    """Any rival might have led by luck, so they share it. Two models get the two-sided test."""
    return SIGNIFICANCE / max(models - 1, 2)
