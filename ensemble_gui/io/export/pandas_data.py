"""Code that makes `X`, `y` and `held_out` for another library.

It uses pandas alone if pandas finds these very points in the file, and that takes few lines.
"""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ensemble_gui.io.cell_values import cell_writer
from ensemble_gui.io.export.data_code import MOST_LISTED, Original, remade
from ensemble_gui.io.export.python_code import Code, Writer
from ensemble_gui.io.readers.delimited import every_digit
from ensemble_gui.io.tabular.table import Table
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import InputError

Options = dict[str, Any]

MOST_LINES = 40
SEPARATORS: tuple[Options, ...] = ({}, {"sep": ";"}, {"sep": "\t"}, {"sep": "|"}, {"sep": r"\s+"})
SPELLINGS: tuple[Options, ...] = (
    {},
    {"na_values": "?", "skipinitialspace": True},
    {"na_values": ["", "?", "NA", "N/A", "NaN"], "keep_default_na": False},
    {"decimal": ","},
)


def pandas_data(
    writer: Writer, experiment: Experiment, codes: Ints, original: Original | None
) -> str:
    """`codes` has the library's number for each class."""
    data = experiment.data
    coded = codes[data.y] if data.classes else data.y
    if original:
        tried = _from_file(Writer(), data, coded, original)
        if tried and tried.count("\n") < MOST_LINES:
            writer.alias("pandas", "pd")
            return tried
    is_worth_remaking = original or data.X.size > MOST_LISTED
    if not (is_worth_remaking and (ours := remade(writer, experiment, original))):
        return _listed(writer, data, coded)
    is_renumbered = data.classes and (codes != range(len(codes))).any()
    y = f"{writer.numpy('array', codes)}[data.y]" if is_renumbered else "data.y"
    return _lines(ours, f"X, y, held_out = data.frame(), {y}, data.held_out")


def _listed(writer: Writer, data: Dataset, y: Ints) -> str:
    writer.alias("pandas", "pd")
    cells = cell_writer(data, data.categories)(slice(None))
    gaps = {name: "float" for name, has in zip(data.features, data.has_missing, strict=True) if has}
    return _lines(
        f"X = {writer.call('pd.DataFrame', cells, columns=list(data.features))}",
        _typed(writer, data, gaps),
        f"y = {writer.call('pd.Series', y)}",
        _held_out(writer, data, np.arange(len(data))),
    )


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _typed(writer: Writer, data: Dataset, others: dict[str, str]) -> str:
    """The order of the categories is theirs in the window, since it settles ties."""
    types = dict(others)
    for name, words, codes in zip(data.features, data.categories, data.X.T, strict=True):
        if words:
            is_plain = list(words) == sorted(words) and np.isin(range(len(words)), codes).all()
            types[name] = "category" if is_plain else writer.call("pd.CategoricalDtype", [*words])
    return f"X = {writer.call('X.astype', types)}" if types else ""


def _held_out(writer: Writer, data: Dataset, index: Ints) -> str:
    if not data.held_out.any():
        return ""
    if data.held_out[(first := data.held_out.argmax()) :].all():
        return f"held_out = X.index >= {index[first]}"
    return f"held_out = {writer.call('X.index.isin', index[data.held_out])}"


def _read(path: Path, options: Options, **more: Any) -> pd.DataFrame | None:
    with suppress(ValueError, OSError, EOFError), warnings.catch_warnings(action="ignore"):
        return pd.read_csv(path, **options, **more)
    return None


def _layout(path: Path, table: Table, names: list[str]) -> Options | None:
    """The options under which pandas sees the same columns."""
    options: Options = {} if table.has_header else {"header": None}
    if above := int(table.row_numbers[0]) - 1 - table.has_header:
        options["skiprows"] = above
    if table.encoding.lower() not in ("ascii", "utf-8", "utf-8-sig"):
        options["encoding"] = table.encoding
    for separator in SEPARATORS if table.encoding else ():
        head = _read(path, separator | options, nrows=5)
        if head is not None and head.shape[1] == len(names):
            renaming = {} if list(head) == names else {"header": 0, "names": names}
            return separator | renaming | options
    return None


def _readings(original: Original) -> Iterator[tuple[list[tuple[Path, Options]], pd.DataFrame]]:
    """Ever less usual ways to read the files, each with what it gives."""
    table, test, source = original.table, original.test, original.source
    choice = source.choice
    files = [(source.path, _layout(source.path, table, table.names))]
    if test and source.test_file:
        names = test.names if test.has_header and table.has_header else table.names
        files.append((source.test_file, _layout(source.test_file, test, names)))
    words = [choice.label] * (choice.task == "classification")
    words += [j for j in choice.features if choice.is_categorical(table, j)]
    common = ({"dtype": {table.names[j]: "str" for j in words}} if words else {}) | every_digit()
    for spelling in SPELLINGS if all(layout is not None for _, layout in files) else ():
        readings = [(path, (layout or {}) | spelling | common) for path, layout in files]
        frames = [_read(*each) for each in readings]
        if all(frame is not None for frame in frames):
            yield readings, pd.concat(frames, ignore_index=True)


def _places(original: Original) -> Ints:
    """Of each imported point among the files' rows."""
    names, table, test = original.data.row_names, original.table, original.test
    assert names
    if len(original.data) == len(table) + len(test or ()):
        return original.data.ids
    own, others = np.split(names.rows, [names.first_in_test_file])
    later = test.row_numbers.searchsorted(others) + len(table) if test else others
    return np.append(table.row_numbers.searchsorted(own), later)


def _from_file(writer: Writer, data: Dataset, y: Ints, original: Original) -> str | None:
    if data.ids[-1] >= len(original.data):
        return None
    label, index = original.table.names[original.source.choice.label], _places(original)[data.ids]
    features, fillings = list(data.features), _fillings(data)

    def has_the_points(table: pd.DataFrame) -> bool:
        with suppress(LookupError, TypeError, InputError):
            X, labels = table.iloc[index][features], table.iloc[index][label]
            is_typed = [*X.select_dtypes("number")] == _numeric(data) and labels.notna().all()
            if is_typed and (data.classes or labels.dtype.kind in "iuf"):
                return np.array_equal(data.schema.array(X.fillna(fillings)), data.X, equal_nan=True)
        return False

    if not (found := next((r for r in _readings(original) if has_the_points(r[1])), None)):
        return None
    readings, table = found
    own = table.iloc[index]
    reads = [writer.call("pd.read_csv", str(path), **options) for path, options in readings]
    read = writer.call("pd.concat", reads, ignore_index=True) if len(reads) > 1 else reads[0]
    dropped = np.setdiff1d(table.index, index)
    if data.classes:
        classes = pd.Series(y, index).groupby(own[label]).agg(lambda ys: ys.mode()[0]).to_dict()
        labels, read_y = writer.call(f"table[{label!r}].map", classes), own[label].map(classes)
    else:
        labels, read_y = Code(f"table[{label!r}].astype(float)"), own[label]
    changed = read_y != y
    return _lines(
        f"table = {read}",
        f"table = {writer.call('table.drop', index=dropped)}" * bool(len(dropped)),
        f"X = table[{writer.code(features)}]",
        f"X = {writer.call('X.fillna', fillings)}" * bool(fillings),
        _typed(writer, data, {}),
        f"y = {labels}",
        f"y.loc[{writer.code(index[changed])}] = {writer.code(y[changed])}" * bool(changed.any()),
        _held_out(writer, data, index),
    )


def _numeric(data: Dataset) -> list[str]:
    return [name for name, words in zip(data.features, data.categories, strict=True) if not words]


def _fillings(data: Dataset) -> dict[str, float | str]:
    """What the window filled each feature's gaps with."""
    (rows, columns), fillings = data.imputed_cells, {}
    for j, first in zip(*np.unique(columns, return_index=True), strict=True):
        value, words = data.X[rows[first], j], data.categories[j]
        fillings[data.features[j]] = words[int(value)] if words else float(value)
    return fillings
