"""A form made from a group of settings' own annotations."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args, get_origin

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QGridLayout, QLayout, QWidget

from ensemble_gui.model.ensembles.sampling import PointLists
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.settings import Range, Setting, Settings, settings_of
from ensemble_gui.text.controls import Control, control_of
from ensemble_gui.text.titles import about_kind, title_of
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.widgets.basic import (
    Choice,
    button,
    column,
    described,
    discard,
    framed,
    label,
    row,
    tip,
    tool_button,
)
from ensemble_gui.ui.widgets.fields import (
    WEIGHT_STOPS,
    ListsBox,
    MemberWeights,
    NumberBox,
    StopSlider,
    count_stops,
)
from ensemble_gui.workspace.workspace import Workspace

Path = tuple[str | int, ...]
LABEL_PIXELS = 78


def value_at(value: Any, path: Path) -> Any:
    for step in path:
        value = value[step] if isinstance(step, int) else getattr(value, step)
    return value


def with_value(whole: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    step, part = path[0], with_value(value_at(whole, path[:1]), path[1:], value)
    if isinstance(step, int):
        return (*whole[:step], part, *whole[step + 1 :])
    return whole.but(**{step: part})


def _item_type(setting: Setting) -> type[Settings] | None:
    """The kind of settings in a list, if this setting is a list of them."""
    item = get_args(setting.type)[0] if get_origin(setting.type) is tuple else None
    return item if isinstance(item, type) and issubclass(item, Settings) else None


def _shape(value: Any) -> object:
    """Equal for settings that need the same controls."""
    if isinstance(value, Settings):
        parts = [_shape(getattr(value, name)) for name in settings_of(type(value))]
        return type(value), value.unused(), parts
    items = value if isinstance(value, tuple) else ()
    return [_shape(item) for item in items if isinstance(item, Settings)]


class Rows(QGridLayout):
    """Labelled controls, with the labels of all forms lined up."""

    def __init__(self) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(6)
        self.setColumnMinimumWidth(0, LABEL_PIXELS)
        self.setColumnStretch(1, 1)

    def add(self, control: QWidget, name: str = "") -> tuple[QWidget, ...]:
        """Gives the row's widgets. Without a name, the control takes the whole width."""
        line = self.rowCount()
        if not name:
            self.addWidget(control, line, 0, 1, 2)
            return (control,)
        text = label(name, wrap=True)
        text.setToolTip(control.toolTip())
        text.setFixedWidth(LABEL_PIXELS)
        self.addWidget(text, line, 0)
        self.addWidget(control, line, 1)
        return text, control


class SettingsForm(QWidget):
    """Each control's object name is its setting's path, such as ``learner.depth``."""

    def __init__(
        self,
        workspace: Workspace,
        read: Callable[[Experiment], Any],
        write: Callable[[Experiment, Any], Experiment],
    ) -> None:
        super().__init__()
        self._workspace, self._read, self._write = workspace, read, write
        self._shape: object = None
        self._shown: Settings | None = None
        self._showers: list[tuple[Path, Callable[[Any], None]]] = []
        self._opened: set[Path] = set()
        self._body: QWidget = QWidget()
        self._box = column(self._body)
        self.setLayout(self._box)

    def sync(self) -> None:
        settings = self._read(self._workspace.experiment)
        if settings is self._shown:
            return
        self._shown = settings
        if (shape := (_shape(settings), self._workspace.experiment.target.task)) != self._shape:
            self._shape = shape
            self._rebuild()
        for path, show in self._showers:
            show(value_at(settings, path))

    def _rebuild(self) -> None:
        focused = QApplication.focusWidget()
        name = focused.objectName() if focused and self.isAncestorOf(focused) else ""
        for old in self._body.findChildren(QWidget):
            old.blockSignals(True)  # Losing focus must not write to settings that are gone.
            old.setObjectName("")
        discard(self._body)
        self._showers = []
        self._body = framed(self._section() if self._shown else column())
        self._box.addWidget(self._body)
        self._body.show()
        if name and (control := self._body.findChild(QWidget, name)):
            control.setFocus()

    def _set(self, title: str, path: Path, make: Callable[[Any], Any]) -> None:
        def change(experiment: Experiment) -> Experiment:
            settings = self._read(experiment)
            changed = with_value(settings, path, make(value_at(settings, path)))
            return experiment if changed == settings else self._write(experiment, changed)

        self._shown = None  # So that a refused value is put back.
        self._workspace.change(tr("Change {setting}", setting=title), change)

    def _control(self, path: Path) -> Control:
        return control_of(value_at(self._shown, path[:-1]).kind(), str(path[-1]))

    def _section(self) -> QLayout:
        main, more = Rows(), Rows()
        self._add_group((), main, more, frozenset())
        if not more.count():
            return main
        drawer = framed(more)
        return column(main, row(self._opener((), drawer), None), drawer)

    def _opener(self, path: Path, drawer: QWidget) -> QWidget:
        def show() -> None:
            is_open = path in self._opened
            opener.setIcon(theme.icon("down" if is_open else "right"))
            opener.setChecked(is_open)
            drawer.setHidden(not is_open)

        def toggle() -> None:
            self._opened ^= {path}
            show()

        about = tr("Show or hide further settings.")
        opener = tool_button(tr("More"), toggle, about=about, role="small")
        opener.setObjectName(_name((*path, "more")))
        opener.setCheckable(True)
        drawer.setParent(self)  # Or showing it would open a window of its own.
        show()
        if not path:
            opener.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return opener

    def _add_group(self, path: Path, main: Rows, more: Rows, unused: frozenset[str]) -> None:
        group: Settings = value_at(self._shown, path)
        unused |= group.unused() | self._workspace.experiment.target.idle
        for setting in settings_of(type(group)).values():
            if setting.name in unused or setting.type is str:
                continue
            here, value = (*path, setting.name), getattr(group, setting.name)
            rows = more if self._control(here).more else main
            if item_type := _item_type(setting):
                self._add_list(here, item_type, rows, unused)
                continue
            if setting.kinds or not isinstance(value, Settings):
                self._add_control(here, setting, rows, more)
            if isinstance(value, Settings):
                self._add_group(here, rows, more, frozenset() if setting.kinds else unused)

    def _add_list(
        self, path: Path, item_type: type[Settings], rows: Rows, unused: frozenset[str]
    ) -> None:
        control = self._control(path)
        title, items = tr(control.label), value_at(self._shown, path)
        for index in range(len(items)):
            main, more = Rows(), Rows()
            name = title if control.more else tr("Member {number}", number=index + 1)
            self._add_group((*path, index), main, more, unused)
            remove = tool_button(
                tr("Remove"),
                partial(self._set, title, path, partial(_without, index)),
                "close",
                role="small",
            )
            remove.setObjectName(_name((*path, index, "remove")))
            heading = row(label(name, "quiet"), None, gap=0)
            card = column(heading, main, gap=2, margin=6)
            if more.count():
                card.addWidget(drawer := framed(more))
                heading.addWidget(self._opener((*path, index), drawer))
            heading.addWidget(remove)
            rows.add(framed(card, "inset"))
        add = button(
            tr("Mix in another learner") if control.more else tr("Add a member"),
            tr(control.tip),
            partial(self._set, title, path, lambda items: (*items, item_type())),
        )
        add.setObjectName(_name((*path, "add")))
        rows.add(add)

    def _add_control(self, path: Path, setting: Setting, rows: Rows, more: Rows) -> None:
        control, workspace = self._control(path), self._workspace
        title, about = tr(control.label), tr(control.tip)

        def pick(value: Any) -> None:
            self._set(title, path, lambda _: value)

        def add(widget: QWidget, show: Callable[[Any], None], name: str, *suffix: str) -> None:
            described(widget, title, about).setObjectName(_name((*path, *suffix)))
            self._showers.append((path, show))
            rows.add(widget, name)

        owner, target = value_at(self._shown, path[:-1]).kind(), self._workspace.experiment.target
        offered = target.offered(owner, setting.name, setting.choices or setting.kinds)
        if kinds := {kind: setting.kinds[kind] for kind in offered if setting.kinds}:
            choice = Choice(
                title,
                about,
                lambda kind: self._set(
                    title, path, lambda old: old if old.kind() == kind else kinds[kind]
                ),
            )
            titles = {kind: title_of(kind) for kind in kinds}
            choice.offer(titles, None)
            for index, kind in enumerate(kinds):
                about_it = tip(about_kind(kind, target.task))
                choice.setItemData(index, about_it, Qt.ItemDataRole.ToolTipRole)
            add(choice, lambda value: choice.offer(titles, value.kind()), title)
        elif setting.choices:
            choice = Choice(title, about, pick)
            options = {value: tr(control.choices.get(value, value)) for value in offered}
            usual = {value: text for value, text in options.items() if value not in control.rare}
            add(choice, lambda value: choice.offer(usual | {value: options[value]}, value), title)
            if rare := {value: options[value] for value in control.rare if value in offered}:
                other = Choice(tr(control.rare_label), about, pick)
                other.setPlaceholderText(tr("none"))
                other.setObjectName(_name((*path, "rare")))
                self._showers.append((path, partial(other.offer, rare)))
                more.add(other, tr(control.rare_label))
        elif setting.type is bool:
            box = QCheckBox(title)
            box.clicked.connect(pick)
            add(box, box.setChecked, "")
        elif setting.type == PointLists:
            lists = ListsBox()
            lists.finished.connect(
                lambda: self._set(title, path, lambda _: lists.value(workspace.data))
            )
            add(lists, lambda value: lists.show_value(value, workspace.data), "")
        elif setting.type == tuple[float, ...]:
            weights = MemberWeights(workspace)
            add(weights, lambda _: weights.sync(), "")
        else:
            assert isinstance(setting.note, Range), f"{setting.name} needs a Range."
            number = NumberBox(setting.note, setting.type is int, pick)
            number.setSpecialValueText(tr(control.zero))
            add(number, number.show_value, title)
            if control.slider or setting.name == "weight":
                stops = (
                    count_stops(number.minimum(), number.maximum())
                    if control.slider
                    else WEIGHT_STOPS
                )
                slider = StopSlider(workspace, stops, pick)
                add(slider, slider.show_value, "", "slider")


def _name(path: Path) -> str:
    return ".".join(map(str, path))


def _without(index: int, items: tuple[Any, ...]) -> tuple[Any, ...]:
    return items[:index] + items[index + 1 :]
