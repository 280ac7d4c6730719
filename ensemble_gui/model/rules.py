"""Rules that combine members into class scores."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.words import phrase


@dataclass(frozen=True)
class Rule:
    title: str
    about: str
    is_weighted: bool
    counts_votes: bool  # Or else it reads the members' posteriors.


PLURALITY = Rule(phrase("Plurality"), phrase("Plurality: one member, one vote."), False, True)
WEIGHTED_VOTE = Rule(
    phrase("Weighted vote"), phrase("Weighted vote: each vote counts its weight."), True, True
)
SOFT_VOTE = Rule(
    phrase("Soft vote"),
    phrase("Soft vote: the weighted average of the probabilities."),
    True,
    False,
)
RULES = {"plurality": PLURALITY, "weighted": WEIGHTED_VOTE, "soft": SOFT_VOTE}


def whole_weights(weights: Floats) -> Floats:
    """The weights scaled to whole numbers that sum to under 2^50.

    Sums of these are exact in any order, so painting regions and predicting points agree to the
    last bit. A member of infinite weight decides alone.
    """
    if np.isinf(weights).any():
        weights = np.isinf(weights).astype(np.float64)
    return np.ldexp(weights, 50 - math.frexp(weights.sum())[1], dtype=np.float64).round()


def vote_shares(votes: Iterable[Ints], weights: Floats, class_count: int, size: int) -> Floats:
    """(K, n): each class's share of the weighted vote."""
    totals = np.zeros(class_count * size)
    points = np.arange(size)
    for member_votes, weight in zip(votes, weights, strict=True):
        totals[member_votes * np.intp(size) + points] += weight
    return totals.reshape(class_count, size) / float(weights.sum() or 1)


def average(posteriors: Iterable[Floats], weights: Floats, class_count: int, size: int) -> Floats:
    """(K, n): the weighted average of the members' posteriors."""
    totals = np.zeros((class_count, size))
    for member_posteriors, weight in zip(posteriors, weights, strict=True):
        totals += weight * member_posteriors
    return totals / (weights.sum() or 1)
