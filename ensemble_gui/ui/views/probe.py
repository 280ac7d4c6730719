"""One place in feature space: each member's vote, and how they add up to the decision."""

import numpy as np
from PySide6.QtGui import QColor, QHideEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit

from ensemble_gui.model.analysis.shapley import Attribution, shapley_values
from ensemble_gui.model.data.schema import Point
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.marks import point_remarks
from ensemble_gui.presenters.probe import (
    Verdict,
    Waterfall,
    opinions_table,
    unseen_decision,
    verdict,
)
from ensemble_gui.presenters.values import parse_point, point_text, point_title, value_text
from ensemble_gui.text.formatting import figure, listing, signed
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded
from ensemble_gui.ui.plots.shapes import Columns, level
from ensemble_gui.ui.views.scored import on_scored_points
from ensemble_gui.ui.widgets.bar_table import Bar, BarTable
from ensemble_gui.ui.widgets.basic import column, described, framed, label, row, say, tabs
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.verdict import Outcome, ScoreBars
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

SCORES = phrase("“{name}” scores {usual} on average, and {score} here.")
RAW_SCORES = phrase("The raw score in favour of “{name}” is {usual} on average, and {score} here.")
EXACT = phrase("These exact Shapley values make up the difference.")
ESTIMATED = phrase("These Shapley values are estimates, and show only the digits that are sure.")


class WaterfallChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("The raw score, round by round"), tr("Round"), "F")
        self.least_steps[0] = 1
        self.setMinimumHeight(120)
        about = tr(
            "Each column is what one round adds, in the colour of the class that it favours."
        )
        self.block = self.titled(self.accessibleName(), about, "waterfall")

    def show_waterfall(self, found: Waterfall | None) -> None:
        self.block.setVisible(found is not None)
        if found is None:
            return
        before, F = np.append(0, found.raw[:-1]), found.raw
        self.set_ranges((-0.5, found.rounds[-1] + 0.5), padded(min(F.min(), 0), max(F.max(), 0)))
        columns = [
            Columns(found.rounds[moved], before[moved], F[moved], theme.class_colour(side.key))
            for side, moved in zip(found.sides, (before > F, before < F), strict=True)
        ]
        self.show_shapes([level(0), *columns])


class AttributionPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: Attribution | None = None
        self.about, self.table = label(role="quiet", wrap=True), BarTable(tr("By feature"), 170)
        self.setLayout(column(self.about, (self.table, 1), gap=3))
        self.watch(self._request, self._show)

    def _request(self) -> Request | None:
        probe = self.workspace.probe
        return None if probe is None else ask(shapley_values, self.workspace.lens, probe).later()

    def sync(self) -> None:
        if self.workspace.probe is None:
            self._show(None)

    def _show(self, found: Attribution | None) -> None:
        self.found = found
        self.table.setVisible(found is not None)
        if found is None:
            self.about.setText("")
            return
        changes, schema = found.changes, found.schema
        figures = {"usual": figure(round(found.usual, 12)), "score": figure(round(found.score, 12))}
        about = tr(RAW_SCORES if found.is_raw else SCORES, name=found.label.title, **figures)
        self.about.setText(f"{about} {tr(ESTIMATED if found.error else EXACT)}")
        order = np.argsort(-np.abs(changes), kind="stable").tolist()
        low, high = changes.min(initial=0), changes.max(initial=0)
        zero, *ends = (np.append(0, changes) - low) / (high - low or 1)
        colours = QColor(theme.now.quiet), theme.class_colour(found.label.key)
        names = [
            f"{schema.features[j]} = {value_text(found.point[j], schema.categories[j], 5)}"
            for j in order
        ]
        places = found.decimals
        bars = [
            Bar(
                signed(round(changes[j], places), places),
                zero,
                ends[j],
                colours[int(changes[j] > 0)],
            )
            for j in order
        ]
        self.table.show_bars(tr("Feature"), names, {tr("Moves the score by"): bars})


class ProbeView(View):
    follows_probe = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.place = described(
            QLineEdit(),
            tr("Probe"),
            tr("Type one value for each feature, with commas. A gap is ?."),
        )
        self.place.editingFinished.connect(self._move)
        self.names, self.note, self.rule = (label(role="quiet", wrap=True) for _ in range(3))
        self.outcome, self.bars, self.waterfall = Outcome(), ScoreBars(), WaterfallChart()
        self.opinions = LazyTableView(workspace, tr("Members"), opinions_table, self._arguments)
        self.features = AttributionPage(workspace)
        members = framed(column(self.rule, (self.opinions, 1), gap=3))
        self.tabs = tabs({tr("By member"): members, tr("By feature"): self.features})
        place = row((self.place, 1), self.opinions.copy_button())
        parts = self.names, self.outcome, self.note, self.bars, (self.waterfall.block, 99), place
        answer = framed(column(*parts, None))
        self.setLayout(column(Reflow(answer, (self.tabs, 1), wide=700, across=(2, 3))))
        self.note.hide()
        self.watch(self._request, self._show)
        self.watch(self._unseen_request, lambda text: say(self.note, text or ""))

    def _arguments(self) -> tuple[Lens, Point, int | None] | None:
        workspace, row = self.workspace, self.workspace.probed_row
        truth = None if row is None else int(workspace.data.y[row])
        return None if (probe := workspace.probe) is None else (workspace.lens, probe, truth)

    def _request(self) -> Request | None:
        arguments = self._arguments()
        return ask(verdict, *arguments) if arguments else None

    def _unseen_request(self) -> Request | None:
        workspace, row = self.workspace, self.workspace.probed_row
        if row is None or workspace.experiment.scored_set not in ("oob", "folds"):
            return None
        return on_scored_points(workspace, unseen_decision, int(workspace.data.ids[row]))

    def sync(self) -> None:
        probe, data, row = self.workspace.probe, self.workspace.data, self.workspace.probed_row
        names = [listing(data.features, 6) if row is None else point_title(data, row)]
        if row is not None:
            names += point_remarks(data, row, self.workspace.view_state)
        hint = tr("Select a point, click the canvas with the Probe tool, or type a place.")
        self.names.setText(hint if probe is None else " · ".join(names))
        self.place.setPlaceholderText(", ".join(data.features[:6]))
        if not self.place.isModified():
            self.place.setText(point_text(probe or (), data.schema))
            self.place.setCursorPosition(0)
        if self._unseen_request() is None:
            self.note.hide()
        self.tabs.setVisible(probe is not None)
        if probe is None:
            self._show(None)

    def showEvent(self, event: QShowEvent) -> None:
        self.workspace.open_probe(True)
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.workspace.open_probe(False)

    def _move(self) -> None:
        if self.place.isModified():
            try:
                probe = parse_point(self.place.text(), self.workspace.data.schema)
            except InputError as error:
                self.workspace.remarked.emit(str(error))
            else:
                self.place.setModified(False)
                self.workspace.put_probe(probe)

    def _show(self, found: Verdict | None) -> None:
        self.outcome.show_verdict(found)
        self.bars.show_verdict(found)
        self.waterfall.show_waterfall(found.waterfall if found else None)
        self.rule.setText(found.rule if found else "")
