"""What each member adds to the score at one place."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.schema import Point, as_row
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.ensembles.opened import LinkedLoss, OpenedModel
from ensemble_gui.model.ensembles.predictions import ALL, Predictions
from ensemble_gui.model.trace import Trace


@dataclass(frozen=True, eq=False)
class Contributions:
    terms: Floats  # (M, outputs): each wₘ · hₘ(x).
    running: Floats  # (M + 1, outputs): F, from the base on.
    scores: Floats  # (M + 1, K): the link of each of those.


def is_linked(trace: Trace) -> bool:
    """Whether F is not the predicted number but, say, its logarithm, as in some opened models."""
    return isinstance(getattr(trace.steps[0], "loss", None), LinkedLoss)


def raw_name(trace: Trace) -> str:
    """What the members of a regressor add up to."""
    name, method = trace.data.target_name or "y", trace.method
    if not is_linked(trace):
        return name
    assert isinstance(method, OpenedModel)
    return f"ln {name}" if method.link == "log" and not method.parts().inverse else "F"


def contributions(ensemble: Ensemble, point: Point) -> Contributions | None:
    """None under a rule that is no sum."""
    if not ensemble.combiner.is_sum:
        return None
    terms = ensemble.terms(Predictions(ensemble.members, as_row(point)), ALL)[:, :, 0]
    running = ensemble.raw(np.vstack([0 * terms[0], terms]).cumsum(axis=0).T)
    return Contributions(terms / ensemble.unit, running.T, ensemble.link(running).T)
