"""How an exported table of points is spelled, which its writer and its reader must agree on.

The headings are never translated, so that a file opens the same in every language.
"""

import re
from collections.abc import Sequence
from contextlib import suppress

import msgspec
import numpy as np

from ensemble_gui.io.tabular.cells import folded, is_missing, is_number
from ensemble_gui.io.tabular.columns import Role
from ensemble_gui.io.tabular.spellings import naturally
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.row_names import MOST_NAME_COLUMNS

HEADINGS = ("Class", "Set", "Predicted", "Outcome")
ROW = "Row in file"  # After the columns that name rows, and before the features.
FLIPPED = "Flipped to"  # After the scores, where there is label noise.
SCORE = "Score: "
CATEGORIES = "Categories: "
LONGEST_HEADING = 32_000  # What a cell of Excel's holds.
TRAIN, TEST = "train", "test"


def guarded(name: str) -> str:
    """A name that no spreadsheet takes for a formula, a date or another number."""
    is_integer = re.fullmatch(r"0|-?[1-9][0-9]{0,10}", name)
    starts_as_text = name[:1].isalpha() or name.startswith(("<", ">"))
    is_word = starts_as_text and not is_missing(name) and not is_number(name)
    return name if is_integer or (is_word and name.lower() not in ("true", "false")) else "'" + name


def heading(name: str) -> str:
    """For a column of the user's, which must not pass for the one that ends the row's names."""
    return "'" + name if name == ROW else guarded(name)


def unguarded(cell: str) -> str:
    return cell.removeprefix("'")


def exported_roles(names: Sequence[str]) -> dict[int, Role]:
    """Each column's role if these are the headings of an export, and otherwise nothing."""
    for label in range(len(names) - len(HEADINGS) - 1, 0, -1):
        rest = label + len(HEADINGS)
        if tuple(names[label:rest]) == HEADINGS and names[rest].startswith(SCORE):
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
    scores = [
        j for j, name in enumerate(plain) if name.startswith((SCORE.lower(), CATEGORIES.lower()))
    ]
    label, split, *results = map(folded, HEADINGS)
    if label not in plain or sum(name in plain for name in results) + bool(scores) < 2:
        return {}
    known: dict[str, Role] = {label: "label", split: "split", folded(ROW): "row"}
    known |= dict.fromkeys((*results, folded(FLIPPED), *(plain[j] for j in scores)), "result")
    return {j: known[name] for j, name in enumerate(plain) if name in known}


def declaration(data: Dataset) -> list[str]:
    """A last heading with the categories that the cells do not show, if there are any such.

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
    return [CATEGORIES + listed.decode()] if hidden else []


def declared(names: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """What `declaration` wrote, for each feature's name."""
    for name in reversed(names):
        if name.startswith(CATEGORIES):
            with suppress(msgspec.DecodeError):
                listed = name.removeprefix(CATEGORIES)
                return msgspec.json.decode(listed, type=dict[str, tuple[str, ...]])
    return {}
