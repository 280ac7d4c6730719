"""The threshold on a histogram of the scores, and what mistakes cost."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from ensemble_gui.model.metrics.costs import cost_matrix
from ensemble_gui.model.metrics.thresholds import Cheapest, Histogram, cheapest, histogram
from ensemble_gui.model.settings import Range
from ensemble_gui.presenters.scores import ScoreCard
from ensemble_gui.presenters.values import parse_number
from ensemble_gui.text.formatting import figure, number
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded, percent_tick
from ensemble_gui.ui.plots.legend import patch_entry
from ensemble_gui.ui.plots.roc_pr import ABOVE_EVERY_SCORE, make_draggable, set_threshold
from ensemble_gui.ui.plots.shapes import bars
from ensemble_gui.ui.plots.symbols import class_icon
from ensemble_gui.ui.views.scored import ScoredView, on_scored_points, where_scored
from ensemble_gui.ui.widgets.basic import button, column, described, framed, label, row, tip
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.ui.widgets.plain_table import heading_width, make_plain
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.zoom import zoom_of, zoomed
from ensemble_gui.workspace.protocol import Request
from ensemble_gui.workspace.workspace import Workspace

COST_ROW, COST_COLUMN, MARKER = 26, 72, 22
CROSS_VALIDATED = phrase(
    "Cross-validation picks a threshold of {threshold}, which costs {cost} here."
)
BY_HALVES = phrase(
    "Half of the held-out points pick a threshold of {threshold}, which costs {cost} here. Once "
    "you go there, only the other half is held out."
)
ON_TRAINING = phrase("The training points pick a threshold of {threshold}, which costs {cost}.")


class ThresholdView(ScoredView):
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
        self.value.setFixedWidth(72)
        self.reset = button(
            tr("Reset"),
            tr("Let the highest score win again."),
            partial(set_threshold, workspace, None),
        )
        self.state, self.where = label(role="quiet"), label(role="quiet", wrap=True)
        scores = self.histogram.titled(
            tr("Scores for the positive class"),
            tr("Drag across it to move the threshold."),
            "histogram",
        )
        controls = row(label(tr("Threshold")), self.value, (self.state, 1), self.reset)
        setting = framed(column((scores, 1), controls, self.where))
        effect = framed(column(self.matrix.titled(), (self.roc, 1)))
        self.setLayout(column(Reflow((setting, 2), (effect, 3), across=(1, 1))))
        self.watch(
            lambda: on_scored_points(workspace, histogram, workspace.experiment.positive),
            self._show_scores,
        )

    def sync(self) -> None:
        threshold = self.workspace.experiment.threshold
        is_two_way = len(self.workspace.data.classes) == 2
        self.value.show_value(0.5 if threshold is None else threshold)
        self.histogram.mark(0.5 if threshold is None and is_two_way else threshold)
        self.state.setText(tr("not set") if threshold is None else "")
        self.reset.setEnabled(threshold is not None)

    def show_card(self, card: ScoreCard | None) -> None:
        self.where.setText(where_scored(card) if card else "")

    def _show_scores(self, found: Histogram | None) -> None:
        if found is None:
            self.histogram.clear_shapes()
            return
        positive = self.workspace.data.classes[self.workspace.experiment.positive]
        above, below = theme.class_colour(positive.key), theme.veiled(theme.now.quiet, 0.6)
        # As shares of each side, or a rare class could not be seen.
        up, down = (side / (side.sum() or 1) for side in (found.positives, found.negatives))
        self.histogram.set_ranges(padded(0, 1), padded(-down.max(), up.max()))
        self.histogram.show_shapes([bars(found.edges, up, above), bars(found.edges, -down, below)])
        self.histogram.show_key(
            [patch_entry(positive.title, above), patch_entry(tr("the rest"), below)]
        )


class CostsView(ScoredView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, always_costs=True)
        self.table = make_plain(QTableWidget(), tr("Costs"), COST_ROW)
        self.table.setShowGrid(True)
        self.table.setEditTriggers(QTableWidget.EditTrigger.AllEditTriggers)
        self.table.cellChanged.connect(self._edit)
        self._shown: object = None
        self.mean, self.least = label(role="figure"), label(role="quiet", wrap=True)
        self.where = label(role="quiet", wrap=True)
        self.cheapest = button(
            tr("Go to the cheapest"),
            tr("Move the threshold to where the mean cost is least."),
            self._go,
        )
        about = label(
            tr("What each decision costs. True classes go down, and decided ones across."),
            "quiet",
            True,
        )
        figures = Reflow(
            column(self.mean, self.where, gap=0), self.cheapest, wide=320, across=(1, 0)
        )
        setting = framed(column(about, self.table, figures, self.least, (self.matrix.titled(), 1)))
        self.setLayout(column(Reflow(setting, (self.roc, 1))))
        self.found = Cheapest()
        self.watch(self._cheapest_request, self._show_cheapest, self._await_cheapest)

    def _cheapest_request(self) -> Request:
        e = self.workspace.experiment
        return on_scored_points(self.workspace, cheapest, e.positive, e.costs).later()

    def sync(self) -> None:
        experiment, table = self.workspace.experiment, self.table
        classes, can_reject = experiment.data.classes, experiment.method.combiner.needs_majority
        if (shown := (classes, experiment.costs, can_reject)) == self._shown:
            return
        self._shown, matrix = shown, cost_matrix(experiment.costs, classes)
        table.blockSignals(True)
        table.setRowCount(len(classes))
        table.setColumnCount(len(classes) + can_reject)
        for index, each in enumerate(classes):
            for put in (table.setVerticalHeaderItem, table.setHorizontalHeaderItem):
                name = each.name if len(each.name) <= 14 else f"{each.name[:8]}…{each.name[-4:]}"
                heading = QTableWidgetItem(class_icon(each.key), name)
                heading.setToolTip(tip(each.name))
                put(index, heading)
            for decided in range(table.columnCount()):
                if (item := table.item(index, decided)) is None:
                    table.setItem(index, decided, item := QTableWidgetItem())
                item.setText(number(matrix[index, decided]))
        if can_reject:
            table.setHorizontalHeaderItem(len(classes), QTableWidgetItem(tr("rejected")))
        table.blockSignals(False)
        self._size_columns()
        table.setFixedHeight(zoomed(self, COST_ROW * (min(len(classes), 5) + 1) + 10))

    def set_zoom(self, _zoom: float) -> None:
        self._size_columns()

    def _size_columns(self) -> None:
        for section in range(self.table.columnCount()):
            name = self.table.model().headerData(section, Qt.Orientation.Horizontal)
            width = heading_width(name, zoom_of(self)) + zoomed(self, MARKER)
            self.table.setColumnWidth(section, max(width, zoomed(self, COST_COLUMN)))

    def _edit(self, true: int, decided: int) -> None:
        if item := self.table.item(true, decided):
            typed, self._shown = item.text(), None  # So that a refused value is put back.
            self.workspace.change(
                tr("Change cost"), lambda e: e.with_cost(true, decided, parse_number(typed))
            )

    def _go(self) -> None:
        # Asked afresh, as what is on show may be of the costs before the last edit.
        self.workspace.scheduler.once(
            self._cheapest_request(), lambda found: self.workspace.use_cheapest(found.threshold)
        )

    def show_card(self, card: ScoreCard | None) -> None:
        self.mean.setText(tr("Mean cost {cost}", cost=figure(card.mean_cost if card else None)))
        self.where.setText(where_scored(card) if card else "")

    def _await_cheapest(self, is_overdue: bool) -> None:
        if is_overdue:
            self.least.setText(tr("Looking for the cheapest threshold…"))

    def _show_cheapest(self, found: Cheapest | None) -> None:
        self.found = found = found or Cheapest()
        self.cheapest.setEnabled(found.threshold is not None)
        experiment = self.workspace.experiment
        is_fixed = experiment.method.is_fixed
        own = BY_HALVES if is_fixed and experiment.tuning_points.any() else ON_TRAINING
        sentence = tr(
            own if is_fixed else CROSS_VALIDATED,
            threshold=figure(found.threshold),
            cost=figure(found.mean_cost),
        )
        self.least.setText("" if found.threshold is None else sentence)
