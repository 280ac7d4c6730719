"""Reads Parquet files with pyarrow, which is large and so is an extra."""

import re
from typing import Any

import numpy as np

from ensemble_gui.io.disk import or_else, require_size
from ensemble_gui.io.tabular.cells import text_of
from ensemble_gui.io.tabular.columns import Cells, Repeated, Role
from ensemble_gui.io.tabular.layout import TableLayout
from ensemble_gui.io.tabular.table import Table, require_matrix, table_of_columns
from ensemble_gui.model.limits import InputError
from ensemble_gui.paths import IS_BUNDLE
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.reasons import reason
from ensemble_gui.text.translation import tr

SIGNATURE = re.compile(rb"PAR1[\x00-\x08\x10-\x1f]")  # A text file's first heading may be PAR1.


def read_parquet(content: bytes) -> Table:
    try:
        import pyarrow as pa
        import pyarrow.parquet as pq
    except ImportError as error:
        mend = tr("To read Parquet files, run “{command}”.", command="pip install pyarrow")
        raise InputError(reason("not-bundled", name="Parquet") if IS_BUNDLE else mend) from error

    with or_else(tr("The Parquet file is cut short or damaged.")):
        file = pq.ParquetFile(pa.BufferReader(content))
        about, schema = file.metadata, file.schema_arrow
        require_matrix(about.num_rows, len(schema))
        require_size(sum(about.row_group(g).total_byte_size for g in range(about.num_row_groups)))
        wanted = [field for field in schema if _is_plain(field.type)]
        names = [field.name for field in wanted]
        # As a dictionary, a word that recurs is held once.
        file = pq.ParquetFile(pa.BufferReader(content), read_dictionary=names)
        columns = file.read(list(dict.fromkeys(names)), use_threads=False)
        cells = [_cells(column.combine_chunks()) for column in columns.columns]
        names = columns.column_names
        pandas = schema.pandas_metadata or {}
        index = _index(pandas, names, cells, about.num_rows)
        nominal = {field.name for field in wanted if pa.types.is_dictionary(field.type)}
        nominal |= {
            c["name"] for c in pandas.get("columns", ()) if c["pandas_type"] == "categorical"
        }
    names, cells = [*index, *names], [*index.values(), *cells]
    roles: dict[int, Role] = dict.fromkeys(range(len(index)), "name")
    declared = {j: _used(cells[j]) for j, name in enumerate(names) if name in nominal}
    layout = TableLayout(0, len(names), tuple(map(text_of, names)), roles, declared=declared)
    table = table_of_columns(cells, layout, np.arange(about.num_rows) + 1)
    if others := [field.name for field in schema if field not in wanted]:
        note = tr(
            "Column {names} is left out: it holds neither numbers nor words."
            "|Columns {names} are left out: they hold neither numbers nor words.",
            n=len(others),
            names=listing(others),
        )
        return table.noting(note)
    return table


def _is_plain(kind: Any) -> bool:
    from pyarrow import types

    if types.is_dictionary(kind):
        return _is_plain(kind.value_type)
    texts = (types.is_string, types.is_large_string, types.is_string_view)
    return any(test(kind) for test in (types.is_primitive, types.is_decimal, types.is_null, *texts))


def _cells(column: Any) -> Cells:
    from pyarrow import types

    kind = column.type
    if types.is_null(kind):
        return np.full(len(column), np.nan)
    if types.is_integer(kind) or types.is_floating(kind) or types.is_decimal(kind):
        values = column.cast("float64", safe=False).to_numpy(zero_copy_only=False)
        if not (types.is_integer(kind) and (np.abs(values) >= 2**53).any()):  # A long id.
            return values
    if types.is_temporal(kind):
        column = column.cast("string")
    column = column.dictionary_encode()
    distinct = ["" if cell is None else str(cell) for cell in column.dictionary.to_pylist()]
    rows = column.indices.cast("int64").fill_null(len(distinct)).to_numpy()
    return Repeated([*distinct, ""], rows)


def _used(cells: Cells) -> tuple[str, ...]:
    """A dictionary outlives the rows that a filter took away."""
    if not isinstance(cells, Repeated):
        return ()
    return tuple(filter(None, (text_of(cells.distinct[row]) for row in np.unique(cells.rows))))


def _index(
    pandas: dict[str, Any], names: list[str], cells: list[Cells], size: int
) -> dict[str, Cells]:
    """Takes a frame's index out of the columns. A range is stored as its start and step."""
    found: dict[str, Cells] = {}
    for index in pandas.get("index_columns", ()):
        if index in names:
            j = names.index(index)
            found[re.sub(r"^__index_level_0__$", "index", names.pop(j))] = cells.pop(j)
        elif isinstance(index, dict):
            name, start, step = index["name"], index["start"], index["step"]
            if name or (start, step) != (0, 1):
                found[str(name or "index")] = start + step * np.arange(size, dtype=np.float64)
    return found
