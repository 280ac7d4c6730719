"""A table as read from any format, before a label and features are chosen."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice, zip_longest
from typing import Self

import numpy as np

from ensemble_gui.io.disk import require_size
from ensemble_gui.io.tabular import exported, orange
from ensemble_gui.io.tabular.cells import Row, extent, folded, is_number, text_of
from ensemble_gui.io.tabular.columns import Cells, Column
from ensemble_gui.io.tabular.layout import HEAD_ROWS, TableLayout, require_columns
from ensemble_gui.model.arrays import Flags, Ints
from ensemble_gui.model.limits import MAX_POINTS, InputError
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.names import column_name
from ensemble_gui.text.translation import tr

SUMMARIES = frozenset({"total", "totals", "sum", "mean", "average", "合计", "总计", "平均"})


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    row_numbers: Ints  # As a spreadsheet would show them.
    has_header: bool
    notes: tuple[str, ...] = ()  # What reading left out.
    classes: tuple[str, ...] = ()  # An export's classes, even those without a point.
    target_name: str = ""  # What an export's column of classes was called in its own table.
    stored: Flags | None = None  # (rows, columns): the cells that a sparse table holds,
    absent: float = 0.0  # and the value of the others.
    sheets: tuple[str, ...] = ()  # A workbook's sheets, and the one that was read.
    sheet: str = ""
    encoding: str = ""  # Of a text file.
    title: str = ""
    with_blanks: "Table | None" = None  # If some rows have no value, or only a name: with those.

    def __len__(self) -> int:
        return len(self.row_numbers)

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def preview(self, rows: int = 8, numeric: Collection[int] = ()) -> list[list[str]]:
        """The first rows as written, but with numbers as they were understood in `numeric`."""
        return [
            [column.cell(i, as_written=j not in numeric) for j, column in enumerate(self.columns)]
            for i in range(min(rows, len(self)))
        ]

    def noting(self, *notes: str) -> Self:
        return replace(self, notes=(*self.notes, *notes))


def find_column(names: Sequence[str], wanted: str) -> int:
    """A column by its name, or else by its number from 1."""
    wanted = wanted.strip()
    for form in (str, folded):
        if form(wanted) in (known := [form(name) for name in names]):
            return known.index(form(wanted))
    if wanted in (numbers := [str(j + 1) for j in range(len(names))]):
        return numbers.index(wanted)
    raise InputError(
        tr(
            "There is no column “{name}”; the columns are {names}.",
            name=wanted,
            names=listing(names),
        )
    )


def find_columns(names: Sequence[str], wanted: Sequence[str]) -> tuple[int, ...]:
    columns = tuple(find_column(names, name) for name in wanted)
    if repeated := [names[column] for column in columns if columns.count(column) > 1]:
        raise InputError(tr("Column “{name}” is chosen twice.", name=repeated[0]))
    return columns


def require_rows(rows: int) -> None:
    if rows > MAX_POINTS:
        raise InputError(
            tr("The table has more than {limit:,} rows, which is the limit.", limit=MAX_POINTS)
        )


def require_matrix(rows: int, columns: int) -> None:
    require_rows(rows)
    require_columns(columns)
    require_size(rows * columns * 8)


def table_of_rows(rows: Iterable[Row], layout: TableLayout, is_cut: bool = False) -> Table:
    """Read the rows from `layout.start` on. `is_cut` says that the last has no line end."""
    kept: dict[int, Row] = {}
    skipped, blank = list(layout.skipped), list[int]()
    numbered = enumerate(rows, layout.start + 1)
    for number, row in numbered:
        if layout.is_orange and 1 < len(row) < layout.width:
            row = [*row, *[""] * (layout.width - len(row))]
        if len(row) == layout.width or extent(row) <= layout.width < len(row):
            if row.count("") == len(row):
                blank.append(number)  # A row of missing values, unless it ends the table.
            else:
                kept |= dict.fromkeys(blank, ("",) * layout.width) | {number: row}
                blank.clear()
                require_rows(len(kept) - HEAD_ROWS)  # Some may yet prove to be no data.
        elif extent(row) and not text_of(row[0]).startswith("#") and _is_like_data(row, kept):
            is_last = is_cut and len(row) < layout.width and next(numbered, None) is None
            raise _misfit(number, len(row), layout.width, is_last)
        elif extent(row):  # A comment or a footnote.
            skipped.append(number)
            require_rows(len(skipped))
    cells = list(zip(*kept.values(), strict=False))[: layout.width]
    return table_of_columns(cells, replace(layout, skipped=tuple(skipped)), np.array(list(kept)))


def _is_like_data(row: Row, above: dict[int, Row]) -> bool:
    """Whether it has a number, or a word that its column has had lately."""
    lately = islice(reversed(above.values()), HEAD_ROWS)
    pairs = (pair for other in lately for pair in zip(row, other, strict=False))
    return any(map(is_number, row)) or any(cell == seen != "" for cell, seen in pairs)


def _misfit(row: int, values: int, width: int, is_last: bool) -> InputError:
    if is_last:
        return InputError(tr("The file is cut short: it ends partway through row {row}.", row=row))
    return InputError(
        tr(
            "Row {row} has {n} value, but the table has {width} columns."
            "|Row {row} has {n} values, but the table has {width} columns.",
            row=row,
            n=values,
            width=width,
        )
    )


def table_of_columns(
    cells: Sequence[Cells], layout: TableLayout, row_numbers: Ints | None = None
) -> Table:
    gaps = orange.GAPS if layout.is_orange else ()
    columns = [
        replace(
            Column.of(name or "", column, layout.mark, layout.declared.get(j, ()), gaps),
            role=layout.roles.get(j, ""),
            is_nominal=j in layout.declared,
        )
        for j, (column, name) in enumerate(zip_longest(cells, layout.names[: len(cells)]))
    ]
    if row_numbers is None:
        row_numbers = np.arange(len(columns[0].values)) + layout.start + 1
    columns = [column for column in columns if column.name or column.kind != "empty"]
    is_data = np.zeros(len(row_numbers), dtype=bool)
    for column in columns:
        is_data |= column.present

    skipped = list(layout.skipped)
    classes: tuple[str, ...] = ()
    is_row = np.ones_like(is_data)
    target_name = exported.declared_target([c.name for c in columns if c.role == "result"])
    if "result" in layout.roles.values():
        classes = _exported_classes(columns)
        columns = _unguarded(columns, classes)
    elif is_data.any():
        others = _asides(columns, is_data, bool(layout.names))
        is_data &= ~others
        is_row = ~others | (sum(column.present for column in columns) == 1)
        skipped += row_numbers[others].tolist()
    if not is_data.any():
        raise InputError(tr("The table has no rows of data."))
    require_rows(int(is_data.sum()))

    def taking(rows: Flags) -> Table:
        own = named(columns if rows.all() else [column.taking(rows) for column in columns])
        return Table(own, row_numbers[rows], bool(layout.names), layout.notes, classes, target_name)

    table = taking(is_data)
    if (is_row & ~is_data).any():
        table = replace(table, with_blanks=taking(is_row))
    return table.noting(_skipping(sorted(skipped))) if skipped else table


def _skipping(rows: list[int]) -> str:
    return tr(
        "Row {rows} is left out: it is neither data nor the column names."
        "|Rows {rows} are left out: they are neither data nor the column names.",
        n=len(rows),
        rows=listing(rows),
    )


def _exported_classes(columns: list[Column]) -> tuple[str, ...]:
    scores = [column.name for column in columns if column.role == "result"]
    return tuple(
        text_of(n.removeprefix(exported.SCORE)) for n in scores if n.startswith(exported.SCORE)
    )


def _unguarded(columns: list[Column], classes: tuple[str, ...]) -> list[Column]:
    results = [column.name for column in columns if column.role == "result"]
    declared, plain = exported.declared(results), []
    for column in columns:
        name, texts = exported.unguarded(column.name), map(exported.unguarded, column.texts)
        column = replace(column, name=name, texts=tuple(texts))
        if column.role == "label":
            column = replace(column, declared=classes)
        elif column.role == "feature" and name in declared:
            column = replace(column, declared=declared[name], is_nominal=True)
        if not (column.role == "result" and name.startswith(exported.DECLARING)):
            plain.append(column)
    return plain


def named(columns: list[Column]) -> tuple[Column, ...]:
    """With a name for every column, and no two alike."""
    given, names = {column.name for column in columns}, dict[int, str]()
    # An export's features keep their names, whatever stands before them.
    for j, column in sorted(enumerate(columns), key=lambda pair: pair[1].role != "feature"):
        stem = name = column.name or column_name(j + 1)
        endings = count(2)
        while name in names.values() or (name != column.name and name in given):
            name = f"{stem} ({next(endings)})"
        names[j] = name
    return tuple(replace(c, name=names[j], is_named=bool(c.name)) for j, c in enumerate(columns))


def _asides(columns: list[Column], is_filled: Flags, has_header: bool) -> Flags:
    """Remarks, a closing total, and the header again where files were joined."""
    found = is_filled & _remarks_and_headers(columns, has_header)
    if len(rest := np.flatnonzero(is_filled & ~found)):
        found[rest[-1]] = _is_summary(columns, rest[-1])
    return found


def _remarks_and_headers(columns: list[Column], has_header: bool) -> Flags:
    """A remark is alone in its row, and is like no other cell of the first column."""
    first, *rest = columns
    if not (first.texts and rest):
        return np.zeros(len(first.values), dtype=bool)
    is_rare = np.bincount(first.codes + 1)[first.codes + 1] == 1
    is_remark = first.has_word & is_rare & (not first.is_nominal)
    is_header = np.full(len(is_rare), has_header)
    for column in rest:
        is_remark &= ~column.present
    for column in filter(lambda column: column.name, columns):
        own = column.name in column.texts
        is_header &= own and column.codes == column.texts.index(column.name)
    return is_remark | is_header


def _is_summary(columns: list[Column], row: int) -> bool:
    word = next(column.cell(row) for column in columns if column.present[row])
    is_alone = sum(column.word_counts[word] for column in columns) == 1
    return row > 0 and is_alone and folded(word).rstrip(":") in SUMMARIES
