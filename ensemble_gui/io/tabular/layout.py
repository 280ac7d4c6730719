"""How the first rows of a sheet say that the rest is to be read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile, zip_longest

from ensemble_gui.io.tabular import exported, orange
from ensemble_gui.io.tabular.cells import (
    Row,
    decimal_mark,
    extent,
    is_number,
    is_word,
    readings,
    text_of,
)
from ensemble_gui.io.tabular.columns import Role
from ensemble_gui.io.tabular.header import commonest, header_and_start
from ensemble_gui.model.limits import MAX_COLUMNS, InputError
from ensemble_gui.text.translation import tr

HEAD_ROWS = 100


@dataclass(frozen=True)
class TableLayout:
    start: int  # The index of the first row of data.
    width: int
    names: tuple[str, ...] = ()  # Empty when there is no header.
    roles: dict[int, Role] = field(default_factory=dict)
    skipped: tuple[int, ...] = ()  # The numbers of rows above the data that hold something else.
    mark: str | None = None  # The decimal mark, if the first rows prove one.
    declared: dict[int, tuple[str, ...]] = field(default_factory=dict)  # Of each nominal column.
    is_orange: bool = False  # Orange has more ways to write a gap, and lets a row stop early.
    notes: tuple[str, ...] = ()


def require_columns(count: int) -> None:
    if count > MAX_COLUMNS:
        raise InputError(
            tr(
                "The table has {count:,} columns, and the limit is {limit:,}.",
                count=count,
                limit=MAX_COLUMNS,
            )
        )


def layout_of(head: Sequence[Row], separator: str = "") -> TableLayout:
    if layout := _of_export(head):
        return layout
    require_columns(max(map(extent, head), default=0))
    rows = {i: [text_of(cell) for cell in row[: extent(row)]] for i, row in enumerate(head)}
    rows = {i: row for i, row in rows.items() if row}
    if not rows:
        raise InputError(tr("The table has no data in its first {n} rows.", n=HEAD_ROWS))
    if layout := _of_orange(rows, head):
        return layout

    header, start = header_and_start(rows)
    data = [row for i, row in rows.items() if i >= start]
    surest = [row for row in data if any(map(is_number, row))] or data
    width = commonest([*map(len, surest)] or [0])
    names = [] if header is None else _aligned(rows[header], data, width)
    # A column that has no name and few values is still a column, if every row has room for it.
    room = min((len(head[i]) for i in rows if i >= start), default=0)
    width = max(width, len(names), min(room, max(map(len, data), default=0)))
    skipped = tuple(i + 1 for i in rows if i < start and i != header)
    roles = exported.result_roles(names)
    layout = TableLayout(start, width, tuple(names), roles, skipped, _mark(head[start:]))
    if separator in (";", "\t") and (cell := _dotted_thousand(data)):
        note = tr(
            "A full stop is taken to group thousands, so “{cell}” is read as {number}.",
            cell=cell,
            number=cell.replace(".", ""),
        )
        return replace(layout, mark=",", notes=(note,))
    return layout


def _of_export(head: Sequence[Row]) -> TableLayout | None:
    """Only its features count towards the limit on columns."""
    for i, row in enumerate(head):
        marks = exported.SCORE, exported.NUMBER_HEADINGS[0]
        if any(isinstance(cell, str) and mark in cell for cell in row for mark in marks):
            names = tuple(map(text_of, row[: extent(row)]))
            if roles := exported.exported_roles(names):
                require_columns([*roles.values()].count("feature"))
                skipped = tuple(k + 1 for k in range(i) if extent(head[k]))
                return TableLayout(i + 1, len(names), names, roles, skipped, _mark(head[i + 1 :]))
    return None


def _of_orange(rows: dict[int, list[str]], head: Sequence[Row]) -> TableLayout | None:
    """A title may stand above its header, and blank rows or comments within."""
    usual = commonest([len(row) for row in rows.values()])
    above = list(takewhile(lambda i: len(rows[i]) < usual, rows))
    for i in list(rows)[: len(above) + 2]:
        if own := orange.header_at(rows, i):
            found, used = own
            start, names = used[-1] + 1, found.names
            skipped = tuple(k + 1 for k in rows if k < start and k not in used)
            layout = TableLayout(
                start, len(names), names, found.roles, skipped, _mark(head[start:])
            )
            return replace(layout, declared=found.declared, is_orange=True)
    return None


def _mark(rows: Sequence[Row]) -> str | None:
    return decimal_mark(readings(cell) for row in rows for cell in row if isinstance(cell, str))


def _dotted_thousand(rows: list[list[str]]) -> str | None:
    """A cell such as 1.493 in a column with one such as 780, if no cell proves a decimal mark."""
    if any(len(readings(cell)) == 1 for row in rows for cell in row):
        return None
    for cells in zip_longest(*rows, fillvalue=""):
        digits = max((len(cell) for cell in cells if cell.isdecimal()), default=0)
        if digits in (2, 3) and (dotted := [c for c in cells if "." in c and is_number(c)]):
            return dotted[0]
    return None


def _aligned(names: list[str], data: list[list[str]], width: int) -> list[str]:
    if names[0] == "#" and len(names) == width + 1:  # NumPy writes its header as a comment.
        return names[1:]
    firsts = [row[0] for row in data]
    are_row_names = len(set(firsts)) == len(firsts) and (
        all(map(is_word, firsts)) or firsts == [str(i + 1) for i in range(len(firsts))]
    )
    if len(names) == width - 1 and names[0] and are_row_names:  # R gives these no heading.
        return ["", *names]
    return [re.sub(r"^# +(?=[^o])", "", names[0]), *names[1:]]  # But “# of rooms” is a name.
