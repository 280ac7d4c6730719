"""What each decision costs. Classes are named by key, so that costs outlive class edits."""

from collections.abc import Sequence

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Label
from ensemble_gui.model.limits import InputError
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
