"""Reads and writes whole files, with a sentence for whatever goes wrong."""

import errno
import glob
import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path

from ensemble_gui.model.limits import InputError
from ensemble_gui.model.words import tr

MAX_BYTES = 200_000_000
_STEM = 48  # Characters of a name that leave room for an ending, even at four bytes each.


def too_large() -> InputError:
    return InputError(
        tr(
            "The data takes more than {limit} MB once unpacked, which is the limit for a file.",
            limit=MAX_BYTES // 1_000_000,
        )
    )


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise too_large()


def shown_name(path: Path) -> str:
    """A file's name as valid text, even where the system could not decode it."""
    return path.name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def _reason(error: OSError) -> str | None:
    """The system gives its reasons in English, so the common ones are ours to translate."""
    reasons: dict[int | None, str] = {
        errno.ENOENT: tr("No such file or directory"),
        errno.EACCES: tr("Permission denied"),
        errno.EISDIR: tr("Is a directory"),
        errno.ENOSPC: tr("No space left on device"),
        errno.EROFS: tr("Read-only file system"),
    }
    return reasons.get(error.errno, error.strerror)


def read_file(path: Path) -> bytes:
    try:
        require_size(path.stat().st_size)
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)  # A pipe does not know its size.
    except OSError as error:
        raise InputError(
            tr("Cannot read {path}: {reason}.", path=path, reason=_reason(error))
        ) from error
    require_size(len(content))
    return content


def partial_files(path: Path) -> list[Path]:
    """What writes to this path left behind when they were killed."""
    return list(path.parent.glob(f".{glob.escape(path.name[:_STEM])}.*.part"))


def write_file(path: Path, content: bytes) -> None:
    """Write all of `content` or nothing: a full disk or a kill leaves the old file whole."""
    target = Path(os.path.realpath(path))  # A link keeps pointing at the file.
    partial = target.parent / f".{target.name[:_STEM]}.{uuid.uuid4().hex[:8]}.part"
    try:
        # Renaming would replace a read-only file or a device, which writing never does.
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            cause = errno.EISDIR if target.is_dir() else errno.EACCES
            raise OSError(cause, os.strerror(cause))
        with partial.open("xb") as file:
            with suppress(OSError):  # A new file, or a drive that has no permissions.
                shutil.copymode(target, partial)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise InputError(
            tr("Cannot write {path}: {reason}.", path=path, reason=_reason(error))
        ) from error
    finally:
        with suppress(OSError):
            partial.unlink()
