"""Which features are trained on, how much each matters, and what one does to the scores."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTableWidgetItem

from ensemble_gui.model.analysis.feature_effects import (
    Dependence,
    Importances,
    importances,
    partial_dependence,
)
from ensemble_gui.model.arrays import Floats
from ensemble_gui.presenters.features import dependence_lines, ranking
from ensemble_gui.presenters.registry import refit
from ensemble_gui.presenters.values import value_text
from ensemble_gui.text.formatting import DASH
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, ChartBlock, padded
from ensemble_gui.ui.plots.shapes import DASHED, Columns, Dots, Line
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.views.answer import AnswerView, Layer, Panes, hint, plot
from ensemble_gui.ui.widgets.bar_table import Bar, BarTable
from ensemble_gui.ui.widgets.basic import button, column, label
from ensemble_gui.ui.widgets.plain_table import Role
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.view import View, listen
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


class DependenceChart(AnswerView[Dependence]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, self._request)
        self.feature = 0
        self.chart = Chart(tr("Partial dependence"), tr("Feature"), tr("Score"))
        self.chart.marker_is_cursor = True
        self.chart.setMinimumHeight(150)
        self.chart.picked.connect(self._move_probe)
        about = tr(
            "The mean score or prediction, were every training point to have this value. "
            "Drag to move the probe, and the slice with it."
        )
        self.setLayout(column(self.chart.titled(tr("Partial dependence"), about, "dependence")))
        self.charts = [self.chart]

    def _request(self) -> Request | None:
        if self.feature >= len(self.workspace.data.features):
            return None
        return ask(partial_dependence, self.workspace.lens, self.feature).later()

    def _move_probe(self, x: float, _y: float) -> None:
        if (found := self.found) and (probe := self.workspace.view_state.probe):
            if found.schema.categories[j := found.feature]:
                x = found.values[min(max(round(x), 0), len(found.values) - 1)]
            value = float(self.chart.frame.rounded(np.array([[x, 0]]))[0, 0])
            self.workspace.look(probe=(*probe[:j], value, *probe[j + 1 :]))

    def sync(self) -> None:
        found, probe = self.found, self.workspace.view_state.probe
        if found and found.schema != self.workspace.data.schema:
            self.show_answer(None)
        elif found:
            here = probe[found.feature] if probe else None
            if found.schema.categories[found.feature]:
                here = next(iter(np.flatnonzero(found.values == here).tolist()), None)
            self.chart.mark(here)

    def draw(self, found: Dependence) -> None:
        chart = self.chart
        categories = found.schema.categories[found.feature]
        x = np.arange(len(found.values), dtype=float) if categories else found.values
        lines = dependence_lines(self.workspace.experiment, found)
        has_columns = lines.extent and len(lines.labels) == 1
        ends = (x[0] - 0.5, x[-1] + 0.5) if categories else (x[0], x[-1])
        layers: list[Layer] = []
        for c, own in lines.labels.items():
            colour, y = theme.class_colour(own.key), found.scores[c]
            line = Line(x, np.nan if categories else y, pen(colour, 2))  # Categories have no order.
            layers.append((own.title, line))
            if categories or len(x) == 1:
                layers.append(
                    Columns(x, 0 * y, y, colour) if has_columns else Dots(x, y, colour, 9)
                )
            if found.at_missing is not None:
                layers.append(Line(ends, found.at_missing[c], pen(colour, 1.2, DASHED)))
        if found.at_missing is not None:
            layers.append((tr("with a gap"), Line((), (), pen(theme.now.quiet, 1.2, DASHED))))
        chart.bands[0] = (
            tuple(value_text(v, categories) for v in found.values) if categories else ()
        )
        chart.set_names(found.schema.features[found.feature][:48], lines.axis)
        every = np.append(found.scores, [] if found.at_missing is None else found.at_missing)
        up = lines.extent or padded(every.min(), every.max())
        chart.set_ranges((-0.6, len(x) - 0.4) if categories else padded(x[0], x[-1]), up)
        chart.reframe()
        plot(chart, layers)
        self.sync()


def _bars(values: Floats, colour: str, write: Callable[[float], str]) -> list[Bar]:
    most, tint = values.max(initial=0) or 1, theme.veiled(colour, 0.75)
    return [Bar(write(v), 0, max(v / most, 0), tint) for v in values]


class FeaturesView(View):
    follows_probe = True
    follows_view_state = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: Importances | None = None
        self.order: list[int] = []  # The feature on each line.
        self.hint = hint(tr("Tick the features to train on."))
        self.table = BarTable(tr("Features"), 112)
        self.table.setSelectionMode(self.table.SelectionMode.SingleSelection)
        self.table.itemChanged.connect(self._tick)
        self.table.currentCellChanged.connect(self._choose)
        self.only = button(
            tr("Train on the two axes"),
            tr("Leave the other features out, or bring them back."),
            self._toggle,
        )
        self.only.setCheckable(True)
        self.about, self.dependence = label(role="quiet", wrap=True), DependenceChart(workspace)
        about = tr("Click a feature to see what it does.")
        block = ChartBlock(
            tr("Importance"), about, self.table, self.about, self.hint, name="importance"
        )
        block.heading.addWidget(self.only)
        self.answer = Readout(bold=True, wraps=True)
        panes = Panes((block, 1), (self.dependence, 1), wide=720, across=(1, 1))
        self.setLayout(column(self.answer, panes))
        self.watch(lambda: ask(importances, workspace.lens).later(), self._show)
        listen(self, workspace.data_replaced, self._forget)
        listen(self, workspace.view_state_changed, self._sync_only)

    def _forget(self) -> None:
        self.found = None

    def _train_on(self, columns: tuple[int, ...] | None) -> None:
        self.workspace.change(tr("Choose features"), lambda e: replace(e, trained_on=columns))

    def _toggle(self) -> None:
        axes = tuple(dict.fromkeys(self.workspace.view_state.axes))
        self._train_on(axes if self.only.isChecked() else None)

    def _tick(self, item: QTableWidgetItem) -> None:
        self._train_on(tuple({*self.workspace.experiment.used_features} ^ {self.order[item.row()]}))

    def _choose(self, line: int) -> None:
        if line >= 0:
            self.dependence.feature = self.order[line]
            self.choose(feature=self.workspace.data.features[self.order[line]])
            self.workspace.scheduler.refresh()

    def _show(self, found: Importances | None) -> None:
        self.found = found
        self.sync()
        self.workspace.scheduler.refresh()

    def _sync_only(self) -> None:
        workspace = self.workspace
        self.only.setVisible(refit(workspace.experiment) and len(workspace.data.features) > 2)
        self.only.setChecked({*workspace.experiment.used_features} == {*workspace.view_state.axes})

    def sync(self) -> None:
        data, used = self.workspace.data, set(self.workspace.experiment.used_features)
        ranked = ranking(self.workspace.experiment, self.found)
        self.order, can_choose = ranked.order, refit(self.workspace.experiment)
        self.hint.setVisible(can_choose)
        named = (j for j, name in enumerate(data.features) if name == self.options.feature)
        self.dependence.feature = next(named, self.order[0])
        mark = DASH if self.workspace.scheduler.failure else "…"
        waiting = [Bar(mark, 0, 0, theme.veiled(theme.now.card, 0))] * len(self.order)
        colours = [theme.now.second, theme.now.accent]
        columns = {
            heading: waiting
            if shares is None
            else _bars(shares[self.order], colours.pop(), partial(ranked.text, heading))
            for heading, shares in ranked.columns.items()
        }
        self.answer.setText(ranked.answer)
        self.about.setText(ranked.about)
        self._sync_only()
        with QSignalBlocker(self.table):
            self.table.show_bars(tr("Feature"), [data.features[j] for j in self.order], columns)
            for line, j in enumerate(self.order):
                state = Qt.CheckState.Checked if j in used else Qt.CheckState.Unchecked
                self.table.cell(line, 0).setData(Role.CheckStateRole, state if can_choose else None)
            self.table.setAutoScroll(False)
            self.table.setCurrentCell(self.order.index(self.dependence.feature), 0)
            self.table.setAutoScroll(True)
        self.table.viewport().update()
