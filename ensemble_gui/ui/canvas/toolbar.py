"""Above the canvas: whose regions it shows, and the phases of a boosting round."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from ensemble_gui.presenters.explanations import MOST_PHASES
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui.canvas.plane_bar import PlaneBar
from ensemble_gui.ui.widgets.basic import Choice, column, framed, label, row, tool_button
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.workspace import Workspace

SHOWINGS = {
    "ensemble": phrase("Ensemble"),
    "member": phrase("One member"),
    "change": phrase("Its change"),
}


class CanvasToolbar(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.showing = Choice(
            tr("Regions shown"),
            tr(
                "The regions of the ensemble so far, of the current member alone, or the area "
                "whose decision that member changes."
            ),
            lambda showing: workspace.look(showing=showing),
        )
        self.showing.setFixedWidth(118)
        about = tr("Go through a round phase by phase with the step buttons. Click again to leave.")
        self.phases = [
            tool_button("", partial(workspace.toggle_phase, index), about=about, role="small")
            for index in range(MOST_PHASES)
        ]
        for each in self.phases:
            each.setCheckable(True)
        self._phase_row = framed(row(*self.phases, gap=0, margin=1), "inset")
        self.phase_list = Choice(tr("Phase"), about, self._pick_phase)  # For a narrow canvas.
        self.phase_list.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self._titles: list[str] = []
        self._lead = label(tr("In a round:"), "quiet")
        self.axes = PlaneBar(workspace)
        self.setLayout(
            column(
                row(self.showing, None, self._lead, self._phase_row, self.phase_list, gap=4),
                self.axes,
                gap=4,
            )
        )
        self.setMinimumWidth(1)

    def sync(self) -> None:
        view_state = self.workspace.view_state
        self.showing.offer({name: tr(text) for name, text in SHOWINGS.items()}, view_state.showing)
        self.axes.setVisible(len(self.workspace.data.features) > 2)
        titles = [tr(phase.title) for phase in self.workspace.explanation.phases]
        if titles != self._titles:
            self._titles = titles
            for index, each in enumerate(self.phases):
                title = titles[index] if index < len(titles) else ""
                each.setText(title)
                each.setAccessibleName(title)
                each.setVisible(bool(title))
        for index, each in enumerate(self.phases):
            each.setChecked(index == view_state.phase)
        self.phase_list.offer(
            {None: tr("Whole round"), **dict(enumerate(titles))}, view_state.phase
        )
        spare = self.width() - self.showing.width() - self._phase_row.sizeHint().width() - 8
        self._phase_row.setVisible(bool(titles) and spare >= 0)
        self.phase_list.setVisible(bool(titles) and spare < 0)
        self._lead.setVisible(bool(titles) and spare > self._lead.sizeHint().width() + 16)

    def _pick_phase(self, index: int | None) -> None:
        if index is None:
            self.workspace.look(phase=None)
        elif index != self.workspace.view_state.phase:
            self.workspace.toggle_phase(index)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sync()
