"""Turns columns of labels into classes."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from ensemble_gui.files.cells import folded, text_of
from ensemble_gui.files.columns import Column
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.limits import MAX_CLASSES, InputError
from ensemble_gui.model.words import listing, tr


def require_classes(column: Column) -> None:
    if column.kind == "numbers" and np.isinf(column.levels).any():
        raise InputError(tr("Column “{name}” has an infinite label.", name=column.name))
    many = column.distinct > min(MAX_CLASSES, max(2, int(column.present.sum()) // 2))
    if many and column.kind == "numbers" and not column.is_whole:
        raise InputError(
            tr(
                "Column “{name}” holds continuous values and not classes: choose another label "
                "column.",
                name=column.name,
            )
        )
    if column.distinct > MAX_CLASSES:
        raise InputError(
            tr(
                "Column “{name}” has {count:,} different values, and the limit is {limit} "
                "classes: choose another label column.",
                name=column.name,
                count=column.distinct,
                limit=MAX_CLASSES,
            )
        )


def _naturally(name: str) -> tuple[str, str]:
    """A sort key that puts "Type 2" before "Type 10"."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name), name


def classes_of(
    columns: Sequence[Column], exported: Sequence[str] = ()
) -> tuple[list[str], Ints, list[str]]:
    """The class names, each row's index into them, and notes on what was assumed.

    The first column is the training file's, and a second the test file's.
    """
    for column in columns:
        require_classes(column)
    numbers = [text_of(value) for value in np.unique(np.concatenate([c.levels for c in columns]))]
    spellings = sum((column.word_counts for column in columns), Counter[str]())
    exact = list(dict.fromkeys(exported)) if columns[0].role == "label" else []
    usual: dict[str, str] = {}
    for word in (*exact, *(word for word, _ in spellings.most_common())):
        usual.setdefault(folded(word), word)
    meant = {word: word if word in exact else usual[folded(word)] for word in spellings}
    names = list(dict.fromkeys([*exact, *numbers, *sorted(meant.values(), key=_naturally)]))

    indices = []
    for column in columns:
        of_word = [names.index(meant[word]) if word in meant else 0 for word in column.words]
        of_level = [names.index(text_of(value)) for value in column.levels]
        y = np.empty(len(column.values), dtype=np.intp)
        y[column.has_word] = np.array(of_word)[column.codes[column.has_word]]
        places = np.searchsorted(column.levels, column.values[column.has_number])
        y[column.has_number] = np.array(of_level)[places]
        indices.append(y)

    notes = [
        tr("The label “{spelling}” is read as “{name}”.", spelling=word, name=name)
        for word, name in meant.items()
        if word != name
    ]
    if unseen := [names[c] for c in np.setdiff1d(indices[-1], indices[0])]:
        notes.append(tr("Only the test file has points of {names}.", names=listing(unseen)))
    return names, np.concatenate(indices), notes
