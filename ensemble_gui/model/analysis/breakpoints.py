"""Finds where on the timeline something happens."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ensemble_gui.model.analysis.staged import batches_of, sizes_of, staged_measure, staged_scores
from ensemble_gui.model.arrays import Flags, Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import Trace
from ensemble_gui.text.reasons import reason

Condition = Literal["flip", "perfect", "heavy"]


@dataclass(frozen=True)
class Breakpoint:
    condition: Condition
    ids: tuple[int, ...] = ()  # The selected points.
    share: float = 0.25


def sizes_meeting(trace: Trace, lens: Lens, point: Breakpoint) -> Ints:
    """The sizes of ensemble at which the condition comes to hold."""
    sizes, muted = sizes_of(trace), lens.muted
    if point.condition == "heavy":
        return sizes[[bool(passing(trace, lens, m, point.share)) for m in range(len(sizes))]]
    if point.condition == "flip":
        rows = trace.data.rows_of(point.ids)
        if not len(rows):
            raise InputError(reason("nothing-selected"))
        batches = staged_scores(trace, muted, rows, batches_of(trace, len(rows)))
        decisions = np.concatenate([*map(trace.decider, batches)])
        return sizes[1:][(decisions[1:] != decisions[:-1]).any(axis=1)]
    is_perfect = staged_measure(trace, muted, "train", "error") == 0
    return sizes[is_perfect & ~np.append(False, is_perfect[:-1])]


def passing(trace: Trace, lens: Lens, member: int, share: float) -> tuple[int, ...]:
    """The points whose weight or residual is above `share` in a round, and was not in the last."""

    def is_above(m: int) -> Flags:
        return np.abs(trace.quantity(m, lens.output)[1]) > share

    was_above = is_above(member - 1) if member else np.False_
    return tuple(trace.data.ids[trace.training.rows[is_above(member) & ~was_above]].tolist())
