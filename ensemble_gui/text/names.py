"""Names for things that the user has not named."""

import re

from ensemble_gui.text.translation import tr


def class_name(number: int) -> str:
    return tr("Class {number}", number=number)


def column_name(number: int) -> str:
    return tr("Column {number}", number=number)


def is_placeholder_name(name: str) -> bool:
    """Whether it gives only a column's place, in English or in the language in use."""
    return re.sub(r"\d+", "1", name) in ("x1", "Column 1", column_name(1))


def noise_feature_name(number: int) -> str:
    return tr("Noise {number}", number=number)


def untitled() -> str:
    return tr("Untitled")
