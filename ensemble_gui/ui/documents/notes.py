"""What an import left out or changed, as a short list that stands above the data."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ensemble_gui.text.formatting import bullets
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.widgets.basic import button, label, row, styled, tool_button
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.workspace.workspace import Workspace

MOST_NOTES = 3


class ImportNotes(QFrame):
    """It stays until it is closed, or other data is opened."""

    def __init__(self, workspace: Workspace, show_all: Callable[[], object]) -> None:
        super().__init__()
        styled(self, "card")
        self._workspace, self._origin = workspace, workspace.data.origin
        self.notes = label(role="quiet", wrap=True)
        self.all = button(tr("All notes…"), tr("Show the table with every note."), show_all)
        self.dismiss = tool_button(tr("Close"), self.hide, "close")
        layout = row((self.notes, 1), self.all, self.dismiss, margin=(10, 4, 4, 4))
        layout.setAlignment(self.dismiss, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)
        listen(self, workspace.changed, self._follow)
        self.hide()

    def tell(self, notes: Sequence[str]) -> None:
        self._origin = self._workspace.data.origin
        self.notes.setText(bullets(notes[:MOST_NOTES]))
        self.all.setVisible(len(notes) > MOST_NOTES)
        self.setVisible(bool(notes))

    def _follow(self) -> None:
        if self._workspace.data.origin is not self._origin:
            self.hide()
