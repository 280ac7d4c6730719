"""Which training points give the ensemble most trouble."""

import numpy as np

from ensemble_gui.model.analysis.margins import training_margins
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace


def mean_weights(trace: Trace, lens: Lens) -> Floats | None:
    """Each training point's weight on leaving a round, averaged over the rounds so far."""
    boosts = [s.boost for s in trace.steps[: lens.reach(len(trace.steps))] if s.boost]
    return (
        sum((b.after for b in boosts), np.zeros(len(trace.training))) / len(boosts)
        if boosts
        else None
    )


def hardest_first(trace: Trace, lens: Lens) -> Ints:
    """Places in the training set: by mean weight in boosting, or else by margin."""
    weights = mean_weights(trace, lens)
    ease = training_margins(trace, lens) if weights is None else -weights
    return np.argsort(ease.round(14), kind="stable")
