"""Suggests which column is the label and which are features, and says why the others are not."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ensemble_gui.io.tabular.cells import folded
from ensemble_gui.io.tabular.columns import Column
from ensemble_gui.io.tabular.headings import LABEL, is_called, words_of
from ensemble_gui.io.tabular.identifiers import holds_names, identifiers
from ensemble_gui.io.tabular.label_column import (
    candidates_of,
    has_too_many_classes,
    is_amount,
    is_clear,
    last_number,
    looks_like_classes,
    usual_task,
)
from ensemble_gui.io.tabular.splits import SPLIT_NAME, Split, find_split
from ensemble_gui.io.tabular.words import (
    holds_dates,
    holds_prose,
    is_categorical,
    unit_of,
    without_unit,
)
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.limits import MAX_CLASSES
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.text.translation import tr

FEWEST_TO_COPY = 20  # In fewer rows, a true feature may well match the label.
CLOSE, SAME = 0.7, 1 - 1e-6  # Correlations. The second allows for rounding.


@dataclass(frozen=True)
class Suggestion:
    """Columns are indices from 0."""

    label: int | None  # None when the user must choose.
    candidates: tuple[int, ...]  # The columns to choose it from.
    features: tuple[int, ...]
    left_out: dict[int, str]  # Why each other column is not a feature.
    split: Split | None
    task: TaskName


def suggest(
    columns: Sequence[Column],
    label: int | None = None,
    keeps_missing: bool = True,
    task: TaskName | None = None,
) -> Suggestion:
    """Suggest features for this label, and the label and the task if they are not given."""
    ids, split = identifiers(columns, label), find_split(columns, label)
    candidates: tuple[int, ...] = ()
    if label is None:
        candidates = candidates_of(columns, ids, split)
        if len(candidates) == 1 and is_clear(columns, candidates[0], ids, split):
            is_words = is_categorical(columns[candidates[0]])
            if not (task == "regression" and is_words):
                return suggest(columns, candidates[0], keeps_missing, task)
        number = None if task == "classification" else last_number(columns, ids, split)
        if number is not None and len(columns) > 1:
            has_rival = not all(is_amount(columns[j]) for j in candidates)
            if task or not (has_rival or has_too_many_classes(columns[-1])):
                return suggest(columns, number, keeps_missing, "regression")
            if usual_task(columns[number]) == "regression":
                candidates = tuple(sorted({*candidates, number}))
    task = task or ("classification" if label is None else usual_task(columns[label]))
    repeats = _copies_number if task == "regression" else _copies
    reasons = {
        j: _why_not(column, j in ids, split is not None and j == split.column, keeps_missing)
        for j, column in enumerate(columns)
        if j != label
    }
    features = [j for j, reason in reasons.items() if not reason]
    copies = [] if label is None else [j for j in features if repeats(columns[j], columns[label])]
    for j in copies if len(copies) < len(features) else ():
        features.remove(j)
        reasons[j] = tr(
            "Column “{name}” repeats the label, so it is not a feature.", name=columns[j].name
        )
    left_out = {j: why for j, why in reasons.items() if why}
    return Suggestion(label, candidates, tuple(features), left_out, split, task)


def unusable(column: Column, as_categories: bool) -> str:
    """Why the column cannot be a feature of that type even if chosen, or nothing."""
    if column.kind == "empty" and column.role != "feature":
        return tr("Column “{name}” is empty, so it is not a feature.", name=column.name)
    if as_categories:
        return ""
    column = without_unit(column, unit_of(column))
    if column.kind == "text" and not column.has_number.any():
        return holds_text(column)
    if column.doubt:
        return tr(
            "Column “{name}” is not a feature, because the comma in “{value}” may mark decimals "
            "or thousands: save the numbers without it.",
            name=column.name,
            value=column.doubt,
        )
    return ""


def holds_text(column: Column) -> str:
    return tr(
        "Column “{name}” holds text, such as “{word}”, where numbers are needed.",
        name=column.name,
        word=" ".join(column.cell(int(column.has_word.argmax())).split())[:40],
    )


def _why_not(column: Column, is_identifier: bool, is_split: bool, keeps_missing: bool) -> str:
    name = column.name
    if is_split:
        return tr("Column “{name}” says which points are held out for testing.", name=name)
    if column.role == "result":
        return tr("Column “{name}” holds earlier results, so it is not a feature.", name=name)
    if column.role in ("ignored", "label"):
        return tr("The file marks column “{name}” as not a feature.", name=name)
    if column.role == "feature":  # An export comes back as it was.
        return ""
    if is_identifier or column.role in ("name", "row"):
        return tr("Column “{name}” only names the rows, so it is not a feature.", name=name)
    if is_called(name, SPLIT_NAME) and looks_like_classes(column):
        return tr(
            "Column “{name}” seems to split the rows, but is not used: to hold rows out, mark "
            "them “train” and “test”.",
            name=name,
        )
    if reason := _no_categories(column) or unusable(column, is_categorical(column)):
        return reason
    # Filling in would invent most of it, and leaving rows out would leave few.
    cells = int(column.present.sum())
    is_remarks = column.kind == "text" and column.distinct == cells
    if 2 * cells < len(column.values) and (is_remarks or not keeps_missing):
        return tr("Column “{name}” is mostly empty, so it is not a feature.", name=name)
    return ""


def _no_categories(column: Column) -> str:
    name = column.name
    if holds_dates(column) and not column.is_nominal:
        return tr("Column “{name}” holds dates or times, so it is not a feature.", name=name)
    if holds_prose(column) and not column.is_nominal:
        return tr("Column “{name}” holds free text, so it is not a feature.", name=name)
    if holds_names(column):
        return tr(
            "Column “{name}” has {distinct:,} different values in {cells:,} cells, so it is not a "
            "feature.",
            name=name,
            distinct=column.distinct,
            cells=int(column.present.sum()),
        )
    return ""


def decides(column: Column, y: Ints) -> bool:
    """Whether each class has a range of its numbers to itself, in too many rows for chance."""
    # The first few rows settle it for most columns.
    for rows in (slice(200), slice(None)):
        known = column.has_number[rows]
        values, classes = column.values[rows][known], y[rows][known]
        ranges = sorted(
            (own.min(), own.max()) for own in (values[classes == c] for c in np.unique(classes))
        )
        if any(high >= low for (_, high), (low, _) in pairwise(ranges)):
            return False
    sizes = np.bincount(classes, minlength=y.max() + 1)[np.unique(y)]
    return len(sizes) > 1 and bool(sizes.min() >= FEWEST_TO_COPY and 2 * len(values) > len(y))


def tracking(column: Column, y: Floats) -> float:
    """The size of its correlation with a numeric target if it never turns back as that rises.

    Otherwise it is 0. A category stands for the mean of its rows.
    """
    known = (column.present if is_categorical(column) else column.has_number) & np.isfinite(y)
    values, y = column.values[known], y[known]
    if len(y) < FEWEST_TO_COPY or 2 * len(y) < len(known):
        return 0.0
    if is_categorical(column):
        codes = column.categories.codes[known]
        values = np.bincount(codes, y)[codes] / np.bincount(codes)[codes]
    # The first few rows settle it for most columns.
    for rows in (slice(200), slice(None)):
        ways = (values[rows], -values[rows])
        if all((way[:-1] > way[1:]).any() for way in (w[np.lexsort((w, y[rows]))] for w in ways)):
            return 0.0
    with np.errstate(all="ignore"):
        correlation = abs(float(np.corrcoef(values / np.ptp(values), y / np.ptp(y))[0, 1]))
    return correlation if correlation > CLOSE else 0.0


def _is_namesake(column: Column, label: Column) -> bool:
    return f" {words_of(label.name)} " in f" {words_of(column.name)} "


def _copies_number(column: Column, label: Column) -> bool:
    """Whether it is the target in other units, or follows it and bears its name, as a log does."""
    if column.role == "feature":  # An export comes back as it was.
        return False
    column, label = (without_unit(each, unit_of(each)) for each in (column, label))
    return tracking(column, label.values) > (0 if _is_namesake(column, label) else SAME)


def _copies(column: Column, label: Column) -> bool:
    """Whether it is the label in other codes, or one of the label's one-hot columns."""
    if column.role == "feature":  # An export comes back as it was.
        return False
    cells = column.values
    if column.kind == "text":
        cells = np.where(column.present, column.categories.codes, np.nan)
    # The first few rows settle it for most columns.
    for rows in (slice(200), slice(None)):
        values, y = cells[rows], label.categories.codes[rows]
        known = ~np.isnan(values) & (y >= 0)
        values, y = values[known], y[known]
        of_class = np.full(label.distinct, np.nan)
        of_class[y] = values
        if (of_class[y] != values).any():
            return False
    codes = len(np.unique(values))
    if not 1 < codes <= MAX_CLASSES:
        return False
    classes = len(set(map(folded, label.categories.names)))
    is_beyond_chance = codes >= classes and len(y) >= FEWEST_TO_COPY
    return _is_namesake(column, label) or is_called(column.name, LABEL) or is_beyond_chance
