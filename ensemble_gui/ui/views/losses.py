"""The losses against the margin, with the training points on the one that the method lowers."""

import numpy as np

from ensemble_gui.model.analysis.margin_losses import LOSSES
from ensemble_gui.presenters.theory import LOSS_NAMES, LossPicture, loss_picture
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded
from ensemble_gui.ui.plots.legend import line_entry, patch_entry
from ensemble_gui.ui.plots.shapes import DASHED, DOTTED, Dots, Line, Shape, bars
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.widgets.basic import column
from ensemble_gui.ui.widgets.typeset import Calculation
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace

BINS, BARS_HEIGHT = 40, 0.25
LEAST_REACH, LEAST_TOP = 2.0, 3.0
MOST_DOTS = 5_000  # Of each class, evenly through its margins.


class LossesView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: LossPicture | None = None
        self._selected: tuple[int, ...] = ()
        self._shapes: list[Shape] = []
        self.chart = Chart(tr("Loss against the margin"), tr("Margin"), tr("Loss"))
        self.chart.picked.connect(self._select)
        self.working = Calculation()
        about = tr("Each dot is a training point. Click one to select it.")
        block = self.chart.titled(tr("Loss against the margin"), about, "losses")
        self.setLayout(column((block, 1), self.working))
        self.watch(lambda: ask(loss_picture, workspace.lens), self._show)

    def _show(self, found: LossPicture | str | None) -> None:
        self.found = found if isinstance(found, LossPicture) else None
        self.working.show_sections([self.found.working] if self.found else [])
        if not isinstance(found, LossPicture):
            self.chart.clear_shapes(found or "")
            return
        now, margins = theme.now, found.margins
        reach = 1 if margins.kind == "lead" else LEAST_REACH
        low = float(np.floor(margins.values.min(initial=-reach)))
        high = float(np.ceil(margins.values.max(initial=reach)))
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
        if margins.loss != "zero-one":
            texts[margins.loss] = tr("{loss}, in use", loss=texts[margins.loss])
        entries = [line_entry(text, pens[name]) for name, text in texts.items()]
        self.chart.show_key([*entries, patch_entry(tr("where the points lie"), fill)])
        self._draw()

    def sync(self) -> None:
        if (selected := self.workspace.selected_ids(MOST_DOTS)) != self._selected:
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
            places = np.column_stack([found.margins.values, found.margins.losses])
            distances = np.hypot(*((places - (x, y)) / self.chart.frame.pixel_size).T)
            self.workspace.select_ids([found.ids[distances.argmin()]])
