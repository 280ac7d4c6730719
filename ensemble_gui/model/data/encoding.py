"""Numbers for learners that take neither categories nor missing values."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints

MOST_ONE_HOT = 64  # Categories in a feature. With more, each is described by its classes.
PRIOR_POINTS = 10  # So many average points join each of those, so that a rare one says little.


def slots(codes: Floats, count: int) -> Ints:
    """Places in a table with one entry for each of `count` categories, and a last for a NaN."""
    return np.fmin(codes, count).astype(np.intp)


def slot_weights(codes: Floats, count: int, mass: Floats) -> Floats:
    """(K, count + 1): how much of each class is in each slot, from (K, n) masses."""
    places = slots(codes, count)
    return np.array([np.bincount(places, row, count + 1) for row in mass])


@dataclass(frozen=True, eq=False)
class Encoding:
    """The numeric features, and then some columns for each categorical one.

    A missing value takes the sample's mean, and so does a category that the sample lacks.
    """

    numeric: Ints
    means: Floats
    tables: dict[int, Floats]  # For each categorical feature: (slots, columns).

    @classmethod
    def of(cls, X: Floats, counts: tuple[int, ...], mass: Floats) -> Self:
        """From a sample whose points have the (K, n) masses given. `counts` are of categories."""
        numeric = np.flatnonzero(np.equal(counts, 0))
        values, weights = X[:, numeric], mass.sum(axis=0)
        known = weights @ ~np.isnan(values)
        means = weights @ np.nan_to_num(values) / np.where(known > 0, known, 1)
        low, high = (end.reduce(values[weights > 0], initial=np.nan) for end in (np.fmin, np.fmax))
        tables = {j: _table(slot_weights(X[:, j], n, mass)) for j, n in enumerate(counts) if n}
        # Or rounding would make a constant feature vary.
        return cls(numeric, np.where(low == high, low, means), tables)

    @property
    def owners(self) -> Ints:
        """The feature behind each column."""
        parts = (np.full(table.shape[1], j) for j, table in self.tables.items())
        return np.concatenate([self.numeric, *parts])

    def __call__(self, X: Floats) -> Floats:
        values = X[:, self.numeric]
        parts = [table[slots(X[:, j], len(table) - 1)] for j, table in self.tables.items()]
        return np.hstack([np.where(np.isnan(values), self.means, values), *parts])

    def decoded(self, Z: Floats) -> Floats:
        """Points with these numbers, and the categories that come nearest."""
        if not self.tables:
            return Z
        X, start = np.empty((len(Z), len(self.numeric) + len(self.tables))), len(self.numeric)
        X[:, self.numeric] = Z[:, :start]
        for j, table in self.tables.items():
            X[:, j] = self.nearest(j, Z[:, start : (start := start + table.shape[1])])
        return X

    def nearest(self, j: int, columns: Floats) -> Ints:
        """The categories of feature j whose own columns are most like these."""
        table = self.tables[j]
        # What stands in for a missing value is nearest to everything, and no point is like it.
        real = np.flatnonzero((table[:-1] != table[-1]).any(axis=1) | (table == table[-1]).all())
        return real[(columns @ table[real].T - (table[real] ** 2).sum(axis=1) / 2).argmax(axis=1)]


def _table(mass: Floats) -> Floats:
    sizes = np.append(mass.sum(axis=0)[:-1], 0)
    seen = np.flatnonzero(sizes)
    if not len(seen):
        return np.zeros((len(sizes), 1))
    if len(seen) <= MOST_ONE_HOT:
        table = (np.arange(len(sizes))[:, None] == seen).astype(np.float64)
    else:
        priors = mass.sum(axis=1) / mass.sum()
        table = (mass.T + PRIOR_POINTS * priors) / (sizes[:, None] + PRIOR_POINTS)
    table[sizes == 0] = sizes @ table / sizes.sum()
    return table
