"""Keeps each window's unsaved work on disk, to be offered back if the window dies.

A window holds a file lock for as long as it lives. The system frees the lock however the process
ends, so work whose lock can be taken has no window.
"""

import os
import uuid
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from ensemble_gui.files.disk import partial_files, read_file, write_file
from ensemble_gui.files.saved import decode, encode
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Outlook
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.words import tr

if TYPE_CHECKING:
    from filelock import BaseFileLock

SUFFIX = ".unsaved"


class _Cover(msgspec.Struct):
    """The first line of the file, so that work can be listed without being read."""

    title: str
    points: int
    path: bytes  # Empty if it was never saved.


@dataclass(frozen=True)
class Abandoned:
    file: Path
    title: str
    points: int
    path: Path | None  # Where the window would have saved it.
    written: datetime


class Recovery:
    """One for each window. Making it touches no file. Use it from one thread at a time."""

    def __init__(self, directory: Path) -> None:
        self._file = directory / (uuid.uuid4().hex + SUFFIX)
        self._locks: dict[Path, BaseFileLock] = {}

    def keep(self, experiment: Experiment, outlook: Outlook, path: Path | None = None) -> None:
        """Write this window's unsaved work, in place of the last."""
        cover = _Cover(experiment.title, len(experiment.data), os.fsencode(path or ""))
        if not self._claim(self._file):
            raise InputError(tr("Cannot keep unsaved work in {path}.", path=self._file.parent))
        parts = (msgspec.json.encode(cover), encode(experiment, outlook))
        write_file(self._file, b"\n".join(parts))  # Unlike +, joining lets other threads run.

    def discard(self, work: Abandoned | None = None) -> None:
        """Delete that work, or else this window's own, as after saving."""
        file = self._file if work is None else work.file
        with suppress(OSError):
            file.unlink()
        self._release(file)

    def abandoned(self) -> list[Abandoned]:
        """The work of dead windows, newest first. No other window is offered it meanwhile."""
        found, directory = [], self._file.parent
        traces = (*directory.glob("*.lock"), *directory.glob("*" + SUFFIX))
        for file in {trace.with_suffix(SUFFIX) for trace in traces}:
            if file == self._file or not self._claim(file):
                continue
            try:
                with file.open("rb") as lines:
                    cover = msgspec.json.decode(lines.readline(), type=_Cover)
                written = datetime.fromtimestamp(file.stat().st_mtime)
            except (OSError, ValueError, msgspec.DecodeError):  # Killed in its first write, say.
                self._release(file)
                continue
            path = Path(os.fsdecode(cover.path)) if cover.path else None
            found.append(Abandoned(file, cover.title, cover.points, path, written))
        return sorted(found, key=lambda work: work.written, reverse=True)

    def restore(self, work: Abandoned) -> tuple[Experiment, Outlook]:
        """Read the work and make it this window's own, so that it outlives a second crash."""
        experiment, outlook = decode(read_file(work.file).partition(b"\n")[2])
        with suppress(InputError):  # On a full disk, it stays where it is.
            self.keep(experiment, outlook, work.path)
            self.discard(work)
        return experiment, outlook

    def leave(self, work: Abandoned) -> None:
        """Let it be offered again, here or in another window."""
        self._release(work.file)

    def close(self) -> None:
        """Let go. Whatever was not discarded is offered to the next window."""
        for file in list(self._locks):
            self._release(file)

    def _claim(self, file: Path) -> bool:
        from filelock import FileLock

        if file not in self._locks:
            lock = FileLock(file.with_suffix(".lock"), thread_local=False)
            try:
                file.parent.mkdir(parents=True, exist_ok=True)
                lock.acquire(blocking=False)
            except OSError:  # Which the timeout is too.
                return False
            self._locks[file] = lock
        return True

    def _release(self, file: Path) -> None:
        if lock := self._locks.pop(file, None):
            with suppress(OSError):
                for partial in partial_files(file):
                    partial.unlink()
                if not file.exists():  # Windows refuses this, but deletes it on release.
                    Path(lock.lock_file).unlink()
            lock.release()
