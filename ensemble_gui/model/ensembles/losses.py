"""The losses that gradient boosting descends.

F has a row for each tree of a round. Y has the same shape, and comes from the target's `Coding`.
"""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.decision import softmax

MOST_EXPONENT = 300  # Keeps exponentials, and their squares, within range.


def _exp(values: Floats) -> Floats:
    return np.exp(np.minimum(np.maximum(values, -MOST_EXPONENT), MOST_EXPONENT))


def _softplus(F: Floats) -> Floats:
    """ln(1 + e^F), several times as fast as `logaddexp`."""
    return np.maximum(F, 0) + np.log1p(np.exp(-np.abs(F)))


def sigmoid(F: Floats) -> Floats:
    return 1 / (1 + _exp(-F))


@dataclass(frozen=True)
class Loss:
    outputs: int  # The rows of F.

    def start(self, Y: Floats, weights: Floats | None = None) -> Floats:
        """F before the first round."""
        return np.zeros(len(Y))

    def value(self, Y: Floats, F: Floats) -> float:
        """The mean loss."""
        raise NotImplementedError

    def derivatives(self, Y: Floats, F: Floats) -> tuple[Floats, Floats]:
        """The gradient and the hessian of each point's loss."""
        raise NotImplementedError

    def quantities(self, Y: Floats, F: Floats, output: int) -> dict[str, Floats]:
        """What each point is to a round that starts from F, by name."""
        (g, h), p, k = self.derivatives(Y, F), self.response(F), output
        return {"residual": -g[k], "hessian": h[k], "raw": F[k], "probability": p[k]}

    def response(self, F: Floats) -> Floats:
        """F on the scale of Y."""
        return F

    @property
    def leaf_scale(self) -> float:
        return 1.0


class LogLoss(Loss):
    """Cross-entropy, with p = σ(F), or a softmax of several rows."""

    def start(self, Y: Floats, weights: Floats | None = None) -> Floats:
        """The constant of least loss."""
        logs = np.log(prior := np.average(Y, 1, weights))
        return logs - (np.log1p(-prior) if self.outputs == 1 else logs.mean())

    def value(self, Y: Floats, F: Floats) -> float:
        whole = _softplus(F[0]) if self.outputs == 1 else np.logaddexp.reduce(F)
        return float((whole - (Y * F).sum(axis=0)).mean())

    def derivatives(self, Y: Floats, F: Floats) -> tuple[Floats, Floats]:
        p = self.response(F)
        return p - Y, p * (1 - p)

    def response(self, F: Floats) -> Floats:
        return sigmoid(F) if self.outputs == 1 else softmax(F)

    @property
    def leaf_scale(self) -> float:
        """K trees each take a whole step, which overshoots: Friedman (2001), equation 32."""
        K = self.outputs
        return 1.0 if K == 1 else (K - 1) / K


class ExponentialLoss(Loss):
    """e^(−yF) with y = ±1, and p = σ(2F). With several rows, each stands against the rest."""

    def value(self, Y: Floats, F: Floats) -> float:
        return float(self.derivatives(Y, F)[1].mean())

    def derivatives(self, Y: Floats, F: Floats) -> tuple[Floats, Floats]:
        y = 2 * Y - 1
        w = _exp(-y * F)
        return -y * w, w

    def response(self, F: Floats) -> Floats:
        p = sigmoid(2 * F)
        return p if self.outputs == 1 else p / p.sum(axis=0)


LOSSES: dict[str, type[Loss]] = {"log": LogLoss, "exponential": ExponentialLoss}
