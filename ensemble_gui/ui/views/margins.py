"""Cumulative distributions of the margins, after Schapire, Freund, Bartlett and Lee (1998)."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.margins import Overlay, margins_table, overlaid_margins, parse_rounds
from ensemble_gui.text.formatting import figure
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded, percent_tick
from ensemble_gui.ui.plots.legend import line_entry, patch_entry
from ensemble_gui.ui.plots.shapes import DASHED, DOTTED, Area, Line, Shape
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.views.answer import AnswerView, Panes
from ensemble_gui.ui.widgets.basic import button, column, described, framed, label, row, say
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace

SOLID = Qt.PenStyle.SolidLine
# From the last chosen round backwards. They differ in print as well as in colour.
LOOKS = ((0, SOLID), (1, DASHED), (2, DOTTED), (4, SOLID), (5, DASHED), (6, DOTTED))


class MarginsView(AnswerView[Overlay]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(
            workspace, lambda: ask(overlaid_margins, workspace.lens, self.options.rounds)
        )
        self._listed = ""
        self.chart = Chart(tr("Margins"), tr("Margin"), tr("Share of points"))
        self.chart.tick_text[1] = percent_tick
        self.chart.set_ranges(padded(-1, 1), (-0.02, 1.04))
        self.chart.setMinimumHeight(140)
        about = tr(
            "A point's margin is its true class's score, less the best other's. Each curve gives "
            "the share of training points with at most that margin, so further right is surer."
        )
        self.entry = described(
            QLineEdit(),
            tr("Rounds to compare"),
            tr("Type the rounds to compare, such as 5, 100, 1000. Clear it for the usual ones."),
        )
        self.entry.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.entry.editingFinished.connect(self._read_entry)
        self.keep = button(
            tr("Add current"), tr("Keep the curve of the timeline's round."), self._keep
        )
        self.fault = label(role="note", wrap=True)
        self.fault.hide()
        self.sheet = LazyTableView(
            workspace, tr("Margins"), margins_table, lambda: (workspace.lens, self.options.rounds)
        )
        self.sheet.setFixedHeight(122)
        controls = row(label(tr("Compare at")), (self.entry, 1), self.keep)
        side = framed(column(controls, self.fault, self.sheet, None))
        block = self.chart.titled(tr("Cumulative distribution of margins"), about, "margins")
        self.headline = self.figure(
            lambda found: tr("Least margin: {margin}", margin=figure(found[1].least))
        )
        whose = self.remark(lambda _: tr("of the ensemble, on training points"))
        below = Panes((block, 2), (side, 1), wide=760, across=(5, 3))
        self.setLayout(column(column(self.headline, whose, gap=0), (below, 1)))
        self.charts = [self.chart]

    def sync(self) -> None:
        if not self.entry.isModified():
            self.entry.setText(", ".join(map(str, self.options.rounds)) or self._listed)

    def _read_entry(self) -> None:
        if self.entry.isModified():
            self._read(self.entry.text())

    def _keep(self) -> None:
        if self.found:
            self._read(f"{self.entry.text()} {self.found[1].size}")

    def _read(self, text: str) -> None:
        try:
            self.choose(rounds=parse_rounds(text))
        except InputError as error:
            say(self.fault, str(error))
        else:
            self.fault.hide()
            self.entry.setModified(False)
            self.sync()

    def clear(self) -> None:
        self.keep.setEnabled(False)

    def draw(self, found: Overlay) -> None:
        chosen, current = found
        self.keep.setEnabled(current not in chosen)
        if not self.options.rounds:
            self._listed = ", ".join(str(each.size) for each in chosen)
            self.sync()
        pens = [pen(theme.series_colour(colour), 2, style) for colour, style in LOOKS]
        lines = list(zip(chosen, reversed(pens[: len(chosen)]), strict=True))
        key = [line_entry(self._name(each.size), line) for each, line in lines]
        # The timeline's entry keeps its place, so that the chart holds still while it plays.
        now, is_apart = pen(theme.now.ink, 2.4), current not in chosen
        key.append(replace(line_entry(self._name(current.size), now), is_shown=is_apart))
        lines += [(current, now)] * is_apart
        wrong = theme.veiled(theme.now.alarm, 0.09)
        shapes: list[Shape] = [Area(np.array([-2.0, 0]), -1, 2, wrong)]
        shapes += [Line(each.margins, each.shares, line) for each, line in lines]
        self.chart.show_shapes(shapes)
        self.chart.show_key([patch_entry(tr("wrong"), wrong), *key])

    def _name(self, size: int) -> str:
        if self.workspace.experiment.method.is_sequential:
            return tr("{n:,} round|{n:,} rounds", n=size)
        return tr("{n:,} member|{n:,} members", n=size)
