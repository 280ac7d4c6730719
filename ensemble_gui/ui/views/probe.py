"""One place in feature space: each member's vote, and how they add up to the decision."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ensemble_gui.model.analysis.feature_effects import Attribution, shapley_values
from ensemble_gui.model.data.schema import Point
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.probe import Verdict, Waterfall, opinions_table, verdict
from ensemble_gui.presenters.values import parse_point, point_text, point_title, value_text
from ensemble_gui.text.formatting import figure, listing, signed
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, Columns, level, padded
from ensemble_gui.ui.plots.region_image import tint
from ensemble_gui.ui.plots.symbols import Symbol, draw_symbol
from ensemble_gui.ui.views.base import View
from ensemble_gui.ui.widgets.bar_table import Bar, BarTable
from ensemble_gui.ui.widgets.basic import column, described, framed, label, row, tabs
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

BAR, MOST_BARS = 40, 6


class ScoreBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.found: Verdict | None = None

    def show_verdict(self, found: Verdict | None) -> None:
        self.found = found
        self.setFixedHeight(BAR * min(len(found.classes), MOST_BARS) if found else 0)
        self.setAccessibleName("; ".join(found.sums) if found else tr("Class scores"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (found := self.found) is None:
            return
        leading = sorted((-found.scores).argsort(kind="stable")[:MOST_BARS].tolist())
        left, right = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, index in enumerate(leading):
                each, box = found.classes[index], QRectF(0, line * BAR, self.width(), BAR - 4)
                painter.fillRect(box, QColor(theme.now.window))
                painter.fillRect(
                    box.adjusted(0, 0, (found.scores[index] - 1) * box.width(), 0), tint(each.key)
                )
                draw_symbol(painter, QPointF(12, box.center().y()), Symbol.TRAINING, each.key, 12)
                text = box.adjusted(26, 2, -8, -2)
                painter.setPen(QColor(theme.now.ink))
                painter.setFont(theme.font(13, bold=True))
                painter.drawText(
                    text, right | Qt.AlignmentFlag.AlignVCenter, figure(found.scores[index])
                )
                painter.setFont(theme.font(12))
                for words, side in (
                    (each.name, Qt.AlignmentFlag.AlignTop),
                    (found.sums[index], Qt.AlignmentFlag.AlignBottom),
                ):
                    room = int(text.width()) - 52
                    painter.drawText(
                        text,
                        left | side,
                        painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, room),
                    )


class WaterfallChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("The raw score, round by round"), tr("Round"), "F")
        self.least_steps[0] = 1
        self.setFixedHeight(160)

    def show_waterfall(self, found: Waterfall | None) -> None:
        self.setVisible(found is not None)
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
        probe = self.workspace.view_state.probe
        return None if probe is None else ask(shapley_values, self.workspace.lens, probe).later()

    def sync(self) -> None:
        if self.workspace.view_state.probe is None:
            self._show(None)

    def _show(self, found: Attribution | None) -> None:
        self.found = found
        self.table.setVisible(found is not None)
        if found is None:
            self.about.setText(tr("Click the canvas with the Probe tool, or type a place above."))
            return
        changes, schema = found.changes, found.schema
        self.about.setText(
            tr(
                "“{name}” scores {usual} on average, and {score} here. These estimated Shapley "
                "values make up the difference.",
                name=found.label.name,
                usual=figure(found.usual),
                score=figure(round(found.usual + changes.sum(), 12)),
            )
        )
        order = np.argsort(-np.abs(changes), kind="stable").tolist()
        low, high = changes.min(initial=0), changes.max(initial=0)
        zero, *ends = (np.append(0, changes) - low) / (high - low or 1)
        colours = QColor(theme.now.quiet), theme.class_colour(found.label.key)
        names = [
            f"{schema.features[j]} = {value_text(found.point[j], schema.categories[j], 5)}"
            for j in order
        ]
        bars = [
            Bar(signed(round(changes[j], 3)), zero, ends[j], colours[int(changes[j] > 0)])
            for j in order
        ]
        self.table.show_bars(tr("Feature"), names, {tr("Moves the score by"): bars})


class ProbePanel(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.place = described(
            QLineEdit(),
            tr("Probe"),
            tr("Type one value for each feature, with commas. A gap is ?."),
        )
        self.place.editingFinished.connect(self._move)
        self.names = label(role="quiet", wrap=True)
        self.headline, self.rule = label(role="headline", wrap=True), label(role="quiet", wrap=True)
        self.bars, self.waterfall = ScoreBars(), WaterfallChart()
        self.opinions = LazyTableView(workspace, tr("Members"), opinions_table, self._arguments)
        self.features = AttributionPage(workspace)
        members = framed(column(self.rule, self.waterfall, (self.opinions, 1), gap=3))
        self.tabs = tabs({tr("By member"): members, tr("By feature"): self.features})
        self.setLayout(
            column(
                self.names,
                row((self.place, 1), self.opinions.copy_button()),
                self.headline,
                self.bars,
                (self.tabs, 1),
            )
        )
        self.watch(self._request, self._show)

    def _arguments(self) -> tuple[Lens, Point] | None:
        probe = self.workspace.view_state.probe
        return None if probe is None else (self.workspace.lens, probe)

    def _request(self) -> Request | None:
        arguments = self._arguments()
        return ask(verdict, *arguments) if arguments else None

    def sync(self) -> None:
        probe = self.workspace.view_state.probe
        data, row = self.workspace.data, self.workspace.probed_row
        self.names.setText(listing(data.features, 6) if row is None else point_title(data, row))
        if not self.place.isModified():
            self.place.setText(point_text(probe or (), data.schema))
            self.place.setCursorPosition(0)
        if probe is None:
            self._show(None)
            self.rule.setText(tr("Click the canvas with the Probe tool, or type a place above."))

    def _move(self) -> None:
        if self.place.isModified():
            try:
                probe = parse_point(self.place.text(), self.workspace.data.schema)
            except InputError as error:
                self.workspace.remarked.emit(str(error))
            else:
                self.place.setModified(False)
                self.workspace.look(probe=probe)

    def _show(self, found: Verdict | None) -> None:
        self.bars.show_verdict(found)
        self.waterfall.show_waterfall(found.waterfall if found else None)
        self.rule.setText(found.rule if found else "")
        name = found.decision.text if found else ""
        self.headline.setText(
            tr("A tie, which goes to {name}", name=name) if found and found.is_tie else name
        )
