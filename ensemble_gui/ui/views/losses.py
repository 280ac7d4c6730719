"""The loss that the method lowers, with the training points on it, and each round's step down."""

import numpy as np
from PySide6.QtCore import Qt

from ensemble_gui.model.analysis.margin_losses import AlphaRule
from ensemble_gui.presenters.theory import (
    LOSS_NAMES,
    AlphaPicture,
    LossPicture,
    alpha_picture,
    loss_picture,
)
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded
from ensemble_gui.ui.plots.shapes import DASHED, DOTTED, Dots, Line, bars, level
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.views.answer import AnswerView, Layer, Panes, PointsChart, plot
from ensemble_gui.ui.widgets.basic import column, framed
from ensemble_gui.ui.widgets.typeset import Calculation
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace

BINS, BARS_HEIGHT = 40, 0.25
MOST_DOTS = 5_000  # Of each class, evenly through its margins.
ERRORS = 1 / (1 + np.exp(-np.linspace(-14, 14, 281)))  # Closer together towards the steep ends.


class AlphaChart(Chart):
    """A member's weight α against its error ε, with every round on the curve."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("α against ε"), tr("Weighted error ε"), tr("Weight α"))
        self._rounds = np.empty((2, 0))
        self.picked.connect(
            lambda x, y: workspace.playhead.go_to(self.nearest(x, y, *self._rounds) + 1)
        )

    def show_rounds(self, found: AlphaPicture) -> None:
        now, rule = theme.now, found.rule
        least = float(rule.alpha(0.01))
        top = float(found.alphas.max(initial=least, where=np.isfinite(found.alphas)))
        self.set_ranges(padded(0, 1), padded(float(rule.alpha(0.97)), top))
        self._rounds = np.array([found.errors, found.alphas.clip(max=top)])  # Even an infinite one.
        error, alpha = self._rounds[:, found.current]
        errors = np.union1d(ERRORS, found.errors[found.errors > 0])
        # The plain rule is there for comparison, unless it is the one in use.
        pens = {AlphaRule(): pen(now.faint, 1.2, DASHED), rule: pen(now.accent, 2.4)}
        name = phrase("K = {classes}, rate {rate:g}")
        curves = [(tr(name, **vars(r)), Line(errors, r.alpha(errors), pens[r])) for r in pens]
        layers: list[Layer] = [
            level(0),
            *curves,
            Line((-1, error, error), (alpha, alpha, -9), pen(now.second, 1, DASHED)),
            (tr("every round"), Dots(self._rounds[0], self._rounds[1], now.ink, 6)),
            (found.name, Dots(error, alpha, now.second, 12)),
        ]
        plot(self, layers)


class LossesView(AnswerView[LossPicture]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, lambda: ask(loss_picture, workspace.lens))
        self.chart = PointsChart(workspace, tr("The loss of each point"), tr("Loss"))
        self.chart.setMinimumHeight(150)
        self.headline, self.alpha = self.figure(lambda found: found.headline), AlphaChart(workspace)
        self.working, self.alpha_working = Calculation(), Calculation()
        about = tr("Each dot is a training point. Click one to select it.")
        losses = self.chart.titled(tr("The loss of each point"), about, "losses")
        self._step = self.alpha.titled(tr("α against ε"), tr("Click to go to a round."), "alpha")
        self._steps = framed(column(self.alpha_working, (self._step, 1)))
        whose = self.remark(lambda _: tr("of the ensemble, on training points"))
        charts = Panes((column(self.working, (losses, 1)), 4), (self._steps, 3), wide=700)
        self.setLayout(column(column(self.headline, whose, gap=0), (charts, 1)))
        self.charts, self._without = [self.chart], self.options.without
        self.watch(lambda: ask(alpha_picture, workspace.lens), self._show_alpha)

    def _show_alpha(self, found: AlphaPicture | None) -> None:
        self.alpha_working.show_sections([found.working] if found else [])
        if found:
            self.alpha.show_rounds(found)
        else:
            self.alpha.clear_shapes()

    def clear(self) -> None:
        self.working.show_sections([])

    def draw(self, found: LossPicture) -> None:
        self.working.show_sections([found.working])
        now, margins = theme.now, found.margins
        across, top, curves = padded(*found.across), found.top, margins.curves
        self.chart.set_names(found.axis, tr("Loss"))
        self.chart.set_ranges(across, padded(0, top))

        counts, edges = np.histogram(margins.values, BINS, found.across)
        heights, fill = counts / counts.max() * BARS_HEIGHT * top, theme.veiled(now.faint, 0.35)
        layers: list[Layer] = [(tr("where the points lie"), bars(edges, heights, fill))]
        near = np.append(np.linspace(-3, 3, 121).round(9), 1e-9) * margins.bend
        m = np.union1d(np.linspace(*across, 300), near)
        pens = {
            "zero-one": pen(now.ink, 1.3),
            "exponential": pen(now.accent, 1.3, Qt.PenStyle.DashDotLine),
            "logistic": pen(now.second, 1.3),
            "hinge": pen(now.quiet, 1.3, DASHED),
            "squared": pen(now.quiet, 1.3, DOTTED),
            "absolute": pen(now.accent, 1.3, Qt.PenStyle.DashDotLine),
            "huber": pen(now.second, 1.3),
            "quantile": pen(now.ink, 1.3, DASHED),
        }
        pens[margins.loss] = pen(pens[margins.loss].color(), 3)
        texts = {name: tr(text) for name, text in LOSS_NAMES.items()}
        texts[margins.loss] = tr("{loss}, in use", loss=texts[margins.loss])
        for name, loss in curves.items():
            if name in (margins.loss, "zero-one") or "other-losses" not in self._without:
                layers.append((texts[name], Line(m, loss(m).clip(max=4 * top), pens[name])))
        diameter = min(max(26 * len(margins.values) ** -0.25, 5), 11)
        for key in np.unique(found.keys).tolist():
            own = np.sort(margins.values[found.keys == key])
            own = own[np.linspace(0, len(own) - 1, min(len(own), MOST_DOTS)).round().astype(int)]
            colour = theme.veiled(theme.class_colour(key), 0.8)
            layers.append(Dots(own, curves[margins.loss](own), colour, diameter))
        self.chart.place_points(found.ids, margins.values, margins.losses)
        plot(self.chart, layers)

    def sync(self) -> None:
        has_alpha = any(
            phase.name == "alpha" for phase in self.workspace.playhead.explanation.phases
        )
        for part in (self._step, self._steps):  # The chart may have left its place, to be enlarged.
            part.setVisible(has_alpha)
        if self._without != self.options.without:
            self._without = self.options.without
            if self.found:
                self.draw(self.found)
