"""Reads the headers of Orange's tables: three rows, or one row of names with prefixes."""

import re
from dataclasses import dataclass

from ensemble_gui.io.tabular.cells import is_number
from ensemble_gui.io.tabular.columns import Role

GAPS = frozenset({"~", "."})  # Besides the usual ones.

_TEXT = {"s", "string", "text"}
_CONTINUOUS = {"c", "continuous"}
_TYPES = {"", "d", "discrete", "t", "time", *_CONTINUOUS, *_TEXT}
_ROLES: dict[str, Role] = {
    **dict.fromkeys(("c", "class"), "label"),
    **dict.fromkeys(("m", "meta", "i", "ignore", "w", "weight"), "ignored"),
}
_PREFIXED = re.compile(r"([cmiw][CDST]?|[CDST][cmiw]?)#(\S.*)")


@dataclass(frozen=True)
class OrangeHeader:
    names: tuple[str, ...]
    roles: dict[int, Role]
    declared: dict[int, tuple[str, ...]]


def _items(cell: str) -> tuple[str, ...]:
    """Spaces separate them, unless a backslash comes first."""
    return tuple(item.replace("\\ ", " ") for item in re.findall(r"(?:\\ |\S)+", cell))


def header_at(rows: dict[int, list[str]], top: int) -> tuple[OrangeHeader, list[int]] | None:
    """The header whose names are in row `top`, and its rows. Blank rows are not among `rows`."""
    below = [i for i in rows if i > top and not rows[i][0].startswith("#")]
    first, second, third = [*below, -1, -1, -1][:3]

    def row(i: int) -> list[str]:
        return rows.get(i, [])

    # The rows of the types and the flags, either of which may be blank, and whether data proves it.
    ways = [(first, second, False), (top + 1, top + 2, False)]
    if _are_types(row(first), row(second)):
        ways.append((first, -1, True))
    elif _are_types(row(first), row(third)):
        ways.append((first, second, True))
    for types, flags, is_proved in ways:
        if found := _three_rows(rows[top], row(types), row(flags), is_proved):
            return found, [i for i in (top, types, flags) if i in rows]
    return (found, [top]) if (found := _one_row(rows[top])) else None


def _are_types(types: list[str], data: list[str]) -> bool:
    pairs = zip(types, data, strict=False)
    is_mostly_so = 2 * sum(cell in _TYPES for cell in types if cell) > len(types)
    return is_mostly_so and any(kind in _CONTINUOUS and is_number(cell) for kind, cell in pairs)


def _three_rows(
    names: list[str], types: list[str], flags: list[str], is_proved: bool
) -> OrangeHeader | None:
    """A type may be blank, or a list of the column's values."""
    tokens = [(j, token) for j, cell in enumerate(flags) for token in _items(cell)]
    declared = {j: _items(cell) for j, cell in enumerate(types) if " " in cell}
    roles = {j: _ROLES[token] for j, token in tokens if token in _ROLES}
    if not is_proved and (
        any(cell not in _TYPES for j, cell in enumerate(types) if j not in declared)
        or any(token not in _ROLES and "=" not in token for _, token in tokens)
        or not (roles or any(cell in _TYPES for cell in types if cell))
    ):
        return None
    texts: dict[int, Role] = {j: "ignored" for j, cell in enumerate(types) if cell in _TEXT}
    declared |= {j: () for j, cell in enumerate(types) if cell in ("d", "discrete")}
    return OrangeHeader(tuple(names), texts | roles, declared)


def _one_row(names: list[str]) -> OrangeHeader | None:
    """As in “cD#species”: a small letter for the role and a capital for the type."""
    found = {j: match for j, name in enumerate(names) if (match := _PREFIXED.fullmatch(name))}
    roles: dict[int, Role] = {j: "ignored" for j, match in found.items() if "S" in match[1]}
    roles |= {j: _ROLES[flag] for j, match in found.items() for flag in match[1] if flag.islower()}
    if not roles and len(found) < 2:  # “C#skill” alone is a name.
        return None
    plain = tuple(found[j][2] if j in found else name for j, name in enumerate(names))
    return OrangeHeader(plain, roles, {j: () for j, match in found.items() if "D" in match[1]})
