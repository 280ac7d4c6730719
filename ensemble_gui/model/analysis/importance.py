"""Which features an ensemble of trees relies on, by the gain of their splits."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.model.trees.packed import PackedTrees


@dataclass(frozen=True, eq=False)
class Importance:
    features: tuple[str, ...]
    shares: Floats  # They sum to 1.


def importance(trace: Trace, lens: Lens) -> Importance | None:
    """None unless the members are all trees, and some that has a say splits."""
    ensemble, features = trace.stage(lens).ensemble, trace.data.features
    if not ensemble.trees:
        return None
    packed, shape = PackedTrees(ensemble.trees), (len(ensemble.trees), len(features))
    cells = packed.owner * shape[1] + packed.feature
    gains = np.bincount(cells, packed.joined("gain"), shape[0] * shape[1]).reshape(shape)
    totals = gains.sum(axis=1)
    weights = trace.member_kind.tree_importances(ensemble.whole_weights, totals)
    if not weights.any():
        return None
    shares = gains / np.where(totals > 0, totals, 1)[:, None]
    return Importance(features, np.average(shares, 0, weights))
