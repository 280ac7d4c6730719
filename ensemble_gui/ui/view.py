"""The base of every widget that shows results."""

from collections.abc import Callable
from typing import Any

from psygnal import SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.workspace.messages import Question
from ensemble_gui.workspace.workspace import Workspace


def listen(widget: QWidget, signal: SignalInstance, slot: Callable[..., object]) -> None:
    """Connect to one of the workspace's signals for as long as the widget exists."""
    signal.connect(slot)
    widget.destroyed.connect(lambda: signal.disconnect(slot))


class View(QWidget):
    """A hidden view computes nothing, and catches up when it is shown."""

    follows_outlook = True  # Or else only the experiment matters to `sync`.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        signals = [workspace.changed, workspace.active_class_changed]
        if self.follows_outlook:
            signals += [workspace.selection_changed, workspace.outlook_changed]
        for signal in signals:
            listen(self, signal, self._sync_if_visible)

    def watch(self, ask: Callable[[], Question | None], show: Callable[[Any], None]) -> None:
        """Keep `show` supplied with the answer to `ask`, or with None when there is no fit."""
        results = self.workspace.results
        number = results.watch(lambda: ask() if self.isVisible() else None, show)
        self.destroyed.connect(lambda: results.forget(number))

    def sync(self) -> None:
        """Bring the controls into line with the workspace."""

    def _sync_if_visible(self) -> None:
        if self.isVisible():
            self.sync()

    def showEvent(self, event: QShowEvent) -> None:
        self.sync()
        self.workspace.results.refresh()
