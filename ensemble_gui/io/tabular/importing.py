"""Makes a data set from a table and the user's choice of columns, and says what is left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.io.tabular.cells import folded
from ensemble_gui.io.tabular.columns import Column
from ensemble_gui.io.tabular.labels import classes_of, require_classes
from ensemble_gui.io.tabular.roles import suggest, unusable
from ensemble_gui.io.tabular.table import Table, find_column, find_columns
from ensemble_gui.model.arrays import Flags, Floats
from ensemble_gui.model.data.dataset import Dataset, Label
from ensemble_gui.model.data.split import MAX_TEST_SHARE, default_split, hold_out
from ensemble_gui.model.limits import MAX_MAGNITUDE, InputError
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr

ROWS_AT_ONCE = 1_000


class UnclearLabel(InputError):
    """The table can be used once its label column is chosen."""


@dataclass(frozen=True)
class Choice:
    """Columns are indices from 0."""

    label: int
    features: tuple[int, ...]
    impute: bool = False  # Fill gaps with the training points' median, and keep their rows.
    exact_labels: bool = False  # Merge no spelling into another.


@dataclass(frozen=True)
class Imported:
    data: Dataset
    notes: tuple[str, ...]  # Everything that was left out or changed, as sentences.
    rows_left_out: int
    columns_left_out: int
    values_imputed: int
    labels_merged: int


@dataclass(frozen=True, eq=False)
class _Points:
    """The usable rows of one table."""

    X: Floats  # NaN where a value is to be imputed.
    labels: Column
    kept: Flags
    notes: tuple[str, ...]


def choose(
    table: Table, label: str | None = None, features: Sequence[str] = (), impute: bool = False
) -> Choice:
    """Columns by name or number, or else as suggested. Refuses to guess an unclear label."""
    given = None if label is None else find_column(table.names, label)
    chosen, suggestion = find_columns(table.names, features), suggest(table.columns, given)
    if suggestion.label is not None:
        return Choice(suggestion.label, chosen or suggestion.features, impute)
    if len(table.columns) < 2:
        raise InputError(tr("The table has one column, and needs a feature and a label."))
    names = [table.names[j] for j in suggestion.candidates]
    if chosen and len(rest := [j for j in suggestion.candidates if j not in chosen]) == 1:
        return Choice(rest[0], chosen, impute)
    if names:
        raise UnclearLabel(
            tr("The label is unclear, so choose its column; likely: {names}.", names=listing(names))
        )
    require_classes(table.columns[-1], table.columns[-1].distinct)
    raise UnclearLabel(
        tr(
            "No column looks like class labels, so choose one of {names}.",
            names=listing(table.names),
        )
    )


def import_table(
    table: Table,
    choice: Choice,
    test: Table | None = None,
    test_share: float | None = None,
    seed: int = 0,
) -> Imported:
    """The data set, split by `test`, else `test_share`, else the table's own marks, else as usual.

    Splitting is done here because imputing must know which points it may learn from.
    """
    suggestion = suggest(table.columns, choice.label)
    reasons, split = suggestion.left_out, suggestion.split
    if not choice.features:
        raise InputError(_no_features(table, choice.label))
    if choice.label in choice.features:
        raise InputError(
            tr("“{name}” cannot be both the label and a feature.", name=table.names[choice.label])
        )
    features = [table.columns[j] for j in choice.features]
    if reason := next(filter(None, map(unusable, features)), None):
        raise InputError(reason)
    parts = [_points(table, table.columns[choice.label], features, choice.impute)]
    if test is not None:
        parts.append(_test_points(test, table, choice))

    X = parts[0].X if test is None else np.vstack([part.X for part in parts])
    gaps = int(np.count_nonzero(np.isnan(X)))
    classes = classes_of([part.labels for part in parts], table.classes, choice.exact_labels)
    names, keys = [column.name for column in features], range(len(classes.names))
    data = Dataset.of(np.nan_to_num(X) if gaps else X, classes.y, names, keys)
    data = replace(data, classes=tuple(map(Label, classes.names, keys)))
    split_notes = []
    if test is not None:
        data = _holding(data, np.arange(len(data)) >= len(parts[0].X))
    elif test_share is not None:
        data = hold_out(data, test_share, seed)
    elif split is not None:
        data = _holding(data, split.held_out[parts[0].kept])
        split_notes = split.notes(parts[0].kept, table.row_numbers)
    else:
        data = default_split(data, seed)
    if split is not None and (test is not None or test_share is not None):
        reasons[split.column] = tr(
            "The split in column “{name}” is not used, because another was asked for.",
            name=table.names[split.column],
        )

    notes = [why for j, why in reasons.items() if j not in choice.features]
    notes += [*split_notes, *(note for part in parts for note in part.notes), *classes.notes]
    if gaps:
        data = _imputed(data, X)
        notes.append(
            tr(
                "{n} missing value is filled in with the training points' median."
                "|{n:,} missing values are filled in with the training points' medians.",
                n=gaps,
            )
        )
    rows = sum(int((~part.kept).sum()) for part in parts)
    columns = len(table.columns) - len(features) - 1
    return Imported(data, tuple(notes), rows, columns, gaps, len(classes.merged))


def _no_features(table: Table, label: int) -> str:
    others = [column for j, column in enumerate(table.columns) if j != label]
    if doubtful := [column for column in others if column.doubt]:
        return unusable(doubtful[0])
    return tr("The table needs a column of numbers as a feature, besides the label.")


def _side_by_side(columns: list[Column]) -> Floats:
    """Some rows at a time, which keeps the transposition within the processor's cache."""
    X = np.empty((len(columns[0].values), len(columns)))
    for start in range(0, len(X), ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        X[rows] = np.array([column.values[rows] for column in columns]).T
    return X


def _points(table: Table, label: Column, features: list[Column], impute: bool) -> _Points:
    X = _side_by_side(features)
    if (excessive := (X > MAX_MAGNITUDE) | (X < -MAX_MAGNITUDE)).any():
        row, j = np.argwhere(excessive)[0]
        raise InputError(
            tr(
                "Row {row} has {value} in column “{name}”, but values must be finite and no "
                "larger than {limit:g}.",
                row=table.row_numbers[row],
                value=features[j].cell(row),
                name=features[j].name,
                limit=MAX_MAGNITUDE,
            )
        )
    gaps = np.isnan(X)
    incomplete = label.present & (gaps.all(axis=1) if impute else gaps.any(axis=1))
    kept = label.present & ~incomplete
    if not kept.any():
        raise InputError(tr("No row has both a label and a value for every feature."))
    notes = (*table.notes, *_gap_notes(table, features, ~label.present, incomplete))
    return _Points(X if kept.all() else X[kept], label.taking(kept), kept, notes)


def _gap_notes(
    table: Table, features: list[Column], unlabelled: Flags, incomplete: Flags
) -> Iterator[str]:
    for column in features:
        if column.has_word.any():
            row = int(column.has_word.argmax())
            yield tr(
                "In column “{name}”, “{word}” in row {row} is not a number and counts as missing."
                "|In column “{name}”, {n:,} cells such as “{word}” in row {row} are not numbers "
                "and count as missing.",
                n=int(column.has_word.sum()),
                name=column.name,
                word=column.cell(row)[:40],
                row=table.row_numbers[row],
            )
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


def _test_points(test: Table, table: Table, choice: Choice) -> _Points:
    try:
        label, *features = (_counterpart(test, table, j) for j in (choice.label, *choice.features))
        if reason := next((unusable(c) for c in features if c.kind == "text" or c.doubt), None):
            raise InputError(reason)
        points = _points(test, label, features, choice.impute)
    except InputError as error:
        raise InputError(in_test_file(str(error))) from error
    return replace(points, notes=tuple(map(in_test_file, points.notes)))


def in_test_file(sentence: str) -> str:
    return tr("In the test file: {sentence}", sentence=sentence)


def _counterpart(test: Table, table: Table, j: int) -> Column:
    """The test table's column: by name when both tables have names, and otherwise by place."""
    name = table.names[j]
    if test.is_sparse and table.is_sparse and name not in test.names:
        return Column.of_numbers(name, np.zeros(len(test)))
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


def _holding(data: Dataset, held_out: Flags) -> Dataset:
    return replace(data, held_out=held_out, test_share=min(float(held_out.mean()), MAX_TEST_SHARE))


def _imputed(data: Dataset, X: Floats) -> Dataset:
    gaps, training = np.isnan(X), ~data.held_out
    if (unknown := gaps[training].all(axis=0)).any():
        raise InputError(
            tr(
                "No training point has a value for “{name}”, so none can be imputed.",
                name=data.features[unknown.argmax()],
            )
        )
    rows, columns = np.nonzero(gaps)
    return replace(data, imputed=np.column_stack([data.ids[rows], columns]))
