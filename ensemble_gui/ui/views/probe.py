"""One place in feature space: each member's vote, and how they add up to the decision."""

import re

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import MAX_MAGNITUDE, InputError
from ensemble_gui.presenters.probe import Verdict, Waterfall, opinions_table, verdict
from ensemble_gui.text.formatting import figure, listing, number
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, Columns, level, padded
from ensemble_gui.ui.plots.region_image import tint
from ensemble_gui.ui.plots.symbols import Symbol, draw_symbol
from ensemble_gui.ui.views.base import View
from ensemble_gui.ui.widgets.basic import column, described, label, row
from ensemble_gui.ui.widgets.fields import parse_number
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

BAR, MOST_BARS = 40, 6


def parse_point(text: str, features: tuple[str, ...]) -> tuple[float, ...]:
    """Numbers between commas, or between spaces or semicolons if their decimals are commas."""
    text = text.strip(" ()[]").replace("\uff0c", ", ")
    for separator in (r"\s*;\s*|,?\s+", r"\s*,\s*"):
        if len(parts := re.split(separator, text)) == len(features):
            point = tuple(map(parse_number, parts))
            if max(map(abs, point)) <= MAX_MAGNITUDE:
                return point
    raise InputError(
        tr("The probe needs one number for each of: {features}.", features=listing(features))
    )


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


class ProbePanel(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.place = described(
            QLineEdit(), tr("Probe"), tr("Type one number for each feature, with commas.")
        )
        self.place.editingFinished.connect(self._move)
        self.names = label(role="quiet", wrap=True)
        self.headline, self.rule = label(role="headline", wrap=True), label(role="quiet", wrap=True)
        self.bars, self.waterfall = ScoreBars(), WaterfallChart()
        self.opinions = LazyTableView(workspace, tr("Members"), opinions_table, self._arguments)
        self.setLayout(
            column(
                self.names,
                row((self.place, 1), self.opinions.copy_button()),
                self.headline,
                self.bars,
                self.rule,
                self.waterfall,
                (self.opinions, 1),
            )
        )
        self.watch(self._request, self._show)

    def _arguments(self) -> tuple[Lens, tuple[float, ...]] | None:
        probe = self.workspace.view_state.probe
        return None if probe is None else (self.workspace.lens, probe)

    def _request(self) -> Request | None:
        arguments = self._arguments()
        return ask(verdict, *arguments) if arguments else None

    def sync(self) -> None:
        probe = self.workspace.view_state.probe
        self.names.setText(listing(self.workspace.data.features, 6))
        if not self.place.isModified():
            self.place.setText(", ".join(map(number, probe or ())))
        if probe is None:
            self._show(None)
            self.rule.setText(tr("Click the canvas with the Probe tool, or type a place above."))

    def _move(self) -> None:
        if self.place.isModified():
            try:
                probe = parse_point(self.place.text(), self.workspace.data.features)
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
