"""The classes as a row of chips: choose the one to draw with, add, rename or remove."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QMenu, QToolButton

from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Label
from ensemble_gui.model.limits import MAX_CLASSES
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.plots.symbols import class_icon
from ensemble_gui.ui.views.base import View
from ensemble_gui.ui.widgets.basic import (
    ask_name,
    described,
    discard,
    literal,
    row,
    styled,
    tool_button,
)
from ensemble_gui.workspace.workspace import Workspace

ROOM_FOR_NAMES = 280
MOST_NAMED = 5


class _Chip(QToolButton):
    def __init__(self, rename: Callable[[], None], remove: Callable[[], None]) -> None:
        super().__init__()
        self._rename, self._remove = rename, remove
        self.setCheckable(True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._rename()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Rename class"), self._rename)
        menu.addAction(tr("Remove class and its points"), self._remove)
        menu.popup(event.globalPos())


class ClassBar(View):
    follows_view_state = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.chips: list[_Chip] = []
        self._classes: tuple[Label, ...] = ()
        self._row = row(gap=0)
        self.add_button = tool_button(tr("Add class"), self.add, "plus")
        self.setLayout(row(self._row, self.add_button, gap=0))

    def add(self) -> None:
        self.workspace.edit(tr("Add class"), edits.add_class)
        self.workspace.activate_class(len(self.workspace.data.classes) - 1)

    def rename(self, index: int) -> None:
        key, name = self._classes[index].key, self._classes[index].name

        def rename(new_name: str) -> None:
            if (now := self.workspace.data.class_index(key)) is not None:
                change = partial(edits.rename_class, class_index=now, name=new_name)
                self.workspace.edit(tr("Rename class"), change)

        ask_name(self.chips[index], QPoint(), name, rename)

    def remove(self, index: int) -> None:
        self.workspace.edit(tr("Remove class"), lambda data: edits.remove_class(data, index))

    def sync(self) -> None:
        classes = self.workspace.data.classes
        if classes != self._classes:
            self._classes = classes
            for chip in self.chips:
                discard(chip)
            self.chips = [self._chip(index) for index in range(len(classes))]
            self.add_button.setEnabled(len(classes) < MAX_CLASSES)
        for index, chip in enumerate(self.chips):
            chip.setChecked(index == self.workspace.active_class)

    def _chip(self, index: int) -> _Chip:
        label, count = self._classes[index], len(self._classes)
        chip = _Chip(partial(self.rename, index), partial(self.remove, index))
        about = tr(
            "Draw with “{name}”. Double-click renames; right-click removes.", name=label.name
        )
        described(chip, label.name, about).setIcon(class_icon(label.key))
        if count <= MOST_NAMED:
            room = ROOM_FOR_NAMES // count
            name = self.fontMetrics().elidedText(label.name, Qt.TextElideMode.ElideRight, room)
            chip.setText(literal(name))
            chip.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        else:
            styled(chip, "rail").setFixedSize(min(28, 440 // count), 28)
        chip.clicked.connect(lambda: self.workspace.activate_class(index))
        self._row.addWidget(chip)
        return chip
