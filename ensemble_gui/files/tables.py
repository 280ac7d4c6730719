"""Reads a CSV file into a data set."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data import Dataset
from ensemble_gui.model.limits import (
    MAX_CLASSES,
    MAX_COLUMNS,
    MAX_POINTS,
    InputError,
    require_at_most,
)
from ensemble_gui.model.words import listing, tr

MAX_BYTES = 200_000_000
LABEL_NAMES = {"class", "label", "target", "species", "category", "outcome"}


@dataclass(frozen=True)
class Table:
    """Columns of text, and the line of the file that each row came from."""

    names: list[str]
    columns: list[Sequence[str]]
    lines: list[int]

    def find(self, wanted: str) -> int:
        return find_column(self.names, wanted)

    def numbers(self, column: int) -> Floats:
        values = _numbers(self.columns[column])
        if values is not None and np.isfinite(values).all():
            return values
        line, cell = next(
            (line, cell)
            for line, cell in zip(self.lines, self.columns[column], strict=True)
            if (value := _numbers([cell])) is None or not np.isfinite(value[0])
        )
        found = f"“{cell}”" if cell else "nothing"
        raise InputError(
            f"Line {line} has {found} in column “{self.names[column]}”, not a finite number."
        )


def find_column(names: Sequence[str], wanted: str) -> int:
    """A column by its name, or else by its number from 1."""
    wanted = wanted.strip()
    for form in (str, str.casefold):
        if form(wanted) in (known := [form(name) for name in names]):
            return known.index(form(wanted))
    if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    raise InputError(f"There is no column “{wanted}”; the columns are {listing(names)}.")


def find_columns(names: Sequence[str], wanted: Sequence[str]) -> list[int]:
    columns = [find_column(names, name) for name in wanted]
    if repeated := [names[column] for column in columns if columns.count(column) > 1]:
        raise InputError(tr("Column “{name}” is chosen twice.", name=repeated[0]))
    return columns


def read_table(path: Path, label: str | None = None, features: Sequence[str] = ()) -> Dataset:
    """Read comma-separated UTF-8 text. The label is by default the last column."""
    table = _parse(path)
    label_column = _label_column(table) if label is None else table.find(label)
    chosen = find_columns(table.names, features) or [
        column
        for column in range(len(table.names))
        if column != label_column and not _is_row_number(table, column)
    ]
    if label_column in chosen:
        raise InputError(f"“{table.names[label_column]}” cannot be both the label and a feature.")
    X = np.column_stack([table.numbers(column) for column in chosen])
    return Dataset.of(X, _labels(table, label_column), [table.names[column] for column in chosen])


def _numbers(cells: Sequence[str]) -> Floats | None:
    try:
        return np.array(cells, dtype=np.float64)
    except ValueError:
        return None


def _parse(path: Path) -> Table:
    try:
        require_at_most(path.stat().st_size, MAX_BYTES, "bytes")
        reader = csv.reader(io.StringIO(path.read_text("utf-8-sig")), skipinitialspace=True)
        rows = {}
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                rows[reader.line_num] = cells
            if len(rows) > MAX_POINTS + 1:
                raise InputError(f"{path.name} has more than {MAX_POINTS:,} rows, the limit.")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except (UnicodeError, csv.Error) as error:
        raise InputError(f"{path.name} is not a CSV file in UTF-8.") from error
    if len(rows) < 2:
        raise InputError(f"{path.name} has no rows of data.")

    first_line, first = next(iter(rows.items()))
    require_at_most(len(first), MAX_COLUMNS, "columns")
    if len(first) < 2:
        raise InputError(f"Line {first_line} needs a feature and a label, separated by a comma.")
    for line, row in rows.items():
        if len(row) != len(first):
            raise InputError(
                f"Line {line} has {len(row)} values, but line {first_line} has {len(first)}."
            )
    names = [f"Column {j + 1}" for j in range(len(first))]
    second = list(rows.values())[1]
    pairs = zip(first, second, strict=True)
    if any(_numbers([a]) is None and _numbers([b]) is not None for a, b in pairs):
        names = [given or name for given, name in zip(rows.pop(first_line), names, strict=True)]
    return Table(names, list(zip(*rows.values(), strict=True)), list(rows))


def _label_column(table: Table) -> int:
    named = [j for j, name in enumerate(table.names) if name.casefold() in LABEL_NAMES]
    text = [j for j, cells in enumerate(table.columns) if all(map(_is_word, cells))]
    return next((found[0] for found in (named, text) if len(found) == 1), len(table.names) - 1)


def _is_word(cell: str) -> bool:
    return _numbers([cell]) is None


def _is_row_number(table: Table, column: int) -> bool:
    """A first column that counts the rows, beside two or more real features."""
    if column or len(table.names) < 4 or (values := _numbers(table.columns[0])) is None:
        return False
    return values[0] in (0, 1) and bool((np.diff(values) == 1).all())


def _labels(table: Table, column: int) -> Sequence[str] | Floats:
    cells, name = table.columns[column], table.names[column]
    if "" in cells:
        raise InputError(f"Line {table.lines[cells.index('')]} has no label in column “{name}”.")
    labels: Sequence[str] | Floats
    if _numbers(cells) is None:
        spelling: dict[str, str] = {}
        labels = [spelling.setdefault(cell.casefold(), cell) for cell in cells]
    else:
        labels = table.numbers(column)
    if (distinct := len(set(labels))) > MAX_CLASSES:
        raise InputError(
            f"Column “{name}” has {distinct:,} different values, and the limit is {MAX_CLASSES} "
            "classes: choose another label column."
        )
    return labels
