"""The Help menu: the manual, every shortcut, the log, and what this program is."""

import re
from collections.abc import Iterable
from contextlib import suppress
from importlib import metadata

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QMenu, QPlainTextEdit, QWidget

from ensemble_gui.paths import IS_BUNDLE, LICENCES
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.commands import Command, Menu
from ensemble_gui.ui.log import log_path
from ensemble_gui.ui.widgets.basic import button, column, described, framed, label, row, scrolling

LIBRARIES = ("PySide6_Essentials", "pyqtgraph", "numpy", "scikit-learn")
COLUMNS = (("file", "edit", "data", "tools"), ("view", "timeline", "lessons", "help", "other"))
LARGE = QSize(990, 760)  # The manual then shows its pictures of views pixel for pixel.


def help_menu(window: QWidget, menus: dict[str, QMenu]) -> Menu:
    manual, keys, about = tr("Manual"), tr("Shortcuts"), tr("About Ensemble GUI")
    yield Command(
        "manual", manual, lambda: _show(window, manual, _manual(), LARGE), ("F1", "Ctrl+?")
    )
    yield Command(
        "shortcuts", keys, lambda: _show(window, keys, _shortcuts(menus), LARGE), ("?", "Ctrl+/")
    )
    log = tr("Show the log")
    yield Command("log", log, lambda: _show(window, tr("Log"), _log(), QSize(800, 500)))
    yield Command("about", about, lambda: _show(window, about, _about(window)))


def _show(window: QWidget, title: str, contents: QLayout, size: QSize | None = None) -> None:
    dialog = QDialog(window)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    close = button(tr("Close"), "", dialog.accept, "primary")
    close.setAutoDefault(False)  # Enter belongs to the search box.
    QShortcut(QKeySequence.StandardKey.Close, dialog).activated.connect(dialog.accept)
    dialog.setLayout(column((contents, 1), row(None, close), gap=10, margin=14))
    if size:
        dialog.resize(size.boundedTo(window.size() - QSize(20, 30)))
    dialog.show()


def _manual() -> QLayout:
    from ensemble_gui.ui.manual import Manual

    return column(Manual())


def _shortcuts(menus: dict[str, QMenu]) -> QLayout:
    def written(keys: Iterable[QKeySequence]) -> str:
        return ", ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys)

    sections = {
        name: (
            re.sub(r"\(&.\)|&", "", menu.title()),  # Chinese appends its mnemonics.
            {
                action.data() or action.iconText(): written(action.shortcuts())
                for action in menu.actions()
                if action.shortcuts()
            },
        )
        for name, menu in menus.items()
    }
    sections["other"] = (
        tr("Other keys"),
        {
            tr("Next or previous control"): "Tab, Shift+Tab",
            tr("Leave, or abandon a drag"): "Esc",
            tr("Move the selected points"): "Shift+←↑↓→",
            tr("Close"): written([QKeySequence("Ctrl+W")]),
        },
    )
    grids = []
    for names in COLUMNS:
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setHorizontalSpacing(10)
        for title, keys in (sections[name] for name in names if sections[name][1]):
            heading = label(title, "heading")
            heading.setContentsMargins(0, 8, 0, 0)
            grid.addWidget(heading, grid.rowCount(), 0, 1, 2)
            for text, key in keys.items():
                grid.addWidget(label(text), line := grid.rowCount(), 0)
                grid.addWidget(label(key, "quiet"), line, 1)
        grids.append(column(grid, None))
    mouse = tr(
        "On the canvas, the wheel or a pinch zooms and the right button pans. Shift adds to the "
        "selection. Double-click a point to ask why, or an axis or a class to rename it. "
        "Right-click a plot to export it."
    )
    sheet = column(row(*grids, gap=24), label(mouse, "quiet", wrap=True), None, gap=10, margin=12)
    area = described(scrolling(framed(sheet)), tr("Shortcuts"))
    area.setToolTip("")
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
    return column(framed(column(area, margin=2), "card"))


def _log() -> QLayout:
    path, text = log_path(), ""
    with suppress(OSError):
        text = path.read_text("utf-8", "replace") if path else ""
    box = described(QPlainTextEdit(text or tr("Nothing has gone wrong."), readOnly=True), tr("Log"))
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
        label(tr("Edit points and watch ensembles predict. It uses no network."), wrap=True),
        label(tr("Built on {libraries}.", libraries=libraries), "quiet", wrap=True),
        label(
            tr("The iris data is Anderson's and Fisher's; the wine data is Forina and others'."),
            "quiet",
            wrap=True,
        ),
    )
    if IS_BUNDLE:
        title = tr("Licences")
        show = button(title, "", lambda: _show(window, title, _licences(title), LARGE))
        words.addLayout(row(show, None))
    return row(column(icon, None), words, gap=18)


def _licences(title: str) -> QLayout:
    return column(described(QPlainTextEdit(LICENCES.read_text("utf-8"), readOnly=True), title))
