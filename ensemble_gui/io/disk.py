"""Reads and writes whole files, with a sentence for whatever goes wrong."""

import errno
import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ensemble_gui.io.partial_files import partial_file
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.translation import tr

MAX_BYTES = 200_000_000


class FileChanged(InputError):
    """The file is no longer the one that was to be replaced."""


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


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise InputError(
            tr("Cannot read {path}: {reason}.", path=path, reason=_reason(error))
        ) from error


@contextmanager
def or_else(sentence: str) -> Iterator[None]:
    """Parsers meet damage with exceptions of every kind, and those in Rust with a panic."""
    try:
        yield
    except (InputError, ImportError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        raise InputError(sentence) from error


def size_of(file: BinaryIO) -> int:
    return os.fstat(file.fileno()).st_size


def read_rest(file: BinaryIO) -> bytes:
    if size := size_of(file):
        return file.read(size)
    content = file.read(MAX_BYTES + 1)  # A pipe does not know its size.
    require_size(len(content))
    return content


def read_file(path: Path) -> bytes:
    with reading(path) as file:
        require_size(size_of(file))
        return read_rest(file)


def start_of(path: Path) -> bytes:
    """Enough to tell its format. Nothing of a pipe, which can be read only once."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(64)
    return b""


def digest_of(path: Path) -> str:
    """What tells one version of a file from another. Empty if there is no file to read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


def write_file(path: Path, content: bytes | Iterable[bytes], replacing: str | None = None) -> str:
    """Write all of `content` or nothing: a full disk or a kill leaves the old file whole.

    Returns the new file's digest. Given one as `replacing`, it overwrites no other version.
    """
    target = Path(os.path.realpath(path))  # A link keeps pointing at the file.
    digest = hashlib.sha256()
    try:
        # Renaming would replace a read-only file or a device, which writing never does.
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            cause = errno.EISDIR if target.is_dir() else errno.EACCES
            raise OSError(cause, os.strerror(cause))
        with partial_file(target) as partial:
            with partial.open("xb") as file:
                with suppress(OSError):  # A new file, or a drive that has no permissions.
                    shutil.copymode(target, partial)
                for stretch in [content] if isinstance(content, bytes) else content:
                    file.write(stretch)
                    digest.update(stretch)
                file.flush()
                os.fsync(file.fileno())
            # Last of all, as another window may have saved while this one wrote.
            if replacing is not None and target.exists() and not _has(target, replacing):
                raise FileChanged(tr("“{name}” has changed on disk.", name=shown_name(path)))
            _rename(partial, target)
    except OSError as error:
        raise InputError(
            tr("Cannot write {path}: {reason}.", path=path, reason=_reason(error))
        ) from error
    return digest.hexdigest()


def _has(path: Path, digest: str) -> bool:
    return bool(digest) and digest == digest_of(path)


def _rename(partial: Path, target: Path) -> None:
    try:
        partial.replace(target)
    except OSError as error:
        # The folder and the file are writable, so this is Windows guarding a file that is open.
        if error.errno not in (errno.EACCES, errno.EBUSY):
            raise
        raise InputError(
            tr(
                "Cannot write {path}: it is probably open in another program, such as Excel. "
                "Close it there and try again, or choose another name.",
                path=target,
            )
        ) from error
