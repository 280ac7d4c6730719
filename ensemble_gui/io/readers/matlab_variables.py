"""Makes one table of a MATLAB file's variables, with its test set below its training set."""

import re
from typing import Any

import numpy as np

from ensemble_gui.io.tabular.columns import Cells, Role
from ensemble_gui.io.tabular.exported import TEST, TRAIN
from ensemble_gui.io.tabular.headings import LABEL, is_called
from ensemble_gui.io.tabular.layout import Layout
from ensemble_gui.io.tabular.splits import SETS, VALIDATION
from ensemble_gui.io.tabular.table import Table, require_matrix, table_of_columns
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr

_SHORT = {TRAIN: "tr", TEST: "te|ts", VALIDATION: "va|cv"}  # As in Xtr and y_te.

Paths = dict[str, str]  # From the name that a variable takes in the table to its whole name.


def table_of_variables(variables: dict[str, Any]) -> Table:
    """The keys are whole names, such as `train.X`, and the values are matrices."""
    paths = _sets(variables)
    sets = {name: _side_by_side(variables, members) for name, members in paths.items()}
    train = sets[TRAIN]
    # Another set counts only if it has all that the training set has, its labels too.
    sets = {
        name: {stem: alike[stem.lower()] for stem in train}
        for name, matrices in sets.items()
        if _fits(alike := {stem.lower(): matrix for stem, matrix in matrices.items()}, train)
    }
    sets[TRAIN] = train
    sizes = [len(next(iter(matrices.values()))) for matrices in sets.values()]
    require_matrix(sum(sizes), sum(matrix.shape[1] for matrix in train.values()))
    columns: dict[str, Cells] = {}
    for stem in sorted(train, key=lambda stem: train[stem].shape[1] == 1):
        matrix = np.vstack([matrices[stem] for matrices in sets.values()])
        for j, column in enumerate(matrix.T, 1):
            cells = column.tolist() if column.dtype.kind == "U" else column.astype(np.float64)
            columns[stem if matrix.shape[1] == 1 else f"{stem}({j})"] = cells
    names, cells = list(columns), list(columns.values())
    roles: dict[int, Role] = {}
    if len(sets) > 1:
        roles[len(names)] = "split"
        names.append("set")
        cells.append(np.repeat(list(sets), sizes).tolist())
    table = table_of_columns(cells, Layout(0, len(names), tuple(names), roles))

    stems = set(map(str.lower, train))
    used = {path for name in sets for stem, path in paths[name].items() if stem.lower() in stems}
    if others := [path for path in variables if path not in used]:
        note = tr(
            "Variable {names} is left out: it does not describe the same points."
            "|Variables {names} are left out: they do not describe the same points.",
            n=len(others),
            names=listing(others),
        )
        return table.noting(note)
    return table


def _set_and_stem(path: str) -> tuple[str, str]:
    """As “test” and “X” for `test.X`, `X_test` and `testX`. The set may be none."""
    *structures, name = path.split(".")
    for which, words in SETS.items():
        mark = f"(?:{words})(?:_?set)?"
        for form in (
            f"{mark}_?(.*)",
            f"(.+?)_?{mark}",
            f"(.+(?=_)|[xy])_?(?:{_SHORT[which]})",
            f"(?:{_SHORT[which]})_?([xy]|(?<=_).+)",
        ):
            if found := re.fullmatch(form, name, re.IGNORECASE):
                return which, found[1] or "data"
        if any(re.fullmatch(f"{mark}.*|.*{mark}", part, re.IGNORECASE) for part in structures):
            return which, name
    return "", name


def _sets(variables: dict[str, Any]) -> dict[str, Paths]:
    """The variables of each set. Of two with one name, the first is taken."""
    parts = {path: _set_and_stem(path) for path in variables}
    train = [variables[path] for path, (which, _) in parts.items() if which == TRAIN]
    has_others = any(which in (TEST, VALIDATION) for which, _ in parts.values())
    is_marked = has_others and sum(matrix.shape[1] for matrix in train) > 1
    plain = {stem.lower() for which, stem in parts.values() if not which}
    sets: dict[str, Paths] = {TRAIN: {}}
    for path, (which, stem) in parts.items():
        # Xtest goes with X, but test_score with no score is one more feature.
        if not is_marked and (which in ("", TRAIN) or stem.lower() not in plain):
            which, stem = TRAIN, path.rpartition(".")[2]
        if which:
            sets.setdefault(which, {}).setdefault(stem, path)
    return sets


def _side_by_side(variables: dict[str, Any], paths: Paths) -> dict[str, Any]:
    """Those of the variables that have one row for each point."""
    matrices = {stem: variables[path] for stem, path in paths.items()}
    largest = max(matrices.values(), key=np.size)
    lengths = {len(matrix) for matrix in matrices.values() if matrix.shape[1] == 1}
    size = next((side for side in largest.shape if side in lengths), len(largest))
    return {
        stem: _class_numbers(stem, matrix if len(matrix) == size else matrix.T)
        for stem, matrix in matrices.items()
        if len(matrix) == size or matrix is largest
    }


def _fits(matrices: dict[str, Any], train: dict[str, Any]) -> bool:
    widths = {stem: matrix.shape[1] for stem, matrix in matrices.items()}
    return all(widths.get(stem.lower()) == matrix.shape[1] for stem, matrix in train.items())


def _class_numbers(name: str, matrix: Any) -> Any:
    """One-hot labels as one column, since the rest would be features that give them away."""
    is_label = is_called(name, f"{LABEL}|y|t") and matrix.dtype.kind != "U"
    if is_label and np.isin(matrix, (0, 1)).all() and (matrix.sum(axis=1) == 1).all():
        return matrix.argmax(axis=1)[:, None] + 1
    return matrix
