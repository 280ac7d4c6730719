"""Gives imported points their rows in the file, and the names that the table has for them."""

import re
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from ensemble_gui.io.tabular.columns import Column
from ensemble_gui.io.tabular.identifiers import naming_columns
from ensemble_gui.io.tabular.points import Choice, Points, counterpart
from ensemble_gui.model.data.row_names import TEST_FILE, RowNames
from ensemble_gui.model.limits import InputError


def row_names_of(parts: Sequence[Points], choice: Choice) -> RowNames:
    """From the training file's points, and then those of any test file."""
    (first, *tests), table = parts, parts[0].table
    names = {}
    for j in naming_columns(table.columns, choice.label, choice.features):
        cells = names[table.names[j]] = _cells(table.columns[j], first)
        for test in tests:
            own = [""] * len(test.labels.values)
            with suppress(InputError):  # A test file need not name its rows.
                own = _cells(counterpart(test.table, table, j), test)
            cells += own
    if not tests and (earlier := _as_exported(first, names)):
        return earlier
    rows = [part.table.row_numbers[part.kept] for part in parts]
    return RowNames.of(np.concatenate(rows), names, sum(map(len, rows[1:])))


def _cells(column: Column, points: Points) -> list[str]:
    names, codes = column.categories
    if column.kind == "numbers":  # pandas writes whole numbers so in a column that has a gap.
        names = [name.removesuffix(".0") for name in names]
    return np.array([*names, ""], dtype=object)[codes[points.kept]].tolist()


def _as_exported(points: Points, names: dict[str, list[str]]) -> RowNames | None:
    """An export says which rows its points had, unless they have since been copied or mixed up."""
    column = next((column for column in points.table.columns if column.role == "row"), None)
    if column is None:
        return None
    cells = _cells(column, points)
    rows = list(filter(None, cells))
    in_order = rf"(?:\d{{1,9}} )*+(?:{TEST_FILE}\d{{1,9}} )*+ *"  # Added points come last.
    if len(set(rows)) < len(rows) or not re.fullmatch(in_order, " ".join([*cells, ""])):
        return None
    return RowNames.of(
        [int(row.removeprefix(TEST_FILE)) for row in rows],
        {heading: own[: len(rows)] for heading, own in names.items()},
        sum(row.startswith(TEST_FILE) for row in rows),
    )
