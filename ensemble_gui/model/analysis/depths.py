"""How deep each point lies in another class, and whether overlap explains that.

A wrong label is an ordinary point of its true class, so it may lie at any depth there. Points
that stray over a border thin out quickly with depth.
"""

import math
from dataclasses import dataclass
from itertools import permutations
from statistics import NormalDist

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints

FEW_IN_CLASS = 10
MOST_OVERLAP = 0.25  # Classes that overlap more cannot vouch against each other's labels.
BORDER, FEW_AT_BORDER, FAR = 0.15, 0.02, 0.8  # Of the way from a class's median to the other's.
LEVEL, LEEWAY = 6e-4, 1.5  # Real classes have longer tails than normal ones.


@dataclass(frozen=True, eq=False)
class Depths:
    suggested: Ints  # The likeliest class but its own.
    scores: Floats  # The share of that class's training points that look less like it.
    is_astray: Flags  # Whether it looks more like that class than like its own.
    has_sign: bool  # Of wrong labels among the training points.


def depths(probabilities: Floats, y: Ints, is_training: Flags) -> Depths:
    """Each class is measured by its own training points, so being rare is not held against it."""
    classes = np.arange(len(probabilities))
    suggested = np.where(y == classes[:, None], -1, probabilities).argmax(axis=0)
    logs = np.log(probabilities.clip(min=1e-300))
    scores, is_astray = np.zeros(len(y)), np.zeros(len(y), dtype=bool)
    members = {c: np.flatnonzero(is_training & (y == c)) for c in np.unique(y[is_training])}
    deep, expected, is_far, is_apart = 0, 0.0, False, True
    for a, b in permutations(members, 2):
        rows = np.flatnonzero((y == a) & (suggested == b))
        odds, own, other = (logs[b, r] - logs[a, r] for r in (rows, members[a], members[b]))
        own, other = np.sort(own), np.sort(other)
        scores[rows] = (other.searchsorted(odds) + other.searchsorted(odds, "right")) / 2
        scores[rows] /= len(other)
        if min(len(own), len(other)) < FEW_IN_CLASS:
            continue
        start, end = np.median(own), np.median(other)
        if end <= start or (overlap := _overlap(own, other)) > MOST_OVERLAP:
            continue
        way = (odds - start) / (end - start)
        is_astray[rows] = (way > 0.5) & (odds > 0)
        is_counted = is_astray[rows] & is_training[rows]
        deep += int(np.count_nonzero(is_counted & (odds > end)))
        expected += LEEWAY * len(own) * _share_past_median(overlap)
        at_border = np.abs((np.append(own, other) - start) / (end - start) - 0.5) < BORDER
        is_apart &= all(each.mean() < FEW_AT_BORDER for each in np.split(at_border, [len(own)]))
        is_far |= bool((is_counted & (way > FAR)).any())
    is_excess = deep > expected and _chance_of(deep, expected) < LEVEL
    return Depths(suggested, scores, is_astray, is_excess or (is_apart and is_far))


def _overlap(low: Floats, high: Floats) -> float:
    """The least balanced error of a cut between two sorted samples."""
    errors = np.arange(len(low), 0, -1) / len(low) + high.searchsorted(low) / len(high)
    # A cut can be fitted round a point or two of a class that is much the smaller.
    return float(errors.min() / 2 + abs(1 / len(low) - 1 / len(high)))


def _share_past_median(overlap: float) -> float:
    """Of two normal classes that overlap so much, the share of one beyond the other's median."""
    normal = NormalDist()
    return normal.cdf(2 * normal.inv_cdf(overlap))


def _chance_of(count: int, mean: float) -> float:
    """Poisson's chance of so many or more, for a count above the mean."""
    terms = (k * math.log(mean) - mean - math.lgamma(k + 1) for k in range(count, count + 200))
    return sum(map(math.exp, terms))
