"""Finds a table's own split into training and test rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ensemble_gui.io.tabular.cells import FALSE, TRUE, folded
from ensemble_gui.io.tabular.columns import Column
from ensemble_gui.io.tabular.exported import TEST, TRAIN
from ensemble_gui.io.tabular.headings import is_called
from ensemble_gui.model.arrays import Flags, Ints
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr

VALIDATION = "validation"
SETS = {
    TRAIN: "train(?:ing)?|trn|learn(?:ing)?|训练集?",
    TEST: "test(?:ing)?|tst|h[eo]ld ?out|测试集?",
    VALIDATION: "val(?:id(?:ation|ate)?)?|dev|eval(?:uation)?|验证集?",
}
SPLIT_NAME = "(?:data )?(?:split|partition)|k? ?fold|train ?test(?: split)?"
MOST_MARKS = 12


@dataclass(frozen=True, eq=False)
class Split:
    column: int
    held_out: Flags
    validation: Flags  # The validation rows that train, because there are test rows too.
    unmarked: Flags

    def notes(self, kept: Flags, row_numbers: Ints) -> list[str]:
        notes = []
        if count := int(np.count_nonzero(self.validation & kept)):
            notes.append(
                tr(
                    "{n} validation row is trained on, and only the test rows are held out."
                    "|{n:,} validation rows are trained on, and only the test rows are held out.",
                    n=count,
                )
            )
        if rows := row_numbers[self.unmarked & kept].tolist():
            notes.append(
                tr(
                    "{n} row is marked neither for training nor for testing, and is trained on: "
                    "row {rows}.|{n:,} rows are marked neither for training nor for testing, and "
                    "are trained on: rows {rows}.",
                    n=len(rows),
                    rows=listing(rows, 8),
                )
            )
        return notes


def find_split(columns: Sequence[Column], label: int | None = None) -> Split | None:
    """From the first column that names each row's set, or else that flags one set."""
    free = [(j, c) for j, c in enumerate(columns) if j != label and c.role in ("", "split")]
    for sets_of in (_named_sets, _flagged_sets):
        for j, column in free:
            if sets := sets_of(column):
                codes = column.categories.codes
                rows = {
                    name: np.isin(codes, [c for c, each in enumerate(sets) if each == name])
                    for name in SETS
                }
                held_out = rows[TEST if TEST in sets else VALIDATION]
                unmarked = ~np.any(list(rows.values()), axis=0)
                return Split(j, held_out, rows[VALIDATION] & ~held_out, unmarked)
    return None


def _set_called(text: str, form: str = "(?:{})(?: ?(?:set|data))?") -> str:
    return next((name for name, words in SETS.items() if is_called(text, form.format(words))), "")


def _named_sets(column: Column) -> list[str]:
    """The set that each of the column's categories stands for, if it is a split."""
    if not 0 < len(column.word_counts) <= column.distinct <= MOST_MARKS:
        return []
    sets = [_set_called(name) for name in column.categories.names]
    found = set(sets) - {""}
    marked = sum(times for word, times in column.word_counts.items() if _set_called(word))
    if is_called(column.name, f"{SPLIT_NAME}|(?:sub|data ?)?set"):
        is_split = bool(found - {TRAIN})
    else:
        is_split = TRAIN in found and len(found) > 1 and 2 * marked > len(column.values)
    return sets if is_split or column.role == "split" else []


def _flagged_sets(column: Column) -> list[str]:
    """Likewise for a column such as “is_train”."""
    flagged = _set_called(column.name, "(?:(?:is|in|for) ?)?(?:{})(?: ?(?:set|data|flag|row))?")
    if flagged not in (TRAIN, TEST) or column.distinct > MOST_MARKS:  # “valid” is rarely a set.
        return []
    other = TEST if flagged == TRAIN else TRAIN
    meanings = dict.fromkeys(TRUE, flagged) | dict.fromkeys(FALSE, other)
    sets = [meanings.get(folded(name).removesuffix(".0"), "") for name in column.categories.names]
    return sets if set(sets) == {TRAIN, TEST} else []
