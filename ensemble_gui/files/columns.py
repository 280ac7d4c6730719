"""A column of a table, read as numbers where it has them and as words elsewhere."""

import math
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

import numpy as np

from ensemble_gui.files.cells import Row, decimal_mark, folded, is_missing, readings, text_of
from ensemble_gui.model.arrays import Flags, Floats, Ints

Kind = Literal["numbers", "text", "empty"]
Role = Literal["", "feature", "label", "split", "result", "ignored"]

NO_WORD = -1
MOST_STRAY_WORDS = 0.2  # With a larger share of words, a column is text.
PLACEHOLDERS = frozenset({"-", "--", "–", "—", ".", "none", "missing", "unknown"})


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    values: Floats  # NaN where the cell is not a number.
    codes: Ints  # Into `words`, or NO_WORD.
    words: tuple[str, ...] = ()
    role: Role = ""  # What the file itself says the column is for.
    doubt: str = ""  # A cell such as 1,234, whose decimal mark nothing settles.
    is_named: bool = True  # By the file, and not just by its place.

    @classmethod
    def of_numbers(cls, name: str, values: Floats) -> Self:
        return cls(name, values, np.full(len(values), NO_WORD, dtype=np.int8))

    @classmethod
    def of(cls, name: str, cells: Row | Floats, mark: str | None = None) -> Self:
        """Read cells. `mark` is the table's decimal mark, for cells that leave it open."""
        if isinstance(cells, np.ndarray):
            return cls.of_numbers(name, cells)
        text = "".join([cell for cell in cells if isinstance(cell, str)])
        if "_" not in text and not (mark == "," and "." in text):  # Python reads 1_2 as 12.
            with suppress(ValueError):
                return cls.of_numbers(name, np.array(cells, dtype=np.float64))

        places = {cell: place for place, cell in enumerate(dict.fromkeys(cells))}
        spelled = {cell: readings(cell) for cell in places if isinstance(cell, str)}
        mark = decimal_mark(spelled.values()) or mark
        values, codes = np.full(len(places), math.nan), np.full(len(places), NO_WORD, np.int32)
        words: dict[str, int] = {}
        doubt = ""
        for cell, place in places.items():
            if not isinstance(cell, str):
                values[place] = cell
            elif ways := spelled[cell]:
                values[place] = ways.get(mark or ".", next(iter(ways.values())))
                if not mark and "," in cell and len(ways) > 1:
                    doubt = doubt or cell.strip()
            elif not is_missing(cell):
                codes[place] = words.setdefault(text_of(cell), len(words))
        rows = np.array([places[cell] for cell in cells], dtype=np.intp)
        return cls(name, values[rows], codes[rows], tuple(words), doubt=doubt)

    def taking(self, rows: Flags) -> Self:
        return replace(self, values=self.values[rows], codes=self.codes[rows])

    def cell(self, row: int) -> str:
        code = self.codes[row]
        return text_of(self.values[row]) if code == NO_WORD else self.words[code]

    @cached_property
    def has_number(self) -> Flags:
        return ~np.isnan(self.values)

    @property
    def has_word(self) -> Flags:
        return self.codes != NO_WORD

    @property
    def present(self) -> Flags:
        return self.has_number | self.has_word

    @cached_property
    def word_counts(self) -> Counter[str]:
        counts = np.bincount(self.codes[self.has_word], minlength=len(self.words))
        return +Counter(dict(zip(self.words, counts.tolist(), strict=True)))

    @cached_property
    def kind(self) -> Kind:
        numbers = np.count_nonzero(self.has_number)
        if not numbers:
            return "text" if self.word_counts else "empty"
        strays = sum(
            times
            for word, times in self.word_counts.items()
            if word.lower() not in PLACEHOLDERS and not word.startswith("#")  # As in #DIV/0!
        )
        is_numeric = strays < numbers and strays <= max(1, MOST_STRAY_WORDS * (numbers + strays))
        return "numbers" if is_numeric else "text"

    @cached_property
    def levels(self) -> Floats:
        """The distinct numbers, ascending."""
        return np.unique(self.values[self.has_number])

    @cached_property
    def distinct(self) -> int:
        return len(self.levels) + len(set(map(folded, self.word_counts)))

    @cached_property
    def is_whole(self) -> bool:
        # The first few values settle it for most columns.
        return not any((part > np.floor(part)).any() for part in (self.values[:100], self.values))
