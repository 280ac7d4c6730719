"""A figure for the command line, made with no window and no worker."""

from functools import partial

from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.export.figures import CANVAS, Animation, CanvasFigure, Scene
from ensemble_gui.ui.export.paper import Paper, as_file
from ensemble_gui.ui.export.steps import run_on

SCALE = 2.5  # Six inches wide.


def figure_of(trace: Trace, view_state: ViewState, suffix: str) -> bytes:
    scene = Scene(trace.experiment, view_state, len(trace.steps))
    if suffix != ".gif":
        paper, finish = Paper(CANVAS * SCALE, CANVAS), partial(as_file, suffix=suffix)
        return run_on(trace, CanvasFigure(scene).making(paper, finish))
    if not trace.steps:
        raise InputError(trace.stopped)
    return run_on(trace, Animation(scene).filming(Paper(CANVAS, CANVAS)))
