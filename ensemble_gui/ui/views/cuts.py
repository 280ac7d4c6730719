"""Be the weak learner: make a cut of your own, and see it against every other."""

from itertools import zip_longest

from ensemble_gui.model.analysis.cuts import Cut
from ensemble_gui.presenters.cuts import CutChoice, cut_choice
from ensemble_gui.text.formatting import DASH
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.views.cut_chart import CutChart
from ensemble_gui.ui.views.cut_table import CutTable
from ensemble_gui.ui.widgets.basic import button, column, framed, label, row
from ensemble_gui.ui.widgets.or_reason import OrReason
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.view import View, listen
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

MOST_AT_ONCE = 50_000  # Values. With more, scoring every cut would hold up the canvas.


class CutsView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.choice: CutChoice | None = None
        self.own: Cut | None = None
        self._wanted: tuple[int, float] | None = None  # It outlasts a change of round.
        self._is_lighting = False
        self.table, self.verdict = CutTable(), Readout(12)
        self.charts = CutChart(), CutChart()
        for chart in self.charts:
            chart.moved.connect(self._move)
            chart.focused.connect(self._light)
        self.remarks = label(role="quiet", wrap=True)
        self.show_best = button(
            tr("Show it"), tr("Put that feature on the canvas."), self._show_best
        )
        self.content = OrReason(
            framed(
                column(
                    self.table,
                    self.verdict,
                    (Reflow(*((chart, 1) for chart in self.charts), wide=700), 1),
                    row((self.remarks, 1), self.show_best),
                    gap=3,
                )
            )
        )
        self.setLayout(column(self.content))
        self.watch(self._request, self._show)
        listen(self, workspace.data_replaced, self._forget)

    def _request(self) -> Request:
        features = tuple(dict.fromkeys(self.workspace.view_state.axes))
        request = ask(cut_choice, self.workspace.lens, features)
        return request.later() if self.workspace.data.X.size > MOST_AT_ONCE else request

    def _forget(self) -> None:
        self._wanted = None

    def _show(self, found: CutChoice | str | None) -> None:
        self.choice = choice = found if isinstance(found, CutChoice) else None
        self.content.show_answer(found)
        if choice:
            for chart, along in zip_longest(self.charts, choice.charted):
                chart.setVisible(along is not None)
                if along:
                    chart.show_cuts(choice, along)
            self.remarks.setText(f"{choice.remarks} {choice.about}")
            self.show_best.setVisible(choice.unseen_best is not None)
        self._show_own()

    def _move(self, feature: int, threshold: float) -> None:
        if (feature, threshold) != self._wanted:
            self._wanted = feature, threshold
            self._show_own()

    def _show_own(self) -> None:
        choice, self.own = self.choice, None
        if choice and choice.cuts.best:
            feature, threshold = self._wanted or (None, None)
            for chart, along in zip(self.charts, choice.charted, strict=False):
                self.own = (
                    chart.show_own(threshold if along.feature == feature else None) or self.own
                )
            own = choice.line(self.own) if self.own else [DASH]
            lines = own, choice.line(choice.cuts.best), choice.member_line()
            self.table.show_lines(choice.name, choice.headings, [*filter(None, lines)])
            self.verdict.setText(choice.verdict(self.own))
        self._light()

    def _light(self) -> None:
        """While a chart is in use, the canvas shows the user's cut too."""
        is_current = self.choice and self.choice.schema == self.workspace.data.schema
        own = self.own if is_current and any(chart.hasFocus() for chart in self.charts) else None
        if own or self._is_lighting:
            self._is_lighting = own is not None
            self.workspace.light((own.tree, 1) if own else None)

    def _show_best(self) -> None:
        state = self.workspace.view_state
        if self.choice and (feature := self.choice.unseen_best) is not None:
            plane = "fitted" if state.plane == "projection" else state.plane
            self.workspace.look(axes=(feature, state.axes[0]), ranges=None, plane=plane)
