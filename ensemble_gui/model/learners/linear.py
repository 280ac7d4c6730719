"""Members whose borders are straight, and the minimum-distance classifier that makes one."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.decision import decide, softmax
from ensemble_gui.model.learners.base import Learner
from ensemble_gui.model.member import Member

LEAST_VARIANCE = 1e-3  # Of the squared span: keeps posteriors finite when classes are single spots.


@dataclass(frozen=True, eq=False)
class LinearMember(Member):
    """Scores each class with a plane, so each class's region is convex."""

    scaling: Scaling
    slopes: Floats  # (K, d)
    intercepts: Floats  # (K,), -inf for a class it never saw.
    means: Floats | None = None  # (K, d), for min-distance.

    def scores(self, X: Floats) -> Floats:
        # No matrix product: its rounding depends on how many points are asked about at once.
        scores = self.intercepts[:, None]
        for j, values in enumerate(self.scaling(X).T):
            scores = scores + self.slopes[:, j, None] * values
        return scores

    def outputs(self, X: Floats) -> Floats:
        return softmax(self.scores(X))

    def votes(self, X: Floats) -> Ints:
        return decide(self.scores(X))

    def widened(self, columns: Ints, width: int) -> Member:
        def spread(values: Floats, elsewhere: float) -> Floats:
            wide = np.full((*values.shape[:-1], width), elsewhere)
            wide[..., columns] = values
            return wide

        scaling = Scaling(spread(self.scaling.centre, 0.0), spread(self.scaling.scale, 1.0))
        means = None if self.means is None else spread(self.means, np.nan)
        return LinearMember(scaling, spread(self.slopes, 0.0), self.intercepts, means)


class MinDistance(Learner, frozen=True, tag="min-distance"):
    """Picks the class whose weighted mean is nearest, so its border is a straight line."""

    is_random = False

    def train(self, sample: Sample, rng: Generator) -> Member:
        rows = np.flatnonzero(sample.mass)
        X, y, mass = sample.training.X[rows], sample.training.y[rows], sample.mass[rows]
        seen = sample.class_mass > 0
        # One scale for all features: distances stay those of the data's own units.
        span = np.ptp(X, axis=0).max() or 1.0
        centre = X[0] + np.average(X - X[0], 0, mass)
        scaling = Scaling(centre, np.full(X.shape[1], span))
        Z = scaling(X)
        means = (sample.training.one_hot[:, rows] * mass) @ Z
        means[seen] /= sample.class_mass[seen, None]

        # The posterior of equal round Gaussians, exp(-|z - mean|² / 2σ²), agrees with the decision.
        variance = max(np.average((Z - means[y]) ** 2, 0, mass).mean(), LEAST_VARIANCE)
        return LinearMember(
            scaling,
            slopes=means / variance,
            intercepts=np.where(seen, -(means**2).sum(axis=1) / (2 * variance), -np.inf),
            means=np.where(seen[:, None], centre + means * span, np.nan),
        )
