"""Finds the column names and the first row of data among the first rows of a sheet."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from ensemble_gui.io.readers import orange
from ensemble_gui.io.tabular import exported
from ensemble_gui.io.tabular.cells import (
    Row,
    decimal_mark,
    extent,
    filled,
    folded,
    is_missing,
    is_number,
    is_placeholder,
    is_word,
    readings,
    text_of,
)
from ensemble_gui.io.tabular.columns import Role
from ensemble_gui.io.tabular.headings import LABEL, is_called
from ensemble_gui.model.limits import MAX_COLUMNS, InputError
from ensemble_gui.text.translation import tr

HEAD_ROWS = 100
MOST_HEADER_ROWS = 3


@dataclass(frozen=True)
class Layout:
    start: int  # The index of the first row of data.
    width: int
    names: tuple[str, ...] = ()  # Empty when there is no header.
    roles: dict[int, Role] = field(default_factory=dict)
    skipped: tuple[int, ...] = ()  # The numbers of rows above the data that hold something else.
    mark: str | None = None  # The decimal mark, if the first rows prove one.
    declared: dict[int, tuple[str, ...]] = field(
        default_factory=dict
    )  # Each nominal column's values.
    is_orange: bool = False  # Orange has more ways to write a gap, and lets a row stop early.


def require_columns(count: int) -> None:
    if count > MAX_COLUMNS:
        raise InputError(
            tr(
                "The table has {count:,} columns, and the limit is {limit:,}.",
                count=count,
                limit=MAX_COLUMNS,
            )
        )


def layout_of(head: Sequence[Row]) -> Layout:
    if layout := _of_export(head):
        return layout
    require_columns(max(map(extent, head), default=0))
    rows = {i: [text_of(cell) for cell in row[: extent(row)]] for i, row in enumerate(head)}
    rows = {i: row for i, row in rows.items() if row}
    if not rows:
        raise InputError(tr("The table has no data in its first {n} rows.", n=HEAD_ROWS))
    if layout := _of_orange(rows, head):
        return layout

    header, start = _header_and_start(rows)
    data = [row for i, row in rows.items() if i >= start]
    width = _commonest(
        [len(row) for row in data if any(map(is_number, row))] or [*map(len, data)] or [0]
    )
    names = [] if header is None else _aligned(rows[header], data, width)
    # A column that has no name and few values is still a column, if every row has room for it.
    room = min((len(head[i]) for i in rows if i >= start), default=0)
    width = max(width, len(names), min(room, max(map(len, data), default=0)))
    skipped = tuple(i + 1 for i in rows if i < start and i != header)
    return Layout(
        start, width, tuple(names), exported.result_roles(names), skipped, _mark(head[start:])
    )


def _of_export(head: Sequence[Row]) -> Layout | None:
    """Only its features count towards the limit on columns."""
    for i, row in enumerate(head):
        if any(isinstance(cell, str) and exported.SCORE in cell for cell in row):
            names = tuple(map(text_of, row[: extent(row)]))
            if roles := exported.exported_roles(names):
                require_columns([*roles.values()].count("feature"))
                skipped = tuple(k + 1 for k in range(i) if extent(head[k]))
                return Layout(i + 1, len(names), names, roles, skipped, _mark(head[i + 1 :]))
    return None


def _of_orange(rows: dict[int, list[str]], head: Sequence[Row]) -> Layout | None:
    """A title may stand above its header, and blank rows or comments within."""
    usual = _commonest([len(row) for row in rows.values()])
    above = list(takewhile(lambda i: len(rows[i]) < usual, rows))
    for i in list(rows)[: len(above) + 2]:
        if own := orange.header_at(rows, i):
            found, used = own
            start, names = used[-1] + 1, found.names
            skipped = tuple(k + 1 for k in rows if k < start and k not in used)
            mark = _mark(head[start:])
            return Layout(
                start, len(names), names, found.roles, skipped, mark, found.declared, True
            )
    return None


def _commonest(counts: list[int]) -> int:
    return max(Counter(counts).items(), key=lambda item: (item[1], item[0]))[0]


def _mark(rows: Sequence[Row]) -> str | None:
    return decimal_mark(readings(cell) for row in rows for cell in row if isinstance(cell, str))


def _header_and_start(rows: dict[int, list[str]]) -> tuple[int | None, int]:
    numbers = {i: {j for j, cell in enumerate(row) if is_number(cell)} for i, row in rows.items()}
    words = {
        i: {j for j, cell in enumerate(row) if j not in numbers[i] and not is_missing(cell)}
        for i, row in rows.items()
    }
    for i, row in rows.items():
        if all(cell == f"({j})" for j, cell in enumerate(row, 1)):  # Numbered columns.
            numbers[i], words[i] = set(), numbers[i]
    with_numbers = [i for i in rows if numbers[i]]
    usual = _commonest([filled(rows[i]) for i in with_numbers or rows])
    balance = Counter(j for i in with_numbers for j in numbers[i])
    balance.subtract(j for i in with_numbers for j in words[i])
    full = [row for row in rows.values() if filled(row) >= usual]
    numeric = {j for j, lead in balance.items() if lead > 0 and not _is_wordy(full, j)}
    if not numeric:
        return _among_words(rows)

    def is_clean(i: int) -> bool:
        return not words[i] & numeric and filled(rows[i]) >= usual

    def recurs(i: int, j: int) -> bool:
        return any(row[j : j + 1] == [rows[i][j]] for other, row in rows.items() if other > i)

    def is_data(i: int) -> bool:
        """Also with a gap or a slip of the keyboard."""
        known = [j for j in words[i] - numeric if recurs(i, j)]
        return bool(numbers[i] & numeric and (known or not words[i] & numeric))

    first = next(filter(is_clean, with_numbers), with_numbers[0])
    above = [i for i in rows if i < first]
    titles = [i for i in above if words[i] & numeric and not is_data(i)]
    titles = [i for i in titles if 2 * filled(rows[i]) > usual or not rows[i][0]]
    if not titles:
        if _has_numbers_for_names(rows[first], [row for i, row in rows.items() if i > first]):
            return first, first + 1
        return None, next((i for i in above if is_data(i) or numbers[i] >= numeric), first)

    # Names are more varied than the groups above them or the units below, and close to the data.
    gap = max((i for i in range(first) if i not in rows and i < titles[-1]), default=-1)
    header = max(titles, key=lambda i: (len({*rows[i]} - {""}), i > gap, -len(numbers[i])))

    def is_units(i: int) -> bool:
        is_known = any(recurs(i, j) for j in words[i] - numeric)
        return bool(words[i] & numeric) and not numbers[i] and not is_known

    return header, next((i for i in above if i > header and not is_units(i)), first)


def _is_wordy(rows: list[list[str]], j: int) -> bool:
    """Whether a column with some numbers has more words than headings and slips explain."""
    cells = [row[j] for row in rows if j < len(row)]
    words = Counter(cell for cell in cells if is_word(cell) and not is_placeholder(cell))
    numbers = sum(map(is_number, cells))
    return words.total() > max(MOST_HEADER_ROWS, numbers / 4) or 1 == numbers < words.total()


def _among_words(rows: dict[int, list[str]]) -> tuple[int | None, int]:
    """With no column of numbers to go by. Categories recur in their column, and names do not."""
    usual = _commonest([len(row) for row in rows.values()])
    full = [i for i, row in rows.items() if len(row) >= usual or 2 * filled(row) > usual + 1]

    def is_data(i: int) -> bool:
        below = [row for k, row in rows.items() if k > i and row != rows[i]]
        cells = {j: cell for j, cell in enumerate(rows[i]) if not is_missing(cell)}
        new = [c for j, c in cells.items() if all(row[j : j + 1] != [c] for row in below)]
        new = [cell for cell in new if is_word(cell)]
        return 2 * len(new) <= len(cells) and not any(is_called(cell, LABEL) for cell in new)

    if is_data(full[0]):
        return None, full[0]
    # A second row may be the header if the first is narrower, or repeats itself as groups do.
    rivals = takewhile(lambda i: not is_data(i), full[:MOST_HEADER_ROWS])
    header = max(rivals, key=lambda i: len({*rows[i]} - {""}))
    return header, header + 1


def _has_numbers_for_names(row: list[str], below: list[list[str]]) -> bool:
    """As in “0,1,2”, “2019,2020,class” or “400,410,fruit”."""
    values = [next(iter(ways.values())) for cell in row if (ways := readings(cell))]
    for j, cell in enumerate(row):
        others = Counter(folded(other[j]) for other in below if j < len(other))
        if is_word(cell) and others and folded(cell) not in others:
            are_classes = min(others.values()) > 1 and len(others) > 1
            ascend = all(a < b for a, b in pairwise(values)) and all(map(float.is_integer, values))
            if is_called(cell, LABEL) or (are_classes and ascend and len(values) > 1):
                return True
    counts = [cell for cell in row if cell] == [str(j) for j in range(max(filled(row), 3))]
    return counts and (not row[0] or all(re.search(r"\d[.,]\d", " ".join(r)) for r in below))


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
