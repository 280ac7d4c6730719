"""Which features an ensemble of trees relies on: the mean decrease in impurity."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.learners import DecisionTree, Learner
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.model.trees.packed import LEAF
from ensemble_gui.model.trees.tree import Tree


@dataclass(frozen=True, eq=False)
class Importance:
    features: tuple[str, ...]
    shares: Floats  # They sum to 1.
    spreads: Floats  # The standard deviation from tree to tree.


def importance(trace: Trace, lens: Lens) -> Importance | None:
    """None unless the members are all trees, and some that has a say splits."""
    stage, features = trace.stage(lens), trace.data.features
    rows = []
    for m in stage.counted:
        step = trace.steps[m]
        if not isinstance(step.member, Tree):
            return None
        rows.append(_decreases(step.member, step.learner, len(features)))
    totals = np.sum(rows, axis=1)
    weights = stage.ensemble.weights * (totals > 0)
    if not weights.any():
        return None
    shares = np.array(rows) / np.where(totals > 0, totals, 1)[:, None]
    mean = np.average(shares, 0, weights)
    return Importance(features, mean, np.sqrt(np.average((shares - mean) ** 2, 0, weights)))


def _decreases(tree: Tree, learner: Learner, feature_count: int) -> Floats:
    shares = tree.shares
    if isinstance(learner, DecisionTree) and learner.criterion == "entropy":
        impurity = -(shares * np.log(np.where(shares > 0, shares, 1))).sum(axis=0)
    else:
        impurity = 1 - (shares**2).sum(axis=0)
    impurity *= tree.mass.sum(axis=0)
    splits = np.flatnonzero(tree.left != LEAF)
    gains = impurity[splits] - impurity[tree.left[splits]] - impurity[tree.right[splits]]
    return np.bincount(tree.feature[splits], gains.clip(0), feature_count).astype(np.float64)
