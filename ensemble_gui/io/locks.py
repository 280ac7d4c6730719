"""File locks. The system frees one however its process ends, so they show who is alive."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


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
