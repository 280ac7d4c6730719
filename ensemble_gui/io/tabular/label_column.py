"""Guesses which column holds the label, from its name, its place and its values."""

from collections.abc import Sequence

import numpy as np

from ensemble_gui.io.tabular.cells import folded
from ensemble_gui.io.tabular.columns import Column
from ensemble_gui.io.tabular.exported import is_numeric_target
from ensemble_gui.io.tabular.headings import BACKGROUND, CLASS, LABEL, MEASURE, OUTCOME, is_called
from ensemble_gui.io.tabular.identifiers import holds_names
from ensemble_gui.io.tabular.splits import Split
from ensemble_gui.io.tabular.words import holds_dates, is_categorical, is_unique
from ensemble_gui.model.limits import MAX_CLASSES
from ensemble_gui.model.targets.base import TaskName

FEWEST_TO_PREDICT = 100
MOST_CODES = 10  # More whole numbers amid a table are likelier to be amounts.
WELL_PREDICTED, POORLY_PREDICTED = 0.8, 0.5


def looks_like_classes(column: Column) -> bool:
    rows = int(column.present.sum())
    if column.role or 2 * rows < len(column.values):
        return False
    if column.kind == "text":
        return 2 <= column.distinct <= min(MAX_CLASSES, max(3, rows - 1))
    return column.is_whole and 2 <= column.distinct <= min(MAX_CLASSES, max(2, rows // 2))


def usual_task(label: Column) -> TaskName:
    """Numbers are classes if they are few and repeat, or are whole and named as classes."""
    if is_numeric_target(label):
        return "regression"
    if is_categorical(label) or (label.is_whole and is_called(label.name, CLASS)):
        return "classification"
    count = len(label.levels) if label.kind == "numbers" else label.distinct
    is_varied = is_unique(label) if label.is_whole else count > max(2, label.present.sum() // 2)
    is_constant = count == 1 and not _is_named(label)
    return "regression" if count > MAX_CLASSES or is_varied or is_constant else "classification"


def last_number(columns: Sequence[Column], ids: set[int], split: Split | None) -> int | None:
    """Or the one called y. None if a later column may be a target that is spoilt or left blank."""
    unused = ids if split is None else ids | {split.column}
    free = {j: c for j, c in enumerate(columns) if j not in unused and not c.role}
    numeric = [j for j, c in free.items() if c.kind != "empty" and not is_categorical(c)]
    names = {folded(free[j].name): j for j in numeric}
    if "y" in names and "x" not in names:
        return names["y"]
    later = [c for j, c in free.items() if j > max(numeric, default=-1)]
    is_spoilt = any(c.kind == "empty" or c.has_number.mean() > 0.25 for c in later)
    return numeric[-1] if numeric and not is_spoilt else None


def is_amount(column: Column) -> bool:
    """Whether its few whole numbers measure something, as a few ages do."""
    is_measure = is_called(column.name, MEASURE) or column.distinct > MOST_CODES
    return column.distinct > 2 and is_measure and not (is_categorical(column) or _is_named(column))


def _is_named(column: Column) -> bool:
    return column.role == "label" or is_called(column.name, f"{LABEL}|{OUTCOME}|y")


def candidates_of(columns: Sequence[Column], ids: set[int], split: Split | None) -> tuple[int, ...]:
    """The columns with the best claim to be the label."""
    flag = None if split is None else split.column
    free = {j: c for j, c in enumerate(columns) if j not in (*ids, flag) and c.kind != "empty"}
    likely = [j for j, column in free.items() if looks_like_classes(column)]
    placed = {j: c for j, c in free.items() if j in likely or not _is_aside(c)}
    if claimed := _by_name(free, likely):
        return tuple(claimed)
    found = _by_place(placed, likely) if likely else []
    if outcomes := [j for j in likely if is_called(free[j].name, OUTCOME)]:
        if not any(j in outcomes for j in found) or len(found) > 1:
            found = [*outcomes, *(j for j in found if not is_called(free[j].name, BACKGROUND))]
    elif len(found) == 1 and is_called(free[found[0]].name, BACKGROUND):
        found += [j for j in likely if free[j].distinct < free[found[0]].distinct]
    elif len(found) == 1 and _is_flag(free[found[0]]):
        found += [
            j for j in likely if _is_flag(free[j]) and not is_called(free[j].name, BACKGROUND)
        ]
    # A column called just “test” may hold the result of one.
    is_sure = any(j == max(free) or free[j].kind == "text" or _is_named(free[j]) for j in found)
    if flag is not None and is_called(columns[flag].name, "test") and not is_sure:
        found.append(flag)
    return tuple(sorted(set(found)))


def _is_flag(column: Column) -> bool:
    """Without a header, the user has nothing to choose by but its place."""
    return column.is_named and column.kind == "numbers" and column.levels.tolist() == [0, 1]


def has_too_many_classes(column: Column) -> bool:
    """Whether only the number of its words keeps it from looking like classes."""
    if column.role or column.kind != "text" or column.distinct <= MAX_CLASSES:
        return False
    is_other = _is_aside(column) or holds_names(column) or is_called(column.name, BACKGROUND)
    return is_categorical(column) and not is_other


def _is_aside(column: Column) -> bool:
    """Names, dates and remarks may stand outside the label, which still counts as last."""
    is_sparse = 2 * column.present.sum() < len(column.values)
    is_dull = column.distinct == 1 or is_sparse or is_unique(column) or holds_dates(column)
    return column.kind == "text" and is_dull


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
        if first in texts and _first_stands_out([columns[j] for j in likely]):
            return [first]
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


def _first_stands_out(columns: list[Column]) -> bool:
    """With no names to go by: whether the table foretells its first column, and not its last."""
    first, between, last = columns[0], columns[1:-1], columns[-1]
    if first.is_named or not between or len(first.values) < FEWEST_TO_PREDICT:
        return False
    return (
        first.distinct <= last.distinct
        and max(_foretold(first, column) for column in between) >= WELL_PREDICTED
        and max(_foretold(last, column) for column in (first, *between)) < POORLY_PREDICTED
    )


def _foretold(column: Column, by: Column) -> float:
    """Goodman and Kruskal's λ: the share of wrong guesses that knowing `by` saves."""
    counts = np.zeros((by.distinct + 1, column.distinct + 1))
    np.add.at(counts, (by.categories.codes, column.categories.codes), 1)
    counts = counts[:, :-1]  # Without the gaps.
    blind = counts.sum(axis=0).max()
    return float((counts.max(axis=1).sum() - blind) / (counts.sum() - blind))


def is_clear(columns: Sequence[Column], j: int, ids: set[int], split: Split | None) -> bool:
    """It needs a name if it is numbers amid the table, or if the last column has a claim too."""
    if has_too_many_classes(columns[-1]) and not _is_named(columns[j]):
        return False
    if _is_named(columns[j]) or columns[j].kind == "text":
        return True
    unused = ids if split is None else ids | {split.column} - {j}
    used = [k for k, other in enumerate(columns) if k not in unused and other.kind == "numbers"]
    return j in (used[0], used[-1])
