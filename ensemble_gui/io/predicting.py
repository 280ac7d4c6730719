"""Predicts a table of new rows, which need have no label, and writes it out with the answers."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from ensemble_gui.io.disk import shown_name
from ensemble_gui.io.export.results_csv import csv_bytes
from ensemble_gui.io.model_file import as_read_by, with_model
from ensemble_gui.io.readers.any_format import open_table
from ensemble_gui.io.tabular.cells import are_codes, folded, is_placeholder, readings, text_of
from ensemble_gui.io.tabular.columns import Column
from ensemble_gui.io.tabular.exported import SCORE, guarded, unguarded
from ensemble_gui.io.tabular.points import as_numbers
from ensemble_gui.io.tabular.roles import holds_text
from ensemble_gui.io.tabular.table import Table, find_column, named
from ensemble_gui.model.arrays import Categories, Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import typical
from ensemble_gui.model.ensembles.opened import LiveModel, ModelFile
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.external.model_files import is_number, read_booster
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.opening.matching import columns_for, model_file
from ensemble_gui.model.progress import report
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.model.trace import Trace, fit
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.names import is_placeholder_name
from ensemble_gui.text.spreadsheet import as_spreadsheet_text
from ensemble_gui.text.translation import tr

PREDICTED = "Predicted"
ROWS_AT_ONCE = 20_000


@dataclass(frozen=True)
class Predicted:
    content: bytes  # As CSV.
    count: int
    notes: tuple[str, ...]  # How the table was read, where that is not plain.

    def told(self, path: Path) -> str:
        done = tr(
            "Predicted {n} row, in {name}.|Predicted {n:,} rows, in {name}.",
            n=self.count,
            name=shown_name(path),
        )
        return " ".join([done, *self.notes])


def require_apart(out: Path, inputs: Iterable[str | Path | None]) -> None:
    for path in filter(None, inputs):
        if os.path.exists(out) and os.path.exists(path) and out.samefile(path):
            raise InputError(
                tr("“{name}” is being read, so write to another file.", name=shown_name(out))
            )


def predict_file(trace: Trace, lens: Lens, path: Path, encoding: str | None = None) -> Predicted:
    """Every row and column of the table, and then the prediction and the class scores."""
    model = trace.method if isinstance(trace.method, ModelFile) else None
    try:
        table = as_read_by(model.text if model else None, open_table(path, None, encoding))
        table = table.with_blanks or table
        needed = sorted({*(model.sources if model else trace.experiment.used_features)})
        columns = _matched(table, trace.data.features, needed)
        trace = _with_model_categories(trace, model, columns) if model else trace
        X, notes = _values(table, columns, trace.data, trace.method.is_fixed)
    except InputError as error:
        raise InputError(tr("In {name}: {why}", name=shown_name(path), why=error)) from error
    if isinstance(trace.method, LiveModel) and (number := trace.method.missing_value) is not None:
        X[is_number(X, number) & ~np.array([*map(bool, trace.data.categories)])] = np.nan
    ensemble, parts = trace.stage(lens).ensemble, []
    for start in range(0, len(X), ROWS_AT_ONCE):
        report(start / len(X), "following")
        parts.append(ensemble.scores(X[start : start + ROWS_AT_ONCE]))
    scores = np.hstack(parts)
    answers = {PREDICTED: ensemble.decider(scores).tolist()}
    if classes := [label.name for label in trace.data.classes]:
        names = [*map(guarded, classes), ""]  # The last is a rejection.
        answers = {PREDICTED: [names[c] for c in answers[PREDICTED]]}
        answers |= {SCORE + name: own.tolist() for name, own in zip(classes, scores, strict=True)}
    # A column of the user's gives way to one of ours that has its name.
    ours = [Column.of_numbers(name, np.empty(0)) for name in answers]
    own = named([*ours, *(replace(column, role="") for column in table.columns)])[len(ours) :]
    rows = zip(*map(_as_written, table.columns), *answers.values(), strict=True)
    content = csv_bytes([*(column.name for column in own), *answers], rows)
    return Predicted(content, len(X), (*table.notes, *notes))


def _matched(table: Table, features: Sequence[str], needed: list[int]) -> dict[int, Column]:
    """Each feature's column: by name or, if either table has no names, by place."""
    known = {folded(name) for name in table.names}
    lacking = [features[j] for j in needed if folded(features[j]) not in known]
    is_unnamed = len(lacking) == len(needed) and all(map(is_placeholder_name, features))
    if lacking and table.stored is not None:  # A sparse table may leave out whole columns.
        absent = (Column.of_numbers(name, np.full(len(table), table.absent)) for name in lacking)
        table = replace(table, columns=(*table.columns, *absent))
    elif lacking and (is_unnamed or not table.has_header) and len(table.columns) == len(features):
        return {j: table.columns[j] for j in needed}
    elif lacking:
        raise InputError(
            tr(
                "The model needs column {names}, and the columns are {found}."
                "|The model needs columns {names}, and the columns are {found}.",
                n=len(lacking),
                names=listing([f"“{name}”" for name in lacking]),
                found=listing(table.names),
            )
        )
    return {j: table.columns[find_column(table.names, features[j])] for j in needed}


def _with_model_categories(trace: Trace, model: ModelFile, columns: dict[int, Column]) -> Trace:
    """A model file may know categories that the table it was opened on lacks."""
    booster, added = read_booster(model.text), dict[int, list[str]]()
    for j, column in columns.items():
        if known := {*map(_meaning, trace.data.categories[j])}:
            added[j] = [word for word in column.categories.names if _meaning(word) not in known]

    def extended() -> Experiment:
        words = tuple((*own, *added.get(j, ())) for j, own in enumerate(trace.data.categories))
        data, wider = model_file(replace(trace.data, categories=words), model.text, booster)
        return replace(trace.experiment, data=data, method=model.but(codes=wider.codes))

    if any(added.values()):
        with suppress(InputError):  # It has no names for its categories.
            wider: Any = extended().method
            for codes, j in zip(wider.codes, model.sources, strict=True):
                pairs = zip(added.get(j, ()), codes[len(trace.data.categories[j]) :], strict=False)
                added[j] = [word for word, code in pairs if code is not None]
            return fit(extended())
    return trace


def _values(
    table: Table, columns: dict[int, Column], data: Dataset, is_exact: bool
) -> tuple[Floats, list[str]]:
    X, notes = np.zeros((len(table), len(data.features))), []
    for j, column in columns.items():
        if data.categories[j]:
            X[:, j], told = _codes(column, data.categories[j], is_exact)
        else:
            column, told = as_numbers(table, column, column)
            if not (column.has_number.any() or all(map(is_placeholder, column.word_counts))):
                raise InputError(holds_text(column))
            X[:, j] = column.values
        notes += told
    if data.imputed is not None:
        X = np.where(np.isnan(X), typical(data.X[~data.held_out], data.categories), X)
    return X, notes


def _meaning(word: str) -> float | str:
    """The same for 1 and 1.0, and for TRUE and True, which programs write in their own ways."""
    word = unguarded(word)
    ways = {} if are_codes([word]) else readings(word)
    return next(iter(ways.values()), word.lower() if word.lower() in ("true", "false") else word)


def _codes(column: Column, categories: Categories, is_exact: bool) -> tuple[Floats, list[str]]:
    """To a model from elsewhere, which `is_exact`, another spelling is another category."""
    if column.written:  # So that NA is a category if it was one in training.
        column = Column.of(column.name, column.written, declared=categories)
    words, rows = column.categories
    codes = np.full(len(words) + 1, np.nan)  # The last is for a missing value.
    for form in (str, _meaning, *[folded] * (not is_exact)):
        places = {form(name): place for place, name in enumerate(categories)}
        codes = np.where(
            np.isnan(codes), [*(places.get(form(w), np.nan) for w in words), np.nan], codes
        )
    if not (unseen := np.isnan(codes[rows]) & column.present).any():
        return codes[rows], []
    note = tr(
        "In column “{name}”, “{word}” was not seen in training, and counts as missing."
        "|In column “{name}”, {n:,} cells such as “{word}” were not seen in training, and count "
        "as missing.",
        n=int(unseen.sum()),
        name=column.name,
        word=words[rows[unseen.argmax()]][:40],
    )
    return codes[rows], [note]


def _as_written(column: Column) -> list[object]:
    """Numbers with a decimal point, and all else as text that a spreadsheet leaves alone."""
    values, numbers = column.values, column.values.astype(object)
    is_whole = (values == np.floor(values)) & (np.abs(values) < 2**53)
    numbers[is_whole] = values[is_whole].astype(np.int64)
    if not column.written:
        return np.where(np.isnan(values), "", numbers).tolist()
    texts = [cell if isinstance(cell, str) else text_of(cell) for cell in column.written.distinct]
    is_text = column.kind == "text" or column.doubt or are_codes(texts)
    cells = np.array([*map(as_spreadsheet_text, texts)], dtype=object)[column.written.rows]
    return np.where(np.isnan(values) | bool(is_text), cells, numbers).tolist()


def model_alone(text: str, table: Table, missing: float | None, classes: Sequence[str]) -> Trace:
    """A model file on rows without a label. Those made up for them must never be scored."""
    booster, table = read_booster(text), as_read_by(text, table)
    is_worded = [column.kind == "text" for column in table.columns]
    used = [table.columns[j] for j in sorted({*columns_for(booster, table.names, is_worded)})]
    names = [*classes] or [*map(str, range(booster.class_count))]
    if len({*names}) != booster.class_count:
        raise InputError(tr("The model has {count} classes.", count=booster.class_count))
    words = tuple(tuple(c.categories.names) if c.kind == "text" else () for c in used)
    X = [_codes(c, own, True)[0] if own else c.values for c, own in zip(used, words, strict=True)]
    task: TaskName = "classification" if names else "regression"
    features, y = [column.name for column in used], np.zeros(len(table), dtype=int)
    data = Dataset.of(np.column_stack(X), y, features, range(len(names)), task)
    experiment = with_model(Experiment(replace(data, categories=words)), text, missing)
    labels = (replace(c, name=name) for c, name in zip(experiment.data.classes, names, strict=True))
    return fit(replace(experiment, data=replace(experiment.data, classes=tuple(labels))))
