"""The threshold at which decisions cost least."""

from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.decision import TIE, Decider, Threshold, settled
from ensemble_gui.model.metrics.roc import Ranking


@dataclass(frozen=True, eq=False)
class Pricing:
    """What each threshold for one class would cost, on points with (K, n) scores."""

    decider: Decider
    positive: int
    matrix: Floats

    def changes(self, scores: Floats, truth: Ints) -> Floats:
        """How each point's cost changes once it passes the threshold."""
        below = self.matrix[truth, self.decider.otherwise(scores, self.positive)]
        return self.matrix[truth, self.positive] - below

    def cheapest(self, scores: Floats, truth: Ints) -> float:
        """The ROC threshold of least cost, the highest if several tie."""
        ranking = Ranking.of(settled(scores[self.positive]), truth == self.positive)
        costs = ranking.sums(self.changes(scores, truth) / len(truth))
        return float(ranking.thresholds[np.argmax(costs <= costs.min() + TIE)])

    def decide(self, scores: Floats, threshold: float) -> Ints:
        return replace(self.decider, threshold=Threshold(self.positive, threshold))(scores)

    def decide_by_folds(self, scores: Floats, truth: Ints, folds: list[Flags]) -> Ints:
        """Each fold at the threshold that is cheapest on the others."""
        decisions = np.empty_like(truth)
        for own in folds:
            decisions[own] = self.decide(
                scores[:, own], self.cheapest(scores[:, ~own], truth[~own])
            )
        return decisions
