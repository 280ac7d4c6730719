"""The lone learner and the ensemble on redrawn training sets: their borders, or their curves."""

from functools import partial

import numpy as np
from PySide6.QtGui import QPainter

from ensemble_gui.model.analysis.bias_variance import REDRAWS, Resampling, resampling
from ensemble_gui.model.analysis.error_parts import Decomposition, decomposition
from ensemble_gui.model.arrays import Ints
from ensemble_gui.presenters.comparison import contenders
from ensemble_gui.presenters.point_sets import SET_SIZES
from ensemble_gui.presenters.registry import classes, numbers
from ensemble_gui.text.formatting import percent, short
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, ChartBlock, amount_tick, padded
from ensemble_gui.ui.plots.shapes import DASHED, Dots, Line, Picture
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.views.answer import AnswerView, Layer, Panes, plot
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


def _against(name: str, alone: str, ours: str) -> str:
    return tr("{name}: {alone} alone, {ours} as an ensemble", name=name, alone=alone, ours=ours)


def _shares(name: str, part: str, found: Resampling) -> str:
    return _against(name, *(percent(getattr(s, part), 1) for s in (found.lone, found.ensemble)))


def _errors(found: Decomposition) -> str:
    return _against(tr("Squared error"), short(found.lone.error, 3), short(found.ensemble.error, 3))


def _sum(side: str, found: Decomposition) -> str:
    parts = vars(getattr(found, side))
    texts = {name: short(parts[name], 3) for name in ("bias", "variance", "error")}
    if found.noise is None:
        return tr("bias² and noise {bias} + variance {variance} = {error}", **texts)
    texts["noise"] = short(found.noise, 3)
    return tr("bias² {bias} + variance {variance} + noise {noise} = {error}", **texts)


def _status(found: Resampling | Decomposition) -> str:
    sets = REDRAWS if found.done == REDRAWS else f"{found.done}/{REDRAWS}"
    if found.point_set is None:
        return tr("On {n:,} new points, over {sets} new sets", n=found.points, sets=sets)
    points = tr(SET_SIZES[found.point_set], n=found.points)
    return tr("On {points}, over {sets} bootstrap samples", points=points, sets=sets)


class ErrorPartsView(AnswerView[Decomposition]):
    """For a numeric target: the curves about their mean and the truth, and the error's parts."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, self._request)
        about = tr(
            "Variance is how far the curves scatter about their mean. Bias is how far that mean "
            "lies from the truth."
        )
        titles = {"lone": tr("The lone learner"), "ensemble": tr("The ensemble")}
        self.charts, blocks = [Chart(title) for title in titles.values()], []
        self.sums = [self.says(Readout(12), partial(_sum, side)) for side in titles]
        for chart, total, (side, title) in zip(self.charts, self.sums, titles.items(), strict=True):
            chart.tick_text[1] = amount_tick
            blocks.append(ChartBlock(title, about, chart, total, chart.legend, name=side))
        self.errors, self.status = self.says(Readout(15, True), _errors), Readout(12)
        answer = column(self.errors, self.says(self.status, _status), gap=2)
        charts = Panes(*((block, 1) for block in blocks), wide=620)
        self.note = label(role="quiet", wrap=True)
        self.setLayout(column(answer, (charts, 1), self.note, label(about, "quiet", wrap=True)))

    def _request(self) -> Request:
        last = len(self.workspace.data.features) - 1
        return ask(decomposition, min(self.workspace.view_state.axes[0], last)).later()

    def draw(self, found: Decomposition) -> None:
        data, now, x = self.workspace.data, theme.now, found.x
        if found.feature >= len(data.features) or found.row >= len(data) or not len(x):
            self.show_answer(tr("This feature has no values."))
            return
        is_slice, sides = len(data.features) > 1, (found.lone.curves, found.ensemble.curves)
        name = data.tags(np.array([found.row]))[0]
        self.note.setText(tr("The other features are as at point {name}.", name=name))
        self.note.setVisible(is_slice)
        points = [] if is_slice else [Dots(data.X[:, 0], data.y, theme.veiled(now.faint, 0.6), 4)]
        truth = [] if found.truth is None else [found.truth]
        heights = np.concatenate(
            [*map(np.ravel, (*sides, *truth)), data.y[: len(data) * len(points)]]
        )
        for chart, curves in zip(self.charts, sides, strict=True):
            if not len(curves):
                chart.clear_shapes(tr("gives no ensemble here"))
                continue
            chart.bands[0] = data.categories[found.feature] or ()
            chart.set_names(data.features[found.feature], data.target.name or "y")
            chart.set_ranges(padded(x[0], x[-1]), padded(heights.min(), heights.max()))
            first, *rest = (Line(x, y, pen(theme.veiled(now.accent, 0.25), 1)) for y in curves)
            layers: list[Layer] = [*points, (tr("each set's fit"), first), *rest]
            layers.append((tr("their mean"), Line(x, curves.mean(axis=0), pen(now.accent, 2.4))))
            layers += [(tr("the truth"), Line(x, y, pen(now.ink, 1.6, DASHED))) for y in truth]
            plot(chart, layers)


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
