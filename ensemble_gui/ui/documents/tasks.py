"""The one way that the window does slow work, be it on a thread, in the worker or in a process.

A task is a generator that yields whenever the window may go on. It fails by raising `InputError`,
and is cancelled by being closed.
"""

import gc
import logging
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from ensemble_gui.model.limits import InputError
from ensemble_gui.model.progress import Progress
from ensemble_gui.text.translation import tr

T = TypeVar("T")
Pauses = Generator[Progress | None, None, T]
POLL_MILLISECONDS = 4


@dataclass(eq=False)
class WindowTask:
    pauses: Pauses[Any]
    then: Callable[[Any], object]
    failed: Callable[[str], object]
    progress: Progress | None = None
    is_over: bool = False

    def cancel(self) -> None:
        self.is_over = True
        self.pauses.close()

    def advance(self) -> Callable[[], object] | None:
        """As far as its next pause. At its end, it gives the call that delivers the outcome."""
        try:
            self.progress = next(self.pauses) or self.progress
            return None
        except StopIteration as end:
            return partial(self.then, end.value)
        except InputError as error:
            return partial(self.failed, str(error))
        except Exception as error:
            logging.getLogger(__name__).exception("A fault in a task")
            why = tr("That failed ({cause}). Your work is unchanged.", cause=repr(error))
            return partial(self.failed, why)


class _Thread(threading.Thread):
    """A daemon, unlike a pool's threads, so that a drive that never answers cannot stop a quit."""

    def __init__(self, work: Callable[[], Any], after: "_Thread | None") -> None:
        super().__init__(daemon=True)
        self._work, self._after = work, after
        self._outcome: Future[Any] = Future()

    def run(self) -> None:
        if self._after:
            self._after.join()
            self._after = None
        try:
            self._outcome.set_result(self._work())
        except Exception as error:
            self._outcome.set_exception(error)

    def ending(self) -> Pauses[Any]:
        while self.is_alive():
            yield None
        return self._outcome.result()


class Executor(QObject):
    """Does its tasks in order, and delivers their outcomes on the window's thread."""

    def __init__(self, parent: QObject, complain: Callable[[str], object]) -> None:
        super().__init__(parent)
        self._complain = complain
        self._tasks: deque[WindowTask] = deque()
        self._thread: _Thread | None = None  # The last one, which ends last.
        self._poll = QTimer(self, interval=POLL_MILLISECONDS)
        self._poll.timeout.connect(self._advance)

    @property
    def is_busy(self) -> bool:
        return bool(self._tasks)

    def start(
        self,
        pauses: Pauses[T],
        then: Callable[[T], object],
        failed: Callable[[str], object] | None = None,
    ) -> WindowTask:
        self._tasks.append(task := WindowTask(pauses, then, failed or self._complain))
        self._poll.start()
        return task

    def run(
        self,
        work: Callable[[], T],
        then: Callable[[T], object] = lambda _: None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """On another thread, where it must touch no widget."""
        # Python collects garbage on whichever thread is allocating, and a widget destroyed on the
        # wrong one crashes Qt. So collection is off while any such thread is alive.
        gc.disable()
        self._thread = _Thread(work, self._thread)
        self._thread.start()
        self.start(self._thread.ending(), then, failed)

    def close(self, seconds: float | None = None) -> None:
        """Wait for the threads, and drop every outcome."""
        if self._thread:
            self._thread.join(seconds)
        while self._tasks:
            self._tasks.pop().cancel()
        self._rest()

    def _advance(self) -> None:
        task = self._tasks[0]
        if task.is_over:
            self._drop_first()
        elif deliver := task.advance():
            self._drop_first()
            deliver()

    def _drop_first(self) -> None:
        self._tasks.popleft().is_over = True
        if not self._tasks:
            self._rest()

    def _rest(self) -> None:
        self._poll.stop()
        self._thread = None  # It holds its outcome, which may be a large table.
        if not any(isinstance(each, _Thread) for each in threading.enumerate()):
            gc.enable()
