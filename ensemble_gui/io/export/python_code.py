"""Writes values as Python. Users' text reaches a script only through `repr`."""

import dataclasses
import math
import textwrap
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import msgspec
import numpy as np

from ensemble_gui.model.estimators.call import Call
from ensemble_gui.model.settings import Settings

WIDTH = 100
INDENT = "    "


class Code(str):
    """As opposed to a string that is to become a literal."""


class Writer:
    """It remembers what its code needs imported."""

    def __init__(self) -> None:
        self._imports: defaultdict[str, set[str]] = defaultdict(set)
        self._aliases: set[str] = set()

    def name(self, thing: Any) -> str:
        """Its public name, at the top of its package."""
        return self.taken(thing.__module__.partition(".")[0], thing.__name__)

    def taken(self, module: str, name: str) -> str:
        self._imports[module].add(name)
        return name

    def alias(self, module: str, name: str) -> str:
        self._aliases.add(f"import {module} as {name}")
        return name

    def imports(self) -> str:
        modules = sorted(self._imports.items())
        lines = [_importing(module, sorted(names)) for module, names in modules]
        return "\n".join([*sorted(self._aliases), *lines])

    def call(self, thing: Any, /, *values: object, **named: object) -> Code:
        """`thing` is a function, a class, or the code for one."""
        items = [*map(self.code, values), *(f"{k}={self.code(v)}" for k, v in named.items())]
        return bracketed((thing if isinstance(thing, str) else self.name(thing)) + "(", items, ")")

    def numpy(self, function: str, /, *values: object, **named: object) -> Code:
        return self.call(f"{self.alias('numpy', 'np')}.{function}", *values, **named)

    def code(self, value: Any) -> str:
        if isinstance(value, np.ndarray | np.generic):
            value = value.tolist()
        if isinstance(value, Code):
            return value
        if isinstance(value, Call):
            return self.call(self.taken(value.module, value.name), *value.values, **value.named)
        if isinstance(value, Settings):
            return self.call(type(value), **_settings(value))
        if dataclasses.is_dataclass(value):
            return self.call(type(value), **changed_fields(value))
        if isinstance(value, list):
            return bracketed("[", map(self.code, value), "]")
        if isinstance(value, dict):
            return bracketed("{", (f"{k!r}: {self.code(v)}" for k, v in value.items()), "}")
        if isinstance(value, tuple):
            return bracketed("(", map(self.code, value), ")", lone_comma=True)
        if isinstance(value, frozenset):
            return bracketed("frozenset([", map(self.code, sorted(value)), "])")
        if isinstance(value, float) and not math.isfinite(value):
            return f"float('{value}')"
        return repr(value)


def _importing(module: str, names: list[str]) -> str:
    line = f"from {module} import {', '.join(names)}"
    if len(line) <= WIDTH:
        return line
    filled = textwrap.fill(", ".join(names), WIDTH, initial_indent=INDENT, subsequent_indent=INDENT)
    return f"from {module} import (\n{filled}\n)"


def _settings(value: Settings) -> dict[str, Any]:
    """Less those that have no effect here and were never changed, such as another engine's."""
    unused = value.unused()
    return {
        field.name: getattr(value, field.name)
        for field in msgspec.structs.fields(value)
        if field.name not in unused or getattr(value, field.name) != _default(field)
    }


def _default(field: msgspec.structs.FieldInfo) -> Any:
    return field.default_factory() if callable(field.default_factory) else field.default


def changed_fields(value: Any) -> dict[str, Any]:
    values = {field: getattr(value, field.name) for field in dataclasses.fields(value)}
    return {field.name: given for field, given in values.items() if given != field.default}


def bracketed(start: str, code: Iterable[str], end: str, lone_comma: bool = False) -> Code:
    """On one line if it fits, and otherwise indented, with short items sharing lines."""
    items = list(code)
    line = start + ", ".join(items) + "," * (lone_comma and len(items) == 1) + end
    if len(line) <= WIDTH - 5 * len(INDENT) and "\n" not in line:
        return Code(line)
    lines: list[str] = []
    for item in items:
        if start == "[" and lines and len(lines[-1] + item) < WIDTH - 3 * len(INDENT):
            lines[-1] += f" {item},"
        else:
            lines.append(f"{item},")
    return Code("\n".join((start, textwrap.indent("\n".join(lines), INDENT), end)))
