"""Reads the formats that have a library of their own: workbooks and libsvm."""

import io
import re
import zipfile
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from ensemble_gui.io.disk import or_else, require_size
from ensemble_gui.io.tabular.cells import as_cells, is_number
from ensemble_gui.io.tabular.columns import Role
from ensemble_gui.io.tabular.layout import HEAD_ROWS, TableLayout, layout_of
from ensemble_gui.io.tabular.table import Table, require_matrix, table_of_columns, table_of_rows
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr

WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
LIBSVM = re.compile(
    r"(?:\s|#.*\n|[-+.\d]++ *\n)*+[-+.\deE]+(?:[ \t]+(?:\d+|qid):[-+.\deE]+)+[ \t]*(?:#.*)?(?:\n|$)"
)


def read_workbook(content: bytes, sheet: str | None) -> Table:
    """Read the named sheet, or else the visible one that starts with the most numbers."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    damaged = tr("The file is cut short, damaged, locked, too large, or not a workbook.")
    with or_else(damaged):
        if content.startswith(b"PK"):
            require_size(sum(p.file_size for p in zipfile.ZipFile(io.BytesIO(content)).infolist()))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [
            about.name
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
        ]
        if sheet is not None and sheet not in names:
            raise InputError(
                tr(
                    "There is no sheet “{name}”; the sheets are {names}.",
                    name=sheet,
                    names=listing(names),
                )
            )
        sheets = {name: book.get_sheet_by_name(name, load_merged_cells=False) for name in names}
        sheets = {name: cells for name, cells in sheets.items() if cells.height or name == sheet}
        if not sheets:
            raise InputError(tr("The file is empty."))
        for cells in sheets.values():
            require_size(cells.height * cells.width * 8)
        heads = {
            name: [as_cells(row) for row in cells.to_python(nrows=HEAD_ROWS)]
            for name, cells in sheets.items()
        }
        sheet = sheet or max(heads, key=lambda n: sum(is_number(c) for r in heads[n] for c in r))
        rows = _unmerged(book, sheet, sheets[sheet].to_python())
        layout = layout_of([as_cells(row) for row in rows[:HEAD_ROWS]])
        rows = rows[layout.start :]
    above = (sheets[sheet].start or (0, 0))[0]
    skipped = tuple(row + above for row in layout.skipped)
    layout = replace(layout, start=layout.start + above, skipped=skipped)
    table = replace(table_of_rows(map(as_cells, rows), layout), sheets=tuple(sheets), sheet=sheet)
    if others := [name for name in sheets if name != sheet]:
        note = tr("Only sheet “{name}” is read, not {names}.", name=sheet, names=listing(others))
        return table.noting(note)
    return table


def _unmerged(book: Any, sheet: str, rows: list[list[Any]]) -> list[list[Any]]:
    """With a merged cell's value in every row that it spans."""
    from python_calamine import MergedCellsNotSupported

    if any("" in row for row in rows):  # Finding the merges means reading the sheet again.
        with suppress(MergedCellsNotSupported):
            cells = book.get_sheet_by_name(sheet, load_merged_cells=True)
            top, left = cells.start
            for (first, j), (last, _) in cells.merged_cell_ranges:
                if first >= top and 0 <= j - left < cells.width:
                    for row in rows[first - top + 1 : last - top + 1]:
                        row[j - left] = rows[first - top][j - left]
    return rows


def read_libsvm(text: str) -> Table:
    from sklearn.datasets import load_svmlight_file

    # Told where numbering starts, or a test set without feature 0 would shift by a column.
    first = 0 if re.search(r"[ \t]0:", re.sub("#.*", "", text)) else 1
    with or_else(tr("The libsvm file is cut short or damaged.")):
        X, y = load_svmlight_file(io.BytesIO(text.encode()), zero_based=not first)
    require_matrix(X.shape[0], X.shape[1] + 1)
    names = (*(f"x{j + first}" for j in range(X.shape[1])), "label")
    roles: dict[int, Role] = {**dict.fromkeys(range(X.shape[1]), "feature"), X.shape[1]: "label"}
    table = table_of_columns([*X.toarray().T, y], TableLayout(0, len(names), names, roles))
    stored = np.zeros((X.shape[0], X.shape[1] + 1), dtype=bool)
    stored[X.tocoo().row, X.indices] = stored[:, -1] = True
    return replace(table, stored=stored)
