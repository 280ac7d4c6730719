"""Typed settings that describe their own controls, so that forms and checks are written once."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, ClassVar, Self, get_args, get_origin, get_type_hints

import msgspec

from ensemble_gui.model.limits import InputError
from ensemble_gui.text.translation import tr


@dataclass(frozen=True, eq=False)
class Control:
    """How one setting is offered: attach it with ``Annotated[type, Control(...)]``."""

    label: str
    tip: str
    low: float | None = None
    high: float | None = None
    slider: bool = False
    zero: str = ""  # What 0 stands for, when it is not a quantity.
    choices: Mapping[str, str] = field(default_factory=dict)  # Value to label.
    presets: tuple["Settings", ...] = ()  # Starting settings that differ from a kind's defaults.
    more: bool = False  # Tucked under "More".


@dataclass(frozen=True)
class Setting:
    name: str
    type: Any
    control: Control

    @property
    def kinds(self) -> dict[str, "Settings"]:
        """For a choice between kinds of settings: each kind's name and starting value."""
        options = get_args(self.type)
        if not all(isinstance(kind, type) and issubclass(kind, Settings) for kind in options):
            return {}
        starts = [*(kind() for kind in options), *self.control.presets]
        return {start.kind(): start for start in starts}


class Settings(msgspec.Struct, frozen=True, tag_field="kind"):
    """An immutable group of settings, checked when made. A subclass's tag is its public name."""

    title: ClassVar[str] = ""
    about: ClassVar[str] = ""

    def __post_init__(self) -> None:
        for setting in settings_of(type(self)).values():
            control, value = setting.control, getattr(self, setting.name)
            low, high = control.low, control.high
            if low is not None and high is not None and not low <= value <= high:
                raise InputError(
                    tr(
                        "{setting} must be from {low:,} to {high:,}, not {value:,}.",
                        setting=tr(control.label),
                        low=low,
                        high=high,
                        value=value,
                    )
                )
            if control.choices and value not in control.choices:
                choices = ", ".join(control.choices)
                raise InputError(
                    tr(
                        "{setting} must be one of {choices}, not “{value}”.",
                        setting=tr(control.label),
                        choices=choices,
                        value=value,
                    )
                )

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)

    def but(self, **changes: Any) -> Self:
        """A copy with some settings changed."""
        return msgspec.structs.replace(self, **changes)

    def unused(self) -> frozenset[str]:
        """Names of the settings that have no effect as the others now stand."""
        return frozenset()


@cache
def settings_of(group: type) -> dict[str, Setting]:
    hints = get_type_hints(group, include_extras=True)
    return {
        name: Setting(name, *get_args(hints[name])[:2])
        for name in group.__struct_fields__  # type: ignore[attr-defined]
        if get_origin(hints[name]) is Annotated
    }
