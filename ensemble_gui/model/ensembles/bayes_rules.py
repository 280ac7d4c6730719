"""The fixed rules on posteriors: product, sum, max, min and median.

Each gives its textbook (K, n) score. The `_shares` forms put the classes in the same order but sum
to 1, as a threshold and a margin need.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.decision import TIE
from ensemble_gui.model.member import Member


@dataclass(frozen=True, eq=False)
class DecisionProfile:
    """Every member's posteriors, as Kuncheva names them, and all else that a rule may read."""

    posteriors: Floats  # (M, K, n)
    heard: Flags  # (M, 1, n), or (M, 1, 1): who has a say on each point. Somebody always does.
    priors: Floats  # (K, 1), 0 for a class without training points.
    stacker: Member | None = None
    weights: Floats | float = 1.0  # (M, 1, 1)

    @cached_property
    def count(self) -> Ints:
        return self.heard.sum(axis=0)


def _log(values: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        return np.log(values)


def _exp(logs: Floats) -> Floats:
    with np.errstate(over="ignore"):
        return np.exp(logs)


def _over_priors(of: DecisionProfile, logs: Floats) -> Floats:
    """The log of P(c)^(1 - M) × e^logs."""
    return logs + (1 - of.count) * np.log(np.where(of.priors > 0, of.priors, 1))


def _log_product(of: DecisionProfile) -> Floats:
    return _over_priors(of, _log(of.posteriors).sum(axis=0, where=of.heard))


def _log_min(of: DecisionProfile) -> Floats:
    return _over_priors(of, _log(of.posteriors.min(axis=0, where=of.heard, initial=1)))


def product(of: DecisionProfile) -> Floats:
    return _exp(_log_product(of))


def total(of: DecisionProfile) -> Floats:
    return (1 - of.count) * of.priors + of.posteriors.sum(axis=0, where=of.heard)


def greatest(of: DecisionProfile) -> Floats:
    highest = of.posteriors.max(axis=0, where=of.heard, initial=0)
    return (1 - of.count) * of.priors + of.count * highest


def least(of: DecisionProfile) -> Floats:
    return _exp(_log_min(of))


def median(of: DecisionProfile) -> Floats:
    ranked = np.sort(np.where(of.heard, of.posteriors, np.inf), axis=0)
    return np.take_along_axis(ranked, np.array([of.count - 1, of.count]) // 2, 0).mean(axis=0)


def weighted_median(of: DecisionProfile) -> Floats:
    """Of numbers. Where the weight parts exactly in half, it lies midway between the halves."""
    order = of.posteriors.argsort(axis=0)
    weights = np.broadcast_to(of.weights * of.heard, order.shape)
    below = np.take_along_axis(weights, order, 0).cumsum(axis=0)
    middle = np.array([(2 * below < below[-1]).sum(axis=0), (2 * below > below[-1]).argmax(axis=0)])
    return np.take_along_axis(of.posteriors, np.take_along_axis(order, middle, 0), 0).mean(axis=0)


def _shares(of: DecisionProfile, scores: Floats) -> Floats:
    """Where every class is ruled out, they tie."""
    scores = np.where(scores.any(axis=0), scores, 1) * (of.priors > 0)
    return scores / scores.sum(axis=0)


def _untied(of: DecisionProfile, shares: Floats) -> Floats:
    """Classes that tie for the lead divide it by their mean posteriors.

    Certain members, such as full trees, tie these rules wherever any two of them disagree.
    """
    is_tied = shares >= shares.max(axis=0) - TIE
    floor = shares.max(axis=0, where=~is_tied, initial=0)
    lead = (shares - floor).sum(axis=0, where=is_tied)
    belief = of.posteriors.sum(axis=0, where=of.heard) * is_tied
    whole = belief.sum(axis=0)
    return np.where(is_tied & (whole > TIE), floor + lead * belief / np.maximum(whole, TIE), shares)


def _log_shares(of: DecisionProfile, logs: Floats) -> Floats:
    best = logs.max(axis=0)
    return _shares(of, np.exp(logs - np.where(np.isfinite(best), best, 0)))


def _raised_shares(of: DecisionProfile, scores: Floats) -> Floats:
    """The priors' term can take a score below 0, so add back the most that it takes."""
    return _shares(of, np.maximum(scores + (of.count - 1) * of.priors.max(), 0))


def product_shares(of: DecisionProfile) -> Floats:
    # The M-th root, or a few dozen members would leave every share at 0 or 1.
    return _untied(of, _log_shares(of, _log_product(of) / of.count))


def total_shares(of: DecisionProfile) -> Floats:
    return _raised_shares(of, total(of))


def greatest_shares(of: DecisionProfile) -> Floats:
    return _untied(of, _raised_shares(of, greatest(of)))


def least_shares(of: DecisionProfile) -> Floats:
    return _untied(of, _log_shares(of, _log_min(of)))


def median_shares(of: DecisionProfile) -> Floats:
    return _untied(of, _shares(of, median(of)))
