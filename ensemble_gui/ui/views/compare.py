"""Whether any entry is clearly the best, with the regions, figures and curves behind the answer."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt

from ensemble_gui.model.analysis.regions import Regions
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.presenters import comparison
from ensemble_gui.presenters.comparison import Comparison, Contender, field_of
from ensemble_gui.presenters.registry import classes
from ensemble_gui.text.formatting import DASH
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.plots.roc_pr import chance_line, unit_chart
from ensemble_gui.ui.plots.shapes import Line
from ensemble_gui.ui.views.answer import AnswerView, Panes, plot
from ensemble_gui.ui.views.entries import pen_of, pin
from ensemble_gui.ui.views.tiles import Tile, TileGrid
from ensemble_gui.ui.widgets.basic import Choice, button, column, label, row, tip, tool_button
from ensemble_gui.ui.widgets.lazy_table import LazyTableView
from ensemble_gui.ui.widgets.offers import offer
from ensemble_gui.ui.widgets.plain_table import ROW_HEIGHT
from ensemble_gui.ui.widgets.view import listen, why_blank
from ensemble_gui.ui.widgets.zoom import zoomed
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

SCROLL_BAR, LEAST_CHART_HEIGHT = 12, 160


class CompareView(AnswerView[Comparison]):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, lambda: ask(comparison.compared, *self._scoring).later())
        self.tiles: list[Tile] = []
        self._field: tuple[Contender, ...] = ()
        self._sort_by: int | None = None
        self.answer = self.sentence(lambda found: found.answer)
        self.why = self.remark(lambda found: found.why)
        self.grid, self.axes = TileGrid(), label(role="quiet", wrap=True)
        self.pin = button(
            tr("Pin current settings"),
            tr("Keep these settings as another entry, then change them and compare."),
            partial(pin, workspace),
        )
        about = tr("One of the two entries whose differences are counted.")
        self.pair = [Choice(tr("Entry"), about, partial(self._pick, side)) for side in (0, 1)]
        self._picked: list[str] = []  # The keys of the pair, if it is not the best two.
        self.differ = button("", tr("Select these points, and list them."), self._select)
        self.sheet = LazyTableView(
            workspace,
            tr("Scores"),
            comparison.compared_table,
            lambda: (*self._scoring, self._sort_by),
        )
        self.sheet.can_wait = True
        header = self.sheet.table.horizontalHeader()
        header.sectionClicked.connect(self._sort)
        header.setToolTip(tip(tr(comparison.ABOUT_COLUMNS)))
        self.roc = unit_chart(tr("ROC curves"), tr("False positive rate"), tr("True positive rate"))
        self.pr = unit_chart(tr("PR curves"), tr("Recall"), tr("Precision"))
        self.charts = self.roc, self.pr
        for chart in self.charts:
            chart.setMinimumHeight(LEAST_CHART_HEIGHT)
        about = tr("The more area lies beneath an entry's curve, the better it ranks the points.")
        roc = self.roc.titled(tr("ROC curves"), about, "roc")
        pr = self.pr.titled(tr("PR curves"), about, "pr")
        curves = row((roc, 1), (pr, 1))
        pictures = column((self.grid, 1), row((self.axes, 1), self.pin))
        bold = label(tr("Any score in bold may be the best."), "quiet", wrap=True)
        pair = column(row((self.pair[0], 1), (self.pair[1], 1)), row(None, self.differ), gap=4)
        heading = row((bold, 1), self.sheet.copy_button())
        figures = column(heading, self.sheet, pair, (curves, 1), gap=2)
        evidence = Panes((pictures, 1), (figures, 1), wide=780, across=(9, 11))
        self.setLayout(column(column(self.answer, self.why, gap=2), (evidence, 1), gap=10))
        offer(workspace, classes, roc, pr)
        self.watch(self._request, self._show_regions)
        listen(self, workspace.data_replaced, lambda: self._show_regions(None))

    @property
    def _scoring(self) -> tuple[tuple[Contender, ...], PointSet, int]:
        experiment = self.workspace.experiment
        return field_of(experiment), experiment.scored_set, experiment.positive

    def _request(self) -> Request | None:
        is_current = all(tile.plot.points.data is self.workspace.data for tile in self.tiles)
        if self._field != field_of(self.workspace.experiment) or not is_current:
            return None
        viewports = tuple(tile.plot.region_viewport() for tile in self.tiles)
        return ask(comparison.compared_regions, self._field, viewports).later()

    def _sort(self, section: int) -> None:
        self._sort_by = None if section == self._sort_by else section
        self.workspace.scheduler.refresh()

    @property
    def _keys(self) -> list[str]:
        known = [*self.found.decisions] if self.found else []
        return self._picked if self._picked and {*self._picked} <= {*known} else (known * 2)[:2]

    def _pick(self, side: int, key: str) -> None:
        self._picked = [key if place == side else own for place, own in enumerate(self._keys)]
        self._show_pair()

    def _show_pair(self) -> None:
        known = self.found.decisions if self.found else {}
        names = {each.key: each.name for each in self._field if each.key in known}
        for choice, key in zip(self.pair, self._keys or (None, None), strict=True):
            choice.offer(names, key)
        ids, text = self.found.differing(*self._keys) if self.found else ((), DASH)
        self.differ.setText(text)
        self.differ.setEnabled(len(ids) > 0)

    def _select(self) -> None:
        assert self.found
        self.workspace.selection.set_ids(self.found.differing(*self._keys)[0])
        self.choose(points="selected", sort_by="")
        self.view_wanted.emit("points")

    def sync(self) -> None:
        workspace, old = self.workspace, self._field
        self._field = field = field_of(workspace.experiment)
        if [each.key for each in field] != [each.key for each in old]:
            self._make_tiles()
        self.grid.show_contenders(field)
        self.axes.setText(self.tiles[0].plot.axes_text)
        self._fit_table()
        workspace.scheduler.refresh()

    def set_zoom(self, _zoom: float) -> None:
        self._fit_table()

    def _fit_table(self) -> None:
        lines = len(self._field) + 1
        self.sheet.setFixedHeight(lines * zoomed(self, ROW_HEIGHT) + zoomed(self, SCROLL_BAR))

    def _make_tiles(self) -> None:
        self.tiles = [Tile(self.workspace) for _ in self._field]
        for each, tile in zip(self._field, self.tiles, strict=True):
            if each.pin is None:
                continue
            close = tool_button(tr("Unpin"), partial(self._unpin, each.pin), "close", role="small")
            close.setFixedSize(24, 24)
            tile.heading.addWidget(close, alignment=Qt.AlignmentFlag.AlignTop)
        self.grid.show_tiles(self.tiles)

    def _unpin(self, index: int) -> None:
        self.workspace.change(
            tr("Unpin"), lambda e: replace(e, pinned=e.pinned[:index] + e.pinned[index + 1 :])
        )

    def _show_regions(self, pictures: list[Regions | None] | None) -> None:
        for tile, picture in zip(self.tiles, pictures or [None] * len(self.tiles), strict=False):
            tile.plot.show_regions(picture)

    def clear(self) -> None:
        self.why.setText(why_blank(self))
        self._show_pair()
        for tile in self.tiles:
            tile.score.clear()

    def draw(self, found: Comparison) -> None:
        self._show_pair()
        for tile, each in zip(self.tiles, self._field, strict=True):
            tile.score.setText(found.captions.get(each, tr("gives no ensemble here")))
        why = tr("A curve needs points of the positive class and of another.")
        for name, chart, guides in (("roc", self.roc, [chance_line(0, 1)]), ("pr", self.pr, [])):
            lines = [
                (each.name, Line(curve.x, curve.y, pen_of(each)))
                for each, own in found.curves.items()
                if (curve := getattr(own, name))
            ]
            plot(chart, [*guides, *lines] if lines else [], "" if lines else why)
