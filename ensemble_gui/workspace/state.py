"""The experiment with its history, and where the user is looking."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Self

from psygnal import Signal

from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.workspace.framing import settled
from ensemble_gui.workspace.history import History, Steps
from ensemble_gui.workspace.scheduler import Scheduler

FEWEST_STEPS, MOST_STEPS, UNDO_BYTES = 5, 1_000, 300_000_000


class State:
    changing = Signal(bool)  # Before any request about a new experiment: whether its data is other.
    changed = Signal()  # The experiment or its history.
    data_replaced = Signal()  # Other data altogether, not an edit of the same.
    view_state_changed = Signal()
    gesture_ended = Signal()
    remarked = Signal(str)  # A sentence for the user, such as why a change was not made.

    scheduler_type = Scheduler

    def __init__(self, experiment: Experiment, view_state: ViewState | None = None) -> None:
        self.history = History(experiment)
        self.scheduler = self.scheduler_type(self.history)
        self.view_state = settled(view_state or ViewState(), experiment)
        self._view_states: dict[object, ViewState] = {}  # Of other data, which Undo may bring back.
        self._gesture_name = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.scheduler.close()

    @property
    def experiment(self) -> Experiment:
        return self.history.value

    @property
    def data(self) -> Dataset:
        return self.experiment.data

    def change(self, name: str, how: Callable[[Experiment], Experiment]) -> None:
        """Make an undoable change, or say why not."""
        before = self.experiment
        try:
            after = how(before)
        except InputError as error:
            self.remarked.emit(str(error))
            after = before
        if after != before:
            if self.history.in_gesture and name != (self._gesture_name or name):
                self.end_gesture()  # A key was pressed in mid-drag.
            self._gesture_name = name
            self.history.record(name, after)
            affordable = UNDO_BYTES // (before.data.X.nbytes or 1)  # Each move keeps a copy.
            self.history.keep_last(min(max(affordable, FEWEST_STEPS), MOST_STEPS))
        self._announce(before)  # Also after a refusal, so that controls go back.

    def edit(self, name: str, how: Callable[[Dataset], Dataset]) -> None:
        self.change(name, lambda experiment: experiment.edited(how(experiment.data)))

    def open(self, name: str, experiment: Experiment, view_state: ViewState | None = None) -> None:
        """Put another experiment in this one's place, which Undo brings back."""
        self.change(name, lambda _: experiment)
        self._look(view_state or ViewState())

    def put(self, experiment: Experiment, view_state: ViewState, steps: Steps[Experiment]) -> None:
        """Put another experiment in this one's place, with its own steps to undo and redo."""
        self.end_gesture()
        before, self.history.value, self.history.steps = self.experiment, experiment, steps
        self._announce(before)
        self._look(view_state)

    def begin_gesture(self) -> None:
        self._gesture_name = ""
        self.history.begin_gesture()

    def end_gesture(self, keep: bool = True) -> None:
        self._travel(lambda: self.history.end_gesture(keep))

    def undo(self) -> None:
        self._travel(self.history.undo)

    def redo(self) -> None:
        self._travel(self.history.redo)

    def _travel(self, move: Callable[[], None]) -> None:
        before = self.experiment
        move()
        self.gesture_ended.emit()
        self._announce(before)

    def _announce(self, before: Experiment) -> None:
        after = self.experiment
        self.changing.emit(after.data.origin is not before.data.origin)
        if after.data.origin is not before.data.origin:
            self._view_states[before.data.origin] = self.view_state
            self._view_states = dict(list(self._view_states.items())[-MOST_STEPS:])
            is_wide = after.recipe and after.recipe.is_wide
            hidden, options = self.view_state.hidden, self.view_state.options
            fresh = ViewState(plane=None if is_wide else "slice", hidden=hidden, options=options)
            self.view_state = settled(self._view_states.pop(after.data.origin, fresh), after)
            self.data_replaced.emit()
            self.view_state_changed.emit()
        elif before.is_tuned and not after.is_tuned:  # The round may have been chosen on them.
            self.look(lens=Lens(output=self.lens.output), phase=None)
        elif len({(e.method.kind(), e.method.size) for e in (before, after)}) > 1:
            is_same_method = before.method.kind() == after.method.kind()
            lens, phase = Lens(output=self.lens.output), self.view_state.phase
            self.look(lens=lens, phase=phase if is_same_method else None)
        if self.view_state.plane == "projection" and before.trained_on != after.trained_on:
            self.look(ranges=None)
        self.scheduler.refresh()  # Before the views, so that fitting overlaps their drawing.
        self.changed.emit()

    @property
    def lens(self) -> Lens:
        return self.view_state.lens

    def look(self, **changes: Any) -> None:
        """Change the view state. `ranges=None` fits the view to the data."""
        before, after = self.view_state, replace(self.view_state, **changes)
        if (before.axes, before.plane) != (after.axes, after.plane):
            after = replace(after, equal_scales=changes.get("equal_scales"))
        self._look(after)

    def _look(self, view_state: ViewState) -> None:
        view_state = settled(view_state, self.experiment)
        if view_state != self.view_state:
            self.view_state = view_state
            self.view_state_changed.emit()
            self.scheduler.refresh()
