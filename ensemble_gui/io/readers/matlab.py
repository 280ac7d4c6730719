"""Makes one table of a MATLAB file's variables, with its test set below its training set."""

import io
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from ensemble_gui.io.disk import MAX_BYTES, require_size, too_large
from ensemble_gui.io.tabular.columns import Cells, Role
from ensemble_gui.io.tabular.exported import TEST, TRAIN
from ensemble_gui.io.tabular.headings import LABEL, is_called
from ensemble_gui.io.tabular.layout import TableLayout
from ensemble_gui.io.tabular.splits import SETS, VALIDATION
from ensemble_gui.io.tabular.table import Table, require_matrix, table_of_columns
from ensemble_gui.model.external.libraries import apart
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr

SIGNATURE = re.compile(rb"MATLAB \d\.\d MAT-file")
_COMPRESSED = 15
_SHORT = {TRAIN: "tr", TEST: "te|ts", VALIDATION: "va|cv"}  # As in Xtr and y_te.

Paths = dict[str, str]  # From the name that a variable takes in the table to its whole name.


def read_mat(content: bytes) -> Table:
    if content.startswith(b"MATLAB 7.3"):
        raise InputError(tr("MATLAB 7.3 files cannot be read: save it again with the -v7 option."))
    try:
        variables = apart("scipy.io", partial(_variables, content))  # It can crash on damage.
    except InputError as error:
        raise InputError(tr("The MATLAB file is cut short or damaged.")) from error
    if variables is None:
        raise too_large()
    if not variables:
        raise InputError(tr("The MATLAB file holds no matrix of numbers."))
    return table_of_variables(variables)


def _variables(content: bytes) -> dict[str, Any] | None:
    """None if they are too large."""
    from scipy.io import loadmat

    with suppress(InputError):
        _require_mat_size(content)
        return dict(_matrices(loadmat(io.BytesIO(content), simplify_cells=True)))
    return None


def _require_mat_size(content: bytes) -> None:
    """SciPy unpacks without a limit, and cannot tell the size of what a structure holds."""
    order, at, size = "<" if content[126:128] == b"IM" else ">", 128, 0
    while at < len(content):
        kind, length = struct.unpack_from(order + "II", content, at)
        part, at = content[at + 8 : at + 8 + length], at + 8 + length
        if kind == _COMPRESSED:
            part = zlib.decompressobj().decompress(part, MAX_BYTES + 1 - size)
        require_size(size := size + len(part))


def _matrices(variables: dict[str, Any], path: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in variables.items():
        if isinstance(value, dict):
            yield from _matrices(value, f"{path}{name}.")
            continue
        if hasattr(value, "toarray"):
            require_size(value.shape[0] * value.shape[1] * 8)
            value.check_format()
            value = value.toarray()
        if not isinstance(value, np.ndarray) or value.ndim not in (1, 2) or value.size < 2:
            continue
        if value.dtype == object and all(isinstance(item, str) for item in value.flat):
            value = value.astype(str)
        if value.dtype.kind in "biufU":
            yield path + name, value.reshape(len(value), -1)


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
    table = table_of_columns(cells, TableLayout(0, len(names), tuple(names), roles))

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
