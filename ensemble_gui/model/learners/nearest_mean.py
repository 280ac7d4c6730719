"""The minimum-distance classifier: the nearest weighted class mean wins."""

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.learners.base import Learner
from ensemble_gui.model.learners.linear import LinearMember
from ensemble_gui.model.member import Member

LEAST_VARIANCE = 1e-3  # Of the squared span: keeps posteriors finite when classes are single spots.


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
