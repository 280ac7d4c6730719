"""What each decision costs. Classes are named by key, so that costs outlive class edits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.dataset import Label
from ensemble_gui.model.decision import TIE, Decider, Threshold, settled
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.metrics.roc import Ranking
from ensemble_gui.text.reasons import reason

REJECTED = -1  # In place of a decided class's key.
MAX_COST = 1_000_000

# (true key, decided key, cost) for each cell that is not 0 when right and 1 otherwise.
Costs = tuple[tuple[int, int, float], ...]


def _keys(classes: Sequence[Label]) -> list[int]:
    return [*(label.key for label in classes), REJECTED]


def require_usable(costs: Costs) -> None:
    if not all(0 <= cost <= MAX_COST for *_, cost in costs):
        raise InputError(reason("cost-range", most=MAX_COST))


def without_strays(costs: Costs, classes: Sequence[Label]) -> Costs:
    """Less the costs of removed classes, whose keys a new class may take."""
    keys = _keys(classes)
    return tuple(cell for cell in costs if cell[0] in keys[:-1] and cell[1] in keys)


def cost_matrix(costs: Costs, classes: Sequence[Label]) -> Floats:
    """(K, K + 1): by true class and decision. The last column is a rejection."""
    keys, matrix = _keys(classes), 1 - np.eye(len(classes), len(classes) + 1)
    for true_key, decided_key, cost in without_strays(costs, classes):
        matrix[keys.index(true_key), keys.index(decided_key)] = cost
    return matrix


def with_cost(costs: Costs, classes: Sequence[Label], row: int, column: int, cost: float) -> Costs:
    keys = _keys(classes)
    cells = [cell for cell in costs if cell[:2] != (keys[row], keys[column])]
    if cost != float(row != column):
        cells.append((keys[row], keys[column], float(cost)))
    return tuple(sorted(cells))


@dataclass(frozen=True, eq=False)
class Pricing:
    """What each threshold for one class would cost, on points with (K, n) scores."""

    decider: Decider
    positive: int
    matrix: Floats

    def changes(self, scores: Floats, truth: Ints) -> Floats:
        """How each point's cost changes once it passes the threshold."""
        below = self.matrix[truth, self.decider.otherwise(scores, self.positive)]
        return self.matrix[truth, self.positive] - below

    def cheapest(self, scores: Floats, truth: Ints) -> float:
        """The ROC threshold of least cost, the highest if several tie."""
        ranking = Ranking.of(settled(scores[self.positive]), truth == self.positive)
        costs = ranking.sums(self.changes(scores, truth) / len(truth))
        return float(ranking.thresholds[np.argmax(costs <= costs.min() + TIE)])

    def decide(self, scores: Floats, threshold: float) -> Ints:
        return replace(self.decider, threshold=Threshold(self.positive, threshold))(scores)

    def decide_by_folds(self, scores: Floats, truth: Ints, folds: list[Flags]) -> Ints:
        """Each fold at the threshold that is cheapest on the others."""
        decisions = np.empty_like(truth)
        for own in folds:
            decisions[own] = self.decide(
                scores[:, own], self.cheapest(scores[:, ~own], truth[~own])
            )
        return decisions
