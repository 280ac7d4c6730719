"""Gives Qt the cells of the part of a table that is in view."""

from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    Qt,
)
from PySide6.QtGui import QColor, QFont

from ensemble_gui.model.arrays import Ints
from ensemble_gui.presenters.tables import TablePart
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.symbols import class_icon
from ensemble_gui.ui.widgets.basic import tip
from ensemble_gui.ui.widgets.plain_table import Index, Role

_ANSWERED = {Role.DisplayRole, Role.DecorationRole, Role.FontRole, Role.BackgroundRole}
_ANSWERED |= {Role.ToolTipRole, Role.AccessibleTextRole}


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
