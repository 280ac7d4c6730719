"""Each entry's regions and accuracy."""

from functools import partial

from PySide6.QtCore import Qt

from ensemble_gui.model.analysis.regions import Regions
from ensemble_gui.presenters.comparison import Contender, compared_regions, contenders
from ensemble_gui.presenters.explanations import explain
from ensemble_gui.presenters.point_sets import ON_SET
from ensemble_gui.presenters.scores import ScoreCard
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.views.entries import cards_request, pin, unpin
from ensemble_gui.ui.views.tiles import Tile, TileGrid
from ensemble_gui.ui.widgets.basic import button, column, label, row, tip, tool_button
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.view import View, listen, why_blank
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


class CompareView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.tiles: list[Tile] = []
        self._field: tuple[Contender, ...] = ()
        self._has_cards = True
        self.grid, self.note = TileGrid(), label(role="quiet", wrap=True)
        self.pin = button(
            tr("Pin current settings"),
            tr("Keep these settings as another entry, then change them and compare."),
            partial(pin, workspace),
        )
        self.where = Readout(12)  # A label that wrapped would resize the tiles, and start again.
        self.setLayout(column(row((self.where, 1), self.pin), self.note, (self.grid, 1), gap=3))
        self.watch(self._request, self._show_regions)
        self.watch(lambda: cards_request(workspace), self._show_cards)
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
        workspace, old = self.workspace, self._field
        self._field = field = contenders(workspace.experiment)
        if [each.key for each in field] != [each.key for each in old]:
            self._make_tiles(len(field), len(workspace.experiment.pinned))
        for tile, each in zip(self.tiles, field, strict=True):
            tile.show_contender(each)
            tile.setToolTip(tip(explain(each.method).describe()))
        self.grid.line_up()
        self._show_note()
        workspace.scheduler.refresh()

    def _make_tiles(self, count: int, pins: int) -> None:
        self.tiles = [Tile(self.workspace) for _ in range(count)]
        for index, tile in enumerate(self.tiles[count - pins :]):
            remove = partial(unpin, self.workspace, index)
            close = tool_button(tr("Unpin"), remove, "close", role="small")
            close.setFixedSize(24, 24)
            tile.heading.addWidget(close, alignment=Qt.AlignmentFlag.AlignTop)
        self.grid.show_tiles(self.tiles)

    def _show_note(self) -> None:
        if self.tiles:
            self.note.setText(self.tiles[0].plot.axes_text if self._has_cards else why_blank(self))

    def _show_regions(self, pictures: list[Regions | None] | None) -> None:
        for tile, picture in zip(self.tiles, pictures or [None] * len(self.tiles), strict=False):
            tile.plot.show_regions(picture)

    def _show_cards(self, cards: list[ScoreCard | None] | None) -> None:
        self._has_cards = cards is not None
        sets = [tr(ON_SET[card.point_set]) for card in cards or () if card]
        self.where.setText(tr("Scores {where}.", where=sets[0]) if sets else "")
        self._show_note()
        for tile, card in zip(self.tiles, cards or [None] * len(self.tiles), strict=False):
            text = tr("gives no ensemble here") if cards else ""
            if card:
                text = tr("{share} right", share=percent(card.confusion.accuracy, 1))
            tile.score.setText(text)
