"""The state that all views share: one experiment, one selection, one place on the timeline."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np
from psygnal import Signal

from ensemble_gui.model.analysis.planes import Plane
from ensemble_gui.model.arrays import Flags, Ints
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import Point, as_point
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.explanations.base import Explanation, Phase
from ensemble_gui.presenters.view_state import Extent, Layer, ViewState
from ensemble_gui.text.reasons import reason
from ensemble_gui.text.translation import tr
from ensemble_gui.workspace.framing import plane_of, settled
from ensemble_gui.workspace.history import History, Steps
from ensemble_gui.workspace.scheduler import Scheduler

FEWEST_STEPS, MOST_STEPS, UNDO_BYTES = 5, 1_000, 300_000_000
NO_ROWS = np.empty(0, dtype=np.intp)


class Workspace:
    changed = Signal()  # The experiment or its history.
    data_replaced = Signal()  # Other data altogether, not an edit of the same.
    selection_changed = Signal()
    view_state_changed = Signal()
    active_class_changed = Signal()
    gesture_ended = Signal()
    probed = Signal()  # The user put the probe down, or asked about a point.
    remarked = Signal(str)  # A sentence for the user, such as why a change was not made.

    scheduler_type = Scheduler

    def __init__(self, experiment: Experiment, view_state: ViewState | None = None) -> None:
        self.history = History(experiment)
        self.scheduler = self.scheduler_type(self.history)
        self.view_state = settled(view_state or ViewState(), experiment)
        self._selected_ids: Ints = NO_ROWS
        self._view_states: dict[object, ViewState] = {}  # Of other data, which Undo may bring back.
        self._active_key = 0
        self._gesture_name = ""
        self.previewed: int | None = None  # A member under the pointer, shown while it is there.
        self.lit_node: tuple[Tree, int] | None = None  # A tree's node to point out.
        self.is_probe_open = False
        self._plane: tuple[object, Dataset | None, Plane] = (None, None, Plane())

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
        if after.data.origin is not before.data.origin:
            self._selected_ids, self.lit_node = NO_ROWS, None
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
    def selected_rows(self) -> Ints:
        return self.data.rows_of(self._selected_ids) if len(self._selected_ids) else NO_ROWS

    def select(self, rows: Ints) -> None:
        ids = self.data.ids[np.unique(rows)]
        if not np.array_equal(ids, self._selected_ids):
            self._selected_ids = ids
            self.selection_changed.emit()
            self.scheduler.refresh()

    def select_ids(self, ids: Sequence[int] | Ints) -> None:
        self.select(self.data.rows_of(np.asarray(ids, dtype=np.intp)))

    def selected_ids(self, most: int | None = None) -> tuple[int, ...]:
        return tuple(self.data.ids[self.selected_rows[:most]].tolist())

    def erase_selected(self) -> None:
        rows = self.selected_rows
        self.edit(tr("Delete points"), lambda data: edits.erase(data, rows))

    def relabel_selected(self, class_index: int | None = None) -> None:
        rows, chosen = self.selected_rows, self.active_class if class_index is None else class_index
        self.edit(tr("Relabel"), lambda data: edits.relabel(data, rows, chosen))

    @property
    def active_class(self) -> int:
        """The class that the drawing tools use."""
        return self.data.class_index(self._active_key) or 0

    def activate_class(self, index: int) -> None:
        self._active_key = self.data.classes[index].key
        self.active_class_changed.emit()

    @property
    def lens(self) -> Lens:
        return self.view_state.lens

    @property
    def ranges(self) -> tuple[Extent, Extent]:
        assert self.view_state.ranges is not None
        return self.view_state.ranges

    @property
    def plane(self) -> Plane:
        """It follows the data, but holds still within a drag."""
        state, data = self.view_state, self.data
        through = state.probe if state.plane in ("slice", None) else None
        trained_on = self.experiment.trained_on
        key = data.origin, state.plane, state.axes, state.equal_scales, through, trained_on
        old_key, old_data, plane = self._plane
        if key != old_key or not (data is old_data or self.history.in_gesture):
            self._plane = key, data, (plane := plane_of(state, self.experiment))
        return plane

    @property
    def probed_row(self) -> int | None:
        """The selected point, if there is just one."""
        rows = self.selected_rows
        return int(rows[0]) if len(rows) == 1 else None

    @property
    def probe(self) -> Point | None:
        """The place that Probe explains: the selected point, or else where it was put down."""
        row = self.probed_row
        return self.view_state.probe if row is None else as_point(self.data.X[row])

    def put_probe(self, point: Point) -> None:
        if self.probed_row is not None:
            self.select(NO_ROWS)
        self.look(probe=point)

    def open_probe(self, is_open: bool) -> None:
        """The Probe view has come into sight, or gone."""
        self.is_probe_open = is_open
        self.view_state_changed.emit()

    def ask_why(self, row: int) -> None:
        self.select(np.array([row]))
        if len(self.data.features) > 2:  # So that a slice passes through the point.
            self.look(probe=self.probe)
        self.probed.emit()

    @property
    def trained_on(self) -> tuple[int, ...]:
        chosen = None if self.experiment.method.is_fixed else self.experiment.trained_on
        return chosen or tuple(range(len(self.data.features)))

    def train_on(self, columns: tuple[int, ...] | None) -> None:
        def choose(experiment: Experiment) -> Experiment:
            if experiment.method.is_fixed:
                raise InputError(reason("fixed-model"))
            return replace(experiment, trained_on=columns)

        self.change(tr("Choose features"), choose)

    def look(self, **changes: Any) -> None:
        """Change the view state. `ranges=None` fits the view to the data."""
        before, after = self.view_state, replace(self.view_state, **changes)
        if (before.axes, before.plane) != (after.axes, after.plane):
            after = replace(after, equal_scales=changes.get("equal_scales"))
        self._look(after)

    @property
    def hidden_points(self) -> Flags | None:
        """Those that the canvas's key hides, if it hides any."""
        data, keys = self.data, self.view_state.hidden_classes
        hides_held_out = "held-out" in self.view_state.hidden
        if not (keys or hides_held_out):
            return None
        is_hidden = np.array([label.key in keys for label in data.classes])
        return is_hidden[data.y] | (data.held_out & hides_held_out)

    def switch(self, layer: Layer | int) -> None:
        """Hide a layer of the canvas, or show it again. A number is the key of a class."""
        if isinstance(layer, int):
            self.look(hidden_classes=self.view_state.hidden_classes ^ {layer})
        else:
            self.look(hidden=self.view_state.hidden ^ {layer})

    def _look(self, view_state: ViewState) -> None:
        view_state = settled(view_state, self.experiment)
        if view_state != self.view_state:
            self.view_state = view_state
            self.view_state_changed.emit()
            self.scheduler.refresh()

    def go_to(self, size: int | None) -> None:
        """Show the first `size` members, or all."""
        if size is None and self.experiment.method.default_size:  # None would stop short.
            size = self.experiment.method.size
        self.look(lens=Lens(size, self.lens.muted, output=self.lens.output))

    def go_to_best(self, size: int) -> None:
        """Go to a round that we chose. Points that chose it are then held out no longer."""
        self.change(tr("Go to the best round"), Experiment.tuned)
        self.go_to(size)

    def use_cheapest(self, threshold: float | None) -> None:
        """Likewise for a threshold that we chose."""
        self.change(tr("Move threshold"), lambda e: replace(e.tuned(), threshold=threshold))

    @property
    def explanation(self) -> Explanation[Any]:
        return explain(self.experiment.method)

    @property
    def phase(self) -> Phase | None:
        index, phases = self.view_state.phase, self.explanation.phases
        return phases[index] if index is not None and index < len(phases) else None

    def toggle_phase(self, phase: int) -> None:
        self.look(phase=None if phase == self.view_state.phase else phase)

    def adjust_lens(self, **changes: Any) -> None:
        self.look(lens=replace(self.lens, **changes))

    def toggle_focus(self, member: int) -> None:
        self.adjust_lens(focus=None if member == self.lens.focus else member)

    def preview(self, member: int | None) -> None:
        if member != self.previewed:
            self.previewed = member
            self.view_state_changed.emit()
            self.scheduler.refresh()

    def light(self, node: tuple[Tree, int] | None) -> None:
        self.lit_node = node
        self.view_state_changed.emit()
