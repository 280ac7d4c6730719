"""Where the examples, lessons, icons, translations and manual are, and where modules come from."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; the project folder has them beside it.
_INSTALLED = _PACKAGE / "resources"
RESOURCES = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "resources"
MANUAL = RESOURCES.parent / "docs"
IS_BUNDLE = hasattr(sys, "frozen")  # The app that needs no Python, which .ci/bundle builds.
LICENCES = RESOURCES / "licences.txt"  # Those of a bundle's libraries.
# Or a new Python would import a user's random.py, say, from the working folder.
SAFE_PATH = {"PYTHONSAFEPATH": "1"}


def import_path() -> list[str]:
    """`sys.path` with the working folder and the script's last, where they can hide no library."""
    users = {os.path.realpath(""), os.path.dirname(os.path.realpath(sys.argv[0]))}
    users.discard(os.path.realpath(_PACKAGE.parent))
    return sorted(map(os.path.realpath, sys.path), key=users.__contains__)


def python_environment() -> dict[str, str]:
    """For another Python process, which then finds the modules that this one does."""
    return os.environ | SAFE_PATH | {"PYTHONPATH": os.pathsep.join(import_path())}


def module_command(module: str, *arguments: str) -> list[str]:
    """Runs a module of this package. A bundle has no Python, but its launcher takes `-m` too."""
    return [sys.executable, "-m", module, *arguments]
