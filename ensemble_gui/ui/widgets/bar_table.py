"""A list of names, each with figures drawn as bars."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from ensemble_gui.ui.widgets.basic import tip
from ensemble_gui.ui.widgets.plain_table import Index, Role, make_plain
from ensemble_gui.ui.widgets.zoom import zoomed


class Bar(NamedTuple):
    text: str
    start: float  # As shares of the cell's width.
    end: float
    colour: QColor


class _BarDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if bar := index.data(Role.UserRole):
            _, start, end, colour = bar
            start_at, inset = option.font.pixelSize() * 4.2, option.rect.height() / 4
            box = QRectF(option.rect).adjusted(start_at, inset, -4, -inset)
            left = box.left() + min(start, end) * box.width()
            painter.fillRect(
                QRectF(left, box.top(), abs(end - start) * box.width(), box.height()), colour
            )


class BarTable(QTableWidget):
    def __init__(self, name: str, bar_width: int) -> None:
        super().__init__()
        make_plain(self, name, 24)
        self.setItemDelegate(_BarDelegate(self))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(120)
        self.verticalHeader().hide()
        self._bar_width = bar_width

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # Qt's would make a short panel scroll.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        """Bars lengthen in a wide table, and leave the names their share in a narrow one."""
        room = self.viewport().width()
        least = min(zoomed(self, self._bar_width), room // max(self.columnCount(), 1))
        width, header = max(least, round(0.3 * room)), self.horizontalHeader()
        for section in range(1, self.columnCount()):
            header.resizeSection(section, width)

    def show_bars(self, heading: str, names: Sequence[str], columns: dict[str, list[Bar]]) -> None:
        self.setRowCount(len(names))
        self.setColumnCount(1 + len(columns))
        self.setHorizontalHeaderLabels([heading, *columns])
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._share_width()
        for line, name in enumerate(names):
            self.cell(line, 0).setText(name)
            self.cell(line, 0).setToolTip(tip(name))
            for column, bars in enumerate(columns.values(), 1):
                self.cell(line, column).setText(bars[line].text)
                self.cell(line, column).setData(Role.UserRole, bars[line])

    def cell(self, line: int, column: int) -> QTableWidgetItem:
        if (item := self.item(line, column)) is None:
            self.setItem(line, column, item := QTableWidgetItem())
        return item
