"""Why one place is decided as it is: the verdict, the members' part in it and the features'."""

import numpy as np
from PySide6.QtGui import QColor, QHideEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit

from ensemble_gui.model.analysis.shapley import Attribution, shapley_values
from ensemble_gui.model.data.schema import Point, as_point
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.diagram import Diagram, diagram
from ensemble_gui.presenters.marks import point_remarks
from ensemble_gui.presenters.probe import (
    Waterfall,
    opinions_table,
    shares_column,
    shares_text,
    unseen_decision,
)
from ensemble_gui.presenters.registry import votes
from ensemble_gui.presenters.values import parse_point, point_text, point_title, value_text
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, ChartBlock, padded
from ensemble_gui.ui.plots.shapes import Columns, level
from ensemble_gui.ui.views.answer import AnswerView, OrReason, Panes, hint
from ensemble_gui.ui.views.diagram import DiagramDrawing
from ensemble_gui.ui.views.scored import on_scored_points
from ensemble_gui.ui.widgets.bar_table import Bar, BarTable
from ensemble_gui.ui.widgets.basic import column, described, label, row, say
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.ui.widgets.offers import offer
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

HINT = phrase("This is the first point. Select another, use the Probe tool, or type a place.")


class WaterfallChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("F, round by round"), tr("Round"), "F")
        self.least_steps[0] = 1
        self.setMinimumHeight(120)
        about = tr("Each column is what one round adds, in the colour of the side that it favours.")
        self.block = self.titled(self.accessibleName(), about, "waterfall")

    def show_waterfall(self, found: Waterfall | None) -> None:
        if found is None:
            self.show_shapes([])
            return
        self.set_names(tr("Round"), found.axis)
        before, F = np.append(found.origin, found.raw[:-1]), found.raw
        self.set_ranges(
            (-0.5, found.rounds[-1] + 0.5),
            padded(min(F.min(), found.origin), max(F.max(), found.origin)),
        )
        columns = [
            Columns(found.rounds[moved], before[moved], F[moved], theme.class_colour(side.key))
            for side, moved in zip(found.sides, (before > F, before < F), strict=True)
        ]
        self.show_shapes([level(found.origin), *columns])


def _probed(workspace: Workspace) -> tuple[Point, int | None]:
    """The place, and its row if it is a point. Until there is a probe, it is the first point."""
    data, probe = workspace.data, workspace.probe.point
    if probe is None:
        return (as_point(data.X[0]), 0) if len(data) else ((None,) * len(data.features), None)
    return probe, workspace.selection.only_row


class FeatureShares(AnswerView[Attribution]):
    """A view of its own, so that only this fades while its slower answer is overdue."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, self._request)
        self.about, self.table = self.remark(shares_text), BarTable(tr("By feature"), 170)
        self.table.setMinimumHeight(100)
        block = ChartBlock(tr("By feature"), "", self.table, self.about, name="shares")
        self.setLayout(column(block))

    def _request(self) -> Request:
        return ask(shapley_values, self.workspace.lens, _probed(self.workspace)[0]).later()

    def clear(self) -> None:
        self.table.setRowCount(0)

    def draw(self, found: Attribution) -> None:
        changes, schema = found.changes, found.schema
        order = np.argsort(-np.abs(changes), kind="stable").tolist()
        low, high = changes.min(initial=0), changes.max(initial=0)
        zero, *ends = (np.append(0, changes) - low) / (high - low or 1)
        colours = QColor(theme.now.quiet), theme.class_colour(found.label.key)
        names = [
            f"{schema.features[j]} = {value_text(found.point[j], schema.categories[j], 5)}"
            for j in order
        ]
        heading, texts = shares_column(found)
        bars = [Bar(texts[j], zero, ends[j], colours[int(changes[j] > 0)]) for j in order]
        self.table.show_bars(tr("Feature"), names, {heading: bars})


class ProbeView(AnswerView[Diagram]):
    follows_probe = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, lambda: ask(diagram, *self._arguments()))
        about = tr("Type one value for each feature, with commas. A gap is ?.")
        self.place = described(QLineEdit(), tr("Probe"), about)
        self.place.editingFinished.connect(self._move)
        self.outcome = self.sentence(lambda found: found.verdict.sentence)
        self.rule = self.remark(lambda found: found.verdict.rule)
        self.note, self.hint = label(role="quiet", wrap=True), hint(tr(HINT))
        self.drawing, self.waterfall = DiagramDrawing(), WaterfallChart()
        self.content = OrReason(self.drawing)
        self.drawing.chosen.connect(workspace.playhead.toggle_focus)
        self.opinions = LazyTableView(workspace, tr("Members"), opinions_table, self._arguments)
        self.features = FeatureShares(workspace)
        title = tr("From the members to the answer")
        about = tr("Click a member to make it current.")
        flow = column((ChartBlock(title, about, self.content, name="diagram"), 1), self.rule)
        heading = row(label(tr("By member"), "heading"), None, self.opinions.copy_button())
        members = column(heading, (self.opinions, 1), gap=0)
        details = column((self.waterfall.block, 1), (self.features, 1), (members, 1))
        reasons = Panes((flow, 1), (details, 1), wide=620)
        head = self.outcome, self.note, self.hint, self.place
        self.setLayout(column(*head, (reasons, 1), gap=4))
        self.note.hide()
        offer(workspace, lambda experiment: not votes(experiment), self.waterfall.block)
        self.watch(self._unseen_request, lambda text: say(self.note, text or ""))

    def _arguments(self) -> tuple[Lens, Point, float | None]:
        point, row = _probed(self.workspace)
        return self.workspace.lens, point, None if row is None else self.workspace.data.y.item(row)

    def _unseen_request(self) -> Request | None:
        workspace, row = self.workspace, _probed(self.workspace)[1]
        if row is None or workspace.experiment.scored_set not in ("oob", "folds"):
            return None
        return on_scored_points(workspace, unseen_decision, int(workspace.data.ids[row]))

    def _title(self) -> str:
        data, (point, row) = self.workspace.data, _probed(self.workspace)
        if row is None:
            return point_text(point, data.schema)
        remarks = point_remarks(data, row, self.workspace.view_state)
        return " · ".join([point_title(data, row), *remarks])

    def sync(self) -> None:
        self.hint.setVisible(self.workspace.probe.point is None)
        if not self.place.isModified():
            self.place.setText(point_text(_probed(self.workspace)[0], self.workspace.data.schema))
            self.place.setCursorPosition(0)
        if self._unseen_request() is None:
            self.note.hide()
        if self.found:  # Another point may stand in the same place.
            self.drawing.show_diagram(self.found, self._title())

    def showEvent(self, event: QShowEvent) -> None:
        self.workspace.probe.open(True)
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.workspace.probe.open(False)

    def _move(self) -> None:
        if self.place.isModified():
            try:
                probe = parse_point(self.place.text(), self.workspace.data.schema)
            except InputError as error:
                self.workspace.remarked.emit(str(error))
            else:
                self.place.setModified(False)
                self.workspace.probe.put(probe)

    def clear(self) -> None:
        self.waterfall.show_waterfall(None)

    def draw(self, found: Diagram) -> None:
        self.waterfall.show_waterfall(found.verdict.waterfall)
        self.drawing.show_diagram(found, self._title())
