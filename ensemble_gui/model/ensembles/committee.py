"""Methods whose members are made independently, so that any rule can combine them."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.combiners import RULES, Combiner
from ensemble_gui.model.ensembles.method import Method, Step
from ensemble_gui.model.ensembles.parallel import Assignment, fitted
from ensemble_gui.model.limits import MAX_WEIGHT, InputError
from ensemble_gui.model.settings import Control
from ensemble_gui.text.translation import phrase, tr

RuleName = Annotated[
    str,
    Control(
        phrase("Rule"),
        phrase("How the members' answers become one. Changing it refits no member."),
        choices={name: rule.title for name, rule in RULES.items()},
    ),
]


class Committee(Method, frozen=True, kw_only=True):
    rule: RuleName = "plurality"
    weighting: Annotated[
        Literal["equal", "typed", "validation"],
        Control(
            phrase("Weights"),
            phrase(
                "Where the members' weights come from. Validation accuracy is measured on training "
                "points that the member was not fitted on, never on test points."
            ),
            choices={
                "equal": phrase("Equal"),
                "typed": phrase("Typed"),
                "validation": phrase("Validation accuracy"),
            },
            more=True,
        ),
    ] = "typed"
    calibrate: Annotated[
        bool,
        Control(
            phrase("Calibrate"),
            phrase(
                "Softens or sharpens each member's probabilities to match how often it is right, "
                "so that unlike learners can be compared."
            ),
            more=True,
        ),
    ] = False

    def assignment(self, training: TrainingSet, seed: int, m: int) -> Assignment:
        """What member m is to be fitted on, and how."""
        raise NotImplementedError

    def grow(
        self, training: TrainingSet, seed: int, members: Iterable[int] | None = None
    ) -> Iterator[Step]:
        wanted = range(self.size) if members is None else members
        return fitted(self.assignment(training, seed, m) for m in wanted)

    @property
    def combination(self) -> Combiner:
        return RULES[self.rule]

    @property
    def making(self) -> Self:
        return self.but(rule="plurality", weighting="typed", calibrate=False)

    @property
    def weights_from(self) -> str:
        """The weighting in force, as the rule may take no weights."""
        return self.weighting if self.combination.is_weighted else "equal"

    @property
    def is_calibrated(self) -> bool:
        return self.calibrate and not self.combination.counts_votes

    @property
    def needs_validation(self) -> bool:
        return self.combination.learns or self.is_calibrated or self.weights_from == "validation"

    @property
    def typed_weights(self) -> Floats:
        """One for each member."""
        raise NotImplementedError

    def with_weight(self, member: int, weight: float) -> Self:
        """With one member's typed weight changed."""
        raise NotImplementedError

    def unused(self) -> frozenset[str]:
        idle = {
            "weighting": not self.combination.is_weighted,
            "weight": self.weights_from != "typed",
            "weights": self.weights_from != "typed",
            "calibrate": self.combination.counts_votes,
        }
        return frozenset(name for name in idle if idle[name])


class SampledCommittee(Committee, frozen=True, kw_only=True):
    """A committee whose members are not listed, so their weights are a setting of their own."""

    weights: Annotated[
        tuple[float, ...],
        Control(
            phrase("Member weights"),
            phrase("Each member's say. Members beyond the list have 1."),
            more=True,
        ),
    ] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if not all(0 <= weight <= MAX_WEIGHT for weight in self.weights):
            raise InputError(tr("A weight must be from 0 to {most:,}.", most=MAX_WEIGHT))

    @property
    def making(self) -> Self:
        return super().making.but(weights=())

    @property
    def typed_weights(self) -> Floats:
        return np.append(self.weights, np.ones(self.size))[: self.size]

    def with_weight(self, member: int, weight: float) -> Self:
        weights = [*self.weights, *[1.0] * (member + 1 - len(self.weights))]
        weights[member] = weight
        return self.but(weights=tuple(weights))
