"""Commands and controls state their needs as views do, and are there only while those are met."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.registry import Need, ensemble, refit
from ensemble_gui.workspace.workspace import Workspace


def offer(workspace: Workspace, need: Need, *controls: QWidget | QAction) -> None:
    """An action that is not offered leaves its menu, and takes its buttons and keys with it."""
    is_offered = True

    def follow() -> None:
        nonlocal is_offered
        if need(workspace.experiment) != is_offered:
            is_offered = not is_offered
            for control in controls:
                control.setVisible(is_offered)

    workspace.changed.connect(follow)
    controls[0].destroyed.connect(lambda: workspace.changed.disconnect(follow))
    follow()


def members(experiment: Experiment) -> bool:
    """A lone learner has none to go through, nor has a model that gives only its predictions."""
    return (refit(experiment) and ensemble(experiment)) or experiment.method.size > 1


def phases(experiment: Experiment) -> bool:
    """They are how a round is fitted, which an opened model does not say."""
    return refit(experiment) and bool(explain(experiment.method).phases)
