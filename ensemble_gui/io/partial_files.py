"""The temporary files that writes go through, and the clearing of those that a kill left.

The system frees a file's lock however its process ends, so locks show who is alive.
"""

import glob
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

_STEM = 48  # Characters of a name that leave room for an ending, even at four bytes each.
_PART, _LOCK = ".part", ".ensemble-gui-lock"
_STALE_SECONDS = 3_600


def claim(path: Path, seconds: float = 0) -> "BaseFileLock | None":
    """The lock, unless another holds it for that long or the drive cannot make one."""
    from filelock import FileLock

    lock = FileLock(path, thread_local=False)
    try:
        lock.acquire(timeout=seconds)
    except OSError:  # Which the timeout is too.
        return None
    return lock


def retire(lock: "BaseFileLock") -> None:
    """Release the lock and delete its file."""
    with suppress(OSError):  # Windows refuses this, but deletes it on release.
        Path(lock.lock_file).unlink()
    lock.release()


@contextmanager
def partial_file(target: Path) -> Iterator[Path]:
    """A free name beside the target, which is locked while in use and cleared afterwards."""
    target.parent.stat()  # Or locking would make the missing folder.
    sweep(target)
    partial = target.parent / f".{target.name[:_STEM]}.{uuid.uuid4().hex[:8]}{_PART}"
    lock = claim(partial.with_suffix(_LOCK), seconds=1)  # A sweep may hold it for a moment.
    if lock is None:
        _delete(partial.with_suffix(_LOCK))
    try:
        yield partial
    finally:
        _delete(partial)
        if lock:
            retire(lock)


def partial_files(target: Path) -> list[Path]:
    return list(target.parent.glob(f".{glob.escape(target.name[:_STEM])}.{'[0-9a-f]' * 8}{_PART}"))


def sweep(target: Path) -> None:
    """Delete what dead writers left in the target's folder."""
    with suppress(OSError):
        for path in list(target.parent.glob(f".*{_LOCK}")):
            if lock := claim(path):
                _delete(path.with_suffix(_PART))
                retire(lock)
        for partial in partial_files(target):  # With no lock, only its age tells.
            is_stale = time.time() - partial.stat().st_mtime > _STALE_SECONDS
            if is_stale and not partial.with_suffix(_LOCK).exists():
                _delete(partial)


def _delete(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
