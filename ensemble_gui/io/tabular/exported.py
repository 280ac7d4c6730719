"""How an exported table of points is spelled, which its writer and its reader must agree on.

The headings are never translated, so that a file opens the same in every language.
"""

from collections.abc import Sequence
from contextlib import suppress

import msgspec
import numpy as np

from ensemble_gui.io.tabular.cells import folded, is_missing, is_number
from ensemble_gui.io.tabular.columns import Column, Role
from ensemble_gui.io.tabular.spellings import naturally
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.row_names import MOST_NAME_COLUMNS
from ensemble_gui.text.spreadsheet import as_spreadsheet_text

HEADINGS = ("Class", "Set", "Predicted", "Outcome")
NUMBER_HEADINGS = ("True value", "Set", "Predicted", "Residual")
ROW = "Row in file"  # After the columns that name rows, and before the features.
FLIPPED = "Flipped to"  # After the scores, where there is label noise.
OUTLIER = "Outlier at"  # Likewise, for a numeric target.
SCORE = "Score: "
CATEGORIES = "Categories: "
TARGET = "Target: "
DECLARING = (TARGET, CATEGORIES)  # Last headings, of columns with no cells.
LONGEST_HEADING = 32_000  # What a cell of Excel's holds.
TRAIN, TEST = "train", "test"


def guarded(name: str) -> str:
    """A name that a spreadsheet leaves as it is, and that we read back as no gap or infinity."""
    is_misread = is_missing(name) or (name[:1].isalpha() and is_number(name))
    return "'" + name if is_misread else as_spreadsheet_text(name)


def heading(name: str) -> str:
    """For a column of the user's, which must not pass for the one that ends the row's names."""
    return "'" + name if name == ROW else guarded(name)


def unguarded(cell: str) -> str:
    return cell.removeprefix("'")


def exported_roles(names: Sequence[str]) -> dict[int, Role]:
    """Each column's role if these are the headings of an export, and otherwise nothing."""
    for label in range(len(names) - len(HEADINGS), 0, -1):
        own, rest = tuple(names[label : label + len(HEADINGS)]), names[label + len(HEADINGS) :]
        if own == NUMBER_HEADINGS or (own == HEADINGS and rest and rest[0].startswith(SCORE)):
            first = names.index(ROW) + 1 if ROW in names[: min(MOST_NAME_COLUMNS + 1, label)] else 0
            roles: dict[int, Role] = dict.fromkeys(range(first), "name")
            roles |= {j: "feature" if j < label else "result" for j in range(first, len(names))}
            if first:
                roles[first - 1] = "row"
            return roles | {label: "label", label + 1: "split"}
    return {}


def result_roles(names: Sequence[str]) -> dict[int, Role]:
    """For an export whose columns were moved or deleted. Its results must not become features."""
    plain = [folded(name) for name in names]
    starts = tuple(start.lower() for start in (SCORE, *DECLARING))
    scores = [j for j, name in enumerate(plain) if name.startswith(starts)]
    is_numeric = folded(NUMBER_HEADINGS[0]) in plain
    label, split, *results = map(folded, NUMBER_HEADINGS if is_numeric else HEADINGS)
    if label not in plain or sum(name in plain for name in results) + bool(scores) < 2:
        return {}
    known: dict[str, Role] = {label: "label", split: "split", folded(ROW): "row"}
    known |= dict.fromkeys(
        (*results, *map(folded, (FLIPPED, OUTLIER)), *(plain[j] for j in scores)), "result"
    )
    return {j: known[name] for j, name in enumerate(plain) if name in known}


def is_numeric_target(column: Column) -> bool:
    """A feature may have taken its name, and left it a numbered one."""
    return column.role == "label" and column.name.startswith(NUMBER_HEADINGS[0])


def declaration(data: Dataset) -> list[str]:
    """Last headings, with the target's name and any categories that the cells do not show.

    Those are numbers, are in an order of their own, or have no point.
    """
    hidden = {}
    for name, categories, codes in zip(data.features, data.categories, data.X.T, strict=True):
        if categories:
            used = (categories[int(code)] for code in np.unique(codes[~np.isnan(codes)]))
            words = [word for word in used if not is_number(guarded(word))]
            if tuple(sorted(words, key=naturally)) != categories:
                hidden[name] = categories
    if len(listed := msgspec.json.encode(hidden)) > LONGEST_HEADING:
        listed = msgspec.json.encode(dict.fromkeys(hidden, ()))  # The types, at least.
    target = [TARGET + data.target_name] * bool(data.target_name)
    return target + [CATEGORIES + listed.decode()] * bool(hidden)


def declared_target(names: Sequence[str]) -> str:
    return next((name.removeprefix(TARGET) for name in names if name.startswith(TARGET)), "")


def declared(names: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """What `declaration` wrote, for each feature's name."""
    for name in reversed(names):
        if name.startswith(CATEGORIES):
            with suppress(msgspec.DecodeError):
                listed = name.removeprefix(CATEGORIES)
                return msgspec.json.decode(listed, type=dict[str, tuple[str, ...]])
    return {}
