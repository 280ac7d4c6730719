"""What a learner is shown: training points, and never test points."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.duplicates import duplicate_groups
from ensemble_gui.model.limits import MAX_MAGNITUDE, MAX_POINTS
from ensemble_gui.model.targets.base import Coding, Target, Values

Columns = tuple[int, ...]

BEYOND = 10 * MAX_MAGNITUDE
LEAST_GAP = 1e-6  # Of a feature's span. scikit-learn's trees take closer values for equal.


def _least(values: Floats) -> float:
    return float(np.nan_to_num(np.fmin.reduce(values)))


def barred_cuts(X: Floats, orders: Ints) -> Floats:
    """(d, n): 0 where a cut fits after a point in its feature's order, and otherwise -inf."""
    values = np.take_along_axis(X.T, orders, axis=1)
    return np.where(np.diff(values, append=values[:, -1:]) > 0, 0.0, -np.inf)


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """The training points, with the sorting that all members share done once."""

    X: Floats
    y: Values
    rows: Ints  # Where these points are in the whole data set.
    target: Target
    columns: Columns | None = None  # The features that a learner may use, if not all.
    category_counts: tuple[int, ...] = ()  # For each feature, if any is categorical or has NaNs.
    weights: Floats | None = None  # How many rows each point stands for, if not 1.
    older_copies: bool = False

    @classmethod
    def of(cls, data: Dataset, columns: Columns | None = None) -> Self:
        rows = np.flatnonzero(~data.held_out)
        is_mixed = any(data.categories) or data.has_missing.any()
        counts = tuple(map(len, data.categories)) if is_mixed else ()
        X, y, weights = data.X[rows], data.y[rows], data.weights_of(rows)
        return cls(X, y, rows, data.target, columns, counts, weights, data.older_copies)

    def balanced(self) -> Self:
        """With the same total weight, shared equally among the classes that have any."""
        shares = self.priors[self.y] * len(self.classes_present)
        return replace(self, weights=self.row_weights / np.where(shares > 0, shares, 1))

    @cached_property
    def row_weights(self) -> Floats:
        """The weights, or else all 1."""
        return np.ones(len(self)) if self.weights is None else self.weights

    @cached_property
    def copies(self) -> Ints | None:
        """The weights, if they are whole and few enough to be had by repeating rows."""
        if (w := self.weights) is None or (w % 1).any() or w.sum() > MAX_POINTS:
            return None
        return w.astype(np.intp)

    @property
    def unweighted(self) -> Self:
        """For a sample that was drawn by weight, in which the weights must not count again."""
        return self if self.weights is None else self._unweighted

    @cached_property
    def _unweighted(self) -> Self:
        return replace(self, weights=None)

    @property
    def is_mixed(self) -> bool:
        """Whether its data has categories or missing values."""
        return bool(self.category_counts)

    @cached_property
    def categorical(self) -> dict[int, int]:
        """The number of categories in each feature that has them."""
        return {j: count for j, count in enumerate(self.category_counts) if count}

    def holding(self, X: Floats) -> Self:
        """The same points, as plain numbers."""
        return replace(self, X=X, category_counts=())

    def using(self, columns: Columns | None) -> Self:
        return self if columns == self.columns else replace(self, columns=columns)

    @cached_property
    def narrowed(self) -> Self:
        """With the unused features cut out."""
        if not self.columns:
            return self
        counts = tuple(self.category_counts[j] for j in self.columns if self.is_mixed)
        return replace(self, X=self.X[:, self.columns], columns=None, category_counts=counts)

    def folds(self, count: int, rng: Generator, group: Ints | None = None) -> Ints:
        """Each point's fold, from 0, with every stratum dealt out evenly and each `group` whole."""
        own = np.arange(len(self))
        group = own if group is None else group
        shuffled = rng.permutation(len(self))
        dealt = shuffled[np.argsort(self.target.strata(self.y)[shuffled], kind="stable")]
        dealt = dealt[group[dealt] == dealt]
        fold = np.empty(len(self), dtype=np.intp)
        fold[dealt] = own[: len(dealt)] % count
        return fold[group]

    @cached_property
    def duplicates(self) -> Ints:
        return duplicate_groups(self.X, self.older_copies)

    def unseen(self, times_drawn: Ints) -> Flags:
        """The points that a sample holds neither itself nor as a copy."""
        return np.bincount(self.duplicates, times_drawn, len(self))[self.duplicates] == 0

    def __len__(self) -> int:
        return len(self.y)

    @property
    def class_count(self) -> int:
        return self.target.width

    @cached_property
    def classes_present(self) -> Ints:
        return np.flatnonzero(self.priors)

    @property
    def coding(self) -> Coding:
        return self.target.coding(tuple(self.classes_present.tolist()))

    @cached_property
    def priors(self) -> Floats:
        return self.target.priors(self.y, self.weights)

    @cached_property
    def one_hot(self) -> Floats:
        """(K, n): 1 where the point is of the class."""
        return self.target.memberships(self.y)

    @cached_property
    def spread(self) -> float:
        return self.target.spread(self.y)

    @cached_property
    def contrasts(self) -> Floats:
        """(K - 1, n): 1 where the point is of the class, and -1 where it is of the first."""
        return self.one_hot[1:] - self.one_hot[0]

    @cached_property
    def by_feature(self) -> Floats:
        return np.ascontiguousarray(self.X.T)

    @cached_property
    def barred_cuts(self) -> Floats:
        return barred_cuts(self.X, self.order)

    @cached_property
    def order(self) -> Ints:
        """(d, n): the points in ascending order of each feature."""
        return np.argsort(self.by_feature, axis=1)

    @cached_property
    def ranks(self) -> NDArray[np.float32]:
        """(n, d): each value's place among its feature's distinct values."""
        places = [np.unique(column, return_inverse=True)[1] for column in self.X.T]
        return self._with_missing(np.column_stack(places))

    @cached_property
    def places(self) -> NDArray[np.float32]:
        """(n, d): each value's share of its feature's span, with the smallest gaps widened."""
        places = []
        for column in self.X.T:
            values, rank = np.unique(
                np.where(np.isnan(column), _least(column), column), return_inverse=True
            )
            gaps = np.maximum(np.diff(values) / (np.ptp(values) or 1), LEAST_GAP)
            places.append(np.append(0, gaps.cumsum())[rank])
        return self._with_missing(np.array(places).T)

    def _with_missing(self, stand_ins: NDArray[Any]) -> NDArray[np.float32]:
        return np.where(np.isnan(self.X), np.nan, stand_ins).astype(np.float32)

    @cached_property
    def missing_at_ends(self) -> tuple[Self, Ints]:
        """The numeric features, and the one behind each column.

        A feature with missing values comes twice: with them above all its values, and then below.
        """
        numeric = np.flatnonzero(np.equal(self.category_counts, 0))
        features = numeric.repeat(1 + np.isnan(self.X[:, numeric]).any(axis=0))
        ends = np.where(np.diff(features, prepend=-1), BEYOND, -BEYOND)
        X = self.X[:, features]
        return self.holding(np.where(np.isnan(X), ends, X)), features
