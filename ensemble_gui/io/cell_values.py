"""The points' values as a file or a script spells them: numbers, words, and None for a gap."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.encoding import slots

LARGEST_INTEGER = 2**53  # Beyond it, JSON readers disagree and NumPy soon overflows.


def cell_writer(data: Dataset, words: Sequence[Sequence[str]]) -> Callable[[slice], NDArray[Any]]:
    """Gives the cells of some rows, with each feature's categories spelled as in `words`.

    Numbers are integers if no bit is lost, which halves the file of a table of counts or pixels.
    """
    tables = {j: np.array([*names, None], dtype=object) for j, names in enumerate(words) if names}

    def cells(rows: slice) -> NDArray[Any]:
        X = data.X[rows]
        gaps = np.isnan(X)
        whole = np.where(gaps, 0, X).clip(-LARGEST_INTEGER, LARGEST_INTEGER).astype(np.int64)
        is_whole = (gaps | ((whole == X) & (np.signbit(X) == (whole < 0)))).all(axis=0)
        if not (tables or gaps.any()):
            return whole if is_whole.all() else X
        written = X.astype(object)
        written[:, is_whole], written[gaps] = whole[:, is_whole], None
        for j, table in tables.items():
            written[:, j] = table[slots(X[:, j], len(table) - 1)]
        return written

    return cells
