"""Losses as functions of the margin m, and the margins at which an ensemble has its points.

Each kind of margin is the one for which the method's own loss is exactly a curve of m. For a
numeric target, the residual stands in its place.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.decision import settled
from ensemble_gui.model.ensembles.losses import MOST_EXPONENT, ExponentialLoss, Loss
from ensemble_gui.model.ensembles.number_losses import (
    HUBER_QUANTILE,
    NUMBER_LOSSES,
    NumberLoss,
    lower_quantile,
)
from ensemble_gui.model.trace import Stage

LossName = Literal[
    "zero-one", "exponential", "logistic", "hinge", "squared", "absolute", "huber", "quantile"
]
MarginKind = Literal["signed-alpha", "signed-score", "log-odds", "each-class", "residual"]

# All pass through (0, 1), for which the logistic loss is in bits.
LOSSES: dict[LossName, Callable[[Floats], Floats]] = {
    "zero-one": lambda m: (settled(m) <= 0).astype(np.float64),
    "exponential": lambda m: np.exp(np.minimum(-m, MOST_EXPONENT)),
    "logistic": lambda m: np.logaddexp(0, -m) / np.log(2),
    "hinge": lambda m: np.maximum(1 - m, 0),
    "squared": lambda m: (1 - m) ** 2,
}


@dataclass(frozen=True, eq=False)
class Margins:
    kind: MarginKind
    loss: LossName  # The one that the method lowers.
    values: Floats
    places: Ints  # The training point behind each.
    bend: float = 1.0  # Of residuals: Huber's δ,
    q: float = 0.9  # and the quantile.

    @property
    def curves(self) -> dict[LossName, Callable[[Floats], Floats]]:
        """Of residuals, those in another unit than the loss in use are scaled by δ."""
        if self.kind != "residual":
            return LOSSES
        delta, q = self.bend, self.q
        square, line = (1, delta) if self.loss in ("squared", "huber") else (1 / delta, 1)
        return {
            "squared": lambda r: square * r**2 / 2,
            "absolute": lambda r: line * np.abs(r),
            "huber": lambda r: square * (inner := r.clip(-delta, delta)) * (r - inner / 2),
            "quantile": lambda r: line * np.maximum(q * r, (q - 1) * r),
        }

    @property
    def losses(self) -> Floats:
        return self.curves[self.loss](self.values)


@dataclass(frozen=True)
class AlphaRule:
    """AdaBoost's step down the exponential loss: α = rate × ½ [ln((1 − ε) / ε) + ln(K − 1)]"""

    classes: int = 2
    rate: float = 1.0

    @property
    def chance(self) -> float:
        """The error of guessing, which earns no weight."""
        return 1 - 1 / self.classes

    def alpha(self, error: ArrayLike) -> Floats:
        with np.errstate(divide="ignore"):
            odds = np.log1p(np.negative(error)) - np.log(error)
        return self.rate * (odds + np.log(self.classes - 1)) / 2


def alpha_margins(stage: Stage) -> Margins:
    """The α of the members that are right, less that of the others: y Σ α h, for two classes."""
    training = stage.trace.training
    places = np.arange(len(training))
    share = stage.scores[training.y, training.rows]
    values = (2 * share - 1) * stage.trace.weights[stage.counted].sum()
    return Margins("signed-alpha", "exponential", values, places)


def residual_margins(stage: Stage) -> Margins | None:
    """None unless the loss is a function of the residual alone."""
    training, loss = stage.trace.training, getattr(stage.step, "loss", None)
    name: Any = next((name for name, kind in NUMBER_LOSSES.items() if type(loss) is kind), None)
    if not (name and isinstance(loss, NumberLoss)):
        return None
    r = training.y - stage.decisions[training.rows]
    delta = lower_quantile(np.abs(r), HUBER_QUANTILE, loss.weights) or np.abs(r).max() or 1
    found = Margins("residual", name, r, np.arange(len(r)), delta)
    return replace(found, q=loss.q) if name == "quantile" else found


def raw_margins(stage: Stage, loss: Loss) -> Margins:
    """y F, for each raw score F. Under a softmax, the log odds of the true class instead."""
    trace, ensemble, y = stage.trace, stage.ensemble, stage.trace.training.y
    if stage.is_running_sum:
        F = trace.raw_scores(len(stage.counted))
    else:
        said = trace.predictions.of(stage.counted, trace.training.rows)
        F = ensemble.raw(ensemble.total(said, range(len(stage.counted))))
    places = np.flatnonzero(np.isin(y, trace.coding.present))  # An opened model may lack a class.
    F, Y = F[:, places], trace.coding.encode(y[places])
    name: LossName = "exponential" if isinstance(loss, ExponentialLoss) else "logistic"
    if len(F) > 1 and name == "logistic":
        others = np.logaddexp.reduce(np.where(Y > 0, -np.inf, F))
        return Margins("log-odds", name, (Y * F).sum(axis=0) - others, places)
    kind: MarginKind = "signed-score" if len(F) == 1 else "each-class"
    return Margins(kind, name, ((2 * Y - 1) * F).ravel(), np.tile(places, len(F)))
