"""From class scores to a decision: the one place that knows what a tie is."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints

TIE = 1e-12


def decide(scores: Floats) -> Ints:
    """The best class of (K, ...) scores. Scores within `TIE` tie, and the first class wins."""
    good_enough = np.maximum.reduce(scores) - TIE
    still_looking = scores[0] < good_enough
    decision = still_looking.astype(np.min_scalar_type(len(scores)))
    for plane in scores[1:-1]:
        still_looking &= plane < good_enough
        decision += still_looking
    return decision


def lead(scores: Floats) -> Floats:
    """How far the best score is ahead of the second best."""
    best, second = np.maximum(scores[0], scores[1]), np.minimum(scores[0], scores[1])
    for plane in scores[2:]:
        np.maximum(second, np.minimum(best, plane), out=second)
        np.maximum(best, plane, out=best)
    return best - second


def settled(scores: Floats) -> Floats:
    """Scores as they are ranked and held to a threshold, so that 0.1 + 0.2 ties with 0.3."""
    return scores.round(12)


@dataclass(frozen=True)
class Threshold:
    """The positive class is decided where its score is at least `value`, and nowhere else."""

    positive: int
    value: float


@dataclass(frozen=True)
class Decider:
    """Turns (K, ...) scores into classes, or into K for a rejection."""

    needs_majority: bool = False
    threshold: Threshold | None = None

    def __call__(self, scores: Floats) -> Ints:
        if self.threshold is None:
            return self._best(scores)
        positive = self.threshold.positive
        return np.where(_passes(scores, self.threshold), positive, self.otherwise(scores, positive))

    def otherwise(self, scores: Floats, positive: int) -> Ints:
        """What is decided wherever the positive class is not."""
        return self._best(_without(scores, positive))

    def margins(self, scores: Floats) -> Floats:
        """How safe each decision is, from 0 to 1. Only a tie is within `TIE` of 0."""
        if self.threshold is None:
            margins = lead(scores)
        else:
            positive, value = self.threshold.positive, self.threshold.value
            passes = _passes(scores, self.threshold)
            room = np.where(passes, 1 - value, value)
            margins = np.abs(scores[positive] - value) / np.maximum(room, TIE)
            margins = margins.clip(2 * TIE, 1)  # A score on the threshold passes: it is no tie.
            np.minimum(margins, lead(_without(scores, positive)), out=margins, where=~passes)
        if self.needs_majority:
            margins[self(scores) == len(scores)] = 1
        return margins

    def _best(self, scores: Floats) -> Ints:
        best = decide(scores)
        if self.needs_majority:
            best[scores.max(axis=0) <= 0.5 + TIE] = len(scores)
        return best


def _passes(scores: Floats, threshold: Threshold) -> Flags:
    return settled(scores[threshold.positive]) >= settled(np.array(threshold.value))


def _without(scores: Floats, positive: int) -> Floats:
    others = scores.copy()
    others[positive] = -1
    return others


def shares(F: Floats) -> Floats:
    """The link of every vote: each class's share of the whole."""
    whole = F.sum(axis=0)
    return F / np.where(whole > 0, whole, 1)


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(axis=0))
    return powers / powers.sum(axis=0)
