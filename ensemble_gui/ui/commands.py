"""Everything the user can do by name: one table that feeds the menus, buttons and keys."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from ensemble_gui.io.examples import EXAMPLES, blank_data, with_new_data
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.presenters.registry import QUESTIONS, VIEWS, Need, classes, refit
from ensemble_gui.presenters.view_state import Size
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.titles import SHAPES
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.canvas.class_bar import class_edits
from ensemble_gui.ui.canvas.tools import TOOLS
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.plots.base import ZOOM_STEP
from ensemble_gui.ui.plots.zoomable import ZoomablePlot
from ensemble_gui.ui.shell.arrangement import Arrangement
from ensemble_gui.ui.sidebar.data import regenerated
from ensemble_gui.ui.widgets.offers import members, phases
from ensemble_gui.workspace.workspace import Workspace


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    icon: str = ""
    about: str = ""
    need: Need | None = None  # Without which it is not offered at all.
    is_enabled: Callable[[], object] | None = None
    is_checked: Callable[[], bool] | None = None
    current_text: Callable[[], str] | None = None


Menu = Iterator[Command | None]  # None is a separator.


def menus(
    central: CentralWidget, file: Menu, present: Callable[[bool], None]
) -> dict[str, tuple[str, Menu]]:
    return {
        "file": (tr("&File"), file),
        "edit": (tr("&Edit"), _edit(central)),
        "data": (tr("&Data"), _data(central.workspace)),
        "tools": (tr("T&ools"), _tools(central)),
        "timeline": (tr("&Timeline"), _timeline(central)),
        "view": (tr("&View"), _view(central, present)),
    }


def _edit(central: CentralWidget) -> Menu:
    workspace, history = central.workspace, central.workspace.history
    yield Command(
        "undo",
        tr("Undo"),
        workspace.undo,
        ("Ctrl+Z",),
        "undo",
        is_enabled=lambda: history.undo_name,
        current_text=lambda: tr("Undo {step}", step=history.undo_name or "").strip(),
    )
    yield Command(
        "redo",
        tr("Redo"),
        workspace.redo,
        ("Ctrl+Shift+Z", "Ctrl+Y"),
        "redo",
        is_enabled=lambda: history.redo_name,
        current_text=lambda: tr("Redo {step}", step=history.redo_name or "").strip(),
    )
    yield None
    yield Command(
        "select-all",
        tr("Select all"),
        lambda: workspace.selection.set(np.arange(len(workspace.data))),
        ("Ctrl+A",),
    )
    editor = central.canvas.editor
    yield Command("next-point", tr("Select the next point"), partial(editor.step, 1), ("N",))
    yield Command(
        "previous-point", tr("Select the previous point"), partial(editor.step, -1), ("Shift+N",)
    )
    yield Command(
        "next-mistake", tr("Select the next mistake"), editor.step_to_mistake, ("X",), need=classes
    )
    yield Command(
        "why",
        tr("Ask why"),
        editor.ask_why,
        ("W",),
        is_enabled=lambda: len(workspace.selection.rows) == 1,
    )
    yield None
    yield Command("add-point", tr("Add a point"), editor.add_point, ("I",), need=refit)
    selection = workspace.selection
    for name, text, run, keys, need in (
        ("delete", tr("Delete selected points"), selection.erase, ("Del", "Backspace"), None),
        ("relabel-selected", tr("Give them the chosen class"), selection.relabel, ("L",), classes),
    ):
        yield Command(name, text, run, keys, need=need, is_enabled=lambda: len(selection.rows))
    yield Command("jitter", tr("Jitter points"), editor.jitter, ("J",), need=refit)
    clear = partial(workspace.edit, tr("Clear"), edits.clear)
    yield Command("clear", tr("Clear all points"), clear, need=refit)
    yield None
    bar = central.classes
    yield Command("add-class", tr("Add class"), bar.add, need=class_edits)
    yield Command(
        "rename-class",
        tr("Rename class"),
        lambda: bar.rename(workspace.selection.active_class),
        ("F2", "Ctrl+R"),
        need=classes,
    )
    yield Command(
        "remove-class",
        tr("Remove class and its points"),
        lambda: bar.remove(workspace.selection.active_class),
        need=class_edits,
    )
    yield Command("rename-x", tr("Rename horizontal axis"), partial(editor.rename_axis, 0))
    yield Command("rename-y", tr("Rename vertical axis"), partial(editor.rename_axis, 1))


def _data(workspace: Workspace) -> Menu:
    def open_example(name: str) -> None:
        example = EXAMPLES[name]
        workspace.open(
            tr("Open {title}", title=tr(example.title)), example.experiment(), example.view_state
        )

    def generate(shape: str) -> None:
        workspace.change(
            tr("Generate data"),
            lambda e: regenerated(workspace, e, (e.recipe or Recipe()).reshaped(shape)),
        )

    def blank() -> None:
        title = tr("Blank canvas")
        workspace.change(title, lambda e: with_new_data(e, blank_data(), title))

    for name, example in EXAMPLES.items():
        yield Command(name, tr(example.title), partial(open_example, name))
    yield None
    for shape, title in SHAPES.items():
        yield Command(shape, tr(title), partial(generate, shape))
    yield None
    yield Command("blank", tr("Blank canvas"), blank, ("Ctrl+N",))


def _tools(central: CentralWidget) -> Menu:
    workspace, editor = central.workspace, central.canvas.editor
    for tool in TOOLS:
        yield Command(
            tool.name,
            tr(tool.title),
            partial(editor.choose, tool.name),
            (tool.key,),
            tool.icon,
            tr(tool.about),
            tool.need,
            is_checked=partial(lambda kind: type(editor.tool) is kind, tool),
        )
    yield None
    yield Command(
        "next-class",
        tr("Choose the next class"),
        lambda: workspace.selection.activate_class(
            (workspace.selection.active_class + 1) % len(workspace.data.classes)
        ),
        ("C",),
        need=classes,
    )


def _timeline(central: CentralWidget) -> Menu:
    line = central.timeline
    for name, text, run, keys, icon in (
        ("play", tr("Play or pause"), line.toggle_play, ("Space",), "play-solid"),
        ("back", tr("Step back"), partial(line.step, -1), ("Left", "PgUp"), "left"),
        ("forward", tr("Step forward"), partial(line.step, 1), ("Right", "PgDown"), "right"),
        ("first", tr("First member"), partial(line.go_to, 1), ("Home", "Ctrl+Left"), "first"),
        ("last", tr("All members"), lambda: line.go_to(line.length), ("End", "Ctrl+Right"), "last"),
    ):
        yield Command(name, text, run, keys, icon, need=members)
    yield None
    workspace = central.workspace
    yield Command(
        "phases",
        tr("Step by phases"),
        lambda: workspace.look(phase=0 if workspace.view_state.phase is None else None),
        ("T",),
        need=phases,
        is_checked=lambda: workspace.view_state.phase is not None,
    )
    mute, solo = (partial(central.strip.toggle, kind) for kind in ("muted", "soloed"))
    yield Command("mute", tr("Mute the current member"), mute, ("M",), need=members)
    yield Command("solo", tr("Solo the current member"), solo, ("S",), need=members)


def _view(central: CentralWidget, present: Callable[[bool], None]) -> Menu:
    drawer = central.drawer

    def enlarged_chart() -> ZoomablePlot | None:
        return drawer.single.findChild(ZoomablePlot)

    def fit() -> None:
        chart = enlarged_chart()
        chart.fit() if chart else central.workspace.look(ranges=None)

    def zoom_by(factor: float) -> None:
        (enlarged_chart() or central.canvas.editor).zoom_by(factor)

    yield Command(
        "present",
        tr("Present"),
        lambda: present(not central.is_presenting),
        ("F5", "Ctrl+Return", "F11"),
        "present",
        tr("Full screen, and large enough for the back row. Esc leaves."),
        is_checked=lambda: central.is_presenting,
    )
    yield Command("fit", tr("Fit to data"), fit, ("F",), "fit")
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
            partial(lambda name, _: bool(drawer.offered_under(name)), name),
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
