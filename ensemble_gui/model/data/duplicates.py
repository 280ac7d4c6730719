"""Finds copies of a row, which must stay on one side of every split, fold and bag."""

import math

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints

FEW_VALUES = 20
COMMONPLACE = 0.2  # A row that makes up more of the table than this is a usual value, not a copy.
MOST_COPIES = 30  # Where values are few, a row that occurs more often is a usual value too.
SURE = 4  # Standard deviations.


def duplicate_groups(X: Floats, older: bool = False) -> Ints:
    """For each row, the first that it is a copy of, or else itself.

    Rows that are alike only because the features have so few values are not copies. Under
    the `older` rule, which saved files may keep, no row is a copy if chance explains half of them.
    """
    own = np.arange(len(X))
    plain = np.ascontiguousarray(np.nan_to_num(X, nan=np.inf) + 0.0)  # No -0, and one NaN.
    as_bytes = plain.view(f"V{X.itemsize * X.shape[1]}")
    _, firsts, group, sizes = np.unique(
        as_bytes.ravel(), return_index=True, return_inverse=True, return_counts=True
    )
    repeats = len(X) - len(firsts)
    if not repeats:
        return own
    if 2 * _repeats_by_chance(X) < repeats:
        most = max(COMMONPLACE * len(X), FEW_VALUES)
    elif not older and _has_too_many_pairs(X, sizes):
        most = MOST_COPIES
    else:
        return own
    return np.where(sizes[group] > most, own, firsts[group])


def _has_too_many_pairs(X: Floats, sizes: Ints) -> bool:
    """Whether more pairs of rows are equal than would be, were each column shuffled."""
    pairs = len(X) * (len(X) - 1) / 2
    counts = (np.unique(column, return_counts=True)[1] for column in X.T)
    expected = pairs * math.prod(_equal_pairs(each) / pairs for each in counts)
    return _equal_pairs(sizes) > expected + SURE * math.sqrt(expected)


def _equal_pairs(sizes: Ints) -> float:
    return float(sizes @ (sizes - 1) / 2)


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
