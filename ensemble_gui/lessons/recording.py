"""A screen as a lesson file records it, in the words of a saved experiment."""

from dataclasses import dataclass, field, replace
from typing import Any

import msgspec
import numpy as np

from ensemble_gui.io.experiment_file import encode
from ensemble_gui.lessons.figure_source import Viewpoint, fitted
from ensemble_gui.lessons.placeholders import Reading, readings
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.view_state import ViewState

LAYOUT_KEYS = ("select", "view", "chart", "size", "watch", "controls")


@dataclass(frozen=True, eq=False)
class Screen:
    experiment: Experiment
    view_state: ViewState
    layout: dict[str, Any]  # A step's values for some of `LAYOUT_KEYS`.
    known: dict[str, Reading] = field(default_factory=dict)  # The figures read from it so far.

    @property
    def selected(self) -> tuple[int, ...]:
        """Numbered from 1."""
        return tuple(self.layout.get("select", ()))

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint.of(self.experiment, self.view_state)

    def settings_text(self) -> str:
        """All but the data, which many screens share."""
        data = replace(self.experiment.data.taking(np.arange(0)), imputed=None)
        parts = msgspec.json.decode(encode(replace(self.experiment, data=data), self.view_state))
        del parts["data"]
        return msgspec.json.encode(parts).decode()


def data_text(data: Dataset) -> str:
    """An experiment file that holds only the data."""
    parts = msgspec.json.decode(encode(Experiment(data), ViewState()), type=dict[str, msgspec.Raw])
    return msgspec.json.encode(parts | {"experiment": {}, "outlook": {}}).decode()


def readings_of(
    _trace: Trace, experiment: Experiment, wanted: tuple[str, ...], viewpoint: Viewpoint
) -> dict[str, Reading]:
    """Of an experiment other than the one in the window."""
    return readings(fitted(experiment), wanted, viewpoint)
