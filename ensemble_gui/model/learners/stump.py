"""The decision stump: the one split with the least weighted error."""

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.training_set import Sample, barred_cuts
from ensemble_gui.model.decision import TIE, decide
from ensemble_gui.model.learners.base import Learner
from ensemble_gui.model.member import Member
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree, midpoint

_LEFT, _RIGHT = np.array([1, LEAF, LEAF]), np.array([2, LEAF, LEAF])


class Stump(Learner, frozen=True, tag="stump"):
    """One cut along one axis, placed where it gets the least weight wrong."""

    is_random = False

    def train(self, sample: Sample, rng: Generator) -> Member:
        training, mass, class_mass = sample.training, sample.mass, sample.class_mass
        orders, barred = training.order, training.barred_cuts
        if not mass.all():
            orders = orders[mass[orders] > 0].reshape(len(orders), -1)
            barred = barred_cuts(training.X, orders)

        # For a cut after each point: how much more weight each side gets right by taking its
        # heaviest class than by taking the first.
        below: Floats | float = 0.0
        above: Floats | float = 0.0
        for contrast in training.contrasts:
            running = (contrast * mass).take(orders).cumsum(axis=1)
            below = np.maximum(below, running)
            above = np.maximum(above, running[:, -1:] - running)
        gains = barred + below + above

        best, totals = gains.max(), class_mass.tolist()
        tie = TIE * sum(totals)
        is_best = gains >= max(best - tie, 0)
        if best <= max(totals) - totals[0] + tie:
            # No cut beats a constant, which comes last: keep those whose two sides differ.
            for feature, order in enumerate(orders):
                running = (
                    (training.one_hot * (mass / sum(totals))).take(order, axis=1).cumsum(axis=1)
                )
                is_best[feature] &= decide(running) != decide(running[:, -1:] - running)
            if not is_best.any():
                return Tree.constant(class_mass)

        feature, cut = divmod(int(is_best.argmax()), is_best.shape[1])
        values = training.by_feature[feature]
        low, high = values[orders[feature, cut]], values[orders[feature, cut + 1]]
        left_mass = mass * (values <= low)
        sides = training.one_hot @ left_mass, training.one_hot @ (mass - left_mass)
        nodes = np.array([class_mass, *sides]).T
        cover = nodes.sum(axis=0)
        shares = nodes / cover
        whole, left, right = (nodes * shares).sum(axis=0).tolist()
        return Tree(
            feature=np.array([feature, 0, 0]),
            threshold=np.array([midpoint(low, high), np.nan, np.nan]),
            left=_LEFT,
            right=_RIGHT,
            value=shares,
            cover=cover,
            gain=np.array([max(left + right - whole, 0), 0, 0]),  # In Gini impurity.
        )
