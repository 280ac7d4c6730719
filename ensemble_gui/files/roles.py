"""Suggests which column is the label and which are features, and says why the others are not."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ensemble_gui.files.cells import folded
from ensemble_gui.files.columns import Column
from ensemble_gui.files.marks import HELD_OUT
from ensemble_gui.model.limits import MAX_CLASSES
from ensemble_gui.model.words import tr

LABEL_NAMES = frozenset(
    {"class", "classes", "label", "labels", "target", "species", "category", "outcome"}
    | {"diagnosis", "survived", "类别", "标签", "分类", "类", "類別", "標籤", "分類"}
)
_ID_NAME = re.compile(
    r"(.*[ _.-])?(id|no|nr|index|idx)|#|row( ?(number|names?|id))?|unnamed: 0|[编編序][号號]"
)
_AXIS_NAME = re.compile(r"[xyz]\d*")
FEWEST_TO_COUNT = 10  # Fewer whole numbers in a row may be chance.


@dataclass(frozen=True)
class Suggestion:
    """Columns are indices from 0."""

    label: int | None  # None when the user must choose.
    candidates: tuple[int, ...]  # The columns that look like labels.
    features: tuple[int, ...]
    left_out: dict[int, str]  # Why each other column is not a feature.


def suggest(columns: Sequence[Column], label: int | None = None) -> Suggestion:
    """Suggest features for this label, and the label itself if none is given."""
    counters = _row_counters(columns, label)
    split = split_column(columns)
    candidates = _label_candidates(
        {j: column for j, column in enumerate(columns) if j not in counters and j != split}
    )
    if label is None and len(candidates) == 1 and _is_clear(columns, candidates[0], counters):
        label = candidates[0]
        counters = _row_counters(columns, label)
    reasons = {
        j: _why_not(column, j in counters, j == split)
        for j, column in enumerate(columns)
        if j != label
    }
    features = tuple(j for j, reason in reasons.items() if not reason)
    return Suggestion(label, candidates, features, {j: why for j, why in reasons.items() if why})


def split_column(columns: Sequence[Column]) -> int | None:
    """The column that marks every row as a training or a test point."""
    for j, column in enumerate(columns):
        if column.role in ("", "split") and column.has_word.all() and len(column.word_counts) < 9:
            sets = {HELD_OUT.get(folded(word)) for word in column.word_counts}
            if None not in sets and (column.role == "split" or len(sets) == 2):
                return j
    return None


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


def _why_not(column: Column, counts_rows: bool, is_split: bool) -> str:
    name = column.name
    if is_split:
        return tr("Column “{name}” says which points are held out for testing.", name=name)
    if column.role == "result":
        return tr("Column “{name}” holds earlier results, so it is not a feature.", name=name)
    if column.role in ("ignored", "label"):
        return tr("The file marks column “{name}” as not a feature.", name=name)
    if counts_rows:
        return tr("Column “{name}” only numbers the rows, so it is not a feature.", name=name)
    if not (reason := unusable(column)) and column.has_number.mean() < 0.5:
        return tr("Column “{name}” is mostly empty, so it is not a feature.", name=name)
    return reason


def _row_counters(columns: Sequence[Column], label: int | None) -> set[int]:
    """Columns that number the rows, provided that some other feature tells points apart."""
    numeric = {j: c for j, c in enumerate(columns) if c.kind == "numbers" and j != label}
    counters = {j for j, c in numeric.items() if not c.role and _counts_rows(c, is_first=j == 0)}
    return (
        counters if any(c.distinct > 1 for j, c in numeric.items() if j not in counters) else set()
    )


def _counts_rows(column: Column, is_first: bool) -> bool:
    name = folded(column.name)
    if not column.is_whole or _AXIS_NAME.fullmatch(name) or np.isinf(column.values).any():
        return False
    values = column.values[column.has_number]
    if _ID_NAME.fullmatch(name) or re.search(r"[a-z](Id|ID)$", column.name):
        return column.distinct > len(values) / 2
    if column.distinct < max(len(values), 3):
        return False
    first, last = column.levels[[0, -1]]
    is_long, ascends = len(values) >= FEWEST_TO_COUNT, bool((values[1:] > values[:-1]).all())
    if last - first == len(values) - 1:
        return is_long or (ascends and is_first and first in (0, 1))
    # What is left of an index after some rows were deleted.
    return is_long and is_first and ascends and first >= 0 and last < 2 * len(values)


def _looks_like_classes(column: Column) -> bool:
    rows = int(column.present.sum())
    if column.role or 2 * rows < len(column.values):
        return False
    if column.kind == "text":
        return 2 <= column.distinct <= min(MAX_CLASSES, max(3, rows - 1))
    return column.is_whole and 2 <= column.distinct <= min(MAX_CLASSES, max(2, rows // 2))


def _label_candidates(columns: dict[int, Column]) -> tuple[int, ...]:
    """The columns with the best claim to be the label."""
    columns = {j: column for j, column in columns.items() if column.kind != "empty"}
    marked = [j for j, column in columns.items() if column.role == "label"]
    named = [j for j, c in columns.items() if folded(c.name) in LABEL_NAMES and not c.role]
    likely = [j for j, column in columns.items() if _looks_like_classes(column)]
    names = {folded(column.name): j for j, column in columns.items()}
    called_y = [names["y"]] if names.get("y") in likely and "x" not in names else []
    if claimed := marked or [j for j in named if j in likely] or named or called_y:
        return tuple(claimed)
    if not likely:
        return ()

    first, last = min(columns), max(columns)
    texts = [j for j in likely if columns[j].kind == "text"]
    if last in texts:
        has_rival = first in likely and columns[first].distinct < columns[last].distinct
        return (first, last) if has_rival and len(columns) > 2 else (last,)
    # Where most columns have few values, that says nothing, and custom puts the label last.
    coded = [j for j in likely if j not in texts]
    ends = [last] if 2 * len(coded) > len(columns) + 1 or len(columns) == 2 else [first, last]
    return tuple(sorted({*texts, *(j for j in ends if j in likely)}) or likely)


def _is_clear(columns: Sequence[Column], j: int, counters: set[int]) -> bool:
    """Numbers amid the table need a name to be taken for the label unasked."""
    column = columns[j]
    used = [k for k, other in enumerate(columns) if k not in counters and other.kind == "numbers"]
    is_named = column.role == "label" or folded(column.name) in {*LABEL_NAMES, "y"}
    return is_named or column.kind == "text" or j in (used[0], used[-1])
