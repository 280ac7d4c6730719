"""Be the weak learner: make a cut of your own, and see it against every other."""

from itertools import zip_longest

from PySide6.QtCore import Qt

from ensemble_gui.model.analysis.cuts import Cut
from ensemble_gui.presenters.cuts import CutChoice, cut_choice
from ensemble_gui.presenters.tables import LazyTable, cut
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.legend import Legend, dot_entry
from ensemble_gui.ui.views.answer import AnswerView, OrReason, Panes, hint
from ensemble_gui.ui.views.cut_chart import CutChart
from ensemble_gui.ui.widgets.basic import button, column, framed, row
from ensemble_gui.ui.widgets.lazy_table import TableView
from ensemble_gui.ui.widgets.plain_table import ROW_HEIGHT
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.ui.widgets.zoom import zoomed
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

MOST_AT_ONCE = 50_000  # Values. With more, scoring every cut would hold up the canvas.


class CutsView(AnswerView[CutChoice]):
    charts: tuple[CutChart, CutChart]

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, self._request)
        self.own: Cut | None = None
        self._wanted: tuple[int, float] | None = None  # It outlasts a change of round.
        self._is_lighting = False
        self.sheet = TableView(workspace, tr("Cuts"), lambda: None)
        # A question ends in its threshold.
        self.sheet.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.verdict, self.key = Readout(bold=True, wraps=True), Legend()
        self.charts = CutChart(), CutChart()
        for chart in self.charts:
            chart.moved.connect(self._move)
            chart.focused.connect(self._light)
        self.remarks = self.remark(lambda found: f"{found.remarks} {found.about}")
        self.show_best = button(
            tr("Show it"), tr("Put that feature on the canvas."), self._show_best
        )
        charts = Panes(*((chart, 1) for chart in self.charts), wide=700)
        head = row((self.key, 2), (hint(tr("Drag across a chart.")), 1))
        foot = row((self.remarks, 1), self.show_best)
        parts = column(self.verdict, self.sheet, head, (charts, 1), foot, gap=3)
        self.content = OrReason(framed(parts))
        self.setLayout(column(self.content))
        listen(self, workspace.data_replaced, self._forget)

    def _request(self) -> Request:
        features = tuple(dict.fromkeys(self.workspace.view_state.axes))
        request = ask(cut_choice, self.workspace.lens, features)
        return request.later() if self.workspace.data.X.size > MOST_AT_ONCE else request

    def _forget(self) -> None:
        self._wanted = None

    def draw(self, found: CutChoice) -> None:
        for chart, along in zip_longest(self.charts, found.charted):
            chart.setVisible(along is not None)
            if along:
                chart.show_cuts(found, along)
        self.show_best.setVisible(found.unseen_best is not None)
        self._show_own()

    def clear(self) -> None:
        self._show_own()

    def _move(self, feature: int, threshold: float) -> None:
        if (feature, threshold) != self._wanted:
            self._wanted = feature, threshold
            self._show_own()

    def _show_own(self) -> None:
        choice, self.own = self.found, None
        if choice and choice.cuts.best:
            feature, threshold = self._wanted or (None, None)
            for chart, along in zip(self.charts, choice.charted, strict=False):
                self.own = (
                    chart.show_own(threshold if along.feature == feature else None) or self.own
                )
            self._show_table(choice.table(self.own))
            self.verdict.setText(choice.verdict(self.own))
        self._light()

    def _show_table(self, lines: LazyTable) -> None:
        self.sheet.show_part(cut(lines, range(len(lines.rows)), range(len(lines.columns))))
        colours = theme.now.accent, theme.now.second, theme.now.ink
        self.key.show_entries([*map(dot_entry, map(str, lines.rows), colours)])
        self.set_zoom(1)

    def set_zoom(self, _zoom: float) -> None:
        """The table's height does not depend on its words, so the charts keep still in a drag."""
        table = self.sheet.table
        table.setFixedHeight(table.verticalHeader().length() + zoomed(self, ROW_HEIGHT + 4))

    def _light(self) -> None:
        """While a chart is in use, the canvas shows the user's cut too."""
        is_current = self.found and self.found.schema == self.workspace.data.schema
        own = self.own if is_current and any(chart.hasFocus() for chart in self.charts) else None
        if own or self._is_lighting:
            self._is_lighting = own is not None
            self.workspace.playhead.light((own.tree, 1) if own else None)

    def _show_best(self) -> None:
        state = self.workspace.view_state
        if self.found and (feature := self.found.unseen_best) is not None:
            plane = "fitted" if state.plane == "projection" else state.plane
            self.workspace.look(axes=(feature, state.axes[0]), ranges=None, plane=plane)
