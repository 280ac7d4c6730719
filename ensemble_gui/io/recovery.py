"""Keeps each window's unsaved work on disk, to be offered back if the window dies.

Each piece of work has a file, and its window holds a lock on it. Work whose lock can be taken has
no window.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from ensemble_gui.io.disk import reading, write_file
from ensemble_gui.io.experiment_file import read_experiment, stretches
from ensemble_gui.io.locks import claim, retire
from ensemble_gui.io.partial_files import partial_files, sweep
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import InputError
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.translation import tr

if TYPE_CHECKING:
    from filelock import BaseFileLock

SUFFIX = ".unsaved"


class _Cover(msgspec.Struct):
    """The first line of the file, so that work can be listed without being read."""

    title: str
    points: int
    path: bytes  # Empty if it was never saved.
    digest: str = ""  # Of the file at that path, as the window last knew it.
    is_exercise: bool = False


@dataclass(frozen=True)
class Abandoned:
    key: str
    title: str
    points: int
    path: Path | None  # Where the window would have saved it.
    digest: str
    written: datetime
    is_exercise: bool


class Recovery:
    """One for each window. Making it touches no file. Use it from one thread at a time.

    A piece of work is known by a key, which is its file's name and so must be unique.
    """

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._locks: dict[str, BaseFileLock] = {}
        self._own: set[str] = set()

    def keep(
        self,
        key: str,
        experiment: Experiment,
        view_state: ViewState,
        path: Path | None = None,
        digest: str = "",
    ) -> None:
        """Write a piece of this window's work, in place of its last version."""
        cover = _Cover(experiment.title, len(experiment.data), os.fsencode(path or ""), digest)
        self._write(key, cover, stretches(experiment, view_state))

    def keep_exercise(self, key: str, title: str, points: int, content: bytes) -> None:
        self._write(key, _Cover(title, points, b"", is_exercise=True), [content])

    def _write(self, key: str, cover: _Cover, content: Iterable[bytes]) -> None:
        if not self._claim(key):
            raise InputError(tr("Cannot keep unsaved work in {path}.", path=self._directory))
        self._own.add(key)
        first_line = msgspec.json.encode(cover) + b"\n"
        write_file(self._file(key), chain([first_line], content))

    def discard(self, key: str) -> None:
        if key in self._locks:
            with suppress(OSError):
                self._file(key).unlink()
            self.leave(key)

    def abandoned(self) -> list[Abandoned]:
        """The work of dead windows, newest first. No other window is offered it meanwhile."""
        found = []
        traces = (*self._directory.glob("*.lock"), *self._directory.glob("*" + SUFFIX))
        for key in filter(self._claim, {trace.stem for trace in traces} - self._own):
            try:
                with self._file(key).open("rb") as lines:
                    cover = msgspec.json.decode(lines.readline(), type=_Cover)
                written = datetime.fromtimestamp(self._file(key).stat().st_mtime)
            except (OSError, ValueError, msgspec.DecodeError):  # Killed in its first write, say.
                self.leave(key)
                continue
            path = Path(os.fsdecode(cover.path)) if cover.path else None
            parts = cover.title, cover.points, path, cover.digest, written, cover.is_exercise
            found.append(Abandoned(key, *parts))
        return sorted(found, key=lambda work: work.written, reverse=True)

    def restore(self, key: str) -> tuple[Experiment, ViewState]:
        """Read the work. Its file becomes this window's own, and so outlives a second crash."""
        with reading(self._file(key)) as file:
            file.readline()
            found = read_experiment(file)
        self._own.add(key)
        return found

    def restore_exercise(self, key: str) -> bytes:
        with reading(self._file(key)) as file:
            file.readline()
            self._own.add(key)
            return file.read()

    def leave(self, key: str) -> None:
        """Let it be offered again, here or in another window."""
        self._own.discard(key)
        if lock := self._locks.pop(key, None):
            file = self._file(key)
            sweep(file)
            with suppress(OSError):
                for partial in partial_files(file):  # Only the lock's holder writes these.
                    partial.unlink()
            lock.release() if os.path.exists(file) else retire(lock)

    def close(self) -> None:
        """Let go. Whatever was not discarded is offered to the next window."""
        for key in list(self._locks):
            self.leave(key)

    def _file(self, key: str) -> Path:
        return self._directory / (key + SUFFIX)

    def _claim(self, key: str) -> bool:
        if key not in self._locks and (lock := claim(self._file(key).with_suffix(".lock"))):
            self._locks[key] = lock
        return key in self._locks
