"""One table of the points, to sort, filter, select from and edit."""

from functools import partial

import numpy as np
from PySide6.QtCore import QAbstractItemModel, QPoint, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from ensemble_gui.model.data import edits
from ensemble_gui.model.data.schema import typical
from ensemble_gui.model.limits import MAX_MEMBERS
from ensemble_gui.model.settings import Range
from ensemble_gui.presenters.points import (
    NARROWEST,
    PointsTable,
    Verdicts,
    filters,
    in_force,
    new_value,
    set_apart,
    verdicts,
)
from ensemble_gui.presenters.suspects import DELETED
from ensemble_gui.presenters.tables import cut, written
from ensemble_gui.presenters.values import value_text
from ensemble_gui.presenters.view_options import ViewOptions
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.symbols import class_icon
from ensemble_gui.ui.views.suspects import SuspectBar
from ensemble_gui.ui.widgets.basic import (
    Choice,
    ask_name,
    button,
    column,
    described,
    label,
    literal,
    menu_button,
    row,
    tip,
)
from ensemble_gui.ui.widgets.fields import NumberBox
from ensemble_gui.ui.widgets.lazy_table import TableView, copy_button, to_clipboard
from ensemble_gui.ui.widgets.plain_table import Index
from ensemble_gui.ui.widgets.view import View, listen, why_blank
from ensemble_gui.ui.widgets.zoom import zoomed
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

ROOM_FOR_SENTENCE = 370  # In two lines.


class _CellEditor(QStyledItemDelegate):
    def __init__(self, view: "PointsView") -> None:
        super().__init__(view)
        self._view = view

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        shown = self._view.shown
        edited, row = shown.columns[index.column()], shown.rows[index.row()]
        if row == DELETED:
            return QWidget(parent)
        if not edited.choices:
            return QLineEdit(value_text(edited.values[row], ()), parent)
        editor = QComboBox(parent)
        editor.addItems(edited.choices)
        editor.setCurrentIndex(int(np.fmin(edited.values[row], len(edited.choices) - 1)))
        editor.activated.connect(lambda: self.commitData.emit(editor))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """It is filled once, so that no new answer disturbs the typing."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if not isinstance(editor, QComboBox | QLineEdit):
            return
        value = editor.currentIndex() if isinstance(editor, QComboBox) else editor.text()
        if isinstance(editor, QComboBox) or editor.isModified():  # Or unshown digits would be lost.
            shown, name = self._view.shown, model.headerData(index.row(), Qt.Orientation.Vertical)
            change = partial(shown.edited, index.row(), index.column(), value)
            self._view.workspace.edit(tr("Edit point {number}", number=name), change)


class PointsView(View):
    """The worker gives only the verdicts, so the points can be edited even when nothing fits."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._verdicts: Verdicts | None = None
        self._selected = workspace.selection.rows  # Ids, as last selected elsewhere.
        self._shown_for: object = None
        self.shown = PointsTable(workspace.experiment, self.options, self._selected)
        self.answer = label(role="heading", wrap=True)
        self.apart = label(role="quiet", wrap=True)
        self.apart.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._described: tuple[str, tuple[int, ...]] = "selected", ()
        self.filter = Choice(tr("Points"), tr("Which points are listed."), self._filter)
        self.filter.setMaximumWidth(220)
        since = NumberBox(Range(1, MAX_MEMBERS), True, lambda first: self.choose(since=first))
        self.since = described(since, tr("The round to start at"))
        self.since.setFixedWidth(62)
        self.sheet = TableView(workspace, tr("Table of points"), self._fill)
        self.table = table = self.sheet.table
        table.if_empty = self._why_empty
        table.setItemDelegate(editor := _CellEditor(self))
        editor.closeEditor.connect(lambda: self.sync(), Qt.ConnectionType.QueuedConnection)
        header = table.horizontalHeader()
        header.sectionClicked.connect(self._sort)
        header.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header.customContextMenuRequested.connect(self._rename)
        self.suspects = SuspectBar(workspace, self.answer)
        self.suspects.ranked.connect(self.sync)
        self.suspects.command_wanted.connect(self.command_wanted)
        self.relabel = menu_button(
            tr("Relabel"), tr("Give the selected points another class."), self._classes
        )
        self.delete = button(
            tr("Delete"), tr("Delete the selected points."), workspace.selection.erase
        )
        self.add_button = button(tr("Add row"), tr("Add a point, then type its values."), self._add)
        copy = copy_button(lambda style: to_clipboard(workspace, written(self.shown.table, style)))
        about = tr("See how the selected point comes to be decided so.")
        self.why = button(
            tr("Why?"), about, lambda: workspace.probe.ask_why(int(workspace.selection.rows[0]))
        )
        self.hint = label(role="quiet", wrap=True)
        top = row((self.filter, 9), self.since, None, copy)
        foot = row((self.hint, 1), self.why, self.relabel, self.delete, self.add_button)
        self.setLayout(column(self.answer, self.apart, top, (self.sheet, 1), self.suspects, foot))
        self.watch(self._request, self._show)
        self.watch(self._apart_request, self._show_apart, self._await_apart)
        listen(self, workspace.data_replaced, partial(self._show, None))
        listen(self, workspace.gesture_ended, self._sync_if_visible)

    @property
    def options(self) -> ViewOptions:
        return in_force(super().options, self.workspace.data)

    def _request(self) -> Request | None:
        workspace, which = self.workspace, self.options.points
        # Another filter could give away the answer to a lesson's question.
        self.filter.setEnabled(workspace.scheduler.censor is None)
        if which == "data":
            return None
        point_set = "train" if which == "hardest" else workspace.experiment.scored_set
        since = self.options.since if which == "changed" else None
        request = ask(verdicts, workspace.lens, point_set, which == "hardest", since)
        return request.later() if point_set == "folds" else request

    def _show(self, found: Verdicts | None) -> None:
        self._verdicts = found
        self._sync_if_visible()

    def _apart_request(self) -> Request | None:
        if self.workspace.history.in_gesture or self.options.points == "data":
            return None
        return ask(set_apart, *self._described).later()

    def _show_apart(self, text: str | None) -> None:
        self.apart.setText(text or "")
        self.apart.setToolTip(tip(text or ""))

    def _await_apart(self, is_overdue: bool) -> None:
        if is_overdue:
            self._show_apart(None)

    def resizeEvent(self, event: object) -> None:
        """The sentence has its room beforehand, or rows would move under the pointer."""
        lines = 2 if self.width() >= zoomed(self, ROOM_FOR_SENTENCE) else 3
        self.apart.setFixedHeight(zoomed(self, 15 * lines))

    def sync(self) -> None:
        workspace, options = self.workspace, self.options
        which, selected = options.points, workspace.data.ids[workspace.selection.rows]
        if which != self.shown.options.points or not np.array_equal(selected, self.sheet.picked):
            self._selected = selected  # A click in the table must not empty it.
        offered = filters(workspace.data)
        self.filter.offer({name: tr(title) for name, (title, _) in offered.items()}, which)
        self.hint.setText(tr(offered[which][1]))
        self.hint.setObjectName("hint" if which == "data" else "")  # Paper cannot be clicked.
        self.since.setVisible(which == "changed")
        self.since.show_value(options.since)
        self.suspects.setVisible(which == "suspect")
        self.why.setVisible(len(selected) == 1 and which != "data")
        self.add_button.setVisible(which in ("all", "data"))
        for each in (self.relabel, self.delete):  # Beside held-out mistakes, they would flatter.
            each.setVisible(which in ("hardest", "suspect"))
            each.setEnabled(bool(len(selected)))
        self._tabulate()
        self.apart.setVisible(which != "data")
        if (
            not workspace.history.in_gesture
            and (described := self.shown.described(selected)) != self._described
        ):
            self._described = described
            workspace.scheduler.refresh()

    def _tabulate(self) -> None:
        workspace, options, old = self.workspace, self.options, self.shown
        is_editing = self.table.state() == QTableView.State.EditingState
        is_steady = is_editing or workspace.history.in_gesture
        listed = self.suspects.on_show if options.points == "suspect" else None
        selected = self._selected.tobytes() if options.points == "selected" else None
        shown_for = workspace.experiment, options, self._verdicts, listed, selected, is_steady
        if shown_for == self._shown_for:
            return
        self._shown_for = shown_for
        new = PointsTable(workspace.experiment, options, self._selected, self._verdicts, listed)
        if is_steady and new.data.ids is old.data.ids and options == old.options:
            new.keep_order_of(old)
        self.shown = new
        self.sheet.model.editable = {j for j, each in enumerate(new.columns) if each.put}
        if options.points != "suspect":
            self.answer.setText(new.answer)
        self._fill()
        if options != old.options:
            self.table.scrollToTop()
        elif options.points in ("all", "data") and not np.array_equal(new.rows, old.rows):
            self.sheet.reveal()  # An edit has moved the point.

    def _fill(self) -> None:
        self.sheet.show_part(cut(self.shown.table, *self.sheet.in_view(NARROWEST)))

    def _why_empty(self) -> str:
        if not len(self.workspace.data):
            return tr("There are no points yet. Add a row, or draw on the canvas.")
        return "" if self._verdicts else why_blank(self)

    def _filter(self, which: str) -> None:
        self.choose(points=which, sort_by="")

    def _sort(self, section: int) -> None:
        """Ascending, descending, and then in the filter's own order again."""
        name = self.shown.columns[section].name
        orders = {name: f"-{name}", f"-{name}": ""}
        self.choose(sort_by=orders.get(self.options.sort_by, name))

    def _classes(self, menu: QMenu) -> None:
        for index, each in enumerate(self.workspace.data.classes):
            relabel = partial(self.workspace.selection.relabel, index)
            menu.addAction(class_icon(each.key), literal(each.title), relabel)

    def _add(self) -> None:
        workspace = self.workspace
        data, chosen = workspace.data, new_value(workspace.data, workspace.selection.active_class)
        point = typical(data.X, data.categories) + [
            5 * (not len(data) and not names) for names in data.categories
        ]
        workspace.edit(tr("Add point"), lambda data: edits.add(data, point[None], chosen))
        self._filter("data")  # Where the row stays put while it is typed.
        self.table.scrollToBottom()
        last = self.sheet.model.index(len(workspace.data) - 1, 0)
        self.table.setCurrentIndex(last)
        workspace.selection.set(np.array([last.row()]))
        self.table.edit(last)

    def _rename(self, at: QPoint) -> None:
        def rename(name: str) -> None:
            self.workspace.edit(tr("Rename axis"), lambda d: edits.rename_feature(d, j, name))

        header = self.table.horizontalHeader()
        j = header.logicalIndexAt(at) - self.shown.first_feature
        if 0 <= j < len(features := self.workspace.data.features):
            ask_name(header, QPoint(at.x(), 0), features[j], rename)
