"""The selected points, the class that the drawing tools use, and the place that is probed."""

import math
from collections.abc import Sequence

import numpy as np
from psygnal import Signal

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.schema import Point, as_point
from ensemble_gui.text.translation import tr
from ensemble_gui.workspace.state import State

NO_ROWS = np.empty(0, dtype=np.intp)


class Selection:
    changed = Signal()
    active_class_changed = Signal()

    def __init__(self, state: State) -> None:
        self._state, self._active_key = state, 0
        self._ids: Ints = NO_ROWS
        self.active_share = 0.5  # Where on a numeric target's scale the drawing tools' value lies.
        state.changing.connect(self._follow)

    def _follow(self, is_other_data: bool) -> None:
        if is_other_data:
            self._ids = NO_ROWS

    @property
    def rows(self) -> Ints:
        return self._state.data.rows_of(self._ids) if len(self._ids) else NO_ROWS

    @property
    def only_row(self) -> int | None:
        """The selected point, if there is just one."""
        return int(rows[0]) if len(rows := self.rows) == 1 else None

    def ids(self, most: int | None = None) -> tuple[int, ...]:
        return tuple(self._state.data.ids[self.rows[:most]].tolist())

    def set(self, rows: Ints) -> None:
        ids = self._state.data.ids[np.unique(rows)]
        if not np.array_equal(ids, self._ids):
            self._ids = ids
            self.changed.emit()
            self._state.scheduler.refresh()

    def set_ids(self, ids: Sequence[int] | Ints) -> None:
        self.set(self._state.data.rows_of(np.asarray(ids, dtype=np.intp)))

    def erase(self) -> None:
        rows = self.rows
        self._state.edit(tr("Delete points"), lambda data: edits.erase(data, rows))

    def relabel(self, class_index: int | None = None) -> None:
        rows, chosen = self.rows, self.active_class if class_index is None else class_index
        self._state.edit(tr("Relabel"), lambda data: edits.relabel(data, rows, chosen))

    @property
    def active_class(self) -> int:
        return self._state.data.class_index(self._active_key) or 0

    def active_value(self, scale: tuple[float, float]) -> float:
        low, high = scale
        return round(low + self.active_share * (high - low), 2 - math.floor(math.log10(high - low)))

    def activate_class(self, index: int) -> None:
        self._active_key = self._state.data.classes[index].key
        self.active_class_changed.emit()


class Probing:
    asked = Signal()  # The user put it down, or asked about a point.

    def __init__(self, state: State, selection: Selection) -> None:
        self._state, self._selection = state, selection
        self.is_open = False  # Whether its view is in sight.

    @property
    def point(self) -> Point | None:
        """The selected point, or else where it was put down."""
        state, row = self._state, self._selection.only_row
        return state.view_state.probe if row is None else as_point(state.data.X[row])

    def put(self, point: Point) -> None:
        if self._selection.only_row is not None:
            self._selection.set(NO_ROWS)
        self._state.look(probe=point)

    def open(self, is_open: bool) -> None:
        self.is_open = is_open
        self._state.view_state_changed.emit()

    def ask_why(self, row: int) -> None:
        self._selection.set(np.array([row]))
        if len(self._state.data.features) > 2:  # So that a slice passes through the point.
            self._state.look(probe=self.point)
        self.asked.emit()
