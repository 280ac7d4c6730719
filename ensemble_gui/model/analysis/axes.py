"""Which two features to show first."""

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.encoding import slots
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.data.split import some_of
from ensemble_gui.model.limits import FEW_CATEGORIES
from ensemble_gui.model.trees.category_order import category_ranks

FEW_VALUES, BANDS = 10, 5
MOST_POINTS = 2_000  # Enough to judge by.


def telling_axes(data: Dataset) -> tuple[int, int]:
    """The feature that best parts the training classes, and the one that adds most to it."""
    rows = some_of(np.flatnonzero(~data.held_out), MOST_POINTS)
    if len(data.features) <= 2 or not len(rows):
        return 0, 1
    X, y = data.X[rows], data.y[rows]
    if not data.classes:  # Bands of the numbers stand in for them.
        y = np.searchsorted(np.quantile(y, np.linspace(0, 1, BANDS + 1)[1:-1]), y)
    for j, names in enumerate(data.categories):
        if names:
            ranks = category_ranks(X[:, j], len(names), y == np.unique(y)[:, None], None)
            # Too many bands cannot be read.
            X[:, j] = ranks[slots(X[:, j], len(names))] if len(names) <= FEW_CATEGORIES else 0
    Z = Scaling.standardising(X)(X)

    # Numbers that take few values pile the points onto a few lines.
    is_spread = [
        bool(names) or len(np.unique(x)) >= min(FEW_VALUES, len(x) // 3)
        for x, names in zip(X.T, data.categories, strict=True)
    ]
    appeal = np.where(is_spread, 1, 0.1)

    def parting(values: Floats) -> Floats:
        """The share of each column's variance that lies between the classes."""
        between = sum(values[y == c].sum(axis=0) ** 2 / np.sum(y == c) for c in np.unique(y))
        return appeal * between / ((values**2).sum(axis=0) + 1e-9)

    first = int(parting(Z).argmax())
    added = parting(Z - np.outer(Z[:, first], Z[:, first] @ Z) / len(Z))
    added[first] = -1
    across, up = sorted((first, int(added.argmax())))
    return across, up
