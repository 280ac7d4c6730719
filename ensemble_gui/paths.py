"""Where the examples, lessons, icons, translations and manual are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; the project folder has them beside it.
_INSTALLED = _PACKAGE / "resources"
RESOURCES = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "resources"
MANUAL = RESOURCES.parent / "docs"
