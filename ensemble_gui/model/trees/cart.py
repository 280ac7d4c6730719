"""Grows trees with scikit-learn's CART, on stand-ins for the features.

It is shown ranks, so that no unit or offset is lost to its float32. Thresholds in the data's own
units are placed afterwards, for many trees at once, which costs far less than one by one.
Each tree ranks the categories afresh, by its own target.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.encoding import slots
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.limits import FEW_CATEGORIES
from ensemble_gui.model.trees.category_order import category_ranks
from ensemble_gui.model.trees.packed import NUMERIC, CategoryRanks, PackedTrees
from ensemble_gui.model.trees.tree import Tree, midpoint


@dataclass(eq=False)
class DraftTree:
    """A tree whose thresholds are still among the stand-ins."""

    feature: Ints
    threshold: Floats
    left: Ints
    right: Ints
    value: Floats
    cover: Floats
    impurity: Floats
    missing_left: Flags
    category_ranks: CategoryRanks | None
    rows: Ints  # The training points that it was grown on,
    leaves: Ints  # and the leaf of each.
    weights: Floats | None  # The training points' own, unless `rows` repeats them instead.

    @classmethod
    def grown(
        cls,
        estimator: Any,
        training: TrainingSet,
        X: NDArray[np.float32],
        y: Any,
        weights: Floats | None,
        rows: Ints,
    ) -> Self:
        """Fit a scikit-learn tree to those `rows` whose stand-ins and targets are given."""
        if training.copies is not None and weights is not None and _counts(estimator, training):
            copies = training.copies[rows]
            at, each = np.arange(len(rows)).repeat(copies), weights / copies
            return cls.grown(estimator, training.unweighted, X[at], y[at], each[at], rows[at])
        tables = {}
        if training.categorical:
            X, targets = X.copy(), y[None] if y.dtype.kind == "f" else y == np.unique(y)[:, None]
            for j, count in training.categorical.items():
                tables[j] = category_ranks(codes := training.X[rows, j], count, targets, weights)
                X[:, j] = tables[j][slots(codes, count)]
        # It is scikit-learn's check that looks for missing values.
        has_missing = training.is_mixed and bool(np.isnan(X).any())
        tree = estimator.fit(X, y, weights, check_input=has_missing).tree_
        return cls(
            tree.feature,
            tree.threshold,
            tree.children_left,
            tree.children_right,
            tree.value[:, 0].T,
            tree.weighted_n_node_samples,
            tree.impurity,
            tree.missing_go_to_left,
            CategoryRanks.of(tables, tree.feature) if tables else None,
            rows,
            tree.apply(X),
            training.weights,
        )

    def sums(self, values: Floats) -> Floats:
        """For each node that is a leaf, the sum of its points' values, by their own weights."""
        values = values if self.weights is None else values * self.weights
        sums: Any = np.bincount(self.leaves, values.take(self.rows), len(self.left))
        return sums

    def rescaled(self, origin: float, unit: float) -> Self:
        """In the target's own units, having been grown on (y − origin) / unit."""
        self.value, self.impurity = origin + unit * self.value, unit * unit * self.impurity
        return self

    def holding(self, values: Floats) -> Self:
        self.value = values[None]
        return self


def _counts(estimator: Any, training: TrainingSet) -> bool:
    """Whether the number of rows matters, as for a leaf's size or a rare category."""
    most_categories = max(training.category_counts, default=0)
    return estimator.min_samples_leaf > 1 or most_categories > FEW_CATEGORIES


def finished(
    drafts: Sequence[DraftTree],
    X: Floats,
    place: Callable[[int, Floats, Floats], Floats] | None = None,
) -> list[Tree]:
    """Each threshold goes midway between the points on its two sides, or where `place` says."""
    packed = PackedTrees(drafts)
    rows, leaves = packed.joined("rows"), packed.joined("leaves")
    leaves += np.repeat(packed.roots, [len(draft.rows) for draft in drafts])
    low, high = packed.neighbours(X, rows, leaves)
    # A split may have nothing but missing values on one side.
    low, high = np.where(np.isnan(low), -np.inf, np.where(np.isnan(high), np.inf, [low, high]))
    if known := packed.category_ranks:
        low, high = np.where(known.start == NUMERIC, [low, high], packed.threshold)
    threshold, cover = midpoint(low, high), packed.joined("cover")
    missing_left = packed.joined("missing_left") > 0
    loss = cover * np.fmax(packed.joined("impurity"), 0)  # −∞ where a weight has rounded away.
    gain = np.fmax(loss - loss[packed.left] - loss[packed.right], 0) * ~packed.is_leaf
    left, right = packed.joined("left"), packed.joined("right")
    ends = [*packed.roots.tolist(), len(left)]
    return [
        Tree(
            packed.feature[p],
            place(index, low[p], high[p]) if place else threshold[p],
            left[p],
            right[p],
            packed.value[:, p],
            cover[p],
            gain[p],
            missing_left[p],
            drafts[index].category_ranks,
        )
        for index, p in enumerate(map(slice, ends, ends[1:]))
    ]


class RegressionGrower:
    """Grows regression trees on one training set, within `scikit.unchecked()`."""

    def __init__(self, training: TrainingSet, estimator: Any, unit: float = 1.0) -> None:
        self._training, self._estimator, self._unit = training, estimator, unit

    def grow(self, target: Floats, weights: Floats | None, rows: Ints) -> DraftTree:
        X, own = self._training.ranks, self._training.weights
        if own is not None:
            weights = own if weights is None else own * weights
        if len(rows) < len(X):
            X, target, weights = X[rows], target[rows], None if weights is None else weights[rows]
        draft = DraftTree.grown(
            self._estimator, self._training, X, target / self._unit, weights, rows
        )
        return draft if self._unit == 1 else draft.rescaled(0, self._unit)

    def leaves(self, draft: DraftTree) -> Ints:
        """Of every training point, sampled or not."""
        X = self._training.X
        is_repeated = draft.weights is not self._training.weights
        is_each_once = len(draft.rows) == len(X) and not is_repeated
        return draft.leaves if is_each_once else finished([draft], X)[0].leaves(X)
