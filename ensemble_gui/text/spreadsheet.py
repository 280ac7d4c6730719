"""Keeps text as it is in a spreadsheet, which runs formulas and rewrites numbers and dates."""

import re
import unicodedata

_FORMULA = re.compile(r"\s*[-+=@]|['\t\r]")  # A first apostrophe would be taken for our own.
_KEPT_NUMBER = re.compile(r"0|-?(?=.{1,11}$)(?:[1-9][0-9]*|(?:0|[1-9][0-9]*)\.(?!0000)[0-9]*[1-9])")
_FIGURE = re.compile(r"[-+]?(?:0|[1-9]\d{0,10}|\d{1,3}(?:,\d{3})+)(?:\.\d+)?(?:e[-+]\d+)?%?")

_NUMBER = r"\(?[$€£¥]? ?[.,]?\d[\d.,' ]*(?:e[-+]?\d+)?(?: ?[%$€£¥])?[-)]?|\d+ \d+/\d+"
_MONTH = r"(?:0?[1-9]|1[012])"
_MONTH_NAME = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)"
)
_PART, _BY, _GAP = r"\d{1,4}", " ?[-/.年月] ?", "[-/., ]{0,2}"
_DATE = (
    rf"(?:{_PART}{_BY}{_MONTH}|{_MONTH}{_BY}{_PART})(?:{_BY}{_PART})?[月日]?"
    rf"|{_PART}{_GAP}{_MONTH_NAME}(?:{_GAP}{_PART})?|{_MONTH_NAME}(?:{_GAP}{_PART}){{1,2}}"
)
_TIME = r"\d+:\d*(?::\d+)?(?:[.,]\d+)?(?: ?[ap]m?)?|\d\d?(?: [ap]m?|[ap]m)"
_ERROR = r"#(?:n/a|name\?|(?:div/0|null|num|ref|value)!)"
_VALUE = re.compile(rf"{_NUMBER}|(?:{_DATE})(?:[ t](?:{_TIME}))?|{_TIME}|true|false|{_ERROR}", re.I)


def as_spreadsheet_text(text: str) -> str:
    """With an apostrophe in front, if a spreadsheet would run it or write it in another way."""
    plain = unicodedata.normalize("NFKC", text)
    is_changed = _FORMULA.match(plain) or _VALUE.fullmatch(plain.strip())
    return "'" + text if is_changed and not _KEPT_NUMBER.fullmatch(text) else text


def as_spreadsheet_cell(text: str) -> str:
    """For the clipboard, where the figures that we print are to become numbers."""
    if _FIGURE.fullmatch(text):
        return text
    # Pasting would drop an opening quote, and run what follows it.
    return "'" + text if text.startswith('"') else as_spreadsheet_text(text)
