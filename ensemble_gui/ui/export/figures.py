"""What can be exported as a picture."""

import math
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import numpy as np
from PySide6.QtCore import QMargins, QPoint, QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QAbstractButton, QWidget

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.progress import Progress
from ensemble_gui.presenters.position import Position
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.export.offscreen_canvas import OffscreenCanvas, offscreen_canvas
from ensemble_gui.ui.export.paper import Drawing, Paper, as_image, light_theme
from ensemble_gui.ui.export.steps import Steps, answer_to, aside
from ensemble_gui.ui.export.widget_drawing import draw_title, draw_widget, lay_out, moved
from ensemble_gui.ui.plots.legend import LINE, Legend
from ensemble_gui.workspace.protocol import Request

T = TypeVar("T")
Finish = Callable[[Paper, Drawing], T]

CANVAS, CHART, TILE = QSize(720, 540), QSize(440, 330), QSize(330, 270)
EDGE, TITLE = 8, 24
PRINT_SCALE = 2.5  # Makes the canvas six inches wide.
MOST_TILES, MOST_FRAMES = 24, 60
_EDGES, _CORNER = QMargins(EDGE, EDGE, EDGE, EDGE), QPoint(EDGE, EDGE)


@dataclass(frozen=True)
class Scene:
    """The work as it was when the export was asked for."""

    experiment: Experiment
    view_state: ViewState
    length: int  # The members fitted, or 0 if there is no fit.


class Figure:
    usual: QSize  # The size at which its type is as large as on screen.
    keeps_shape = False

    def paper(self, pixels: QSize) -> Paper:
        return Paper(pixels, self.usual) if self.keeps_shape else Paper.like(self.usual, pixels)

    def making(self, paper: Paper, finish: Finish[T]) -> Steps[T]:
        raise NotImplementedError


def painting(painter: QPainter, size: QSize, scene: Scene, has_cross: bool = False) -> Steps[None]:
    """Paint the canvas and its key at the painter's origin. `size` is in a screen's pixels."""
    with offscreen_canvas(scene.experiment, scene.view_state, size, PRINT_SCALE) as made:
        made.has_cross = has_cross
        if scene.length:
            yield from made.posing(scene.view_state)
        with light_theme(), moved(painter, QPoint()):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _draw_at(QPoint(), made, painter)


class CanvasFigure(Figure):
    usual = CANVAS

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def making(self, paper: Paper, finish: Finish[T]) -> Steps[T]:
        scene = self._scene
        with offscreen_canvas(
            scene.experiment, scene.view_state, paper.size.shrunkBy(_EDGES), paper.scale
        ) as made:
            if scene.length:
                yield from made.posing(scene.view_state)
            return finish(paper, partial(_draw_at, _CORNER, made))


class WholeView(Figure):
    keeps_shape = True

    def __init__(self, scene: Scene, central: CentralWidget) -> None:
        self._scene, self._central, self.usual = scene, central, central.size()

    def making(self, paper: Paper, finish: Finish[T]) -> Steps[T]:
        scene, central = self._scene, self._central
        with offscreen_canvas(
            scene.experiment, scene.view_state, central.canvas.size(), paper.scale
        ) as made:
            if scene.length:
                yield from made.posing(scene.view_state)
            stand_ins: dict[QWidget, Drawing] = {central.canvas: partial(_draw_at, QPoint(), made)}
            return finish(paper, lambda painter: draw_widget(painter, central, stand_ins))


class WidgetFigure(Figure):
    """A chart with its heading and key, which take any shape, or a drawing that keeps its own."""

    def __init__(self, widget: QWidget, is_chart: bool) -> None:
        self._widget, self.keeps_shape = widget, not is_chart
        self.usual = CHART if is_chart else widget.size().grownBy(_EDGES)

    def making(self, paper: Paper, finish: Finish[T]) -> Steps[T]:
        yield Progress(tr("Drawing the figure"), 0)
        widget, size = self._widget, self._widget.size()
        limits = widget.minimumSize(), widget.maximumSize()
        widget.setFixedSize(paper.size.shrunkBy(_EDGES))
        try:
            lay_out(widget)
            return finish(paper, partial(_draw_at, _CORNER, widget))
        finally:
            widget.setMinimumSize(limits[0])
            widget.setMaximumSize(limits[1])
            lay_out(widget, size)


class MembersFigure(Figure):
    """The members that count, each alone, and last their ensemble."""

    keeps_shape = True

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._counted = scene.view_state.lens.counted(scene.length)
        self.members = self._counted[_spread(len(self._counted), MOST_TILES - 1)].tolist()
        tiles = len(self.members) + 1
        self._columns = math.ceil(math.sqrt(tiles))
        rows = math.ceil(tiles / self._columns)
        self._cell = QSize(TILE.width(), TILE.height() + TITLE)
        self._top = EDGE + TITLE * (len(self.members) < len(self._counted))
        self._bottom = self._top + rows * self._cell.height()
        width = self._columns * TILE.width()
        # At worst, names so long that few fit on a line.
        entries = len(scene.experiment.data.classes) + 3
        self.usual = QSize(width + 2 * EDGE, self._bottom + LINE * math.ceil(entries * 225 / width))
        self.usual += QSize(0, EDGE)

    def making(self, paper: Paper, finish: Finish[T]) -> Steps[T]:
        scene, lens = self._scene, replace(self._scene.view_state.lens, focus=None)
        whole = replace(scene.view_state, lens=lens, showing="ensemble", phase=None)
        view_states = [
            replace(whole, lens=replace(lens, focus=m), showing="member") for m in self.members
        ]
        tiles: list[tuple[OffscreenCanvas, str]] = []
        with ExitStack() as canvases:
            for done, view_state in enumerate([*view_states, whole]):
                yield Progress(tr("Drawing the members"), done / (len(view_states) + 1))
                made = canvases.enter_context(
                    offscreen_canvas(scene.experiment, view_state, TILE, paper.scale)
                )
                made.has_caption = False
                made.legend.hide()
                made.editor.set_zoom(0.75)
                lay_out(made, TILE)
                place = yield from made.posing(view_state)
                title = tr("Ensemble of {n:,}", n=len(self._counted))
                tiles.append((made, title if view_state is whole else _member_title(place)))
            return finish(paper, partial(self._draw, tiles))

    def _draw(self, tiles: list[tuple[OffscreenCanvas, str]], painter: QPainter) -> None:
        width = self.usual.width() - 2 * EDGE
        if len(self.members) < len(self._counted):
            note = tr(
                "{shown} of the {all:,} members, evenly spaced",
                shown=len(self.members),
                all=len(self._counted),
            )
            draw_title(painter, QRectF(EDGE, EDGE, width, TITLE), note)
        for index, (made, title) in enumerate(tiles):
            down, across = divmod(index, self._columns)
            corner = QPoint(EDGE + across * TILE.width(), self._top + down * self._cell.height())
            _draw_titled(corner, made, title, painter)
        key = Legend()
        key.resize(width, LINE)
        entries = {entry.text: entry for made, _ in tiles[::-1] for entry in made.legend.entries}
        key.show_entries([entry for entry in entries.values() if entry.is_shown])
        _draw_at(QPoint(EDGE, self._bottom), key, painter)


class Animation(Figure):
    usual = CANVAS

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def filming(self, paper: Paper) -> Steps[bytes]:
        from ensemble_gui.io.export.animation import frame_of, gif_of

        scene = self._scene
        frames: list[object] = []
        sizes = (_spread(scene.length, MOST_FRAMES) + 1).tolist()
        room = paper.size.shrunkBy(_EDGES) - QSize(0, TITLE)
        with offscreen_canvas(scene.experiment, scene.view_state, room, paper.scale) as made:
            for size in sizes:
                yield Progress(tr("Drawing the rounds"), len(frames) / len(sizes))
                lens = replace(scene.view_state.lens, size=size, soloed=frozenset(), focus=None)
                place = yield from made.posing(replace(scene.view_state, lens=lens, phase=None))
                title = tr("{unit} {n:,} of {all:,}", unit=place.unit, n=size, all=place.length)
                image = as_image(paper, partial(_draw_titled, _CORNER, made, title))
                image = image.convertToFormat(QImage.Format.Format_RGBA8888)
                frames.append(frame_of(bytes(image.constBits()), image.width(), image.height()))
        return (yield from answer_to(Request(aside, (gif_of, frames))))


def _spread(count: int, most: int) -> Ints:
    """Indices below `count`, evenly spaced, with the first and the last."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.intp)


def _member_title(place: Position) -> str:
    details = "  ".join(place.details.values())
    return tr("{unit} {number}: {details}", unit=place.unit, number=place.number, details=details)


def _draw_at(corner: QPoint, widget: QWidget, painter: QPainter) -> None:
    with moved(painter, corner):
        draw_widget(painter, widget, is_wanted=lambda part: not isinstance(part, QAbstractButton))


def _draw_titled(corner: QPoint, made: OffscreenCanvas, title: str, painter: QPainter) -> None:
    draw_title(painter, QRectF(corner.x() + 30, corner.y() + 4, made.width() - 30, TITLE), title)
    _draw_at(corner + QPoint(0, TITLE), made, painter)
