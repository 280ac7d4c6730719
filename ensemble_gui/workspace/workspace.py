"""What all views share: one experiment, one selection, one probe, one place on the timeline."""

from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.workspace.camera import Camera
from ensemble_gui.workspace.playhead import Playhead
from ensemble_gui.workspace.selection import Probing, Selection
from ensemble_gui.workspace.state import State


class Workspace(State):
    def __init__(self, experiment: Experiment, view_state: ViewState | None = None) -> None:
        super().__init__(experiment, view_state)
        self.selection = Selection(self)
        self.probe = Probing(self, self.selection)
        self.playhead = Playhead(self)
        self.camera = Camera(self)
