"""Immutable settings as scikit-learn's nested parameters, such as ``method__learner__depth``."""

from collections.abc import Iterator, Sequence
from typing import Any

from ensemble_gui.model.settings import Settings, settings_of


def _parts(value: Any) -> dict[str, Any]:
    """A group's settings by name, or a tuple's groups by place."""
    if isinstance(value, Settings):
        return {name: getattr(value, name) for name in settings_of(type(value))}
    groups = value if isinstance(value, tuple | list) else ()
    return {str(place): each for place, each in enumerate(groups) if isinstance(each, Settings)}


def nested(value: Any, prefix: str) -> Iterator[tuple[str, Any]]:
    for name, part in _parts(value).items():
        yield f"{prefix}__{name}", part
        yield from nested(part, f"{prefix}__{name}")


def changed(value: Any, path: Sequence[str], new: Any) -> Any:
    """A copy, with what lies at the end of `path` replaced."""
    if not path:
        return tuple(new) if isinstance(new, list) else new
    name, *rest = path
    if name not in (parts := _parts(value)):
        raise ValueError(f"Invalid parameter {name!r} for {value!r}, which has {list(parts)}.")
    parts[name] = changed(parts[name], rest, new)
    if not isinstance(value, Settings):
        return tuple(parts.values())
    try:
        return value.but(**{name: parts[name]})
    except TypeError as error:
        raise ValueError(f"{type(value).__name__} cannot take {name}={new!r}.") from error
