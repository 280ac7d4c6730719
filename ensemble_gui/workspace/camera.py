"""What the canvas has in view: its plane, its ranges and its layers."""

import numpy as np

from ensemble_gui.model.analysis.planes import Plane
from ensemble_gui.model.arrays import Flags
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.presenters.view_state import Extent, Layer
from ensemble_gui.workspace.framing import plane_of, raised_class
from ensemble_gui.workspace.state import State


class Camera:
    def __init__(self, state: State) -> None:
        self._state = state
        self._plane: tuple[object, Dataset | None, Plane] = (None, None, Plane())

    @property
    def ranges(self) -> tuple[Extent, Extent]:
        ranges = self._state.view_state.ranges
        assert ranges is not None
        return ranges

    @property
    def plane(self) -> Plane:
        """It follows the data, but holds still within a drag."""
        view, experiment = self._state.view_state, self._state.experiment
        data, trained_on = experiment.data, experiment.trained_on
        through = view.probe if view.plane in ("slice", None) else None
        raised = raised_class(view, experiment) if view.axes[0] == view.axes[1] else None
        key = data.origin, view.plane, view.axes, view.equal_scales, through, trained_on, raised
        old_key, old_data, plane = self._plane
        if key != old_key or not (data is old_data or self._state.history.in_gesture):
            self._plane = key, data, (plane := plane_of(view, experiment))
        return plane

    @property
    def hidden_points(self) -> Flags | None:
        """Those that the canvas's key hides, if it hides any."""
        data, view = self._state.data, self._state.view_state
        hides_held_out = "held-out" in view.hidden
        if not (view.hidden_classes or hides_held_out):
            return None
        hidden = [c for c, label in enumerate(data.classes) if label.key in view.hidden_classes]
        return np.isin(data.y, hidden) | (data.held_out & hides_held_out)

    def switch(self, layer: Layer | int) -> None:
        """Hide a layer of the canvas, or show it again. A number is the key of a class."""
        view = self._state.view_state
        if isinstance(layer, int):
            self._state.look(hidden_classes=view.hidden_classes ^ {layer})
        else:
            self._state.look(hidden=view.hidden ^ {layer})
