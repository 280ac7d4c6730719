"""What one cell of a table says: a number, a word or nothing."""

import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import Any

Cell = str | float
Row = Sequence[Cell]

MISSING = frozenset({"", "?", "na", "n/a", "#n/a", "<na>", "nan", "null"})
PLACEHOLDERS = frozenset({"-", "--", "–", "—", ".", "~", "none", "missing", "unknown"})
TRUE, FALSE = ("1", "true", "t", "yes", "y", "是"), ("0", "false", "f", "no", "n", "否")

_EXPONENT = r"(?:e[+-]?\d+)?"
_SPELLINGS = {  # By decimal mark. The other mark, a space or an apostrophe may group thousands.
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{group} '’]\d{{3}})+)(?:[{mark}]\d+)?{_EXPONENT}"
        rf"|[{mark}]\d+{_EXPONENT}|\d+\.{_EXPONENT}|inf|infinity)"
    )
    for mark, group in (".,", ",.")
}
_TO_PYTHON = {mark: str.maketrans(mark, ".", group + " '’") for mark, group in (".,", ",.")}


def as_cells(values: Iterable[Any]) -> list[Cell]:
    """What a library has parsed, with dates, times and truth values as words."""
    return [value if type(value) in (float, str, int) else str(value) for value in values]


def text_of(cell: Cell) -> str:
    if isinstance(cell, str):
        return unicodedata.normalize("NFC", cell.strip())
    if math.isnan(cell):
        return ""
    return str(int(cell)) if abs(cell) < 2**53 and cell == int(cell) else repr(float(cell))


def folded(text: str) -> str:
    """The same for words that differ only in case, spacing, width or a closing full stop."""
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return text.rstrip(".") or text


def is_missing(cell: Cell) -> bool:
    return cell.strip().lower() in MISSING if isinstance(cell, str) else math.isnan(cell)


def is_placeholder(word: str) -> bool:
    """Whether it stands for a gap among numbers, as #DIV/0! does."""
    return word.lower() in PLACEHOLDERS or word.startswith("#")


def are_codes(cells: Iterable[str]) -> bool:
    """Whether reading them as numbers would lose digits: the zeros of 007, or a long id's last."""
    return bool(re.search(r"\n(?:0\d|\d{16})", "\n" + "\n".join(cells)))


def codes_like_missing(words: Collection[str]) -> set[str]:
    """The spellings of NA that belong among these words, as with EU and SA, or K and Ca."""
    if not (words := [word for word in words if word.lower() not in (*TRUE, *FALSE)]):
        return set()
    pairs = [word for word in words if len(word) == 2 and word.isalpha()]
    are_acronyms = all(re.fullmatch("[A-Z]{2,5}", word) for word in words)
    belongs = {
        "NA": are_acronyms or any(map(str.isupper, pairs)),
        "Na": True,  # No program writes a gap so.
        "na": any(map(str.islower, pairs)),
    }
    return {code for code in belongs if belongs[code]}


def readings(text: str) -> dict[str, float]:
    """The number that the text spells under each decimal mark that gives one."""
    text = text.strip().lower()
    if text[:1].isalpha() and not text.startswith("inf"):
        return {}
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("∞", "inf")
    if text.endswith((")", "-")):  # As accounts write a negative number.
        text = re.sub(r"^(?:\((.+)\)|(.+)-)$", r"-\1\2", text)
    return {
        mark: float(text.translate(_TO_PYTHON[mark]))
        for mark, spelling in _SPELLINGS.items()
        if spelling.fullmatch(text) and (mark == "." or not re.search(r"\.(?!\d)", text))
    }


def is_number(cell: Cell) -> bool:
    return bool(readings(cell)) if isinstance(cell, str) else not math.isnan(cell)


def is_word(cell: Cell) -> bool:
    return not is_missing(cell) and not is_number(cell)


def decimal_mark(spelled: Iterable[dict[str, float]]) -> str | None:
    """The mark that these readings prove, as 12,5 does and 1,234 does not."""
    proven = {mark for ways in spelled if len(ways) == 1 for mark in ways}
    return proven.pop() if len(proven) == 1 else None


def filled(row: Row) -> int:
    return sum(bool(text_of(cell)) for cell in row)


def extent(row: Row) -> int:
    """The row's length, less its closing empty cells."""
    return next((j for j in range(len(row), 0, -1) if text_of(row[j - 1])), 0)
