"""A target that is a number."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from ensemble_gui.model.arrays import Floats, Ints, Link
from ensemble_gui.model.decision import Decider
from ensemble_gui.model.limits import MAX_MAGNITUDE, InputError
from ensemble_gui.model.member_kind import VALUES
from ensemble_gui.model.targets.base import Target
from ensemble_gui.text.reasons import reason

OUTLIER_DEVIATIONS = (3, 6)
# scikit-learn's trees take a variance under 2e-16 for none. In so many spreads, rounding stays
# below that, and differences of a millionth of the spread above it.
TREE_UNIT = 64


def numbers(values: ArrayLike) -> Floats:
    """A target's values, all of which must be numbers."""
    cells = np.asarray(values)
    if cells.dtype.kind in "mMc":
        raise InputError(reason("target-not-numbers"))
    try:
        return cells.astype(np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(reason("target-not-numbers")) from error


def weighted_mean(F: Floats) -> Floats:
    """The link of a mean. F's rows are Σ wₘ · hₘ(x) and Σ wₘ."""
    return F[:1] / np.where(F[1:] > 0, F[1:], 1)


class Itself(Decider):
    """The one score is the prediction."""

    def __call__(self, scores: Floats) -> Any:
        return scores[0]


@dataclass(frozen=True)
class NumberTarget(Target):
    """A point has one score, which is the number predicted for it."""

    task = "regression"
    member_kind = VALUES
    default_method = "gradient"
    headline = ("rmse", "mae", "r2")
    idle = frozenset({"criterion", "calibrate", "variant", "class_weights"})
    unsuited = {  # noqa: RUF012
        "rule": dict.fromkeys(("plurality", "weighted", "average", "soft"), "mean")
        | dict.fromkeys(("majority", "product", "sum", "max", "min", "stacking"))
        | {"median": "weighted-median"},
        "learner": dict.fromkeys(("min-distance", "lda", "qda", "naive-bayes"))
        | {"logistic": "linear"},
        "sampling": dict.fromkeys(("per-class", "listed")),
        "weighting": {"validation": None},
        "class_weights": {"balanced": None},
        "calibrate": {True: None},
        "variant": dict.fromkeys(("logit", "gentle", "real")),
        "gradient.loss": {"auto": "squared"},
        "adaboost.loss": {"auto": "linear"},
    }

    width: int = 1

    def require_valid(self, y: Floats) -> None:
        if np.isnan(y).any():
            raise InputError(reason("target-gap", n=int(np.isnan(y).sum())))
        if np.abs(y).max(initial=0) > MAX_MAGNITUDE:
            raise InputError(reason("not-finite", limit=MAX_MAGNITUDE))

    def require_varied(self, y: Floats) -> None:
        if (y == y[0]).all():
            raise InputError(reason("constant-target", value=y[0]))

    def strata(self, y: Floats) -> Ints:
        return np.zeros(len(y), dtype=np.intp)

    def spread(self, y: Floats) -> float:
        """A power of 2 near the median distance from the median, so dividing by it is exact."""
        distances = np.abs(y - np.median(y))
        return 2.0 ** math.frexp(np.median(distances[distances > 0]) if distances.any() else 0)[1]

    def memberships(self, y: Floats) -> Floats:
        """How near each value is to the lowest, and to the highest."""
        height = (y - y.min()) / (np.ptp(y) or 1)
        return np.array([1 - height, height])

    def corrupted(self, y: Floats, rng: Generator) -> Floats:
        """Outliers, some standard deviations up or down."""
        distances = rng.uniform(*OUTLIER_DEVIATIONS, len(y)) * (y.std() if len(y) else 0)
        return (y + rng.choice([-1, 1], len(y)) * distances).clip(-MAX_MAGNITUDE, MAX_MAGNITUDE)

    @property
    def averaging(self) -> tuple[Floats, Link]:
        return np.zeros(2), weighted_mean

    def tree(self, scikit: Any, criterion: str, **settings: Any) -> Any:
        return scikit.DecisionTreeRegressor(**settings)

    def features_per_split(self, count: int) -> int:
        return max(count // 3, 1)

    def tree_scale(self, y: Floats) -> tuple[float, float]:
        return float(np.median(y)), TREE_UNIT * self.spread(y)

    def decider(self, needs_majority: bool) -> Decider:
        return Itself()

    def errors(self, decisions: Floats, truth: Floats) -> Floats:
        """Squared."""
        return (decisions - truth) ** 2

    def in_units(self, errors: Floats) -> Floats:
        """On the square root's tangent, so that they have the RMSE's mean and standard error."""
        mean = errors.mean(axis=-1, keepdims=True)
        return (errors + mean) / (2 * np.sqrt(np.where(mean, mean, 1)))

    def losses(self, scores: Floats, truth: Floats) -> Floats:
        return self.errors(scores[0], truth)
