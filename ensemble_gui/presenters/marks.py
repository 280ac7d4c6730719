"""Where the timeline stands, and what to draw on each point there."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.dataset import Label
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.learners.linear import LinearMember
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.measuring import Measured, measured
from ensemble_gui.model.trace import Trace
from ensemble_gui.text.translation import tr


@dataclass(frozen=True)
class Position:
    """Where the timeline stands."""

    unit: str
    number: int
    length: int
    error: float
    weight: float
    is_boosted: bool
    stopped: str | None


def position(trace: Trace, lens: Lens) -> Position:
    stage = trace.stage(lens)
    step, method = stage.step, trace.method
    return Position(
        unit=tr(method.unit),
        number=stage.current + 1,
        length=len(trace.steps),
        error=step.error,
        weight=float(trace.weights[stage.current]),
        is_boosted=step.boost is not None,
        stopped=trace.stopped,
    )


@dataclass(frozen=True, eq=False)
class Marks:
    """What to draw on each point, by id, since the data may have moved on."""

    ids: Ints
    classes: tuple[Label, ...]
    member_name: str
    member_wrong: Flags
    # Of the current member, and NaN at held-out points:
    areas: Floats | None  # Boosting weights, as multiples of an even share.
    areas_after: Floats | None
    times_drawn: Floats | None
    means: Floats | None  # (K, d), for min-distance.


def marks(trace: Trace, lens: Lens) -> Marks:
    stage, data, training = trace.stage(lens), trace.data, trace.training
    step, boost = stage.step, stage.step.boost

    def by_row(values: Floats | Ints) -> Floats:
        spread = np.full(len(data), np.nan)
        spread[training.rows] = values
        return spread

    return Marks(
        ids=data.ids,
        classes=data.classes,
        member_name=trace.method.member_name(stage.current),
        member_wrong=trace.votes[stage.current] != data.y,
        areas=by_row(boost.before * len(training)) if boost else None,
        areas_after=by_row(boost.after * len(training)) if boost else None,
        times_drawn=None if step.times_drawn is None else by_row(step.times_drawn),
        means=step.member.means if isinstance(step.member, LinearMember) else None,
    )


def mistake_ids(trace: Trace, lens: Lens, point_set: PointSet) -> Measured[Ints]:
    """The scored points that are not right: the wrong and the rejected."""
    return measured(
        trace, lens, point_set, lambda e: trace.data.ids[e.rows[e.decisions != e.truth]]
    )
