"""A previewed table's first rows, and the list in which its features are ticked and typed."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QActionGroup, QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTableWidget, QTableWidgetItem

from ensemble_gui.io.table_preview import Preview, Use
from ensemble_gui.io.tabular.words import unit_of
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.widgets.basic import described, tip

ROWS, ROW_HEIGHT, LONGEST_CELL = 20, 24, 60
NARROWEST_COLUMN, WIDEST_COLUMN = 64, 170
NAME, TYPE = 0, 1
USES: dict[Use, str] = {
    "numbers": phrase("Numbers"),
    "categories": phrase("Categories"),
    "unused": phrase("Not used"),
}


def _role(found: Preview, j: int) -> str:
    if j == found.label:
        return tr("This column is the label.")
    if found.uses[j] != "unused":
        return tr("This column is a feature.")
    return found.reasons.get(j) or tr("This column is left out.")


def _use(found: Preview, j: int, name: str) -> str:
    row_names = found.imported.data.row_names if found.imported else None
    if row_names and name in row_names.headings:
        return tr("Row name")
    return tr("Label") if j == found.label else tr(USES[found.uses[j]])


class FeatureList(QTableWidget):
    """A tick takes a column or leaves it, and the menu beside it gives its type."""

    def __init__(self, picked: Callable[[int, Use], object]) -> None:
        super().__init__(0, 2)
        about = tr("Tick the columns that describe each point. Click a type to change it.")
        described(self, tr("Features"), about)
        self._picked, self._found = picked, Preview()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        widest = max(self.fontMetrics().horizontalAdvance(tr(text)) for text in USES.values())
        self.setColumnWidth(TYPE, widest + ROW_HEIGHT + 8)
        self.itemChanged.connect(self._tick)
        self.cellClicked.connect(lambda j, side: self._offer(j) if side == TYPE else None)

    def _tick(self, item: QTableWidgetItem) -> None:
        j, is_ticked = item.row(), item.checkState() == Qt.CheckState.Checked
        self._picked(j, self._found.types[j][0] if is_ticked else "unused")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentColumn() == TYPE:
            self._offer(self.currentRow())
        else:
            super().keyPressEvent(event)

    def _offer(self, j: int) -> None:
        if not (types := self._found.types.get(j)):
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        group = QActionGroup(menu)
        for use, text in USES.items():
            action = group.addAction(tr(text))
            action.setCheckable(True)
            action.setChecked(use == self._found.uses[j])
            action.setEnabled(use in (*types, "unused"))
            action.triggered.connect(lambda _=False, use=use: self._picked(j, use))
        menu.addActions(group.actions())
        cell = self.visualRect(self.model().index(j, TYPE))
        menu.popup(self.viewport().mapToGlobal(cell.bottomLeft()))

    def show_preview(self, found: Preview) -> None:
        self._found, names, flags = found, found.table.names if found.table else [], Qt.ItemFlag
        with QSignalBlocker(self):
            self.setRowCount(len(names))
            for j, name in enumerate(names):
                use, is_free = found.uses.get(j), bool(found.types.get(j))
                is_used = use not in (None, "unused")
                tick = QTableWidgetItem(name)
                tick.setCheckState(Qt.CheckState(2 * is_used))
                kind = QTableWidgetItem(_use(found, j, name) + " ▾" * is_free)
                kind.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                kind.setForeground(QColor(theme.now.quiet if is_used else theme.now.faint))
                enabled = flags.ItemIsEnabled if is_free else flags.NoItemFlags
                tick.setFlags(enabled | flags.ItemIsUserCheckable)
                kind.setFlags(enabled)
                for side, item in ((NAME, tick), (TYPE, kind)):
                    item.setToolTip(tip(f"{name}\n{_role(found, j)}"))
                    self.setItem(j, side, item)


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
        numeric = {j for j, use in found.uses.items() if use == "numbers"}
        if found.label is not None and found.task == "regression":
            numeric.add(found.label)
        rows = table.preview(ROWS, numeric) if table else []
        self.setRowCount(len(rows))
        self.setColumnCount(len(table.columns) if table else 0)
        if table is None:
            return
        self.setVerticalHeaderLabels([str(number) for number in table.row_numbers[:ROWS]])
        for j, column in enumerate(table.columns):
            heading = QTableWidgetItem(column.name)
            heading.setToolTip(tip(f"{column.name}\n{_role(found, j)}"))
            self.setHorizontalHeaderItem(j, heading)
            is_used = found.uses.get(j) != "unused"
            is_numeric = j in numeric or (not is_used and column.kind == "numbers")
            side = Qt.AlignmentFlag.AlignRight if is_numeric else Qt.AlignmentFlag.AlignLeft
            known = column.has_number if j in numeric and not unit_of(column) else column.present
            for i, cells in enumerate(rows):
                item = QTableWidgetItem(cells[j][:LONGEST_CELL])
                item.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
                item.setForeground(QColor(theme.now.ink if is_used else theme.now.faint))
                if j == found.label:
                    item.setBackground(QColor(theme.now.wash))
                elif is_used and not known[i]:
                    item.setBackground(QColor(theme.now.note))
                self.setItem(i, j, item)
        self.resizeColumnsToContents()
