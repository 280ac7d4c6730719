"""Reads pandas' DataFrames, and any rows that hold words. pandas is slow to import."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from ensemble_gui.model.arrays import Categories, Floats
from ensemble_gui.model.data.row_names import MOST_NAME_COLUMNS, RowNames, is_near_unique
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.reasons import reason


def _frame(table: Any, features: Sequence[str] | None) -> pd.DataFrame:
    """`features` picks a frame's columns if it has them all, and otherwise renames them."""
    if hasattr(table, "columns"):
        own = {str(name): name for name in table.columns}
        if len(own) < len(table.columns):
            raise InputError(reason("feature-names"))
        names = features or list(own)
        lacking = [name for name in names if name not in own]
        if lacking and any(new != old and new in own for new, old in zip(names, own, strict=False)):
            raise InputError(reason("missing-feature", name=lacking[0]))
        taken = own if lacking else names
        frame = pd.DataFrame({j: table[own[name]] for j, name in enumerate(taken)})
    elif (cells := np.asarray(table, dtype=object)).ndim == 2:
        frame = pd.DataFrame(cells)
        names = features or [f"x{j + 1}" for j in frame.columns]
    else:
        raise InputError(reason("ragged"))
    if len({*map(str, names)}) != frame.shape[1]:
        raise InputError(reason("feature-names"))
    return frame.set_axis([*map(str, names)], axis=1)


def _numbers(column: pd.Series) -> Floats | None:
    if isinstance(column.dtype, pd.CategoricalDtype):
        return None
    if pd.api.types.infer_dtype(column) in ("boolean", "datetime64", "timedelta64"):
        return None
    try:
        return pd.to_numeric(column).to_numpy(np.float64, na_value=np.nan)
    except (ValueError, TypeError):
        return None


def _categories(column: pd.Series) -> Categories:
    if isinstance(column.dtype, pd.CategoricalDtype):
        return tuple(map(str, column.cat.categories))
    return tuple(sorted({*map(str, column.dropna().unique())}))


def _codes(column: pd.Series, categories: Categories) -> Floats:
    cells, distinct = pd.factorize(column)
    # One missing value turns a column's 7 into 7.0.
    places = {name.removesuffix(".0"): place for place, name in enumerate(categories)}
    places |= {f"{name}.0": place for name, place in places.items()}
    places |= {name: place for place, name in enumerate(categories)}
    return np.array([*(places.get(str(each), np.nan) for each in distinct), np.nan])[cells]


def is_unnamed(columns: Iterable[Any]) -> bool:
    """Whether these are only places, as pandas or we write them."""
    names = [*map(str, columns)]
    places = range(len(names))
    return names in ([f"{j}" for j in places], [f"x{j + 1}" for j in places])


def array_of(table: Any, features: Sequence[str], known: Sequence[Categories]) -> Floats:
    frame = _frame(table, None if hasattr(table, "columns") else features)
    is_apart = frame.shape[1] == len(features) and not {*frame} & {*features}
    if is_apart and (is_unnamed(frame) or is_unnamed(features)):
        frame = frame.set_axis(features, axis=1)
    X = np.empty((len(frame), len(features)))
    for j, (name, categories) in enumerate(zip(features, known, strict=True)):
        if name not in frame:
            raise InputError(reason("missing-feature", name=name))
        values = _codes(frame[name], categories) if categories else _numbers(frame[name])
        if values is None:
            raise InputError(reason("words-for-numbers", name=name))
        X[:, j] = values
    return X


def frame_of(X: Floats, features: Sequence[str], known: Sequence[Categories]) -> pd.DataFrame:
    frame = pd.DataFrame(X, copy=True)
    for j, categories in enumerate(known):
        if categories:
            frame[j] = pd.Categorical.from_codes(frame[j].fillna(-1).astype(int), categories)
    return frame.set_axis(features, axis=1)


def read_frame(
    table: Any, features: Sequence[str] | None
) -> tuple[Floats, dict[str, Categories], RowNames | None]:
    """Its index and any column of near-unique words name the rows, and are no features."""
    frame = _frame(table, features)
    kept: dict[str, Categories] = {}
    names = {} if frame.index.equals(pd.RangeIndex(len(frame))) else {"index": frame.index}
    if frame.index.name is not None:
        names = {str(frame.index.name): frame.index}
    for name, column in frame.items():
        categories = () if _numbers(column) is not None else _categories(column)
        is_declared = isinstance(column.dtype, pd.CategoricalDtype)
        if not is_declared and is_near_unique(len(categories), column.count()):
            names[name] = column.astype(object).fillna("")
        else:
            kept[name] = categories
    cells = {name: [*map(str, names[name])] for name in list(names)[:MOST_NAME_COLUMNS]}
    row_names = replace(RowNames.of(np.arange(len(frame)) + 1, cells), index=frame.index)
    return array_of(frame, [*kept], [*kept.values()]), kept, row_names if cells else None
