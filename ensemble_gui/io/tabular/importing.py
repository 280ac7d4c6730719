"""Makes a data set from a table and the user's choice of columns, and says what is left out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ensemble_gui.io.tabular.columns import NO_TEXT
from ensemble_gui.io.tabular.exported import is_numeric_target
from ensemble_gui.io.tabular.label_column import has_too_many_classes, usual_task
from ensemble_gui.io.tabular.points import (
    ColumnChoice,
    Gaps,
    Points,
    held_out_points,
    points_of,
    row_names_of,
)
from ensemble_gui.io.tabular.roles import decides, suggest, tracking
from ensemble_gui.io.tabular.spellings import (
    Classes,
    Spellings,
    classes_of,
    require_classes,
    spellings_of,
)
from ensemble_gui.io.tabular.table import Table, find_column, find_columns
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.split import default_split, given_split, hold_out
from ensemble_gui.model.ensembles.method import Method
from ensemble_gui.model.limits import MAX_CLASSES, InputError
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr


class UnclearLabel(InputError):
    """The table can be used once its label column is chosen."""


@dataclass(frozen=True)
class TableSource:
    """A file, and how it was read. Whatever is None was found from its content."""

    path: Path
    choice: ColumnChoice
    sheet: str | None = None
    encoding: str | None = None
    test_file: Path | None = None
    seed: int = 0


@dataclass(frozen=True)
class Imported:
    data: Dataset
    notes: tuple[str, ...]  # What was left out, changed or doubted, with the columns left out last.
    rows_left_out: int
    columns_left_out: int
    gaps: int  # Kept or filled in.
    spellings_merged: int
    model: Method | None = None  # From elsewhere, if the table was opened for one.
    source: TableSource | None = None  # Set by the preview of a file.


def choose(
    table: Table,
    label: str | None = None,
    features: Sequence[str] = (),
    gaps: Gaps = "keep",
    categorical: Sequence[str] = (),
    task: TaskName | None = None,
) -> ColumnChoice:
    """Columns by name or number, or else as suggested. Refuses to guess an unclear label."""
    given = None if label is None else find_column(table.names, label)
    chosen, typed = find_columns(table.names, features), find_columns(table.names, categorical)
    suggestion = suggest(table.columns, given, gaps == "keep", task)
    rest = [j for j in suggestion.candidates if j not in chosen]
    rest = [j for j in rest if usual_task(table.columns[j]) == "classification"] or rest
    if suggestion.label is None and chosen and len(rest) == 1:
        suggestion = suggest(table.columns, rest[0], gaps == "keep", task)
    if (found := suggestion.label) is not None:
        chosen = chosen or tuple(sorted({*suggestion.features, *typed} - {found}))
        types = dict.fromkeys(typed, True)
        return ColumnChoice(found, chosen, gaps, categorical=types, task=suggestion.task)
    if len(table.columns) < 2:
        raise InputError(tr("The table has one column, and needs a feature and a label."))
    names = [table.names[j] for j in suggestion.candidates]
    if has_too_many_classes(last := table.columns[-1]):
        raise UnclearLabel(
            tr(
                "The last column, “{name}”, has {count:,} classes, and the limit is {limit}. Merge "
                "some of them, or choose another label column.",
                name=last.name,
                count=last.distinct,
                limit=MAX_CLASSES,
            )
        )
    if names:
        raise UnclearLabel(
            tr("The label is unclear, so choose its column; likely: {names}.", names=listing(names))
        )
    if task == "classification":
        require_classes(last, last.distinct)
    raise UnclearLabel(
        tr(
            "No column looks like the label, so choose one of {names}.",
            names=listing(table.names),
        )
    )


def import_table(
    table: Table,
    choice: ColumnChoice,
    test: Table | None = None,
    test_share: float | None = None,
    seed: int = 0,
) -> Imported:
    """The data set, split by `test` or `test_share`, else the table's own marks, else as usual.

    Splitting is done here because imputing must know which points it may learn from.
    """
    if test is not None and test_share is not None:
        raise InputError(tr("Give either a test file or a test share, not both."))
    suggestion = suggest(table.columns, choice.label, choice.gaps == "keep", choice.task)
    reasons, split = suggestion.left_out, suggestion.split
    if not choice.features:
        raise InputError(_no_features(table, reasons))
    if choice.label in choice.features:
        raise InputError(
            tr("“{name}” cannot be both the label and a feature.", name=table.names[choice.label])
        )
    parts = [points_of(table, choice)]
    if test is not None:
        parts.append(held_out_points(test, table, choice))

    labels, first = [part.labels for part in parts], parts[0]
    if choice.task == "regression":
        classes = Classes([], np.concatenate([each.values for each in labels]), {}, [])
        deciding = [c.name for c in first.features if tracking(c, first.labels.values)]
    else:
        classes = classes_of(labels, table.classes, choice.exact_labels)
        y, typed = classes.y[: first.kept.sum()], zip(choice.features, first.features, strict=True)
        deciding = [
            c.name for j, c in typed if not choice.is_categorical(table, j) and decides(c, y)
        ]
    words = _words(parts, choice)
    names, keys = [table.names[j] for j in choice.features], range(len(classes.names))
    label = table.columns[choice.label]
    is_exported = (table.classes and label.role == "label") or is_numeric_target(label)
    data = replace(
        Dataset.of(_values(parts, words), classes.y, names, keys, choice.task),
        classes=tuple(map(Label, classes.names, keys)),
        categories=tuple(tuple(words[k].names) if k in words else () for k in range(len(names))),
        row_names=row_names_of(parts, choice),
        target_name=table.target_name if is_exported else label.name,
    )
    split_notes = []
    if test is not None:
        data = given_split(data, np.arange(len(data)) >= parts[0].kept.sum())
    elif test_share is not None:
        data = hold_out(data, test_share, seed)
    elif split is not None:
        data = given_split(data, split.held_out[parts[0].kept])
        split_notes = split.notes(parts[0].kept, table.row_numbers)
    else:
        data = default_split(data, seed)
    if split is not None and (test is not None or test_share is not None):
        reasons[split.column] = tr(
            "The split in column “{name}” is not used, because another was asked for.",
            name=table.names[split.column],
        )

    notes = [_leak(deciding)] if deciding else []
    notes += [*split_notes, *(note for part in parts for note in part.notes), *classes.notes]
    notes += [_slips(names[k], found.merged) for k, found in words.items() if found.merged]
    gaps = int(np.count_nonzero(np.isnan(data.X)))
    if gaps and choice.gaps == "fill":
        data = _imputed(data)
        notes.append(
            tr(
                "{n} missing value is filled in with the training points' median or commonest "
                "category.|{n:,} missing values are filled in with the training points' medians "
                "or commonest categories.",
                n=gaps,
            )
        )
    notes += [why for j, why in reasons.items() if j not in choice.features]
    rows = sum(int((~part.kept).sum()) for part in parts)
    merged = len(classes.merged) + sum(len(found.merged) for found in words.values())
    return Imported(data, tuple(notes), rows, len(table.columns) - len(names) - 1, gaps, merged)


def _leak(names: list[str]) -> str:
    return tr(
        "Column {names} alone decides the label. Leave it out if it is known only afterwards."
        "|Columns {names} each decide the label alone. Leave out any known only afterwards.",
        n=len(names),
        names=listing([f"“{name}”" for name in names], 4),
    )


def _no_features(table: Table, reasons: dict[int, str]) -> str:
    if doubtful := [why for j, why in reasons.items() if table.columns[j].doubt]:
        return doubtful[0]
    return tr("The table needs a column of numbers or categories as a feature, besides the label.")


def _words(parts: list[Points], choice: ColumnChoice) -> dict[int, Spellings]:
    """For each categorical feature, by its place among the features."""
    words = {}
    for k, j in enumerate(choice.features):
        if choice.is_categorical(parts[0].table, j):
            columns = [part.features[k] for part in parts]
            exact = choice.exact_labels or columns[0].role == "feature"
            words[k] = spellings_of(columns, exact, columns[0].declared)
    return words


def _slips(name: str, merged: dict[str, str]) -> str:
    slip, usual = next(iter(merged.items()))
    return tr(
        "In column “{name}”, “{spelling}” is read as “{usual}”.|In column “{name}”, {n:,} rare "
        "spellings are read as the usual ones, such as “{spelling}” as “{usual}”.",
        n=len(merged),
        name=name,
        spelling=slip,
        usual=usual,
    )


def _values(parts: list[Points], words: dict[int, Spellings]) -> Floats:
    blocks = []
    for p, part in enumerate(parts):
        columns = [column.values for column in part.features]
        for k, found in words.items():
            columns[k] = np.where(found.codes[p] == NO_TEXT, np.nan, found.codes[p])
        blocks.append(np.array(columns).T)
    return blocks[0] if len(blocks) == 1 else np.vstack(blocks)


def _imputed(data: Dataset) -> Dataset:
    gaps, training = np.isnan(data.X), ~data.held_out
    if (unknown := gaps[training].all(axis=0)).any():
        raise InputError(
            tr(
                "No training point has a value for “{name}”, so none can be imputed.",
                name=data.features[unknown.argmax()],
            )
        )
    rows, columns = np.nonzero(gaps)
    return replace(data, imputed=np.column_stack([data.ids[rows], columns]))
