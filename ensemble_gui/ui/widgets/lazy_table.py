"""A read-only table that asks the worker only for the cells in view."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QLabel,
    QMenu,
    QPushButton,
    QTableView,
)

from ensemble_gui.model.arrays import Ints
from ensemble_gui.presenters.tables import MOST_COPIED, TablePart, Tabulate, copied, table_part
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.symbols import class_icon
from ensemble_gui.ui.views.base import View, draw_message, why_blank
from ensemble_gui.ui.widgets.basic import column, label, menu_button, styled, tip
from ensemble_gui.ui.widgets.zoom import zoom_of, zoomed
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

Index = QModelIndex | QPersistentModelIndex
Table = TypeVar("Table", bound=QTableView)
Role = Qt.ItemDataRole
_ANSWERED = {Role.DisplayRole, Role.DecorationRole, Role.FontRole, Role.BackgroundRole}
_ANSWERED |= {Role.ToolTipRole, Role.AccessibleTextRole}
ROW_HEIGHT = 22
WIDEST_HEADING = 140
NARROWEST = 24
BLOCK = 8  # Cells are fetched in blocks, so that not every scroll asks again.


class PlainTable(QTableView):
    """While it has no rows, it says why."""

    def __init__(self) -> None:
        super().__init__()
        self.if_empty: Callable[[], str] = lambda: why_blank(self)

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # Qt's would make a short panel scroll.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                room = QRectF(self.viewport().rect())
                draw_message(painter, room, self.if_empty(), zoom_of(self))


def make_plain(table: Table, name: str, row_height: int = ROW_HEIGHT) -> Table:
    table.setAccessibleName(name)
    table.setTabKeyNavigation(False)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setIconSize(QSize(15, 15))
    table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    for header in (table.horizontalHeader(), table.verticalHeader()):
        header.setHighlightSections(False)
        header.setMinimumSectionSize(16)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    table.verticalHeader().setDefaultSectionSize(row_height)
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    return table


def heading_width(text: str, zoom: float = 1) -> int:
    """With the style sheet's type and padding. Qt's own hint is for bold type."""
    return QFontMetrics(theme.font(12 * zoom)).horizontalAdvance(text) + round(12 * zoom)


def fit_heading(table: QTableView, section: int) -> None:
    """Widen a column until its heading shows. One that is still cut short has its tooltip."""
    heading = table.model().headerData(section, Qt.Orientation.Horizontal, Role.DisplayRole)
    needed = min(heading_width(heading, zoom_of(table)), zoomed(table, WIDEST_HEADING))
    if needed > table.columnWidth(section):
        table.setColumnWidth(section, needed)


def fit_row_names(table: QTableView, corner: QLabel, names: Iterable[str], widest: int) -> None:
    """Make room for the rows' names, and for the word above them."""
    zoom = zoom_of(table)
    width = max(heading_width(name, zoom) for name in (corner.text(), *names)) + round(5 * zoom)
    width = min(width, zoomed(table, widest))
    table.verticalHeader().setFixedWidth(width)
    corner.setGeometry(zoomed(table, 5), 0, width - zoomed(table, 5), zoomed(table, 21))


class LazyTableModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.sheet: TablePart | None = None
        self.selected: Ints = np.empty(0, dtype=np.intp)  # Ids.
        self._shape = (0, 0)

    def show_sheet(self, found: TablePart | None) -> None:
        shape = found.shape if found else (0, 0)
        if shape != self._shape:
            self.beginResetModel()
            self.sheet, self._shape = found, shape
            self.endResetModel()
        elif found:
            self.sheet = found
            for side, size in zip(
                (Qt.Orientation.Vertical, Qt.Orientation.Horizontal), shape, strict=True
            ):
                self.headerDataChanged.emit(side, 0, size - 1)

    def rowCount(self, parent: Index | None = None) -> int:
        return self._shape[0]

    def columnCount(self, parent: Index | None = None) -> int:
        return self._shape[1]

    def id_at(self, index: Index) -> int | None:
        if self.sheet and self.sheet.row_ids is not None:
            return int(self.sheet.row_ids[index.row()])
        if self.sheet and self.sheet.column_ids is not None:
            return int(self.sheet.column_ids[index.column()])
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if self.sheet is None or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        names = self.sheet.rows if orientation == Qt.Orientation.Vertical else self.sheet.columns
        return names.get(section) if role == Role.DisplayRole else tip(names.get(section, ""))

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in _ANSWERED:  # Qt asks about seven roles for every cell that it paints.
            return None
        cell = self.sheet.cells.get((index.row(), index.column())) if self.sheet else None
        if cell is None or self.sheet is None:
            return None
        if role == Role.DisplayRole:
            if self.sheet.column_ids is not None:  # A column for each point has room for a marker.
                return None if cell.key is not None else "–"
            return cell.text[:200]
        if role == Role.DecorationRole and cell.key is not None:
            return class_icon(cell.key)
        if role == Role.FontRole and cell.is_strong:
            strong = QFont()  # Its size is left to the table.
            strong.setWeight(QFont.Weight.DemiBold)
            return strong
        if role == Role.BackgroundRole:
            if cell.is_flagged:
                return theme.blend(theme.now.card, theme.now.alarm, 0.22)
            if self.id_at(index) in self.selected:
                return theme.blend(theme.now.card, theme.now.glow, 0.45)
            return QColor(theme.now.window) if index.row() == self.sheet.current_row else None
        if role == Role.ToolTipRole:
            return tip(cell.text[:600])
        return cell.text if role == Role.AccessibleTextRole else None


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
        self.widest_name = 240  # A longer one has its tooltip, and leaves room for the figures.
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
            for section in found.columns if found.widths else ():
                fit_heading(table, section)
        if found and 0 in found.widths:
            self._fit_figures(found)
        self._fit_names()
        table.viewport().update()

    def _fit_names(self) -> None:
        if found := self.model.sheet:
            widest = max(self.widest_name, round(self.width() / zoom_of(self) / 4))
            fit_row_names(self.table, self._corner, found.rows.values(), widest)

    def _size_columns(self, found: TablePart) -> None:
        header, widths, modes = self.table.horizontalHeader(), found.widths, QHeaderView.ResizeMode
        header.setSectionResizeMode(modes.Interactive)
        usual = widths[-1] if widths else 11 + 7 * len(str(found.shape[1]))
        header.setDefaultSectionSize(zoomed(self, usual))
        header.setStretchLastSection(bool(widths) and 0 not in widths)
        for section, width in enumerate(widths[: found.shape[1]]):
            if width:
                header.resizeSection(section, zoomed(self, width))
            else:
                header.setSectionResizeMode(section, modes.Stretch)
        self.table.setWordWrap(found.lines > 1)
        self.table.verticalHeader().setDefaultSectionSize(
            zoomed(self, ROW_HEIGHT + (found.lines - 1) * 14)
        )

    def _fit_figures(self, found: TablePart) -> None:
        """Columns only grow, so that they keep still while the timeline plays."""
        for section in range(found.widths.count(0), found.shape[1]):
            texts = (cell.text for (_, at), cell in found.cells.items() if at == section)
            longest = max(texts, key=len, default="")
            needed = zoomed(
                self, QFontMetrics(theme.font(bold=True)).horizontalAdvance(longest) + 9
            )
            if needed > self.table.columnWidth(section):
                self.table.setColumnWidth(section, needed)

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
