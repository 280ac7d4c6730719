"""The marks drawn at points: one shape for each class, and the signs around it."""

import math
from enum import IntEnum
from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QPolygonF, QTransform

from ensemble_gui.ui import theme

Corners = list[tuple[float, float]]


class Symbol(IntEnum):
    TRAINING = 0
    HELD_OUT = 1
    MEMBER_WRONG = 2
    ENSEMBLE_WRONG = 3
    SELECTED = 4
    FLIPPED = 5


def _star(tips: int, dent: float = 0, turn: float = 0) -> Corners:
    """A regular polygon with a corner at the top, or a star when its sides are dented."""
    radii = [1, dent] * tips if dent else [1] * tips
    angles = 2 * np.pi * (np.arange(len(radii)) / len(radii) + turn)
    return [(r * math.sin(a), -r * math.cos(a)) for r, a in zip(radii, angles, strict=True)]


def _turned(corners: Corners, turn: float) -> Corners:
    cos, sin = math.cos(2 * math.pi * turn), math.sin(2 * math.pi * turn)
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in corners]


_PLUS = [c for q in range(4) for c in _turned([(-0.38, -1), (0.38, -1), (0.38, -0.38)], q / 4)]
_HOURGLASS: Corners = [(-1, -1), (1, -1), (0.3, 0), (1, 1), (-1, 1), (-0.3, 0)]
_BAR: Corners = [(-1, -0.45), (1, -0.45), (1, 0.45), (-1, 0.45)]
_DOME = [(x, y + 0.45) for x, y in _star(24, turn=-0.25)[:13]]
# No upright triangle: that is the sign of the ensemble's mistakes.
_SHAPES = (
    *(_star(32), _star(4, turn=1 / 8), _star(4), _PLUS, _star(5, 0.55), _turned(_PLUS, 1 / 8)),
    *(_star(3, turn=1 / 2), _star(5), _HOURGLASS, _star(3, turn=1 / 4), _star(3, turn=-1 / 4)),
    *(_turned(_HOURGLASS, 1 / 4), _star(4, 0.45), _star(6, 0.6), _BAR, _turned(_BAR, 1 / 4)),
    *(_DOME, _turned(_DOME, 1 / 2), _turned(_BAR, 1 / 8), _turned(_BAR, -1 / 8)),
)
REACH = 0.85  # No symbol strays further from its centre than this many diameters.


def _polygon(corners: Corners, scale: float) -> QPolygonF:
    return QPolygonF([QPointF(x * scale, y * scale) for x, y in corners])


@cache
def _unit_shape(key: int) -> QPolygonF:
    """With the area of a circle of diameter 1, so that equal weights look equal in any class."""
    corners = _SHAPES[key % len(_SHAPES) if key < theme.PLAIN_KEY else 0]
    x, y = np.array(corners).T
    area = abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2
    return _polygon(corners, math.sqrt(math.pi / 4 / area))


def pen(colour: str | QColor, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    made = QPen(QColor(colour), width, style)
    made.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return made


def marker_for(colour: str | QColor) -> int | None:
    """On paper, which may be grey, the key of the shape that stands for a class's or series' hue.

    The first series has none, nor have ink and faint, which are told by their darkness.
    """
    if not theme.is_on_paper:
        return None
    keys = {theme.class_colour(key).rgb(): key for key in range(len(_SHAPES))}
    keys |= {theme.series_colour(index).rgb(): index for index in (1, 2, 4, 5, 6)}
    return keys.get(QColor(colour).rgb())


def draw_markers(painter: QPainter, places: ArrayLike, key: int, diameter: float) -> None:
    """With the painter's pen and brush."""
    shape = QTransform.fromScale(diameter, diameter).map(_unit_shape(key))
    for x, y in np.reshape(places, (-1, 2)).tolist():
        painter.drawPolygon(shape.translated(x, y))


def draw_symbol(
    painter: QPainter, at: QPointF, symbol: Symbol, key: int, diameter: float, zoom: float = 1
) -> None:
    stroke = min(max(diameter / 7, 0.9), 1.8 * zoom)
    if symbol in (Symbol.TRAINING, Symbol.HELD_OUT):
        colour = theme.class_colour(key)
        if symbol == Symbol.TRAINING:
            # A point on the scale may have just the colour of what lies behind it.
            rim = theme.blend(colour, theme.now.ink, 0.6) if key >= theme.SCALE_KEY else None
            painter.setPen(pen(rim or theme.now.card, stroke * 0.6 if diameter > 5 else 0.1))
            painter.setBrush(colour)
        else:
            painter.setPen(pen(colour, stroke))
            painter.setBrush(QColor(theme.now.card))
            diameter -= stroke
        shape = QTransform.fromScale(diameter, diameter).map(_unit_shape(key))
        painter.drawPolygon(shape.translated(at))
    elif symbol == Symbol.SELECTED:
        painter.setPen(pen(theme.now.accent, stroke * 0.5))
        painter.setBrush(QColor(theme.now.glow))
        painter.drawEllipse(at, diameter / 2, diameter / 2)
    else:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if symbol == Symbol.MEMBER_WRONG:
            # In dashes, so that it is not taken for a held-out point's hollow marker.
            dashed = pen(theme.now.ink, stroke * 0.8)
            dashed.setCapStyle(Qt.PenCapStyle.FlatCap)
            period = math.pi * diameter / max(round(diameter / (2.2 * zoom)), 6) / dashed.widthF()
            dashed.setDashPattern([0.55 * period, 0.45 * period])
            painter.setPen(dashed)
            painter.drawEllipse(at, diameter / 2, diameter / 2)
        elif symbol == Symbol.FLIPPED:
            for line in (pen(theme.now.card, stroke * 1.8), pen(theme.now.ink, stroke * 0.9)):
                painter.setPen(line)
                for arm in (QPointF(0.4, 0.4) * diameter, QPointF(0.4, -0.4) * diameter):
                    painter.drawLine(at - arm, at + arm)
        else:
            halo = [pen(theme.veiled(theme.now.card, 0.7), stroke * 1.9)] * (diameter > 5 * zoom)
            for line in (*halo, pen(theme.now.alarm, stroke * 0.9)):
                painter.setPen(line)
                painter.drawPolygon(_polygon(_star(3), diameter * 0.75).translated(at))


def class_icon(key: int) -> QIcon:
    return _class_icon(key, theme.now)


@cache
def _class_icon(key: int, _theme: theme.Theme) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_symbol(painter, QPointF(24, 24), Symbol.TRAINING, key, 32)
    return QIcon(pixmap)
