"""Puts a feature's categories in a row, so that a tree can part them with one threshold.

For two classes or one target, the best cut along that row is the best of all groupings (Breiman
and others, 1984). For more classes the row follows the first principal component of the
categories' class shares (Coppersmith, Hong and Hosking, 1999).
"""

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.encoding import slot_weights, slots
from ensemble_gui.model.limits import FEW_CATEGORIES

FEWEST_POINTS = 5  # Among many categories, rarer ones share a rank: alone they would be memorised.


def category_ranks(codes: Floats, count: int, targets: Floats, weights: Floats | None) -> Floats:
    """A rank for each category, then NaN for a missing value. `targets` is (outputs, n).

    A category that these points lack is NaN too.
    """
    weights = np.ones(len(codes)) if weights is None else weights
    mass = slot_weights(codes, count, np.vstack([weights, targets * weights]))[:, :-1]
    seen, ranks = np.flatnonzero(mass[0]), np.full(count + 1, np.nan)
    if len(seen) <= 2:
        ranks[seen] = np.arange(len(seen))
        return ranks
    group = np.arange(len(seen))
    if len(seen) > FEW_CATEGORIES:
        is_rare = np.bincount(slots(codes, count), minlength=count)[seen] < FEWEST_POINTS
        group = np.unique(np.where(is_rare, -1, group), return_inverse=True)[1]
    sizes, *sums = (np.bincount(group, row) for row in mass[:, seen])
    means = np.array(sums) / sizes
    centred = means - np.average(means, 1, sizes)[:, None]
    direction = np.linalg.eigh((centred * sizes) @ centred.T)[1][:, -1]
    # Its sign is the library's whim, and must not reach the tree.
    direction = direction * np.sign(direction[(np.abs(direction) > 1e-6).argmax()])
    along = direction @ centred
    along = (along / (np.abs(along).max() or 1)).round(9)
    ranks[seen] = np.argsort(np.argsort(along, kind="stable"))[group]
    return ranks
