"""The file behind a data set, read again so that a script relies on it only if it still serves."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.io.readers.any_format import open_table, open_test_table
from ensemble_gui.io.tabular.importing import TableSource, import_table
from ensemble_gui.io.tabular.points import Choice
from ensemble_gui.io.tabular.table import Table
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.limits import InputError


@dataclass(frozen=True, eq=False)
class Original:
    source: TableSource
    table: Table
    test: Table | None
    choice: Choice
    data: Dataset  # As imported, so a point's id is its row here.


def original_of(data: Dataset, source: TableSource | None) -> Original | None:
    """None unless the data is an edit of the file as it stands."""
    if source is None or not all(f.is_file() for f in (source.path, source.test_file) if f):
        return None  # A pipe can be read only once.
    try:
        table = open_table(source.path, source.sheet, source.encoding)
        test = open_test_table(source.test_file, source.encoding) if source.test_file else None
        choice = source.choice
        if max(choice.label, *choice.features) >= len(table.columns):
            return None
        imported = import_table(table, choice, test, seed=source.seed).data
    except InputError:
        return None
    return Original(source, table, test, choice, imported) if is_edit_of(imported, data) else None


def is_edit_of(read: Dataset, data: Dataset) -> bool:
    """Whether most of the points are still where `read` has them."""
    if data.categories != read.categories or data.weights is not None:
        return False
    unmoved = np.count_nonzero(data.ids < len(read)) - len(changed_rows(read, data, "X"))
    return bool(2 * unmoved > len(data))


def changed_rows(read: Dataset, data: Dataset, array: str) -> Ints:
    """The rows of `data`, other than added ones, that differ from the file's in that array."""
    kept = data.ids[data.ids < len(read)]
    was, now = getattr(read, array)[kept], getattr(data, array)[: len(kept)]
    if array != "X":
        return np.flatnonzero(was != now)
    differs = (was != now) & ~(np.isnan(was) & np.isnan(now))
    # A filled gap follows the training points, and one that has been given a value needs saying.
    for each, is_change in ((read, True), (data, False)):
        if each.imputed is not None:
            ids, columns = each.imputed[np.isin(each.imputed[:, 0], kept)].T
            differs[kept.searchsorted(ids), columns] = is_change
    return np.flatnonzero(differs.any(axis=1))
