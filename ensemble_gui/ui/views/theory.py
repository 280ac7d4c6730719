"""The textbook's pictures, with this ensemble on them."""

from ensemble_gui.text.translation import tr
from ensemble_gui.ui.views.alpha import AlphaPage
from ensemble_gui.ui.views.base import View
from ensemble_gui.ui.views.diagram import DiagramPage
from ensemble_gui.ui.views.losses import LossesPage
from ensemble_gui.ui.views.majority import MajorityPage
from ensemble_gui.ui.widgets.basic import column, scrolling, tabs
from ensemble_gui.workspace.workspace import Workspace


class TheoryPanel(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.majority, self.diagram = MajorityPage(workspace), DiagramPage(workspace)
        self.losses, self.alpha = LossesPage(workspace), AlphaPage(workspace)
        pages = {
            tr("Majority"): self.majority,
            tr("Diagram"): self.diagram,
            tr("Losses"): self.losses,
            tr("α and ε"): self.alpha,
        }
        # Each scrolls by itself, or all would be as tall as the tallest.
        self.tabs = tabs({title: scrolling(page) for title, page in pages.items()})
        self.setLayout(column(self.tabs))

    def set_sliders(self, voters: int, chance: float) -> None:
        self.majority.set_sliders(voters, chance)
