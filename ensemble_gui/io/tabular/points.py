"""Takes the chosen columns, the usable rows and their names from a table and its test file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from ensemble_gui.io.tabular.cells import folded
from ensemble_gui.io.tabular.columns import Column
from ensemble_gui.io.tabular.identifiers import naming_columns
from ensemble_gui.io.tabular.roles import holds_text, unusable
from ensemble_gui.io.tabular.table import Table, find_column
from ensemble_gui.io.tabular.words import is_categorical, unit_of, without_unit
from ensemble_gui.model.arrays import Flags
from ensemble_gui.model.data.row_names import TEST_FILE, RowNames
from ensemble_gui.model.limits import MAX_MAGNITUDE, InputError
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr

Gaps = Literal["keep", "fill", "drop"]  # To drop a gap is to leave out its row.


@dataclass(frozen=True)
class ColumnChoice:
    """Columns are indices from 0."""

    label: int
    features: tuple[int, ...]
    gaps: Gaps = "keep"
    exact_labels: bool = False  # Merge no spelling of a label or a category into another.
    categorical: Mapping[int, bool] = field(default_factory=dict)  # Where the user has said.
    task: TaskName = "classification"

    def is_categorical(self, table: Table, j: int) -> bool:
        return self.categorical[j] if j in self.categorical else is_categorical(table.columns[j])


@dataclass(frozen=True, eq=False)
class Points:
    """The usable rows of one table."""

    table: Table
    kept: Flags
    labels: Column
    features: list[Column]
    notes: tuple[str, ...]


def points_of(table: Table, choice: ColumnChoice) -> Points:
    features = [table.columns[j] for j in choice.features]
    for j, column in zip(choice.features, features, strict=True):
        if reason := unusable(column, choice.is_categorical(table, j)):
            raise InputError(reason)
    return _points(table, table.columns[choice.label], features, table, choice)


def held_out_points(test: Table, table: Table, choice: ColumnChoice) -> Points:
    try:
        label, *features = (counterpart(test, table, j) for j in (choice.label, *choice.features))
        points = _points(test, label, features, table, choice)
    except InputError as error:
        raise InputError(in_test_file(str(error))) from error
    return replace(points, notes=tuple(map(in_test_file, points.notes)))


def in_test_file(sentence: str) -> str:
    return tr("In the test file: {sentence}", sentence=sentence)


def counterpart(test: Table, table: Table, j: int) -> Column:
    """The test table's column: by name when both tables have names, and otherwise by place."""
    name = table.names[j]
    if test.stored is not None and table.stored is not None and name not in test.names:
        return Column.of_numbers(name, np.full(len(test), test.absent))
    if test.has_header and table.has_header:
        if folded(name) not in map(folded, test.names):  # Or a name like “2” would be a place.
            raise InputError(tr("Column “{name}” is missing.", name=name))
        return test.columns[find_column(test.names, name)]
    if len(test.columns) != len(table.columns):
        raise InputError(
            tr(
                "The number of columns is {found}, but the training file has {wanted}.",
                found=len(test.columns),
                wanted=len(table.columns),
            )
        )
    return test.columns[j]


def _points(
    table: Table, label: Column, columns: list[Column], training: Table, choice: ColumnChoice
) -> Points:
    features, gaps, notes = [], [], list(table.notes)
    if choice.task == "regression":
        label, told = _as_target(table, label, training.columns[choice.label])
        notes += told
    for j, column in zip(choice.features, columns, strict=True):
        if choice.is_categorical(training, j):
            gaps.append(~column.present)
        else:
            column, told = as_numbers(table, column, training.columns[j])
            gaps.append(~column.has_number)
            notes += told
        features.append(column)
    incomplete = np.zeros(len(table), dtype=bool)
    if choice.gaps != "keep":
        incomplete = label.present & (np.all if choice.gaps == "fill" else np.any)(gaps, axis=0)
    kept = label.present & ~incomplete
    if not label.present.any():
        raise InputError(tr("No row has a label."))
    if not kept.any():
        raise InputError(tr("No row has both a label and a value for every feature."))
    notes += _row_notes(table, ~label.present, incomplete)
    if not kept.all():
        label, *features = (column.taking(kept) for column in (label, *features))
    return Points(table, kept, label, features, tuple(notes))


def _as_target(table: Table, column: Column, in_training: Column) -> tuple[Column, list[str]]:
    """Numbers alone, so that a row with a word has no label."""
    plain = without_unit(column, unit_of(in_training))
    if plain.doubt:
        raise InputError(
            tr(
                "In column “{name}”, the comma in “{value}” may mark decimals or thousands: save "
                "the numbers without it.",
                name=column.name,
                value=plain.doubt,
            )
        )
    if plain.kind == "text" and not plain.has_number.any():
        raise InputError(holds_text(column))
    column, notes = as_numbers(table, column, in_training)
    return Column.of_numbers(column.name, column.values), notes


def as_numbers(table: Table, column: Column, in_training: Column) -> tuple[Column, list[str]]:
    notes = []
    if unit := unit_of(in_training):
        column = without_unit(column, unit)
        notes.append(
            tr("Column “{name}” is read as numbers, without “{unit}”.", name=column.name, unit=unit)
        )
    if column.kind == "text" and in_training.kind != "text":
        raise InputError(holds_text(column))
    if column.doubt:
        raise InputError(unusable(column, as_categories=False))
    if (excessive := np.abs(column.values) > MAX_MAGNITUDE).any():
        row = int(excessive.argmax())
        raise InputError(
            tr(
                "Row {row} has {value} in column “{name}”, but values must be finite and no "
                "larger than {limit:g}.",
                row=table.row_numbers[row],
                value=column.cell(row),
                name=column.name,
                limit=MAX_MAGNITUDE,
            )
        )
    if column.texts and column.has_word.any():
        row = int(column.has_word.argmax())
        notes.append(
            tr(
                "In column “{name}”, “{word}” in row {row} is not a number and counts as missing."
                "|In column “{name}”, {n:,} cells such as “{word}” in row {row} are not numbers "
                "and count as missing.",
                n=int(column.has_word.sum()),
                name=column.name,
                word=column.cell(row)[:40],
                row=table.row_numbers[row],
            )
        )
    return column, notes


def _row_notes(table: Table, unlabelled: Flags, incomplete: Flags) -> Iterator[str]:
    if rows := table.row_numbers[unlabelled].tolist():
        yield tr(
            "{n} row without a label is left out: row {rows}."
            "|{n:,} rows without a label are left out: rows {rows}.",
            n=len(rows),
            rows=listing(rows, 8),
        )
    if rows := table.row_numbers[incomplete].tolist():
        yield tr(
            "{n} row with a missing value is left out: row {rows}."
            "|{n:,} rows with missing values are left out: rows {rows}.",
            n=len(rows),
            rows=listing(rows, 8),
        )


def row_names_of(parts: Sequence[Points], choice: ColumnChoice) -> RowNames:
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
