"""The Help menu: every shortcut, the log, and what this program is."""

import re
from contextlib import suppress
from importlib import metadata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QMenu, QPlainTextEdit, QWidget

from ensemble_gui.text.translation import tr
from ensemble_gui.ui.commands import Command, Menu
from ensemble_gui.ui.log import log_path
from ensemble_gui.ui.widgets.basic import button, column, described, label, row

LIBRARIES = ("PySide6_Essentials", "pyqtgraph", "numpy", "scikit-learn")
COLUMNS = (("file", "edit", "data"), ("tools", "timeline", "lessons"), ("view", "help"))


def help_menu(window: QWidget, menus: dict[str, QMenu]) -> Menu:
    keys, about = tr("Shortcuts"), tr("About Ensemble GUI")
    yield Command("shortcuts", keys, lambda: _show(window, keys, _shortcuts(menus)), ("F1",))
    log = tr("Show the log")
    yield Command("log", log, lambda: _show(window, tr("Log"), _log()))
    yield Command("about", about, lambda: _show(window, about, _about(window)))


def _show(window: QWidget, title: str, contents: QLayout) -> None:
    dialog = QDialog(window)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    close = button(tr("Close"), "", dialog.accept, "primary")
    dialog.setLayout(column(contents, row(None, close), gap=12, margin=18))
    dialog.show()


def _shortcuts(menus: dict[str, QMenu]) -> QLayout:
    native, grids = QKeySequence.SequenceFormat.NativeText, []
    for names in COLUMNS:
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setHorizontalSpacing(14)
        for menu in (menus[name] for name in names if name in menus):
            title = re.sub(r"\(&.\)|&", "", menu.title())  # Chinese appends its mnemonics.
            grid.addWidget(label(title, "heading"), grid.rowCount(), 0, 1, 2)
            for action in (action for action in menu.actions() if action.shortcuts()):
                keys, line = (
                    ", ".join(key.toString(native) for key in action.shortcuts()),
                    grid.rowCount(),
                )
                grid.addWidget(label(action.data() or action.iconText()), line, 0)
                grid.addWidget(label(keys, "quiet"), line, 1)
        grids.append(column(grid, None))
    mouse = tr(
        "On the canvas, the wheel zooms and the right button pans. Shift adds to the selection, "
        "and Esc abandons a drag. Double-click an axis or a class to rename it. Right-click a "
        "plot to export it. Tab reaches every control, and the Table edits points without a mouse."
    )
    return column(row(*grids, gap=30), label(mouse, "quiet", wrap=True), gap=10)


def _log() -> QLayout:
    path, text = log_path(), ""
    with suppress(OSError):
        text = path.read_text("utf-8", "replace") if path else ""
    box = described(QPlainTextEdit(text or tr("Nothing has gone wrong."), readOnly=True), tr("Log"))
    box.setMinimumSize(760, 380)
    box.moveCursor(QTextCursor.MoveOperation.End)
    where = tr("Faults in the program are kept in {path}.", path=path) if path else ""
    return column(box, label(where, "quiet", wrap=True))


def _about(window: QWidget) -> QLayout:
    icon = label()
    icon.setPixmap(window.windowIcon().pixmap(88))
    libraries = ", ".join(
        f"{name.partition('_')[0]} {metadata.version(name)}" for name in LIBRARIES
    )
    words = column(
        label(f"Ensemble GUI {metadata.version('ensemble-gui')}", "headline"),
        label(
            tr("Edit points and watch ensemble classifiers decide. It uses no network."), wrap=True
        ),
        label(tr("Built on {libraries}.", libraries=libraries), "quiet", wrap=True),
        label(
            tr("The iris data is Anderson's and Fisher's; the wine data is Forina and others'."),
            "quiet",
            wrap=True,
        ),
    )
    return row(column(icon, None), words, gap=18)
