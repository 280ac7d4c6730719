"""Finds the columns that name the rows, and say nothing about them."""

from collections.abc import Sequence

import numpy as np

from ensemble_gui.io.tabular.columns import Column
from ensemble_gui.io.tabular.headings import (
    CASE_NUMBER,
    MAYBE_CASE_NUMBER,
    MEASURE,
    NAME,
    PERSON,
    is_called,
)
from ensemble_gui.io.tabular.words import holds_dates, holds_prose, is_categorical, is_unique
from ensemble_gui.model.data.row_names import MOST_NAME_COLUMNS
from ensemble_gui.model.limits import FEW_CATEGORIES

FEWEST_TO_COUNT = 10  # Fewer whole numbers in a row may be chance.
MOST_RESTARTS = 2  # As when a training, a validation and a test table are joined.
LONG_NUMBER = 100_000
_OWN_ID = f"{CASE_NUMBER}|.* id"


def identifiers(columns: Sequence[Column], label: int | None) -> set[int]:
    """Row numbers and case numbers, provided that some other feature tells points apart."""
    free = {j: c for j, c in enumerate(columns) if j != label and c.role in ("", "ignored")}
    whole = {
        j: c
        for j, c in free.items()
        if c.kind == "numbers" and c.is_whole and np.isfinite(c.levels).all()
    }
    found = {j for j, c in whole.items() if _is_named_so(c) or _counts_rows(c, is_first=j == 0)}
    long = [j for j, column in whole.items() if np.median(column.levels) >= LONG_NUMBER]
    if len(long) == 1 and _holds_case_numbers(columns[long[0]], is_first=long[0] == 0):
        found.add(long[0])  # Several such columns are likelier to be amounts or coordinates.
    found |= {j for j, c in free.items() if c.kind == "text" and _is_named_so(c)}
    others = (c for j, c in free.items() if j not in found and not c.role)
    return found if any(c.distinct > 1 and not holds_names(c) for c in others) else set()


def holds_names(column: Column) -> bool:
    """Whether its words or declared values are too varied to be categories."""
    if column.role == "feature" or not is_categorical(column):
        return False
    if is_called(column.name, PERSON) and column.distinct > FEW_CATEGORIES:
        return True  # In a long table, many people share each name.
    return is_unique(column) or (is_called(column.name, NAME) and _is_varied(column))


def naming_columns(columns: Sequence[Column], label: int, features: Sequence[int]) -> list[int]:
    """The best identifier and the best column of names, of those that are not in use."""
    free = {j: c for j, c in enumerate(columns) if j != label and j not in features}
    marked = [j for j, column in free.items() if column.role == "name"]
    if any(column.role == "feature" for column in columns):  # The file leaves nothing to guess.
        return marked[:MOST_NAME_COLUMNS]
    names = [j for j, c in free.items() if holds_names(c) and c.present.mean() > 0.5]
    names = [j for j in names if is_called(free[j].name, NAME) or not holds_prose(free[j])]
    names.sort(key=lambda j: (not is_called(free[j].name, NAME), holds_dates(free[j])))
    ids = [*marked, *sorted(identifiers(columns, label) & free.keys()), *{0} & {*names}]
    # A column that only counts the rows tells less than one that is called an id.
    ids = sorted(ids, key=lambda j: not is_called(free[j].name, _OWN_ID))[:1]
    return [*ids, *(j for j in names if j not in ids)][: len(ids) + 1]


def _is_varied(column: Column) -> bool:
    return 2 * column.distinct > int(column.present.sum())


def _is_named_so(column: Column) -> bool:
    # With few values, a name such as “shop id” is that of a category.
    is_likely = is_called(column.name, MAYBE_CASE_NUMBER) and _is_varied(column)
    return is_likely or is_called(column.name, CASE_NUMBER)


def _counts_rows(column: Column, is_first: bool) -> bool:
    rows, distinct = int(np.count_nonzero(column.has_number)), len(column.levels)
    if distinct < max(3, rows / (MOST_RESTARTS + 1)):
        return False
    first, last = column.levels[[0, -1]]
    starts_like_a_count = first % 100 in (0, 1) or first >= LONG_NUMBER
    if column.is_named and (is_called(column.name, MEASURE) or not starts_like_a_count):
        return False
    values = column.values[column.has_number]
    steps, is_long = np.diff(values), rows >= FEWEST_TO_COUNT
    leads = is_first and first in (0, 1)
    if distinct < rows:
        restarts = values[1:][steps != 1]
        is_joined = len(restarts) <= MOST_RESTARTS and bool((restarts == first).all())
        return is_long and leads and is_joined
    ascends = bool((steps > 0).all())
    if last - first == rows - 1:
        return is_long or (ascends and leads)
    # What is left of an index after some rows were deleted.
    return is_long and is_first and ascends and first >= 0 and last < 2 * rows


def _holds_case_numbers(column: Column, is_first: bool) -> bool:
    """Unlike amounts, they are seldom round, and lie close together or come in rough order."""
    values = column.values[column.has_number]
    if column.is_named or len(values) < FEWEST_TO_COUNT or len(column.levels) < 0.8 * len(values):
        return False
    low, middle, high = np.quantile(values, [0.25, 0.5, 0.75])
    # In a random order half the steps go up, and this margin is over three standard deviations.
    rises = np.mean(np.diff(values) > 0) > 0.5 + len(values) ** -0.5
    is_round = np.mean(values % 10 == 0) > 0.5
    return not is_round and bool(high - low < 0.05 * middle or (is_first and rises))
