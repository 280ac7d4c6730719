"""How an exported table of points is spelled, which its writer and its reader must agree on.

The headings are never translated, so that a file opens the same in every language.
"""

import re
from collections.abc import Sequence

from ensemble_gui.io.tabular.cells import is_missing, is_number
from ensemble_gui.io.tabular.columns import Role

HEADINGS = ("Class", "Set", "Predicted", "Outcome")
SCORE = "Score: "
TRAIN, TEST = "train", "test"


def guarded(name: str) -> str:
    """A name that no spreadsheet takes for a formula, a date or another number."""
    is_integer = re.fullmatch(r"0|-?[1-9][0-9]{0,10}", name)
    is_word = name[:1].isalpha() and not is_missing(name) and not is_number(name)
    return name if is_integer or (is_word and name.lower() not in ("true", "false")) else "'" + name


def unguarded(cell: str) -> str:
    return cell.removeprefix("'")


def exported_roles(names: Sequence[str]) -> dict[int, Role]:
    """Each column's role if these are the headings of an export, and otherwise nothing."""
    for label in range(len(names) - len(HEADINGS) - 1, 0, -1):
        rest = label + len(HEADINGS)
        if tuple(names[label:rest]) == HEADINGS and names[rest].startswith(SCORE):
            known: dict[int, Role] = {label: "label", label + 1: "split"}
            return {
                j: known.get(j, "feature" if j < label else "result") for j in range(len(names))
            }
    return {}
