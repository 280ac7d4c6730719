"""A line and a band for each entry. Pointing, or the arrow keys, tell a point's figures."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QToolTip

from ensemble_gui.model.analysis.variables import Variable, is_wide
from ensemble_gui.model.arrays import Floats
from ensemble_gui.presenters import sweeps
from ensemble_gui.presenters.comparison import Contender
from ensemble_gui.presenters.sweeps import Scale
from ensemble_gui.presenters.view_state import Extent
from ensemble_gui.text.formatting import number
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, amount_tick, padded, percent_tick
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.legend import line_entry
from ensemble_gui.ui.plots.shapes import Dots, Line, Note, Shape, band, level
from ensemble_gui.ui.views.entries import pen_of
from ensemble_gui.ui.widgets.basic import tip

MOST_DOTTED = 25
REACH = 18  # In pixels, from a click to its point.
_MOVES = {  # Among the entries, and along the values.
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter


@dataclass(frozen=True, eq=False)
class SweepLine:
    entry: Contender
    name: str
    mean: Floats
    spread: Floats
    varies: bool  # Or else the entry lacks the setting, and its line is level.
    current: float | None  # The value in use, if this entry is the one on the canvas.

    @property
    def pen(self) -> QPen:
        return pen_of(self.entry, 2)


class SweepChart(Chart):
    chosen = Signal(object, object, float)  # An entry, and a variable with its value.

    def __init__(self) -> None:
        super().__init__(tr("Sweep"))
        self.series: list[SweepLine] = []
        self._values: Floats = np.empty(0)
        self._about: tuple[Variable, Scale] | None = None
        self._clicked = (0.0, 0.0)
        self._cursor = (0, 0)  # The keyboard's point: an entry's place, and a value's.
        self.offer_log()
        self.picked.connect(lambda *at: setattr(self, "_clicked", at))
        self.released.connect(self._choose)

    def show_axes(self, variable: Variable, values: tuple[float, ...], scale: Scale) -> None:
        low, high = values[0], values[-1]
        if not self._about or self._about[0] != variable or tuple(self._values) != values:
            self.set_log(variable.name != "size" and is_wide(low, high))
        self._about, self._values = (variable, scale), np.array(values, dtype=np.float64)
        self.tick_text = [
            percent_tick if variable.is_share else number,
            percent_tick if scale.is_share else amount_tick,
        ]
        self.least_steps[0] = int(variable.is_whole)
        self.set_names(sweeps.title_of_variable(variable), scale.title)
        if self.log:
            self.log.setVisible(low > 0)

    def show_series(self, series: list[SweepLine], message: str = "") -> None:
        self.series, x = series, self._values
        scale = self._about[1] if self._about else Scale()
        limits = (-1, 1) if scale.measure == "correlation" else (0, 1 if scale.is_share else np.inf)
        bands: list[Shape] = []
        lines: list[Shape] = []
        for each in series:
            colour = each.pen.color()
            bands.append(band(x, each.mean, each.spread, theme.veiled(colour, 0.09), limits))
            lines.append(Line(x, each.mean, each.pen))
            if len(x) == 1 or (each.varies and len(x) <= MOST_DOTTED):
                lines.append(Dots(x, each.mean, colour, 6))
        for each in series:
            if each.current is not None and x[0] <= each.current <= x[-1]:
                y = each.mean[x == each.current]
                rings = ((theme.now.ink, 14), (theme.now.card, 11), (each.pen.color(), 7))
                lines += [Dots(x[x == each.current], y, *ring) for ring in rings]
        has_scores = any(np.isfinite(each.mean).any() for each in series)
        up = self._extent(scale) if has_scores else (0, 1)
        self.set_ranges(self._across(), up)
        self.show_shapes([*bands, level(0), *lines] if has_scores else [], message)
        self.show_key([line_entry(each.name, each.pen) for each in series])

    def _across(self) -> Extent:
        low, high = padded(self._values[0], self._values[-1])
        return (max(low, 0.8 * self._values[0]) if self._values[0] > 0 else low), high

    def _extent(self, scale: Scale) -> Extent:
        """From 0. Correlations have one scale, whichever methods they are of."""
        means, spreads = (
            np.array([getattr(each, name) for each in self.series]) for name in ("mean", "spread")
        )
        if scale.measure == "correlation":
            return padded(np.nanmin(means, initial=0), 1)
        return padded(0, np.nanmax(means + spreads, initial=0 if scale.has_units else 0.01))

    def _choose(self) -> None:
        if not (self._about and self.series):
            return
        points = [np.column_stack([self._values, each.mean]) for each in self.series]
        offsets = self.frame.to_pixels(np.vstack(points)) - self.frame.to_pixels(self._clicked)
        distances = np.nan_to_num(np.hypot(*offsets.T), nan=np.inf)
        if distances.min() <= REACH * self.zoom:
            line, at = divmod(int(distances.argmin()), len(self._values))
            self._cursor = line, at
            self._apply()

    @property
    def _point(self) -> tuple[SweepLine, int]:
        """At the cursor, which a smaller sweep may have left outside."""
        line, at = self._cursor
        return self.series[line % len(self.series)], min(at, len(self._values) - 1)

    def _apply(self) -> None:
        each, at = self._point
        if self._about and self._about[0].of != "damage" and np.isfinite(each.mean[at]):
            self.chosen.emit(each.entry, self._about[0], self._values[at])

    def _takes(self, key: int) -> bool:
        return super()._takes(key) or (bool(self.shapes) and key in (*_MOVES, *_ENTER))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Zoomed in, the arrows pan, as in every chart."""
        if super()._takes(key := event.key()) or not self._takes(key):
            super().keyPressEvent(event)
        elif key in _ENTER:
            self._apply()
        else:
            down, right = _MOVES[Qt.Key(key)]
            self._cursor = self._cursor[0] + down, max(self._point[1] + right, 0)
            self.redraw()

    def draw_shapes(self, painter: QPainter, frame: Frame) -> None:
        super().draw_shapes(painter, frame)
        if not (self._about and self.shapes and self.hasFocus()) or self.is_printing:
            return
        each, at = self._point
        if np.isfinite(y := each.mean[at]):
            score = self._about[1].text(y)
            text = tr("{name}: {details}", name=each.name, details=score)
            Dots(self._values[at], y, each.pen.color(), 12).draw(painter, frame)
            Note(self._values[at], y, text).draw(painter, frame)

    def figures_at(self, position: QPointF) -> str:
        """Every entry's mean and spread, at the value nearest to a place in the widget."""
        if not (self._about and self.shapes):
            return ""
        (variable, scale), x = self._about, self._values
        across = self.frame.to_pixels(np.column_stack([x, x]))[:, 0]
        at = int(np.abs(across - self.inside(position)[0]).argmin())
        lines = [f"{sweeps.title_of_variable(variable)} {sweeps.value_text(variable, x[at])}"]
        for each in self.series:
            if np.isfinite(each.mean[at]):
                scores = (scale.text(own[at]) for own in (each.mean, each.spread))
                lines.append(tr("{name}: {details}", name=each.name, details=" ± ".join(scores)))
        if variable.of != "damage":
            lines.append(tr("Click a point to use its settings."))
        return "\n".join(lines)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (text := self.figures_at(QPointF(event.pos()))):
            QToolTip.showText(event.globalPos(), tip(text).replace(" ", "&nbsp;"), self)
            return True
        return bool(super().viewportEvent(event))
