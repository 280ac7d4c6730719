"""Where the timeline stands, and what to draw on each point there."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.model.words import tr


@dataclass(frozen=True)
class Position:
    """Where the timeline stands."""

    unit: str
    number: int
    length: int
    learner: str
    error: float
    weight: float
    is_boosted: bool
    is_weighted: bool
    stopped: str | None


def position(trace: Trace, lens: Lens) -> Position:
    stage = trace.stage(lens)
    step, method = stage.step, trace.method
    return Position(
        unit=tr(method.unit),
        number=stage.current + 1,
        length=len(trace.steps),
        learner=tr(step.learner.title),
        error=step.error,
        weight=float(trace.weights[stage.current]),
        is_boosted=step.boost is not None,
        is_weighted=method.combination.is_weighted,
        stopped=trace.stopped,
    )


@dataclass(frozen=True, eq=False)
class Marks:
    """What to draw on each point, by id, since the data may have moved on."""

    ids: Ints
    member_name: str
    member_wrong: Flags
    ensemble_wrong: Flags  # The rejected among them.
    areas: Floats | None  # Boosting weights, as multiples of an even share.
    rejected: Flags


def marks(trace: Trace, lens: Lens) -> Marks:
    stage, data = trace.stage(lens), trace.data
    areas = None
    if boost := stage.step.boost:
        areas = np.full(len(data), np.nan)
        areas[trace.training.rows] = boost.before * len(trace.training)
    return Marks(
        data.ids,
        trace.method.member_name(stage.current),
        trace.votes[stage.current] != data.y,
        stage.decisions != data.y,
        areas,
        stage.decisions == len(data.classes),
    )
