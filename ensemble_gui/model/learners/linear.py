"""A fitted classifier whose borders are straight."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.decision import decide, softmax
from ensemble_gui.model.member import Member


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
