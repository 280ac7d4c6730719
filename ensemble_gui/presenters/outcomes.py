"""True and false positives and negatives."""

import numpy as np

from ensemble_gui.model.arrays import Ints
from ensemble_gui.text.translation import phrase

OUTCOMES = {
    "TP": phrase("True positives"),
    "FP": phrase("False positives"),
    "FN": phrase("False negatives"),
    "TN": phrase("True negatives"),
}


def outcome(true: int, decided: int, positive: int) -> str:
    """What a decision is, for one class against the rest."""
    if decided == positive:
        return "TP" if true == positive else "FP"
    return "FN" if true == positive else "TN"


def outcome_totals(counts: Ints, positive: int) -> dict[str, int]:
    """From a confusion matrix. Rejected points are none of the four."""
    totals = dict.fromkeys(OUTCOMES, 0)
    for true, decided in np.ndindex(len(counts), len(counts)):
        totals[outcome(true, decided, positive)] += int(counts[true, decided])
    return totals
