"""Turns columns of labels into classes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ensemble_gui.io.tabular.columns import Column
from ensemble_gui.io.tabular.spellings import spellings_of
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.limits import MAX_CLASSES, InputError
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr


@dataclass(frozen=True, eq=False)
class Classes:
    names: list[str]
    y: Ints  # Into `names`.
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
                "Column “{name}” holds continuous values and not classes: choose another label "
                "column.",
                name=column.name,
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
