"""Reads MATLAB files. SciPy's reader can crash on a damaged one, so it runs in its own process."""

import io
import re
import struct
import subprocess
import sys
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from ensemble_gui.io.disk import MAX_BYTES, require_size, too_large
from ensemble_gui.io.readers.matlab_variables import table_of_variables
from ensemble_gui.io.tabular.table import Table
from ensemble_gui.model.limits import InputError
from ensemble_gui.paths import python_environment
from ensemble_gui.text.translation import tr

SIGNATURE = re.compile(rb"MATLAB \d\.\d MAT-file")
_COMPRESSED = 15
_TOO_LARGE = 3  # The exit status that says so.


def read_mat(content: bytes) -> Table:
    if content.startswith(b"MATLAB 7.3"):
        raise InputError(tr("MATLAB 7.3 files cannot be read: save it again with the -v7 option."))
    if not (variables := _variables(content)):
        raise InputError(tr("The MATLAB file holds no matrix of numbers."))
    return table_of_variables(variables)


def _variables(content: bytes) -> dict[str, Any]:
    command = [sys.executable, "-m", __name__]
    run = subprocess.run(command, input=content, capture_output=True, env=python_environment())
    if run.returncode == _TOO_LARGE:
        raise too_large()
    if run.returncode:
        raise InputError(tr("The MATLAB file is cut short or damaged."))
    names, *matrices = np.load(io.BytesIO(run.stdout), allow_pickle=False).values()
    return dict(zip(names.tolist(), matrices, strict=True))


def _convert() -> None:
    """In the other process: from a MATLAB file on standard input to NumPy's arrays on output."""
    from scipy.io import loadmat

    content, arrays = sys.stdin.buffer.read(), io.BytesIO()
    try:
        _require_mat_size(content)
        variables = dict(_matrices(loadmat(io.BytesIO(content), simplify_cells=True)))
    except InputError:
        sys.exit(_TOO_LARGE)
    np.savez(arrays, list(variables), *variables.values())
    sys.stdout.buffer.write(arrays.getbuffer())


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


if __name__ == "__main__":
    _convert()
