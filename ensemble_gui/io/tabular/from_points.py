"""The open points as a table, so that another column can become the label with every edit kept."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ensemble_gui.io.tabular import exported
from ensemble_gui.io.tabular.columns import Column, Repeated, Role
from ensemble_gui.io.tabular.table import Table, named
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.encoding import slots


def table_of_points(data: Dataset) -> Table:
    """Without label noise, and with a gap again wherever one was filled in."""
    X = data.X.copy()
    if data.imputed is not None:
        ids, places = data.imputed[np.isin(data.imputed[:, 0], data.ids)].T
        X[data.ids.searchsorted(ids), places] = np.nan
    columns = [
        _categories(name, words, slots(values, len(words)))
        if words
        else Column.of_numbers(name, values)
        for name, words, values in zip(data.features, data.categories, X.T, strict=True)
    ]
    columns.append(_categories(data.target_name, [c.name for c in data.classes], data.own_y))
    sets = np.where(data.held_out, exported.TEST, exported.TRAIN).tolist()
    columns.append(_beside(data, exported.HEADINGS[1], sets, "split"))
    if data.row_names:
        own = data.row_names.keeping(data.ids)
        names = zip(own.headings, own.cells, strict=True)
        columns += [_beside(data, heading, cells, "name") for heading, cells in names]
        columns.append(_beside(data, exported.ROW, own.row_tags.tolist(), "row"))
    return Table(named(columns), np.arange(len(data)) + 1, has_header=True)


def _categories(name: str, words: Sequence[str], codes: Ints) -> Column:
    column = Column.of(name, Repeated([*words, ""], codes), declared=tuple(words))
    return replace(column, is_nominal=True)


def _beside(data: Dataset, name: str, cells: Sequence[str], role: Role) -> Column:
    """Added points come last, and have no cell."""
    return replace(Column.of(name, [*cells, *[""] * (len(data) - len(cells))]), role=role)
