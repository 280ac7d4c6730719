"""The decision stump: the one split with the least weighted error."""

import math
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.arrays import Flags
from ensemble_gui.model.data.encoding import slot_weights, slots
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.training_set import barred_cuts
from ensemble_gui.model.decision import TIE, decide
from ensemble_gui.model.learners.base import Learner
from ensemble_gui.model.learners.decision_tree import DecisionTree
from ensemble_gui.model.limits import FEW_CATEGORIES, MAX_MAGNITUDE
from ensemble_gui.model.member import Member
from ensemble_gui.model.trees.category_order import FEWEST_POINTS
from ensemble_gui.model.trees.packed import LEAF, NUMERIC, CategoryRanks
from ensemble_gui.model.trees.tree import Tree, midpoint

_LEFT, _RIGHT = np.array([1, LEAF, LEAF]), np.array([2, LEAF, LEAF])


class Stump(Learner, frozen=True, tag="stump"):
    """One cut along one axis, placed where it gets the least weight wrong."""

    takes_mixed = True
    is_random = False

    def regress(self, sample: Sample, rng: Generator) -> Member:
        # It is not random, so it may not draw from `rng` to settle a tie between features.
        return DecisionTree(depth=1).fit(sample, np.random.default_rng(0))

    def train(self, sample: Sample, rng: Generator) -> Member:
        training = sample.training
        if not training.is_mixed:
            cut = _best_cut(sample)
            return _stump(sample, *cut) if cut else Tree.constant(sample.class_mass)
        stumps = [_best_grouping(sample, *each) for each in training.categorical.items()]
        found = sorted(
            filter(None, [*stumps, _cut_with_missing(sample)]), key=lambda s: s.feature[0]
        )
        if not found:
            return Tree.constant(sample.class_mass)
        right = np.array([s.cover[1:] @ s.value[:, 1:].max(axis=0) / s.cover[0] for s in found])
        return found[int((right >= right.max() - TIE).argmax())]


def _best_cut(sample: Sample) -> tuple[int, float, Flags] | None:
    """Its feature, its threshold, and the points on its left. None if a constant is best."""
    training, mass = sample.training, sample.mass
    orders, barred = training.order, training.barred_cuts
    if not mass.item(mass.argmin()):
        orders = orders[mass[orders] > 0].reshape(len(orders), -1)
        barred = barred_cuts(training.X, orders)

    # For a cut after each point: how much more weight each side gets right by taking its
    # heaviest class than by taking the first.
    below, above = np.zeros(orders.shape), np.zeros(orders.shape)
    for contrast in training.contrasts:
        running = (contrast * mass).take(orders)
        np.add.accumulate(running, 1, out=running)
        np.maximum(below, running, out=below)
        np.maximum(above, running[:, -1:] - running, out=above)
    gains = np.add(below, barred, out=below)
    gains += above

    best, totals = gains.item(gains.argmax()), sample.class_mass.tolist()
    tie = TIE * sum(totals)
    is_best = gains >= max(best - tie, 0)
    if best <= max(totals) - totals[0] + tie:
        # No cut beats a constant, which comes last: keep those whose two sides differ.
        for feature, order in enumerate(orders):
            running = (training.one_hot * (mass / sum(totals))).take(order, axis=1).cumsum(axis=1)
            is_best[feature] &= decide(running) != decide(running[:, -1:] - running)
        if not is_best.any():
            return None

    feature, cut = divmod(int(is_best.argmax()), is_best.shape[1])
    values = training.by_feature[feature]
    low, high = values[orders[feature, cut]], values[orders[feature, cut + 1]]
    return feature, float(midpoint(low, high)), values <= low


def _cut_with_missing(sample: Sample) -> Tree | None:
    """The best cut of a numeric feature, with its missing values tried on either side."""
    plain, features = sample.training.missing_at_ends
    if not len(features) or not (cut := _best_cut(replace(sample, training=plain))):
        return None
    column, threshold, is_left = cut
    if abs(threshold) > MAX_MAGNITUDE:  # It parts the missing values from the rest.
        threshold = math.copysign(math.inf, threshold)
    return _stump(sample, features[column], threshold, is_left)


def _best_grouping(sample: Sample, feature: int, count: int) -> Tree | None:
    """Each side takes a class, and each category joins the side whose class it has more of."""
    codes = sample.training.X[:, feature]
    mass = slot_weights(codes, count, sample.by_class)
    sizes = mass.sum(axis=0)
    if np.count_nonzero(sizes) > FEW_CATEGORIES:  # The rare ones go together.
        copies = 1 if sample.training.copies is None else sample.training.copies
        points = np.bincount(slots(codes, count), (sample.mass > 0) * copies, count + 1)
        is_rare = (points > 0) & (points < FEWEST_POINTS)
        mass[:, is_rare] = mass[:, is_rare].sum(axis=1, keepdims=True) / max(is_rare.sum(), 1)
    right = np.maximum(mass[:, None], mass).sum(axis=2) / sizes.sum()
    np.fill_diagonal(right, 0)
    a, b = np.argwhere(right >= right.max() - TIE)[0]
    is_right = mass[b] > mass[a] + TIE * sizes
    if not (is_right.any() and sizes[~is_right].any()):
        return None
    is_right ^= is_right[(sizes > 0).argmax()]  # The first category is on the left.
    ranks = np.append(np.where(sizes > 0, is_right, np.nan)[:-1], np.nan)
    stump = _stump(sample, feature, 0.5, ~is_right[slots(codes, count)])
    return replace(stump, category_ranks=CategoryRanks(np.array([0, NUMERIC, NUMERIC]), ranks))


def _stump(sample: Sample, feature: int, threshold: float, is_left: Flags) -> Tree:
    training, left_mass = sample.training, sample.mass * is_left
    sides = training.one_hot @ left_mass, training.one_hot @ (sample.mass - left_mass)
    nodes = np.array([sample.class_mass, *sides]).T
    cover = nodes.sum(axis=0)
    shares = nodes / cover
    whole, left, right = (nodes * shares).sum(axis=0).tolist()
    missing_left = cover[1] > cover[2]  # Unless it has met a missing value, as in scikit-learn.
    if training.is_mixed and (met := np.isnan(training.X[:, feature]) & (sample.mass > 0)).any():
        missing_left = is_left[met.argmax()]
    return Tree(
        feature=np.array([feature, 0, 0]),
        threshold=np.array([threshold, np.nan, np.nan]),
        left=_LEFT,
        right=_RIGHT,
        value=shares,
        cover=cover,
        gain=np.array([max(left + right - whole, 0), 0, 0]),  # In Gini impurity.
        missing_left=np.array([missing_left, False, False]),
    )
