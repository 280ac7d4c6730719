"""The loss that the method lowers, with the training points on it, and each round's step down."""

import numpy as np

from ensemble_gui.model.analysis.margin_losses import LOSSES, AlphaRule
from ensemble_gui.presenters.theory import (
    LOSS_NAMES,
    AlphaPicture,
    LossPicture,
    alpha_picture,
    loss_picture,
)
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded
from ensemble_gui.ui.plots.legend import dot_entry, line_entry, patch_entry
from ensemble_gui.ui.plots.shapes import DASHED, DOTTED, Dots, Line, Shape, bars, level
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.widgets.basic import column, framed, label
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.typeset import Calculation
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace

BINS, BARS_HEIGHT = 40, 0.25
LEAST_REACH, LEAST_TOP = 2.0, 3.0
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
        self.show_shapes(
            [
                level(0),
                *(Line(errors, each.alpha(errors), line) for each, line in pens.items()),
                Line((-1, error, error), (alpha, alpha, -9), pen(now.second, 1, DASHED)),
                Dots(self._rounds[0], self._rounds[1], now.ink, 6),
                Dots(error, alpha, now.second, 12),
            ]
        )
        key = [
            line_entry(tr("K = {classes}, rate {rate:g}", **vars(each)), line)
            for each, line in pens.items()
        ]
        self.show_key(
            [*key, dot_entry(tr("every round"), now.ink), dot_entry(found.name, now.second)]
        )


class LossesView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: LossPicture | None = None
        self._selected: tuple[int, ...] = ()
        self._shapes: list[Shape] = []
        self.chart = Chart(tr("Loss against the margin"), tr("Margin"), tr("Loss"))
        self.chart.picked.connect(self._select)
        self.chart.setMinimumHeight(150)
        self.headline, self.alpha = Readout(21, bold=True), AlphaChart(workspace)
        self.working, self.alpha_working = Calculation(), Calculation()
        about = tr("Each dot is a training point. Click one to select it.")
        losses = self.chart.titled(tr("Loss against the margin"), about, "losses")
        self._step = self.alpha.titled(tr("α against ε"), tr("Click to go to a round."), "alpha")
        self._steps = framed(column(self.alpha_working, (self._step, 1)))
        whose = label(tr("of the ensemble, on training points"), "quiet", wrap=True)
        charts = Reflow((column(self.working, (losses, 1)), 3), (self._steps, 2), wide=700)
        self.setLayout(column(column(self.headline, whose, gap=0), (charts, 1)))
        self.watch(lambda: ask(loss_picture, workspace.lens), self._show)
        self.watch(lambda: ask(alpha_picture, workspace.lens), self._show_alpha)

    def _show_alpha(self, found: AlphaPicture | None) -> None:
        self.alpha_working.show_sections([found.working] if found else [])
        if found:
            self.alpha.show_rounds(found)
        else:
            self.alpha.clear_shapes()

    def _show(self, found: LossPicture | str | None) -> None:
        self.found = found if isinstance(found, LossPicture) else None
        self.headline.setText(self.found.headline if self.found else tr("Mean loss"))
        self.working.show_sections([self.found.working] if self.found else [])
        if not isinstance(found, LossPicture):
            self.chart.clear_shapes(found or "")
            return
        now, margins = theme.now, found.margins
        low = float(np.floor(margins.values.min(initial=-LEAST_REACH)))
        high = float(np.ceil(margins.values.max(initial=LEAST_REACH)))
        across = padded(low, high)
        top = float(np.ceil(margins.losses.max(initial=LEAST_TOP)))
        self.chart.set_names(found.axis, tr("Loss"))
        self.chart.set_ranges(across, padded(0, top))

        counts, edges = np.histogram(margins.values, BINS, (low, high))
        fill = theme.veiled(now.faint, 0.35)
        self._shapes = [bars(edges, counts / counts.max() * BARS_HEIGHT * top, fill)]
        m = np.unique([*np.linspace(*across, 300), *np.linspace(-3, 3, 121).round(9), 1e-9])
        pens = {
            "zero-one": pen(now.ink, 1.3),
            "exponential": pen(now.accent, 1.3),
            "logistic": pen(now.second, 1.3),
            "hinge": pen(now.quiet, 1.3, DASHED),
            "squared": pen(now.quiet, 1.3, DOTTED),
        }
        pens[margins.loss].setWidthF(3)
        for name, loss in LOSSES.items():
            self._shapes.append(Line(m, loss(m).clip(max=4 * top), pens[name]))
        diameter = min(max(26 * len(margins.values) ** -0.25, 5), 11)
        for key in np.unique(found.keys).tolist():
            own = np.sort(margins.values[found.keys == key])
            own = own[np.linspace(0, len(own) - 1, min(len(own), MOST_DOTS)).round().astype(int)]
            colour = theme.veiled(theme.class_colour(key), 0.8)
            self._shapes.append(Dots(own, LOSSES[margins.loss](own), colour, diameter))
        texts = {name: tr(text) for name, text in LOSS_NAMES.items()}
        texts[margins.loss] = tr("{loss}, in use", loss=texts[margins.loss])
        entries = [line_entry(text, pens[name]) for name, text in texts.items()]
        self.chart.show_key([*entries, patch_entry(tr("where the points lie"), fill)])
        self._draw()

    def sync(self) -> None:
        has_alpha = any(
            phase.name == "alpha" for phase in self.workspace.playhead.explanation.phases
        )
        for part in (self._step, self._steps):  # The chart may have left its place, to be enlarged.
            part.setVisible(has_alpha)
        if (selected := self.workspace.selection.ids(MOST_DOTS)) != self._selected:
            self._selected = selected
            self._draw()

    def _draw(self) -> None:
        if found := self.found:
            own = found.margins.values[np.isin(found.ids, self._selected)]
            at = own, LOSSES[found.margins.loss](own)
            lit = Dots(*at, theme.now.accent, 15), Dots(*at, theme.now.glow, 11)
            self.chart.show_shapes([*self._shapes, *lit])

    def _select(self, x: float, y: float) -> None:
        if found := self.found:
            nearest = self.chart.nearest(x, y, found.margins.values, found.margins.losses)
            self.workspace.selection.set_ids([found.ids[nearest]])
