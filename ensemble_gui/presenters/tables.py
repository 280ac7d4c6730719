"""Tables of any size, whose cells are worked out only when they are in view or copied."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.values import target_name, target_text
from ensemble_gui.text.spreadsheet import as_spreadsheet_cell
from ensemble_gui.text.translation import tr

MOST_COPIED = 1_000_000


class Cell(NamedTuple):
    text: str
    key: int | None = None  # The class whose marker stands beside it.
    is_flagged: bool = False  # A mistake.
    is_strong: bool = False


def class_heading(data: Dataset) -> str:
    """Over a column of the target's values."""
    return data.target_name or (tr("Class") if data.classes else target_name(data))


def class_cell(data: Dataset, decision: Any, truth: Any = None) -> Cell:
    """A value of the target. Only a class can be wrong."""
    if not data.classes:
        return Cell(target_text(data, decision))
    is_wrong = truth is not None and bool(decision != truth)
    if decision == len(data.classes):
        return Cell(tr("rejected"), is_flagged=is_wrong)
    return Cell(data.classes[decision].name, data.classes[decision].key, is_wrong)


@dataclass(frozen=True, eq=False)
class LazyTable:
    corner: str
    columns: Sequence[object] | Ints
    rows: Sequence[object] | Ints
    cell: Callable[[int, int], Cell]
    row_ids: Ints | None = None  # The point that each row, or each column, is about.
    column_ids: Ints | None = None
    current_row: int | None = None
    # In pixels. The last repeats, 0 takes the room left, and none leaves room for a marker only.
    widths: tuple[int, ...] = ()
    lines: int = 1  # Of text in a row.


@dataclass(frozen=True, eq=False)
class TablePart:
    """The part of a table that was asked for."""

    corner: str
    shape: tuple[int, int]
    columns: dict[int, str]
    rows: dict[int, str]
    cells: dict[tuple[int, int], Cell]
    row_ids: Ints | None
    column_ids: Ints | None
    current_row: int | None
    widths: tuple[int, ...]
    lines: int


Tabulate = Callable[..., Iterator[LazyTable] | LazyTable]


def table_part(
    trace: Trace, tabulate: Tabulate, arguments: tuple[Any, ...], rows: range, columns: range
) -> Iterator[TablePart] | TablePart:
    if isinstance(found := tabulate(trace, *arguments), LazyTable):
        return cut(found, rows, columns)
    return (cut(table, rows, columns) for table in found)


def cut(table: LazyTable, rows: range, columns: range) -> TablePart:
    shape = len(table.rows), len(table.columns)
    rows, columns = (
        range(size)[r.start : r.stop] for r, size in zip((rows, columns), shape, strict=True)
    )
    return TablePart(
        table.corner,
        shape,
        {j: str(table.columns[j]) for j in columns},
        {i: str(table.rows[i]) for i in rows},
        {(i, j): table.cell(i, j) for i in rows for j in columns},
        table.row_ids,
        table.column_ids,
        table.current_row,
        table.widths,
        table.lines,
    )


def copied(trace: Trace, tabulate: Tabulate, arguments: tuple[Any, ...], style: str) -> str:
    return written(final(tabulate(trace, *arguments)), style)


def written(table: LazyTable, style: str) -> str:
    """The whole table in one of `STYLES`, or nothing if it has more than `MOST_COPIED` cells."""
    columns = range(len(table.columns))
    if len(table.rows) * len(columns) > MOST_COPIED:
        return ""
    lines = [[table.corner, *map(str, table.columns)]]
    lines += [[str(n), *(table.cell(i, j).text for j in columns)] for i, n in enumerate(table.rows)]
    return STYLES[style]([[" ".join(text.split()) for text in line] for line in lines])


def _text(lines: list[list[str]]) -> str:
    return "".join("\t".join(map(as_spreadsheet_cell, line)) + "\n" for line in lines)


def _markdown(lines: list[list[str]]) -> str:
    rows = [[re.sub(r"[\\|*_`<>\[\]&~$]", r"\\\g<0>", text) for text in line] for line in lines]
    rows.insert(1, ["---"] * len(rows[0]))
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


_LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {sign: f"${sign}$" for sign in "<>|"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"[": "{[}", "*": "{*}", "–": "--", "−": "$-$", "×": r"$\times$", "∞": r"$\infty$"}
    | {"α": r"$\alpha$", "β": r"$\beta$", "ε": r"$\varepsilon$"}
)


def _latex(lines: list[list[str]]) -> str:
    head, *body = (" & ".join(text.translate(_LATEX) for text in line) + r" \\" for line in lines)
    begin = rf"\begin{{tabular}}{{l{'r' * (len(lines[0]) - 1)}}}"
    return "\n".join([begin, head, r"\hline", *body, r"\end{tabular}", ""])


STYLES = {"text": _text, "markdown": _markdown, "latex": _latex}
