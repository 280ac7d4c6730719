"""Every method side by side: regions, scores and curves, and borders under resampling."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from ensemble_gui.model.analysis.bias_variance import REDRAWS, Resampling, resampling
from ensemble_gui.model.analysis.regions import Regions
from ensemble_gui.presenters.comparison import (
    Contender,
    compared_cards,
    compared_regions,
    compared_table,
    contenders,
)
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.point_sets import ON_SET
from ensemble_gui.presenters.scores import ScoreCard
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import DASHED, Line, Picture, Shape, image_of
from ensemble_gui.ui.plots.legend import Legend, line_entry
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.ui.plots.roc_pr import chance_line, unit_chart
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.views.base import View, listen
from ensemble_gui.ui.widgets.basic import (
    button,
    column,
    discard,
    label,
    row,
    tabs,
    tip,
    tool_button,
)
from ensemble_gui.ui.widgets.lazy_table import ROW_HEIGHT, LazyTableView
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


def _cards_request(workspace: Workspace) -> Request:
    e = workspace.experiment
    return ask(compared_cards, contenders(e), e.scored_set, e.positive).later()


class Tile(QWidget):
    """A small plot of the same part of the plane as the canvas."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.plot, self.name, self.score = RegionPlot(), Readout(12, bold=True), Readout(12)
        self.members = label(role="quiet", wrap=True)
        self.plot.strip_axes()
        self.plot.points.is_numbered = False
        self.plot.set_zoom(0.6)
        self.plot.setMinimumHeight(110)
        self.plot.show_data(workspace.data, workspace.plane, workspace.ranges)
        self.plot.resized.connect(workspace.scheduler.refresh)
        self.heading = row((self.name, 1), gap=2)
        self.setLayout(column(self.heading, self.members, self.score, (self.plot, 1), gap=0))

    def show_contender(self, contender: Contender) -> None:
        self.name.setText(contender.name)
        self.members.setText(explain(contender.method).summary())


class RegionsPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.tiles: list[Tile] = []
        self._field: tuple[Contender, ...] = ()
        self._grid = QGridLayout()
        self.pin = button(
            tr("Pin current settings"),
            tr("Keep these settings as another entry, then change them and compare."),
            lambda: workspace.change(tr("Pin settings"), lambda e: e.with_pin()),
        )
        self.setLayout(column((self._grid, 1), self.pin))
        self.watch(self._request, self._show_regions)
        self.watch(lambda: _cards_request(workspace), self._show_cards)
        listen(self, workspace.data_replaced, self._forget)

    def _forget(self) -> None:
        self._show_regions(None)

    def _request(self) -> Request | None:
        if self._field != contenders(self.workspace.experiment):
            return None
        viewports = tuple(tile.plot.region_viewport() for tile in self.tiles)
        is_current = all(tile.plot.points.data is self.workspace.data for tile in self.tiles)
        return ask(compared_regions, self._field, viewports).later() if is_current else None

    def sync(self) -> None:
        workspace = self.workspace
        self._field = field = contenders(workspace.experiment)
        if len(field) != len(self.tiles):
            self._lay_out(len(field), len(workspace.experiment.pinned))
        for tile, each in zip(self.tiles, field, strict=True):
            tile.show_contender(each)
            tile.setToolTip(tip(explain(each.method).describe()))
            tile.plot.show_data(workspace.data, workspace.plane, workspace.ranges)
        workspace.scheduler.refresh()

    def _lay_out(self, count: int, pins: int) -> None:
        for tile in self.tiles:
            discard(tile)
        self.tiles = [Tile(self.workspace) for _ in range(count)]
        for place, widget in enumerate(self.tiles):
            self._grid.addWidget(widget, *divmod(place, 2))
            self._grid.setColumnStretch(place % 2, 1)
        for index, tile in enumerate(self.tiles[count - pins :]):
            unpin = tool_button(tr("Unpin"), partial(self._unpin, index), "close", role="small")
            unpin.setFixedSize(22, tile.name.height())
            tile.heading.addWidget(unpin)

    def _unpin(self, index: int) -> None:
        self.workspace.change(
            tr("Unpin"), lambda e: replace(e, pinned=e.pinned[:index] + e.pinned[index + 1 :])
        )

    def _show_regions(self, pictures: list[Regions | None] | None) -> None:
        for tile, picture in zip(self.tiles, pictures or [None] * len(self.tiles), strict=False):
            tile.plot.show_regions(picture)

    def _show_cards(self, cards: list[ScoreCard | None] | None) -> None:
        for tile, card in zip(self.tiles, cards or [None] * len(self.tiles), strict=False):
            text = tr("gives no ensemble here") if cards else ""
            if card:
                text = f"{percent(card.confusion.accuracy, 1)} {tr(ON_SET[card.point_set])}"
            tile.score.setText(text)


class ScoresPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._sort_by: int | None = None
        self.sheet = LazyTableView(workspace, tr("Scores"), compared_table, self._arguments)
        self.sheet.can_wait = True
        self.sheet.widest_name = 106
        self.sheet.table.horizontalHeader().sectionClicked.connect(self._sort)
        self.where, self.legend = label(role="quiet", wrap=True), Legend()
        self.roc = unit_chart(tr("ROC curves"), tr("False positive rate"), tr("True positive rate"))
        self.pr = unit_chart(tr("PR curves"), tr("Recall"), tr("Precision"))
        top = row((self.where, 1), self.sheet.copy_button())
        self.setLayout(column(top, self.sheet, self.legend, (self.roc, 1), (self.pr, 1), gap=2))
        self.watch(lambda: _cards_request(workspace), self._show)

    def _arguments(self) -> tuple[object, ...]:
        e = self.workspace.experiment
        return contenders(e), e.scored_set, e.positive, self._sort_by

    def _sort(self, section: int) -> None:
        self._sort_by = None if section == self._sort_by else section
        self.workspace.scheduler.refresh()

    def sync(self) -> None:
        self.sheet.setFixedHeight(ROW_HEIGHT * (len(contenders(self.workspace.experiment)) + 1) + 6)

    def _show(self, cards: list[ScoreCard | None] | None) -> None:
        curves: dict[str, list[Shape]] = {"roc": [chance_line(0, 1)] if cards else [], "pr": []}
        entries, where = [], ""
        field = contenders(self.workspace.experiment)
        for index, (each, card) in enumerate(zip(field, cards or (), strict=False)):
            if card:
                line = (
                    pen(theme.series_colour(index - 1), 1.8)
                    if index
                    else pen(theme.now.quiet, 1.8, DASHED)
                )
                entries.append(
                    line_entry(
                        f"{each.name}: {explain(each.method).summary()}" if index else each.name,
                        line,
                    )
                )
                where = tr(
                    "Scores {where}. CPU time is to fit and predict. Click a heading to sort.",
                    where=tr(ON_SET[card.point_set]),
                )
                for name, shapes in curves.items():
                    if curve := getattr(card.ensemble, name):
                        shapes.append(Line(curve.x, curve.y, line))
        self.where.setText(where)
        self.legend.show_entries(entries)
        self.roc.show_shapes(curves["roc"])
        self.pr.show_shapes(curves["pr"])


class ResamplingPage(View):
    needs_refit = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: Resampling | None = None
        self.tiles = Tile(workspace), Tile(workspace)
        self._borders: list[Picture] = []
        for side, tile in enumerate(self.tiles):
            tile.plot.underlays.append(partial(self._draw_borders, side))
            tile.setToolTip(
                tip(
                    tr(
                        "Variance is how often a decision differs from the commonest one at that "
                        "point. Bias is how often the commonest is wrong."
                    )
                )
            )
        self.status = Readout(12)  # A label that wrapped would resize the tiles, and start again.
        self.setLayout(column(self.status, *((tile, 1) for tile in self.tiles)))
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
        method = workspace.experiment.method
        pair = contenders(workspace.experiment)[0], Contender(title_of(method.kind()), method)
        for tile, each in zip(self.tiles, pair, strict=True):
            tile.show_contender(each)
            tile.plot.show_data(workspace.data, workspace.plane, workspace.ranges)
        workspace.scheduler.refresh()

    def _draw_borders(self, side: int, painter: QPainter) -> None:
        if self._borders:
            self._borders[side].draw(painter, self.tiles[side].plot.frame)

    def _show(self, found: Resampling | None) -> None:
        self.found, self._borders = found, []
        self.status.setText(
            tr(
                "Borders on {done} of {size} bootstrap samples",
                done=found.done if found else 0,
                size=REDRAWS,
            )
        )
        for tile, each in zip(
            self.tiles, (found.lone, found.ensemble) if found else (None, None), strict=True
        ):
            tile.score.clear()
            tile.plot.redraw()
            if found and found.viewport and each and each.borders is not None:
                shades = [
                    theme.blend(theme.now.card, theme.now.ink, 1 - 0.68**count).rgb()
                    for count in range(REDRAWS + 1)
                ]
                image = image_of(np.array(shades, dtype=np.uint32)[each.borders[::-1]])
                self._borders.append(Picture(image, found.viewport.x_range, found.viewport.y_range))
                if not np.isnan(each.variance):
                    tile.score.setText(
                        tr(
                            "variance {variance}, bias {bias}",
                            variance=percent(each.variance, 1),
                            bias=percent(each.bias, 1),
                        )
                    )


class ComparePanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.regions, self.scores = RegionsPage(workspace), ScoresPage(workspace)
        self.resampling = ResamplingPage(workspace)
        self.tabs = tabs(
            {
                tr("Regions"): self.regions,
                tr("Scores"): self.scores,
                tr("Resampling"): self.resampling,
            }
        )
        self.setLayout(column(self.tabs))
