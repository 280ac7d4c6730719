"""Typed settings that know their own ranges, so that forms and checks are written once."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, Protocol, Self, get_args, get_origin, get_type_hints

import msgspec

from ensemble_gui.model.limits import InputError
from ensemble_gui.text.reasons import reason

_UNSUITED = {"classification": "not-for-classes", "regression": "not-for-numbers"}


class _Target(Protocol):
    """What settings ask of a `Target`, which lies in a layer above them."""

    @property
    def task(self) -> str: ...
    def counterparts(self, kind: str, name: str) -> Mapping[Any, str | None]: ...


@dataclass(frozen=True)
class Range:
    """The values that a number may take, as in ``Annotated[int, Range(1, 9)]``."""

    low: float
    high: float


class Presets:
    """For a choice between kinds of settings: starting values that are not a kind's defaults."""

    def __init__(self, *starts: "Settings") -> None:
        self.starts = starts


@dataclass(frozen=True)
class Setting:
    name: str
    type: Any
    note: Range | Presets | None = None

    @property
    def choices(self) -> tuple[str, ...]:
        return get_args(self.type) if get_origin(self.type) is Literal else ()

    @property
    def kinds(self) -> dict[str, "Settings"]:
        """For a choice between kinds of settings: each kind's name and starting value."""
        options = get_args(self.type)
        if not all(isinstance(kind, type) and issubclass(kind, Settings) for kind in options):
            return {}
        presets = self.note.starts if isinstance(self.note, Presets) else ()
        return {start.kind(): start for start in (*(kind() for kind in options), *presets)}


class Settings(msgspec.Struct, frozen=True, tag_field="kind"):
    """An immutable group of settings, checked when made. A subclass's tag is its public name."""

    def __post_init__(self) -> None:
        for name, setting in settings_of(type(self)).items():
            value, allowed = getattr(self, name), setting.note
            if isinstance(allowed, Range) and not allowed.low <= value <= allowed.high:
                code, limits = "out-of-range", vars(allowed)
            elif setting.choices and value not in setting.choices:
                code, limits = "not-a-choice", {"choices": ", ".join(setting.choices)}
            else:
                continue
            raise InputError(reason(code, setting=(self.kind(), name), value=value, **limits))

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)

    def but(self, **changes: Any) -> Self:
        """A copy with some settings changed."""
        return msgspec.structs.replace(self, **changes)

    def with_setting(self, name: str, value: Any) -> Self | None:
        """With that setting changed, here or else in every group within. None if none has it."""
        if name in settings_of(type(self)):
            return self.but(**{name: value})
        changes: dict[str, Any] = {}
        for key in settings_of(type(self)):
            held = getattr(self, key)
            groups = held if isinstance(held, tuple) else (held,)
            found = [
                isinstance(each, Settings) and each.with_setting(name, value) for each in groups
            ]
            if any(found):
                merged = tuple(new or old for new, old in zip(found, groups, strict=True))
                changes[key] = merged if isinstance(held, tuple) else merged[0]
        return self.but(**changes) if changes else None

    def nearest(self, values: Mapping[str, Any]) -> Self:
        """With those of these settings that it has, here or within, as near as it allows."""
        changes = {}
        for name, setting in settings_of(type(self)).items():
            own, allowed = getattr(self, name), setting.note
            if isinstance(own, Settings) and name not in self.unused():
                changes[name] = own.nearest(values)
            elif isinstance(allowed, Range) and isinstance(values.get(name), int | float):
                changes[name] = setting.type(min(allowed.high, max(allowed.low, values[name])))
        return self.but(**changes)

    def suiting(self, target: _Target, or_default: bool = False) -> Self:
        """With each choice that does not suit the target, here or within, made its counterpart.

        A choice that has none is refused, or else goes back to its default.
        """
        changes: dict[str, Any] = {}
        for name, setting in settings_of(type(self)).items():
            own = new = getattr(self, name)
            choice = own.kind() if isinstance(own, Settings) else own
            if (unsuited := target.counterparts(self.kind(), name)) and choice in unsuited:
                if other := unsuited[choice]:
                    new = setting.kinds.get(other, other)
                elif or_default:
                    new = getattr(type(self)().suiting(target), name)
                else:
                    where = self.kind(), name
                    raise InputError(reason(_UNSUITED[target.task], setting=where, value=choice))
            elif isinstance(own, Settings):
                new = own.suiting(target, or_default)
            elif isinstance(own, tuple | list) and own and isinstance(own[0], Settings):
                new = type(own)(each.suiting(target, or_default) for each in own)
            if new is not own and new != own:
                changes[name] = new
        return self.but(**changes) if changes else self

    def unused(self) -> frozenset[str]:
        """Names of the settings that have no effect as the others now stand."""
        return frozenset()


@cache
def settings_of(group: type) -> dict[str, Setting]:
    hints = get_type_hints(group, include_extras=True)
    return {
        name: Setting(name, *(get_args(hint) if get_origin(hint) is Annotated else [hint]))
        for name in group.__struct_fields__  # type: ignore[attr-defined]
        for hint in [hints[name]]
    }
