"""Finds the row of column names, if there is one, and the first row of data."""

import re
from collections import Counter
from itertools import pairwise, takewhile

from ensemble_gui.io.tabular.cells import (
    filled,
    folded,
    is_missing,
    is_number,
    is_placeholder,
    is_word,
    readings,
)
from ensemble_gui.io.tabular.headings import LABEL, is_called

MOST_HEADER_ROWS = 3


def commonest(counts: list[int]) -> int:
    return max(Counter(counts).items(), key=lambda item: (item[1], item[0]))[0]


def header_and_start(rows: dict[int, list[str]]) -> tuple[int | None, int]:
    """Their indices. `rows` are the first ones that are not blank."""
    numbers = {i: {j for j, cell in enumerate(row) if is_number(cell)} for i, row in rows.items()}
    words = {
        i: {j for j, cell in enumerate(row) if j not in numbers[i] and not is_missing(cell)}
        for i, row in rows.items()
    }
    for i, row in rows.items():
        if all(cell == f"({j})" for j, cell in enumerate(row, 1)):  # Numbered columns.
            numbers[i], words[i] = set(), numbers[i]
    with_numbers = [i for i in rows if numbers[i]]
    usual = commonest([filled(rows[i]) for i in with_numbers or rows])
    balance = Counter(j for i in with_numbers for j in numbers[i])
    balance.subtract(j for i in with_numbers for j in words[i])
    full = [row for row in rows.values() if filled(row) >= usual]
    numeric = {j for j, lead in balance.items() if lead > 0 and not _is_wordy(full, j)}
    if not numeric:
        return _among_words(rows)

    def is_clean(i: int) -> bool:
        return not words[i] & numeric and filled(rows[i]) >= usual

    def recurs(i: int, j: int) -> bool:
        below = (row for other, row in rows.items() if other > i and row != rows[i])
        return any(row[j : j + 1] == [rows[i][j]] for row in below)

    def is_data(i: int) -> bool:
        """Also with a gap or a slip of the keyboard."""
        known = [j for j in words[i] - numeric if recurs(i, j)]
        if numbers[i] & numeric and (known or not words[i] & numeric):
            return True
        if known:
            return all(recurs(i, j) for j in words[i] & numeric)
        return _has_class_number(rows[i], [row for other, row in rows.items() if other > i], usual)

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


def _has_class_number(row: list[str], below: list[list[str]], width: int) -> bool:
    """Whether a row that is mostly numbers starts or ends with a class of the rows below."""
    values = _values(row)
    if len(row) != width or 2 * len(values) <= width or _count_up(values):
        return False
    ends = ((row[j], [other[j] for other in below if j < len(other)]) for j in (0, width - 1))
    return not any(is_called(cell, LABEL) for cell in row) and any(
        is_number(cell) and cell in column and 2 * len(set(column)) <= len(column)
        for cell, column in ends
    )


def _values(row: list[str]) -> list[float]:
    return [next(iter(ways.values())) for cell in row if (ways := readings(cell))]


def _count_up(values: list[float]) -> bool:
    """As numbers do that name columns."""
    return all(a < b for a, b in pairwise(values)) and all(map(float.is_integer, values))


def _is_wordy(rows: list[list[str]], j: int) -> bool:
    """Whether a column with some numbers has more words than headings and slips explain."""
    cells = [row[j] for row in rows if j < len(row)]
    words = Counter(cell for cell in cells if is_word(cell) and not is_placeholder(cell))
    numbers = sum(map(is_number, cells))
    return words.total() > max(MOST_HEADER_ROWS, numbers / 4) or 1 == numbers < words.total()


def _among_words(rows: dict[int, list[str]]) -> tuple[int | None, int]:
    """With no column of numbers to go by. Categories recur in their column, and names do not."""
    usual = commonest([len(row) for row in rows.values()])
    full = [i for i, row in rows.items() if len(row) >= usual or 2 * filled(row) > usual + 1]

    def recur(i: int) -> list[tuple[str, bool]]:
        below = [row for k, row in rows.items() if k > i and row != rows[i]]
        columns = ([row[j] for row in below if j < len(row)] for j in range(len(rows[i])))
        return [
            (cell, cell in column or (is_number(cell) and any(map(is_number, column))))
            for cell, column in zip(rows[i], columns, strict=True)
            if not is_missing(cell)
        ]

    first = recur(full[0])
    new = [cell for cell, recurs in first if not recurs]
    if 2 * len(new) <= len(first) and not any(is_called(cell, LABEL) for cell in new):
        return None, full[0]
    # A second row may be the header if the first is narrower, or repeats itself as groups do.
    rivals = [
        full[0],
        *takewhile(lambda i: not any(r for _, r in recur(i)), full[1:MOST_HEADER_ROWS]),
    ]
    header = max(rivals, key=lambda i: len({*rows[i]} - {""}))
    return header, header + 1


def _has_numbers_for_names(row: list[str], below: list[list[str]]) -> bool:
    """As in “0,1,2”, “2019,2020,class” or “400,410,fruit”."""
    values = _values(row)
    for j, cell in enumerate(row):
        others = Counter(folded(other[j]) for other in below if j < len(other))
        if is_word(cell) and others and folded(cell) not in others:
            are_classes = min(others.values()) > 1 and len(others) > 1
            if is_called(cell, LABEL) or (are_classes and _count_up(values) and len(values) > 1):
                return True
    counts = [cell for cell in row if cell] == [str(j) for j in range(max(filled(row), 3))]
    return counts and (not row[0] or all(re.search(r"\d[.,]\d", " ".join(r)) for r in below))
