"""How the current member came about, worked out to check homework against."""

from PySide6.QtWidgets import QWidget

from ensemble_gui.model.lens import Lens
from ensemble_gui.presenters.working import (
    Working,
    outcome,
    round_table,
    samples_table,
    votes_table,
    working,
)
from ensemble_gui.text.titles import about_rule
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.views.answer import AnswerView, OrReason
from ensemble_gui.ui.widgets.basic import column, framed, label, row
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.typeset import Calculation
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace


def _headed(table: LazyTableView, *notes: QWidget, title: QWidget | None = None) -> QWidget:
    heading = row(
        title or label(table.table.accessibleName(), "heading"), None, table.copy_button()
    )
    return framed(column(heading, *notes, (table, 1), gap=3))


class WorkingView(AnswerView[Working]):
    """A round's calculation, or a committee's tables of votes and samples."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, lambda: ask(working, *self._followed()))

        def lens() -> tuple[Lens]:
            return (workspace.lens,)

        def lens_if_voting() -> tuple[Lens] | None:
            return None if workspace.playhead.explanation.phases else lens()

        self.calculation = Calculation()
        self.calculation.chosen.connect(workspace.playhead.toggle_phase)
        self.points = LazyTableView(workspace, tr("Points"), round_table, self._followed)
        self.votes = LazyTableView(workspace, tr("Votes"), votes_table, lens_if_voting)
        self.votes.number_columns()
        self.samples = LazyTableView(workspace, tr("Samples"), samples_table, lens)
        self.outcome, self.rule = Readout(bold=True, wraps=True), label(role="quiet", wrap=True)
        self.member = self.remark(lambda found: f"{found.title} · {found.sections[0].sentence}")
        calculation = column(self.calculation, None)
        self._boosted = Reflow(calculation, (_headed(self.points), 1), wide=700, across=(4, 3))
        self._said = label(role="heading")
        tables = (_headed(self.votes, self.rule, title=self._said), 3), (_headed(self.samples), 2)
        self._voted = framed(column(*tables, self.member))
        self.content = OrReason(framed(column(self.outcome, self._boosted, self._voted, gap=3)))
        self.setLayout(column(self.content))
        self.watch(lambda: ask(outcome, *self._followed()), lambda s: self.outcome.setText(s or ""))

    def _followed(self) -> tuple[Lens, int | None]:
        workspace, row = self.workspace, self.workspace.selection.only_row
        return workspace.lens, None if row is None else int(workspace.data.ids[row])

    def sync(self) -> None:
        explanation = self.workspace.playhead.explanation
        has_phases = bool(explanation.phases)
        self._said.setText(tr(explanation.outputs_title))
        self._boosted.setVisible(has_phases)
        self._voted.setHidden(has_phases)
        rule = self.workspace.experiment.method.combiner
        self.rule.setText(tr(explanation.outputs_note, rule=about_rule(rule.name)))
        self.calculation.lit = self.workspace.view_state.phase
        self.calculation.update()

    def draw(self, found: Working) -> None:
        self.calculation.show_sections(found.sections)
