"""What is remembered from one run to the next."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import msgspec
from PySide6.QtCore import QByteArray, QLocale, QSettings, QStandardPaths

from ensemble_gui.text.languages import LANGUAGES
from ensemble_gui.ui.shell.arrangement import Layout

if TYPE_CHECKING:  # The language is looked up before the widgets are loaded.
    from PySide6.QtWidgets import QWidget

NAME = "ensemble-gui"
MOST_RECENT = 10


@dataclass(frozen=True)
class Home:
    """The folders that a window may write to unasked."""

    settings: Path
    unsaved: Path

    @classmethod
    def of_user(cls) -> Self:
        def folder(variable: str, place: QStandardPaths.StandardLocation) -> Path:
            chosen = Path(os.environ.get(variable, ""))  # Qt heeds it only on Linux.
            return Path(chosen if chosen.is_absolute() else QStandardPaths.writableLocation(place))

        places = QStandardPaths.StandardLocation
        return cls(
            folder("XDG_CONFIG_HOME", places.GenericConfigLocation) / NAME,
            folder("XDG_DATA_HOME", places.GenericDataLocation) / NAME / "unsaved",
        )


class Preferences:
    """Without a home, they last as long as the window."""

    def __init__(self, home: Home | None) -> None:
        self._passing: dict[str, Any] = {}
        self._stored = (
            QSettings(str(home.settings / "settings.ini"), QSettings.Format.IniFormat)
            if home
            else None
        )

    def get(self, key: str) -> Any:
        if self._stored is None:
            return self._passing.get(key)
        self._stored.sync()  # Another window may have changed it.
        return self._stored.value(key)

    def put(self, key: str, value: Any) -> None:
        if self._stored is None:
            self._passing[key] = value
        else:
            self._stored.setValue(key, value)
            self._stored.sync()

    @property
    def recent(self) -> list[Path]:
        return self._paths("recent")

    @property
    def targets(self) -> list[Path]:
        """The last files whose writing began, beside which a kill may have left something."""
        return self._paths("targets")

    def _paths(self, key: str) -> list[Path]:
        names = self.get(key)
        names = names if isinstance(names, list) else [names]  # A list of one is read as text.
        return [Path(name) for name in names if name and isinstance(name, str)]

    @property
    def folder(self) -> Path:
        """Where a file dialog starts."""
        return Path(str(self.get("folder") or Path.cwd()))

    @property
    def language(self) -> str:
        """The chosen one, or else the first of the system's that is on offer."""
        system = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
        return next(
            code for code in (str(self.get("language")), *system, "en") if code in LANGUAGES
        )

    def add_recent(self, path: Path) -> None:
        self._add_path("recent", path)

    def add_target(self, path: Path) -> None:
        self._add_path("targets", Path(os.path.realpath(path)))

    def _add_path(self, key: str, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self._paths(key)])
        self.put(key, [str(each) for each in paths][:MOST_RECENT])

    @property
    def layout(self) -> Layout:
        try:
            return msgspec.json.decode(str(self.get("layout")), type=Layout)
        except msgspec.DecodeError:
            return Layout()

    def keep_layout(self, window: "QWidget", layout: Layout) -> None:
        self.put("geometry", window.saveGeometry())
        self.put("layout", msgspec.json.encode(layout).decode())

    def restore_geometry(self, window: "QWidget") -> None:
        if isinstance(geometry := self.get("geometry"), QByteArray):
            window.restoreGeometry(geometry)
