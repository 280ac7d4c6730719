"""Reads text whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import numpy as np

from ensemble_gui.files.cells import Row, as_cells, extent, filled, is_number, is_word
from ensemble_gui.files.layout import HEAD_ROWS, Layout, layout_of
from ensemble_gui.files.table import Table, table_of_columns, table_of_rows
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.limits import MAX_POINTS, InputError
from ensemble_gui.model.words import tr

SPACES = " "
SEPARATORS = (
    "\t",
    ";",
    "|",
    ",",
    "\N{FULLWIDTH COMMA}",
    SPACES,
)  # The likeliest to be meant first.
WORTH_PANDAS = 2_000_000  # Characters. Shorter text is read before pandas has been imported.
SAMPLE_CELLS = 2_000


def read_delimited(text: str) -> Table:
    """Read text whose line ends are all "\\n"."""
    separator = _separator(text)
    head = list(islice(_rows(text, separator), HEAD_ROWS))
    layout = layout_of(head)
    is_cut = not text.endswith("\n")
    if len(text) > WORTH_PANDAS and (cells := _regular_columns(text, separator, layout, head)):
        table = table_of_columns(cells, layout)
    else:
        table = table_of_rows(islice(_rows(text, separator), layout.start, None), layout, is_cut)
    if is_cut:
        _require_whole_ending(table)
    return table


def _require_whole_ending(table: Table) -> None:
    """The first half of a label would become a class of its own."""
    counts, ending = table.columns[-1].word_counts, table.columns[-1].cell(-1)
    if counts[ending] == 1 and any(n > 1 and word.startswith(ending) for word, n in counts.items()):
        raise InputError(
            tr(
                "The file seems cut short at “{word}” in row {row}; if it is whole, end that row "
                "with a line break.",
                word=ending,
                row=table.row_numbers[-1],
            )
        )


def _rows(text: str, separator: str, strict: bool = True) -> Iterator[list[str]]:
    lines = (line[0] for line in re.finditer(r".*\n|.+", text))
    if separator == SPACES:
        lines = (line.replace("\t", " ").strip() for line in lines)
    elif '"' in text:  # Strict parsing would refuse the spaces in: "a" ,1
        padding = re.compile(rf'(?<=[^"\s{separator}]") +(?=[{separator}\n]|$)')
        lines = (padding.sub("", line) for line in lines)
    # Strict, because an unclosed quote would otherwise swallow the rows below it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    number = 1
    try:
        for row in reader:
            yield row
            number += 1
    except csv.Error as error:
        raise InputError(
            tr("Row {row} has an unmatched quotation mark or an overlong cell.", row=number)
        ) from error


def _separator(text: str) -> str:
    """The likeliest separator of those that cut most rows into equally many cells."""
    samples = {separator: _sample(text, separator) for separator in SEPARATORS}
    support = {
        separator: max(Counter(map(len, rows)).values(), default=0)
        for separator, rows in samples.items()
    }
    commas = [cell for row in samples[SPACES] for cell in row if "," in cell]
    if support[SPACES] >= support[","] and commas and all(map(is_number, commas)):
        del support[","]  # They are decimal commas.
    if not (best := max(support.values())):
        return max(SEPARATORS[:-1], key=text[:SAMPLE_CELLS].count)
    separator = next(separator for separator, rows in support.items() if rows > 0.6 * best)
    rows = samples[separator]
    is_padded = len(set(map(len, rows))) > 1 and len(set(map(filled, rows))) == 1
    if separator == "\t" and is_padded and len(set(map(extent, rows))) > 1:
        return SPACES  # Runs of tabs line the columns up.
    return separator


def _sample(text: str, separator: str) -> list[list[str]]:
    """Those of the first rows that come apart and have a number."""
    rows: list[list[str]] = []
    with suppress(InputError):
        for row in islice(_rows(text, separator, strict=False), HEAD_ROWS):
            if len(row) > 1 and any(map(is_number, row[:SAMPLE_CELLS])):
                rows.append(row[:SAMPLE_CELLS])
    return rows


def _regular_columns(
    text: str, separator: str, layout: Layout, head: list[list[str]]
) -> list[Row | Floats] | None:
    """The columns, quickly, if every line of the data is one whole row."""
    lines = text.count("\n") + (not text.endswith("\n")) - layout.start
    rows = head[layout.start :]
    spans_lines = any("\n" in cell for row in head for cell in row)
    if lines > 2 * MAX_POINTS or spans_lines or not separator.isascii() or not any(rows):
        return None
    try:
        columns = _parsed(text, separator, layout, rows)
    except ValueError:
        return None
    is_empty = [column.isna() | (column == "") for column in columns[layout.width - 1 :]]
    if not is_empty or len(is_empty[0]) != lines or not all(e.all() for e in is_empty[1:]):
        return None
    # pandas pads a short row, which then looks like one whose last value is missing.
    doubtful = np.flatnonzero(is_empty[0]) + layout.start
    texts = text.split("\n") if len(doubtful) else []
    widths = (len(row) for i in doubtful for row in _rows(texts[i], separator, strict=False))
    if any(0 < width < layout.width for width in widths):
        return None
    return [
        column.to_numpy(np.float64) if column.dtype.kind in "iuf" else as_cells(column.tolist())
        for column in columns[: layout.width]
    ]


def _parsed(text: str, separator: str, layout: Layout, rows: list[list[str]]) -> list[Any]:
    import pandas as pd

    file = io.BytesIO(text.encode())
    for _ in range(layout.start):
        file.readline()
    width = len(next(filter(None, rows)))
    wordy = {j for row in rows for j, cell in enumerate(row[:width]) if is_word(cell)}
    with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
        frame = pd.read_csv(
            file,
            sep=r"\s+" if separator == SPACES else separator,
            decimal="," if layout.mark == "," != separator else ".",
            header=None,
            dtype=dict.fromkeys(wordy, object),
            keep_default_na=False,
            na_values={j: ["", "?", "NA", "NaN", "nan"] for j in range(width) if j not in wordy},
            skipinitialspace=True,
            skip_blank_lines=False,
        )
    return [column for _, column in frame.items()]
