"""Figures of what is in the window: a chart, a grid of regions, or all of it."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMargins, QPoint, QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ensemble_gui.model.progress import Progress
from ensemble_gui.text.translation import tr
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
from ensemble_gui.ui.plots.base import Plot
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.views.base import View
from ensemble_gui.ui.widgets.zoom import zoom_of

CHART, GRID = QSize(480, 360), QSize(840, 560)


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


class WidgetFigure(Figure):
    """A plot with its key, which takes any shape, or a drawing that keeps its own.

    The figure's title stands in for a chart's heading.
    """

    def __init__(self, widget: QWidget) -> None:
        self._widget, self.zoom = widget, zoom_of(widget)
        self.usual, chart, self._heading_height = CHART * self.zoom, widget, 0
        if isinstance(widget, ChartBlock):
            chart, self._heading_height = widget.chart, widget.heading.geometry().bottom() + 1
        if not isinstance(chart, Plot):
            self.fixed = widget.size() - QSize(0, self._heading_height)

    def drawings(self, paper: Paper, room: QRect, held: ExitStack) -> Steps[list[Drawing]]:
        yield Progress(tr("Drawing the figure"), 0)
        return [partial(self._draw, room)]

    def _draw(self, room: QRect, painter: QPainter) -> None:
        """The widget is on screen, so it is put back before the window can next be painted."""
        widget, size = self._widget, self._widget.size()
        limits, room = (widget.minimumSize(), widget.maximumSize()), QRect(room)
        room.setTop(room.top() - self._heading_height)
        widget.setFixedSize(room.size())
        try:
            with relit(widget):
                lay_out(widget)
                draw_at(room.topLeft(), widget, painter, below=self._heading_height)
        finally:
            widget.setMinimumSize(limits[0])
            widget.setMaximumSize(limits[1])
            lay_out(widget, size)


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
