"""The window's end of the worker process. No call here waits for a job to end."""

import multiprocessing
from collections.abc import Iterator
from ctypes import c_int

from ensemble_gui.model.progress import Progress
from ensemble_gui.text.languages import language
from ensemble_gui.workspace.protocol import Cancel, Done, Job, Reply
from ensemble_gui.workspace.worker import serve


class WorkerProcess:
    def __init__(self, needs_scikit: bool) -> None:
        context = multiprocessing.get_context("spawn")  # Forking would copy Qt's threads.
        self._connection, theirs = context.Pipe()
        self._cancel = context.RawValue(c_int, Cancel.NOTHING)
        arguments = (theirs, self._cancel, language(), needs_scikit)
        self.process = context.Process(target=serve, args=arguments, daemon=True)
        self.process.start()
        theirs.close()
        self.is_free = False

    def start(self, job: Job) -> None:
        """Only when free: the worker is then reading, so even a large job cannot block."""
        self._cancel.value = Cancel.NOTHING
        self.is_free = False
        self._connection.send(job)

    def cancel(self, level: Cancel) -> None:
        self._cancel.value = max(self._cancel.value, level)

    def messages(self, patience: float) -> Iterator[Progress | Reply | Done]:
        """What arrives within so many seconds. Raises EOFError or OSError if the worker died."""
        while self._connection.poll(patience):
            patience = 0
            message = self._connection.recv()
            self.is_free = isinstance(message, Done)
            yield message

    def close(self) -> None:
        self.process.kill()
        self.process.join()
        self._connection.close()
