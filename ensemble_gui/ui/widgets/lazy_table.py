"""Tables of any size, of which only the cells in view are worked out."""

from collections.abc import Callable, Container
from functools import partial
from itertools import compress
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QMenu, QPushButton, QTableView

from ensemble_gui.model.arrays import Ints
from ensemble_gui.presenters.tables import (
    MOST_COPIED,
    Cell,
    TablePart,
    Tabulate,
    copied,
    table_part,
)
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.symbols import class_icon
from ensemble_gui.ui.widgets.basic import column, label, menu_button, styled, tip
from ensemble_gui.ui.widgets.plain_table import (
    ROW_HEIGHT,
    Index,
    PlainTable,
    Role,
    cell_width,
    heading_width,
    make_plain,
)
from ensemble_gui.ui.widgets.view import Veil, View, why_blank
from ensemble_gui.ui.widgets.zoom import zoom_of, zoomed
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

NARROWEST = 24
WIDEST_COLUMN = 140  # Longer words are cut short, and have their tooltip.
BLOCK = 8  # Cells are fetched in blocks, so that not every scroll asks again.
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable
_ANSWERED = {Role.DisplayRole, Role.DecorationRole, Role.FontRole, Role.BackgroundRole}
_ANSWERED |= {Role.ToolTipRole, Role.AccessibleTextRole}


class LazyTableModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.sheet: TablePart | None = None
        self.selected: Ints = np.empty(0, dtype=np.intp)  # Ids.
        self.editable: Container[int] = ()  # Columns.
        self._lit: set[int] = set()  # The places in view whose points are selected.
        self._shape = (0, 0)

    def show_sheet(self, found: TablePart | None) -> None:
        shape = found.shape if found else (0, 0)
        if shape != self._shape:
            self.beginResetModel()
            self.sheet, self._shape, self._lit = found, shape, set()
            self.endResetModel()
        elif found:
            self.sheet = found
            for side, size in zip(
                (Qt.Orientation.Vertical, Qt.Orientation.Horizontal), shape, strict=True
            ):
                self.headerDataChanged.emit(side, 0, size - 1)
        self.light(self.selected)

    def light(self, selected: Ints) -> None:
        self.selected = selected
        if self.sheet and (ids := self.ids) is not None:
            places = [*(self.sheet.columns if self.sheet.row_ids is None else self.sheet.rows)]
            self._lit = set(compress(places, np.isin(ids[places], selected)))

    def rowCount(self, parent: Index | None = None) -> int:
        return self._shape[0]

    def columnCount(self, parent: Index | None = None) -> int:
        return self._shape[1]

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if index.column() in self.editable else _READ_ONLY

    @property
    def ids(self) -> Ints | None:
        """The points that its rows, or else its columns, are about."""
        if self.sheet is None:
            return None
        return self.sheet.column_ids if self.sheet.row_ids is None else self.sheet.row_ids

    def place_of(self, index: Index) -> int:
        """Among `ids`."""
        return index.column() if self.sheet and self.sheet.row_ids is None else index.row()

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
            if self.sheet.column_ids is not None and not self.sheet.widths:  # Room for a marker.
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
            if self.place_of(index) in self._lit:
                return theme.blend(theme.now.card, theme.now.glow, 0.45)
            return QColor(theme.now.window) if index.row() == self.sheet.current_row else None
        if role == Role.ToolTipRole:
            return tip(cell.text[:600])
        return cell.text if role == Role.AccessibleTextRole else None


class _CutEdge(Veil):
    """Fades out a column that the table's edge cuts, so that no half figure passes for a whole."""

    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self._table = table

    def paintEvent(self, event: QPaintEvent) -> None:
        table, view = self._table, self._table.viewport().geometry()
        if (cut := table.columnAt(view.width())) >= 0:
            end = view.right() + 1
            start = max(view.left() + table.columnViewportPosition(cut), end - zoomed(table, 48))
            fade = QLinearGradient(start, 0, end - 4, 0)
            fade.setStops([(share, theme.veiled(theme.now.card, share)) for share in (0, 1)])
            with QPainter(self) as painter:
                painter.fillRect(start, 0, end - start, view.bottom() + 1, fade)


class TableView(View):
    """A click or an arrow key selects a point. Shift or a drag extends that, and Ctrl toggles."""

    def __init__(self, workspace: Workspace, name: str, moved: Callable[[], None]) -> None:
        """`moved` is called when other cells have come into view."""
        super().__init__(workspace)
        self.model = LazyTableModel()
        self.picked: Ints = self.model.selected  # The ids that were last selected here.
        self._moved, self._anchor = moved, 0
        self.table = table = make_plain(PlainTable(), name)
        table.setModel(self.model)
        table.setSelectionMode(QTableView.SelectionMode.NoSelection)
        table.setMinimumHeight(5 * ROW_HEIGHT)
        table.pressed.connect(self._pick)
        table.entered.connect(self._drag_over)
        table.verticalHeader().sectionPressed.connect(self._pick_row)
        table.selectionModel().currentChanged.connect(self._step)
        for bar in (table.verticalScrollBar(), table.horizontalScrollBar()):
            bar.valueChanged.connect(lambda: moved())
        self._corner = label(role="quiet")
        self._corner.setParent(table)
        _CutEdge(table)
        self.setLayout(column(table))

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

    def in_view(self, narrowest: int) -> tuple[range, range]:
        """The rows and the columns, if none is narrower than so many pixels."""
        top, left = max(self.table.rowAt(0), 0), max(self.table.columnAt(0), 0)
        rows = range(top, top + self.height() // zoomed(self, ROW_HEIGHT) + 1)
        return rows, range(left, left + self.width() // zoomed(self, narrowest) + 2)

    def show_part(self, found: TablePart | None) -> None:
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
        """Make room for the rows' names, and for the word above them."""
        if found := self.model.sheet:
            zoom, inset = zoom_of(self), zoomed(self, 5)
            width = max(heading_width(name, zoom) for name in (found.corner, *found.rows.values()))
            width = min(width + inset, max(zoomed(self, WIDEST_COLUMN), self.table.width() // 3))
            self.table.verticalHeader().setFixedWidth(width)
            self._corner.setGeometry(inset, 0, width - inset, zoomed(self, 21))

    def _widen(self, section: int, needed: int) -> None:
        """Columns only grow, so that they keep still while the timeline plays."""
        if (needed := min(needed, zoomed(self, WIDEST_COLUMN))) > self.table.columnWidth(section):
            self.table.setColumnWidth(section, needed)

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
        for section, heading in found.columns.items() if found.widths else ():
            self._widen(section, heading_width(heading, zoom_of(self)))

    def _fit_cells(self, found: TablePart) -> None:
        """Of a column, only its classes and its longest cell are measured, to keep a drag fast."""
        longest: dict[tuple[int, int | None], Cell] = {}
        for (_, section), cell in found.cells.items() if found.widths else ():
            if len(cell.text) >= len(longest.get((section, cell.key), cell).text):
                longest[section, cell.key] = cell
        for (section, _), cell in longest.items():
            if section >= found.widths.count(0):  # The first ones stretch.
                is_class = cell.key is not None
                is_bold = cell.is_strong or not is_class  # Any figure may come to be the best.
                width = cell_width(cell.text[:40], zoom_of(self), is_class, is_bold)
                self._widen(section, width)

    def sync(self) -> None:
        ids = self.workspace.data.ids[self.workspace.selection.rows]
        if not np.array_equal(ids, self.model.selected):
            self.model.light(ids)
            self.table.viewport().update()
            if not np.array_equal(ids, self.picked):
                self.reveal()

    def reveal(self) -> None:
        """Scroll to the first selected point."""
        if (found := self.model.sheet) and (ids := self.model.ids) is not None:
            top, left = max(self.table.rowAt(0), 0), max(self.table.columnAt(0), 0)
            for place in np.flatnonzero(np.isin(ids, self.model.selected))[:1].tolist():
                cell = (top, place) if found.row_ids is None else (place, left)
                self.table.scrollTo(self.model.index(*cell))
                self._anchor = place

    def _step(self, index: QModelIndex, previous: QModelIndex) -> None:
        # Qt also makes the first row current when the focus comes.
        if previous.isValid() and index.isValid() and not QApplication.mouseButtons():
            self._pick(index)

    def _drag_over(self, index: QModelIndex) -> None:
        if QApplication.mouseButtons():
            self._pick(index, extends=True)

    def _pick_row(self, row: int) -> None:
        if self.model.sheet and self.model.sheet.row_ids is not None:
            self._pick(self.model.index(row, 0))

    def _pick(self, index: QModelIndex, extends: bool = False) -> None:
        keys, place = QApplication.keyboardModifiers(), self.model.place_of(index)
        toggles = keys & Qt.KeyboardModifier.ControlModifier
        if (ids := self.model.ids) is None or (extends and toggles):
            return
        if not (extends or keys & Qt.KeyboardModifier.ShiftModifier):
            self._anchor = place
        first, last = sorted((self._anchor, place))
        self.picked = np.setxor1d(
            self.model.selected if toggles else ids[:0], ids[first : last + 1]
        )
        self.workspace.selection.set_ids(self.picked)

    def resizeEvent(self, event: object) -> None:
        self._fit_names()
        self._moved()


def copy_button(copy: Callable[[str], None]) -> QPushButton:
    def fill(menu: QMenu) -> None:
        styles = {"text": tr("As text"), "markdown": tr("As Markdown"), "latex": tr("As LaTeX")}
        for style, text in styles.items():
            menu.addAction(text, partial(copy, style))

    return menu_button(tr("Copy"), tr("Copy the whole table."), fill)


def to_clipboard(workspace: Workspace, text: str) -> None:
    if text:
        QApplication.clipboard().setText(text)
    too_long = tr("That table has over {most:,} cells: too many to copy.", most=MOST_COPIED)
    workspace.remarked.emit(tr("Copied.") if text else too_long)


class LazyTableView(TableView):
    """Its cells come from the worker."""

    def __init__(
        self,
        workspace: Workspace,
        name: str,
        tabulate: Tabulate,
        arguments: Callable[[], tuple[Any, ...] | None],
    ) -> None:
        """`arguments` gives those of `tabulate` after the trace."""
        super().__init__(workspace, name, lambda: workspace.scheduler.refresh())
        self._tabulate, self._arguments = tabulate, arguments
        self.can_wait = False
        self.table.if_empty = self._why_empty
        self.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.watch(self._request, self.show_part)

    def _why_empty(self) -> str:
        is_answered = self.model.sheet is not None or self._arguments() is None
        return "" if is_answered else why_blank(self)

    def copy_button(self) -> QPushButton:
        return copy_button(self.copy)

    def copy(self, style: str) -> None:
        if self.workspace.scheduler.censor:  # A copy would have the cells that are withheld.
            self.workspace.remarked.emit(tr("Nothing can be exported while a question is open."))
        elif (arguments := self._arguments()) is not None:
            request = ask(copied, self._tabulate, arguments, style)
            self.workspace.scheduler.once(request, partial(to_clipboard, self.workspace))

    def _request(self) -> Request | None:
        if (arguments := self._arguments()) is None:
            return None
        rows, columns = map(_whole_blocks, self.in_view(NARROWEST))
        request = ask(table_part, self._tabulate, arguments, rows, columns)
        return request.later() if self.can_wait else request

    def sync(self) -> None:
        if self._arguments() is None:
            self.show_part(None)
        super().sync()


def _whole_blocks(places: range) -> range:
    start = places.start // BLOCK * BLOCK
    return range(start, start + (len(places) // BLOCK + 2) * BLOCK)
