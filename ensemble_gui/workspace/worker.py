"""The worker process: it keeps the trace and answers requests about it."""

import gc
import importlib
import math
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_int
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from threadpoolctl import threadpool_limits

from ensemble_gui.model.analysis.forecast import long_fit_warning
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.progress import Progress, listening
from ensemble_gui.model.trace import Trace, fit
from ensemble_gui.text.languages import use_language
from ensemble_gui.text.translation import tr
from ensemble_gui.workspace.protocol import Cancel, Done, Job, Reply

SECONDS_BETWEEN_REPORTS = 0.1
PATIENT_SECONDS = 0.25
FIRST_ASKED = "pictures", "marks", "position", "fresh", "baselines"
LARGE_TRACE = 500_000  # Votes.
# Once glibc has freed a block, it recycles smaller ones, and no longer asks the system for each.
RECYCLED_BYTES = 16_000_000

RIGHT_OF_WAY_SECONDS = 0.1  # A job that takes longer may itself be waiting for the import.


class _Abandoned(Exception):
    pass


class Worker:
    def __init__(self, connection: Connection, cancel: c_int) -> None:
        self._connection = connection
        self._cancel = cancel
        self._trace: Trace | None = None
        self._previous: Trace | None = None  # Outlives a failed fit, to lend its members.
        self._reported_at = 0.0
        self._overdue_at, self._patience = math.inf, PATIENT_SECONDS
        self._gives_up_at = Cancel.EVERYTHING
        self._work: Iterator[bool] = iter(())
        self._finished: set[int] = set()

    def run(self, job: Job) -> Done:
        if not job.resumes:
            self._finished = set()
            self._work = self._answer(job, self._finished)
        has_paused = False
        failure, retry, details = None, "", ""
        self._reported_at, self._gives_up_at = time.monotonic(), Cancel.EVERYTHING
        try:
            if job.experiment is not None:
                self._trace = None
            if failure := self._warning(job):
                retry = tr("Start anyway")
            else:
                with listening(self._hear):
                    has_paused = next(self._work, False)
        except _Abandoned:
            pass
        except InputError as error:
            failure = str(error)
        except MemoryError:
            failure = tr("The fit ran out of memory. Your data is safe: try fewer members.")
        except Exception as error:
            details = traceback.format_exc()
            failure = tr(
                "A fault in Ensemble GUI stopped this ({cause}). Your data is safe, and "
                "Help ▸ Show the log has the details.",
                cause=type(error).__name__,
            )
        return Done(
            self._trace is not None, frozenset(self._finished), failure, retry, details, has_paused
        )

    def _warning(self, job: Job) -> str | None:
        if job.experiment is None or job.may_take_long:
            return None
        if self._previous and self._previous.fitted_members.suits(job.experiment):
            return None
        return long_fit_warning(job.experiment)

    def _answer(self, job: Job, finished: set[int]) -> Iterator[bool]:
        """It yields where it pauses."""
        if job.experiment is not None:
            if (
                self._previous
                and len(self._previous.steps) * len(self._previous.data) > LARGE_TRACE
            ):
                gc.collect()  # A trace and its stages refer to each other, so old ones linger.
            on_early = None if job.is_dragged else partial(self._answer_early, job)
            self._trace = self._previous = fit(job.experiment, self._previous, on_early)

        # One first answer for every view that cannot wait, sent together so they change together.
        refining: dict[int, Iterator[Any]] = {}

        def first_answers(views: list[int]) -> None:
            first = {}
            for view in views:
                self._check()
                request = job.requests[view]
                first[view] = request.function(self._trace, *request.arguments)
                if isinstance(first[view], Iterator):
                    refining[view] = first[view]
                    first[view] = next(refining[view])
            self._connection.send(Reply(first))
            finished.update(first.keys() - refining.keys())

        waiting = [view for view, request in job.requests.items() if request.can_wait]
        first_answers([view for view in job.requests if view not in waiting])
        # An unbroken drag would put these off for ever, so now and then they get their turn.
        now = time.monotonic()
        self._overdue_at = min(self._overdue_at, now + self._patience) if waiting else math.inf
        is_overdue = now > self._overdue_at
        may_pause = len(waiting) < len(job.requests)
        if waiting:
            if may_pause and not is_overdue:
                may_pause = False
                yield True
            began = time.monotonic()
            self._gives_up_at = Cancel.EVERYTHING if is_overdue else Cancel.REFINING
            first_answers(waiting)
            self._patience = max(PATIENT_SECONDS, 7 * (time.monotonic() - began))
            self._overdue_at = math.inf

        if may_pause and refining:
            yield True
        self._gives_up_at = Cancel.REFINING
        for view, answers in refining.items():
            for better in answers:
                self._connection.send(Reply({view: better}))
            finished.add(view)

    def _answer_early(self, job: Job, trace: Trace) -> None:
        for view, request in job.requests.items():
            if request.takes_early:
                with listening(lambda _: self._check()):  # The fit's own progress stays on show.
                    answer = request.function(trace, *request.arguments)
                    first = next(answer) if isinstance(answer, Iterator) else answer
                self._connection.send(Reply({view: first}, is_early=True))

    def _check(self) -> None:
        if self._cancel.value >= self._gives_up_at:
            raise _Abandoned

    def _hear(self, progress: Progress) -> None:
        self._check()
        if time.monotonic() - self._reported_at > SECONDS_BETWEEN_REPORTS:
            self._connection.send(progress)
            self._reported_at = time.monotonic()


def serve(connection: Connection, cancel: c_int, language: str, needs_scikit: bool) -> None:
    """The process's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warnings.simplefilter("ignore")
    use_language(language)
    # Small matrices gain nothing from threads, which would only take the window's core.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    threadpool_limits(1)
    # Where LightGBM does take threads, one that waits for another soon gives up its core.
    os.environ.update(GOMP_SPINCOUNT="10000", KMP_BLOCKTIME="1")
    bytes(RECYCLED_BYTES)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    for name in FIRST_ASKED:  # While the window is being built.
        importlib.import_module(f"ensemble_gui.presenters.{name}")
    worker = Worker(connection, cancel)
    try:
        connection.send(Done())
        if not needs_scikit:  # The first picture should not have to share the interpreter.
            connection.send(worker.run(connection.recv()))
        (preloader := Preloader()).start()
        while True:
            job = connection.recv()
            with preloader.giving_way():
                connection.send(worker.run(job))
    except (EOFError, OSError):
        os._exit(0)


def _exit_with_parent() -> None:
    """A fit stuck in compiled code must not outlive a window that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Preloader(threading.Thread):
    """Imports scikit-learn in spare moments, so that the first drags are not slowed."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self._is_idle = threading.Event()
        self._is_idle.set()
        self._waits_until = 0.0

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        self._waits_until = time.monotonic() + RIGHT_OF_WAY_SECONDS
        self._is_idle.clear()
        yield
        self._is_idle.set()

    def find_spec(self, *_: object) -> None:
        """As a finder it finds nothing, but it is asked before each module is loaded."""
        if threading.current_thread() is self:
            self._is_idle.wait(self._waits_until - time.monotonic())

    def run(self) -> None:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(0.0002)  # Or a job would wait 5 ms for its turn at each NumPy call.
        sys.meta_path = [self, *sys.meta_path]
        importlib.import_module("ensemble_gui.model.learners.scikit")
        sys.meta_path = [finder for finder in sys.meta_path if finder is not self]
        sys.setswitchinterval(usual)
        gc.freeze()  # Or every full collection would walk all of its objects in mid-drag.
