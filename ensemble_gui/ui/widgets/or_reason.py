"""Shows its content, or else a sentence on why there is none."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.ui.widgets.basic import column
from ensemble_gui.ui.widgets.view import draw_message, why_blank
from ensemble_gui.ui.widgets.zoom import zoom_of


class OrReason(QWidget):
    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self._given = ""
        self.setLayout(column(content))
        content.hide()

    def show_answer(self, answer: object) -> None:
        """An answer that is a sentence stands in the content's place, as does why there is None."""
        self._given = answer if isinstance(answer, str) else ""
        self._content.setHidden(answer is None or isinstance(answer, str))
        self.setAccessibleName(self.reason)
        self.update()

    @property
    def reason(self) -> str:
        return (self._given or why_blank(self)) if self._content.isHidden() else ""

    def paintEvent(self, event: QPaintEvent) -> None:
        if reason := self.reason:
            with QPainter(self) as painter:
                draw_message(painter, QRectF(self.rect()), reason, zoom_of(self))
