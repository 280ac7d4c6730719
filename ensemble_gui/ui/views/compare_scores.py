"""Each entry's figures in a table, and its ROC and PR curves."""

from ensemble_gui.presenters.comparison import compared_table, contenders
from ensemble_gui.presenters.point_sets import ON_SET
from ensemble_gui.presenters.scores import ScoreCard
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.plots.legend import line_entry
from ensemble_gui.ui.plots.roc_pr import chance_line, unit_chart
from ensemble_gui.ui.plots.shapes import Line, Shape
from ensemble_gui.ui.views.entries import cards_request, pen_of
from ensemble_gui.ui.widgets.basic import column, label, row
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.ui.widgets.plain_table import ROW_HEIGHT
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.ui.widgets.zoom import zoomed
from ensemble_gui.workspace.workspace import Workspace

SCROLL_BAR, LEAST_CHART_HEIGHT = 12, 160


class CompareScoresView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._sort_by: int | None = None
        self.sheet = LazyTableView(workspace, tr("Scores"), compared_table, self._arguments)
        self.sheet.can_wait = True
        self.sheet.table.horizontalHeader().sectionClicked.connect(self._sort)
        self.where = label(role="quiet", wrap=True)
        self.roc = unit_chart(tr("ROC curves"), tr("False positive rate"), tr("True positive rate"))
        self.pr = unit_chart(tr("PR curves"), tr("Recall"), tr("Precision"))
        for chart in (self.roc, self.pr):
            chart.setMinimumHeight(LEAST_CHART_HEIGHT)
        about = tr("The more area lies beneath an entry's curve, the better it ranks the points.")
        curves = Reflow(
            (self.roc.titled(tr("ROC curves"), about, "roc"), 1),
            (self.pr.titled(tr("PR curves"), about, "pr"), 1),
        )
        top = row((self.where, 1), self.sheet.copy_button())
        self.setLayout(column(top, self.sheet, (curves, 1), gap=2))
        self.watch(lambda: cards_request(workspace), self._show)

    def _arguments(self) -> tuple[object, ...]:
        e = self.workspace.experiment
        return contenders(e), e.scored_set, e.positive, self._sort_by

    def _sort(self, section: int) -> None:
        self._sort_by = None if section == self._sort_by else section
        self.workspace.scheduler.refresh()

    def sync(self) -> None:
        lines = len(contenders(self.workspace.experiment)) + 1
        self.sheet.setFixedHeight(lines * zoomed(self, ROW_HEIGHT) + zoomed(self, SCROLL_BAR))

    def _show(self, cards: list[ScoreCard | None] | None) -> None:
        field = contenders(self.workspace.experiment)
        scored = [(each, card) for each, card in zip(field, cards or (), strict=False) if card]
        self.where.clear()
        for name, chart in (("roc", self.roc), ("pr", self.pr)):
            curves = [(each, c) for each, card in scored if (c := getattr(card.ensemble, name))]
            shapes: list[Shape] = [chance_line(0, 1)] if curves and chart is self.roc else []
            shapes += [Line(curve.x, curve.y, pen_of(each)) for each, curve in curves]
            why = tr("A curve needs points of the positive class and of another.")
            chart.show_shapes(shapes, why if scored and not curves else "")
            chart.show_key([line_entry(each.name, pen_of(each)) for each, _ in curves])
        if scored:
            self.where.setText(
                tr(
                    "Scores {where}. ρ is the members' correlation. Click a heading to sort.",
                    where=tr(ON_SET[scored[0][1].point_set]),
                )
            )
