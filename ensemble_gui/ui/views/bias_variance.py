"""The borders of the lone learner and of the ensemble, on redrawn training sets."""

from functools import partial

import numpy as np
from PySide6.QtGui import QPainter

from ensemble_gui.model.analysis.bias_variance import REDRAWS, Resampling, resampling
from ensemble_gui.model.arrays import Ints
from ensemble_gui.presenters.comparison import contenders
from ensemble_gui.presenters.point_sets import SET_SIZES
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.shapes import Picture
from ensemble_gui.ui.views.tiles import Tile, TileGrid
from ensemble_gui.ui.widgets.basic import column, label
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.view import View, why_blank
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


def _shades(colours: theme.Theme) -> Ints:
    """For each number of borders that pass through a pixel."""
    shades = [theme.blend(colours.card, colours.ink, 1 - 0.68**n) for n in range(REDRAWS + 1)]
    return np.array([shade.rgb() for shade in shades], dtype=np.uint32)


class BiasVarianceView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: Resampling | None = None
        self.tiles = Tile(workspace), Tile(workspace)
        self._borders: list[Picture] = []
        self._has_answer = True
        for side, tile in enumerate(self.tiles):
            tile.plot.underlays.append(partial(self._draw_borders, side))
            tile.score.hide()
        # Labels that wrapped would resize the tiles, and start again.
        self.variance, self.bias, self.status = Readout(15, True), Readout(15, True), Readout(12)
        self.grid, self.note = TileGrid(), label(role="quiet", wrap=True)
        self.grid.show_tiles(self.tiles)
        about = tr(
            "Variance is how often a decision differs from the commonest one at that "
            "point. Bias is how often the commonest is wrong."
        )
        answer = column(self.variance, self.bias, self.status, gap=2)
        self.setLayout(column(answer, (self.grid, 1), self.note, label(about, "quiet", wrap=True)))
        self.watch(self._request, self._show)

    def _request(self) -> Request | None:
        plot = self.tiles[0].plot
        return (
            ask(resampling, plot.region_viewport()).later()
            if plot.points.data is self.workspace.data
            else None
        )

    def sync(self) -> None:
        workspace = self.workspace
        alone, *others = contenders(workspace.experiment)
        pair = alone, next(each for each in others if each.method == workspace.experiment.method)
        self.grid.show_contenders(pair)
        self._show_note()
        workspace.scheduler.refresh()

    def _show_note(self) -> None:
        self.note.setText(self.tiles[0].plot.axes_text if self._has_answer else why_blank(self))

    def _draw_borders(self, side: int, painter: QPainter) -> None:
        if self._borders:
            self._borders[side].draw(painter, self.tiles[side].plot.frame)

    def _show(self, found: Resampling | None) -> None:
        self.found, self._borders, self._has_answer = found, [], found is not None
        self._show_note()
        for line in (self.variance, self.bias, self.status):
            line.clear()
        for tile in self.tiles:
            tile.plot.redraw()
        if not (found and found.viewport):
            return
        pair, ranges = (
            (found.lone, found.ensemble),
            (found.viewport.x_range, found.viewport.y_range),
        )
        borders = [each.borders for each in pair if each.borders is not None]
        self._borders = [Picture(each[::-1], _shades, *ranges) for each in borders]
        for line, name, shares in (
            (self.variance, tr("Variance"), [each.variance for each in pair]),
            (self.bias, tr("Bias"), [each.bias for each in pair]),
        ):
            alone, ours = (percent(share, 1) for share in shares)
            line.setText(
                tr(
                    "{name}: {alone} alone, {ours} as an ensemble",
                    name=name,
                    alone=alone,
                    ours=ours,
                )
            )
        points = tr(SET_SIZES[found.point_set], n=found.points)
        done = {"points": points, "done": found.done, "size": REDRAWS}
        self.status.setText(tr("On {points}, over {done} of {size} bootstrap samples", **done))
