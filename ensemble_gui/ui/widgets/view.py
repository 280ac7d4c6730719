"""The base of every widget that shows results."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from psygnal import SignalInstance
from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from ensemble_gui.presenters.view_options import ViewOptions
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.workspace.protocol import Request
from ensemble_gui.workspace.scheduler import Watch
from ensemble_gui.workspace.workspace import Workspace


def listen(widget: QWidget, signal: SignalInstance, slot: Callable[..., object]) -> None:
    """Connect to one of the workspace's signals for as long as the widget exists."""
    signal.connect(slot)
    widget.destroyed.connect(lambda: signal.disconnect(slot))


def why_blank(widget: QWidget) -> str:
    """Why a widget within the window has no answer to show."""
    if not isinstance(workspace := getattr(widget, "workspace", None), Workspace):
        return why_blank(parent) if (parent := widget.parentWidget()) else ""
    scheduler = workspace.scheduler
    if scheduler.failure and scheduler.failure.fit_key == workspace.experiment.fit_key:
        return scheduler.failure.sentence
    if scheduler.censor:
        return tr("Hidden until the question is answered.")
    return tr("Working…") if scheduler.is_busy else tr("Nothing was worked out for this.")


def draw_message(painter: QPainter, room: QRectF, text: str, zoom: float = 1) -> None:
    """In the middle of a place that has nothing else to show."""
    painter.setPen(QColor(theme.now.quiet))
    painter.setFont(theme.font(12 * zoom))
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    room = room.adjusted(8, 0, -8, 0)
    if painter.boundingRect(room, flags, text).height() > room.height():
        flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap  # Its start matters most.
    painter.drawText(room, flags, text)


class Veil(QWidget):
    """Fades its parent, which can still be used."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.opacity = 0.7
        self.setGeometry(over.rect())
        over.installEventFilter(self)

    def lay(self, is_shown: bool) -> None:
        self.raise_()
        self.setVisible(is_shown)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.resize(event.size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.veiled(theme.now.card, self.opacity))


class Curtain(Veil):
    """Hides its parent, and takes its clicks."""

    def __init__(self, over: QWidget, layout: QLayout) -> None:
        super().__init__(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)
        self.opacity = 1
        self.setLayout(layout)
        self.hide()


class View(QWidget):
    """A hidden view computes nothing, and catches up when it is shown."""

    veiled = Signal()  # It has faded, or is clear again.
    command_wanted = Signal(str)  # One of the window's, by name.
    view_wanted = Signal(str)

    follows_view_state = True  # Or else only the experiment matters to `sync`.
    follows_probe = False  # Or else putting the probe down opens Probe in its place.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._overdue: set[object] = set()
        self._never_shown: list[Callable[[Any], None]] = []
        self._veil: Veil | None = None
        signals = [workspace.changed, workspace.selection.active_class_changed]
        if self.follows_view_state:
            signals += [workspace.selection.changed, workspace.view_state_changed]
        for signal in signals:
            listen(self, signal, self._sync_if_visible)

    def watch(
        self,
        ask: Callable[[], Request | None],
        show: Callable[[Any], None],
        fade: Callable[[bool], None] | None = None,
    ) -> Watch:
        """Keep `show` supplied with the answer to `ask`, or with None when there is no fit.

        While an answer is overdue the whole view fades, unless `fade` does something finer.
        """
        scheduler, fade = self.workspace.scheduler, fade or partial(self._fade, ask)
        watch = Watch(lambda: ask() if self.isVisible() else None, show, fade, owner=self)
        number = scheduler.watch(watch)
        self._never_shown.append(show)
        self.destroyed.connect(lambda: scheduler.forget(number))
        return watch

    def is_current(self, watch: Watch) -> bool:
        """Whether what it last showed is of the experiment as it is now."""
        return bool(watch.shown and watch.shown[0] == self.workspace.experiment.fit_key)

    @property
    def options(self) -> ViewOptions:
        return self.workspace.view_state.options

    def choose(self, **options: Any) -> None:
        self.workspace.look(options=replace(self.options, **options))

    @property
    def is_faded(self) -> bool:
        return bool(self._overdue)

    def _fade(self, request: object, is_overdue: bool) -> None:
        (self._overdue.add if is_overdue else self._overdue.discard)(request)
        self._veil = self._veil or Veil(self)
        self._veil.lay(self.is_faded)
        self.veiled.emit()

    def sync(self) -> None:
        """Bring the controls into line with the workspace."""

    def _sync_if_visible(self) -> None:
        if self.isVisible():
            self.sync()

    def showEvent(self, event: QShowEvent) -> None:
        waiting, self._never_shown = self._never_shown, []
        for show in waiting if self.workspace.scheduler.failure else ():
            show(None)  # The fit failed before this view was made.
        self._sync_if_visible()
        self.workspace.scheduler.refresh()
