"""The commands that export. What they run is imported when first wanted."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.commands import Command, Menu
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.plots.base import Plot
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.ui.widgets.view import View

PICTURES_FROM = tuple(
    f"ensemble_gui.ui.{name}" for name in ("views", "timeline", "widgets.typeset")
)


def _export(document: Document, central: CentralWidget, method: str, *arguments: object) -> None:
    from ensemble_gui.ui.export.exporter import Exporter

    if document.workspace.scheduler.censor:
        document.say(tr("Nothing can be exported while a question is open."))
    else:
        getattr(Exporter(document, central), method)(*arguments)


def _export_chart(document: Document, central: CentralWidget) -> None:
    """The chart that is enlarged or has the focus, or else the first of the open view."""
    drawer = central.drawer
    parts = [drawer.single.block, QApplication.focusWidget(), *drawer.findChildren(QWidget)]
    for part in parts:
        if part and part.isVisibleTo(central) and (found := figure_around(part, central)):
            _export(document, central, "widget", found)
            return
    document.say(tr("Open a view with a chart first."))


def export_commands(document: Document, central: CentralWidget) -> Menu:
    def command(name: str, text: str, about: str, *keys: str) -> Command:
        method = name.removeprefix("export-").replace("-", "_")
        return Command(name, text, partial(_export, document, central, method), keys, about=about)

    yield command(
        "export-canvas",
        tr("Export the canvas…"),
        tr("The regions, the points and the key as PNG, SVG or PDF. Right-click any other plot."),
        "Ctrl+E",
    )
    yield Command(
        "export-chart",
        tr("Export the chart…"),
        partial(_export_chart, document, central),
        ("Ctrl+Shift+E",),
        about=tr(
            "The chart that is enlarged or has the focus, or else the first in the open view."
        ),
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


def offer_export(document: Document, clicked: QWidget | None, at: QPoint) -> None:
    """A menu for the chart or drawing that was right-clicked, if it is one."""
    central = document.window.findChild(CentralWidget)
    if not (
        clicked and central and (found := figure_around(clicked, central) or _drawing(clicked))
    ):
        return
    export, menu = partial(_export, document, central), QMenu(document.window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addAction(tr("Export this plot…"), lambda: export("widget", found))
    menu.addAction(tr("Copy this plot"), lambda: export("copy_widget", found))
    menu.popup(at)


def figure_around(part: QWidget, central: CentralWidget) -> QWidget | None:
    """The whole grid of region plots, the chart with its key, or the plot that a part lies in."""
    if not central.drawer.isAncestorOf(part):
        return None
    around: list[QWidget] = [part]
    while parent := around[-1].parentWidget():
        around.append(parent)
    view = next((each for each in around if isinstance(each, View)), None)
    if view and view.findChild(RegionPlot):
        return view
    found = (each for kind in (ChartBlock, Plot) for each in around if isinstance(each, kind))
    return next(found, None)


def _drawing(widget: QWidget) -> QWidget | None:
    """The widget, if it is one of ours that paints a picture, as the tree does."""
    is_ours = type(widget).__module__.startswith(PICTURES_FROM)
    return widget if is_ours and "paintEvent" in vars(type(widget)) else None
