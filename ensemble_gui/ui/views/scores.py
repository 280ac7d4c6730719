"""How well the ensemble does, and on which points."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from ensemble_gui.model.metrics.fresh import FRESH_POINTS, is_generated
from ensemble_gui.model.settings import Range
from ensemble_gui.model.targets.classes import MAX_BETA
from ensemble_gui.presenters.baselines import Baseline, lone_baseline, member_baseline, no_baseline
from ensemble_gui.presenters.fresh import FreshScore, fresh_score
from ensemble_gui.presenters.registry import classes, numbers
from ensemble_gui.presenters.scores import (
    NumberCard,
    ScoreCard,
    Timing,
    cell_ids,
    figures_by_class,
    score_card,
    timing,
)
from ensemble_gui.text.formatting import figure, percent
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.plots.confusion_matrix import ConfusionMatrix
from ensemble_gui.ui.plots.roc_pr import CurvePlot, set_threshold
from ensemble_gui.ui.symbols import class_icon
from ensemble_gui.ui.views.answer import AnswerView, Panes
from ensemble_gui.ui.views.residuals import Residuals
from ensemble_gui.ui.views.scored import FromGenerator, on_scored_points
from ensemble_gui.ui.widgets.basic import (
    Choice,
    column,
    described,
    label,
    row,
    say,
    tip,
    tool_button,
)
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.ui.widgets.offers import offer
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

MOST_VALUES_LIVE = 10_000  # On more, a fit of the lone learner would be felt in a drag.
TABLE_HEIGHT, TWO_ABREAST, WIDE = 214, 360, 720
# The view's height over its width when ROC and PR are square: under the matrix, and beside it.
STACKED, ABREAST = 1.45, 0.42


class CardView(View):
    """The lines and controls that Scores and Threshold share, for each to lay out."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.card: ScoreCard | None = None
        self.headline, self.where = Readout(21, bold=True, wraps=True), Readout(12)
        self.accuracy, self.rates = Readout(12), Readout(12)
        self.figures = Reflow(self.accuracy, self.rates, wide=TWO_ABREAST)
        self.figures.setMaximumWidth(TWO_ABREAST + 40)
        about = tr(
            "Precision is the share of the points decided positive that are. "
            "Recall is the share of the positive points that are found."
        )
        self.rates.setToolTip(tip(about))
        self.footnote = label(role="quiet", wrap=True)
        self.footnote.hide()
        self.positive = Choice(
            tr("Positive class"),
            tr("Precision, recall, F1 and both curves measure this class against the rest."),
            lambda key: workspace.change(
                tr("Change positive class"), lambda e: e.with_positive(key)
            ),
        )
        self.reset = tool_button(
            tr("Reset threshold"),
            partial(set_threshold, workspace, None),
            about=tr("Let the highest score win again."),
            role="small",
        )
        self.watch(self._request, self.show_answer)

    def _request(self) -> Request:
        e = self.workspace.experiment
        has_line = bool(e.costs) or self.options.details
        return on_scored_points(self.workspace, score_card, e.positive, e.costs, has_line)

    def sync(self) -> None:
        experiment, labels = self.workspace.experiment, self.workspace.data.classes
        chosen = labels[experiment.positive].key if labels else None
        self.positive.offer({c.key: c.title for c in labels}, chosen, class_icon)
        self.reset.setVisible(experiment.threshold != experiment.own_threshold)

    def show_answer(self, card: ScoreCard | NumberCard | None) -> None:
        self.show_card(card if isinstance(card, ScoreCard) else None)

    def show_card(self, card: ScoreCard | None) -> None:
        self.card = card
        self.where.setText(card.where if card else "")
        self.accuracy.setText(card.accuracy if card else "")
        self.rates.setText(card.rates if card else "")
        say(self.footnote, card.why_dashes if card else "")


class ScoresView(CardView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._lone: Baseline | None = None
        self._member: Baseline | None = None
        self.matrix = ConfusionMatrix()
        self.matrix.chosen.connect(self._select_cell)
        self.roc, self.pr = CurvePlot(workspace, "roc"), CurvePlot(workspace, "pr")
        self.roc.chart.short_names = ("FPR", "TPR")
        self.more = tool_button(
            tr("Each class"),
            lambda: self.choose(details=not self.options.details),
            about=tr("Each class's figures, the log loss and the CPU time."),
        )
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.more.setIcon(theme.icon("right"))
        self.details = Details(workspace)
        self.details.hide()
        self.constant = Readout(12)
        self.interval, self.fresh, self.beside = Readout(12), Readout(15, bold=True), Readout(12)
        about = tr("On endless unseen points, the score would very likely lie in this range.")
        self.interval.setToolTip(tip(about))
        about = tr("New points from the same generator, so many that luck hardly matters.")
        self.fresh.setToolTip(tip(about))
        self._fresh = FromGenerator[FreshScore](
            self, lambda: ask(fresh_score, workspace.lens), self._show_fresh
        )
        offer(workspace, lambda e: e.recipe is not None, self.fresh, self.beside)
        offer(workspace, lambda e: e.scored_set == "test", self.interval)
        top = row((column(self.headline, self.where, gap=0), 1), self.more)
        own = column(top, self.interval, self.constant, gap=0)
        answer = column(own, column(self.fresh, self.beside, gap=0), gap=4)
        positive = row(label(tr("Positive class")), (self.positive, 1), self.reset)
        mistakes = column((self.matrix.titled(), 1), self.figures, self.footnote, positive)
        curves = Reflow((self.roc, 1), (self.pr, 1), wide=TWO_ABREAST)
        self._charts = Panes((mistakes, 1), (curves, 1), wide=WIDE, across=(1, 2))
        self.residuals = Residuals(workspace)
        self._column = column(answer, self.details, self._charts, self.residuals, None, gap=8)
        self.setLayout(self._column)
        offer(workspace, classes, self.more, self.constant)
        for need, part in ((classes, self._charts), (numbers, self.residuals)):
            offer(workspace, need, part, *part.findChildren(ChartBlock))  # Even if enlarged.
        self.watch(self._member_request, self._show_member)
        self.watch(self._lone_request, self._show_lone, self._await_lone)

    def _select_cell(self, true: int, decided: int) -> None:
        request = on_scored_points(self.workspace, cell_ids, true, decided)
        self.workspace.scheduler.once(request, self.workspace.selection.set_ids)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wanted = round(self.width() * (ABREAST if self._charts.is_wide else STACKED))
        self._column.setStretch(2, wanted)
        self._column.setStretch(3, 10 * self.height())
        self._column.setStretch(4, max(self.height() - wanted, 0))

    def sync(self) -> None:
        super().sync()
        self._show_fresh()
        is_open = self.options.details and classes(self.workspace.experiment)
        if is_open == self.details.isHidden():
            self.details.setVisible(is_open)
            self.more.setIcon(theme.icon("down" if is_open else "right"))

    def _show_fresh(self) -> None:
        if is_generated(self.workspace.experiment):
            found = self._fresh.answer or FreshScore("…", "")
            text = tr("On {count:,} fresh points: {score}", count=FRESH_POINTS, score=found.score)
            self.fresh.setText(text)
            self.beside.setText(found.beside)
        else:
            self.fresh.setText(tr("No score on fresh points"))
            self.beside.setText(tr("Once edited, the data is no longer the generator's."))

    def show_answer(self, card: ScoreCard | NumberCard | None) -> None:
        ends = card.interval if card else ""
        self.interval.setText(ends and tr("95% interval: {ends}", ends=ends))
        if not isinstance(card, NumberCard):
            self.residuals.show_card(None)
            self.show_card(card)
            return
        self.card = None
        self.headline.setText(card.headline)
        self.where.setText(card.where)
        self.residuals.show_card(card)

    def show_card(self, card: ScoreCard | None) -> None:
        super().show_card(card)
        self.headline.setText(card.headline if card else tr("No scores yet"))
        self.constant.setText(card.against_constant if card else "")
        if card is None:
            self.matrix.show_counts(self.workspace.data.classes, None, 0)
        else:
            counts = card.confusion.cells if card.can_reject else card.confusion.counts
            self.matrix.show_counts(card.classes, counts, card.positive)
        self.details.show_card(card)
        self._draw_curves()

    def _draw_curves(self) -> None:
        for plot in (self.roc, self.pr):
            plot.show_card(self.card, self.baseline)

    @property
    def baseline(self) -> Baseline | None:
        return self._member or self._lone

    def _member_request(self) -> Request:
        workspace, state = self.workspace, self.workspace.view_state
        is_whole = state.lens.focus is None and state.showing != "member"
        if is_whole or not classes(workspace.experiment):
            return ask(no_baseline)
        return on_scored_points(workspace, member_baseline, workspace.experiment.positive)

    def _lone_request(self) -> Request | None:
        e = self.workspace.experiment
        if self.workspace.history.in_gesture and e.data.X.size > MOST_VALUES_LIVE:
            return None
        return ask(lone_baseline, e.scored_set, e.positive).later()

    def _show_member(self, found: Baseline | None) -> None:
        if found or self._member:
            self._member = found
            self._draw_curves()

    def _show_lone(self, found: Baseline | None) -> None:
        # It comes after the card, and most steps of a drag leave it as it was.
        if not (found.looks_like(self._lone) if found else self._lone is None):
            self._lone = found
            self.residuals.lone.setText(found.rmse if found else "")
            self._draw_curves()

    def _await_lone(self, is_overdue: bool) -> None:
        if is_overdue and self._lone:  # Its entry stays in the key, so that the plots keep still.
            self._show_lone(Baseline(self._lone.name))


class Details(AnswerView[Timing]):
    """The finer figures, which are worked out only while they are unfolded."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, lambda: on_scored_points(workspace, timing).later())
        self.beta = described(
            NumberBox(Range(0, MAX_BETA), False, self._set_beta),
            "β",
            tr("F-beta counts recall β times as much as precision. At 1 it is F1."),
        )
        self.sheet = LazyTableView(
            workspace,
            tr("Figures by class"),
            figures_by_class,
            lambda: (workspace.lens, workspace.experiment.scored_set, workspace.experiment.beta),
        )
        self.sheet.can_wait = True
        self.sheet.setMinimumHeight(TABLE_HEIGHT)
        self.losses, self.time = Readout(bold=True), self.remark(lambda found: found.sentence)
        about = label(tr("Each class against the rest. A dash is 0/0."), "quiet", wrap=True)
        controls = row((about, 1), label("β"), self.beta, self.sheet.copy_button())
        self.setLayout(column(self.losses, controls, self.sheet, self.time))

    def _set_beta(self, beta: float) -> None:
        self.workspace.change(tr("Change {setting}", setting="β"), lambda e: replace(e, beta=beta))

    def sync(self) -> None:
        self.beta.show_value(self.workspace.experiment.beta)

    def show_card(self, card: ScoreCard | None) -> None:
        parts = [tr("Error {error}", error=percent(card.confusion.error))] if card else []
        if card and card.log_loss is not None:
            parts.append(tr("log loss {loss}", loss=figure(card.log_loss)))
        self.losses.setText(" · ".join(parts))
