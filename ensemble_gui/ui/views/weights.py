"""Which points give trouble: a heat map, the hardest points, and the suspect labels."""

from PySide6.QtWidgets import QWidget

from ensemble_gui.presenters.hard_examples import hardest_table
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.views.base import View
from ensemble_gui.ui.views.heat_map import HeatPage
from ensemble_gui.ui.views.selection import HistoriesView, SelectionButtons
from ensemble_gui.ui.views.suspects import SuspectsPage
from ensemble_gui.ui.widgets.basic import column, row, tabs
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.workspace.workspace import Workspace


class HardestPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.points = LazyTableView(
            workspace, tr("Hardest points"), hardest_table, lambda: (workspace.lens,)
        )
        self.points.setMinimumHeight(170)
        self.selection = SelectionButtons(workspace)
        self.setLayout(column(self.points, row(self.selection, None, self.points.copy_button())))


class PointsPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.heat, self.hardest = HeatPage(workspace), HardestPage(workspace)
        self.suspects, self.histories = SuspectsPage(workspace), HistoriesView(workspace)
        self.tabs = tabs(
            {
                tr("Heat map"): self.heat,
                tr("Hardest"): self.hardest,
                tr("Suspects"): self.suspects,
            }
        )
        self.tabs.currentChanged.connect(self._arrange)
        self.setLayout(column(Reflow((self.tabs, 9), (self.histories, 7), wide=720)))

    def _arrange(self) -> None:
        """The suspects have nothing to do with the rounds, and need the room."""
        self.histories.setHidden(self.tabs.currentWidget() is self.suspects)
