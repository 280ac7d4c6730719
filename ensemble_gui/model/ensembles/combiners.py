"""The rules by which members become one decision."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.ensembles import bayes_rules
from ensemble_gui.model.ensembles.bayes_rules import DecisionProfile

RuleName = Literal[
    "plurality", "majority", "weighted", "average", "soft",
    "product", "sum", "max", "min", "median", "stacking", "mean", "weighted-median",
]  # fmt: skip


@dataclass(frozen=True)
class Combiner:
    """A weighted sum of the members' outputs, unless it has a `pool`."""

    name: str
    counts_votes: bool = False  # Each output is first made 1 for the member's vote and 0 elsewhere.
    is_weighted: bool = False
    needs_majority: bool = False
    gives_probabilities: bool = False
    has_units: bool = False  # It combines numbers in the target's own units.
    pool: Callable[[DecisionProfile], Floats] | None = None  # Reads all the posteriors at once.
    textbook: Callable[[DecisionProfile], Floats] | None = None  # Its own score, if no share.

    @property
    def is_sum(self) -> bool:
        return self.pool is None

    @property
    def learns(self) -> bool:
        return self.pool is _stacked


def side_by_side(posteriors: Floats) -> Floats:
    """(M, K, n) posteriors as the (n, M × K) features that a stacker reads."""
    members, class_count, size = posteriors.shape
    return posteriors.reshape(members * class_count, size).T


def _stacked(of: DecisionProfile) -> Floats:
    assert of.stacker
    return of.stacker.outputs(side_by_side(of.posteriors))


RULES = {
    rule.name: rule
    for rule in (
        Combiner("plurality", counts_votes=True),
        Combiner("majority", counts_votes=True, is_weighted=True, needs_majority=True),
        Combiner("weighted", counts_votes=True, is_weighted=True),
        Combiner("average", gives_probabilities=True),
        Combiner("soft", is_weighted=True, gives_probabilities=True),
        Combiner("product", pool=bayes_rules.product_shares, textbook=bayes_rules.product),
        Combiner("sum", pool=bayes_rules.total_shares, textbook=bayes_rules.total),
        Combiner("max", pool=bayes_rules.greatest_shares, textbook=bayes_rules.greatest),
        Combiner("min", pool=bayes_rules.least_shares, textbook=bayes_rules.least),
        Combiner("median", pool=bayes_rules.median_shares, textbook=bayes_rules.median),
        Combiner("stacking", gives_probabilities=True, pool=_stacked),
        Combiner("mean", is_weighted=True, has_units=True),
        Combiner(
            "weighted-median", is_weighted=True, has_units=True, pool=bayes_rules.weighted_median
        ),
    )
}
RAW_SUM = Combiner("raw-sum", is_weighted=True, gives_probabilities=True)
VALUE_SUM = Combiner("value-sum", is_weighted=True, has_units=True)
SAMME = Combiner("samme", counts_votes=True, is_weighted=True, gives_probabilities=True)
