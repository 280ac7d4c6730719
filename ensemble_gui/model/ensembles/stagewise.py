"""The loop of gradient boosting, and the four variants that it runs for classes.

Friedman, "Greedy function approximation" (2001); Friedman, Hastie and Tibshirani, "Additive
logistic regression" (2000), for LogitBoost and for Gentle and Real AdaBoost.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Literal

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.ensembles.losses import Loss
from ensemble_gui.model.ensembles.number_losses import NumberLoss
from ensemble_gui.model.trees.cart import DraftTree, RegressionGrower

VariantName = Literal["friedman", "logit", "gentle", "real"]
Sum = Callable[[Floats], Floats]  # Over the sampled points in each leaf, by their own weights.

LEAST_HESSIAN = 1e-150  # A leaf with less is left at 0, as in scikit-learn.


def boost(
    variant: "Variant",
    loss: Loss,
    Y: Floats,
    start: Floats,
    rate: float,
    grower: RegressionGrower,
    sample: Callable[[int], Ints],
) -> Iterator[list[DraftTree]]:
    """Each round's trees, for as many rounds as are asked for."""
    F = np.zeros_like(Y) + start[:, None]
    for m in count():
        g, h = loss.derivatives(Y, F)
        trees, rows = [], sample(m)
        for k in range(len(F)):
            tree = grower.grow(*variant.target(g[k], h[k]), rows)
            gamma = loss.leaf_scale * variant.leaves(tree.sums, g[k], h[k])
            F[k] += rate * gamma[grower.leaves(tree)]
            trees.append(tree.holding(gamma))
        yield trees


def boost_numbers(
    loss: NumberLoss,
    y: Floats,
    start: float,
    rate: float,
    grower: RegressionGrower,
    sample: Callable[[int], Ints],
) -> Iterator[list[DraftTree]]:
    """As `boost`, but a leaf's value comes from its points' residuals."""
    F = np.full(len(y), start)
    for m in count():
        tree = grower.grow(loss.pseudo_residuals(r := y - F), None, sample(m))
        gamma = loss.leaves(tree, r)
        F += (rate * gamma)[grower.leaves(tree)]
        yield [tree.holding(gamma)]


def residuals(g: Floats, h: Floats) -> tuple[Floats, None]:
    """The negative gradient, unweighted."""
    return -g, None


def working_response(g: Floats, h: Floats) -> tuple[Floats, Floats]:
    """−g/h, weighted by h. Under exponential loss that is y, weighted by w."""
    weights = np.maximum(h, max(1e-12 * h.max(), 1e-140))  # Any smaller are lost in the sums.
    return -g / weights, weights


def newton_step(total: Sum, g: Floats, h: Floats) -> Floats:
    """−Σg / Σh. Under exponential loss that is the weighted mean of y."""
    H = total(h)
    return -total(g) / np.where(H < LEAST_HESSIAN, np.inf, H)


def half_log_odds(total: Sum, g: Floats, h: Floats) -> Floats:
    """½ ln((W₊ + s) / (W₋ + s)), with weights that sum to 1 and s = 1/2n."""
    plus, minus = total(h * (g < 0)), total(h * (g > 0))
    s = (plus + minus).sum() / (2 * total(np.ones_like(h)).sum())
    return np.log((plus + s) / (minus + s)) / 2


@dataclass(frozen=True)
class Variant:
    target: Callable[[Floats, Floats], tuple[Floats, Floats | None]]  # What a tree is fitted to.
    leaves: Callable[[Sum, Floats, Floats], Floats]
    loss: str = "log"  # Among `LOSSES`.
    starts_at_zero: bool = True


VARIANTS: dict[VariantName, Variant] = {
    "friedman": Variant(residuals, newton_step, starts_at_zero=False),
    "logit": Variant(working_response, newton_step),
    "gentle": Variant(working_response, newton_step, "exponential"),
    "real": Variant(working_response, half_log_odds, "exponential"),
}
