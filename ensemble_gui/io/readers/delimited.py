"""Reads text whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np

from ensemble_gui.io.tabular.cells import are_codes, as_cells, extent, filled, is_number, is_word
from ensemble_gui.io.tabular.columns import MOST_SPELLINGS, Cells, Repeated
from ensemble_gui.io.tabular.layout import HEAD_ROWS, TableLayout, layout_of, require_columns
from ensemble_gui.io.tabular.table import Table, table_of_columns, table_of_rows
from ensemble_gui.model.limits import MAX_CLASSES, MAX_POINTS, InputError
from ensemble_gui.text.translation import tr

SPACES = " "
# The likeliest to be meant first.
SEPARATORS = ("\t", ";", "|", ",", "\N{FULLWIDTH COMMA}", SPACES)
WORTH_PANDAS = 2_000_000  # Characters. Shorter text is read before pandas has been imported.
SAMPLE_CELLS = 2_000
SAMPLE_CHARACTERS = 20_000
LONG_LINE = 1_000_000  # Characters.


def read_delimited(text: str) -> Table:
    """Read text whose line ends are all "\\n"."""
    separator = _separator(text)
    head = list(islice(_rows(text, separator), HEAD_ROWS))
    layout = layout_of(head, separator)
    is_cut = not text.endswith("\n")
    if len(text) > WORTH_PANDAS and (cells := _regular_columns(text, separator, layout, head)):
        table = _without_empty_lines(table_of_columns(cells, layout), text, separator)
    else:
        rows = islice(_rows(text, separator), layout.start, None)
        table = table_of_rows(rows, layout, is_cut)
    if is_cut:
        _require_whole_ending(table)
    return table


def _without_empty_lines(table: Table, text: str, separator: str) -> Table:
    """pandas reads them, and a table's closing separators, as rows of missing values."""
    if (whole := table.with_blanks) is None:
        return table
    lines = text.rstrip(f"{separator} \n").split("\n")
    rows = np.isin(whole.row_numbers, [i for i, line in enumerate(lines, 1) if line.strip()])
    columns = tuple(column.taking(rows) for column in whole.columns)
    whole = replace(whole, columns=columns, row_numbers=whole.row_numbers[rows])
    return replace(table, with_blanks=whole)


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


def _quote(text: str, separator: str) -> str:
    """Single quotes enclose cells if every cell that starts with one ends with one."""
    head = text[: text.find("\n", SAMPLE_CHARACTERS) + 1 or None]
    if '"' in head or "'" not in head:
        return '"'
    edge = "[ \t\n]" if separator == SPACES else f"[{separator}\n]"
    rest, enclosed = re.subn(f"(?<={edge}) ?'[^'\n]*'(?= *{edge})", "", f"\n{head}\n")
    return "'" if enclosed and not re.search(f"{edge} ?'", rest) else '"'


def _lines(text: str, separator: str) -> Iterator[str]:
    """A line of far too many cells is refused before it is cut up."""
    for line in (match[0] for match in re.finditer(r".+\n?|\n", text)):
        if len(line) > LONG_LINE and (cells := line.count(separator) + 1) > LONG_LINE / 2:
            require_columns(cells)
        yield line


def _rows(text: str, separator: str, strict: bool = True) -> Iterator[list[str]]:
    lines = _lines(text, separator)
    quote = _quote(text, separator)
    if separator == SPACES:
        lines = (line.replace("\t", " ").strip() for line in lines)
    elif quote in text:  # Strict parsing would refuse the spaces in: "a" ,1
        padding = re.compile(rf"(?<=[^{quote}\s{separator}]{quote}) +(?=[{separator}\n]|$)")
        lines = (padding.sub("", line) for line in lines)
    # Strict, because an unclosed quote would otherwise swallow the rows below it.
    reader = csv.reader(
        lines, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=strict
    )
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
    support = {separator: _even(rows) for separator, rows in samples.items()}
    numeric = {
        separator: [row for row in rows if any(map(is_number, row))]
        for separator, rows in samples.items()
    }
    commas = [cell for row in numeric[SPACES] for cell in row if "," in cell]
    if commas and all(map(is_number, commas)) and _even(numeric[SPACES]) >= _even(numeric[","]):
        del support[","]  # They are decimal commas.
    if not (best := max(support.values())):
        return max(SEPARATORS[:-1], key=text[:SAMPLE_CELLS].count)
    likely = [separator for separator, rows in support.items() if rows > 0.6 * best]
    if any(support[other] >= support[SPACES] for other in likely if other != SPACES):
        likely = [other for other in likely if other != SPACES]  # As in “Type 1”.
    # What frees the numbers separates cells, and anything else may be part of a word.
    freeing = [other for other in likely if _even(numeric[other]) > 0.6 * support[other]]
    surest = max(likely, key=lambda other: (support[other], sum(map(len, samples[other]))))
    separator = freeing[0] if freeing else surest
    rows = numeric[separator] or samples[separator]
    is_padded = len(set(map(len, rows))) > 1 and len(set(map(filled, rows))) == 1
    if separator == "\t" and is_padded and len(set(map(extent, rows))) > 1:
        return SPACES  # Runs of tabs line the columns up.
    return separator


def _even(rows: list[list[str]]) -> int:
    return max(Counter(map(len, rows)).values(), default=0)


def _sample(text: str, separator: str) -> list[list[str]]:
    """Those of the first rows that come apart."""
    rows: list[list[str]] = []
    with suppress(InputError):
        for row in islice(_rows(text, separator, strict=False), HEAD_ROWS):
            if len(row) > 1:
                rows.append(row[:SAMPLE_CELLS])
    return rows


def _regular_columns(
    text: str, separator: str, layout: TableLayout, head: list[list[str]]
) -> list[Cells] | None:
    """The columns, quickly, if every line of the data is one whole row."""
    lines = text.count("\n") + (not text.endswith("\n")) - layout.start
    rows = head[layout.start :]
    spans_lines = any("\n" in cell for row in head for cell in row)
    if lines > 2 * MAX_POINTS or spans_lines or not separator.isascii() or not any(rows):
        return None
    width = len(next(filter(None, rows)))
    texts = {j for j in range(width) if _is_text({r[j].strip() for r in rows if j < len(r)})}
    try:
        columns = _parsed(text, separator, layout, width, texts)
        if late := {j for j, column in enumerate(columns) if _has_few_fractions(column)}:
            columns = _parsed(text, separator, layout, width, texts | late)
    except ValueError:
        return None
    is_empty = [column.isna() | (column == "") for column in columns[layout.width - 1 :]]
    if not is_empty or len(is_empty[0]) != lines or not all(e.all() for e in is_empty[1:]):
        return None
    # pandas pads a short row, which then looks like one whose last value is missing.
    doubtful = np.flatnonzero(is_empty[0]) + layout.start
    written = text.split("\n") if len(doubtful) else []
    widths = (len(row) for i in doubtful for row in _rows(written[i], separator, strict=False))
    if any(0 < width < layout.width for width in widths):
        return None
    return [_cells(column) for column in columns[: layout.width]]


def _is_text(cells: set[str]) -> bool:
    """Whether to parse a column that starts so as text, which keeps the spelling of labels."""
    if len(cells) > MOST_SPELLINGS:
        return any(map(is_word, cells)) or are_codes(cells)
    cells = cells - {"", "?"}
    whole = r"(?:0|-?[1-9][0-9]{0,14})"
    spellings = (whole, whole + r"\.0")
    return not (cells and any(all(re.fullmatch(s, cell) for cell in cells) for s in spellings))


def _has_few_fractions(column: Any) -> bool:
    """As when sorted labels begin with 3 and go on to 3.1 and 3.10."""
    if column.dtype.kind != "f" or column.iloc[:: len(column) // 500 + 1].nunique() > MAX_CLASSES:
        return False
    values = column.to_numpy()
    return bool((values > np.floor(values)).any())


def _cells(column: Any) -> Cells:
    if column.dtype.kind in "iuf":
        return column.to_numpy(np.float64)
    rows, distinct = column.factorize(use_na_sentinel=False)
    return Repeated(as_cells(distinct), rows)


def _parsed(
    text: str, separator: str, layout: TableLayout, width: int, texts: set[int]
) -> list[Any]:
    import pandas as pd

    file = io.BytesIO(text.encode())
    for _ in range(layout.start):
        file.readline()
    with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
        frame = pd.read_csv(
            file,
            sep=r"\s+" if separator == SPACES else separator,
            decimal="," if layout.mark == "," != separator else ".",
            header=None,
            quotechar=_quote(text, separator),
            dtype=dict.fromkeys(texts, object),
            keep_default_na=False,
            na_values={j: ["", "?", "NA", "NaN", "nan"] for j in range(width) if j not in texts},
            skipinitialspace=True,
            skip_blank_lines=False,
            **every_digit(),
        )
    return [column for _, column in frame.items()]


def every_digit() -> dict[str, str]:
    """What `read_csv` needs to keep a float's last digit. From 3.1 on, this is deprecated."""
    import pandas as pd

    is_old = [*map(int, pd.__version__.split(".")[:2])] < [3, 1]
    return {"float_precision": "round_trip"} if is_old else {}
