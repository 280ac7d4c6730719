"""Suggests which column is the label and which are features, and says why the others are not."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ensemble_gui.io.tabular.cells import folded
from ensemble_gui.io.tabular.columns import Column
from ensemble_gui.io.tabular.headings import BACKGROUND, LABEL, OUTCOME, is_called, words_of
from ensemble_gui.io.tabular.identifiers import identifiers
from ensemble_gui.io.tabular.splits import SPLIT_NAME, Split, find_split
from ensemble_gui.model.limits import MAX_CLASSES
from ensemble_gui.text.translation import tr

FEWEST_TO_COPY = 20  # In fewer rows, a true feature may well match the label.


@dataclass(frozen=True)
class Suggestion:
    """Columns are indices from 0."""

    label: int | None  # None when the user must choose.
    candidates: tuple[int, ...]  # The columns to choose it from.
    features: tuple[int, ...]
    left_out: dict[int, str]  # Why each other column is not a feature.
    split: Split | None


def suggest(columns: Sequence[Column], label: int | None = None) -> Suggestion:
    """Suggest features for this label, and the label itself if none is given."""
    ids, split = identifiers(columns, label), find_split(columns, label)
    candidates: tuple[int, ...] = ()
    if label is None:
        candidates = _candidates(columns, ids, split)
        if len(candidates) == 1 and _is_clear(columns, candidates[0], ids, split):
            return suggest(columns, candidates[0])
    reasons = {
        j: _why_not(column, j in ids, split is not None and j == split.column)
        for j, column in enumerate(columns)
        if j != label
    }
    features = [j for j, reason in reasons.items() if not reason]
    copies = [] if label is None else [j for j in features if _copies(columns[j], columns[label])]
    for j in copies if len(copies) < len(features) else ():
        features.remove(j)
        reasons[j] = tr(
            "Column “{name}” repeats the label, so it is not a feature.", name=columns[j].name
        )
    left_out = {j: why for j, why in reasons.items() if why}
    return Suggestion(label, candidates, tuple(features), left_out, split)


def unusable(column: Column) -> str:
    """Why the column cannot be a feature even if chosen, or nothing."""
    if column.kind == "empty":
        return tr("Column “{name}” is empty, so it is not a feature.", name=column.name)
    if column.kind == "text":
        row = int(column.has_word.argmax())
        return tr(
            "Column “{name}” holds text, such as “{word}”, so it is not a feature.",
            name=column.name,
            word=" ".join(column.cell(row).split())[:40],
        )
    if column.doubt:
        return tr(
            "Column “{name}” is not a feature, because the comma in “{value}” may mark decimals "
            "or thousands: save the numbers without it.",
            name=column.name,
            value=column.doubt,
        )
    return ""


def _why_not(column: Column, is_identifier: bool, is_split: bool) -> str:
    name = column.name
    if is_split:
        return tr("Column “{name}” says which points are held out for testing.", name=name)
    if column.role == "result":
        return tr("Column “{name}” holds earlier results, so it is not a feature.", name=name)
    if column.role in ("ignored", "label"):
        return tr("The file marks column “{name}” as not a feature.", name=name)
    if is_identifier:
        return tr("Column “{name}” only numbers the rows, so it is not a feature.", name=name)
    if is_called(name, SPLIT_NAME) and _looks_like_classes(column):
        return tr(
            "Column “{name}” seems to split the rows, but is not used: to hold rows out, mark "
            "them “train” and “test”.",
            name=name,
        )
    if not (reason := unusable(column)) and column.has_number.mean() < 0.5:
        return tr("Column “{name}” is mostly empty, so it is not a feature.", name=name)
    return reason


def _copies(column: Column, label: Column) -> bool:
    """Whether it is the label in other codes, or one of the label's one-hot columns."""
    if column.role == "feature":  # An export comes back as it was.
        return False
    # The first few rows settle it for most columns.
    for rows in (slice(200), slice(None)):
        values, y = column.values[rows], label.categories.codes[rows]
        known = ~np.isnan(values) & (y >= 0)
        values, y = values[known], y[known]
        of_class = np.full(label.distinct, np.nan)
        of_class[y] = values
        if (of_class[y] != values).any():
            return False
    codes = len(np.unique(values))
    if not 1 < codes <= MAX_CLASSES:
        return False
    is_namesake = f" {words_of(label.name)} " in f" {words_of(column.name)} "
    classes = len(set(map(folded, label.categories.names)))
    is_beyond_chance = codes >= classes and len(y) >= FEWEST_TO_COPY
    return is_namesake or is_called(column.name, LABEL) or is_beyond_chance


def _looks_like_classes(column: Column) -> bool:
    rows = int(column.present.sum())
    if column.role or 2 * rows < len(column.values):
        return False
    if column.kind == "text":
        return 2 <= column.distinct <= min(MAX_CLASSES, max(3, rows - 1))
    return column.is_whole and 2 <= column.distinct <= min(MAX_CLASSES, max(2, rows // 2))


def _is_named(column: Column) -> bool:
    return column.role == "label" or is_called(column.name, f"{LABEL}|{OUTCOME}|y")


def _candidates(columns: Sequence[Column], ids: set[int], split: Split | None) -> tuple[int, ...]:
    """The columns with the best claim to be the label."""
    flag = None if split is None else split.column
    free = {j: c for j, c in enumerate(columns) if j not in (*ids, flag) and c.kind != "empty"}
    likely = [j for j, column in free.items() if _looks_like_classes(column)]
    if claimed := _by_name(free, likely):
        return tuple(claimed)
    found = _by_place(free, likely) if likely else []
    if outcomes := [j for j in likely if is_called(free[j].name, OUTCOME)]:
        if not any(j in outcomes for j in found) or len(found) > 1:
            found = [*outcomes, *(j for j in found if not is_called(free[j].name, BACKGROUND))]
    elif len(found) == 1 and is_called(free[found[0]].name, BACKGROUND):
        found += [j for j in likely if free[j].distinct < free[found[0]].distinct]
    # A column called just “test” may hold the result of one.
    is_sure = any(j == max(free) or free[j].kind == "text" or _is_named(free[j]) for j in found)
    if flag is not None and is_called(columns[flag].name, "test") and not is_sure:
        found.append(flag)
    return tuple(sorted(set(found)))


def _by_name(columns: dict[int, Column], likely: list[int]) -> list[int]:
    marked = [j for j, column in columns.items() if column.role == "label"]
    named = [j for j, c in columns.items() if is_called(c.name, LABEL) and not c.role]
    names = {folded(column.name): j for j, column in columns.items()}
    called_y = [names["y"]] if names.get("y") in likely and "x" not in names else []
    return marked or [j for j in named if j in likely] or named or called_y


def _by_place(columns: dict[int, Column], likely: list[int]) -> list[int]:
    """Custom puts the label last, and sometimes first."""
    first, last = min(columns), max(columns)
    texts = [j for j in likely if columns[j].kind == "text"]
    classes = {j: columns[j].distinct for j in likely}
    if last in texts:
        has_rival = first in likely and classes[first] < classes[last]
        return [first, last] if has_rival and len(columns) > 2 else [last]
    # Where most columns have few values, that says nothing.
    coded = [j for j in likely if j not in texts]
    ends = [last] if 2 * len(coded) > len(columns) + 1 or len(columns) == 2 else [first, last]
    found = sorted({*texts, *(j for j in ends if j in likely)})

    def yields(j: int) -> bool:
        if j in texts:
            return j != first and classes[j] >= classes[last]
        return classes[j] > max(3, classes[last])  # A count of something.

    return [last] if last in found and all(map(yields, found[:-1])) else found or likely


def _is_clear(columns: Sequence[Column], j: int, ids: set[int], split: Split | None) -> bool:
    """Numbers amid the table need a name to be taken for the label unasked."""
    if _is_named(columns[j]) or columns[j].kind == "text":
        return True
    unused = ids if split is None else ids | {split.column} - {j}
    used = [k for k, other in enumerate(columns) if k not in unused and other.kind == "numbers"]
    return j in (used[0], used[-1])
