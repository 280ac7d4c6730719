"""What a member's first cut is scored by: the points it was fitted on, and a criterion."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.encoding import slot_weights, slots
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.decision import TIE, decide
from ensemble_gui.model.learners import DecisionTree
from ensemble_gui.model.limits import FEW_CATEGORIES
from ensemble_gui.model.trees.category_order import FEWEST_POINTS, category_ranks

Criterion = Literal["error", "gini", "entropy", "squares"]


@dataclass(frozen=True, eq=False)
class Scoring:
    """Every criterion needs only the sums of the points' `parts` on each side of a cut."""

    criterion: Criterion
    places: Ints  # The training points that count.
    parts: Floats  # (K, n) weight in each class or, for squares, weight × target and weight.
    ranks: dict[int, Floats]  # Puts each categorical feature's categories, and its NaN, in a row.
    leaf_size: int = 1
    l2: float = 0.0

    @property
    def is_regression(self) -> bool:
        return self.criterion == "squares"

    @property
    def sign(self) -> int:
        """1 if a higher score is better, or else −1."""
        return -1 if self.criterion == "error" else 1

    def scores(self, left: Floats, right: Floats) -> Floats:
        """The weighted error or the gain of cuts whose sides have these sums."""
        if self.criterion == "error":
            return self.errors(left, right)
        gains = self._purity(left) + self._purity(right) - self._purity(left + right)
        return np.maximum(gains, 0)

    def errors(self, left: Floats, right: Floats) -> Floats:
        """Each side takes its heaviest class. The rest is added up, so that none is exactly 0."""
        wrong = np.sort([left, right], axis=1)[:, :-1].sum(axis=(0, 1))
        return wrong / (left + right).sum(axis=0)

    def favoured(self, sums: Floats) -> Ints:
        """A side's heaviest class or, in a regression, 1 if its mean is positive and else 0."""
        return (sums[0] > 0).astype(np.intp) if self.is_regression else decide(sums / sums.sum(0))

    def _purity(self, sums: Floats) -> Floats:
        if self.is_regression:
            return sums[0] ** 2 / np.maximum(sums[1] + self.l2, np.finfo(float).tiny)
        shares = sums / sums.sum(axis=0)
        if self.criterion == "entropy":
            shares = np.log2(np.where(shares > 0, shares, 1))
        return (sums * shares).sum(axis=0)


def by_error(sample: Sample) -> Scoring:
    """As a stump chooses."""
    places = np.flatnonzero(sample.mass)
    ranks = {j: _by_lean(sample, j, count) for j, count in sample.training.categorical.items()}
    return Scoring("error", places, sample.by_class[:, places], ranks)


def by_impurity(sample: Sample, tree: DecisionTree) -> Scoring:
    """As a classification tree chooses."""
    training, places = sample.training, np.flatnonzero(sample.mass)
    rows, weights = tree.rows_of(sample)
    ranks = _tree_ranks(training, rows, training.one_hot[sample.class_mass > 0][:, rows], weights)
    return Scoring(tree.criterion, places, sample.by_class[:, places], ranks, tree.leaf_size)


def by_squares(
    training: TrainingSet, places: Ints, target: Floats, weights: Floats | None, l2: float = 0
) -> Scoring:
    """As a regression tree chooses. For −g / h with the weights h, a side has G² / (H + λ)."""
    weights = training.row_weights * (1 if weights is None else weights)
    target, weights = target[places], weights[places]
    ranks = _tree_ranks(training, places, target[None], weights)
    return Scoring("squares", places, np.array([weights * target, weights]), ranks, l2=l2)


def _tree_ranks(
    training: TrainingSet, rows: Ints, targets: Floats, weights: Floats | None
) -> dict[int, Floats]:
    return {
        j: category_ranks(training.X[rows, j], count, targets, weights)
        for j, count in training.categorical.items()
    }


def _by_lean(sample: Sample, feature: int, count: int) -> Floats:
    """From one class to the other, of the pair that can get most weight right.

    No grouping errs less than the best cut along this row. As in a stump, a NaN is one more
    category, and the rare ones among many go together.
    """
    codes = sample.training.X[:, feature]
    copies = 1 if sample.training.copies is None else sample.training.copies
    points = np.bincount(slots(codes, count), (sample.mass > 0) * copies, count + 1)
    seen, ranks = np.flatnonzero(points), np.full(count + 1, np.nan)
    is_rare = (points[seen] < FEWEST_POINTS) & (len(seen) > FEW_CATEGORIES)
    group = np.unique(np.where(is_rare, -1, seen), return_inverse=True)[1]
    by_slot = slot_weights(codes, count, sample.by_class)[:, seen]
    mass = np.array([np.bincount(group, row) for row in by_slot])
    right = np.maximum(mass[:, None], mass).sum(axis=2) / mass.sum()
    np.fill_diagonal(right, 0)
    a, b = np.argwhere(right >= right.max() - TIE)[0]
    lean = (mass[b] - mass[a]) / mass.sum(axis=0)
    order = np.argsort(-lean if lean[group[0]] > TIE else lean, kind="stable")
    ranks[seen] = np.argsort(order)[group]
    return ranks
