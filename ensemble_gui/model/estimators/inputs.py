"""What both estimators make of a frame's columns and of `sample_weight`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.utils import check_array, indexable

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.frames import is_unnamed
from ensemble_gui.model.limits import MAX_MAGNITUDE, InputError
from ensemble_gui.text.reasons import reason


def columns_of(X: Any) -> list[Any] | None:
    return list(X.columns) if hasattr(X, "columns") else None


def by_name(X: Any, wanted: Sequence[Any] | None) -> Any:
    """A frame's columns in the order wanted, unless either side has no names."""
    if wanted is None or (given := columns_of(X)) is None or given == wanted:
        return X
    known = set(given)
    if not (lacking := [name for name in wanted if name not in known]):
        return X[list(wanted)]
    if len(lacking) == len(wanted) == len(given) and (is_unnamed(given) or is_unnamed(wanted)):
        return X.set_axis(wanted, axis=1)
    raise InputError(reason("missing-feature", name=lacking[0]))


def taking(X: Any, rows: Ints) -> Any:
    (X,) = indexable(X)
    if not hasattr(X, "shape"):
        return [X[row] for row in rows]
    return X.iloc[rows] if hasattr(X, "iloc") else X[rows]


def weighted_rows(
    X: Any, y: NDArray[Any], sample_weight: ArrayLike | None
) -> tuple[Any, NDArray[Any], Floats | None]:
    """Less the rows of weight 0. Weights that are all 1 are None."""
    if sample_weight is None:
        return X, y, None
    if np.isscalar(sample_weight):
        sample_weight = np.full(len(y), sample_weight)
    weights = check_array(
        sample_weight, ensure_2d=False, dtype=np.float64, copy=True, input_name="sample_weight"
    )
    if weights.shape != y.shape:
        raise ValueError(f"sample_weight needs one number for each of the {len(y):,} rows.")
    if weights.min() < 0 or weights.max() > MAX_MAGNITUDE:
        raise ValueError(f"sample_weight must be from 0 to {MAX_MAGNITUDE:g}.")
    if not weights.any():
        raise ValueError("sample_weight must hold at least one weight above zero.")
    if len(rows := np.flatnonzero(weights)) < len(y):
        X, y, weights = taking(X, rows), y[rows], weights[rows]
    return X, y, None if (weights == 1).all() else weights
