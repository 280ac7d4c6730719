"""Imports scikit-learn in the worker's spare moments, so that the first drags are not slowed."""

import gc
import importlib
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

RIGHT_OF_WAY_SECONDS = 0.1  # A job that takes longer may itself be waiting for the import.


class Preloader(threading.Thread):
    def __init__(self) -> None:
        super().__init__(daemon=True)
        self._is_idle = threading.Event()
        self._is_idle.set()
        self._waits_until = 0.0

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        self._waits_until = time.monotonic() + RIGHT_OF_WAY_SECONDS
        self._is_idle.clear()
        yield
        self._is_idle.set()

    def find_spec(self, *_: object) -> None:
        """As a finder it finds nothing, but it is asked before each module is loaded."""
        if threading.current_thread() is self:
            self._is_idle.wait(self._waits_until - time.monotonic())

    def run(self) -> None:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(0.0002)  # Or a job would wait 5 ms for its turn at each NumPy call.
        sys.meta_path = [self, *sys.meta_path]
        importlib.import_module("ensemble_gui.model.learners.scikit")
        sys.meta_path = [finder for finder in sys.meta_path if finder is not self]
        sys.setswitchinterval(usual)
        gc.freeze()  # Or every full collection would walk all of its objects in mid-drag.
