"""How much the members differ: a matrix of pairs, and the κ-error plot."""

from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.metrics.diversity import Diversity
from ensemble_gui.presenters.point_sets import ON_SET
from ensemble_gui.presenters.theory import pairs_of_members
from ensemble_gui.text.formatting import figure, short
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded, percent_tick
from ensemble_gui.ui.plots.legend import Entry
from ensemble_gui.ui.plots.shapes import Dots, Picture, Shape
from ensemble_gui.ui.views.answer import AnswerView, Panes, hint
from ensemble_gui.ui.widgets.basic import Choice, column, label
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

MEASURES = {
    "rho": phrase("Correlation ρ"),
    "disagreement": phrase("Disagreement"),
    "double_fault": phrase("Double fault"),
    "q": phrase("Q statistic"),
    "kappa": phrase("Cohen's κ"),
    "outputs": phrase("Correlation of outputs"),
}
MEANINGS = {
    "outputs": phrase("1 if two trees push the same points the same way, −1 if oppositely."),
    "disagreement": phrase("The share of points that just one of the two gets right."),
    "double_fault": phrase("The share of points that both get wrong."),
    "q": phrase("1 if they fail on the same points, 0 if independently, −1 if never together."),
    "rho": phrase("1 if two members are right on the same points, and 0 if they are independent."),
    "kappa": phrase("How far their votes agree beyond chance: 1 is always."),
}
SHARES = ("disagreement", "double_fault")  # The others run from -1 to 1.
LEAST_CHART_HEIGHT = 150


def _levels(values: ArrayLike) -> Ints:
    """From -1 to 1 as places among `_colours`, whose last is for NaN."""
    return np.nan_to_num(127 * (np.clip(values, -1, 1) + 1), nan=255).round().astype(np.uint8)


@cache
def _colours(now: theme.Theme) -> Ints:
    ends = now.second, theme.blend(now.accent, now.ink, 0.35)
    scale = [theme.blend(now.card, ends[level > 127], abs(level / 127 - 1)) for level in range(255)]
    return np.array([colour.rgb() for colour in (*scale, QColor(now.line))], dtype=np.uint32)


def _swatch(text: str, level: int) -> Entry:
    """Outlined, as the colour of 0 is the background's. On paper, cells below 0 are striped."""

    def sample(painter: QPainter) -> None:
        painter.setPen(QColor(theme.now.faint))
        painter.setBrush(QColor(int(_colours(theme.now)[level])))
        painter.drawRect(box := QRectF(-6.5, -5.5, 13, 11))
        if theme.is_on_paper and 0 <= level < 127:
            painter.fillRect(box, QBrush(QColor(theme.now.card), Qt.BrushStyle.BDiagPattern))

    return Entry(text, sample, level)


class DiversityView(AnswerView[Diversity]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, self._request)
        about = tr("How two members are compared.")
        self.measure = Choice(tr("Measure"), about, lambda name: self.choose(diversity=name))
        self.mean, self.meaning = self.figure(self._mean), self.remark(self._meaning)
        self.pair, self.hint = label(role="quiet", wrap=True), hint()
        self.matrix = Chart(tr("Pairs of members"), tr("Member"), tr("Member"))
        self.matrix.least_steps = [1, 1]
        self.matrix.tick_text = [self._member_at, lambda y: self._member_at(-y)]
        self.matrix.picked.connect(self._pick_cell)
        self.cloud = Chart(tr("κ-error plot"), tr("κ: how alike the two vote"), tr("Mean error"))
        self.cloud.tick_text[1] = percent_tick
        self.cloud.picked.connect(self._pick_dot)
        self._cloud_block = cloud = self.cloud.titled(
            tr("κ-error plot"),
            tr("Each dot is a pair. Good ensembles lie low and to the left: accurate, yet unlike."),
            "kappa-error",
        )
        matrix = self.matrix.titled(
            tr("Pairs of members"),
            tr("Each cell is a pair. Correlations have the same colours for every method."),
            "pairs",
        )
        self.charts = self.matrix, self.cloud
        for chart in self.charts:
            chart.setMinimumHeight(LEAST_CHART_HEIGHT)
        matrix.heading.addWidget(self.measure)
        self.measure.setFixedWidth(140)
        charts = Panes((matrix, 6), (cloud, 5), across=(1, 1))
        self.setLayout(column(self.mean, self.meaning, (charts, 1), self.pair, self.hint, gap=4))

    def _request(self) -> Request:
        lens = replace(self.workspace.lens, soloed=frozenset(), focus=None)  # A solo picks a pair.
        return ask(pairs_of_members, lens, self.workspace.experiment.scored_set)

    @property
    def _measure(self) -> str:
        chosen = self.options.diversity
        return chosen if not self.found or chosen in self.found.matrices else "rho"

    def _member_at(self, place: float) -> str:
        members = self.found.members if self.found else ()
        if not 1 <= round(place) <= len(members):
            return ""
        return self.workspace.playhead.explanation.member_name(members[round(place) - 1], True)

    def _pick_cell(self, x: float, y: float) -> None:
        if self.found:
            places = (np.round([x, -y]).astype(int) - 1).clip(0, len(self.found.members) - 1)
            self._solo(self.found.members[places].tolist())

    def _pick_dot(self, x: float, y: float) -> None:
        if found := self.found:
            self._solo(found.pairs[self.cloud.nearest(x, y, found.kappas, found.errors)].tolist())

    def _solo(self, members: list[int]) -> None:
        self.workspace.playhead.adjust_lens(soloed=frozenset(members), focus=None)

    def _mean(self, found: Diversity) -> str:
        return f"{tr(MEASURES[self._measure])} = {figure(found.means[self._measure])}"

    def _meaning(self, found: Diversity) -> str:
        where = tr("The mean over pairs of members, {where}.", where=tr(ON_SET[found.point_set]))
        sentences = [where, tr(MEANINGS[self._measure])]
        if (shown := len(found.members)) < found.counted:
            text = phrase("{shown} of the {counted:,} members are shown.")
            sentences.append(tr(text, shown=shown, counted=found.counted))
        return " ".join(sentences)

    def _cells(self, found: Diversity) -> Picture:
        """It sets the matrix's ranges and key too. Only a share's scale follows the data."""
        values, size = found.matrices[self._measure], len(found.members)
        values = np.where(np.eye(size, dtype=bool), np.nan, values)
        is_share = self._measure in SHARES
        most = max(np.ceil(10 * np.nanmax(values, initial=0)), 1) / 10 if is_share else 1
        steps = (0, 0.5, 1) if is_share else (-1, -0.5, 0, 0.5, 1)
        key = [_swatch(short(most * s), int(_levels(s))) for s in steps]
        is_whole = np.isnan(values).sum() == size
        key.append(replace(_swatch(tr("undefined"), -1), is_shown=not is_whole))
        across, up = (0.5, size + 0.5), (-size - 0.5, -0.5)
        self.matrix.show_key(key)
        self.matrix.set_ranges(across, up)
        return Picture(_levels(values / most), _colours, across, up)

    def sync(self) -> None:
        if self.found:
            self.show_answer(self.found)

    def clear(self) -> None:
        for part in (self.measure, self.pair, self.hint):
            part.hide()

    def draw(self, found: Diversity) -> None:
        names = {name: tr(text) for name, text in MEASURES.items() if name in found.matrices}
        self.measure.offer(names, self._measure)
        self.measure.show()
        self._cloud_block.setVisible(bool(len(found.kappas)))
        cells: list[Shape] = [self._cells(found)]
        dots: list[Shape] = [
            Dots(found.kappas, found.errors, theme.veiled(theme.now.accent, 0.55), 7)
        ]

        places = np.flatnonzero(np.isin(found.members, list(self.workspace.lens.soloed)))
        has_pair = len(places) == len(self.workspace.lens.soloed) == 2
        self.pair.setVisible(has_pair)
        self.hint.setHidden(has_pair)
        if has_pair:
            first, second = (self._member_at(place + 1) for place in places.tolist())
            figures = [
                f"{tr(MEASURES[name])} {figure(matrix[*places], 2)}"
                for name, matrix in found.matrices.items()
            ]
            text = phrase("Members {first} and {second}: {figures}")
            self.pair.setText(tr(text, first=first, second=second, figures=tr(", ").join(figures)))
            chosen = (found.pairs == found.members[places]).all(axis=1)[: len(found.kappas)]
            for colour, diameter in ((theme.now.ink, 12), (theme.now.glow, 9)):
                cells.append(Dots(places + 1, -places[::-1] - 1, colour, diameter))
                dots.append(Dots(found.kappas[chosen], found.errors[chosen], colour, diameter))
        elif len(found.kappas):
            self.hint.setText(
                tr("Click a cell or a dot to see that pair alone. It ties where the two differ.")
            )
        else:
            self.hint.setText(tr("Click a cell to see that pair alone."))
        self.matrix.show_shapes(cells)
        self.cloud.set_ranges(
            padded(np.nanmin(found.kappas, initial=0), 1),
            padded(0, np.nanmax(found.errors, initial=0.05)),
        )
        self.cloud.show_shapes(dots)
