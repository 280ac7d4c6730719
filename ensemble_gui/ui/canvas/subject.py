"""What the canvas is about just now: the ensemble, a member, or a phase of a round."""

from dataclasses import replace
from typing import NamedTuple

from ensemble_gui.model.lens import Lens
from ensemble_gui.presenters.explanations.base import Mark, Phase
from ensemble_gui.workspace.workspace import Workspace


class Subject(NamedTuple):
    lens: Lens
    phase: Phase | None
    showing: str  # Whose regions: "ensemble", "member", "change" or "before".
    marks: tuple[Mark, ...]

    @classmethod
    def of(cls, workspace: Workspace) -> "Subject":
        lens, showing = workspace.lens, workspace.view_state.showing
        explanation = workspace.explanation
        if workspace.previewed is not None:
            lens = replace(lens, focus=workspace.previewed)
            return cls(lens, None, "member", explanation.member_marks)
        if phase := workspace.phase:
            whose = {"after": showing, "before": "before"}.get(phase.regions, "member")
            return cls(lens, phase, whose, phase.marks)
        if showing == "member" or lens.focus is not None:
            return cls(lens, None, showing, explanation.member_marks)
        # A finished ensemble shows only its own mistakes.
        is_whole = lens.size in (None, explanation.method.default_size)
        return cls(lens, None, showing, () if is_whole else explanation.marks)
