"""The hardest training points."""

from ensemble_gui.presenters.hard_examples import hardest_table
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.views.selection import SelectionButtons
from ensemble_gui.ui.widgets.basic import column, row
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.workspace import Workspace


class HardestView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.points = LazyTableView(
            workspace, tr("Hardest points"), hardest_table, lambda: (workspace.lens,)
        )
        self.points.setMinimumHeight(170)
        self.selection = SelectionButtons(workspace)
        self.setLayout(column(self.points, row(self.selection, None, self.points.copy_button())))
