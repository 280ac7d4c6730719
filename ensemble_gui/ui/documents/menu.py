"""The File menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from ensemble_gui.io.disk import shown_name
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.commands import Command, Menu
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.documents.scripts import script_commands
from ensemble_gui.ui.export.menu import export_commands
from ensemble_gui.ui.widgets.basic import literal, tip


def file_menu(document: Document, central: CentralWidget) -> Menu:
    autosave, saver = document.autosave, document.saver
    yield Command(
        "open",
        tr("Open…"),
        document.choose_file,
        ("Ctrl+O",),
        about=tr("Open a table or a saved experiment. You can also drop one on the window."),
    )
    yield Command(
        "paste",
        tr("Paste table…"),
        document.paste,
        ("Ctrl+V",),
        about=tr("Import cells copied from a spreadsheet."),
    )
    yield Command(
        "reimport",
        tr("Choose columns again…"),
        document.preview_again,
        about=tr("Import the same table with another label or other features."),
        is_enabled=lambda: document.work.table,
    )
    yield Command(
        "recover",
        tr("Recover unsaved work…"),
        lambda: autosave.offer(tr("There is no unsaved work to recover.")) if autosave else None,
        about=tr("Bring back the work of a window that crashed."),
        is_enabled=lambda: autosave,
    )
    yield None
    about = tr("Save the points, the settings and the view as one .ensemble file.")
    yield Command("save", tr("Save"), lambda: saver.save(document.work), ("Ctrl+S",), about=about)
    yield Command(
        "save-as",
        tr("Save as…"),
        lambda: saver.save_as(document.work),
        ("Ctrl+Shift+S",),
        about=about,
    )
    yield None
    yield from export_commands(document, central)
    yield from script_commands(document)
    yield None
    yield Command("quit", tr("Quit"), document.window.close, ("Ctrl+Q",))


def add_recent(file: QMenu, document: Document) -> None:
    """Beneath Open. It is filled each time, since other windows add to it."""
    menu, preferences = QMenu(tr("Open recent"), file), document.preferences

    def fill() -> None:
        menu.clear()
        paths = preferences.recent
        for path in paths:
            action = menu.addAction(literal(shown_name(path)), partial(document.open, path))
            action.setToolTip(tip(str(path)))
        menu.addSeparator()
        clear = menu.addAction(tr("Clear the list"), partial(preferences.put, "recent", ""))
        clear.setEnabled(bool(paths))

    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(fill)
    file.setToolTipsVisible(True)
    file.insertMenu(file.actions()[1], menu)
