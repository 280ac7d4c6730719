"""Figures of many canvases: the members side by side, and the ensemble growing."""

import math
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QImage

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.progress import Progress
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.figure_titles import joined
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.export.figures import (
    COMMAND_CANVAS,
    EDGE,
    PRINT_SCALE,
    TITLE,
    CanvasFigure,
    PaperFigure,
)
from ensemble_gui.ui.export.offscreen import OffscreenCanvas, Snapshot, offscreen_canvas
from ensemble_gui.ui.export.paper import Drawing, Paper, as_image, file_content
from ensemble_gui.ui.export.widget_drawing import draw_at, draw_key, draw_title, lay_out
from ensemble_gui.ui.plots.legend import LINE, Entry
from ensemble_gui.workspace.protocol import Steps, answered, aside, ask, final_answer

TILE, NAME = QSize(330, 270), 40  # A tile is named in two lines.
MOST_TILES, MOST_FRAMES = 24, 60


class MembersFigure(PaperFigure):
    """The members that count, each alone, and last their ensemble."""

    def __init__(self, snapshot: Snapshot, title: str = "") -> None:
        super().__init__(snapshot, title)
        self._counted = snapshot.view_state.lens.counted(snapshot.length)
        self.members = self._counted[_spread(len(self._counted), MOST_TILES - 1)].tolist()
        tiles = len(self.members) + 1
        self._columns = math.ceil(math.sqrt(tiles))
        self._top = NAME * (len(self.members) < len(self._counted))
        self._bottom = self._top + math.ceil(tiles / self._columns) * (TILE.height() + NAME)
        width = self._columns * TILE.width()
        # At worst, names so long that few fit on a line.
        entries = len(snapshot.experiment.data.classes) + 3
        self.fixed = QSize(width, self._bottom + LINE * math.ceil(entries * 225 / width))

    def drawings(self, paper: Paper, room: QRect, held: ExitStack) -> Steps[list[Drawing]]:
        snapshot, lens = self._snapshot, replace(self._snapshot.view_state.lens, focus=None)
        whole = replace(snapshot.view_state, lens=lens, showing="ensemble", phase=None)
        view_states = [
            replace(whole, lens=replace(lens, focus=m), showing="member") for m in self.members
        ]
        parts: list[Drawing] = []
        entries: dict[str, Entry] = {}
        for index, view_state in enumerate([*view_states, whole]):
            yield Progress(tr("Drawing the members"), index / (len(view_states) + 1))
            made = offscreen_canvas(replace(snapshot, view_state=view_state), TILE, paper, held)
            made.has_caption = made.has_heading = False
            made.legend.hide()
            made.editor.set_zoom(0.75)
            lay_out(made, TILE)
            place = yield from made.posing(view_state)
            name, details = place.title, "  ".join(place.details.values())
            if view_state is whole:
                name, details = tr("Ensemble of {n:,}", n=len(self._counted)), ""
            down, across = divmod(index, self._columns)
            corner = QPoint(across * TILE.width(), self._top + down * (TILE.height() + NAME))
            box = QRectF(room.topLeft() + corner, QSize(TILE.width(), NAME))
            parts.append(partial(draw_title, box.adjusted(30, 8, 0, -14), name, 13))
            parts.append(partial(draw_title, box.adjusted(8, 26, 0, 2), details, 11))
            parts.append(partial(draw_at, box.bottomLeft().toPoint(), made))
            entries |= {entry.text: entry for entry in made.legend.entries if entry.is_shown}
        if self._top:
            note = tr(
                "{shown} of the {all:,} members, evenly spaced",
                shown=len(self.members),
                all=len(self._counted),
            )
            box = QRectF(room.topLeft(), QSize(room.width(), NAME))
            parts.append(partial(draw_title, box, note, 13))
        return [
            *parts,
            partial(draw_key, room.adjusted(0, self._bottom, 0, 0), [*entries.values()]),
        ]


class Animation(PaperFigure):
    """As a still picture, it is its last frame."""

    usual = COMMAND_CANVAS

    @property
    def margins(self) -> QMargins:
        return QMargins(EDGE, EDGE + TITLE, EDGE, EDGE)  # Every frame names its round.

    def _frame(self, paper: Paper, made: OffscreenCanvas, size: int) -> Steps[QImage]:
        view_state = self._snapshot.view_state
        lens = replace(view_state.lens, size=size, soloed=frozenset(), focus=None)
        place = yield from made.posing(replace(view_state, lens=lens, phase=None))
        room = QRect(QPoint(), paper.size).marginsRemoved(self.margins)
        heading = self._heading(room, joined(self.title, place.title))
        return as_image(paper, heading, partial(draw_at, room.topLeft(), made))

    def _drawn(self, paper: Paper) -> Steps[QImage | bytes]:
        from ensemble_gui.io.export.animation import frame_of, gif_of

        frames: list[object] = []
        sizes = (_spread(self._snapshot.length, MOST_FRAMES) + 1).tolist()
        with ExitStack() as held:
            made = offscreen_canvas(self._snapshot, paper.size.shrunkBy(self.margins), paper, held)
            if paper.suffix != ".gif":
                return (yield from self._frame(paper, made, self._snapshot.length))
            for size in sizes:
                yield Progress(tr("Drawing the rounds"), len(frames) / len(sizes))
                image = yield from self._frame(paper, made, size)
                image = image.convertToFormat(QImage.Format.Format_RGBA8888)
                request = ask(aside, frame_of, bytes(image.constBits()), *paper.pixels.toTuple())
                frames.append((yield request))
        return (yield ask(aside, gif_of, frames))


def figure_of(trace: Trace, view_state: ViewState, suffix: str) -> bytes:
    """The canvas or its rounds, for the command, which has no window and no worker."""
    snapshot, size = Snapshot.of(trace.experiment, view_state, trace), COMMAND_CANVAS
    if suffix != ".gif":
        steps = CanvasFigure(snapshot).content(Paper(size * PRINT_SCALE, size, suffix))
    elif trace.steps:
        steps = Animation(snapshot).content(Paper(size, size, suffix))
    else:
        raise InputError(trace.stopped)
    return file_content(answered(steps, partial(final_answer, trace)))


def _spread(count: int, most: int) -> Ints:
    """Indices below `count`, evenly spaced, with the first and the last."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.intp)
