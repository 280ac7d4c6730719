"""The state that all views share: one experiment, one selection, one place on the timeline."""

from collections.abc import Callable
from dataclasses import replace
from typing import Self

import numpy as np
from psygnal import Signal

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data import Dataset
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.workspace.history import History
from ensemble_gui.workspace.results import Results

NO_ROWS = np.empty(0, dtype=np.intp)


class Workspace:
    changed = Signal()  # The experiment or its history.
    data_replaced = Signal()  # Other data altogether, not an edit of the same.
    selection_changed = Signal()
    lens_changed = Signal()
    active_class_changed = Signal()
    refused = Signal(str)  # Why a change was not made.

    def __init__(self, experiment: Experiment) -> None:
        self.history = History(experiment)
        self.results = Results(self.history)
        self.lens = Lens()
        self._selected_ids: Ints = NO_ROWS
        self._active_key = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.results.close()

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
            self.refused.emit(str(error))
            after = before
        if after != before:
            self.history.record(name, after)
        self._announce(before)  # Also after a refusal, so that controls go back.

    def edit(self, name: str, how: Callable[[Dataset], Dataset]) -> None:
        self.change(name, lambda experiment: experiment.edited(how(experiment.data)))

    def begin_gesture(self) -> None:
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
        self._announce(before)

    def _announce(self, before: Experiment) -> None:
        after = self.experiment
        is_new_data = after.data.origin is not before.data.origin
        if is_new_data:
            self._selected_ids = NO_ROWS
            self.data_replaced.emit()
        shapes = {(e.method.kind(), e.method.size) for e in (before, after)}
        if is_new_data or len(shapes) > 1:
            self.look_through(Lens())
        self.results.refresh()  # Before the views, so that fitting overlaps their drawing.
        self.changed.emit()

    @property
    def selected_rows(self) -> Ints:
        return self.data.rows_of(self._selected_ids) if len(self._selected_ids) else NO_ROWS

    def select(self, rows: Ints) -> None:
        ids = self.data.ids[np.unique(rows)]
        if not np.array_equal(ids, self._selected_ids):
            self._selected_ids = ids
            self.selection_changed.emit()
            self.results.refresh()

    @property
    def active_class(self) -> int:
        """The class that the drawing tools use."""
        return self.data.class_index(self._active_key) or 0

    def activate_class(self, index: int) -> None:
        self._active_key = self.data.classes[index].key
        self.active_class_changed.emit()

    def look_through(self, lens: Lens) -> None:
        if lens != self.lens:
            self.lens = lens
            self.results.refresh()
            self.lens_changed.emit()

    def go_to(self, size: int | None) -> None:
        """Show the first `size` members, or all."""
        self.look_through(replace(self.lens, size=size))
