"""The title that an exported figure has unless the user types another."""

from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import tr


def _method_title(experiment: Experiment) -> str:
    return title_of(experiment.method.kind(), experiment.target.task)


def ensemble_title(experiment: Experiment, view_state: ViewState, length: int) -> str:
    """The method, and which of its `length` fitted members count."""
    method, lens = _method_title(experiment), view_state.lens
    if not length:
        return experiment.title
    count = len(lens.counted(length))
    if explain(experiment.method).phases and not (lens.muted or lens.soloed):
        return tr("{method}, round {n:,} of {all:,}", method=method, n=count, all=length)
    if count == length:
        return tr("{method}, {n:,} member|{method}, {n:,} members", method=method, n=count)
    return tr("{method}, {n:,} of {all:,} members", method=method, n=count, all=length)


def canvas_title(experiment: Experiment, view_state: ViewState, length: int) -> str:
    """It also names the phase, or the member that is shown alone."""
    explanation, whole = explain(experiment.method), ensemble_title(experiment, view_state, length)
    if length and view_state.phase is not None and view_state.phase < len(explanation.phases):
        return joined(whole, tr(explanation.phases[view_state.phase].title))
    if length and view_state.showing == "member":
        member = explanation.member_name(view_state.lens.current(length))
        return joined(_method_title(experiment), tr("{member} alone", member=member))
    return whole


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
