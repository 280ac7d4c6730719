"""Where the timeline stands."""

from dataclasses import dataclass

from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import INCREMENTS
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.explanations import explain


@dataclass(frozen=True)
class Position:
    title: str
    last_title: str
    number: int
    length: int
    details: dict[int, str]  # The current member's figures, by the phase that first shows each.
    tree_classes: tuple[Label, ...]  # If each round has several trees, the class of each.
    is_stopped: bool  # Whether the fit ended before it had all its members.


def position(trace: Trace, lens: Lens) -> Position:
    stage, explanation = trace.stage(lens), explain(trace.method)
    has_several = trace.member_kind is INCREMENTS and len(trace.output_classes) > 1
    length = len(trace.steps)
    return Position(
        explanation.place(stage.current, length),
        explanation.place(length - 1, length),
        stage.current + 1,
        length,
        explanation.details(stage),
        tuple(trace.data.classes[c] for c in trace.output_classes) if has_several else (),
        bool(trace.stopped),
    )
