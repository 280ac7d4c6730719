"""What every exported picture has in common, and the canvas as one."""

from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QMargins, QPoint, QRect, QSize
from PySide6.QtGui import QImage, QPainter

from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.ui.export.offscreen import offscreen_canvas
from ensemble_gui.ui.export.paper import Drawing, Paper, imaging, light_theme, vectorising
from ensemble_gui.ui.export.steps import Steps
from ensemble_gui.ui.export.widget_drawing import draw_at, draw_title

CANVAS = QSize(720, 540)
PRINT_SCALE = 2.5  # Makes the canvas six inches wide.
EDGE, TITLE, TITLE_PIXELS = 8, 30, 17


@dataclass(frozen=True)
class Scene:
    """The work as it was when the export was asked for."""

    experiment: Experiment
    view_state: ViewState
    length: int  # The members fitted, or 0 if there is no fit.


class Figure:
    """A subclass gives `drawings`, and either `usual` or `fixed`."""

    usual = CANVAS  # The size at which its type is as large as on screen.
    fixed: QSize | None = None  # Of its content, if that cannot take another shape.
    title = ""
    zoom = 1.0  # Of its content on screen.

    @property
    def margins(self) -> QMargins:
        return QMargins(EDGE, EDGE + TITLE * bool(self.title), EDGE, EDGE) * self.zoom

    @property
    def size(self) -> QSize:
        return self.fixed.grownBy(self.margins) if self.fixed else self.usual

    def paper(self, pixels: QSize, suffix: str = ".png") -> Paper:
        if self.fixed:
            return Paper(pixels, self.size, suffix)
        return Paper.like(self.usual, pixels, suffix)

    def drawings(self, paper: Paper, room: QRect, held: ExitStack) -> Steps[list[Drawing]]:
        """Its parts, within `room`. Whatever they need stays alive for as long as `held` does."""
        raise NotImplementedError

    def image(self, paper: Paper) -> Steps[QImage]:
        with ExitStack() as held:
            return (yield from imaging(paper, (yield from self._page(paper, held))))

    def making(self, paper: Paper) -> Steps[QImage | bytes]:
        """A PNG is still an image, as compressing it is work for the thread that writes it."""
        if not paper.is_vector:
            return (yield from self.image(paper))
        with ExitStack() as held:
            return (yield from vectorising(paper, (yield from self._page(paper, held))))

    def _page(self, paper: Paper, held: ExitStack) -> Steps[list[Drawing]]:
        room = QRect(QPoint(), paper.size).marginsRemoved(self.margins)
        parts = yield from self.drawings(paper, room, held)
        return [*parts, self._heading(room, self.title)] if self.title else parts

    def _heading(self, room: QRect, text: str) -> Drawing:
        box = room.toRectF()
        box.setTop(EDGE * self.zoom)
        box.setHeight((TITLE - 6) * self.zoom)
        return partial(draw_title, box, text, TITLE_PIXELS * self.zoom)


class CanvasFigure(Figure):
    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def drawings(self, paper: Paper, room: QRect, held: ExitStack) -> Steps[list[Drawing]]:
        scene = self._scene
        made = held.enter_context(
            offscreen_canvas(scene.experiment, scene.view_state, room.size(), paper)
        )
        made.has_caption = not (self.title and scene.view_state.showing == "member")
        if scene.length:
            yield from made.posing(scene.view_state)
        return [partial(draw_at, room.topLeft(), made)]


def painting(painter: QPainter, size: QSize, scene: Scene, has_cross: bool = False) -> Steps[None]:
    """Paint the canvas and its key at the painter's origin. `size` is in a screen's pixels."""
    paper = Paper(size * PRINT_SCALE, size, ".pdf")
    with offscreen_canvas(scene.experiment, scene.view_state, size, paper) as made:
        made.has_cross = has_cross
        if scene.length:
            yield from made.posing(scene.view_state)
        with light_theme():
            draw_at(QPoint(), made, painter)
