"""Starts the window, or says what this machine lacks. Importing this does not import Qt."""

import ctypes
import gc
import os
import pickle
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, cast

from ensemble_gui.io.disk import write_file
from ensemble_gui.io.sources import Opened
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.languages import use_language
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui.log import start_log
from ensemble_gui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from ensemble_gui.lessons.schema import Lesson
    from ensemble_gui.ui.application import Application

DEBIAN_PACKAGES = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
NO_DISPLAY = phrase(
    "There is no display to open a window on. Run this from a desktop (over SSH: ssh -X), or get "
    "the figures without a window: ensemble-gui report blood-pressure-adaboost"
)


def missing_library_advice(error: Exception) -> str:
    library = re.search(r"\S+\.so[.\d]*", str(error))
    if not library:
        return tr(
            "Qt could not be loaded ({error}). Reinstall it: pip install -U PySide6-Essentials",
            error=error,
        )
    return tr(
        "Qt needs the system library {library}, which could not be loaded. On Debian or Ubuntu "
        "run: sudo apt install {packages}\nOn other systems, install the package that provides "
        "that file.",
        library=Path(library[0]).name,
        packages=DEBIAN_PACKAGES,
    )


def preferred_language() -> str:
    try:
        from ensemble_gui.ui.documents.preferences import Home, Preferences
    except ImportError:  # Opening the window says what is missing.
        return "en"
    return Preferences(Home.of_user()).language


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, names))


def open_piped() -> None:
    """For `show`, which is this process's parent."""
    use_language(preferred_language())
    sys.exit(open_window(pickle.load(sys.stdin.buffer)))


def open_window(opened: Opened, table_to_preview: Path | None = None) -> int:
    if not has_display():
        print(tr(NO_DISPLAY), file=sys.stderr)
        return 1
    gc.disable()  # Loading Qt makes much that lasts and no garbage.
    # The worker starts while Qt loads.
    with Workspace(opened.experiment, opened.view_state) as workspace:
        try:
            application = _start_qt()
        except ImportError as error:
            print(missing_library_advice(error), file=sys.stderr)
            return 1
        from ensemble_gui.ui.documents.preferences import Home
        from ensemble_gui.ui.main_window import MainWindow

        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C.
        home = Home.of_user()
        start_log(home.unsaved.with_name("log.txt"))
        window = MainWindow(workspace, home)
        if table_to_preview is None:
            window.greet()
        window.show()
        window.document.begin(opened, table_to_preview)
        application.file_opened.connect(window.document.open)
        gc.freeze()
        gc.enable()
        return application.exec()


@contextmanager
def without_window() -> Iterator[None]:
    """For drawing with no window. Qt's modules are imported within."""
    try:
        # Elsewhere there is always a screen, and the offscreen platform has no fonts.
        _start_qt(*(("-platform", "offscreen") if sys.platform == "linux" else ()))
        yield
    except ImportError as error:
        raise InputError(missing_library_advice(error)) from error


def write_figure(path: Path, trace: Trace, view_state: ViewState) -> None:
    """Draw the canvas, or its rounds."""
    with without_window():
        from ensemble_gui.ui.export.member_figures import figure_of
    write_file(path, figure_of(trace, view_state, path.suffix.lower()))


def write_worksheet(path: Path, lesson: "Lesson", has_solutions: bool) -> None:
    with without_window():
        from ensemble_gui.lessons.scenes import scenes_of
        from ensemble_gui.ui.lessons.worksheet import worksheet_pdf
    write_file(path, worksheet_pdf(lesson, scenes_of(lesson), has_solutions))


def _start_qt(*options: str) -> "Application":
    from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler

    from ensemble_gui.ui.application import Application

    if running := Application.instance():
        return cast(Application, running)
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))

    # Qt aborts the process when it cannot reach a screen, so advice must come from its handler.
    def advise_and_exit(kind: QtMsgType, _context: object, _message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(_platform_advice(plugins / "platforms" / "libqxcb.so"), file=sys.stderr)
            sys.stderr.flush()
            os._exit(1)

    qInstallMessageHandler(advise_and_exit)
    application = Application(["ensemble-gui", *options])
    qInstallMessageHandler(None)
    return application


def _platform_advice(x11_plugin: Path) -> str:
    try:
        if x11_plugin.exists():
            ctypes.CDLL(str(x11_plugin))
    except OSError as error:
        return missing_library_advice(error)
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    tried = ", ".join(f"{name}={os.environ[name]}" for name in names if name in os.environ)
    failure = tr(
        "Qt could not connect with {settings}.", settings=tried or tr("its default settings")
    )
    return f"{failure} {tr(NO_DISPLAY)}"
