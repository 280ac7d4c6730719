"""A read-only table that asks the worker only for the cells in view."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QModelIndex,
    Qt,
)
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QMenu,
    QPushButton,
    QTableView,
)

from ensemble_gui.presenters.tables import (
    MOST_COPIED,
    Cell,
    TablePart,
    Tabulate,
    copied,
    table_part,
)
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.widgets.basic import column, label, menu_button, styled
from ensemble_gui.ui.widgets.plain_table import (
    ROW_HEIGHT,
    WIDEST_COLUMN,
    PlainTable,
    cell_width,
    fit_heading,
    fit_row_names,
    make_plain,
    widen,
)
from ensemble_gui.ui.widgets.table_model import LazyTableModel
from ensemble_gui.ui.widgets.view import View, why_blank
from ensemble_gui.ui.widgets.zoom import zoom_of, zoomed
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

NARROWEST = 24
BLOCK = 8  # Cells are fetched in blocks, so that not every scroll asks again.


class LazyTableView(View):
    def __init__(
        self,
        workspace: Workspace,
        name: str,
        tabulate: Tabulate,
        arguments: Callable[[], tuple[Any, ...] | None],
    ) -> None:
        """`arguments` gives those of `tabulate` after the trace."""
        super().__init__(workspace)
        self._tabulate, self._arguments = tabulate, arguments
        self.model = LazyTableModel()
        self.can_wait = False
        self.table = table = make_plain(PlainTable(), name)
        self.if_empty = ""  # For an answer that has no rows.
        table.if_empty = self._why_empty
        table.setModel(self.model)
        table.setSelectionMode(QTableView.SelectionMode.NoSelection)
        table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        table.setMinimumHeight(5 * ROW_HEIGHT)
        table.pressed.connect(self._choose)
        table.activated.connect(self._choose)
        for bar in (table.verticalScrollBar(), table.horizontalScrollBar()):
            bar.valueChanged.connect(lambda: workspace.scheduler.refresh())
        self._corner = label(role="quiet")
        self._corner.setParent(table)
        self.setLayout(column(table))
        self.watch(self._request, self._show)

    def _why_empty(self) -> str:
        is_answered = self.model.sheet is not None or self._arguments() is None
        return self.if_empty if is_answered else why_blank(self)

    def set_zoom(self, _zoom: float) -> None:
        if found := self.model.sheet:
            self._size_columns(found)
            self._fit_headings(found)
            self._fit_cells(found)
        self._fit_names()

    def number_columns(self) -> None:
        """A column for each point has no room for padding beside its number."""
        header = styled(self.table.horizontalHeader(), "numbers")
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignHCenter)

    def copy_button(self) -> QPushButton:
        def fill(menu: QMenu) -> None:
            styles = {"text": tr("As text"), "markdown": tr("As Markdown"), "latex": tr("As LaTeX")}
            for style, text in styles.items():
                menu.addAction(text, partial(self.copy, style))

        return menu_button(tr("Copy"), tr("Copy the whole table."), fill)

    def copy(self, style: str) -> None:
        def put(text: str) -> None:
            if text:
                QApplication.clipboard().setText(text)
            too_long = tr("That table has over {most:,} cells: too many to copy.", most=MOST_COPIED)
            self.workspace.remarked.emit(tr("Copied.") if text else too_long)

        if (arguments := self._arguments()) is not None:
            self.workspace.scheduler.once(ask(copied, self._tabulate, arguments, style), put)

    def _request(self) -> Request | None:
        if (arguments := self._arguments()) is None:
            return None
        table = self.table
        rows = _around(table.rowAt(0), self.height() // zoomed(self, ROW_HEIGHT))
        columns = _around(table.columnAt(0), self.width() // zoomed(self, NARROWEST))
        request = ask(table_part, self._tabulate, arguments, rows, columns)
        return request.later() if self.can_wait else request

    def _show(self, found: TablePart | None) -> None:
        old, table = self.model.sheet, self.table
        scrolled = table.verticalScrollBar().value(), table.horizontalScrollBar().value()
        self.model.show_sheet(found)
        self._corner.setText(found.corner if found else "")
        if found and (old is None or (old.shape, old.widths) != (found.shape, found.widths)):
            self._size_columns(found)
            table.verticalScrollBar().setValue(scrolled[0])
            table.horizontalScrollBar().setValue(scrolled[1])
            if found.current_row is not None:
                table.scrollToBottom()
        if found and (old is None or (old.shape, old.columns) != (found.shape, found.columns)):
            self._fit_headings(found)
        if found:
            self._fit_cells(found)
        self._fit_names()
        table.viewport().update()

    def _fit_names(self) -> None:
        if found := self.model.sheet:
            fit_row_names(self.table, self._corner, found.rows.values())

    def _size_columns(self, found: TablePart) -> None:
        header, widths, modes = self.table.horizontalHeader(), found.widths, QHeaderView.ResizeMode
        header.setStretchLastSection(False)  # Or the last would keep its old width as its least.
        header.setSectionResizeMode(modes.Interactive)
        usual = widths[-1] if widths else 11 + 7 * len(str(found.shape[1]))
        header.setDefaultSectionSize(zoomed(self, usual))
        for section, width in enumerate(widths[: found.shape[1]]):
            if width:
                header.resizeSection(section, zoomed(self, width))
            else:
                header.setSectionResizeMode(section, modes.Stretch)
        header.setStretchLastSection(usual > WIDEST_COLUMN)  # Only long text needs the rest.
        self.table.setWordWrap(found.lines > 1)
        self.table.verticalHeader().setDefaultSectionSize(
            zoomed(self, ROW_HEIGHT + (found.lines - 1) * 14)
        )

    def _fit_headings(self, found: TablePart) -> None:
        for section in found.columns if found.widths else ():
            fit_heading(self.table, section)

    def _fit_cells(self, found: TablePart) -> None:
        """Only each column's longest cell is measured, as this runs in every frame of a drag."""
        longest: dict[int, Cell] = {}
        for (_, section), cell in found.cells.items() if found.widths else ():
            if section not in longest or len(cell.text) > len(longest[section].text):
                longest[section] = cell
        for section, cell in longest.items():
            if section >= found.widths.count(0):  # The first ones stretch.
                is_class = cell.key is not None
                is_bold = cell.is_strong or not is_class  # Any figure may come to be the best.
                width = cell_width(cell.text[:40], zoom_of(self), is_class, is_bold)
                widen(self.table, section, width)

    def sync(self) -> None:
        ids, found = self.workspace.data.ids[self.workspace.selected_rows], self.model.sheet
        if self._arguments() is None:
            self._show(None)
        if np.array_equal(ids, self.model.selected):
            return
        self.model.selected = ids
        self.table.viewport().update()
        if found and len(ids) == 1:
            top, left = max(self.table.rowAt(0), 0), max(self.table.columnAt(0), 0)
            for row in np.flatnonzero(found.row_ids == ids[0]).tolist():
                self.table.scrollTo(self.model.index(row, left))
            for section in np.flatnonzero(found.column_ids == ids[0]).tolist():
                self.table.scrollTo(self.model.index(top, section))

    def _choose(self, index: QModelIndex) -> None:
        if (chosen := self.model.id_at(index)) is not None:
            extends = QApplication.keyboardModifiers() != Qt.KeyboardModifier.NoModifier
            self.workspace.select_ids(
                np.setxor1d(self.model.selected, chosen) if extends else [chosen]
            )

    def resizeEvent(self, event: object) -> None:
        self._fit_names()
        self.workspace.scheduler.refresh()


def _around(first: int, count: int) -> range:
    start = max(first, 0) // BLOCK * BLOCK
    return range(start, start + (count // BLOCK + 2) * BLOCK)
