"""A column of a table, read as numbers where it has them and as words elsewhere."""

import math
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

import numpy as np

from ensemble_gui.io.tabular.cells import (
    PLACEHOLDERS,
    Row,
    are_codes,
    codes_like_missing,
    decimal_mark,
    is_missing,
    is_placeholder,
    readings,
    text_of,
)
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.limits import MAX_CLASSES

Kind = Literal["numbers", "text", "empty"]
Role = Literal["", "feature", "label", "split", "result", "ignored", "name", "row"]

NO_TEXT = -1
# With more, numbers are no labels, and their spelling is not kept.
MOST_SPELLINGS = 2 * MAX_CLASSES
MOST_STRAY_WORDS = 0.2  # With a larger share of words, a column is text.
FEW_WORDS = 3


class Categories(NamedTuple):
    names: list[str]
    codes: Ints  # Into `names`, or NO_TEXT for a gap.


class Repeated(NamedTuple):
    """Cells as the distinct ones, and each row's index into them."""

    distinct: Row
    rows: Ints


Cells = Row | Floats | Repeated


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    values: Floats  # NaN where the cell is not a number.
    codes: Ints  # Into `texts`, or NO_TEXT.
    texts: tuple[str, ...] = ()  # The words, and the numbers as written if few or codes.
    role: Role = ""  # What the file itself says the column is for.
    declared: tuple[str, ...] = ()  # The values that the file lists for it, in order.
    is_nominal: bool = False  # The file says that it holds categories, even if they are numbers.
    doubt: str = ""  # A cell such as 1,234, whose decimal mark nothing settles.
    is_named: bool = True  # By the file, and not just by its place.
    written: Repeated | None = None  # The cells themselves, unless all are plain numbers.

    @classmethod
    def of_numbers(cls, name: str, values: Floats) -> Self:
        return cls(name, values, np.full(len(values), NO_TEXT, dtype=np.int8))

    @classmethod
    def of(
        cls,
        name: str,
        cells: Cells,
        mark: str | None = None,
        declared: tuple[str, ...] = (),
        gaps: Collection[str] = (),
    ) -> Self:
        """Read cells.

        `mark` is the table's decimal mark, for cells that leave it open, and `gaps` are the
        format's own ways to write a missing value.
        """
        if isinstance(cells, np.ndarray):
            return cls.of_numbers(name, cells)
        if isinstance(cells, Repeated):
            return cls.of(name, cells.distinct, mark, declared, gaps).taking(cells.rows)
        written = [cell for cell in cells if isinstance(cell, str)]
        text = "".join(written)
        keeps_spelling = bool(text) and (bool(declared) or _are_few(cells) or are_codes(written))
        is_plain = "_" not in text and not (mark == "," and "." in text)  # Python reads 1_2 as 12.
        if is_plain and not keeps_spelling:
            with suppress(ValueError):
                return cls.of_numbers(name, np.array(cells, dtype=np.float64))

        places = {cell: place for place, cell in enumerate(dict.fromkeys(cells))}
        spelled = {cell: readings(cell) for cell in places if isinstance(cell, str)}
        mark = decimal_mark(spelled.values()) or mark
        words = _words({text_of(c) for c, ways in spelled.items() if not ways}, declared, gaps)
        values, codes = np.full(len(places), math.nan), np.full(len(places), NO_TEXT, np.int32)
        texts: dict[str, int] = {}
        doubt = ""
        for cell, place in places.items():
            if not isinstance(cell, str):
                values[place] = cell
                continue
            if ways := spelled[cell]:
                values[place] = ways.get(mark or ".", next(iter(ways.values())))
                if not mark and "," in cell and len(ways) > 1:
                    doubt = doubt or cell.strip()
            if keeps_spelling if ways else text_of(cell) in words:
                codes[place] = texts.setdefault(text_of(cell), len(texts))
        rows = np.fromiter(map(places.__getitem__, cells), np.intp, len(cells))
        read = cls(name, values[rows], codes[rows], tuple(texts), declared=declared, doubt=doubt)
        return replace(read, written=Repeated(list(places), rows))

    def taking(self, rows: Flags | Ints) -> Self:
        written = self.written and Repeated(self.written.distinct, self.written.rows[rows])
        return replace(self, values=self.values[rows], codes=self.codes[rows], written=written)

    def cell(self, row: int, as_written: bool = False) -> str:
        code, value = self.codes[row], self.values[row]
        is_text = code != NO_TEXT and (as_written or math.isnan(value))
        return self.texts[code] if is_text else text_of(value)

    @cached_property
    def categories(self) -> Categories:
        """The cells as written, so that 3.1 and 3.10 differ."""
        is_bare = self.has_number & (self.codes == NO_TEXT)
        numbers, places = np.unique(self.values[is_bare], return_inverse=True)
        texts, codes = [*self.texts, *map(text_of, numbers)], self.codes.astype(np.intp)
        codes[is_bare] = len(self.texts) + places
        names: dict[str, int] = {}
        renumbered = np.full(len(texts) + 1, NO_TEXT)  # The last is where NO_TEXT points.
        for code in np.flatnonzero(np.bincount(codes[codes != NO_TEXT])):
            renumbered[code] = names.setdefault(texts[code], len(names))
        return Categories(list(names), renumbered[codes])

    @cached_property
    def has_number(self) -> Flags:
        return ~np.isnan(self.values)

    @property
    def has_word(self) -> Flags:
        return (self.codes != NO_TEXT) & ~self.has_number

    @property
    def present(self) -> Flags:
        return self.has_number | self.has_word

    @cached_property
    def word_counts(self) -> Counter[str]:
        counts = np.bincount(self.codes[self.has_word], minlength=len(self.texts))
        return +Counter(dict(zip(self.texts, counts.tolist(), strict=True)))

    @cached_property
    def kind(self) -> Kind:
        numbers = np.count_nonzero(self.has_number)
        if not numbers:
            return "text" if self.word_counts else "empty"
        strays = {word: n for word, n in self.word_counts.items() if not is_placeholder(word)}
        if not strays:
            return "numbers"
        levels, count = len(self.levels), sum(strays.values())
        if levels > MAX_CLASSES or levels > max(4, numbers / 2):
            if len(strays) <= FEW_WORDS:  # Measurements, however often “not taken”.
                return "numbers"
        elif any(n > 2 and any(map(str.isdigit, word)) for word, n in strays.items()):
            return "text"  # As 0, 1, 2 and 3+.
        is_numeric = count < numbers and count <= max(1, MOST_STRAY_WORDS * (numbers + count))
        return "numbers" if is_numeric else "text"

    @cached_property
    def levels(self) -> Floats:
        """The distinct numbers, ascending."""
        return np.unique(self.values[self.has_number])

    @cached_property
    def distinct(self) -> int:
        """How many categories there are."""
        return len(self.categories.names if self.texts else self.levels)

    @cached_property
    def is_whole(self) -> bool:
        # The first few values settle it for most columns.
        return not any((part > np.floor(part)).any() for part in (self.values[:100], self.values))


def _are_few(cells: Row) -> bool:
    # The first few cells settle it for most columns.
    return all(len(set(part)) <= MOST_SPELLINGS for part in (cells[: 2 * MOST_SPELLINGS], cells))


def _words(texts: set[str], declared: Collection[str], gaps: Collection[str]) -> set[str]:
    """Those of the texts that do not stand for a missing value."""
    words = {text for text in texts if not is_missing(text) and text not in gaps}
    meant = declared or codes_like_missing([w for w in words if w.lower() not in PLACEHOLDERS])
    return words | (texts.intersection(meant) - {""})
