"""The method and its score above the canvas, for when the panels are put away."""

from PySide6.QtCore import Qt

from ensemble_gui.presenters.scores import ScoreCard, score_card
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.views.base import View
from ensemble_gui.ui.views.scored import on_scored_points, right_of, where_scored
from ensemble_gui.ui.widgets.basic import row
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.workspace.workspace import Workspace


class Headline(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.method, self.score = Readout(15, True), Readout(15, True, Qt.AlignmentFlag.AlignRight)
        self._card: ScoreCard | None = None
        self.setLayout(row((self.method, 1), (self.score, 3), margin=6))
        self.watch(
            lambda: on_scored_points(workspace, score_card, workspace.experiment.positive),
            self._show,
        )

    def set_zoom(self, zoom: float) -> None:
        self.method.set_zoom(zoom)
        self.score.set_zoom(zoom)

    def sync(self) -> None:
        card, phase = self._card, self.workspace.phase
        title = title_of(self.workspace.experiment.method.kind())
        self.method.setText(title if phase is None else f"{title} · {tr(phase.title)}")
        is_due = phase is None or phase.regions == "after"  # The member has no say before that.
        self.score.setText(f"{right_of(card)} · {where_scored(card)}" if card and is_due else "")

    def _show(self, card: ScoreCard | None) -> None:
        self._card = card
        self.sync()
