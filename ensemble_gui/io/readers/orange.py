"""Reads the headers of Orange's tables: three rows, or one row of names with prefixes."""

import re
from dataclasses import dataclass

from ensemble_gui.io.tabular.columns import Role

GAPS = frozenset({"~", "."})  # Besides the usual ones.

_TEXT = {"s", "string", "text"}
_TYPES = {"", "c", "continuous", "d", "discrete", "t", "time", *_TEXT}
_ROLES: dict[str, Role] = {
    **dict.fromkeys(("c", "class"), "label"),
    **dict.fromkeys(("m", "meta", "i", "ignore", "w", "weight"), "ignored"),
}
_PREFIXED = re.compile(r"([cmiw][CDST]?|[CDST][cmiw]?)#(\S.*)")


@dataclass(frozen=True)
class Header:
    names: tuple[str, ...]
    roles: dict[int, Role]
    declared: dict[int, tuple[str, ...]]


def _items(cell: str) -> tuple[str, ...]:
    """Spaces separate them, unless a backslash comes first."""
    return tuple(item.replace("\\ ", " ") for item in re.findall(r"(?:\\ |\S)+", cell))


def header_of(names: list[str], below: list[list[str]]) -> tuple[Header | None, int]:
    """Also how many of the next rows belong to it. The types or the flags may be a blank row."""
    first, second = [*below, [], []][:2]
    for types, flags, own in ((first, second, 2), (first, [], 1), ([], first, 1)):
        if found := _three_rows(names, types, flags):
            return found, own
    return _one_row(names), 0


def _three_rows(names: list[str], types: list[str], flags: list[str]) -> Header | None:
    """A type may be blank, or a list of the column's values."""
    tokens = [(j, token) for j, cell in enumerate(flags) for token in _items(cell)]
    declared = {j: _items(cell) for j, cell in enumerate(types) if " " in cell}
    roles = {j: _ROLES[token] for j, token in tokens if token in _ROLES}
    if (
        any(cell not in _TYPES for j, cell in enumerate(types) if j not in declared)
        or any(token not in _ROLES and "=" not in token for _, token in tokens)
        or not (roles or any(cell in _TYPES for cell in types if cell))
    ):
        return None
    texts: dict[int, Role] = {j: "ignored" for j, cell in enumerate(types) if cell in _TEXT}
    declared |= {j: () for j, cell in enumerate(types) if cell in ("d", "discrete")}
    return Header(tuple(names), texts | roles, declared)


def _one_row(names: list[str]) -> Header | None:
    """As in “cD#species”: a small letter for the role and a capital for the type."""
    found = {j: match for j, name in enumerate(names) if (match := _PREFIXED.fullmatch(name))}
    roles: dict[int, Role] = {j: "ignored" for j, match in found.items() if "S" in match[1]}
    roles |= {j: _ROLES[flag] for j, match in found.items() for flag in match[1] if flag.islower()}
    if not roles and len(found) < 2:  # “C#skill” alone is a name.
        return None
    plain = tuple(found[j][2] if j in found else name for j, name in enumerate(names))
    return Header(plain, roles, {j: () for j, match in found.items() if "D" in match[1]})
