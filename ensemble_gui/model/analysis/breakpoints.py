"""Finds where on the timeline something happens."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.staged import scores_by_size, staged_metrics
from ensemble_gui.model.arrays import Flags, Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.progress import Progress
from ensemble_gui.model.trace import Trace
from ensemble_gui.text.translation import phrase, tr

CONDITIONS = {
    "flip": phrase("a selected point's decision flips"),
    "perfect": phrase("training error reaches 0"),
    "best": phrase("test error is least"),
    "heavy": phrase("a point's weight passes"),
}


@dataclass(frozen=True)
class Breakpoint:
    condition: str
    ids: tuple[int, ...] = ()  # The selected points.
    share: float = 0.25


@dataclass(frozen=True)
class Halt:
    size: int | None  # None if it is never met in that direction.
    sentence: str
    ids: tuple[int, ...] = ()  # The points that met it.


def run_until(
    trace: Trace, lens: Lens, point: Breakpoint, forward: bool
) -> Iterator[Progress | Halt]:
    try:
        sizes = yield from _moments(trace, lens.muted, point)
    except InputError as error:
        yield Halt(None, str(error))
        return
    here, name = lens.reach(len(trace.steps)), trace.method.member_name
    ahead = sizes[sizes > here] if forward else sizes[sizes < here][::-1]
    if len(ahead):
        size = int(ahead[0])
        ids = _passing(trace, size - 1, point.share) if point.condition == "heavy" else ()
        yield Halt(size, tr("Stopped at: {member}.", member=name(size - 1)), ids)
    elif len(sizes):
        nearest = name(int(sizes[-1] if forward else sizes[0]) - 1)
        yield Halt(None, tr("Not in that direction. The nearest is: {member}.", member=nearest))
    else:
        yield Halt(None, tr("That never happens in this ensemble."))


def _onsets(holds: Flags) -> Flags:
    return holds & ~np.append(False, holds[:-1])


def _passing(trace: Trace, member: int, share: float) -> tuple[int, ...]:
    """The points that a round is fitted on with more than this share, and the last was not."""
    boost, previous = trace.steps[member].boost, trace.steps[max(member - 1, 0)].boost
    assert boost
    assert previous
    passes = (boost.before > share) & ((previous.before <= share) | (member == 0))
    return tuple(trace.data.ids[trace.training.rows[passes]].tolist())


def _moments(
    trace: Trace, muted: frozenset[int], point: Breakpoint
) -> Generator[Progress, None, Ints]:
    if point.condition == "heavy":
        if not trace.steps[0].boost:
            raise InputError(tr("Only AdaBoost gives the points weights."))
        return (
            np.flatnonzero([bool(_passing(trace, m, point.share)) for m in range(len(trace.steps))])
            + 1
        )
    if point.condition == "flip":
        rows = trace.data.rows_of(np.array(point.ids, dtype=np.intp))
        if not len(rows):
            raise InputError(tr("Select a point on the canvas first."))
        decider = trace.stage().ensemble.decider
        parts = [(sizes, decider(scores)) for sizes, scores in scores_by_size(trace, muted, rows)]
        sizes, decisions = (np.concatenate(each) for each in zip(*parts, strict=True))
        return sizes[1:][(decisions[1:] != decisions[:-1]).any(axis=1)]

    staged = yield from staged_metrics(trace, muted)
    if point.condition == "perfect":
        return staged.sizes[_onsets(staged.errors["train"] == 0)]
    if "test" not in staged.errors:
        raise InputError(tr("No point is held out, so there is no test error."))
    return staged.sizes[_onsets(staged.errors["test"] == staged.errors["test"].min())]
