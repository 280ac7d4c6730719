"""Breakpoints to run to, in either direction."""

from functools import partial

from ensemble_gui.model.analysis.breakpoints import Breakpoint, Condition
from ensemble_gui.model.settings import Range
from ensemble_gui.presenters.progress import (
    Halt,
    conditions_for,
    run_until,
)
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.widgets.basic import Choice, column, described, label, row, say, tool_button
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace


class BreakpointBar(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._condition: Condition = "perfect"
        self.condition = Choice(tr("Run until"), tr("What to stop at."), self._choose)
        self.share = described(
            NumberBox(Range(1, 99), True, lambda _: None), tr("The weight or residual to pass")
        )
        self.share.setSuffix("%")
        self.share.setValue(25)
        self.back = tool_button(tr("Run back"), partial(self.run, False), "rewind-solid")
        self.forward = tool_button(tr("Run forward"), partial(self.run, True), "hurry-solid")
        self.outcome = label(role="quiet", wrap=True)
        self.outcome.hide()
        controls = row(
            label(tr("Run until")), (self.condition, 1), self.share, self.back, self.forward, gap=4
        )
        self.condition.setMaximumWidth(300)
        controls.addStretch()
        self.setLayout(column(controls, self.outcome, gap=2))

    def _choose(self, condition: Condition) -> None:
        self._condition = condition
        self.sync()

    def sync(self) -> None:
        conditions = conditions_for(self.workspace.experiment.method)
        self._condition = self._condition if self._condition in conditions else "perfect"
        self.condition.offer(conditions, self._condition)
        self.share.setVisible(self._condition == "heavy")
        self.outcome.hide()

    def run(self, forward: bool) -> None:
        workspace = self.workspace
        point = Breakpoint(self._condition, workspace.selected_ids(), self.share.value() / 100)
        request = ask(run_until, workspace.lens, point, forward)
        workspace.scheduler.once(request.later(), partial(self._halt, point))

    def _halt(self, point: Breakpoint, halt: Halt) -> None:
        if halt.size and point.condition == "best":
            self.workspace.go_to_best(halt.size)
        elif halt.size:
            self.workspace.go_to(halt.size)
        if halt.ids:
            self.workspace.select_ids(halt.ids)
        say(self.outcome, halt.sentence)
