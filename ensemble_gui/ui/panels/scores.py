"""How well the ensemble does, and on which points."""

from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy

from ensemble_gui.model.readouts import ScoreCard, score_card
from ensemble_gui.model.words import DASH, figure, percent, phrase, tr
from ensemble_gui.ui.panels.confusion import ConfusionMatrix
from ensemble_gui.ui.panels.curves import chance_line, pr_plot, roc_plot
from ensemble_gui.ui.plots.symbols import class_icon
from ensemble_gui.ui.view import View
from ensemble_gui.ui.widgets import Choice, column, label, row, say, tip
from ensemble_gui.workspace.messages import Question, ask
from ensemble_gui.workspace.workspace import Workspace

FIGURES = {
    "accuracy": (phrase("Accuracy"), phrase("The share of points decided rightly.")),
    "error": (phrase("Error"), phrase("The share of points decided wrongly.")),
    "precision": (phrase("Precision"), phrase("Of those decided positive, the share that are.")),
    "recall": (phrase("Recall"), phrase("Of the positive points, the share that are found.")),
    "f1": (phrase("F1"), phrase("The harmonic mean of precision and recall.")),
}
SET_NAMES = {"train": phrase("on training points"), "test": phrase("on held-out points")}


class ScoresPanel(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.card: ScoreCard | None = None
        self.headline, self.where = label(role="headline"), label(role="quiet")
        self.matrix = ConfusionMatrix()
        self.figures: dict[str, QLabel] = {}
        grid = QGridLayout()
        grid.setSpacing(0)
        for index, (key, (title, about)) in enumerate(FIGURES.items()):
            self.figures[key] = label(role="figure")
            for line, text in enumerate((label(tr(title), "quiet"), self.figures[key])):
                text.setToolTip(tip(tr(about)))
                grid.addWidget(text, line, index)
            grid.setColumnStretch(index, 0 if key == "f1" else 1)
        for text in (self.headline, self.where):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.footnote = label(role="quiet", wrap=True)
        self.positive = Choice(
            tr("Positive class"),
            tr("Precision, recall, F1 and both curves measure this class against the rest."),
            lambda key: workspace.change(
                tr("Change positive class"), lambda e: replace(e, positive_key=key)
            ),
        )
        self.roc, self.pr = roc_plot(), pr_plot()
        self.setLayout(
            column(
                column(self.headline, self.where, gap=0),
                self.matrix,
                grid,
                self.footnote,
                row(label(tr("Positive class")), (self.positive, 1)),
                (self.roc, 1),
                (self.pr, 1),
            )
        )
        self.footnote.hide()
        self.watch(self._question, self._show)

    def _question(self) -> Question:
        experiment = self.workspace.experiment
        return ask(score_card, self.workspace.lens, experiment.scored_set, experiment.positive)

    def sync(self) -> None:
        classes = self.workspace.data.classes
        chosen = classes[self.workspace.experiment.positive].key
        self.positive.offer({c.key: c.name for c in classes}, chosen, class_icon)

    def _show(self, card: ScoreCard | None) -> None:
        self.card = card
        if card is None:
            self._clear()
            return
        confusion, positive = card.confusion, card.positive
        self.headline.setText(
            tr("{right:,} of {total:,} right", right=confusion.right, total=confusion.total)
        )
        ties = tr(" · {n:,} tie| · {n:,} ties", n=card.ties) if card.ties else ""
        self.where.setText(tr(SET_NAMES[card.point_set]) + ties)
        self.matrix.show_counts(card.classes, confusion.counts)
        self.figures["accuracy"].setText(percent(confusion.accuracy))
        self.figures["error"].setText(percent(confusion.error))
        for key in ("precision", "recall", "f1"):
            self.figures[key].setText(figure(getattr(confusion, key)(positive)))

        name, positives = card.classes[positive].name, confusion.support(positive)
        why = tr("Every one of these points is “{name}”.", name=name)
        notes = []
        if not positives:
            why = tr("None of these points is “{name}”.", name=name)
            notes.append(tr("Recall is 0/0: none of these points is “{name}”.", name=name))
        if confusion.precision(positive) is None:
            notes.append(tr("Precision is 0/0: no point is decided “{name}”.", name=name))
        if card.macro:
            means = {key: figure(value) for key, value in card.macro.items()}
            notes.append(
                tr("Mean of the classes: F1 {f1}, AUC {auc}, AP {average_precision}", **means)
            )
        say(self.footnote, "\n".join(notes))
        share = positives / (confusion.total or 1)
        ensemble, member = card.ensemble, card.member
        self.roc.show_curves(ensemble.roc, member.roc, card.member_name, chance_line(0, 1), why)
        self.pr.show_curves(
            ensemble.pr, member.pr, card.member_name, chance_line(share, share), why
        )

    def _clear(self) -> None:
        self.headline.setText(tr("No scores yet"))
        self.where.clear()
        self.matrix.show_counts(self.workspace.data.classes, None)
        for text in self.figures.values():
            text.setText(DASH)
        self.footnote.hide()
        self.roc.clear()
        self.pr.clear()
