"""What changed between a chosen round and the timeline's, and the mistakes over all rounds."""

from functools import partial

from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import MAX_MEMBERS
from ensemble_gui.model.settings import Range
from ensemble_gui.presenters.changes import (
    ChangeCard,
    Mistakes,
    change_card,
    changes_table,
    mistakes,
)
from ensemble_gui.presenters.point_sets import ON_SET
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.confusion_matrix import ConfusionMatrix
from ensemble_gui.ui.plots.rounds_chart import RoundsChart
from ensemble_gui.ui.plots.shapes import Line, upright
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.views.scored import on_scored_points, select_cell
from ensemble_gui.ui.widgets.basic import button, column, described, framed, label, row
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.view import View, listen
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


class ChangesView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.card: ChangeCard | None = None
        self._mistakes: Mistakes | None = None
        self._first = 1
        rounds = Range(1, MAX_MEMBERS)
        self.start = described(NumberBox(rounds, True, self._start_at), tr("The round to start at"))
        self.end = described(NumberBox(rounds, True, workspace.go_to), tr("The timeline's round"))
        for box in (self.start, self.end):
            box.setFixedWidth(62)
        self.where = label(role="quiet", wrap=True)
        about = tr("Select these points.")
        self.right = button(tr("Became right"), about, partial(self._select, True))
        self.wrong = button(tr("Became wrong"), about, partial(self._select, False))
        self.points = LazyTableView(workspace, tr("Changed points"), changes_table, self._arguments)
        self.chart = RoundsChart(workspace, tr("Mistakes over the rounds"), tr("Points"))
        self.chart.least_steps[1] = 1
        self.matrix = ConfusionMatrix()
        self.matrix.chosen.connect(partial(select_cell, workspace))
        block = self.chart.titled(
            tr("Mistakes over the rounds"),
            tr("The commonest, as true class → decided class. Click to go to a round."),
            "mistakes",
        )
        span = label(tr("From round")), self.start, label(tr("to round")), self.end
        counts = Reflow(self.wrong, self.right, wide=290)
        self.points.if_empty = tr("No point became right or wrong between these rounds.")
        foot = row((self.where, 1), self.points.copy_button())
        listed = framed(column(row(*span, None, gap=4), counts, (self.points, 1), foot))
        charts = framed(column((block, 1), self.matrix.titled()))
        self.setLayout(column(Reflow((listed, 2), (charts, 3), wide=720, across=(1, 1))))
        self.watch(lambda: on_scored_points(workspace, change_card, self._lens), self._show)
        self.watch(self._mistakes_request, self._show_mistakes)
        listen(self, workspace.data_replaced, partial(self._start_at, 1))

    @property
    def _lens(self) -> Lens:
        return Lens(self._first, self.workspace.lens.muted)

    def _arguments(self) -> tuple[Lens, PointSet, Lens]:
        return self.workspace.lens, self.workspace.experiment.scored_set, self._lens

    def _mistakes_request(self) -> Request:
        point_set = self.workspace.experiment.scored_set
        request = ask(mistakes, self.workspace.lens.muted, point_set)
        return request.later() if point_set == "folds" else request

    def _start_at(self, first: int) -> None:
        self._first = first
        self._show_mistakes(self._mistakes)
        self.workspace.scheduler.refresh()

    def sync(self) -> None:
        experiment, found = self.workspace.experiment, self._mistakes
        length = int(found.sizes[-1]) if found else experiment.method.size
        for box, lens in ((self.start, self._lens), (self.end, self.workspace.lens)):
            box.show_value(lens.reach(length))
        self._show_matrix()
        self.where.setText(tr(ON_SET[experiment.scored_set]))
        self.points.can_wait = experiment.scored_set == "folds"

    def _select(self, right: bool) -> None:
        if self.card:
            self.workspace.select_ids(self.card.became_right if right else self.card.became_wrong)

    def _show(self, card: ChangeCard | None) -> None:
        self.card = card
        right, wrong = (len(card.became_right), len(card.became_wrong)) if card else (0, 0)
        self.right.setText(tr("{count:,} became right", count=right))
        self.wrong.setText(tr("{count:,} became wrong", count=wrong))
        self.right.setEnabled(right > 0)
        self.wrong.setEnabled(wrong > 0)
        self._show_matrix()

    def _show_matrix(self) -> None:
        card, experiment = self.card, self.workspace.experiment
        classes = card.classes if card else experiment.data.classes
        positive = min(experiment.positive, len(classes) - 1)
        self.matrix.show_counts(classes, card.counts if card else None, positive)

    def _show_mistakes(self, found: Mistakes | None) -> None:
        self._mistakes = found
        self.sync()
        if not (found and found.counts):
            self.chart.show_series([], message=tr("No round makes a mistake.") if found else "")
            return
        series = [
            (name, Line(found.sizes, counts, pen(theme.series_colour(index), 1.6)))
            for index, (name, counts) in enumerate(found.counts)
        ]
        length, most = int(found.sizes[-1]), max(int(counts.max()) for _, counts in found.counts)
        start = upright(min(self._first, length), pen(theme.now.faint, 1.2))
        self.chart.show_series(series, length, (0, most), behind=[start])
