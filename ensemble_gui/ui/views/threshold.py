"""The threshold on a histogram of the scores, what mistakes cost, and the calibration curve."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.metrics.thresholds import (
    Cheapest,
    Histogram,
    calibration,
    cheapest,
    histogram,
)
from ensemble_gui.model.settings import Range
from ensemble_gui.model.targets.classes import cost_matrix
from ensemble_gui.presenters.scores import ScoreCard
from ensemble_gui.presenters.values import parse_number
from ensemble_gui.text.formatting import figure, number
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded, percent_tick
from ensemble_gui.ui.plots.roc_pr import ABOVE_EVERY_SCORE, make_draggable, set_threshold
from ensemble_gui.ui.plots.shapes import DASHED, Dots, Line, bars
from ensemble_gui.ui.symbols import class_icon, pen
from ensemble_gui.ui.views.answer import Layer, Panes, plot
from ensemble_gui.ui.views.scored import on_scored_points
from ensemble_gui.ui.views.scores import CardView
from ensemble_gui.ui.widgets.basic import button, column, described, label, row, tip
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.ui.widgets.plain_table import make_plain
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.zoom import zoomed
from ensemble_gui.workspace.protocol import Request
from ensemble_gui.workspace.workspace import Workspace

COST_ROW = 26
CHOSEN_ON = {
    "folds": phrase("Cross-validation picks a threshold of {threshold}, which costs {cost} here."),
    "other-folds": phrase(
        "Cross-validation picks a threshold of {threshold}. With each fold at the threshold that "
        "the others pick, the cost is {cost}."
    ),
    "half": phrase(
        "Half of the held-out points pick a threshold of {threshold}, which costs {cost} here. "
        "Once you go there, only the other half is held out."
    ),
    "train": phrase("The training points pick a threshold of {threshold}, which costs {cost}."),
}


class ThresholdView(CardView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.histogram = Chart(tr("Histogram of scores"), tr("Score"), tr("Share of class"))
        self.histogram.setMinimumHeight(130)
        self.histogram.tick_text[1] = lambda share: percent_tick(abs(share))
        make_draggable(self.histogram, workspace)
        self.histogram.picked.connect(lambda x, _: set_threshold(workspace, round(x, 3)))
        self.value = described(
            NumberBox(Range(0, ABOVE_EVERY_SCORE), False, partial(set_threshold, workspace)),
            tr("Threshold"),
            tr("The positive class is decided wherever its score is at least this."),
        )
        self.value.setFixedWidth(104)
        self.state, self.mean = label(tr("not set"), "quiet"), Readout(bold=True)
        self.table, self.found = CostTable(workspace), Cheapest()
        self.least = label(role="quiet", wrap=True)
        self.cheapest = button(
            tr("Go to the cheapest"),
            tr("Move the threshold to where the mean cost is least."),
            self._go,
        )
        self.curve = Chart(tr("Calibration"), tr("Score"), tr("Share positive"))
        self.curve.setMinimumHeight(130)
        self.curve.tick_text[1] = percent_tick
        self.curve.set_ranges(padded(0, 1), padded(0, 1))
        about = tr("On the diagonal, a score comes true as often as it says.")
        self._calibration = self.curve.titled(tr("Calibration"), about, "calibration")
        self.swap = button(
            tr("Calibration"), about, lambda: self.choose(calibration=self.swap.isChecked())
        )
        self.swap.setCheckable(True)
        self.swap.setObjectName("hint")
        self._scores = self.histogram.titled(
            tr("Scores for the positive class"),
            tr("Drag across it to move the threshold."),
            "histogram",
        )
        setting = column(
            row(label(tr("Threshold")), self.value, self.state, self.reset, None),
            row(label(tr("Positive class")), (self.positive, 1), self.swap),
            (self._scores, 1),
            (self._calibration, 1),
        )
        about = tr("The cost of deciding each column's class, for a point of each row's class.")
        costs = column(
            label(about, "quiet", True),
            self.table,
            self.least,
            row(self.cheapest, None),
            None,
        )
        answer = column(self.headline, self.where, self.figures, self.footnote, self.mean, gap=0)
        self.setLayout(column(answer, (Panes((setting, 1), costs, across=(3, 2)), 1), gap=10))
        self.watch(
            lambda: on_scored_points(workspace, histogram, workspace.experiment.positive),
            self._show_scores,
        )
        self.watch(self._calibration_request, self._show_calibration)
        self.watch(self._cheapest_request, self._show_cheapest, self._await_cheapest)

    def sync(self) -> None:
        super().sync()
        threshold = self.workspace.experiment.threshold
        is_two_way = len(self.workspace.data.classes) == 2
        self.value.show_value(0.5 if threshold is None else threshold)
        self.histogram.mark(0.5 if threshold is None and is_two_way else threshold)
        self.state.setVisible(threshold is None)
        self.table.sync()
        self.swap.setChecked(is_swapped := self.options.calibration)
        self._scores.setHidden(is_swapped)
        self._calibration.setHidden(not is_swapped)

    def show_card(self, card: ScoreCard | None) -> None:
        super().show_card(card)
        self.headline.setText(card.mistakes if card else tr("No scores yet"))
        self.mean.setText(tr("Mean cost {cost}", cost=figure(card.mean_cost if card else None)))

    def _show_scores(self, found: Histogram | None) -> None:
        if found is None:
            self.histogram.clear_shapes()
            return
        positive = self.workspace.data.classes[self.workspace.experiment.positive]
        above, below = theme.class_colour(positive.key), theme.veiled(theme.now.quiet, 0.6)
        # As shares of each side, or a rare class could not be seen.
        up, down = (side / (side.sum() or 1) for side in (found.positives, found.negatives))
        self.histogram.set_ranges(padded(0, 1), padded(-down.max(), up.max()))
        layers: list[Layer] = [
            (positive.title, bars(found.edges, up, above)),
            (tr("the rest"), bars(found.edges, -down, below)),
        ]
        plot(self.histogram, layers)

    def _calibration_request(self) -> Request | None:
        request = on_scored_points(self.workspace, calibration, self.workspace.experiment.positive)
        return request if self.options.calibration else None

    def _show_calibration(self, found: tuple[Floats, Floats] | None) -> None:
        if found is None:
            self.curve.clear_shapes()
            return
        colour = theme.now.accent
        diagonal = Line((0, 1), (0, 1), pen(theme.now.faint, 1.2, DASHED))
        plot(self.curve, [diagonal, Line(*found, pen(colour, 2)), Dots(*found, colour)])

    def _cheapest_request(self) -> Request:
        e = self.workspace.experiment
        return on_scored_points(self.workspace, cheapest, e.positive, e.costs).later()

    def _go(self) -> None:
        # Asked afresh, as what is on show may be of the costs before the last edit.
        self.workspace.scheduler.once(self._cheapest_request(), self._use_cheapest)

    def _use_cheapest(self, found: Cheapest) -> None:
        """Points that chose the threshold are then held out no longer."""
        picked: dict[str, Any] = dict.fromkeys(("threshold", "picked_threshold"), found.threshold)
        self.workspace.change(tr("Move threshold"), lambda e: replace(e.tuned(), **picked))

    def _await_cheapest(self, is_overdue: bool) -> None:
        if is_overdue:
            self.least.setText(tr("Looking for the cheapest threshold…"))

    def _show_cheapest(self, found: Cheapest | None) -> None:
        self.found = found = found or Cheapest()
        self.cheapest.setEnabled(found.threshold is not None)
        sentence = CHOSEN_ON[found.chosen_on]
        text = tr(sentence, threshold=figure(found.threshold), cost=figure(found.mean_cost))
        if self.card and (found.mean_cost or 0) > (self.card.mean_cost or 0) + 1e-9:
            text += " " + tr("That is more than now, which on few points can be chance.")
        self.least.setText("" if found.threshold is None else text)


class CostTable(QTableWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: object = None
        make_plain(self, tr("Costs"), COST_ROW).setShowGrid(True)
        self.itemClicked.connect(self.editItem)  # Not on focus too, or Tab could never leave.
        self.cellChanged.connect(self._edit)

    def sync(self) -> None:
        experiment = self._workspace.experiment
        classes, can_reject = experiment.data.classes, experiment.method.combiner.needs_majority
        if (shown := (classes, experiment.costs, can_reject)) == self._shown:
            return
        self._shown, matrix = shown, cost_matrix(experiment.costs, classes)
        self.blockSignals(True)
        self.setRowCount(len(classes))
        self.setColumnCount(len(classes) + can_reject)
        modes = QHeaderView.ResizeMode  # Two columns should never need a scroll bar.
        mode = modes.Stretch if self.columnCount() <= 2 else modes.ResizeToContents
        self.horizontalHeader().setSectionResizeMode(mode)
        for index, each in enumerate(classes):
            for put in (self.setVerticalHeaderItem, self.setHorizontalHeaderItem):
                name = each.name if len(each.name) <= 14 else f"{each.name[:8]}…{each.name[-4:]}"
                heading = QTableWidgetItem(class_icon(each.key), name)
                heading.setToolTip(tip(each.name))
                put(index, heading)
            for decided in range(self.columnCount()):
                if (item := self.item(index, decided)) is None:
                    self.setItem(index, decided, item := QTableWidgetItem())
                item.setText(number(matrix[index, decided]))
        if can_reject:
            self.setHorizontalHeaderItem(len(classes), QTableWidgetItem(tr("rejected")))
        self.blockSignals(False)
        self.setFixedHeight(zoomed(self, COST_ROW * (min(len(classes), 5) + 1) + 10))

    def _edit(self, true: int, decided: int) -> None:
        if item := self.item(true, decided):
            typed, self._shown = item.text(), None  # So that a refused value is put back.
            self._workspace.change(
                tr("Change cost"), lambda e: e.with_cost(true, decided, parse_number(typed))
            )
