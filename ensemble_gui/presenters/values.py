"""Values and points in words, and back."""

import csv
import io
import math
import re

import numpy as np

from ensemble_gui.model.arrays import Categories
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.schema import Point, Schema
from ensemble_gui.model.limits import MAX_MAGNITUDE, InputError
from ensemble_gui.text.formatting import listing, number, short
from ensemble_gui.text.translation import tr

GAP = "?"


def value_text(value: float | None, categories: Categories, digits: int = 14) -> str:
    if value is None or math.isnan(value):
        return GAP
    return categories[int(value)] if categories else number(float(f"{value:.{digits}g}"))


def target_name(data: Dataset) -> str:
    return data.target_name or "y"


def target_text(data: Dataset, value: float, is_signed: bool = False) -> str:
    """A class's title, or a number in the target's units: a value, a residual or a step."""
    if data.classes:
        return data.classes[int(value)].title
    return units_text(target_spread(data), value, is_signed)


def target_spread(data: Dataset) -> float:
    """Rough, as every cell of a table asks for it."""
    return float(data.y[:: len(data) // 64 + 1].std()) if len(data) else 0


def units_text(spread: float, value: float, is_signed: bool = False) -> str:
    """With four digits, or as many more as it takes to tell values of this spread apart."""
    size = abs(value) / spread if spread and math.isfinite(value) else 1
    if size < 1e-12:  # All that rounding left of a difference.
        return "0"
    digits = min(4 + int(math.log10(max(size, 1))), 15)
    return "+" * bool(is_signed and value > 0) + short(value, digits)


def point_text(point: Point, schema: Schema) -> str:
    """Each value after its feature's name, as `parse_point` reads it."""
    texts = map(value_text, point, schema.categories)
    quoted = ('"' + t.replace('"', '""') + '"' if re.search('[,"]', t) else t for t in texts)
    return ", ".join(map("{} = {}".format, schema.features, quoted))


def point_title(data: Dataset, row: int) -> str:
    """All that a point is called."""
    place, cells = data.source(row)
    if place is None:
        return tr("Point {number}", number=data.tag(row))
    names = [
        f"{heading} {cell}" if len(cell) < 12 else cell for heading, cell in cells.items() if cell
    ]
    return " · ".join([*names, tr("row {number}", number=place)])


def parse_number(text: str) -> float:
    """A number as typed, with a decimal point or comma, or with commas between thousands."""
    plain = text.strip().replace("−", "-")
    is_grouped = re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", plain)
    try:
        value = float(plain.replace(",", "" if is_grouped else "."))
    except ValueError:
        value = np.nan
    if not np.isfinite(value):
        raise InputError(tr("“{typed}” is not a finite number.", typed=text))
    return value


def parse_value(text: str, name: str, categories: Categories) -> float | None:
    """None for a gap, which is typed as nothing or as a question mark."""
    text = text.strip()
    for form in (str, str.casefold):
        if form(text) in (known := [*map(form, categories)]):
            return float(known.index(form(text)))
    if text in ("", GAP):
        return None
    if categories:
        raise InputError(
            tr(
                "“{name}” has no category “{word}”; it has {names}.",
                name=name,
                word=text,
                names=listing(categories),
            )
        )
    if abs(value := parse_number(text)) > MAX_MAGNITUDE:
        raise InputError(tr("“{typed}” is not a finite number.", typed=text))
    return value


def parse_point(text: str, schema: Schema) -> Point:
    """Values between commas. Numbers with decimal commas go between spaces or semicolons."""
    values = ""
    for name in schema.features:  # A value may follow its feature's name.
        before, named, after = text.partition(f"{name} = ")
        values, text = (values + before, after) if named else (values, text)
    text = values + text
    if any(schema.categories):
        ways = [*csv.reader(io.StringIO(text.strip(), newline=""), skipinitialspace=True)][:1]
    else:
        text = text.strip(" ()[]").replace("\uff0c", ", ")
        ways = [re.split(separator, text) for separator in (r"\s*;\s*|,?\s+", r"\s*,\s*")]
    for parts in ways:
        if len(parts) == len(schema.features):
            return tuple(map(parse_value, parts, schema.features, schema.categories))
    raise InputError(
        tr("A point needs one value for each of: {features}.", features=listing(schema.features))
    )
