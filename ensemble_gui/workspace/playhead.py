"""Moves among the members, and among the phases of a round."""

from dataclasses import replace
from typing import Any

from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.explanations.base import Explanation, Phase
from ensemble_gui.text.translation import tr
from ensemble_gui.workspace.state import State


class Playhead:
    def __init__(self, state: State) -> None:
        self._state = state
        self.previewed: int | None = None  # A member under the pointer, shown while it is there.
        self.lit_node: tuple[Tree, int] | None = None  # A tree's node to point out.
        state.changing.connect(self._follow)

    def _follow(self, is_other_data: bool) -> None:
        if is_other_data:
            self.lit_node = None

    def go_to(self, size: int | None) -> None:
        """Show the first `size` members, or all."""
        lens = self._state.lens
        self._state.look(lens=Lens(size, lens.muted, output=lens.output))

    def go_to_best(self, size: int) -> None:
        """Go to a round that we chose. Points that chose it are then held out no longer."""
        self._state.change(tr("Go to the best round"), Experiment.tuned)
        self.go_to(size)

    @property
    def explanation(self) -> Explanation[Any]:
        return explain(self._state.experiment.method)

    @property
    def phase(self) -> Phase | None:
        index, phases = self._state.view_state.phase, self.explanation.phases
        return phases[index] if index is not None and index < len(phases) else None

    def toggle_phase(self, phase: int) -> None:
        self._state.look(phase=None if phase == self._state.view_state.phase else phase)

    def adjust_lens(self, **changes: Any) -> None:
        self._state.look(lens=replace(self._state.lens, **changes))

    def toggle_focus(self, member: int) -> None:
        self.adjust_lens(focus=None if member == self._state.lens.focus else member)

    def preview(self, member: int | None) -> None:
        if member != self.previewed:
            self.previewed = member
            self._state.view_state_changed.emit()
            self._state.scheduler.refresh()

    def light(self, node: tuple[Tree, int] | None) -> None:
        self.lit_node = node
        self._state.view_state_changed.emit()
