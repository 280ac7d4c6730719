"""A LightGBM or XGBoost model, as its file has it."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

import numpy as np

from ensemble_gui.model.arrays import Categories, Floats
from ensemble_gui.model.external.native import NativeTree

LinkName = Literal["identity", "log", "sqrt", "logit"]  # What its raw score is of a prediction.
LossName = Literal["squared", "absolute", "huber", "quantile"]


@dataclass(frozen=True)
class Objective:
    """A regressor's."""

    loss: LossName = "squared"  # The nearest of ours,
    is_ours: bool = True  # and whether it is the very same.
    link: LinkName = "identity"
    quantile: float = 0.5


NEAR_SQUARED, NEAR_HUBER = Objective(is_ours=False), Objective("huber", is_ours=False)
LOG_LINK = Objective(is_ours=False, link="log")


@dataclass(frozen=True, eq=False)
class Booster:
    library: str
    width: int  # The number of its columns,
    features: tuple[str, ...] | None  # their names, if it was given any,
    categorical: frozenset[int]  # and those that hold codes.
    base: Floats  # One for each output.
    rounds: list[list[list[NativeTree]]]  # For each round and output. Leaves include the rate.
    # The categories behind the codes. LightGBM lists them in order, without their columns.
    categories: dict[int, Categories | bytes] = field(default_factory=dict)
    unplaced_categories: tuple[Categories, ...] = ()
    scale: float = 1.0  # Of the raw score, before the link.
    is_mean: bool = False  # Of the rounds, and not their sum.
    missing_value: float | None = None  # A number that it reads as a missing value.
    best_round: int = 0  # If it stopped early.
    has_trees: bool = True  # Of plain leaves. Otherwise only its library can score its rounds.
    is_dart: bool = False  # Later rounds rescaled the earlier.
    depth: int = 0  # Of its first trees, where the file does not record the limit.
    objective: Objective | None = None  # If it predicts a number.

    @property
    def class_count(self) -> int:
        return 0 if self.objective else max(len(self.base), 2)

    @property
    def staged_base(self) -> Floats:
        """Where its rounds start if its library scores them. For a classifier, that is 0."""
        return self.base * bool(self.objective)

    def missing_at(self, number: float | None) -> Self:
        """Reading this number as a missing value, if one is given."""
        return self if number is None else replace(self, missing_value=number)

    @property
    def trees(self) -> list[NativeTree]:
        return [tree for outputs in self.rounds for trees in outputs for tree in trees]


def as_log_odds(booster: Booster) -> Booster:
    """One raw score for two classes, as a softmax of two is the sigmoid of the difference."""
    if len(booster.base) != 2:
        return booster
    rounds = [[[*map(_negated, first), *second]] for first, second in booster.rounds]
    return replace(booster, base=np.diff(booster.base), rounds=rounds)


def _negated(native: NativeTree) -> NativeTree:
    return replace(native, tree=replace(native.tree, value=-native.tree.value))
