"""Rules that combine members into class scores."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.ensembles import bayes_rules
from ensemble_gui.model.ensembles.bayes_rules import Opinions
from ensemble_gui.text.translation import phrase

VOTES_AT_ONCE = 100_000


def whole_weights(weights: Floats) -> Floats:
    """The weights scaled to whole numbers that sum to under 2^50.

    Sums of these are exact in any order, so painting regions and predicting points agree to the
    last bit. A member of infinite weight decides alone.
    """
    if np.isinf(weights).any():
        weights = np.isinf(weights).astype(np.float64)
    return np.ldexp(weights, 50 - math.frexp(weights.sum())[1], dtype=np.float64).round()


def whole_terms(posteriors: Floats, weights: Floats) -> Floats:
    """Weighted posteriors as whole numbers, for the same reason."""
    return (posteriors * weights).round()


def vote_shares(
    votes: Ints | Sequence[Ints],
    weights: Floats,
    class_count: int,
    size: int,
    heard: Flags | None = None,
) -> Floats:
    """(K, n): each class's share of the weighted vote, among the (M, n) members `heard`."""
    totals, stride = np.zeros((class_count, size)), max(1, VOTES_AT_ONCE // (size or 1))
    for start in range(0, len(weights), stride):
        part = slice(start, start + stride)
        some = np.asarray(votes[part])
        for c, total in enumerate(totals):
            total += weights[part] @ (
                some == c if heard is None else (some == c) & heard[part]
            ).astype(np.float64)
    return _share(totals, totals.sum(axis=0))


def average(
    posteriors: Iterable[Floats],
    weights: Floats,
    class_count: int,
    size: int,
    heard: Flags | None = None,
) -> Floats:
    """(K, n): the weighted average of the posteriors of the (M, n) members `heard`."""
    says = weights[:, None] if heard is None else weights[:, None] * heard
    totals = np.zeros((class_count, size))
    for member_posteriors, say in zip(posteriors, says, strict=True):
        totals += whole_terms(member_posteriors, say)
    return _share(totals, says.sum(axis=0))


def _share(parts: Floats, whole: Floats) -> Floats:
    return parts / np.where(whole > 0, whole, 1)


def _average(of: Opinions) -> Floats:
    _, class_count, size = of.posteriors.shape
    return average(of.posteriors, of.weights, class_count, size, of.heard[:, 0])


def side_by_side(posteriors: Floats) -> Floats:
    """(M, K, n) posteriors as the (n, M × K) features that a stacker reads."""
    members, class_count, size = posteriors.shape
    return posteriors.reshape(members * class_count, size).T


def _stacked(of: Opinions) -> Floats:
    assert of.stacker
    return of.stacker.posteriors(side_by_side(of.posteriors))


@dataclass(frozen=True)
class Combiner:
    title: str
    about: str
    is_weighted: bool = False
    shares: Callable[[Opinions], Floats] | None = None  # None: it counts votes.
    textbook: Callable[[Opinions], Floats] | None = None  # Its own score, if that is no share.
    needs_majority: bool = False

    @property
    def counts_votes(self) -> bool:
        return self.shares is None

    @property
    def averages(self) -> bool:
        return self.shares is _average

    @property
    def learns(self) -> bool:
        return self.shares is _stacked


PLURALITY = Combiner(phrase("Plurality"), phrase("Plurality: one member, one vote."))
WEIGHTED_VOTE = Combiner(
    phrase("Weighted vote"), phrase("Weighted vote: each vote counts its weight."), True
)
SOFT_VOTE = Combiner(
    phrase("Soft vote"),
    phrase("Soft vote: the weighted average of the probabilities."),
    True,
    _average,
)
RULES = {
    "plurality": PLURALITY,
    "majority": Combiner(
        phrase("Absolute majority"),
        phrase("Absolute majority: a point is rejected unless one class has over half the vote."),
        is_weighted=True,
        needs_majority=True,
    ),
    "weighted": WEIGHTED_VOTE,
    "average": Combiner(
        phrase("Average"), phrase("Average: the plain mean of the probabilities."), shares=_average
    ),
    "soft": SOFT_VOTE,
    "product": Combiner(
        phrase("Bayes product"),
        phrase("Bayes product: multiplies the probabilities, so one member's 0 rules a class out."),
        shares=bayes_rules.product_shares,
        textbook=bayes_rules.product,
    ),
    "sum": Combiner(
        phrase("Bayes sum"),
        phrase("Bayes sum: adds up how far each member's probability is from the prior."),
        shares=bayes_rules.total_shares,
        textbook=bayes_rules.total,
    ),
    "max": Combiner(
        phrase("Bayes max"),
        phrase("Bayes max: each class is scored by the member that believes in it most."),
        shares=bayes_rules.greatest_shares,
        textbook=bayes_rules.greatest,
    ),
    "min": Combiner(
        phrase("Bayes min"),
        phrase("Bayes min: each class is scored by the member that believes in it least."),
        shares=bayes_rules.least_shares,
        textbook=bayes_rules.least,
    ),
    "median": Combiner(
        phrase("Median"),
        phrase("Median: the middle probability, which a few wild members cannot move."),
        shares=bayes_rules.median_shares,
        textbook=bayes_rules.median,
    ),
    "stacking": Combiner(
        phrase("Stacking"),
        phrase("Stacking: logistic regression on out-of-fold probabilities learns whom to trust."),
        shares=_stacked,
    ),
}
