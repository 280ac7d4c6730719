"""Detectors of what is going wrong. Each gives its kind and its figures.

They run unasked, so each looks at a bounded sample of the points, and none refits the ensemble.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ensemble_gui.model.analysis.staged import (
    Measure,
    batches_of,
    cost_measure,
    staged_costs,
    window_means,
)
from ensemble_gui.model.analysis.suspects import glance, spread_out
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.learners import Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace

FEWEST_POINTS, FEWEST_ROUNDS = 20, 10  # With fewer, nothing is a trend.
MOST_FOLLOWED = 2_000
DEEP = 0.15
RISE_ERRORS, RISE_SHARE, LEAST_RISE = 1.5, 0.1, 0.02
RECENT_ROUNDS = 30
ALIKE = 0.03
UNDERFITTING, FITTING = 0.3, 0.25


@dataclass(frozen=True)
class Diagnosis:
    kind: str
    figures: dict[str, Any]
    size: int | None = None  # Where on the timeline its evidence is.
    ids: tuple[int, ...] = ()  # The points it names.


def diagnoses(trace: Trace, lens: Lens) -> tuple[Diagnosis, ...]:
    """Of the members so far."""
    stop = Diagnosis("stopped", {"reason": trace.stopped}, len(trace.steps))
    found = [stop if trace.stopped else None, _suspects(trace)]
    if not trace.method.is_sequential:
        found.append(_alike(trace, lens))
    elif (reach := lens.reach(len(trace.steps))) >= FEWEST_ROUNDS:
        if trace.has_votes:
            found.append(_too_weak(trace, lens.muted, reach) or _recurring(trace, reach))
        if trace.data.held_out.any() and trace.experiment.threshold is None:
            found.append(_risen(trace, lens.muted, reach))
    return tuple(diagnosis for diagnosis in found if diagnosis)


def _suspects(trace: Trace) -> Diagnosis | None:
    data, judged = trace.data, glance(trace) if len(trace.training) >= FEWEST_POINTS else None
    if judged is None or not len(ids := judged.ids[judged.is_doubted & (judged.scores > DEEP)]):
        return None
    figures = {"tags": data.tags(np.searchsorted(data.ids, ids)).tolist()}
    return Diagnosis("suspects", figures, ids=tuple(ids.tolist()))


def _holds(begins: Flags, ends: Flags) -> bool:
    """Whether it last began after it last ended. The gap between the two stops any flicker."""
    rounds = np.arange(1, len(begins) + 1)
    began = rounds[begins & (rounds >= FEWEST_ROUNDS)].max(initial=0)
    return bool(began > rounds[ends].max(initial=0))


def _lately(
    trace: Trace, muted: frozenset[int], reach: int, rows: Ints, measure: Measure
) -> Floats:
    """(reach, points): at each round, each point's mean cost over the later half of the run."""
    rows, rounds = spread_out(rows, MOST_FOLLOWED), np.arange(1, reach + 1)
    costs = staged_costs(trace, muted, rows, batches_of(trace, len(rows)), measure)
    return window_means(np.concatenate([*costs]), rounds // 2, rounds)


def _risen(trace: Trace, muted: frozenset[int], reach: int) -> Diagnosis | None:
    """It names no round to go back to, as that would be chosen on the held-out points."""
    measure = cost_measure(trace.method)
    costs = _lately(trace, muted, reach, np.flatnonzero(trace.data.held_out), measure)
    mean = costs.mean(axis=1)
    least = np.minimum.accumulate(mean)
    best = np.maximum.accumulate(np.where(mean == least, np.arange(reach), 0))
    standard_error = (costs - costs[best]).std(axis=1) / np.sqrt(costs.shape[1])
    rise = mean - least
    enough = np.maximum(RISE_ERRORS * standard_error, RISE_SHARE * least).clip(min=LEAST_RISE)
    if not _holds(rise > enough, rise <= enough / 2):
        return None
    return Diagnosis("risen", {"measure": measure, "least": least[-1], "now": mean[-1]})


def _too_weak(trace: Trace, muted: frozenset[int], reach: int) -> Diagnosis | None:
    training, classes = trace.training, len(trace.training.classes_present)
    if classes < 3 or not isinstance(trace.method.lone_learner, Stump):
        return None
    error = _lately(trace, muted, reach, training.rows, "error").mean(axis=1)
    if not _holds(error >= UNDERFITTING, error < FITTING):
        return None
    return Diagnosis("weak", {"classes": classes, "error": error[-1]})


def _recurring(trace: Trace, reach: int) -> Diagnosis | None:
    rows = spread_out(trace.training.rows, MOST_FOLLOWED)
    members = [hash(votes.tobytes()) for votes in trace.votes[:reach, rows]]
    ends = np.arange(1, reach + 1)
    recent = np.minimum(ends, RECENT_ROUNDS)
    distinct = np.array([len({*members[e - n : e]}) for e, n in zip(ends, recent, strict=True)])
    if not _holds(3 * distinct <= recent, 2 * distinct > recent):
        return None
    return Diagnosis("recurring", {"rounds": recent[-1], "distinct": distinct[-1]}, reach)


def _alike(trace: Trace, lens: Lens) -> Diagnosis | None:
    counted = trace.stage(lens).counted
    if (size := len(counted)) < 3:
        return None
    votes = trace.votes[np.ix_(counted, spread_out(np.arange(len(trace.data)), MOST_FOLLOWED))]
    tallies = np.array(
        [np.count_nonzero(votes == c, axis=0) for c in trace.training.classes_present]
    )
    disagreement = 1 - float((tallies * (tallies - 1)).sum(axis=0).mean()) / (size * (size - 1))
    if disagreement >= ALIKE:
        return None
    return Diagnosis("alike", {"share": round(disagreement, 12)})
