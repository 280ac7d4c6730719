"""What a score is read against: its 95% interval, and the score of a constant guess."""

import math
from functools import cached_property

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.targets.base import Values

Z = 1.959964
Interval = tuple[float, float]


class ConstantGuess(Evaluation):
    """Gives every point the training points' mean, or their classes' shares and the commonest."""

    @cached_property
    def scores(self) -> Floats:
        data = self.stage.trace.data
        y = data.y[~data.held_out]
        usual = self.target.priors(y, None) if data.classes else y.mean(keepdims=True)
        return usual[:, None].repeat(len(self.rows), axis=1)

    @cached_property
    def decisions(self) -> Values:
        return self.scores.argmax(axis=0) if self.stage.trace.data.classes else self.scores[0]


def wilson(share: float, count: int) -> Interval:
    """Unlike the normal interval, it has a width at 0 and at 1."""
    pull = Z * Z / count
    reach = math.sqrt(pull * share * (1 - share) + pull * pull / 4)
    low, high = ((share + pull / 2 + side * reach) / (1 + pull) for side in (-1, 1))
    return max(low, 0), min(high, 1)


def _of_mean(costs: Floats) -> Interval:
    reach = Z * costs.std(ddof=1) / math.sqrt(len(costs))
    return max(float(costs.mean() - reach), 0), float(costs.mean() + reach)


def intervals(found: Evaluation, positive: int) -> dict[str, Interval]:
    """For the scores that are means over the points."""
    if len(found.rows) < 2:
        return {}
    if not found.stage.trace.data.classes:
        unit = float(np.abs(found.residuals).max()) or 1  # Or squares could overflow.
        low, high = (unit * math.sqrt(end) for end in _of_mean((found.residuals / unit) ** 2))
        least, most = (unit * end for end in _of_mean(np.abs(found.residuals) / unit))
        return {"rmse": (low, high), "mae": (least, most)}
    hits = found.decisions == found.truth
    among = {
        "accuracy": hits,
        "precision": hits[found.decisions == positive],
        "recall": hits[found.truth == positive],
    }
    known = {name: wilson(float(own.mean()), len(own)) for name, own in among.items() if len(own)}
    if found.log_loss is not None:
        known["log_loss"] = _of_mean(found.target.losses(found.scores, found.truth))
    return known
