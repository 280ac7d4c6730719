"""Every method side by side: regions, scores, borders under resampling, and sweeps."""

from PySide6.QtWidgets import QWidget

from ensemble_gui.text.translation import tr
from ensemble_gui.ui.views.compare.regions import RegionsPage
from ensemble_gui.ui.views.compare.resampling import ResamplingPage
from ensemble_gui.ui.views.compare.scores import ScoresPage
from ensemble_gui.ui.views.compare.sweep import SweepPage
from ensemble_gui.ui.widgets.basic import column, tabs
from ensemble_gui.workspace.workspace import Workspace


class ComparePanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.regions, self.scores = RegionsPage(workspace), ScoresPage(workspace)
        self.resampling, self.sweep = ResamplingPage(workspace), SweepPage(workspace)
        self.tabs = tabs(
            {
                tr("Regions"): self.regions,
                tr("Scores"): self.scores,
                tr("Resampling"): self.resampling,
                tr("Sweep"): self.sweep,
            }
        )
        self.setLayout(column(self.tabs))
