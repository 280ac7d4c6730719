"""The points on the canvas, with their weights, mistakes and numbers."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from ensemble_gui.model.analysis.planes import Plane
from ensemble_gui.model.analysis.prediction_curve import Curve
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.presenters.marks import PointStyles
from ensemble_gui.text.formatting import short, signed
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import FAR_AWAY, Frame
from ensemble_gui.ui.plots.region_image import border_colour
from ensemble_gui.ui.plots.sprites import Sprites, codes, draw_outlines, is_raster
from ensemble_gui.ui.symbols import Symbol, pen

MOST_NUMBERED = 40
MOST_MARKS, MOST_OVERLAPPING = 300, 3_000
SMALLEST, LARGEST = 3, 64  # Diameters in pixels.
FADED = 0.25
_SHAPING = ("areas", "times_drawn", "member_wrong", "residuals")
LONGEST_STICK = 0.1  # Of the plot's height, for a residual of 1.
_CORNERS = np.array([(1, -1), (-1, -1), (1, 1), (-1, 1)])  # The first is preferred.
MARGIN = 2  # Pixels between a number and the plot's edge.


def scale_keys(shares: Floats) -> Ints:
    return theme.SCALE_KEY + (shares * (theme.SCALE_LEVELS - 1)).round().astype(np.intp)


def uncovered(rows: Ints, at: Floats, diameters: Floats, cell: float, frame: Frame) -> Ints:
    """In a dense cloud, only the last small point in each cell of so many pixels can be seen."""
    if len(rows) <= MOST_OVERLAPPING:
        return rows
    across, down = int(frame.width / cell) + 1, int(frame.height / cell) + 1
    is_small = diameters[rows] <= 3 * cell
    small = rows[is_small]
    column, line = (at.take(small, axis=0) / cell).astype(np.intp).T
    topmost = np.full(across * down, -1)
    topmost[line.clip(0, down - 1) * across + column.clip(0, across - 1)] = small
    return np.append(rows[~is_small], topmost[topmost >= 0])


@dataclass(eq=False)
class _Layout:
    setting: object  # What it was made for,
    sources: tuple[object, ...]  # and from.
    at: Floats
    diameters: Floats
    opacity: Floats
    visible: Flags
    shown: Ints  # In the order of drawing.
    ringed: Ints
    picture: QImage | None = None  # Of the markers, if they are many.


class PointLayer:
    def __init__(self) -> None:
        self.data: Dataset | None = None
        self.plane = Plane()
        self.lit: Ints | None = None  # If any are, the others fade.
        self.hidden: Flags | None = None
        self.flipped: Ints = np.empty(0, dtype=np.intp)
        self.styles: PointStyles | None = None
        self.selected: Ints = np.empty(0, dtype=np.intp)
        self.flattened: Curve | None = None  # If the points are to lie at its residuals,
        self.progress = 1.0  # and how far they have got.
        self.zoom = 1.0
        self.growth = 1.0  # Of markers, with the size of the plot.
        self.is_numbered = True
        self._sprites = Sprites()
        self._layout: _Layout | None = None

    def _by_row(self, name: str, default: float) -> NDArray[Any]:
        assert self.data is not None
        ids, styles = self.data.ids, self.styles
        values = None if styles is None else getattr(styles, name)
        if styles is None or values is None or not len(values):
            return np.full(len(ids), default)
        if np.array_equal(ids, styles.ids):
            return values
        place = np.searchsorted(styles.ids, ids).clip(max=len(values) - 1)
        return np.where(styles.ids[place] == ids, values[place], default)

    def pixels(self, data: Dataset, plane: Plane, frame: Frame) -> Floats:
        """Where the points are drawn. Among residuals, a held-out point has no place."""
        at, curve = frame.pixels_of(data, plane), self.flattened
        if curve and curve.ids is not None and curve.residuals is not None:
            place = np.searchsorted(curve.ids, data.ids).clip(max=len(curve.ids) - 1)
            flat = frame.height / 2 + curve.residuals[place] / frame.pixel_size[1]
            at[:, 1] += self.progress * (flat.clip(-FAR_AWAY, FAR_AWAY) - at[:, 1])
            at[curve.ids[place] != data.ids] = -FAR_AWAY
        return at

    def _keys(self, data: Dataset, rows: Ints) -> Ints:
        if data.classes:
            return np.array([label.key for label in data.classes])[data.y[rows]]
        if self.plane.is_curve or not self.plane.scale:
            return np.full(len(rows), theme.PLAIN_KEY)
        return scale_keys(self.plane.shares(data.y[rows]))

    def diameters(self) -> Floats:
        assert self.data is not None
        usual = self.growth * min(max(36 * max(len(self.data), 1) ** -0.245, SMALLEST), 16)
        areas = np.nan_to_num(self._by_row("areas", 1.0), nan=1.0)
        return (usual * np.sqrt(areas)).clip(SMALLEST, LARGEST) * self.zoom

    def _laid_out(self, data: Dataset, frame: Frame) -> _Layout:
        """The same for as long as only the ensemble's mistakes and the selection change."""
        styles = [getattr(self.styles, name, None) for name in _SHAPING]
        setting = self.plane, frame, self.zoom, theme.now, self.progress
        sources = data, self.lit, self.hidden, self.flattened, *styles
        old = self._layout
        if old and old.setting == setting and all(map(operator.is_, old.sources, sources)):
            return old
        at, diameters = self.pixels(data, self.plane, frame), self.diameters()
        x, y = at.T
        visible = (x > -diameters) & (x < frame.width + diameters)
        visible &= (y > -diameters) & (y < frame.height + diameters)
        if self.hidden is not None:
            visible &= ~self.hidden
        is_faded = self._by_row("times_drawn", np.nan) == 0
        if self.lit is not None:
            is_faded = ~np.isin(np.arange(len(data)), self.lit)
        is_ringed = visible & self._by_row("member_wrong", False)
        if is_ringed.sum() > MOST_MARKS:  # Rings would bury the data, so the other points fade.
            is_faded, is_ringed = is_faded | ~is_ringed, is_ringed & False
        shown: Ints = np.flatnonzero(visible)
        if len(data) > MOST_OVERLAPPING:  # Or the class that comes last would cover the others.
            shown = shown[np.argsort((data.ids[shown] * 40_503).astype(np.uint16), kind="stable")]
        shown = uncovered(shown, at, diameters, 3 * self.zoom, frame)
        shown = shown[np.argsort(-diameters[shown].astype(np.int16), kind="stable")]
        opacity, ringed = np.where(is_faded, FADED, 1.0), np.flatnonzero(is_ringed)
        self._layout = _Layout(setting, sources, at, diameters, opacity, visible, shown, ringed)
        return self._layout

    def draw(self, painter: QPainter, frame: Frame, over: Callable[[], None]) -> None:
        """What `over` draws covers the markers, but not the selection or the numbers."""
        data = self.data
        if data is None or not len(data):
            over()
            return
        layout, zoom, is_crowded = self._laid_out(data, frame), self.zoom, len(data) > MOST_NUMBERED
        at, diameters, visible, ringed = layout.at, layout.diameters, layout.visible, layout.ringed

        def ring(rows: Ints) -> Floats:
            inner = diameters[rows]
            outer = inner * 1.25 + np.minimum(inner * 0.5, (4 if is_crowded else 6) * zoom)
            return outer.clip(min=8 * zoom)

        chosen = uncovered(self.selected[visible[self.selected]], at, diameters, 6 * zoom, frame)
        halos = (ring(chosen) * 1.12).clip(min=(len(chosen) == 1) * 22 * zoom)
        glows = codes(Symbol.SELECTED, 0, halos)
        flagged: Ints = np.flatnonzero(visible & self._by_row("ensemble_wrong", False))
        triangles, most = ring(flagged) * 1.15, 20 if len(flagged) <= MOST_NUMBERED else 9
        if len(flagged) > MOST_MARKS:
            if len(data) > MOST_OVERLAPPING:  # Or mistakes would seem commoner than they are.
                flagged = np.intersect1d(flagged, layout.shown)
            flagged = uncovered(flagged, at, diameters, 5 * zoom, frame)
            triangles = np.full(len(flagged), 4 * zoom)
        elif is_crowded:  # Around heavy points they would tangle, so there they lie on top.
            triangles = np.minimum(triangles, np.maximum(ring(flagged) * 0.6, most * zoom))

        if len(data) > MOST_OVERLAPPING and is_raster(painter):
            painter.drawImage(
                0, 0, self._picture(layout, frame, painter.device().devicePixelRatioF())
            )
        else:
            self._draw_markers(painter, frame, layout, layout.shown)
        over()
        # On top, or a crowd would bury the selection.
        self._stamp(painter, at[chosen], glows, np.ones(len(chosen)))
        self._draw_markers(painter, frame, layout, chosen)
        wrong = codes(Symbol.ENSEMBLE_WRONG, 0, triangles)
        self._stamp(painter, at[flagged], wrong, layout.opacity[flagged])
        # A weak member's rings are many, and must not drown the points.
        faint = layout.opacity[ringed] * (0.65 if is_crowded else 1)
        self._stamp(painter, at[ringed], codes(Symbol.MEMBER_WRONG, 0, ring(ringed)), faint)
        flipped = self.flipped[visible[self.flipped]]
        crosses = codes(Symbol.FLIPPED, 0, diameters[flipped].clip(max=16 * zoom))
        self._stamp(painter, at[flipped], crosses, layout.opacity[flipped])

        featured = np.flatnonzero(visible & self._by_row("featured", False))
        numbered = np.union1d(chosen, featured) if is_crowded else layout.shown
        if self.is_numbered and 0 < len(numbered) <= MOST_NUMBERED:
            facts = [self._by_row(n, np.nan) for n in ("times_drawn", "residuals", "probabilities")]
            if self.plane.is_curve:  # The axis measures the others, whose figures would collide.
                is_told = np.isin(np.arange(len(data)), np.union1d(chosen, featured))
                facts[1:] = [np.where(is_told, fact, np.nan) for fact in facts[1:]]
            texts = [
                number_text(data.tag(row), bool(data.classes), *(fact[row] for fact in facts))
                for row in numbered.tolist()
            ]
            rings = ring(numbered).clip(min=(len(numbered) == 1) * 26 * zoom)
            draw_numbers(painter, frame, texts, at[numbered], rings, zoom, is_crowded)

    def _stamp(self, painter: QPainter, at: Floats, looks: Ints, opacity: Floats) -> None:
        draw = self._sprites.draw if is_raster(painter) else draw_outlines
        draw(painter, at, looks, opacity, self.zoom)

    def _draw_markers(self, painter: QPainter, frame: Frame, layout: _Layout, rows: Ints) -> None:
        assert self.data is not None
        keys = self._keys(self.data, rows)
        if rows is layout.shown:
            residuals = self._by_row("residuals", np.nan)[rows]
            self._draw_sticks(painter, frame, layout.at[rows], residuals, keys)
        looks = codes(self.data.held_out[rows].astype(np.intp), keys, layout.diameters[rows])
        self._stamp(painter, layout.at[rows], looks, layout.opacity[rows])

    def _picture(self, layout: _Layout, frame: Frame, ratio: float) -> QImage:
        if layout.picture is None or layout.picture.devicePixelRatio() != ratio:
            size = frame.rect.size().toSize() * ratio
            layout.picture = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
            layout.picture.setDevicePixelRatio(ratio)
            layout.picture.fill(0)
            with QPainter(layout.picture) as painter:
                self._draw_markers(painter, frame, layout, layout.shown)
        return layout.picture

    def _draw_sticks(
        self, painter: QPainter, frame: Frame, at: Floats, residuals: Floats, keys: Ints
    ) -> None:
        """To the curve if there is one. Otherwise up from a point whose score is too low."""
        if not (has := ~np.isnan(residuals)).any():
            return
        is_crowded = len(at) > MOST_NUMBERED
        plane, usual = self.plane, np.ptp(self.plane.scale or (0, 2)) / 2
        unit = frame.height * LONGEST_STICK / np.abs(residuals[has]).max(initial=usual)
        if plane.scale:
            keys = (residuals > 0).astype(np.intp)
        if plane.is_curve:
            unit = 1 / frame.pixel_size[1]
            if not plane.scale:  # They may be of the other class of two.
                residuals = np.abs(residuals) * np.sign(frame.to_data(at)[:, 1] - 0.5)
        ends = (at[:, 1] - residuals * unit).clip(-FAR_AWAY, FAR_AWAY)
        lines = np.column_stack([at, at[:, 0], ends])
        for key in np.unique(keys[has]).tolist():
            colour = theme.class_colour(key) if plane.has_target_axis else border_colour(key)
            painter.setPen(pen(colour, (1.4 if is_crowded else 3) * self.zoom))
            painter.drawLines([QLineF(*line) for line in lines[has & (keys == key)].tolist()])


def step_text(value: float, of_classes: bool) -> str:
    """A residual or a leaf's value. A number's may be in any units."""
    return signed(value, 2) if of_classes else "+" * bool(value >= 0) + short(value, 3)


def number_text(
    tag: str, of_classes: bool, drawn: float, residual: float, probability: float
) -> str:
    if not np.isnan(residual):
        return f"{tag}: {step_text(round(residual, 2) if of_classes else residual, of_classes)}"
    if not np.isnan(probability):
        return f"{tag}: {probability:.2f}"
    return f"{tag} ×{drawn:.0f}" if drawn > 1 else tag


def placed(at: Floats, rings: Floats, sizes: Floats, room: tuple[int, int]) -> Floats:
    """The centre of each number. It lies wholly within the room, at its point's clearest corner."""
    halves = sizes / 2
    spots = at[:, None] + _CORNERS * (0.35 * rings[:, None] + halves)[:, None]
    spots = spots.clip((halves + MARGIN)[:, None], (room - halves - MARGIN)[:, None])
    # Each number keeps clear of every marker, and of the numbers before it.
    centres = np.vstack([at, at])
    reaches = np.vstack([np.repeat(0.3 * rings[:, None], 2, axis=1), halves])
    for own, end in enumerate(range(len(at), 2 * len(at))):
        depths = halves[own] + reaches[:end] - np.abs(spots[own, :, None] - centres[:end])
        covered = np.maximum(depths, 0).prod(axis=2).sum(axis=1)
        centres[end] = spots[own, covered.round().argmin()]
    return centres[len(at) :]


def draw_numbers(
    painter: QPainter,
    frame: Frame,
    texts: list[str],
    at: Floats,
    rings: Floats,
    zoom: float,
    is_crowded: bool,
) -> None:
    """In a crowd a number lies on other points, so it gets a ground."""
    painter.setFont(font := theme.font(12 * zoom, bold=True))
    painter.setPen(QColor(theme.now.ink))
    metrics = QFontMetricsF(font)
    sizes = np.array([(metrics.horizontalAdvance(text) + 2, 12 * zoom) for text in texts])
    corners = placed(at, rings, sizes, (frame.width, frame.height)) - sizes / 2
    for text, numbers in zip(texts, np.hstack([corners, sizes]).tolist(), strict=True):
        box = QRectF(*numbers)
        if is_crowded:
            painter.fillRect(box.adjusted(-1, -1, 1, 1), theme.veiled(theme.now.card, 0.85))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
