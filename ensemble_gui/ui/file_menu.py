"""The File menu, and the one for a right-click. The exporter is imported when first wanted."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from ensemble_gui.io.disk import shown_name
from ensemble_gui.model.ensembles.opened import LIBRARIES, OpenedModel
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.commands import Command, Menu
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.widgets.basic import literal, tip


def file_menu(document: Document, central: CentralWidget) -> Menu:
    autosave, saver = document.autosave, document.saver
    yield Command(
        "open",
        tr("Open…"),
        partial(document.choose_file, tr("Open a table, a model or an experiment"), document.open),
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
    yield from _export_commands(document, central)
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


def _export(document: Document, central: CentralWidget, method: str, *arguments: object) -> None:
    from ensemble_gui.ui.export.exporter import Exporter

    if document.workspace.scheduler.censor:
        document.say(tr("Nothing can be exported while a question is open."))
    else:
        getattr(Exporter(document, central), method)(*arguments)


def _export_commands(document: Document, central: CentralWidget) -> Menu:
    def command(name: str, text: str, about: str, *keys: str) -> Command:
        method = name.removeprefix("export-").replace("-", "_")
        return Command(name, text, partial(_export, document, central, method), keys, about=about)

    def for_library() -> str:
        method = document.workspace.experiment.method
        engine = getattr(
            method.similar if isinstance(method, OpenedModel) else method, "engine", ""
        )
        return tr("Copy as Python for {library}", library=LIBRARIES.get(engine, "scikit-learn"))

    yield command(
        "export-report",
        tr("Export a report as HTML…"),
        tr("The findings, scores and figures as one page, for someone without the app."),
    )
    yield command(
        "export-canvas",
        tr("Export the canvas…"),
        tr("The regions, the points and the key as PNG, SVG or PDF. Right-click any other plot."),
        "Ctrl+E",
    )
    yield command(
        "export-chart",
        tr("Export the view or chart…"),
        tr("The chart that is enlarged or has the focus, or else the open view."),
        "Ctrl+Shift+E",
    )
    yield command(
        "export-view",
        tr("Export the whole window…"),
        tr("The settings, the canvas and open views."),
    )
    yield command(
        "export-members",
        tr("Export the members side by side…"),
        tr("Each member's regions beside the ensemble's, as one figure."),
    )
    yield command(
        "export-animation", tr("Export an animation…"), tr("The ensemble growing, as a GIF.")
    )
    yield command(
        "export-predictions",
        tr("Predict a table of new rows…"),
        tr("Choose a table, which need have no label, and save it with the predictions as CSV."),
    )
    yield command(
        "export-points",
        tr("Export the points as CSV…"),
        tr("Each point with its class, its set and the ensemble's decision."),
    )
    yield command(
        "export-rounds",
        tr("Export the rounds as CSV…"),
        tr("Each member's error and weight, and the ensemble's error up to it."),
    )
    yield command(
        "export-suspects",
        tr("Export the suspect labels as CSV…"),
        tr("The likeliest wrong labels, with their rows, ids and suggested classes."),
    )
    yield None
    yield command(
        "copy-canvas",
        tr("Copy the canvas"),
        tr("As a picture, to paste elsewhere."),
        "Ctrl+Shift+C",
    )
    yield command(
        "copy-script", tr("Copy as Python"), tr("A script that prints the scores on screen.")
    )
    about = tr("A script that fits that library's nearest estimator.")
    yield replace(command("copy-library-script", for_library(), about), current_text=for_library)


def offer_export(document: Document, clicked: QWidget | None, at: QPoint) -> None:
    """A menu for the view that was right-clicked, and for the chart there."""
    central = document.window.findChild(CentralWidget)
    if not (clicked and central and central.drawer.body.isAncestorOf(clicked)):
        return
    export, menu = partial(_export, document, central), QMenu(document.window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for block in central.drawer.body.findChildren(ChartBlock):
        if block.isAncestorOf(clicked):
            menu.addAction(tr("Export this chart…"), partial(export, "open_view", block))
            menu.addAction(tr("Copy this chart"), partial(export, "copy_open_view", block))
    menu.addAction(tr("Export this view…"), partial(export, "open_view", None))
    menu.addAction(tr("Copy this view"), partial(export, "copy_open_view", None))
    menu.popup(at)
