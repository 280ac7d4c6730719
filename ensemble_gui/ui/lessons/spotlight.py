"""Draws a line round what a lesson's step talks about."""

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QScrollArea, QWidget

from ensemble_gui.ui import theme
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.plots.symbols import pen

RING = QMargins(5, 5, 5, 5)
ROOMY, SNUG = RING, QMargins(5, 1, 5, 1)  # Some widgets have text right above and below them.
_SHIFTS = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)


class Spotlight(QWidget):
    def __init__(self, central: CentralWidget) -> None:
        super().__init__(central)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._central = central
        self.target: QWidget | None = None
        self._followed: list[QWidget] = []
        self._due = QTimer(self, singleShot=True)  # Once the layout has settled.
        self._due.timeout.connect(self._place)
        self._must_scroll, self._around = False, SNUG

    def point(self, target: QWidget | None, is_roomy: bool = False) -> None:
        self._around = ROOMY if is_roomy else SNUG
        self._central.reveal(target)
        for widget in self._followed:
            widget.removeEventFilter(self)
        self.target, self._followed, self._must_scroll = target, [], True
        while target is not None and target is not self._central:
            self._followed.append(target)
            target.installEventFilter(self)
            target = target.parentWidget()
        self.hide()
        self._due.start()

    def _place(self) -> None:
        target, central = self.target, self._central
        if target is None or not target.isVisible():
            self.hide()
            return
        for widget in self._followed:
            if self._must_scroll and isinstance(widget, QScrollArea):
                is_small = target.height() < widget.height()
                widget.ensureWidgetVisible(target, 0, 8) if is_small else widget.ensureVisible(0, 0)
        self._must_scroll = False
        seen = central.rect()
        for widget in self._followed:
            seen &= QRect(widget.mapTo(central, widget.rect().topLeft()), widget.size())
        self.setGeometry(seen + self._around)
        # Only the ring is ours, so that what lies within is redrawn without it.
        self.setMask(QRegion(self.rect()) - QRegion(self.rect() - RING))
        self.setVisible(not seen.isEmpty())
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SHIFTS:
            self._due.start()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(theme.now.accent, 2))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 7, 7)
