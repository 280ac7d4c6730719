"""How well the ensemble does, and on which points."""

from dataclasses import replace

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout

from ensemble_gui.presenters.scores import ScoreCard
from ensemble_gui.text.formatting import DASH, figure, percent
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui.plots.roc_pr import PrPlot, set_threshold
from ensemble_gui.ui.plots.symbols import class_icon
from ensemble_gui.ui.views.scored import ScoredView, right_of, where_scored
from ensemble_gui.ui.widgets.basic import Choice, column, framed, label, row, say, tip, tool_button
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.zoom import zoomed
from ensemble_gui.workspace.workspace import Workspace

WIDE, TALL = 560, 720
FIGURES = {
    "accuracy": (phrase("Accuracy"), phrase("The share of points decided rightly.")),
    "error": (phrase("Error"), phrase("The share of points decided wrongly.")),
    "precision": (phrase("Precision"), phrase("Of those decided positive, the share that are.")),
    "recall": (phrase("Recall"), phrase("Of the positive points, the share that are found.")),
    "f1": (phrase("F1"), phrase("The harmonic mean of precision and recall.")),
}


class ScoresView(ScoredView):
    follows_view_state = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.headline, self.where = Readout(21, bold=True), Readout(12)
        self.figures: dict[str, Readout] = {}
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(4)
        for index, (key, (title, about)) in enumerate(FIGURES.items()):
            self.figures[key] = Readout(bold=True)
            self.figures[key].setMinimumWidth(42)
            for line, text in enumerate((label(tr(title), "quiet"), self.figures[key])):
                text.setToolTip(tip(tr(about)))
                grid.addWidget(text, line, index)
            grid.setColumnStretch(index, 1)
        self.footnote = label(role="quiet", wrap=True)
        self.positive = Choice(
            tr("Positive class"),
            tr("Precision, recall, F1 and both curves measure this class against the rest."),
            lambda key: workspace.change(
                tr("Change positive class"), lambda e: replace(e, positive_key=key)
            ),
        )
        self.pr = PrPlot(workspace)
        self.reset = tool_button(
            tr("Reset threshold"),
            lambda: set_threshold(workspace, None),
            about=tr("Let the highest score win again."),
            role="small",
        )
        summary = column(
            column(self.headline, self.where, gap=0),
            grid,
            self.footnote,
            row(label(tr("Positive class")), (self.positive, 1), self.reset),
        )
        figures = Reflow(framed(column(summary, None, gap=0)), (self.matrix.titled(), 1), wide=WIDE)
        curves = Reflow((self.roc, 1), (self.pr, 1), wide=WIDE, short=440)
        self._column = column(figures, (curves, 4))
        self.setLayout(self._column)
        self.footnote.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Two curves that share a narrow panel stay near square, and the matrix gets the rest."""
        is_small = self.width() < zoomed(self, WIDE) and self.height() < zoomed(self, TALL)
        self._column.setStretch(0, 5 * is_small)

    def sync(self) -> None:
        classes = self.workspace.data.classes
        chosen = classes[self.workspace.experiment.positive].key
        self.positive.offer({c.key: c.title for c in classes}, chosen, class_icon)
        threshold = self.workspace.experiment.threshold
        self.reset.setVisible(threshold is not None)

    def show_card(self, card: ScoreCard | None) -> None:
        if card is None:
            self._clear()
            return
        confusion, positive = card.confusion, card.positive
        self.headline.setText(right_of(card))
        self.where.setText(where_scored(card))
        self.figures["accuracy"].setText(percent(confusion.accuracy))
        self.figures["error"].setText(percent(confusion.error))
        for key in ("precision", "recall", "f1"):
            self.figures[key].setText(figure(getattr(confusion, key)(positive)))

        name, positives = card.classes[positive].title, confusion.support(positive)
        notes = []
        if not positives:
            notes.append(tr("Recall is 0/0: none of these points is “{name}”.", name=name))
        if confusion.precision(positive) is None:
            notes.append(tr("Precision is 0/0: no point is decided “{name}”.", name=name))
        if card.log_loss is not None:
            notes.append(tr("Log loss: {loss}", loss=figure(card.log_loss)))
        if card.macro:
            means = {key: figure(value) for key, value in card.macro.items()}
            notes.append(
                tr("Mean of the classes: F1 {f1}, AUC {auc}, AP {average_precision}", **means)
            )
        say(self.footnote, "\n".join(notes))
        self.pr.show_card(card, self.baseline)

    def _clear(self) -> None:
        self.headline.setText(tr("No scores yet"))
        self.where.clear()
        for text in self.figures.values():
            text.setText(DASH)
        self.footnote.hide()
        self.pr.clear()
