"""The score in one line, for when Scores is put away."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from ensemble_gui.model.metrics.fresh import is_generated
from ensemble_gui.presenters.fresh import FreshScore, fresh_score
from ensemble_gui.presenters.point_sets import ON_SET, SET_NAMES
from ensemble_gui.presenters.scores import ScoreCard, score_card
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.views.scored import FromGenerator, on_scored_points
from ensemble_gui.ui.widgets.basic import row
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace

BLANK = "…\u2007\u2007\u2007\u2008"  # About as wide as a score, so that the line keeps still.


class Headline(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.score = Readout(14, True, Qt.AlignmentFlag.AlignRight)
        self._card: ScoreCard | None = None
        self.score.ground = theme.now.window
        self.setLayout(row(self.score, margin=(0, 0, 8, 0)))
        self.watch(
            lambda: on_scored_points(workspace, score_card, workspace.experiment.positive),
            self._show,
        )
        self._fresh = FromGenerator[FreshScore](
            self, lambda: ask(fresh_score, workspace.lens), self.sync
        )

    def sync(self) -> None:
        card, phase = self._card, self.workspace.playhead.phase
        title = [] if phase is None else [tr(phase.title)]
        forms = [title]
        if card and (phase is None or phase.regions == "after"):  # The member has no say before.
            short = [card.headline, tr(ON_SET[card.point_set])]
            whole = [*title, short[0], card.where]
            forms = [[*whole, card.against_constant], whole, [*title, *short], short]
            shortest = [card.headline, tr(SET_NAMES[card.point_set])]
            if is_generated(self.workspace.experiment) and "fresh" not in self.options.without:
                found = self._fresh.answer or FreshScore(BLANK, "")
                fresh = tr("fresh points: {score}", score=found.score)
                forms = [[*each, fresh] for each in (*forms[1:], shortest, short[:1], [])]
            forms.append(shortest)
        texts = [" · ".join(parts) for parts in forms]
        self.score.setText(next(filter(self.score.fits, texts), texts[-1]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sync()

    def _show(self, card: ScoreCard | None) -> None:
        self._card = card
        self.sync()
