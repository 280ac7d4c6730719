"""The points as an editable table that shares its selection with the canvas."""

from collections.abc import Callable
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QPoint,
    Qt,
)
from PySide6.QtWidgets import (
    QComboBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import typical
from ensemble_gui.presenters.tables import class_heading
from ensemble_gui.presenters.values import GAP, parse_value, value_text
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.plots.symbols import class_icon
from ensemble_gui.ui.widgets.basic import ask_name, button, column, label, row, tip
from ensemble_gui.ui.widgets.plain_table import (
    Index,
    PlainTable,
    Role,
    cell_width,
    fit_heading,
    make_plain,
    widen,
)
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.ui.widgets.zoom import zoom_of, zoomed
from ensemble_gui.workspace.workspace import Workspace

MOST_MIRRORED_RUNS = 2_000  # Qt's selections slow to a crawl with more separate pieces.


class PointsModel(QAbstractTableModel):
    """A column for each feature, then the class, the set, and what the file calls the point."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.points = workspace.data

    def show_data(self, data: Dataset) -> None:
        old = self.points
        if data.ids is not old.ids or data.schema != old.schema or data.classes != old.classes:
            self.beginResetModel()
            self.points = data
            self.endResetModel()
        elif data is not old:
            self.points = data
            self.dataChanged.emit(
                self.index(0, 0), self.index(len(data) - 1, len(data.features) + 1)
            )

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.points)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headings)

    @property
    def headings(self) -> tuple[str, ...]:
        names = self.points.row_names
        sources = (tr("Row"), *names.headings) if names else ()
        return *self.points.features, class_heading(self.points), tr("Set"), *sources

    def choices(self, column: int) -> list[str]:
        """The values a column may take, unless it holds numbers."""
        extra = column - len(self.points.features)
        if extra < 0:
            return [*names, GAP] if (names := self.points.categories[column]) else []
        return [tr("training"), tr("held out")] if extra else [c.name for c in self.points.classes]

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return self.points.tag(section) if role == Role.DisplayRole else None
        name = self.headings[section]
        return {Role.DisplayRole: name, Role.ToolTipRole: tip(name)}.get(Role(role))

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        is_name = index.column() >= len(self.points.features) + 2
        return flags if is_name else flags | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = 0) -> Any:
        points, line, extra = self.points, index.row(), index.column() - len(self.points.features)
        if role == Role.DecorationRole and extra == 0:
            return class_icon(points.classes[points.y[line]].key)
        if role not in (Role.DisplayRole, Role.EditRole):
            return None
        if extra < 0:
            value, names = points.X[line, extra], points.categories[extra]
            is_choice = names and role == Role.EditRole
            return int(np.fmin(value, len(names))) if is_choice else value_text(value, names)
        if extra >= 2:
            place, cells = points.source(line)
            return None if place is None else (str(place), *cells.values())[extra - 2]
        chosen = int((points.held_out if extra else points.y)[line])
        return chosen if role == Role.EditRole else self.choices(index.column())[chosen]

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        if value == self.data(index, Role.EditRole):  # Or its unshown digits would be lost.
            return False
        rows, column = np.array([index.row()]), index.column()
        changes: list[Callable[[Dataset], Dataset]] = [
            lambda data: edits.move(data, rows, (column,), self._value(column, value)),
            lambda data: edits.relabel(data, rows, value),
            lambda data: edits.assign_set(data, rows, bool(value)),
        ]
        change = changes[max(column - len(self.points.features) + 1, 0)]
        self._workspace.edit(tr("Edit point {number}", number=self.points.tag(index.row())), change)
        return True

    def _value(self, column: int, given: Any) -> float:
        if names := self.points.categories[column]:
            return given if given < len(names) else np.nan
        value = parse_value(given, self.points.features[column], ())
        return np.nan if value is None else value


class _Delegate(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        model = index.model()
        assert isinstance(model, PointsModel)
        if not (choices := model.choices(index.column())):
            return super().createEditor(parent, option, index)
        editor = QComboBox(parent)
        editor.addItems(choices)
        editor.activated.connect(lambda: self.commitData.emit(editor))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QComboBox):
            editor.setCurrentIndex(index.data(Role.EditRole))
        else:
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QComboBox):
            model.setData(index, editor.currentIndex())
        else:
            super().setModelData(editor, model, index)


class PointsView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.model = PointsModel(workspace)
        self.table = table = make_plain(PlainTable(), tr("Table of points"), 25)
        table.setModel(self.model)
        table.if_empty = lambda: tr("There are no points yet. Add a row, or draw on the canvas.")
        table.setItemDelegate(_Delegate(table))
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.horizontalHeader().setStretchLastSection(True)
        table.horizontalHeader().sectionDoubleClicked.connect(self._rename)
        table.selectionModel().selectionChanged.connect(self._select)
        self.add_button = button(tr("Add row"), tr("Add a point, then type its values."), self._add)
        hint = label(
            tr("Double-click a value or a heading to change it. A gap is ?."), "quiet", wrap=True
        )
        self.setLayout(column((table, 1), row((hint, 1), self.add_button)))
        self._is_syncing = False
        self._sized_for: object = None

    def set_zoom(self, _zoom: float) -> None:
        self._size_columns()

    def _size_columns(self) -> None:
        data, table, zoom = self.model.points, self.table, zoom_of(self)
        if (sized_for := (self.model.headings, data.classes, zoom)) == self._sized_for:
            return
        self._sized_for, own = sized_for, len(data.features)
        widths = [84] * own + [60, 70, 50, 100, 220]
        for section, width in enumerate(widths[: self.model.columnCount()]):
            table.setColumnWidth(section, zoomed(self, width))
            fit_heading(table, section)
            if section < own + 2:
                longest = max(self.model.choices(section), key=len, default="")
                widen(table, section, cell_width(longest, zoom, has_marker=section == own))

    def sync(self) -> None:
        self._is_syncing = True
        data, rows = self.workspace.data, self.workspace.selected_rows
        self.model.show_data(data)
        self._size_columns()
        if not np.array_equal(rows, self._marked_rows()):
            self._mark(rows)
        self._is_syncing = False

    def _marked_rows(self) -> Ints:
        pieces = self.table.selectionModel().selection().toList()
        runs = [np.arange(piece.top(), piece.bottom() + 1) for piece in pieces]
        return np.unique(np.concatenate([np.empty(0, dtype=np.intp), *runs]))

    def _mark(self, rows: Ints) -> None:
        selection, model = QItemSelection(), self.model
        firsts, lasts = rows[np.diff(rows, prepend=-2) > 1], rows[np.diff(rows, append=-1) != 1]
        for first, last in zip(firsts[:MOST_MIRRORED_RUNS].tolist(), lasts.tolist(), strict=False):
            selection.select(model.index(first, 0), model.index(last, model.columnCount() - 1))
        self.table.selectionModel().select(
            selection, QItemSelectionModel.SelectionFlag.ClearAndSelect
        )
        if len(rows):
            self.table.scrollTo(model.index(int(rows[0]), max(self.table.columnAt(0), 0)))

    def _select(self) -> None:
        if not self._is_syncing:
            self.workspace.select(self._marked_rows())

    def _add(self) -> None:
        workspace = self.workspace
        data, chosen = workspace.data, workspace.active_class
        point = typical(data.X, data.categories) + [
            5 * (not len(data) and not names) for names in data.categories
        ]
        workspace.edit(tr("Add point"), lambda data: edits.add(data, point[None], chosen))
        last = self.model.index(len(workspace.data) - 1, 0)
        self.table.setCurrentIndex(last)
        self.table.edit(last)

    def _rename(self, section: int) -> None:
        def rename(name: str) -> None:
            self.workspace.edit(tr("Rename axis"), lambda d: edits.rename_feature(d, section, name))

        if section < len(features := self.workspace.data.features):
            header = self.table.horizontalHeader()
            at = QPoint(header.sectionViewportPosition(section), 0)
            ask_name(header, at, features[section], rename)
