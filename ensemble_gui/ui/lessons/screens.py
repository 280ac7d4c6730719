"""Arranges the window as a step asks, and reads the same keys back from it."""

from typing import Any

import msgspec
import numpy as np
from PySide6.QtWidgets import QWidget

from ensemble_gui.lessons.recording import Screen
from ensemble_gui.lessons.scenes import SCORES_SIGHTS
from ensemble_gui.lessons.schema import Setup
from ensemble_gui.model.ensembles.opened import LiveModel
from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.view_state import Size
from ensemble_gui.text.reasons import reason
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.shell.arrangement import Arrangement


def arrangement_of(setup: Setup) -> Arrangement:
    """Unless the step says otherwise, whatever it watches is large."""
    is_watched = setup.chart or setup.watch in ("view", *SCORES_SIGHTS)
    usual: Size = "side" if not is_watched else "alone" if setup.view == "majority" else "beside"
    return Arrangement(setup.view, setup.chart, setup.size or usual)


def arrange(central: CentralWidget, setup: Setup) -> None:
    central.arrange(arrangement_of(setup))
    if setup.chart not in (None, central.arrangement.chart):
        blocks = central.drawer.findChildren(ChartBlock)
        if setup.chart not in (block.name for block in blocks):
            sentence = tr("This view has no chart “{name}”.", name=setup.chart)
            central.workspace.remarked.emit(sentence)


def watched(central: CentralWidget, setup: Setup) -> QWidget | None:
    """The widget to outline, once the window is arranged."""
    if setup.watch in (None, "canvas", "timeline", "method", "data"):
        return getattr(central, setup.watch) if setup.watch else None
    if central.arrangement.size == "alone" and (setup.watch == "view" or setup.chart):
        return None  # There is nothing else to look at.
    if setup.watch == "view" or setup.chart:
        return central.drawer.body
    return getattr(central.drawer.views["scores"], str(setup.watch))


def screen_of(central: CentralWidget) -> Screen:
    """What the window shows now."""
    workspace, now = central.workspace, central.arrangement
    if isinstance(model := workspace.experiment.method, LiveModel):
        raise InputError(reason("live-model", name=model.name))
    keys: dict[str, Any] = {"select": tuple((workspace.selection.rows + 1).tolist())}
    if now.view:
        keys |= vars(now)
    layout = {key: value for key, value in keys.items() if value not in (None, ())}
    experiment = workspace.experiment  # A model that is not on show is not to be handed out.
    shown = experiment if experiment.method.is_fixed else experiment.without_model()
    return Screen(shown, workspace.view_state, layout)


def show_screen(central: CentralWidget, screen: Screen) -> None:
    """Undo brings back what it replaces."""
    central.workspace.open(tr("Show a step"), screen.experiment, screen.view_state)
    central.workspace.selection.set(np.array(screen.selected, dtype=np.intp) - 1)
    arrange(central, msgspec.convert({"text": " ", **screen.layout}, Setup))
