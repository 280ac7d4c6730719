"""Reads ARFF files by Weka's own rules, under which commas and spaces both separate values."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ensemble_gui.io.tabular.cells import Row, text_of
from ensemble_gui.io.tabular.columns import Role
from ensemble_gui.io.tabular.headings import LABEL, is_called
from ensemble_gui.io.tabular.layout import TableLayout
from ensemble_gui.io.tabular.table import Table, require_matrix, table_of_columns
from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.translation import tr

SIGNATURE = re.compile(r"(?:\s|%.*\n)*+@relation\s", re.IGNORECASE)

_TOKEN = re.compile(r"""'(?:\\.|[^'\\])*+'|"(?:\\.|[^"\\])*+"|%.*|[{}'"]|[^ \t,{}'"%]+""")
_SPECIAL = re.compile(r"""[{}'"%]""")
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
_NUMERIC, _TEXT = ("numeric", "real", "integer"), ("string", "date")

Lines = Iterator[tuple[int, list[str]]]  # Each line's number and tokens, with their quotes.


@dataclass(frozen=True)
class _Attribute:
    name: str
    is_numeric: bool = False
    values: tuple[str, ...] = ()  # Of a nominal attribute.
    is_date: bool = False

    @property
    def zero(self) -> str:
        """The token that a sparse row leaves out."""
        return "0" if self.is_numeric else self.values[0] if self.values else "?"


def read_arff(text: str) -> Table:
    lines = _lines(text)
    attributes = _attributes(lines)
    zeros = [attribute.zero for attribute in attributes]
    rows: dict[int, list[str]] = {}
    weighted = 0
    for number, tokens in lines:
        if len(tokens) > 3 and (tokens[-3], tokens[-1]) == ("{", "}"):
            tokens, weighted = tokens[:-3], weighted + 1
        rows[number] = _sparse(number, tokens, zeros) if tokens[0] == "{" else tokens
        if len(rows[number]) != len(attributes):
            raise InputError(
                tr(
                    "Line {line} is cut short or too long: its number of values is {found}, and "
                    "the number of attributes is {wanted}.",
                    line=number,
                    found=len(tokens),
                    wanted=len(attributes),
                )
            )
        require_matrix(len(rows), len(attributes))
    numbers = list(rows)
    columns = zip(attributes, zip(*rows.values(), strict=True), strict=False)
    cells = [_cells(attribute, tokens, numbers) for attribute, tokens in columns]
    table = table_of_columns(cells, _layout(attributes), np.array(numbers))
    if not weighted:
        return table
    return table.noting(
        tr(
            "The weight of {n} row is ignored, so every row counts once."
            "|The weights of {n:,} rows are ignored, so every row counts once.",
            n=weighted,
        )
    )


def _lines(text: str) -> Lines:
    text = re.sub("[\f\x1a]", " ", text)  # Page breaks, and the end of a DOS file.
    for number, line in enumerate(text.split("\n"), 1):
        if _SPECIAL.search(line):
            tokens = [token for token in _TOKEN.findall(line) if token[0] != "%"]
            if "'" in tokens or '"' in tokens:
                raise InputError(tr("Line {line} has an unmatched quotation mark.", line=number))
        else:
            tokens = list(filter(None, line.replace(",", " ").replace("\t", " ").split(" ")))
        if tokens:
            yield number, tokens


def _unquoted(token: str) -> str:
    if token[0] not in "'\"":
        return token
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), token[1:-1])


def _attributes(lines: Lines) -> list[_Attribute]:
    attributes: list[_Attribute] = []
    number, _ = next(lines)  # The relation.
    for number, (keyword, *rest) in lines:
        if keyword.lower() == "@data" and attributes:
            return attributes
        if keyword.lower() != "@attribute" or len(rest) < 2 or (rest[1] == "{") != ("}" in rest):
            raise InputError(
                tr("Line {line} should declare an attribute, with its name and type.", line=number)
            )
        name, kind = _unquoted(rest[0]), rest[1].lower()
        if kind not in ("{", *_NUMERIC, *_TEXT):
            raise InputError(
                tr(
                    "Line {line} gives “{name}” the type “{kind}”, which cannot be read: use "
                    "numeric, string, date or a list of values in braces.",
                    line=number,
                    name=name,
                    kind=rest[1],
                )
            )
        values = tuple(rest[2 : rest.index("}")]) if kind == "{" else ()
        attributes.append(_Attribute(name, kind in _NUMERIC, values, kind == "date"))
    raise InputError(tr("The file is cut short: no @data follows line {line}.", line=number))


def _sparse(number: int, tokens: list[str], zeros: list[str]) -> list[str]:
    row, places, values = zeros.copy(), tokens[1:-1:2], tokens[2:-1:2]
    is_whole = tokens[-1] == "}" and len(places) == len(values)
    if not is_whole or not all(re.fullmatch(r"\d{1,9}", j) and int(j) < len(row) for j in places):
        raise InputError(
            tr("Line {line} is cut short, or names an attribute that is not declared.", line=number)
        )
    for j, value in zip(places, values, strict=True):
        row[int(j)] = value
    return row


def _cells(attribute: _Attribute, tokens: tuple[str, ...], numbers: list[int]) -> Row | Floats:
    if attribute.is_numeric and "_" not in "".join(tokens):  # Python reads 1_2 as 12.
        try:
            return np.array(["nan" if token == "?" else token for token in tokens], np.float64)
        except ValueError:
            pass  # A number is in quotes, or the fault is named below.
    cells = {token: "" if token == "?" else _unquoted(token) for token in dict.fromkeys(tokens)}
    declared = set(map(_unquoted, attribute.values))
    for token, cell in cells.items():
        if attribute.is_numeric:
            fits = bool(re.fullmatch(r"(?i)[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|nan)", cell))
        else:
            fits = cell in declared or not declared
        if not fits and token != "?":
            raise InputError(
                tr(
                    "Line {line} has “{value}”, which is not a value that “{name}” is declared "
                    "to take.",
                    line=numbers[tokens.index(token)],
                    value=cell[:40],
                    name=attribute.name,
                )
            )
    return [cells[token] for token in tokens]


def _layout(attributes: list[_Attribute]) -> TableLayout:
    names = tuple(attribute.name for attribute in attributes)
    # Weka's class is the last attribute, unless another is called so.
    is_class = attributes[-1].values and not any(is_called(name, LABEL) for name in names[:-1])
    roles: dict[int, Role] = {j: "ignored" for j, each in enumerate(attributes) if each.is_date}
    if is_class:
        roles[len(names) - 1] = "label"
    declared = {
        j: tuple(text_of(_unquoted(token)) for token in attribute.values)
        for j, attribute in enumerate(attributes)
        if attribute.values
    }
    return TableLayout(0, len(names), names, roles, declared=declared)
