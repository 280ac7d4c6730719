"""Tells categories from the other things that a column of words may hold."""

import re
from dataclasses import replace
from itertools import islice
from statistics import fmean

from ensemble_gui.io.tabular.cells import is_placeholder
from ensemble_gui.io.tabular.columns import Column, Repeated
from ensemble_gui.model.data.row_names import is_near_unique
from ensemble_gui.model.limits import FEW_CATEGORIES

SAMPLE = 200  # So many different words settle it.
FEWEST_WORDS_IN_PROSE = 5

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY, _YEAR = r"\d\d?(?:st|nd|rd|th)?", r"(?:\d\d){1,2}"
_TIME = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]m)?(?: ?(?:z|utc|gmt|[-+]\d\d:?\d\d))?"
_DATES = (
    r"\d{4}[-/.年] ?\d\d?[-/.月] ?\d\d?日?",
    r"(?:19|20)\d\d[-/年](?:0[1-9]|1[012]|[1-9](?=月))月?",
    rf"\d\d?[-/.]\d\d?[-/.]{_YEAR}",
    rf"(?:{_DAY}[-. ]+)?{_MONTH}[-, ]+{_YEAR}",
    rf"{_MONTH} {_DAY},? {_YEAR}",
)
_DATE = re.compile(rf"(?:[a-z]+day,? )?(?:{'|'.join(_DATES)})(?:[t, ]+{_TIME})?|{_TIME}", re.I)
_AMOUNT = re.compile(
    r"[-+−]?(?:([$€£¥￥]) ?[-+−]?[\d.,]+|[\d.,][\d., ]*?\s?([%$€£¥￥]|°?[^\W\d]{1,8}(?:/\w+)?))"
)


def _sample(column: Column) -> list[str]:
    words = (word for word in column.word_counts if not is_placeholder(word))
    return list(islice(words, SAMPLE)) if column.kind == "text" else []


def holds_dates(column: Column) -> bool:
    """Or times of day. A month's or a weekday's name alone is a category."""
    words = _sample(column)
    return 2 * sum(bool(_DATE.fullmatch(word)) for word in words) > len(words)


def holds_prose(column: Column) -> bool:
    """A few long answers that recur, as in a survey, are categories."""
    words = _sample(column)
    is_varied = len(words) > FEW_CATEGORIES or (bool(words) and is_unique(column))
    return is_varied and fmean(len(word.split()) for word in words) >= FEWEST_WORDS_IN_PROSE


def is_unique(column: Column) -> bool:
    """Or nearly so."""
    return is_near_unique(column.distinct, int(column.present.sum()))


def unit_of(column: Column) -> str:
    """The sign or word that every cell has beside its number, as in “45%”, “$12” or “3.5 kg”."""
    matches = map(_AMOUNT.fullmatch, _sample(column))
    units = {(match[1] or match[2]) if match else "" for match in matches}
    return units.pop() if len(units) == 1 else ""


def without_unit(column: Column, unit: str) -> Column:
    if not unit:
        return column
    names, codes = column.categories
    cells = [*(name.replace(unit, "", 1) for name in names), ""]  # The last is for a gap.
    return replace(Column.of(column.name, Repeated(cells, codes)), role=column.role)


def is_categorical(column: Column) -> bool:
    """Unless the user says otherwise."""
    if column.is_nominal or column.kind != "text":
        return column.is_nominal
    is_varied = column.distinct > FEW_CATEGORIES or is_unique(column)
    return column.role == "feature" or not (is_varied and unit_of(column))
