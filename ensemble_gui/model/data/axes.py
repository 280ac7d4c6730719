"""Which two features to show first."""

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.scaling import Scaling

MOST_POINTS = 2_000  # Enough to judge by.


def telling_axes(data: Dataset) -> tuple[int, int]:
    """The feature that best parts the training classes, and the one that adds most to it."""
    rows = np.flatnonzero(~data.held_out)
    if len(data.features) <= 2 or not len(rows):
        return 0, 1
    rows = rows[:: len(rows) // MOST_POINTS + 1]
    X, y = data.X[rows], data.y[rows]
    Z = Scaling.standardising(X)(X)

    def parting(values: Floats) -> Floats:
        """The share of each column's variance that lies between the classes."""
        between = sum(values[y == c].sum(axis=0) ** 2 / np.sum(y == c) for c in np.unique(y))
        return between / ((values**2).sum(axis=0) + 1e-9)

    first = int(parting(Z).argmax())
    added = parting(Z - np.outer(Z[:, first], Z[:, first] @ Z) / len(Z))
    added[first] = -1
    across, up = sorted((first, int(added.argmax())))
    return across, up
