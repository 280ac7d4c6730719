"""The score of every cut along one feature, under the points that are being cut."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter

from ensemble_gui.model.analysis.cuts import Candidates, Cut
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.presenters.cuts import CutChoice
from ensemble_gui.text.formatting import short
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, padded
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.region_image import tint
from ensemble_gui.ui.plots.shapes import DOTTED, Dots, Line, Shape, draw_dots
from ensemble_gui.ui.symbols import Symbol, draw_symbol, pen

STRIP = 0.4  # The share of the height that shows the points,
GAP_STRIP = 0.12  # and of the width that shows the gaps.
MOST_DOTTED, MOST_MARKERS, MOST_POINTS = 40, 200, 1_500
RING = 7
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class CutChart(Chart):
    moved = Signal(int, float)  # The user's cut: its feature and its threshold.
    focused = Signal()  # Or no longer.

    def __init__(self) -> None:
        super().__init__(tr("Every cut"))
        self.setAccessibleDescription(tr("Left and Right move your cut, and faster with Shift."))
        self.choice: CutChoice | None = None
        self.along: Candidates | None = None
        self.own: tuple[int, Cut] | None = None  # With its place among the candidates.
        self.places: Floats = np.empty(0)  # Of the candidates, on the lower axis.
        self._top = 1.0
        self.tick_text[1] = lambda score: short(score, 6) if score <= self._top else ""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.picked.connect(self._pick)
        self.setMinimumHeight(128)

    def reframe(self) -> None:
        self.tick_gaps[1] = max(14 * self.zoom, self.height() / 14)  # The points take some room.
        super().reframe()

    def show_cuts(self, choice: CutChoice, along: Candidates) -> None:
        self.choice, self.along, self.own = choice, along, None
        self.set_names(choice.schema.features[along.feature], choice.measure)
        is_missing = np.isnan(along.values)
        known = np.zeros(1) if is_missing.all() else along.values[~is_missing]
        self.bands[0], self.strips[0] = choice.bands(along), GAP_STRIP * bool(is_missing.any())
        self.zoom_axes = (not is_missing.any(), False)
        edge, right = (
            (-0.5, known.max() + 0.5) if self.bands[0] else padded(known.min(), known.max())
        )
        left = edge - (right - edge) * self.strips[0] / (1 - self.strips[0])
        self.places = np.maximum(along.thresholds, edge)
        self._xs = np.where(is_missing, (left + edge) / 2, along.values)
        is_spread = is_missing | bool(self.bands[0])
        room = np.where(is_missing, edge - left, 1) * is_spread
        self._xs += 0.6 * room * ((np.arange(len(is_missing)) * 0.754878 + 0.5) % 1 - 0.5)
        low, high = choice.score_range
        low, self._top = low - 0.12 * (high - low), high + 0.12 * (high - low)
        self.set_ranges((left, right), (low, low + (self._top - low) / (1 - STRIP)))
        self.reframe()
        refusal = choice.refusal(along)
        self.show_shapes([] if refusal else self._curve(choice, along), refusal)

    def _curve(self, choice: CutChoice, along: Candidates) -> list[Shape]:
        now, found = theme.now, choice.cuts
        assert found.best
        shapes: list[Shape] = [
            Line((-1e300, 1e300), found.best.score, pen(now.second, 1, DOTTED)),
            Line(self.places, along.scores, pen(now.quiet, 1.4)),
        ]
        if len(along.scores) <= MOST_DOTTED:
            shapes.append(Dots(self.places, along.scores, now.quiet, 5))
        for cut, colour in ((found.taken, now.ink), (found.best, now.second)):
            if cut and (index := along.index_of(cut)) is not None:
                shapes.append(Dots(self.places[index], cut.score, colour, 11))
        return shapes

    def show_own(self, threshold: float | None) -> Cut | None:
        """Put the user's cut at the candidate nearest to this threshold, and give it."""
        self.own = None
        if self.along and self.shapes and threshold is not None:
            index = self._nearest(threshold)
            self.own = index, self.along.cut(index)
        self.redraw()
        return self.own and self.own[1]

    def _nearest(self, x: float) -> int:
        return int(np.abs(self.places - x).argmin())

    def _pick(self, x: float) -> None:
        assert self.along
        self.moved.emit(self.along.feature, self.places[self._nearest(x)])

    def draw_shapes(self, painter: QPainter, frame: Frame) -> None:
        if self.choice and self.shapes:
            self._draw_strip(painter, frame, self.choice)
            self._draw_points(painter, frame, self.choice, frame.height * STRIP)
        super().draw_shapes(painter, frame)
        painter.setPen(pen(theme.now.accent, 3 if self.hasFocus() else 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if self.own:
            at = frame.point(self.places[self.own[0]], self.own[1].score)
            painter.drawEllipse(at, RING, RING)  # Open, so that the best's dot shows through.
            painter.drawLine(QLineF(at.x(), 0, at.x(), at.y() - RING))
            painter.drawLine(QLineF(at.x(), at.y() + RING, at.x(), frame.height))
        elif self.hasFocus() and not self.is_printing:
            painter.drawRect(frame.rect)

    def _draw_strip(self, painter: QPainter, frame: Frame, choice: CutChoice) -> None:
        """Behind the points, in the colours of what the user's cut says of them."""
        now, height, edge = theme.now, frame.height * STRIP, frame.width * self.strips[0]
        painter.fillRect(QRectF(0, 0, frame.width, height), QColor(now.window))
        if self.own:
            index, cut = self.own
            x = frame.point(self.places[index], 0).x()
            left, right = (tint(choice.sides[side].key, 0.3) for side in cut.favoured.tolist())
            painter.fillRect(QRectF(0, 0, x, height), left)
            painter.fillRect(QRectF(x, 0, frame.width - x, height), right)
            painter.fillRect(
                QRectF(0, 0, edge, height), left if cut.tree.missing_left[0] else right
            )
        painter.fillRect(QRectF(edge - 3, 0, 3, height), QColor(now.card))
        if choice.cuts.scoring.is_regression:
            painter.setPen(pen(now.faint))
            painter.drawLine(QLineF(0, height / 2, frame.width, height / 2))

    def _draw_points(self, painter: QPainter, frame: Frame, choice: CutChoice, room: float) -> None:
        shown = _telling(choice.areas)
        usual = min(max(32 * len(shown) ** -0.35, 3), 12) * min(max(room / 60, 0.8), 1.2)
        diameters = (usual * np.sqrt(choice.areas[shown])).clip(2, room / 2)
        pixels = frame.to_pixels(np.column_stack([self._xs[shown], 0 * shown]))
        pixels[:, 1] = np.clip(
            (1 - choice.heights[shown]) * room, diameters / 2, room - diameters / 2
        )
        keys = choice.keys[shown]
        if len(shown) <= MOST_MARKERS:
            for at, key, size in zip(
                pixels.tolist(), keys.tolist(), diameters.tolist(), strict=True
            ):
                draw_symbol(painter, QPointF(*at), Symbol.TRAINING, key, size)
            return
        for size, key in np.unique(np.column_stack([diameters.round(), keys]), axis=0)[::-1]:
            own = pixels[(diameters.round() == size) & (keys == key)]
            colour = theme.veiled(theme.class_colour(int(key)), 0.75)
            draw_dots(painter, own, colour, size)

    def _takes(self, key: int) -> bool:
        return (key in _STEPS and bool(self.shapes)) or super()._takes(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.shapes and event.key() in _STEPS):
            super().keyPressEvent(event)
            return
        count, is_fast = len(self.places), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        step = _STEPS[Qt.Key(event.key())] * (max(count // 20, 2) if is_fast else 1)
        index = min(max(self.own[0] + step, 0), count - 1) if self.own else count // 2
        self._pick(self.places[index])

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.redraw()
        self.focused.emit()

    focusOutEvent = focusInEvent


def _telling(areas: Floats) -> Ints:
    """Heaviest first: all the points, or else the heaviest and an even spread of the rest."""
    order = np.argsort(-areas, kind="stable")
    if len(order) <= MOST_POINTS:
        return order
    kept = MOST_POINTS // 5
    return np.append(order[:kept], order[kept :: len(order) // (MOST_POINTS - kept)])
