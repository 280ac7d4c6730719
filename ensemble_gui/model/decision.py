"""From class scores to a decision: the one place that knows what a tie is."""

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints

TIE = 1e-12


def decide(scores: Floats) -> Ints:
    """The best class of (K, ...) scores. Scores within `TIE` tie, and the first class wins."""
    good_enough = scores.max(axis=0) - TIE
    still_looking = scores[0] < good_enough
    decision = still_looking.astype(np.uint8)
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


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(axis=0))
    return powers / powers.sum(axis=0)
