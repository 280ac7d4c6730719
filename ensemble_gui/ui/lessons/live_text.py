"""A lesson's text, whose figures follow the model."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from ensemble_gui.lessons.figure_source import Viewpoint
from ensemble_gui.lessons.placeholders import Reading, readings
from ensemble_gui.lessons.prose import Prose
from ensemble_gui.text.formatting import DASH
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.widgets.typeset import RichText
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.scheduler import Scheduler, Watch

PENDING = "…"
TYPICAL_FIGURE = "00.0%"


class LiveText(RichText):
    changed = Signal()

    def __init__(self, scheduler: Scheduler, viewpoint: Callable[[], Viewpoint]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Lesson"))
        self._scheduler, self._viewpoint, self._watches = scheduler, viewpoint, list[int]()
        self._prose, self._missing = Prose(""), PENDING
        self.values: dict[str, Reading] = {}
        self.destroyed.connect(partial(forget_watches, scheduler, self._watches))

    def text(self) -> str:
        return self._prose.plain(self.values, self._missing)

    def show_prose(self, prose: Prose) -> None:
        """Under a new watch, so that no figure meant for the last text lands in this one."""
        forget_watches(self._scheduler, self._watches)
        self._prose = prose
        watch = Watch(self._request, self._show, self._await, owner=self)
        self._watches.append(self._scheduler.watch(watch))
        self._show(None if self._scheduler.failure else {})
        self.verticalScrollBar().setValue(0)
        self._scheduler.refresh()

    def set_pixels(self, pixels: float) -> None:
        self.pixels = pixels
        self._draw()

    def height_of(self, prose: Prose | None = None) -> int:
        """Of another text at this width, or else of the one on show."""
        return self.height_for(prose.html({}, TYPICAL_FIGURE) if prose else self._html)

    @property
    def _html(self) -> str:
        return self._prose.html(self.values, self._missing)

    def _request(self) -> Request | None:
        wanted = self._prose.placeholders
        return ask(readings, wanted, self._viewpoint()).later() if wanted else None

    def _await(self, is_overdue: bool) -> None:
        if is_overdue:
            self._show({})

    def _show(self, values: dict[str, Reading] | None) -> None:
        self.values, self._missing = values or {}, DASH if values is None else PENDING
        self._draw()

    def _draw(self) -> None:
        self.show_html(self._html)
        self.changed.emit()


def forget_watches(scheduler: Scheduler, watches: list[int], *_: object) -> None:
    while watches:
        scheduler.forget(watches.pop())
