"""Keeps every visible view's answer current, one job at a time, newest request first."""

import logging
import time
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from psygnal import Signal

from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.progress import Progress
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.workspace.history import History
from ensemble_gui.workspace.protocol import Cancel, Done, Job, Reply, Request
from ensemble_gui.workspace.worker_process import WorkerProcess

PATIENCE_SECONDS = 2.0  # For a worker told to give up, before it is ended and replaced.
WORKER_DIED = phrase(
    "The fitting process stopped unexpectedly, perhaps out of memory. Your data is safe."
)
OVERDUE_SECONDS = 0.35  # Quicker work is not worth a flicker.
QUIET_SECONDS = 0.025  # Sharpening waits so long for the next step of a drag.
CANCELLED = phrase("The fit was cancelled.")

_LOG = logging.getLogger(__name__)


@dataclass(eq=False)
class Watch:
    """A view's standing order. It asks None while hidden, and is shown None when a fit fails."""

    ask: Callable[[], Request | None]
    show: Callable[[Any], None]
    fade: Callable[[bool], None] = lambda _: None  # Told whether what it shows is long out of date.
    shown: tuple[Hashable, Request] | None = None  # It may be a first answer, not the last.
    waiting_since: float | None = None
    is_faded: bool = False
    answered: tuple[Hashable, Request] | None = None
    once_for: Hashable = None  # The fit key, if it is to be answered once and only for that.
    owner: object = None  # The view that it serves.


Censor = Callable[[Watch, Request], Request | None]  # What may be asked in a request's place.


@dataclass
class _Running:
    fit_key: Hashable
    requests: dict[int, Request]
    is_dragged: bool
    abandoned_at: float | None = None
    has_answered: bool = False
    paused_at: float = 0.0


@dataclass(frozen=True)
class Failure:
    fit_key: Hashable
    sentence: str
    retry: str = ""  # The words on the button that goes on, if there is any use in that.


def _worker_for(experiment: Experiment) -> WorkerProcess:
    method = experiment.method
    return WorkerProcess(not method.is_fixed and any(each.needs_scikit for each in method.learners))


class Scheduler:
    """The owner calls `refresh` after any change, and `poll` often while `is_busy`."""

    status_changed = Signal(bool)  # Whether it `is_busy`.
    censor: Censor | None = None  # While a lesson's question is open.

    def __init__(self, history: History[Experiment]) -> None:
        self.worker = _worker_for(history.value)
        self.progress: Progress | None = None
        self.failure: Failure | None = None
        self._history = history
        self.watches: dict[int, Watch] = {}
        self._numbers = count()
        self._running: _Running | None = None
        self._paused: _Running | None = None
        self._worker_key: Hashable = None
        self._shown_key: Hashable = None
        self._insisted_on: Hashable = None
        self._is_closed = False

    def watch(self, watch: Watch) -> int:
        """Gives the number to `forget` it by."""
        self.watches[number := next(self._numbers)] = watch
        return number

    def once(self, request: Request, show: Callable[[Any], None]) -> None:
        """Show one answer about the experiment as it is now. It lapses if that changes."""
        self.watch(Watch(lambda: request, show, once_for=self._fit_key))
        self.refresh()

    def forget(self, number: int) -> None:
        self.watches.pop(number, None)

    def withhold(self, censor: Censor | None) -> None:
        """From now on, views get only what `censor` lets by. What they hold beyond that goes."""
        self.censor, self._paused = censor, None
        if censor:
            if self._running:
                self._abandon(self._running)
            for watch in list(self.watches.values()):
                if watch.shown and censor(watch, watch.shown[1]) != watch.shown[1]:
                    watch.answered = watch.shown = None
                    watch.show(None)
        self.refresh()

    def asked(self, watch: Watch) -> Request | None:
        request = watch.ask()
        if request and self.censor and not watch.once_for:
            return self.censor(watch, request)
        return request

    def restart(self) -> None:
        """With a new worker, which speaks the language now in use."""
        self._replace_worker()
        self.failure = None
        self.retry()

    @property
    def is_busy(self) -> bool:
        return not self._is_closed and bool(self._running or self._open_requests())

    @property
    def is_working(self) -> bool:
        """Whether a job that is still wanted is under way, or about to be."""
        if self._running and self._running.abandoned_at is None:
            return True
        return not self.worker.is_free and bool(self._open_requests())

    @property
    def is_answered(self) -> bool:
        """Whether every view that cannot wait has at least a first answer to its question."""
        asked = self._open_requests().items()
        return all(q.can_wait or self.watches[v].shown == (self._fit_key, q) for v, q in asked)

    @property
    def is_stale(self) -> bool:
        """Whether the last answers were of an experiment that has since changed."""
        return self._shown_key != self._fit_key

    @property
    def _fit_key(self) -> Hashable:
        return self._history.value.fit_key

    def refresh(self) -> None:
        if self._is_closed:
            return
        self._forget_one_offs(keeping=self._fit_key)
        requests = self._open_requests()
        if running := self._running:
            is_same_drag = running.is_dragged and self._history.in_gesture
            if running.fit_key != self._fit_key and not is_same_drag:
                self._abandon(running)
            elif running.fit_key != self._fit_key or requests != running.requests:
                # A drag lets each of its own fits finish, or a slow one would never show anything.
                self.worker.cancel(Cancel.REFINING)
        elif requests and self.worker.is_free:
            paused = (
                self._paused if self._paused and self._paused.fit_key == self._fit_key else None
            )
            if paused and requests.items() <= paused.requests.items():
                if self._is_quiet:
                    self._send(Job(None, {}, resumes=True), paused)
            elif not paused or self._is_quiet or not all(q.can_wait for q in requests.values()):
                self._start(requests)
        self._note_waiting(requests)
        self.status_changed.emit(bool(self._running or requests))

    @property
    def _is_quiet(self) -> bool:
        return bool(self._paused and time.monotonic() - self._paused.paused_at > QUIET_SECONDS)

    def _note_waiting(self, requests: dict[int, Request]) -> None:
        for view, watch in self.watches.items():
            if view not in requests or watch.shown == (self._fit_key, requests[view]):
                watch.waiting_since = None
            elif watch.waiting_since is None:
                watch.waiting_since = time.monotonic()
        self._fade()

    def _fade(self) -> None:
        """Once faded, a view stays so until it has caught up, or a slow drag would flicker."""
        overdue = time.monotonic() - OVERDUE_SECONDS
        for watch in list(self.watches.values()):
            since = watch.waiting_since
            if (
                is_old := since is not None and (watch.is_faded or since < overdue)
            ) != watch.is_faded:
                watch.is_faded = is_old
                watch.fade(is_old)

    def poll(self, patience: float = 0) -> None:
        if self._is_closed:
            return
        answers: dict[int, Any] = {}
        running, had_news = self._running, False
        try:
            for message in self.worker.messages(0 if self.worker.is_free else patience):
                had_news = True
                if isinstance(message, Progress):
                    self.progress = message
                elif isinstance(message, Done):
                    self._finish(message, answers)
                elif running and running.abandoned_at is None:
                    self._accept(running, message, answers)
        except (EOFError, OSError):
            dead = self.worker.process
            self._replace_worker()
            _LOG.error("The worker ended with exit code %s", dead.exitcode)
            if not (running and running.abandoned_at):
                self._fail(Failure(self._fit_key, tr(WORKER_DIED), tr("Try again")), answers)
            had_news = True
        abandoned_at = self._running and self._running.abandoned_at
        if abandoned_at and time.monotonic() - abandoned_at > PATIENCE_SECONDS:
            self._replace_worker()
            had_news = True
        if had_news or self._is_quiet:
            self.refresh()  # First, so that the worker is busy while the views draw.
            self._show(answers)
        else:
            self._fade()

    def cancel(self) -> None:
        running, self._paused = self._running or self._paused, None
        answers: dict[int, Any] = {}
        if running:
            self._abandon(running)
        if running and running.has_answered:  # Only extras are left, so keep what is current.
            self._mark_answered(running, running.requests)
            self._forget_one_offs()
            asked = running.requests.items()
            late = [
                v
                for v, q in asked
                if v in self.watches and self.watches[v].shown != (running.fit_key, q)
            ]
            answers = dict.fromkeys(late)
        else:
            self._fail(Failure(self._fit_key, tr(CANCELLED), tr("Try again")), answers)
        self._show(answers)
        self.refresh()

    def retry(self) -> None:
        if self.failure:
            self._insisted_on = self._history.value.method.member_settings
        self.failure = None
        for watch in self.watches.values():
            watch.answered = None
        self.refresh()

    def close(self) -> None:
        self._is_closed = True
        self.worker.close()

    def _forget_one_offs(self, keeping: Hashable = None) -> None:
        for number, watch in list(self.watches.items()):
            if watch.once_for not in (None, keeping):
                self.forget(number)

    def _open_requests(self) -> dict[int, Request]:
        key = self._fit_key
        if self.failure and self.failure.fit_key == key:
            return {}
        return {
            view: request
            for view, watch in self.watches.items()
            if (request := self.asked(watch)) and watch.answered != (key, request)
        }

    def _start(self, requests: dict[int, Request]) -> None:
        key, experiment = self._fit_key, self._history.value
        is_insisted = experiment.method.member_settings == self._insisted_on
        new = None if key == self._worker_key else experiment
        job = Job(new, requests, is_insisted, self._history.in_gesture)
        self._send(job, _Running(key, requests, job.is_dragged))

    def _send(self, job: Job, running: _Running) -> None:
        self._paused = None
        try:
            self.worker.start(job)
        except OSError:  # It died while idle, which costs the user nothing.
            self._replace_worker()
        else:
            self._running = running

    def _abandon(self, running: _Running) -> None:
        self.worker.cancel(Cancel.EVERYTHING)
        running.abandoned_at = running.abandoned_at or time.monotonic()

    def _accept(self, running: _Running, message: Reply, answers: dict[int, Any]) -> None:
        answers.update(message.values)
        if message.is_early:
            for view in message.values.keys() & self.watches.keys():
                self.watches[view].answered = self.watches[view].shown = None
            return
        self._shown_key, self.failure = running.fit_key, None
        running.has_answered = True
        for view in message.values.keys() & self.watches.keys():
            watch = self.watches[view]
            watch.answered = watch.waiting_since = None
            watch.shown = (running.fit_key, running.requests[view])

    def _finish(self, done: Done, answers: dict[int, Any]) -> None:
        running, self._running, self.progress = self._running, None, None
        if done.traceback:
            _LOG.error("A fault in the worker\n%s", done.traceback)
        if running is None:
            return
        self._worker_key = running.fit_key if done.has_trace else None
        if running.abandoned_at:
            return
        self._mark_answered(running, done.finished)
        if done.has_paused:
            left = {v: q for v, q in running.requests.items() if v not in done.finished}
            self._paused = replace(running, requests=left, paused_at=time.monotonic())
        if done.failure:
            self._fail(Failure(running.fit_key, done.failure, done.retry), answers)

    def _mark_answered(self, running: _Running, views: Iterable[int]) -> None:
        for view in set(views).intersection(self.watches, running.requests):
            self.watches[view].answered = (running.fit_key, running.requests[view])

    def _fail(self, failure: Failure, answers: dict[int, Any]) -> None:
        self.failure, self._shown_key = failure, failure.fit_key
        for view, watch in self.watches.items():
            watch.answered = watch.shown = answers[view] = None

    def _replace_worker(self) -> None:
        self.worker.close()
        self.worker = _worker_for(self._history.value)
        self._running = self._paused = self._worker_key = self.progress = None

    def _show(self, answers: dict[int, Any]) -> None:
        for view, answer in answers.items():
            if (watch := self.watches.get(view)) is None:
                continue
            if watch.once_for:
                self.forget(view)
            if answer is not None or not watch.once_for:
                watch.show(answer)
