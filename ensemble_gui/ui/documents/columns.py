"""A previewed table's first rows, and the list in which its features are ticked."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QTableWidget, QTableWidgetItem

from ensemble_gui.io.tabular.preview import Preview
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.widgets.basic import described, tip

ROWS, ROW_HEIGHT, LONGEST_CELL = 20, 24, 60
NARROWEST_COLUMN, WIDEST_COLUMN = 64, 170


def _role(found: Preview, j: int) -> str:
    if j == found.label:
        return tr("This column is the label.")
    if j in found.features:
        return tr("This column is a feature.")
    return found.reasons.get(j) or tr("This column is left out.")


class FeatureList(QListWidget):
    def __init__(self, picked: Callable[[tuple[int, ...]], object]) -> None:
        super().__init__()
        described(self, tr("Features"), tr("Tick the columns that describe each point."))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setSpacing(2)
        self.itemChanged.connect(lambda: picked(self._ticked()))

    def _ticked(self) -> tuple[int, ...]:
        ticked = Qt.CheckState.Checked
        return tuple(j for j in range(self.count()) if self.item(j).checkState() == ticked)

    def show_preview(self, found: Preview) -> None:
        names, flags = found.table.names if found.table else [], Qt.ItemFlag
        with QSignalBlocker(self):
            if self.count() != len(names):  # Otherwise it keeps its place.
                self.clear()
            for j, name in enumerate(names):
                item = self.item(j) or QListWidgetItem(self)
                item.setText(tr("{name} (label)", name=name) if j == found.label else name)
                item.setToolTip(tip(_role(found, j)))
                item.setCheckState(Qt.CheckState(2 * (j in found.features)))
                is_free = j != found.label and j not in found.barred
                free = flags.ItemIsUserCheckable | flags.ItemIsEnabled
                item.setFlags(free if is_free else flags.NoItemFlags)


class FirstRows(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        described(self, tr("First rows"), tr("The first rows, as they were understood."))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.horizontalHeader().setMinimumSectionSize(NARROWEST_COLUMN)
        self.horizontalHeader().setMaximumSectionSize(WIDEST_COLUMN)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)

    def show_preview(self, found: Preview) -> None:
        table = found.table
        rows = table.preview(ROWS, found.label) if table else []
        self.setRowCount(len(rows))
        self.setColumnCount(len(table.columns) if table else 0)
        if table is None:
            return
        self.setVerticalHeaderLabels([str(number) for number in table.row_numbers[:ROWS]])
        for j, column in enumerate(table.columns):
            heading = QTableWidgetItem(column.name)
            heading.setToolTip(tip(f"{column.name}\n{_role(found, j)}"))
            self.setHorizontalHeaderItem(j, heading)
            is_used = j == found.label or j in found.features
            side = Qt.AlignmentFlag.AlignLeft
            side = Qt.AlignmentFlag.AlignRight if column.kind == "numbers" else side
            for i, cells in enumerate(rows):
                item = QTableWidgetItem(cells[j][:LONGEST_CELL])
                item.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
                item.setForeground(QColor(theme.now.ink if is_used else theme.now.faint))
                if j == found.label:
                    item.setBackground(QColor(theme.now.wash))
                elif is_used and not column.has_number[i]:
                    item.setBackground(QColor(theme.now.note))
                self.setItem(i, j, item)
        self.resizeColumnsToContents()
