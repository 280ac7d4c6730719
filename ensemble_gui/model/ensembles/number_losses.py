"""The losses of a numeric target (Friedman, 2001), in which r = y − F.

Quantiles are chosen as `GradientBoostingRegressor` chooses them.
"""

from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.ensembles.losses import Loss
from ensemble_gui.model.trees.cart import DraftTree

HUBER_QUANTILE = 0.9


def lower_quantile(values: Floats, q: float, weights: Floats | None) -> float:
    """The least value that has a share q of the weight at or below it."""
    order = values.argsort()
    below = np.arange(1, len(values) + 1) if weights is None else weights[order].cumsum()
    return values.item(order[min(below.searchsorted(100 * q / 100 * below[-1]), len(values) - 1)])


@dataclass(frozen=True)
class NumberLoss(Loss):
    has_units: ClassVar[bool] = True  # Its gradient is in the target's units.
    # Each library's objective. Where it has none, it is given our gradient.
    objectives: ClassVar[dict[str, str]] = {}

    q: float = 0.5
    weights: Floats | None = field(default=None, compare=False)  # The training points'.

    def start(self, Y: Floats, weights: Floats | None = None) -> Floats:
        if weights is None:
            return np.percentile(Y, 100 * self.q, axis=1)
        return np.array([lower_quantile(Y[0], self.q, weights)])

    def value(self, Y: Floats, F: Floats) -> float:
        return float(self.of_residuals((Y - F)[0]).mean())

    def of_residuals(self, r: Floats) -> Floats:
        """Each point's loss."""
        return r * self.pseudo_residuals(r)

    def pseudo_residuals(self, r: Floats) -> Floats:
        """The negative gradient, to which a tree is fitted."""
        raise NotImplementedError

    def derivatives(self, Y: Floats, F: Floats) -> tuple[Floats, Floats]:
        """The hessian is taken to be 1."""
        return -self.pseudo_residuals((Y - F)[0])[None], np.ones(F.shape)

    def quantities(self, Y: Floats, F: Floats, output: int) -> dict[str, Floats]:
        r = (Y - F)[0]
        return {"residual": r, "pseudo_residual": self.pseudo_residuals(r), "raw": F[0]}

    def leaves(self, tree: DraftTree, r: Floats) -> Floats:
        """For each node that is a leaf, its value."""
        values, own, delta = np.zeros(len(tree.left)), r[tree.rows], self.delta(r)
        weights = None if tree.weights is None else tree.weights[tree.rows]
        for leaf in np.unique(tree.leaves):
            within = tree.leaves == leaf
            some, w = own[within], None if weights is None else weights[within]
            values[leaf] = middle = lower_quantile(some, self.q, w)
            if delta:
                values[leaf] += np.average((some - middle).clip(-delta, delta), weights=w)
        return values

    def delta(self, r: Floats) -> float:
        """The residual up to which the loss is a square."""
        return 0.0


class SquaredLoss(NumberLoss):
    """½ r²"""

    objectives: ClassVar = {"lightgbm": "regression", "xgboost": "reg:squarederror"}

    def start(self, Y: Floats, weights: Floats | None = None) -> Floats:
        return np.average(Y, 1, weights)

    def of_residuals(self, r: Floats) -> Floats:
        return r**2 / 2

    def pseudo_residuals(self, r: Floats) -> Floats:
        return r

    def leaves(self, tree: DraftTree, r: Floats) -> Floats:
        return tree.value[0]


class AbsoluteLoss(NumberLoss):
    """|r|"""

    has_units = False
    objectives: ClassVar = {"lightgbm": "regression_l1", "xgboost": "reg:absoluteerror"}

    def pseudo_residuals(self, r: Floats) -> Floats:
        return np.where(r >= 0, 1.0, -1.0)


class HuberLoss(NumberLoss):
    """½ r² up to δ, and a straight line beyond. The libraries' own have a fixed δ."""

    def delta(self, r: Floats) -> float:
        return lower_quantile(np.abs(r), HUBER_QUANTILE, self.weights)

    def of_residuals(self, r: Floats) -> Floats:
        clipped = self.pseudo_residuals(r)
        return clipped * (r - clipped / 2)

    def pseudo_residuals(self, r: Floats) -> Floats:
        delta = self.delta(r)
        return r.clip(-delta, delta)


class QuantileLoss(NumberLoss):
    """q · r above the curve, and (q − 1) · r below it."""

    has_units = False
    objectives: ClassVar = {"lightgbm": "quantile", "xgboost": "reg:quantileerror"}

    def pseudo_residuals(self, r: Floats) -> Floats:
        return np.where(r >= 0, self.q, -(1 - self.q))


NUMBER_LOSSES: dict[str, type[NumberLoss]] = {
    "squared": SquaredLoss,
    "absolute": AbsoluteLoss,
    "huber": HuberLoss,
    "quantile": QuantileLoss,
}
