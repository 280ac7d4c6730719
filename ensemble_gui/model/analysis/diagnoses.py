"""Detectors of what is going wrong. Each gives its kind and its figures."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ensemble_gui.model.analysis.hard_examples import mean_weights
from ensemble_gui.model.analysis.staged import staged_measure
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.learners import Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace

FEWEST_POINTS, FEWEST_ROUNDS = 20, 10  # With fewer, every weight is large and nothing is a trend.
SUSPECTS, NEIGHBOURS = 10, 7
HEAVY_TIMES_EVEN, HEAVY_ALONE, HEAVY_TOGETHER = 4, 0.15, 0.3
RISE_POINTS, RISE_SHARE = 3, 0.02
RECENT_ROUNDS = 30
ALIKE = 0.03
UNDERFITTING = 0.3


@dataclass(frozen=True)
class Diagnosis:
    kind: str
    figures: dict[str, Any]
    size: int | None = None  # Where on the timeline its evidence is.
    ids: tuple[int, ...] = ()  # The points it names.


def diagnoses(trace: Trace, lens: Lens) -> tuple[Diagnosis, ...]:
    """Of the members so far."""
    stop = Diagnosis("stopped", {"reason": trace.stopped}, len(trace.steps))
    found = [stop if trace.stopped else None]
    if not trace.method.is_sequential:
        found.append(_alike(trace, lens))
    elif (reach := lens.reach(len(trace.steps))) >= FEWEST_ROUNDS:
        if trace.has_votes:
            found += [_too_weak(trace, lens) or _recurring(trace, reach), _suspects(trace, lens)]
        if trace.data.held_out.any() and trace.experiment.threshold is None:
            found.append(_risen(trace, lens, reach))
    return tuple(diagnosis for diagnosis in found if diagnosis)


def _suspects(trace: Trace, lens: Lens) -> Diagnosis | None:
    """Heavy points among another class. Heavy points on a true border are only hard."""
    training, weights = trace.training, mean_weights(trace, lens)
    if weights is None or len(training) < FEWEST_POINTS:
        return None
    heaviest = np.argpartition(-weights, SUSPECTS)[:SUSPECTS]
    heavy = heaviest[weights[heaviest] * len(training) >= HEAVY_TIMES_EVEN]
    if weights[heavy].sum() < HEAVY_ALONE:
        return None
    X = training.X[:, training.columns] if training.columns else training.X
    Z = Scaling.standardising(X)(X)

    def is_stray(place: int) -> bool:
        distances = ((Z - Z[place]) ** 2).sum(axis=1)
        distances[place] = np.inf
        nearest = np.argpartition(distances, NEIGHBOURS)[:NEIGHBOURS]
        return bool(np.mean(training.y[nearest] == training.y[place]) < 1 / 3)

    strays = sorted(filter(is_stray, heavy.tolist()))
    share = float(weights[strays].sum())
    if share < (HEAVY_ALONE if len(strays) == 1 else HEAVY_TOGETHER):
        return None
    rows = training.rows[strays]
    figures = {"numbers": (rows + 1).tolist(), "share": share}
    return Diagnosis("suspects", figures, ids=tuple(trace.data.ids[rows].tolist()))


def _risen(trace: Trace, lens: Lens, reach: int) -> Diagnosis | None:
    errors = staged_measure(trace, lens.muted, "test", "error")[:reach]
    best = len(errors) - 1 - int(errors[::-1].argmin())
    rise = errors[-1] - errors[best]
    if rise < RISE_SHARE or round(rise * trace.data.held_out.sum()) < RISE_POINTS:
        return None
    return Diagnosis(
        "risen", {"round": best + 1, "least": errors[best], "now": errors[-1]}, best + 1
    )


def _too_weak(trace: Trace, lens: Lens) -> Diagnosis | None:
    training, classes = trace.training, len(trace.training.classes_present)
    if classes < 3 or not isinstance(trace.method.lone_learner, Stump):
        return None
    error = float(np.mean(trace.stage(lens).decisions[training.rows] != training.y))
    if error < UNDERFITTING:
        return None
    return Diagnosis("weak", {"classes": classes, "error": error})


def _recurring(trace: Trace, reach: int) -> Diagnosis | None:
    recent = trace.votes[max(reach - RECENT_ROUNDS, 0) : reach, trace.training.rows]
    distinct = len({votes.tobytes() for votes in recent})
    if 3 * distinct > len(recent):
        return None
    return Diagnosis("recurring", {"rounds": len(recent), "distinct": distinct}, reach)


def _alike(trace: Trace, lens: Lens) -> Diagnosis | None:
    counted = trace.stage(lens).counted
    if (size := len(counted)) < 3:
        return None
    votes = trace.votes[counted]
    tallies = np.array(
        [np.count_nonzero(votes == c, axis=0) for c in trace.training.classes_present]
    )
    disagreement = 1 - float((tallies * (tallies - 1)).sum(axis=0).mean()) / (size * (size - 1))
    if disagreement >= ALIKE:
        return None
    return Diagnosis("alike", {"share": round(disagreement, 12)})
