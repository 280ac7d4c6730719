"""The commands that export. What they run is imported when first wanted."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from ensemble_gui.text.translation import tr
from ensemble_gui.ui.canvas.editor import Editor
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.commands import Command, Menu
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.plots.base import Plot
from ensemble_gui.ui.plots.legend import Legend


def _export(document: Document, method: str, *arguments: object) -> None:
    from ensemble_gui.ui.export.suspects import SuspectsExporter

    if document.workspace.scheduler.censor:
        document.say(tr("Nothing can be exported while a question is open."))
    else:
        getattr(SuspectsExporter(document), method)(*arguments)


def export_commands(document: Document, central: CentralWidget) -> Menu:
    def command(name: str, text: str, about: str, *keys: str) -> Command:
        method = name.removeprefix("export-").replace("-", "_")
        return Command(name, text, partial(_export, document, method, central), keys, about=about)

    yield command(
        "export-canvas",
        tr("Export the canvas…"),
        tr("The regions, the points and the key as PNG, SVG or PDF. Right-click any other plot."),
        "Ctrl+E",
    )
    yield command(
        "export-view", tr("Export the whole view…"), tr("The settings, the canvas and open views.")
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
        "export-points",
        tr("Export the points as CSV…"),
        tr("Each point with its class, its set and the ensemble's decision."),
    )
    yield command(
        "export-rounds",
        tr("Export the rounds as CSV…"),
        tr("Each member's error and weight, and the ensemble's error up to it."),
    )
    suspects = command(
        "export-suspects",
        tr("Export the suspect labels as CSV…"),
        tr("The likeliest wrong labels, with their rows, ids and suggested classes."),
    )
    central.drawer.export_wanted.connect(suspects.run)
    yield suspects
    yield None
    yield command(
        "copy-canvas",
        tr("Copy the canvas"),
        tr("As a picture, to paste elsewhere."),
        "Ctrl+Shift+C",
    )


def offer_export(document: Document, clicked: QWidget | None, at: QPoint) -> None:
    """A menu for the chart or drawing that was right-clicked, if it is one."""
    parent = clicked.parentWidget() if clicked else None
    if clicked is None or isinstance(parent, Editor):  # There the right button pans.
        return
    is_chart = isinstance(parent, Plot)
    if isinstance(parent, Plot):
        clicked = _with_key(parent)
    elif "paintEvent" not in vars(type(clicked)) or not _is_drawing(clicked):
        return
    menu = QMenu(document.window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addAction(tr("Export this plot…"), partial(_export, document, "widget", clicked, is_chart))
    menu.addAction(
        tr("Copy this plot"), partial(_export, document, "copy_widget", clicked, is_chart)
    )
    menu.popup(at)


def _is_drawing(widget: QWidget) -> bool:
    """Whether it is one of ours that paints itself, as the confusion matrix does."""
    return type(widget).__module__.startswith("ensemble_gui") and not isinstance(widget, Legend)


def _with_key(plot: Plot) -> QWidget:
    block = plot.parentWidget()
    has_key = any(isinstance(child, Legend) for child in block.children())
    return block if has_key and len(block.findChildren(Plot)) == 1 else plot
