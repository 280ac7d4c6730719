"""Methods whose members are made independently, so that any rule can combine them."""

from collections.abc import Iterable, Iterator
from typing import Literal, Self

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.combiners import RULES, Combiner, RuleName
from ensemble_gui.model.ensembles.method import Method
from ensemble_gui.model.ensembles.parallel import Assignment, fitted
from ensemble_gui.model.ensembles.step import Step
from ensemble_gui.model.limits import MAX_WEIGHT, InputError
from ensemble_gui.text.reasons import reason


class Committee(Method, frozen=True, kw_only=True):
    rule: RuleName = "plurality"
    weighting: Literal["equal", "typed", "validation"] = "typed"
    calibrate: bool = False

    def assignment(self, training: TrainingSet, seed: int, m: int) -> Assignment:
        """What member m is to be fitted on, and how."""
        raise NotImplementedError

    def grow(
        self, training: TrainingSet, seed: int, members: Iterable[int] | None = None
    ) -> Iterator[Step]:
        wanted = range(self.size) if members is None else members
        return fitted(self.assignment(training, seed, m) for m in wanted)

    @property
    def combiner(self) -> Combiner:
        return RULES[self.rule]

    @property
    def making(self) -> Self:
        return self.but(rule="plurality", weighting="typed", calibrate=False)

    @property
    def weights_from(self) -> str:
        """The weighting in force, as the rule may take no weights."""
        return self.weighting if self.combiner.is_weighted else "equal"

    @property
    def is_calibrated(self) -> bool:
        return self.calibrate and not self.combiner.counts_votes

    @property
    def needs_validation(self) -> bool:
        return self.combiner.learns or self.is_calibrated or self.weights_from == "validation"

    @property
    def typed_weights(self) -> Floats:
        """One for each member."""
        raise NotImplementedError

    def with_weight(self, member: int, weight: float) -> Self:
        """With one member's typed weight changed."""
        raise NotImplementedError

    def unused(self) -> frozenset[str]:
        idle = {
            "weighting": not self.combiner.is_weighted,
            "weight": self.weights_from != "typed",
            "weights": self.weights_from != "typed",
            "calibrate": self.combiner.counts_votes,
        }
        return frozenset(name for name in idle if idle[name])


class SampledCommittee(Committee, frozen=True, kw_only=True):
    """A committee whose members are not listed, so their weights are a setting of their own."""

    weights: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if not all(0 <= weight <= MAX_WEIGHT for weight in self.weights):
            raise InputError(reason("weight-range", most=MAX_WEIGHT))

    @property
    def making(self) -> Self:
        return super().making.but(weights=())

    @property
    def draws_samples(self) -> bool:
        return True

    @property
    def typed_weights(self) -> Floats:
        return np.append(self.weights, np.ones(self.size))[: self.size]

    def with_weight(self, member: int, weight: float) -> Self:
        weights = [*self.weights, *[1.0] * (member + 1 - len(self.weights))]
        weights[member] = weight
        return self.but(weights=tuple(weights))
