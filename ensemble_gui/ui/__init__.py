"""The window: the only package that imports Qt or pyqtgraph. This runs before either loads."""

import ctypes
import os
import sys
from contextlib import suppress

os.environ["PYQTGRAPH_QT_LIB"] = "PySide6"  # Two bindings in one process crash it.

if sys.platform == "win32":
    # Qt wants the system's ICU, but would find Anaconda's, of the same name, first.
    with suppress(OSError):
        ctypes.CDLL(os.path.join(os.environ.get("SYSTEMROOT", ""), "System32", "icuuc.dll"))
