"""What is drawn among the points: the probe, the best border, means, leaves, a box, a caption."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from ensemble_gui.model.analysis.planes import Plane
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import Point, as_row
from ensemble_gui.model.data.split import some_of
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree
from ensemble_gui.presenters.marks import Marks
from ensemble_gui.presenters.tree_text import bounds_of, reaching
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.frame import FAR_AWAY, Frame
from ensemble_gui.ui.plots.point_layer import step_text
from ensemble_gui.ui.plots.region_image import border_colour
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.ui.plots.shapes import DASHED, polygon
from ensemble_gui.ui.symbols import pen

FEW_LEAVES, MOST_LEAVES = 4, 64
MOST_AVOIDED = 500  # Points that a leaf's value keeps clear of.


def best_pen(zoom: float = 1) -> QPen:
    return pen(theme.veiled(theme.now.ink, 0.7), 1.6 * zoom, DASHED)


def draw_best(painter: QPainter, plot: RegionPlot, lines: list[Floats]) -> None:
    painter.setPen(best_pen(plot.zoom))
    for line in lines:
        painter.drawPolyline(polygon(plot.frame.to_pixels(line)))


def draw_probe(painter: QPainter, plot: RegionPlot, probe: Point) -> None:
    frame, plane, zoom = plot.frame, plot.points.plane, plot.zoom
    if not np.isfinite(place := plane.places(as_row(probe), None, frame.ranges)[0]).all():
        return
    if curve := plot.curve:
        place[1:] = curve.at(place[:1], curve.values) + frame.level * bool(plot.points.flattened)
    at = frame.point(*place)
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


def draw_means(painter: QPainter, frame: Frame, plane: Plane, marks: Marks, zoom: float) -> None:
    assert marks.means is not None
    each = zip(marks.classes, marks.means, plane.coordinates(marks.means), strict=True)
    known = {
        label.key: frame.point(*at)
        for label, mean, at in each
        if np.isfinite(at).all() and not np.isnan(mean).all()
    }
    if len(known) == 2:  # The border is this line's perpendicular bisector.
        painter.setPen(pen(theme.now.quiet, zoom, Qt.PenStyle.DashLine))
        painter.drawLine(*known.values())
    for key, at in known.items():
        draw_mean(painter, at, border_colour(key), zoom)


def _box(frame: Frame, plane: Plane, tree: Tree, node: int) -> QRectF | None:
    """Where a node lies in view, if that is a rectangle."""
    if not (plane.is_plain and plane.axes):
        return None
    across, up = bounds_of(tree, node, len(plane.anchor))[list(plane.axes)].tolist()
    box = frame.box(across, up if plane.axes[0] != plane.axes[1] else (-np.inf, np.inf))
    box = box.intersected(frame.rect)
    middle = plane.lift(*frame.to_data([box.center().toTuple()]).T)
    return box if len(reaching(tree, node, middle)) else QRectF()


def draw_lit_node(
    painter: QPainter, frame: Frame, plane: Plane, tree: Tree, node: int, zoom: float
) -> None:
    if box := _box(frame, plane, tree, node):
        painter.setPen(pen(theme.now.accent, 2.5 * zoom))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box.intersected(frame.rect.adjusted(1, 1, -1, -1)))


def _emptiest(box: QRectF, tag: QRectF, pixels: Floats) -> QPointF:
    """The place in the box, nearest its middle, where the tag hides fewest points."""
    size, steps = np.array(tag.size().toTuple()), np.array([0, -0.25, 0.25, -0.47, 0.47])
    offsets = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
    spots = box.center().toTuple() + offsets * (box.size().toTuple() - size)
    hidden = (np.abs(spots[:, None] - pixels) < size / 2 + 10).all(axis=2).sum(axis=1)
    return QPointF(*spots[hidden.argmin()])


def draw_leaves(painter: QPainter, plot: RegionPlot, tree: Tree, data: Dataset) -> None:
    """Each leaf's value: in its rectangle if it has one, and otherwise amid its points."""
    if len(leaves := np.flatnonzero(tree.left == LEAF)) > MOST_LEAVES:
        return
    frame, plane, zoom = plot.frame, plot.points.plane, plot.zoom
    some = data.taking(some_of(np.arange(len(data)), MOST_AVOIDED))
    pixels, reached = plot.points.pixels(some, plane, frame), tree.leaves(some.X)
    reached = np.where(pixels[:, 0] > -FAR_AWAY, reached, LEAF)
    painter.setFont(theme.font(13 * zoom, bold=True))
    for leaf in leaves.tolist():
        value = tree.value[0, leaf]
        text, box = step_text(value, bool(data.classes)), _box(frame, plane, tree, leaf)
        tag = QFontMetricsF(painter.font()).boundingRect(text).adjusted(-5, -1, 5, 1)
        if box is None and (reached == leaf).any():
            tag.moveCenter(QPointF(*np.median(pixels[reached == leaf], axis=0)))
        elif not box:
            continue
        else:
            painter.setPen(pen(theme.veiled(theme.now.ink, 0.15 if plane.is_curve else 0.35), zoom))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box)
            may_overhang = plot.points.flattened and len(leaves) <= FEW_LEAVES
            if not may_overhang and (tag.width() >= box.width() or tag.height() >= box.height()):
                continue
            if plot.points.flattened:  # Beside its step, on the side away from 0.
                y = frame.point(0, frame.level + value).y() - np.copysign(2 * tag.height(), value)
                box = QRectF(box.left(), y - 1.3 * tag.height(), box.width(), 2.6 * tag.height())
            tag.moveCenter(_emptiest(box, tag, pixels))
            tag.moveLeft(min(max(tag.left(), 0), frame.width - tag.width()))
        _draw_tag(painter, tag, text)


def _draw_tag(painter: QPainter, box: QRectF, text: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.veiled(theme.now.card, 0.85))
    painter.drawRoundedRect(box, 5, 5)
    painter.setPen(QColor(theme.now.ink))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


def draw_caption(painter: QPainter, frame: Frame, text: str, zoom: float) -> None:
    painter.setFont(theme.font(12.4 * zoom))
    flags = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
    room = frame.rect.adjusted(24, 0, -24, -7 * zoom)
    box = QFontMetricsF(painter.font()).boundingRect(room, flags, text)
    _draw_tag(painter, box.adjusted(-9, -2, 9, 2), text)
