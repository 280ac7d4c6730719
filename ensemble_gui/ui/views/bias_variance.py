"""The borders of the lone learner and of the ensemble, on redrawn training sets."""

from functools import partial

import numpy as np
from PySide6.QtGui import QPainter

from ensemble_gui.model.analysis.bias_variance import REDRAWS, Resampling, resampling
from ensemble_gui.model.arrays import Ints
from ensemble_gui.presenters.comparison import contenders
from ensemble_gui.presenters.point_sets import SET_SIZES
from ensemble_gui.presenters.registry import classes, numbers
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.plots.shapes import Picture
from ensemble_gui.ui.views.answer import AnswerView
from ensemble_gui.ui.views.error_parts import ErrorPartsView
from ensemble_gui.ui.views.tiles import Tile, TileGrid
from ensemble_gui.ui.widgets.basic import column, framed, label
from ensemble_gui.ui.widgets.offers import offer
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.view import why_blank
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


def _shades(colours: theme.Theme) -> Ints:
    """For each number of borders that pass through a pixel."""
    shades = [theme.blend(colours.card, colours.ink, 1 - 0.68**n) for n in range(REDRAWS + 1)]
    return np.array([shade.rgb() for shade in shades], dtype=np.uint32)


def _shares(name: str, part: str, found: Resampling) -> str:
    alone, ours = (percent(getattr(each, part), 1) for each in (found.lone, found.ensemble))
    return tr("{name}: {alone} alone, {ours} as an ensemble", name=name, alone=alone, ours=ours)


def _status(found: Resampling) -> str:
    points = tr(SET_SIZES[found.point_set], n=found.points)
    done = {"points": points, "done": found.done, "size": REDRAWS}
    return tr("On {points}, over {done} of {size} bootstrap samples", **done)


class BiasVarianceView(AnswerView[Resampling]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, self._request)
        self.tiles = Tile(workspace), Tile(workspace)
        # Labels that wrapped would resize the tiles, and start again.
        self.variance = self.says(
            Readout(15, True, wraps=True), partial(_shares, tr("Variance"), "variance")
        )
        self.bias = self.says(Readout(15, True, wraps=True), partial(_shares, tr("Bias"), "bias"))
        self.status = self.says(Readout(12), _status)
        self.grid, self.note = TileGrid(), label(role="quiet", wrap=True)
        self.grid.show_tiles(self.tiles)
        self._borders: list[Picture] = []
        for side, tile in enumerate(self.tiles):
            tile.plot.underlays.append(partial(self._draw_borders, side))
            tile.score.hide()
        about = tr(
            "Variance is how often a decision differs from the commonest one at that "
            "point. Bias is how often the commonest is wrong."
        )
        answer = column(self.variance, self.bias, self.status, gap=2)
        borders = framed(
            column(answer, (self.grid, 1), self.note, label(about, "quiet", wrap=True))
        )
        self.parts = ErrorPartsView(workspace)
        self.setLayout(column(borders, self.parts))
        offer(workspace, classes, borders)
        offer(workspace, numbers, self.parts, *self.parts.findChildren(ChartBlock))

    def _request(self) -> Request | None:
        plot = self.tiles[0].plot
        is_ready = plot.points.data is self.workspace.data and classes(self.workspace.experiment)
        return ask(resampling, plot.region_viewport()).later() if is_ready else None

    def sync(self) -> None:
        workspace = self.workspace
        alone, *others = contenders(workspace.experiment)
        pair = alone, next(each for each in others if each.method == workspace.experiment.method)
        self.grid.show_contenders(pair)
        self._show_note()
        workspace.scheduler.refresh()

    def _show_note(self) -> None:
        is_failed = self.workspace.scheduler.failure and not self.found
        self.note.setText(why_blank(self) if is_failed else self.tiles[0].plot.axes_text)

    def _draw_borders(self, side: int, painter: QPainter) -> None:
        if self._borders:
            self._borders[side].draw(painter, self.tiles[side].plot.frame)

    def clear(self) -> None:
        self._borders = []
        self._show_note()
        for tile in self.tiles:
            tile.plot.redraw()

    def draw(self, found: Resampling) -> None:
        self.clear()
        if found.viewport:
            ranges = found.viewport.x_range, found.viewport.y_range
            pair = found.lone.borders, found.ensemble.borders
            self._borders = [Picture(b[::-1], _shades, *ranges) for b in pair if b is not None]
