"""Turns columns of words into categories and classes, and merges the slips in their spelling."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from ensemble_gui.io.tabular.cells import folded, text_of
from ensemble_gui.io.tabular.columns import NO_TEXT, Column
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.limits import MAX_CLASSES, InputError
from ensemble_gui.model.targets.base import Values
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr

RARE = 0.1  # A spelling with at most this share of the usual one's rows may be a slip.


@dataclass(frozen=True, eq=False)
class Spellings:
    names: list[str]
    codes: list[Ints]  # For each column: into `names`, or NO_TEXT for a gap.
    merged: dict[str, str]  # Each slip, and the name that it is read as.


def naturally(name: str) -> tuple[str, str]:
    """A sort key that puts "Type 2" before "Type 10"."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name), name


def spellings_of(columns: Sequence[Column], exact: bool, unused: Collection[str]) -> Spellings:
    """The first column is the training file's, and a second the test file's.

    Declared names come first, and those among `unused` stay even if no row has them.
    """
    counts = [_counts(column) for column in columns]
    declared, unused = dict.fromkeys(columns[0].declared), set(unused)
    numbers = {name: value for column in columns for name, value in _numbers(column).items()}
    meant = {name: name for count in counts for name in count}
    if not exact:
        meant = _meant(counts, numbers, declared)
    found = set(meant.values())
    names = [name for name in declared if name in found or name in unused]
    rest = found.difference(names)
    names += sorted(rest, key=lambda name: (numbers.get(name, math.inf), naturally(name)))
    places = {name: place for place, name in enumerate(names)}
    codes = [
        np.array([*(places[meant[name]] for name in own), NO_TEXT])[rows]
        for own, rows in (column.categories for column in columns)
    ]
    if not (exact or declared) and all(_is_whole(name, numbers) for name in names):
        names = [text_of(numbers[name]) for name in names]  # 1, and not 1.000000e+00.
    merged = {name: names[places[usual]] for name, usual in meant.items() if name != usual}
    return Spellings(names, codes, merged)


def _counts(column: Column) -> Counter[str]:
    names, codes = column.categories
    return Counter(dict(zip(names, np.bincount(codes[codes != NO_TEXT]).tolist(), strict=True)))


def _numbers(column: Column) -> dict[str, float]:
    """The value of each label that is a number."""
    names, codes = column.categories
    values = np.empty(len(names) + 1)  # The last is where NO_TEXT points.
    values[codes] = column.values
    return {n: v for n, v in zip(names, values.tolist(), strict=False) if not math.isnan(v)}


def _is_whole(name: str, numbers: dict[str, float]) -> bool:
    """Whether it is just a whole number, and not a code such as 01, (1) or 1-."""
    value = numbers.get(name, math.nan)
    return value.is_integer() and abs(value) < 2**53 and not re.search(r"^0\d|[-)]$", name)


def _meant(
    counts: list[Counter[str]], numbers: dict[str, float], declared: Collection[str]
) -> dict[str, str]:
    """The spelling that each label stands for."""
    total = sum(counts, Counter[str]())
    # A test file may close every label with a full stop, and may be joined to its training file.
    stopped = [name for name in total if re.search(r"[^.]\.$", name) and name[:-1] in counts[0]]
    meant = {
        name: name[:-1]
        for name in stopped
        if name not in declared and (len(stopped) > 1 or name not in counts[0])
    }
    groups: dict[str | float, list[str]] = defaultdict(list)  # The usual spelling is the first.
    for name in sorted(total, key=lambda name: (name not in declared, -counts[0][name])):
        if name not in meant:
            groups[numbers[name] if _is_whole(name, numbers) else folded(name)].append(name)
    for key, (usual, *others) in groups.items():
        most = min(max(1, RARE * counts[0][usual]), counts[0][usual] - 1)
        if isinstance(key, float):  # One whole number, such as 1, +1 and 1.0.
            usual, *others = sorted([usual, *others], key=lambda n: (n not in declared, len(n)))
        elif len(groups) == 1 or any(counts[0][name] > most for name in others):
            continue  # Spelling matters here, as it does for AA, Aa and aa.
        meant |= {name: usual for name in others if name not in declared}
    return {name: meant.get(via := meant.get(name, name), via) for name in total}


@dataclass(frozen=True, eq=False)
class Classes:
    names: list[str]
    y: Values  # Into `names`, or numbers if there are none.
    merged: dict[str, str]  # Each slip, and the class that it is read as.
    notes: list[str]


def require_classes(column: Column, count: int) -> None:
    """Refuse a column that cannot be a label, given that it would make `count` classes."""
    if column.kind == "numbers" and np.isinf(column.levels).any():
        raise InputError(tr("Column “{name}” has an infinite label.", name=column.name))
    many = count > min(MAX_CLASSES, max(2, int(column.present.sum()) // 2))
    if many and column.kind == "numbers" and not column.is_whole:
        raise InputError(
            tr(
                "Column “{name}” holds continuous values and not classes: predict it as a number, "
                "or choose another label column.",
                name=column.name,
            )
        )
    if count > MAX_CLASSES and column.kind == "numbers":
        raise InputError(
            tr(
                "Column “{name}” has {count:,} different numbers, and the limit is {limit} "
                "classes. To predict it as a number, choose regression.",
                name=column.name,
                count=count,
                limit=MAX_CLASSES,
            )
        )
    if count > MAX_CLASSES:
        raise InputError(
            tr(
                "Column “{name}” has {count:,} different values, and the limit is {limit} "
                "classes: choose another label column.",
                name=column.name,
                count=count,
                limit=MAX_CLASSES,
            )
        )


def classes_of(
    columns: Sequence[Column], exported: Sequence[str] = (), exact: bool = False
) -> Classes:
    """The labels as classes, with slips merged unless `exact`.

    The first column is the training file's, and a second the test file's. The classes of an
    export are kept even if they have no point.
    """
    for column in columns:
        if column.distinct > 10 * MAX_CLASSES:  # No slips explain so many.
            require_classes(column, column.distinct)
    found = spellings_of(columns, exact, exported)
    for column, codes in zip(columns, found.codes, strict=True):
        require_classes(column, len(np.unique(codes)))
    notes = [
        tr("The label “{spelling}” is read as “{name}”.", spelling=slip, name=name)
        for slip, name in found.merged.items()
    ]
    if unseen := [found.names[c] for c in np.setdiff1d(found.codes[-1], found.codes[0])]:
        notes.append(tr("Only the test file has points of {names}.", names=listing(unseen)))
    return Classes(found.names, np.concatenate(found.codes), found.merged, notes)
