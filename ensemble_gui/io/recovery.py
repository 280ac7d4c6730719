"""Keeps each window's unsaved work on disk, to be offered back if the window dies.

Each piece of work has a file, and its window holds a lock on it. Work whose lock can be taken has
no window.
"""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, TypeVar

import msgspec

from ensemble_gui.io.disk import reading, write_file
from ensemble_gui.io.partial_files import claim, partial_files, retire, sweep
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.translation import tr

if TYPE_CHECKING:
    from filelock import BaseFileLock

SUFFIX = ".unsaved"
T = TypeVar("T")


class WorkHeader(msgspec.Struct, omit_defaults=True):
    """The first line of the file, so that work can be listed without being read."""

    title: str
    points: int
    path: bytes  # Where the window would have saved it. Empty if it was never saved.
    digest: str = ""  # Of the file at that path, as the window last knew it.
    kind: str = "experiment"
    is_exercise: bool = False  # How 0.2.0 gave the kind.


class Abandoned(NamedTuple):
    key: str
    kind: str
    title: str
    points: int
    path: Path | None
    digest: str
    written: datetime


class Recovery:
    """One for each window. Making it touches no file. Use it from one thread at a time.

    A piece of work is known by a key, which is its file's name and so must be unique.
    """

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._locks: dict[str, BaseFileLock] = {}
        self._own: set[str] = set()

    def keep(self, key: str, header: WorkHeader, content: Iterable[bytes]) -> None:
        """Write a piece of this window's work, in place of its last version."""
        if not self._claim(key):
            raise InputError(tr("Cannot keep unsaved work in {path}.", path=self._directory))
        self._own.add(key)
        first_line = msgspec.json.encode(header) + b"\n"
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
                    header = msgspec.json.decode(lines.readline(), type=WorkHeader)
                written = datetime.fromtimestamp(self._file(key).stat().st_mtime)
            except (OSError, ValueError, msgspec.DecodeError):  # Killed in its first write, say.
                self.leave(key)
                continue
            path = Path(os.fsdecode(header.path)) if header.path else None
            kind = "exercise" if header.is_exercise else header.kind
            points = 0 if header.is_exercise else header.points
            found.append(Abandoned(key, kind, header.title, points, path, header.digest, written))
        return sorted(found, key=lambda work: work.written, reverse=True)

    def restore(self, key: str, read: Callable[[BinaryIO], T]) -> T:
        """Read the work. Its file becomes this window's own, and so outlives a second crash."""
        with reading(self._file(key)) as file:
            file.readline()
            found = read(file)
        self._own.add(key)
        return found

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
