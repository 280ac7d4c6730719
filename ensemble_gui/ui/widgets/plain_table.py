"""The look that all tables share, and the widths that their words need."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from ensemble_gui.ui import theme
from ensemble_gui.ui.widgets.view import draw_message, why_blank
from ensemble_gui.ui.widgets.zoom import zoom_of

Index = QModelIndex | QPersistentModelIndex
Table = TypeVar("Table", bound=QTableView)
Role = Qt.ItemDataRole
ROW_HEIGHT = 22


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


@lru_cache(maxsize=1024)
def cell_width(text: str, zoom: float, has_marker: bool = False, is_bold: bool = False) -> int:
    """Measured in the enlarged type, whose widths do not grow in proportion."""
    width = QFontMetrics(theme.font(theme.TEXT_PIXELS * zoom, is_bold)).horizontalAdvance(text)
    return width + round((9 + 22 * has_marker) * zoom)
