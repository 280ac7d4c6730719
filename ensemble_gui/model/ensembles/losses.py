"""The losses that gradient boosting descends.

F has a row for each tree of a round: one row for two classes, which speaks for the second, and
otherwise one for each class. Y has the same shape, and is 1 where the point is of the row's class.
"""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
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
    present: tuple[int, ...]  # The classes that have training points.
    class_count: int

    @property
    def classes(self) -> tuple[int, ...]:
        """The class that each row speaks for."""
        return self.present[1:] if len(self.present) == 2 else self.present

    def targets(self, y: Ints) -> Floats:
        return (y == np.array(self.classes)[:, None]).astype(np.float64)

    def start(self, Y: Floats, weights: Floats | None = None) -> Floats:
        """F before the first round."""
        return np.zeros(len(Y))

    def value(self, Y: Floats, F: Floats) -> float:
        """The mean loss."""
        raise NotImplementedError

    def derivatives(self, Y: Floats, F: Floats) -> tuple[Floats, Floats]:
        """The gradient and the hessian of each point's loss."""
        raise NotImplementedError

    def probabilities(self, F: Floats) -> Floats:
        """Of each row's class."""
        raise NotImplementedError

    @property
    def leaf_scale(self) -> float:
        return 1.0

    def link(self, F: Floats) -> Floats:
        """(K, ...) probabilities of all the classes."""
        scores = np.zeros((self.class_count, *F.shape[1:]))
        scores[list(self.classes)] = self.probabilities(F)
        if len(self.present) == 2:
            scores[self.present[0]] = self.probabilities(-F)[0]
        return scores


class LogLoss(Loss):
    """−ln(the true class's probability), with p = σ(F), or a softmax for more classes."""

    def start(self, Y: Floats, weights: Floats | None = None) -> Floats:
        """The constant of least loss."""
        logs = np.log(prior := np.average(Y, 1, weights))
        return logs - (np.log1p(-prior) if len(self.present) == 2 else logs.mean())

    def value(self, Y: Floats, F: Floats) -> float:
        whole = _softplus(F[0]) if len(F) == 1 else np.logaddexp.reduce(F)
        return float((whole - (Y * F).sum(axis=0)).mean())

    def derivatives(self, Y: Floats, F: Floats) -> tuple[Floats, Floats]:
        p = self.probabilities(F)
        return p - Y, p * (1 - p)

    def probabilities(self, F: Floats) -> Floats:
        return sigmoid(F) if len(self.present) == 2 else softmax(F)

    @property
    def leaf_scale(self) -> float:
        """K trees each take a whole step, which overshoots: Friedman (2001), equation 32."""
        K = len(self.present)
        return 1.0 if K == 2 else (K - 1) / K


class ExponentialLoss(Loss):
    """e^(−yF) with y = ±1, and p = σ(2F). With more classes, each stands against the rest."""

    def value(self, Y: Floats, F: Floats) -> float:
        return float(self.derivatives(Y, F)[1].mean())

    def derivatives(self, Y: Floats, F: Floats) -> tuple[Floats, Floats]:
        y = 2 * Y - 1
        w = _exp(-y * F)
        return -y * w, w

    def probabilities(self, F: Floats) -> Floats:
        p = sigmoid(2 * F)
        return p if len(self.present) == 2 else p / p.sum(axis=0)
