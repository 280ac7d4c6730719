"""A figure for the command line, made with no window and no worker."""

from dataclasses import replace

from ensemble_gui.model.analysis.plane_fitting import agreements, most_faithful
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.export.figures import CANVAS, PRINT_SCALE, CanvasFigure, Scene
from ensemble_gui.ui.export.member_figures import Animation
from ensemble_gui.ui.export.paper import Paper, file_content
from ensemble_gui.ui.export.steps import run_on
from ensemble_gui.workspace.framing import settled


def figure_of(trace: Trace, view_state: ViewState, suffix: str) -> bytes:
    view_state = settled(view_state, trace.experiment)
    if view_state.plane is None and trace.steps:
        shares = agreements(trace, view_state.lens, view_state.axes, view_state.probe)
        view_state = replace(view_state, plane=most_faithful(shares), ranges=None)
    scene = Scene(trace.experiment, view_state, len(trace.steps))
    figure, pixels = CanvasFigure(scene), CANVAS * PRINT_SCALE
    if suffix != ".gif":
        return file_content(run_on(trace, figure.making(Paper(pixels, CANVAS, suffix))))
    if not trace.steps:
        raise InputError(trace.stopped)
    return file_content(run_on(trace, Animation(scene).making(Paper(CANVAS, CANVAS, suffix))))
