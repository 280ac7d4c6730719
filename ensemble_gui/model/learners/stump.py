"""The decision stump: the one split with the least weighted error."""

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.decision import TIE, decide
from ensemble_gui.model.learners.base import Learner
from ensemble_gui.model.members import LEAF, Member, TreeMember, midpoint
from ensemble_gui.model.samples import Sample
from ensemble_gui.model.words import phrase

_LEFT, _RIGHT = np.array([1, LEAF, LEAF]), np.array([2, LEAF, LEAF])


class Stump(Learner, frozen=True, tag="stump"):
    title = phrase("Stump")
    about = phrase("One cut along one axis, placed where it gets the least weight wrong.")

    def _fit(self, sample: Sample, rng: Generator) -> Member:
        training, total = sample.training, sample.mass.sum()
        shares = training.one_hot * (sample.mass / total)
        orders = training.order
        if not sample.mass.all():
            orders = orders[sample.mass[orders] > 0].reshape(len(orders), -1)

        # The weight that each possible cut gets right, by feature.
        right = np.array(
            [_weight_right(x, shares, order) for x, order in zip(training.X.T, orders, strict=True)]
        )
        best = right.max()
        if best < 0:
            return TreeMember.constant(sample.class_mass)
        is_best = right >= best - TIE
        if best <= sample.class_mass.max() / total + TIE:
            # No cut beats a constant, which comes last: keep those whose two sides differ.
            for feature, order in enumerate(orders):
                below, above = _sides(shares, order)
                is_best[feature] &= decide(below) != decide(above)
            if not is_best.any():
                return TreeMember.constant(sample.class_mass)

        feature, cut = divmod(int(is_best.argmax()), is_best.shape[1])
        order = orders[feature]
        low, high = training.X[order[cut : cut + 2], feature]
        sides = [
            np.bincount(training.y[side], sample.mass[side], training.class_count)
            for side in (order[: cut + 1], order[cut + 1 :])
        ]
        return TreeMember(
            feature=np.array([feature, 0, 0]),
            threshold=np.array([midpoint(low, high), np.nan, np.nan]),
            left=_LEFT,
            right=_RIGHT,
            mass=np.array([sample.class_mass, *sides]).T,
        )


def _sides(shares: Floats, order: Ints) -> tuple[Floats, Floats]:
    """Each class's weight below and above a cut after each point."""
    running = shares.take(order, axis=1).cumsum(axis=1)
    return running[:, :-1], running[:, -1:] - running[:, :-1]


def _weight_right(x: Floats, shares: Floats, order: Ints) -> Floats:
    """The weight classified right by a cut after each point, or -1 where no cut fits."""
    below, above = _sides(shares, order)
    values = x[order]
    return np.where(values[:-1] < values[1:], below.max(axis=0) + above.max(axis=0), -1.0)
