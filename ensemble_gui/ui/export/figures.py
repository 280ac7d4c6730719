"""The pictures that can be exported: the canvas, any view or chart, and the whole window."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMargins, QPoint, QRect, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from ensemble_gui.ui.canvas.key import point_entries
from ensemble_gui.ui.canvas.notice import Notice
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.export.offscreen import Snapshot, offscreen_canvas, view_alone
from ensemble_gui.ui.export.paper import Drawing, Paper, imaging, vectorising
from ensemble_gui.ui.export.widget_drawing import (
    draw_at,
    draw_key,
    draw_title,
    draw_widget,
    key_of,
    lay_out,
)
from ensemble_gui.ui.plots.chart import Chart, ChartBlock
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.workspace.protocol import Steps

CANVAS, VIEW, CHART = QSize(848, 477), QSize(960, 540), QSize(640, 360)  # All are 16:9.
COMMAND_CANVAS = QSize(720, 540)
PRINT_SCALE = 2.5  # Makes the command's canvas six inches wide.
EDGE, TITLE, TITLE_PIXELS = 8, 30, 17


class PaperFigure:
    """A subclass gives `drawings`, and either `usual` or `fixed`."""

    usual = CANVAS  # The size at which its type is as large as on screen.
    fixed: QSize | None = None  # Of its content, if that cannot take another shape.

    def __init__(self, snapshot: Snapshot, title: str = "") -> None:
        self._snapshot, self.title = snapshot, title

    @property
    def margins(self) -> QMargins:
        return QMargins(EDGE, EDGE + TITLE * bool(self.title), EDGE, EDGE)

    @property
    def size(self) -> QSize:
        return self.fixed.grownBy(self.margins) if self.fixed else self.usual

    def paper(self, pixels: QSize, suffix: str = ".png") -> Paper:
        if self.fixed:
            return Paper(pixels, self.size, suffix)
        return Paper.scaled_from(self.usual, pixels, suffix)

    def drawings(self, paper: Paper, room: QRect, held: ExitStack) -> Steps[list[Drawing]]:
        """Its parts, within `room`. Whatever they need stays alive for as long as `held` does."""
        raise NotImplementedError

    def content(self, paper: Paper) -> Steps[QImage | bytes]:
        """A PNG is still an image, as compressing it is work for the thread that writes it."""
        return paper.colouring(self._drawn(paper))

    def _drawn(self, paper: Paper) -> Steps[QImage | bytes]:
        with ExitStack() as held:
            room = QRect(QPoint(), paper.size).marginsRemoved(self.margins)
            parts = yield from self.drawings(paper, room, held)
            if self.title:
                parts.append(self._heading(room, self.title))
            if paper.is_vector:
                return (yield from vectorising(paper, parts))
            return (yield from imaging(paper, parts))

    def _heading(self, room: QRect, text: str) -> Drawing:
        box = room.toRectF()
        box.setTop(EDGE)
        box.setHeight(TITLE - 6)
        return partial(draw_title, box, text, TITLE_PIXELS)


class CanvasFigure(PaperFigure):
    def drawings(self, paper: Paper, room: QRect, held: ExitStack) -> Steps[list[Drawing]]:
        snapshot = self._snapshot
        made = offscreen_canvas(snapshot, room.size(), paper, held)
        made.has_caption = not (self.title and snapshot.view_state.showing == "member")
        if snapshot.length:
            yield from made.posing(snapshot.view_state)
        return [partial(draw_at, room.topLeft(), made)]


class ViewFigure(PaperFigure):
    """A view, or one of its charts. The figure's title stands in for the chart's heading."""

    def __init__(
        self,
        snapshot: Snapshot,
        view: str,
        chart: str | None = None,
        shown: Sequence[ChartBlock] = (),
        title: str = "",
    ) -> None:
        """The charts that are `shown` on screen lend their zoom, which the view state lacks."""
        super().__init__(snapshot, title)
        self._view, self._chart = view, chart
        self._shown = {block.name: block.chart for block in shown}
        self.usual = VIEW if chart is None else CHART

    def drawings(self, paper: Paper, room: QRect, held: ExitStack) -> Steps[list[Drawing]]:
        made = yield from view_alone(
            self._snapshot, self._view, self._chart, room.size(), paper, held
        )
        parts: list[Drawing] = []
        for block in [made] if isinstance(made, ChartBlock) else made.findChildren(ChartBlock):
            own = self._shown.get(block.name)
            if isinstance(block.chart, Chart) and isinstance(own, Chart):
                block.chart.copy_zoom(own)
        if isinstance(made, ChartBlock):
            for index in range(made.heading.count()):
                if (item := made.heading.itemAt(index)) and (part := item.widget()):
                    part.hide()
        if plot := made.findChild(RegionPlot):  # On screen, the canvas's key serves it.
            entries = list(
                point_entries(self._snapshot.experiment.data, plot.points.plane).values()
            )
            room = room.adjusted(0, 0, 0, -key_of(entries, room.width()).height())
            parts.append(partial(draw_key, room.translated(0, room.height()), entries))
        # What needs more room keeps the figure's shape, in smaller type.
        scale = min(room.width() / made.width(), room.height() / made.height())
        lay_out(made, room.size() / scale)

        def draw(painter: QPainter) -> None:
            painter.translate(room.topLeft())
            painter.scale(scale, scale)
            draw_at(QPoint(), made, painter)

        return [draw, *parts]


class WindowFigure(PaperFigure):
    """As on screen, in its theme."""

    def __init__(self, snapshot: Snapshot, central: CentralWidget) -> None:
        super().__init__(snapshot)
        self._central, self.fixed = central, central.size()

    @property
    def margins(self) -> QMargins:
        return QMargins(0, super().margins.top() * bool(self.title), 0, 0)

    def paper(self, pixels: QSize, suffix: str = ".png") -> Paper:
        return replace(super().paper(pixels, suffix), keeps_theme=True)

    def drawings(self, paper: Paper, room: QRect, held: ExitStack) -> Steps[list[Drawing]]:
        snapshot, central, canvas = self._snapshot, self._central, self._central.canvas
        stand_ins: dict[QWidget, Drawing] = {
            notice: lambda _: None for notice in central.findChildren(Notice)
        }
        if canvas.isVisible():
            made = offscreen_canvas(snapshot, canvas.size(), paper, held)
            made.legend.is_printed = False
            made.set_zoom(canvas.editor.zoom)
            made.sync()
            if snapshot.length:
                yield from made.posing(snapshot.view_state)
            stand_ins[canvas] = partial(draw_at, QPoint(), made)

        def draw(painter: QPainter) -> None:
            painter.translate(room.topLeft())
            draw_widget(painter, central, stand_ins)

        return [draw]
