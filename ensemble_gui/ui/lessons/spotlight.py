"""Opens what a lesson's step talks about, and draws a line round it."""

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QScrollArea, QTabWidget, QWidget

from ensemble_gui.lessons.pages import PAGE_TABS
from ensemble_gui.lessons.schema import Setup
from ensemble_gui.ui import theme
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.plots.symbols import pen
from ensemble_gui.ui.views.theory import TheoryPanel

RING = QMargins(5, 5, 5, 5)
ROOMY, SNUG = RING, QMargins(5, 1, 5, 1)  # Some widgets have text right above and below them.
_SHIFTS = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)


def _open_page(central: CentralWidget, setup: Setup) -> None:
    central.drawer.open(setup.page)
    if setup.page:
        view = central.drawer.views[setup.page]
        if isinstance(view, TheoryPanel):
            view.set_sliders(setup.voters, setup.chance)
        if (names := PAGE_TABS[setup.page]) and (tabs := view.findChild(QTabWidget)):
            tabs.setCurrentIndex(names.index(setup.tab or names[0]))


def _sight(central: CentralWidget, setup: Setup) -> QWidget | None:
    """The widget to watch, once the step's page is open."""
    if setup.watch in (None, "canvas", "timeline", "method", "data"):
        return getattr(central, setup.watch) if setup.watch else None
    view = central.drawer.views[str(setup.page)]
    return view if setup.watch == "page" else getattr(view, str(setup.watch))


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

    def point(self, setup: Setup) -> None:
        _open_page(self._central, setup)
        target = _sight(self._central, setup)
        self._around = ROOMY if setup.watch in ("page", "method", "data") else SNUG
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
