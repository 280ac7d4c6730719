"""The place whose decision is being explained."""

import numpy as np
from psygnal import Signal

from ensemble_gui.model.data.schema import Point, as_point
from ensemble_gui.workspace.selection import NO_ROWS, Selection
from ensemble_gui.workspace.state import State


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
