"""What the features are, and how a table of words and numbers becomes one array.

A category is stored as its place among its feature's categories, and a missing value as NaN.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ensemble_gui.model.arrays import Categories, Floats
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.reasons import reason

Point = tuple[float | None, ...]  # A missing value is None, which equals itself as NaN does not.


def as_row(point: Sequence[float | None]) -> Floats:
    return np.array([point], dtype=np.float64)


def as_point(values: Floats) -> Point:
    return tuple(None if math.isnan(value) else value for value in values.tolist())


def typical(X: Floats, categories: Sequence[Categories]) -> Floats:
    """Each feature's median or commonest category, or 0 if it has no value at all."""
    values = np.zeros(len(categories))
    for j, names in enumerate(categories):
        if len(known := X[~np.isnan(X[:, j]), j]):
            values[j] = np.bincount(known.astype(np.intp)).argmax() if names else np.median(known)
    return values


@dataclass(frozen=True)
class Schema:
    features: tuple[str, ...]
    categories: tuple[Categories, ...]

    def array(self, table: Any) -> Floats:
        """From a DataFrame, whose columns match by name, or from rows of values in order.

        A word that is none of its feature's categories becomes a missing value.
        """
        is_frame = hasattr(table, "columns")
        if not is_frame and (values := plain_numbers(table)) is not None:
            if values.ndim != 2 or values.shape[1] != len(self.features):
                raise InputError(reason("point-width", n=len(self.features)))
            return self._known(values)
        from ensemble_gui.model.data import frames

        return frames.array_of(table, self.features, self.categories)

    def _known(self, X: Floats) -> Floats:
        counts = np.array([len(names) for names in self.categories])
        if not counts.any():
            return X
        return np.where((counts > 0) & ((X < 0) | (counts <= X) | (np.floor(X) != X)), np.nan, X)


def plain_numbers(table: Any) -> Floats | None:
    """None if it holds anything but numbers."""
    try:
        values = np.asarray(table)
    except ValueError as error:
        raise InputError(reason("ragged")) from error
    return values.astype(np.float64, copy=False) if values.dtype.kind in "biuf" else None
