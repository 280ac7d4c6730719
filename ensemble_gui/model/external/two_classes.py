"""A softmax of two raw scores is the logistic function of their difference."""

from dataclasses import replace

import numpy as np

from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.native import NativeTree


def as_log_odds(booster: Booster) -> Booster:
    """With one raw score for two classes, even if it was trained with a multi-class objective."""
    if len(booster.base) != 2:
        return booster
    rounds = [[[*map(_negated, first), *second]] for first, second in booster.rounds]
    return replace(booster, base=np.diff(booster.base), rounds=rounds)


def _negated(native: NativeTree) -> NativeTree:
    return replace(native, tree=replace(native.tree, value=-native.tree.value))
