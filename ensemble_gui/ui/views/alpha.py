"""A member's say α against its error ε, with every round on the curve."""

import numpy as np

from ensemble_gui.model.analysis.member_say import Say
from ensemble_gui.presenters.theory import SayPicture, say_picture
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded
from ensemble_gui.ui.plots.legend import dot_entry, line_entry
from ensemble_gui.ui.plots.shapes import DASHED, Dots, Line, Shape, level
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.widgets.basic import column
from ensemble_gui.ui.widgets.typeset import Calculation
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace

ERRORS = 1 / (1 + np.exp(-np.linspace(-14, 14, 281)))  # Closer together towards the steep ends.


class AlphaView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: SayPicture | None = None
        self.chart = Chart(tr("α against ε"), tr("Weighted error ε"), tr("Say α"))
        self.chart.picked.connect(self._go)
        self.working = Calculation()
        block = self.chart.titled(tr("α against ε"), tr("Click to go to a round."), "alpha")
        self.setLayout(column((block, 1), self.working))
        self.watch(lambda: ask(say_picture, workspace.lens), self._show)

    def _show(self, found: SayPicture | None) -> None:
        self.found = found
        self.working.show_sections([found.working] if found else [])
        if found is None:
            self.chart.clear_shapes()
            return
        now, say, curve = theme.now, found.say, pen(theme.now.accent, 2.4)
        finite = found.alphas[np.isfinite(found.alphas)]
        self._top = float(finite.max(initial=float(say.alpha(0.01))))
        self.chart.set_ranges(padded(0, 1), padded(float(say.alpha(0.97)), self._top))
        errors = np.union1d(ERRORS, found.errors[found.errors > 0])
        shapes: list[Shape] = [level(0), Line(errors, say.alpha(errors), curve)]
        entries = [
            line_entry(
                tr("K = {classes}, rate {rate:g}", classes=say.classes, rate=say.rate), curve
            )
        ]
        if say != Say():
            plain = pen(now.faint, 1.2, DASHED)
            shapes.insert(0, Line(ERRORS, Say().alpha(ERRORS), plain))
            entries.append(line_entry(tr("K = {classes}, rate {rate:g}", classes=2, rate=1), plain))
        if len(found.errors):
            alphas = found.alphas.clip(max=self._top)  # An infinite one stands at the top.
            error, alpha = found.errors[found.current], alphas[found.current]
            shapes += [
                Line((-1, error, error), (alpha, alpha, -9), pen(now.second, 1, DASHED)),
                Dots(found.errors, alphas, now.ink, 6),
                Dots(error, alpha, now.second, 12),
            ]
            entries += [dot_entry(tr("every round"), now.ink), dot_entry(found.name, now.second)]
        self.chart.show_shapes(shapes)
        self.chart.show_key(entries)

    def _go(self, x: float, y: float) -> None:
        if (found := self.found) and len(found.errors):
            places = np.column_stack([found.errors, found.alphas.clip(max=self._top)])
            distances = np.hypot(*((places - (x, y)) / self.chart.frame.pixel_size).T)
            self.workspace.go_to(int(distances.argmin()) + 1)
