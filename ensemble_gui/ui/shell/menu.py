"""The View menu: zooming, the questions, and the layout."""

from functools import partial

from ensemble_gui.presenters.registry import QUESTIONS, VIEWS
from ensemble_gui.presenters.view_state import Size
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.commands import Command, Menu
from ensemble_gui.ui.plots.zoomable import ZoomablePlot
from ensemble_gui.ui.shell.arrangement import Arrangement

ZOOM_STEP = 1.4


def view_menu(central: CentralWidget) -> Menu:
    drawer = central.drawer

    def enlarged_chart() -> ZoomablePlot | None:
        return drawer.single.findChild(ZoomablePlot)

    def fit() -> None:
        chart = enlarged_chart()
        chart.fit() if chart else central.workspace.look(ranges=None)

    def zoom_by(factor: float) -> None:
        (enlarged_chart() or central.canvas.editor).zoom_by(factor)

    yield Command(
        "fit",
        tr("Fit to data"),
        fit,
        ("F",),
        "fit",
    )
    yield Command("zoom-in", tr("Zoom in"), partial(zoom_by, ZOOM_STEP), ("+", "=", "Ctrl+="))
    yield Command("zoom-out", tr("Zoom out"), partial(zoom_by, 1 / ZOOM_STEP), ("-", "Ctrl+-"))
    workspace = central.workspace
    yield Command(
        "equal-scales",
        tr("Equal scales"),
        lambda: workspace.look(equal_scales=not workspace.view_state.equal_scales, ranges=None),
        is_checked=lambda: bool(workspace.view_state.equal_scales),
    )
    yield None
    for number, (name, question) in enumerate(QUESTIONS.items(), 1):
        yield Command(
            name,
            tr(question.title),
            partial(drawer.ask, name),
            (f"Ctrl+{number}",),
            question.icon,
            listing([tr(view.title) for view in VIEWS.values() if view.question == name]),
            is_enabled=partial(drawer.offered_under, name),
            is_checked=partial(lambda name: drawer.question == name, name),
        )
    yield Command("next-view", tr("Next view"), partial(drawer.turn, 1), ("]", "Ctrl+Down"))
    yield Command("previous-view", tr("Previous view"), partial(drawer.turn, -1), ("[", "Ctrl+Up"))
    yield None
    yield from _layouts(central)


def _layouts(central: CentralWidget) -> Menu:
    drawer = central.drawer

    def has(size: Size) -> bool:
        return drawer.chosen is not None and drawer.arrangement.size == size

    def toggle(size: Size) -> None:
        drawer.resize_to("side" if has(size) else size)

    yield Command(
        "canvas-alone",
        tr("The canvas alone"),
        partial(central.arrange, Arrangement(None)),
        ("Ctrl+0",),
        "canvas-alone",
        is_checked=lambda: drawer.chosen is None,
    )
    sizes: tuple[tuple[Size, str, tuple[str, ...]], ...] = (
        ("side", tr("The view at the side"), ()),
        ("beside", tr("The view beside the canvas"), ("Shift+Z",)),
        ("alone", tr("The view alone"), ("Z",)),
    )
    for size, text, keys in sizes:
        name = f"view-{size}"
        yield Command(name, text, partial(toggle, size), keys, name, is_checked=partial(has, size))
    yield Command("next-chart", tr("Enlarge each chart in turn"), drawer.next_chart, ("G",))
    yield None
    yield Command(
        "settings",
        tr("Settings column"),
        central.toggle_settings,
        ("Ctrl+B", "Ctrl+,"),
        "features",
        tr("Show or fold away the settings of the method and the data."),
        is_checked=lambda: central.shows_settings,
    )
    yield Command(
        "thumbnails",
        tr("Thumbnails"),
        central.toggle_thumbnails,
        ("Ctrl+T",),
        "thumbnails",
        tr("Show or fold away the members' thumbnails."),
        is_checked=lambda: central.shows_thumbnails,
    )
