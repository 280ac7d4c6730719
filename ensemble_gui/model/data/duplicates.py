"""Finds copies of a row, which must stay on one side of every split, fold and bag."""

import math

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints

FEW_VALUES = 20
COMMONPLACE = 0.2  # A row that makes up more of the table than this is a usual value, not a copy.


def duplicate_groups(X: Floats) -> Ints:
    """For each row, the first that it is a copy of, or else itself.

    Rows that are alike only because the features have so few values are not copies.
    """
    own = np.arange(len(X))
    as_bytes = np.ascontiguousarray(np.nan_to_num(X, nan=np.inf) + 0.0).view(
        f"V{X.itemsize * X.shape[1]}"
    )  # No -0, and one NaN.
    _, firsts, group, sizes = np.unique(
        as_bytes.ravel(), return_index=True, return_inverse=True, return_counts=True
    )
    repeats = len(X) - len(firsts)
    if not repeats or 2 * _repeats_by_chance(X) >= repeats:
        return own
    return np.where(sizes[group] > max(COMMONPLACE * len(X), FEW_VALUES), own, firsts[group])


def _repeats_by_chance(X: Floats) -> float:
    """How many rows would repeat another, were all drawn from the values the features can take."""
    possible = 1.0
    for column in X.T:
        values = np.unique(column)
        is_few = len(values) <= FEW_VALUES
        known = values[~np.isnan(values)]
        possible *= len(values) if is_few else 1 + np.ptp(known) / _step(known)
        if possible > len(X) ** 2:
            return 0.0
    return len(X) + possible * math.expm1(-len(X) / possible)


def _step(values: Floats) -> float:
    return max(np.diff(values).min(), 1e-15 * np.ptp(values))
