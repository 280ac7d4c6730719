"""Arranges the window as a step asks, and reads the same keys back from it."""

from typing import Any

import msgspec
import numpy as np
from PySide6.QtWidgets import QWidget

from ensemble_gui.lessons.recording import Screen
from ensemble_gui.lessons.scenes import SCORES_SIGHTS
from ensemble_gui.lessons.schema import Setup, Staging
from ensemble_gui.model.ensembles.opened import LiveModel
from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.sweeps import SweepChoices
from ensemble_gui.text.reasons import reason
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.stage.arrangement import Arrangement, Size

SIZES: dict[Staging, Size] = {"canvas": "side", "beside": "beside", "alone": "alone"}


def arrangement_of(setup: Setup) -> Arrangement:
    """Unless the step says otherwise, whatever it watches is large."""
    is_watched = setup.chart or setup.watch in ("page", *SCORES_SIGHTS)
    needs_no_canvas = setup.page == "theory" and setup.tab in (None, "majority")
    usual: Staging = "canvas" if not is_watched else "alone" if needs_no_canvas else "beside"
    return Arrangement(setup.page, setup.tab, setup.chart, SIZES[setup.stage or usual])


def set_controls(view: Any, setup: Setup) -> None:
    """Of the view that is the step's page."""
    if setup.page == "theory":
        view.set_sliders(setup.voters, setup.chance)
    elif setup.page == "progress":
        view.margins.choose(tuple(sorted({*setup.rounds})))
    elif setup.page == "compare":
        view.sweep.choices = setup.sweep or SweepChoices()


def _controls(view: Any, page: str) -> dict[str, Any]:
    if page == "theory":
        sliders = {"voters": view.voters, "chance": view.chance}
        return {key: slider.stops[slider.value()] for key, slider in sliders.items()}
    if page == "compare":
        return {"sweep": msgspec.to_builtins(view.sweep.choices)}
    return {"rounds": view.margins.rounds} if page == "progress" else {}


def arrange(central: CentralWidget, setup: Setup) -> None:
    central.arrange(arrangement_of(setup))
    if not setup.page:
        return
    view = central.drawer.views[setup.page]
    set_controls(view, setup)
    names = [block.name for block in view.findChildren(ChartBlock)]
    if setup.chart not in (None, central.arrangement.chart, *names):
        central.workspace.remarked.emit(tr("This view has no chart “{name}”.", name=setup.chart))


def watched(central: CentralWidget, setup: Setup) -> QWidget | None:
    """The widget to outline, once the window is arranged."""
    if setup.watch in (None, "canvas", "timeline", "method", "data"):
        return getattr(central, setup.watch) if setup.watch else None
    if central.arrangement.size == "alone" and (setup.watch == "page" or setup.chart):
        return None  # There is nothing else to look at.
    if setup.watch == "page" or setup.chart:
        return central.drawer.body
    return getattr(central.drawer.views["scores"], str(setup.watch))


def screen_of(central: CentralWidget) -> Screen:
    """What the window shows now."""
    workspace, now = central.workspace, central.arrangement
    if isinstance(model := workspace.experiment.method, LiveModel):
        raise InputError(reason("live-model", name=model.name))
    keys: dict[str, Any] = {"select": tuple((workspace.selected_rows + 1).tolist())}
    if now.page:
        stage = next(name for name, size in SIZES.items() if size == now.size)
        keys |= {"page": now.page, "tab": now.tab, "chart": now.chart, "stage": stage}
        keys |= _controls(central.drawer.views[now.page], now.page)
    layout = {key: value for key, value in keys.items() if value not in (None, ())}
    experiment = workspace.experiment  # A model that is not on show is not to be handed out.
    shown = experiment if experiment.method.is_fixed else experiment.without_model()
    return Screen(shown, workspace.view_state, layout)


def show_screen(central: CentralWidget, screen: Screen) -> None:
    """Undo brings back what it replaces."""
    central.workspace.open(tr("Show a step"), screen.experiment, screen.view_state)
    central.workspace.select(np.array(screen.selected, dtype=np.intp) - 1)
    arrange(central, msgspec.convert({"text": " ", **screen.layout}, Setup))
