"""The log file, which keeps the traceback of every fault in the program."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

MOST_BYTES = 200_000
_LOG = logging.getLogger("ensemble_gui")


def start_log(path: Path) -> None:
    with suppress(OSError):  # With no place for the file, faults go to standard error.
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, "a", MOST_BYTES, 1, "utf-8", errors="replace")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        _LOG.addHandler(handler)
        _LOG.addHandler(logging.StreamHandler())
    sys.excepthook = _log_uncaught  # Qt hands it whatever a slot raises.


def _log_uncaught(
    kind: type[BaseException], error: BaseException, traceback: TracebackType | None
) -> None:
    _LOG.error("A fault in the window", exc_info=(kind, error, traceback))


def log_path() -> Path | None:
    files = (h.baseFilename for h in _LOG.handlers if isinstance(h, RotatingFileHandler))
    return next(map(Path, files), None)
