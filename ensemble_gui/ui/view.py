"""The base of every widget that shows results."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.workspace.messages import Question
from ensemble_gui.workspace.workspace import Workspace


class View(QWidget):
    """A hidden view computes nothing, and catches up when it is shown."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        for signal in (
            workspace.changed,
            workspace.selection_changed,
            workspace.outlook_changed,
            workspace.active_class_changed,
        ):
            signal.connect(self._sync_if_visible)

    def watch(self, ask: Callable[[], Question | None], show: Callable[[Any], None]) -> None:
        """Keep `show` supplied with the answer to `ask`, or with None when there is no fit."""
        self.workspace.results.watch(lambda: ask() if self.isVisible() else None, show)

    def sync(self) -> None:
        """Bring the controls into line with the workspace."""

    def _sync_if_visible(self) -> None:
        if self.isVisible():
            self.sync()

    def showEvent(self, event: QShowEvent) -> None:
        self.sync()
        self.workspace.results.refresh()
