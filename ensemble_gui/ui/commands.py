"""Everything the user can do by name: one table that feeds the menus, buttons and keys."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from ensemble_gui.io.examples import EXAMPLES, blank_data, with_new_data
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.synthetic import Recipe
from ensemble_gui.text.titles import SHAPES
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.canvas.tools import TOOLS
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.sidebar.data import regenerated
from ensemble_gui.workspace.workspace import Workspace


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    icon: str = ""
    about: str = ""
    is_enabled: Callable[[], object] | None = None
    is_checked: Callable[[], bool] | None = None
    current_text: Callable[[], str] | None = None


Menu = Iterator[Command | None]  # None is a separator.


def menus(central: CentralWidget, file: Menu, view: Menu) -> dict[str, tuple[str, Menu]]:
    return {
        "file": (tr("&File"), file),
        "edit": (tr("&Edit"), _edit(central)),
        "data": (tr("&Data"), _data(central.workspace)),
        "tools": (tr("T&ools"), _tools(central)),
        "timeline": (tr("&Timeline"), _timeline(central)),
        "view": (tr("&View"), view),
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
        lambda: workspace.select(np.arange(len(workspace.data))),
        ("Ctrl+A",),
    )
    editor = central.canvas.editor
    yield Command("next-point", tr("Select the next point"), partial(editor.step, 1), ("N",))
    yield Command(
        "previous-point", tr("Select the previous point"), partial(editor.step, -1), ("Shift+N",)
    )
    yield Command("next-mistake", tr("Select the next mistake"), editor.step_to_mistake, ("X",))
    yield Command(
        "why",
        tr("Ask why"),
        editor.ask_why,
        ("W",),
        is_enabled=lambda: len(workspace.selected_rows) == 1,
    )
    yield None
    yield Command("add-point", tr("Add a point"), editor.add_point, ("I",))
    for name, text, run, keys in (
        ("delete", tr("Delete selected points"), workspace.erase_selected, ("Del", "Backspace")),
        ("relabel-selected", tr("Give them the chosen class"), workspace.relabel_selected, ("L",)),
    ):
        yield Command(name, text, run, keys, is_enabled=lambda: len(workspace.selected_rows))
    yield Command("jitter", tr("Jitter points"), editor.jitter, ("J",))
    yield Command("clear", tr("Clear all points"), lambda: workspace.edit(tr("Clear"), edits.clear))
    yield None
    classes = central.classes
    yield Command("add-class", tr("Add class"), classes.add)
    yield Command(
        "rename-class",
        tr("Rename class"),
        lambda: classes.rename(workspace.active_class),
        ("F2", "Ctrl+R"),
    )
    yield Command(
        "remove-class",
        tr("Remove class and its points"),
        lambda: classes.remove(workspace.active_class),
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
            is_checked=partial(lambda kind: type(editor.tool) is kind, tool),
        )
    yield None
    yield Command(
        "next-class",
        tr("Choose the next class"),
        lambda: workspace.activate_class(
            (workspace.active_class + 1) % len(workspace.data.classes)
        ),
        ("C",),
    )


def _timeline(central: CentralWidget) -> Menu:
    line = central.timeline
    yield Command("play", tr("Play or pause"), line.toggle_play, ("Space",), "play-solid")
    yield Command("back", tr("Step back"), partial(line.step, -1), ("Left", "PgUp"), "left")
    yield Command(
        "forward", tr("Step forward"), partial(line.step, 1), ("Right", "PgDown"), "right"
    )
    yield Command(
        "first", tr("First member"), partial(line.go_to, 1), ("Home", "Ctrl+Left"), "first"
    )
    yield Command(
        "last", tr("All members"), lambda: line.go_to(line.length), ("End", "Ctrl+Right"), "last"
    )
    yield None
    workspace = central.workspace
    yield Command(
        "phases",
        tr("Step by phases"),
        lambda: workspace.look(phase=0 if workspace.view_state.phase is None else None),
        ("T",),
        is_enabled=lambda: workspace.explanation.phases,
        is_checked=lambda: workspace.view_state.phase is not None,
    )
    yield Command(
        "mute", tr("Mute the current member"), partial(central.strip.toggle, "muted"), ("M",)
    )
    yield Command(
        "solo", tr("Solo the current member"), partial(central.strip.toggle, "soloed"), ("S",)
    )
