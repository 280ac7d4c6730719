"""The points: an immutable table with classes and a train/test split."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.limits import (
    MAX_CLASSES,
    MAX_MAGNITUDE,
    MAX_POINTS,
    InputError,
    require_at_most,
)
from ensemble_gui.text.reasons import reason


@dataclass(frozen=True)
class Label:
    """A class. Its `key` picks its colour and marker, and outlives the removal of others."""

    name: str
    key: int


@dataclass(frozen=True, eq=False)
class Dataset:
    """Points with their classes. Build one with `Dataset.of`."""

    X: Floats
    y: Ints  # Indices into `classes`.
    held_out: Flags
    ids: Ints  # Ascending. They follow a point through edits, as its row number does not.
    features: tuple[str, ...]
    classes: tuple[Label, ...]
    test_share: float = 0.0
    next_id: int = 0
    imputed: Ints | None = None  # (id, column) of each value that stands in for a missing one.
    origin: object = field(default_factory=object)  # Shared by all edits of the same data.

    def __post_init__(self) -> None:
        require_at_most(len(self.X), MAX_POINTS, "points")
        require_at_most(len(self.classes), MAX_CLASSES, "classes")
        if not -MAX_MAGNITUDE <= self.X.min(initial=0) <= self.X.max(initial=0) <= MAX_MAGNITUDE:
            raise InputError(reason("not-finite", limit=MAX_MAGNITUDE))
        if self.imputed is not None:
            object.__setattr__(self, "X", self._refilled(self.imputed))
        for array in (self.X, self.y, self.held_out, self.ids):
            array.setflags(write=False)

    def _refilled(self, imputed: Ints) -> Floats:
        """With the medians of the training points as they now are, so that no split leaks."""
        ids, columns = imputed[np.isin(imputed[:, 0], self.ids)].T
        rows, X = np.searchsorted(self.ids, ids), self.X.copy()
        for column in np.unique(columns):
            gaps, is_known = rows[columns == column], ~self.held_out
            is_known[gaps] = False
            X[gaps, column] = np.median(X[is_known, column]) if is_known.any() else 0
        return X

    @classmethod
    def of(
        cls,
        X: ArrayLike,
        labels: ArrayLike,
        features: Sequence[str] | None = None,
        classes: Sequence[Any] | None = None,
    ) -> Self:
        """Make a data set in which every point is a training point.

        Parameters
        ----------
        X : array of shape (n, d)
        labels : n numbers or strings
        features : d names, default ``x1``, ``x2``, ...
        classes : the labels in the order wanted, default sorted
        """
        values = np.array(X, dtype=np.float64)
        found, y = np.unique(np.asarray(labels), return_inverse=True)
        if values.ndim != 2 or not values.shape[1] or y.shape != values.shape[:1]:
            raise InputError(reason("ragged"))
        if features is not None and len(features) != values.shape[1]:
            raise InputError(reason("feature-names"))
        order = found.tolist() if classes is None else list(classes)
        require_at_most(len(order), MAX_CLASSES, "classes")
        if strays := [label for label in found.tolist() if label not in order]:
            raise InputError(reason("stray-label", label=strays[0]))
        position = np.array([order.index(label) for label in found.tolist()], dtype=np.uint8)
        names = [f"{label:.14g}" if isinstance(label, float) else str(label) for label in order]
        return cls(
            X=values,
            y=position[y],
            held_out=np.zeros(len(y), dtype=bool),
            ids=np.arange(len(y)),
            features=tuple(features or (f"x{j + 1}" for j in range(values.shape[1]))),
            classes=tuple(Label(name, key) for key, name in enumerate(names)),
            next_id=len(y),
        )

    def __len__(self) -> int:
        return len(self.y)

    @cached_property
    def class_sizes(self) -> Ints:
        return np.bincount(self.y, minlength=len(self.classes))

    def rows_of(self, ids: Ints) -> Ints:
        """The rows of those of these points that still exist."""
        ids = np.unique(ids[ids <= self.ids[-1]]) if len(self) else ids[:0]
        rows = np.searchsorted(self.ids, ids)
        return rows[self.ids[rows] == ids]

    def class_index(self, key: int | None) -> int | None:
        return next((c for c, label in enumerate(self.classes) if label.key == key), None)
