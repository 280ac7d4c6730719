"""Why voting works: what a majority of independent voters would get right."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.evaluation import evaluate
from ensemble_gui.model.trace import Trace


def majority_right(voters: int, each_right: float) -> float:
    """The chance that more than half are right, plus half the chance of a draw."""
    if each_right in (0, 1):
        return float(each_right)
    right = np.arange(voters + 1)
    # In logs, as the binomial coefficients of 2,000 overflow.
    factorials = np.append(0, np.log(right[1:]).cumsum())
    ways = factorials[-1] - factorials - factorials[::-1]
    chances = np.exp(ways + right * np.log(each_right) + right[::-1] * np.log1p(-each_right))
    return float((chances * (1 + np.sign(2 * right - voters)) / 2).sum() / chances.sum())


@lru_cache(maxsize=8)
def voters_curve(voters: int, points: int = 101) -> tuple[Floats, Floats]:
    """The majority's accuracy against each voter's, from 0 to 1."""
    each_right = np.linspace(0, 1, points)
    return each_right, np.array([majority_right(voters, chance) for chance in each_right])


def growth_curve(most: int, each_right: float, points: int = 101) -> tuple[Ints, Floats]:
    """The majority's accuracy against the number of voters, from 1 to `most`."""
    sizes = np.unique(np.linspace(1, most, points).round().astype(int))
    return sizes, np.array([majority_right(size, each_right) for size in sizes])


@dataclass(frozen=True)
class Independence:
    """The real ensemble, beside as many independent voters as good as its average member."""

    point_set: PointSet
    members: int
    member_accuracy: float | None
    predicted: float | None
    actual: float | None


def independence(trace: Trace, lens: Lens, point_set: PointSet) -> Independence:
    evaluation = evaluate(trace, lens, point_set)
    members, each = len(evaluation.stage.counted), evaluation.member_accuracy
    predicted = None if each is None else majority_right(members, each)
    return Independence(point_set, members, each, predicted, evaluation.confusion.accuracy)
