"""ROC and precision-recall curves, from scores, with every threshold kept."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints

JUST_ABOVE = 0.001  # Keeps the highest threshold finite, so that it can be shown and saved.


@dataclass(frozen=True, eq=False)
class Ranking:
    """What lowering the threshold finds. Entry 0 is above every score; tied scores are one step."""

    thresholds: Floats
    true_positives: Ints
    false_positives: Ints
    order: Ints  # The points, from the highest score down.

    @classmethod
    def of(cls, scores: Floats, is_positive: Flags) -> Self:
        order = np.argsort(-scores)
        ranked = scores[order]
        taken = np.flatnonzero(np.diff(ranked, append=-np.inf)) + 1
        hits = np.cumsum(is_positive[order])[taken - 1]
        return cls(
            np.append(scores.max(initial=1) + JUST_ABOVE, ranked[taken - 1]),
            np.append(0, hits),
            np.append(0, taken - hits),
            order,
        )

    def sums(self, values: Floats) -> Floats:
        """At each threshold, the sum of the values of the points that reach it."""
        running = np.append(0, values[self.order].cumsum())
        return running[self.true_positives + self.false_positives]

    def roc(self) -> tuple[Floats, Floats] | None:
        """False and true positive rates, if there are points on both sides."""
        positives, negatives = self.true_positives[-1], self.false_positives[-1]
        if not positives or not negatives:
            return None
        return self.false_positives / negatives, self.true_positives / positives

    def precision_recall(self) -> tuple[Floats, Floats] | None:
        """Recall and precision as the staircase whose area is the average precision."""
        if not self.true_positives[-1]:
            return None
        recall = self.true_positives / self.true_positives[-1]
        precision = self.true_positives[1:] / (self.true_positives + self.false_positives)[1:]
        return np.repeat(recall, 2)[1:-1], np.repeat(precision, 2)

    @property
    def precision_recall_thresholds(self) -> Floats:
        """The threshold of the step that each corner of the staircase belongs to."""
        return np.repeat(self.thresholds[1:], 2)

    @property
    def auc(self) -> float | None:
        return _area(self.roc())

    @property
    def average_precision(self) -> float | None:
        return _area(self.precision_recall())


def _area(curve: tuple[Floats, Floats] | None) -> float | None:
    # Rounding keeps a perfect curve at exactly 1 after thousands of additions.
    return None if curve is None else round(float(np.trapezoid(curve[1], curve[0])), 14)
