"""What to draw on the points, and over the regions, at one place on the timeline."""

from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.learners.linear import LinearMember
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import VOTES
from ensemble_gui.model.metrics.evaluation import evaluate
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.explanations.base import Mark
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.formatting import short
from ensemble_gui.text.translation import tr


@dataclass(frozen=True, eq=False)
class PointStyles:
    """How points differ from plain markers. They go by id, since the data may have moved on.

    Numbers are NaN at a held-out point.
    """

    ids: Ints
    member_wrong: Flags | None = None
    ensemble_wrong: Flags | None = None
    areas: Floats | None = None  # As multiples of the usual.
    times_drawn: Floats | None = None
    residuals: Floats | None = None
    probabilities: Floats | None = None
    featured: Flags | None = None  # Numbered even in a crowd.

    @property
    def marks(self) -> list[Mark]:
        """Those of a member's that it draws on the points."""
        has: dict[Mark, object] = {
            "wrong": self.member_wrong is not None,
            "weight": self.areas is not None,
            "residual": self.residuals is not None,
            "sample": self.times_drawn is not None and (self.times_drawn == 0).any(),
        }
        return [mark for mark, is_so in has.items() if is_so]

    def towards(self, end: "PointStyles", share: float) -> "PointStyles":
        """Part of the way through an update."""

        def between(old: Floats | None, new: Floats | None) -> Floats | None:
            return new if old is None or new is None else old + share * (new - old)

        areas, residuals = between(self.areas, end.areas), between(self.residuals, end.residuals)
        return replace(end, areas=areas, residuals=residuals)


@dataclass(frozen=True, eq=False)
class Marks:
    classes: tuple[Label, ...]
    member_name: str
    styles: PointStyles
    styles_before: PointStyles | None  # What an update changes them from.
    means: Floats | None  # (K, d), for min-distance.
    tree: Tree | None  # Whose leaves are to be labelled.


def marks(trace: Trace, lens: Lens, wanted: tuple[Mark, ...], is_update: bool = False) -> Marks:
    stage = trace.stage(lens)
    member = stage.step.member
    return Marks(
        trace.data.classes,
        explain(trace.method).member_name(stage.current),
        _styles(stage, wanted, is_update),
        _styles(stage, wanted, False) if is_update else None,
        member.means if isinstance(member, LinearMember) else None,
        member.trees[stage.output] if "leaves" in wanted and member.trees else None,
    )


def _styles(stage: Stage, wanted: tuple[Mark, ...], is_after: bool) -> PointStyles:
    trace, data, training = stage.trace, stage.trace.data, stage.trace.training
    known = trace.quantities(stage.current, stage.output, is_after) if wanted else {}

    def by_row(mark: Mark, values: Floats | Ints | None, scale: float = 1) -> Floats | None:
        if mark not in wanted or values is None:
            return None
        spread = np.full(len(data), np.nan)
        spread[training.rows] = values * scale
        return spread

    row = explain(trace.method).featured_row(stage) if wanted else None
    return PointStyles(
        data.ids,
        member_wrong=(
            (trace.votes[stage.current] != data.y) & ~data.held_out
            if "wrong" in wanted and trace.member_kind is VOTES
            else None
        ),
        areas=by_row("weight", known.get("weight"), len(training)),
        times_drawn=by_row("sample", stage.step.times_drawn),
        residuals=by_row("residual", known.get("residual")),
        probabilities=by_row("probability", known.get("probability")),
        featured=None if row is None else np.arange(len(data)) == row,
    )


def point_remarks(data: Dataset, row: int, view_state: ViewState) -> list[str]:
    """What a point's marker says beyond its class, in words."""
    if data.flipped[row] and "flipped" not in view_state.hidden:
        if not data.classes:
            return [tr("outlier, moved from {value}", value=short(data.own_y[row]))]
        return [tr("flipped from “{name}”", name=data.classes[data.own_y[row]].title)]
    return [tr("held out")] if data.held_out[row] else []


def mistake_ids(trace: Trace, lens: Lens, point_set: PointSet) -> Ints:
    """The scored points that are not right: the wrong and the rejected."""
    scored = evaluate(trace, lens, point_set)
    return trace.data.ids[scored.rows[scored.decisions != scored.truth]]
