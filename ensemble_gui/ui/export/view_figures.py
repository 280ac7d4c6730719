"""Figures of what is in the window: a chart, a grid of regions, or all of it."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QMargins, QPoint, QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QWidget

from ensemble_gui.model.progress import Progress
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.canvas.key import point_entries
from ensemble_gui.ui.canvas.notice import Notice
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.export.figures import Figure, Scene
from ensemble_gui.ui.export.offscreen import answering, offscreen, offscreen_canvas
from ensemble_gui.ui.export.paper import Drawing, Paper
from ensemble_gui.ui.export.steps import Steps
from ensemble_gui.ui.export.widget_drawing import (
    CONTROLS,
    draw_at,
    draw_key,
    draw_widget,
    key_of,
    lay_out,
    relit,
)
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.ui.widgets.zoom import zoom_of

CHART, GRID = QSize(480, 360), QSize(840, 560)
LEAST_DRAWING = QSize(300, 20)  # Leaves room for a title.


class WholeView(Figure):
    """As on screen, in its theme."""

    def __init__(self, scene: Scene, central: CentralWidget) -> None:
        self._scene, self._central, self.fixed = scene, central, central.size()

    @property
    def margins(self) -> QMargins:
        return QMargins(0, super().margins.top() * bool(self.title), 0, 0)

    def paper(self, pixels: QSize, suffix: str = ".png") -> Paper:
        return replace(super().paper(pixels, suffix), keeps_theme=True)

    def drawings(self, paper: Paper, room: QRect, held: ExitStack) -> Steps[list[Drawing]]:
        scene, central, canvas = self._scene, self._central, self._central.canvas
        stand_ins: dict[QWidget, Drawing] = {}
        if canvas.isVisible():
            made = held.enter_context(
                offscreen_canvas(scene.experiment, scene.view_state, canvas.size(), paper)
            )
            made.legend.is_printed = False
            made.set_zoom(canvas.editor.zoom)
            made.sync()
            if scene.length:
                yield from made.posing(scene.view_state)
            stand_ins[canvas] = partial(draw_at, QPoint(), made)

        def draw(painter: QPainter) -> None:
            painter.translate(room.topLeft())
            draw_widget(painter, central, stand_ins, lambda part: not isinstance(part, Notice))

        return [draw]


class PlotFigure(Figure):
    """A plot with its key, in any shape. The figure's title stands in for the chart's heading."""

    def __init__(self, widget: QWidget) -> None:
        self._widget, self.zoom, self.usual = widget, zoom_of(widget), CHART * zoom_of(widget)

    def drawings(self, paper: Paper, room: QRect, held: ExitStack) -> Steps[list[Drawing]]:
        yield Progress(tr("Drawing the figure"), 0)
        return [partial(self._draw, room)]

    def _draw(self, room: QRect, painter: QPainter) -> None:
        """The widget is on screen, so it is put back before the window can next be painted."""
        widget, size, top = self._widget, self._widget.size(), _heading_height(self._widget)
        limits, room = (widget.minimumSize(), widget.maximumSize()), room.adjusted(0, -top, 0, 0)
        widget.setFixedSize(room.size())
        try:
            with relit(widget):
                lay_out(widget)
                draw_at(room.topLeft(), widget, painter, below=top)
        finally:
            widget.setMinimumSize(limits[0])
            widget.setMaximumSize(limits[1])
            lay_out(widget, size)


class DrawingFigure(Figure):
    """A drawing or a table in the shape that it has on screen, without the blank around it."""

    def __init__(self, widget: QWidget) -> None:
        self._widget, self.zoom, self._top = widget, zoom_of(widget), _heading_height(widget)
        self._inked = _inked(widget, widget.rect().adjusted(0, self._top, 0, 0))
        self.fixed = self._inked.size().expandedTo(LEAST_DRAWING * self.zoom)

    def drawings(self, paper: Paper, room: QRect, held: ExitStack) -> Steps[list[Drawing]]:
        def draw(painter: QPainter) -> None:
            with relit(self._widget):
                draw_at(room.center() - self._inked.center(), self._widget, painter, self._top)

        yield Progress(tr("Drawing the figure"), 0)
        return [draw]


def _heading_height(widget: QWidget) -> int:
    return widget.heading.geometry().bottom() + 1 if isinstance(widget, ChartBlock) else 0


def _inked(widget: QWidget, within: QRect) -> QRect:
    """The least rectangle that holds all that the widget paints there."""
    image = QImage(within.size(), QImage.Format.Format_RGB32)
    image.fill(ground := QColor(theme.now.card))
    widget.render(image, QPoint(), within, QWidget.RenderFlag.DrawChildren)
    pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)
    rows, columns = np.nonzero(pixels != ground.rgb())
    if not len(rows):
        return within
    corners = (QPoint(int(end(columns)), int(end(rows))) for end in (np.min, np.max))
    return QRect(*corners).translated(within.topLeft())


class GridFigure(Figure):
    """A view of several region plots, made again at the figure's size."""

    usual = GRID

    def __init__(self, scene: Scene, kind: type[View]) -> None:
        self._scene, self._kind = scene, kind

    def drawings(self, paper: Paper, room: QRect, held: ExitStack) -> Steps[list[Drawing]]:
        scene = self._scene
        entries = list(point_entries(scene.experiment.data).values())
        size = room.size() - QSize(0, key_of(entries, room.width()).height() + 4)
        made = held.enter_context(offscreen(self._kind, scene.experiment, scene.view_state, size))
        held.enter_context(relit(made))
        for part in made.findChildren(QWidget):
            if isinstance(part, CONTROLS):
                part.hide()
        lay_out(made, size)
        yield from answering(made, paper)
        key = partial(draw_key, room.adjusted(0, size.height() + 4, 0, 0), entries)
        return [partial(draw_at, room.topLeft(), made), key]
