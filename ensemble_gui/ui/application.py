"""Qt's application, which is how macOS hands over a file that is double-clicked."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    file_opened = Signal(Path)

    def event(self, event: QEvent) -> bool:
        # macOS hands over the command's own words too, which have been dealt with.
        if isinstance(event, QFileOpenEvent) and event.file() not in ("", *sys.argv):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)
