"""A list of points whose cells the window already has, so that it never waits for the worker."""

import numpy as np
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QApplication, QTableView

from ensemble_gui.presenters.tables import LazyTable, cut
from ensemble_gui.ui.widgets.basic import column, label
from ensemble_gui.ui.widgets.plain_table import (
    ROW_HEIGHT,
    WIDEST_COLUMN,
    PlainTable,
    cell_width,
    fit_row_names,
    heading_width,
    make_plain,
)
from ensemble_gui.ui.widgets.table_model import LazyTableModel
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.ui.widgets.zoom import zoom_of, zoomed
from ensemble_gui.workspace.workspace import Workspace


class PointList(View):
    """A click or an arrow key selects a point. Shift extends the selection, and Ctrl toggles."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__(workspace)
        self.model = LazyTableModel()
        self._found: LazyTable | None = None
        self._anchor = 0
        self.table = table = make_plain(PlainTable(), name)
        table.setModel(self.model)
        table.setSelectionMode(QTableView.SelectionMode.NoSelection)
        table.horizontalHeader().setStretchLastSection(True)
        table.pressed.connect(self._choose)
        table.selectionModel().currentRowChanged.connect(self._step)
        table.verticalScrollBar().valueChanged.connect(self._fill)
        self._corner = label(role="quiet")
        self._corner.setParent(table)
        self.setLayout(column(table))

    def show_table(self, found: LazyTable | None) -> None:
        old, self._found = self._found, found
        self._fill()
        self._corner.setText(found.corner if found else "")
        if found and not (old and old.row_ids is found.row_ids):
            self._anchor = 0
            self.table.scrollToTop()
            self._size_columns(found)

    def _size_columns(self, found: LazyTable) -> None:
        zoom, first = zoom_of(self), range(min(len(found.rows), 50))
        columns = [[found.cell(i, j) for i in first] for j in range(len(found.columns))]
        widest = max(zoomed(self, WIDEST_COLUMN), self.width() // 3)
        # Any class may come to stand in any column of classes.
        names = [cell.text for cells in columns for cell in cells if cell.key is not None]
        for section, cells in enumerate(columns):
            has_classes = any(cell.key is not None for cell in cells)
            texts = names if has_classes else [cell.text for cell in cells]
            widths = (cell_width(text, zoom, has_classes) for text in texts)
            width = max([heading_width(str(found.columns[section]), zoom), *widths])
            self.table.setColumnWidth(section, min(width, widest))
        longest = max(map(str, found.rows), key=len, default="")
        fit_row_names(self.table, self._corner, [longest])

    def set_zoom(self, _zoom: float) -> None:
        self._fit()

    def _fit(self) -> None:
        self._fill()
        if self._found:
            self._size_columns(self._found)

    def _fill(self) -> None:
        found, top = self._found, self.table.verticalScrollBar().value()
        rows = range(top, top + self.height() // ROW_HEIGHT + 2)
        self.model.show_sheet(cut(found, rows, range(len(found.columns))) if found else None)
        self.table.viewport().update()

    def resizeEvent(self, event: object) -> None:
        self._fit()

    def sync(self) -> None:
        ids = self.workspace.data.ids[self.workspace.selected_rows]
        if np.array_equal(ids, self.model.selected):
            return
        self.model.selected = ids
        self.table.viewport().update()
        if self._found and len(ids) == 1:
            for place in np.flatnonzero(self._found.row_ids == ids[0]).tolist():
                self.table.scrollTo(self.model.index(place, max(self.table.columnAt(0), 0)))

    def _step(self, index: QModelIndex, previous: QModelIndex) -> None:
        # Qt also makes the first row current when the focus comes.
        if previous.isValid() and index.isValid() and not QApplication.mouseButtons():
            self._choose(index)

    def _choose(self, index: QModelIndex) -> None:
        assert self._found
        assert self._found.row_ids is not None
        ids, keys = self._found.row_ids, QApplication.keyboardModifiers()
        if not keys & Qt.KeyboardModifier.ShiftModifier:
            self._anchor = index.row()
        first, last = sorted((self._anchor, index.row()))
        chosen = ids[first : last + 1]
        if keys & Qt.KeyboardModifier.ControlModifier:
            chosen = np.setxor1d(self.model.selected, chosen)
        self.workspace.select_ids(chosen)
