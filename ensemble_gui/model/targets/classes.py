"""A target of classes, with its positive class, threshold, costs and β."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from ensemble_gui.model.arrays import Flags, Floats, Ints, Link
from ensemble_gui.model.decision import Decider, Threshold, shares
from ensemble_gui.model.limits import MAX_CLASSES, MAX_MAGNITUDE, InputError, require_at_most
from ensemble_gui.model.member_kind import VOTES
from ensemble_gui.model.targets.base import Coding, Target
from ensemble_gui.text.reasons import reason

MAX_BETA = 100
MAX_COST = 1_000_000
REJECTED = -1  # In place of a decided class's key.
LONGEST_TARGET = 24  # In a class's title, which must leave room for the class.

# (true key, decided key, cost) for each cell that is not 0 when right and 1 otherwise.
# Classes are named by key, so that costs outlive class edits.
Costs = tuple[tuple[int, int, float], ...]


@dataclass(frozen=True)
class Label:
    """A class. Its `key` picks its colour and marker, and outlives the removal of others."""

    name: str
    key: int
    target_name: str = ""  # Its data set gives it this.

    @property
    def title(self) -> str:
        """For wherever no heading names the target, as in “Survived: 1”."""
        target = self.target_name
        if not target or self.name.startswith(f"{target} "):
            return self.name
        if len(target) > LONGEST_TARGET:
            target = target[: LONGEST_TARGET - 1] + "…"
        return f"{target}: {self.name}"


def encoded(labels: ArrayLike, order: Sequence[Any] | None) -> tuple[Ints, tuple[Label, ...]]:
    """Each label's place among the classes, which are sorted unless an order is given."""
    try:
        distinct, y = np.unique(np.asarray(labels), return_inverse=True)
    except TypeError as error:  # None and NaN cannot be sorted among words.
        raise InputError(reason("label-gap")) from error
    found = distinct.tolist()
    if any(label is None or label != label for label in found[-1:]):
        raise InputError(reason("label-gap"))
    order = found if order is None else list(order)
    require_at_most(len(order), MAX_CLASSES, "classes")
    if strays := [label for label in found if label not in order]:
        raise InputError(reason("stray-label", label=strays[0]))
    places = np.array([order.index(label) for label in found], dtype=np.uint8)
    names = [f"{label:.14g}" if isinstance(label, float) else str(label) for label in order]
    return places[y], tuple(Label(name, key) for key, name in enumerate(names))


class ClassCoding(Coding):
    """A row for each class, 1 at its points. Two classes have one row, which is the second's."""

    @property
    def outputs(self) -> tuple[int, ...]:
        return self.present[1:] if len(self.present) == 2 else self.present

    def encode(self, y: Ints) -> Floats:
        return (y == np.array(self.outputs)[:, None]).astype(np.float64)

    def link(self, response: Link, F: Floats) -> Floats:
        scores = np.zeros((self.width, *F.shape[1:]))
        scores[list(self.outputs)] = response(F)
        if len(self.present) == 2:
            scores[self.present[0]] = response(-F)[0]
        return scores


@dataclass(frozen=True, kw_only=True)
class ClassTarget(Target):
    """A point has a score for each class, and its value is its class's place among them."""

    task = "classification"
    member_kind = VOTES
    default_method = "adaboost"
    headline = ("accuracy", "precision", "recall", "f1", "auc")
    unsuited = {  # noqa: RUF012
        "rule": {"mean": "plurality", "weighted-median": "median"},
        "alone.rule": {"mean": "average", "weighted-median": "average"},
        "learner": {"linear": "logistic"},
        "gradient.loss": {"squared": "auto", "absolute": None, "huber": None, "quantile": None},
        "adaboost.loss": {"linear": "auto", "square": None, "exponential": None},
    }

    labels: tuple[Label, ...]
    threshold: float | None = None  # On the positive class's score. None: the best score wins.
    costs: Costs = ()
    beta: float = 1.0  # How many times recall matters more than precision, in F-beta.

    def __post_init__(self) -> None:
        if not all(0 <= cost <= MAX_COST for *_, cost in self.costs):
            raise InputError(reason("cost-range", most=MAX_COST))
        if self.threshold is not None and not abs(self.threshold) <= MAX_MAGNITUDE:
            raise InputError(reason("threshold-range"))
        if not 0 <= self.beta <= MAX_BETA:
            raise InputError(reason("beta-range", most=MAX_BETA, beta=self.beta))

    @classmethod
    def of(cls, name: str, labels: tuple[Label, ...], sizes: Ints) -> Self:
        """The positive class is the last that has points."""
        positive = int(max(np.flatnonzero(sizes), default=len(labels) - 1))
        return cls(name, len(labels), positive, labels=labels)

    def chosen(self, positive_key: int | None = None, **choices: Any) -> Self:
        keyed = (c for c, label in enumerate(self.labels) if label.key == positive_key)
        return replace(self, positive=next(keyed, self.positive), **choices)

    @property
    def cut(self) -> Threshold | None:
        return None if self.threshold is None else Threshold(self.positive, self.threshold)

    def require_varied(self, y: Ints) -> None:
        if (y == y[0]).all():
            raise InputError(reason("one-class", name=self.labels[y[0]].name))

    def strata(self, y: Ints) -> Ints:
        return y

    def priors(self, y: Ints, weights: Floats | None) -> Floats:
        whole = len(y) if weights is None else weights.sum()
        return np.bincount(y, weights, self.width) / (whole or 1)

    def memberships(self, y: Ints) -> Floats:
        return (y == np.arange(self.width)[:, None]).astype(np.float64)

    def corrupted(self, y: Ints, rng: Generator) -> Ints:
        """Another of the classes that these points have."""
        classes, index = np.unique(y, return_inverse=True)
        if len(classes) < 2:
            return y
        return classes[(index + rng.integers(1, len(classes), len(y))) % len(classes)]

    def coding(self, present: tuple[int, ...]) -> Coding:
        return ClassCoding(present, self.width)

    @property
    def averaging(self) -> tuple[Floats, Link]:
        return np.zeros(self.width), shares

    def tree(self, scikit: Any, criterion: str, **settings: Any) -> Any:
        return scikit.DecisionTreeClassifier(criterion=criterion, **settings)

    def features_per_split(self, count: int) -> int:
        return math.isqrt(count)

    def node_outputs(self, estimator: Any, values: Floats) -> Floats:
        """A share for every class, even those that the tree never saw."""
        outputs = np.zeros((self.width, values.shape[1]))
        outputs[estimator.classes_] = values
        return outputs

    def decider(self, needs_majority: bool) -> Decider:
        return Decider(needs_majority, self.cut)

    def errors(self, decisions: Ints, truth: Ints) -> Flags:
        """True unless the point is given its class, and so for a rejection too."""
        return np.asarray(decisions != truth)

    def losses(self, scores: Floats, truth: Ints) -> Floats:
        """Log loss. A certain mistake costs 36, as in scikit-learn, and not ∞."""
        of_truth = np.take_along_axis(scores, np.broadcast_to(truth, scores[:1].shape), 0)
        return -np.log(np.maximum(of_truth[0], np.finfo(np.float64).eps))


def _cost_keys(classes: Sequence[Label]) -> list[int]:
    return [*(label.key for label in classes), REJECTED]


def without_strays(costs: Costs, classes: Sequence[Label]) -> Costs:
    """Less the costs of removed classes, whose keys a new class may take."""
    keys = _cost_keys(classes)
    return tuple(cell for cell in costs if cell[0] in keys[:-1] and cell[1] in keys)


def cost_matrix(costs: Costs, classes: Sequence[Label]) -> Floats:
    """(K, K + 1): by true class and decision. The last column is a rejection."""
    keys, matrix = _cost_keys(classes), 1 - np.eye(len(classes), len(classes) + 1)
    for true_key, decided_key, cost in without_strays(costs, classes):
        matrix[keys.index(true_key), keys.index(decided_key)] = cost
    return matrix


def with_cost(costs: Costs, classes: Sequence[Label], row: int, column: int, cost: float) -> Costs:
    keys = _cost_keys(classes)
    cells = [cell for cell in costs if cell[:2] != (keys[row], keys[column])]
    if cost != float(row != column):
        cells.append((keys[row], keys[column], float(cost)))
    return tuple(sorted(cells))
