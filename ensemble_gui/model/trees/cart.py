"""Grows trees with scikit-learn's CART, on stand-ins for the features.

It is shown ranks, so that no unit or offset is lost to its float32. Thresholds in the data's own
units are placed afterwards, for many trees at once, which costs far less than one by one.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.trees.packed import PackedTrees
from ensemble_gui.model.trees.tree import Tree, midpoint


@dataclass(eq=False)
class Draft:
    """A tree whose thresholds are still among the stand-ins."""

    feature: Ints
    threshold: Floats
    left: Ints
    right: Ints
    value: Floats
    cover: Floats
    impurity: Floats
    rows: Ints  # The training points that it was grown on,
    leaves: Ints  # and the leaf of each.

    @classmethod
    def grown(
        cls, estimator: Any, X: NDArray[np.float32], y: Any, weights: Floats | None, rows: Ints
    ) -> Self:
        """Fit a scikit-learn tree to those `rows` whose stand-ins and targets are given."""
        tree = estimator.fit(X, y, weights, check_input=False).tree_
        nodes = tree.feature, tree.threshold, tree.children_left, tree.children_right
        cover = tree.weighted_n_node_samples
        return cls(*nodes, tree.value[:, 0].T, cover, tree.impurity, rows, tree.apply(X))

    def sums(self, values: Floats) -> Floats:
        """For each node that is a leaf, the sum of its points' values."""
        sums: Any = np.bincount(self.leaves, values.take(self.rows), len(self.left))
        return sums

    def holding(self, values: Floats) -> Self:
        self.value = values[None]
        return self


def finished(
    drafts: Sequence[Draft],
    X: Floats,
    place: Callable[[int, Floats, Floats], Floats] | None = None,
) -> list[Tree]:
    """Each threshold goes midway between the points on its two sides, or where `place` says."""
    packed = PackedTrees(drafts)
    rows, leaves = packed.joined("rows"), packed.joined("leaves")
    leaves += np.repeat(packed.roots, [len(draft.rows) for draft in drafts])
    low, high = packed.gaps(X, rows, leaves)
    threshold, cover = midpoint(low, high), packed.joined("cover")
    loss = cover * packed.joined("impurity")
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
        )
        for index, p in enumerate(map(slice, ends, ends[1:]))
    ]


class RegressionGrower:
    """Grows regression trees on one training set, within `scikit.unchecked()`."""

    def __init__(self, training: TrainingSet, depth: int, seed: int) -> None:
        from ensemble_gui.model.learners import scikit

        self._training = training
        # One stream for all the trees, which breaks ties as `GradientBoostingClassifier` does.
        random = np.random.RandomState(seed)
        self._estimator = scikit.DecisionTreeRegressor(max_depth=depth or None, random_state=random)

    def grow(self, target: Floats, weights: Floats | None, rows: Ints) -> Draft:
        X = self._training.ranks
        if len(rows) < len(X):
            X, target, weights = X[rows], target[rows], None if weights is None else weights[rows]
        return Draft.grown(self._estimator, X, target, weights, rows)

    def leaves(self, draft: Draft) -> Ints:
        """Of every training point, sampled or not."""
        X = self._training.X
        return draft.leaves if len(draft.rows) == len(X) else finished([draft], X)[0].leaves(X)
