"""Reads and writes files on another thread, and hands the outcome to the window's."""

import gc
import logging
import threading
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from ensemble_gui.model.limits import InputError
from ensemble_gui.text.translation import tr

T = TypeVar("T")
POLL_MILLISECONDS = 15


class _Task(threading.Thread):
    def __init__(self, work: Callable[[], Any], after: "_Task | None") -> None:
        super().__init__(daemon=True)
        self._work, self._after = work, after
        self.value: Any = None
        self.failure = ""

    def run(self) -> None:
        if self._after:
            self._after.join()
            self._after = None
        try:
            self.value = self._work()
        except InputError as error:
            self.failure = str(error)
        except Exception as error:
            logging.getLogger(__name__).exception("A fault in reading or writing")
            self.failure = tr("That failed ({cause}). Your work is unchanged.", cause=repr(error))


class Background(QObject):
    """Does its tasks in order. A task must touch no Qt object."""

    # Python collects garbage on whichever thread is allocating, and a widget destroyed on the
    # wrong one crashes Qt. So collection is off while any task of any window is under way.
    _under_way = 0

    def __init__(self, parent: QObject, complain: Callable[[str], object]) -> None:
        super().__init__(parent)
        self._complain = complain
        self._tasks: deque[tuple[_Task, Callable[[Any], object], Callable[[str], object]]] = deque()
        self._poll = QTimer(self, interval=POLL_MILLISECONDS)
        self._poll.timeout.connect(self._deliver)

    @property
    def is_busy(self) -> bool:
        return bool(self._tasks)

    def run(
        self,
        work: Callable[[], T],
        then: Callable[[T], object] = lambda _: None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        Background._under_way += 1
        gc.disable()
        task = _Task(work, self._tasks[-1][0] if self._tasks else None)
        self._tasks.append((task, then, failed or self._complain))
        task.start()
        self._poll.start()

    def close(self, seconds: float | None = None) -> None:
        """Wait for the tasks, and drop their outcomes."""
        self._poll.stop()
        if self._tasks:
            self._tasks[-1][0].join(seconds)
        self._deliver(is_wanted=False)

    def _deliver(self, is_wanted: bool = True) -> None:
        while self._tasks and not self._tasks[0][0].is_alive():
            task, then, failed = self._tasks.popleft()
            Background._under_way -= 1
            if not Background._under_way:
                gc.enable()
            if is_wanted and task.failure:
                failed(task.failure)
            elif is_wanted:
                then(task.value)
        if not self._tasks:
            self._poll.stop()
