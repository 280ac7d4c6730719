"""What is drawn over the points: the probe, class means, leaves, a lit box and a caption."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from ensemble_gui.model.analysis.regions import Viewport
from ensemble_gui.model.arrays import Floats
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.region_image import border_colour
from ensemble_gui.ui.plots.symbols import pen

MOST_AVOIDED = 500  # Points that a leaf's value keeps clear of.


def draw_probe(painter: QPainter, frame: Frame, at: QPointF, zoom: float) -> None:
    painter.setPen(pen(theme.veiled(theme.now.ink, 0.45), zoom, Qt.PenStyle.DotLine))
    painter.drawLine(QPointF(0, at.y()), QPointF(frame.width, at.y()))
    painter.drawLine(QPointF(at.x(), 0), QPointF(at.x(), frame.height))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((theme.now.card, 4.5), (theme.now.ink, 1.8)):
        painter.setPen(pen(colour, width * zoom))
        painter.drawEllipse(at, 6 * zoom, 6 * zoom)
        for arm in (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)):
            painter.drawLine(at + arm * 6 * zoom, at + arm * 13 * zoom)


def draw_mean(painter: QPainter, at: QPointF, colour: QColor, zoom: float) -> None:
    painter.setPen(pen(colour, 2 * zoom))
    painter.setBrush(QColor(theme.now.card))
    painter.drawEllipse(at, 7 * zoom, 7 * zoom)
    disc = QRectF(at - QPointF(7, 7) * zoom, at + QPointF(7, 7) * zoom)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    for start in (0, 180):  # The sign for a centre of mass.
        painter.drawPie(disc, start * 16, 90 * 16)


def draw_means(
    painter: QPainter, frame: Frame, means: Floats, keys: list[int], zoom: float
) -> None:
    known = {
        key: frame.point(*at) for key, at in zip(keys, means, strict=True) if np.isfinite(at).all()
    }
    if len(known) == 2:  # The border is this line's perpendicular bisector.
        painter.setPen(pen(theme.now.quiet, zoom, Qt.PenStyle.DashLine))
        painter.drawLine(*known.values())
    for key, at in known.items():
        draw_mean(painter, at, border_colour(key), zoom)


def draw_lit_box(painter: QPainter, frame: Frame, bounds: Floats) -> None:
    box = frame.box(*map(tuple, bounds)).intersected(frame.rect.adjusted(1, 1, -1, -1))
    painter.setPen(pen(theme.now.accent, 2.5))
    painter.setBrush(theme.veiled(theme.now.glow, 0.35))
    painter.drawRect(box)


def _emptiest(box: QRectF, tag: QRectF, pixels: Floats) -> QPointF:
    """The place in the box, nearest its middle, where the tag hides fewest points."""
    size, steps = np.array(tag.size().toTuple()), np.array([0, -0.25, 0.25, -0.47, 0.47])
    offsets = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
    spots = box.center().toTuple() + offsets * (box.size().toTuple() - size)
    hidden = (np.abs(spots[:, None] - pixels) < size / 2 + 10).all(axis=2).sum(axis=1)
    return QPointF(*spots[hidden.argmin()])


def draw_leaves(
    painter: QPainter,
    frame: Frame,
    leaves: list[tuple[Floats, str]],
    seen: Viewport,
    points: Floats,
    zoom: float,
) -> None:
    """Each leaf that the slice passes through, with its value where there is room."""
    axes, anchor = list(seen.axes), np.array(seen.anchor)
    painter.setFont(theme.font(13 * zoom, bold=True))
    for bounds, text in leaves:
        is_met = (bounds[:, 0] < anchor) & (anchor <= bounds[:, 1])
        is_met[axes] = True
        across, up = bounds[axes].tolist()
        box = frame.box(across, up if axes[0] != axes[1] else (-np.inf, np.inf)).intersected(
            frame.rect
        )
        if not is_met.all() or box.isEmpty():
            continue
        painter.setPen(pen(theme.veiled(theme.now.ink, 0.35), zoom))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
        tag = QFontMetricsF(painter.font()).boundingRect(text).adjusted(-5, -1, 5, 1)
        if tag.width() < box.width() and tag.height() < box.height():
            tag.moveCenter(_emptiest(box, tag, frame.to_pixels(points[:MOST_AVOIDED])))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.veiled(theme.now.card, 0.85))
            painter.drawRoundedRect(tag, 5, 5)
            painter.setPen(QColor(theme.now.ink))
            painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)


def draw_caption(painter: QPainter, frame: Frame, text: str, zoom: float) -> None:
    painter.setFont(theme.font(12.4 * zoom))
    flags = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
    room = frame.rect.adjusted(24, 0, -24, -7 * zoom)
    box = QFontMetricsF(painter.font()).boundingRect(room, flags, text)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.veiled(theme.now.card, 0.85))
    painter.drawRoundedRect(box.adjusted(-9, -2, 9, 2), 6, 6)
    painter.setPen(QColor(theme.now.ink))
    painter.drawText(room, flags, text)
