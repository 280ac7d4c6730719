"""The live trace as a lesson's figures read it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from ensemble_gui.model.analysis.bias_variance import Resampling, resampling
from ensemble_gui.model.analysis.error_parts import Decomposition, decomposition
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.caching import kept
from ensemble_gui.model.data.schema import Point, as_row
from ensemble_gui.model.ensembles.gradient_boosting import GradientRound
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member import Member
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.metrics.fresh import on_fresh
from ensemble_gui.model.metrics.thresholds import Cheapest, cheapest
from ensemble_gui.model.progress import final
from ensemble_gui.model.targets.classes import Costs, cost_matrix
from ensemble_gui.model.trace import Stage, Trace, fit
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.translation import tr


@dataclass(frozen=True)
class Viewpoint:
    """What the figures depend on that a trace does not hold."""

    lens: Lens
    point_set: PointSet
    positive: int
    costs: Costs
    probe: Point | None

    @classmethod
    def of(cls, experiment: Experiment, state: ViewState) -> Self:
        scoring = experiment.scored_set, experiment.positive, experiment.costs
        return cls(state.lens, *scoring, state.probe)


def fitted(experiment: Experiment) -> Trace | None:
    """None where the window would show no model."""
    try:
        trace = fit(experiment)
    except InputError:
        return None
    return trace if trace.steps else None


def known(value: Any) -> Any:
    if value is None:
        raise LookupError
    return value


@dataclass(frozen=True)
class Source:
    """What one figure reads from. A lookup fails if the user's edits took its subject away."""

    trace: Trace
    viewpoint: Viewpoint
    options: Mapping[str, Any]

    def index(self, option: str) -> int:
        return int(self.options[option]) - 1

    @cached_property
    def stage(self) -> Stage:
        if "at" not in self.options:
            return self.trace.stage(self.viewpoint.lens)
        if self.index("at") >= len(self.trace.steps):
            raise LookupError
        return self.trace.stage(Lens(self.index("at") + 1, output=self.viewpoint.lens.output))

    @property
    def point_set(self) -> PointSet:
        chosen: Any = self.options.get("on", self.viewpoint.point_set)
        return "test" if chosen == "fresh" else chosen

    @cached_property
    def judged(self) -> Stage:
        """The stage that holds those points."""
        if self.options.get("on") != "fresh":
            return self.stage
        return known(on_fresh(self.trace)).stage(self.stage.lens)

    @cached_property
    def scored(self) -> Evaluation:
        return Evaluation(self.judged, self.point_set)

    def count(self, is_positive: bool, decided_positive: bool) -> int:
        positive, scored = self.viewpoint.positive, self.scored
        sides = (scored.truth == positive) == is_positive
        return int(np.sum(sides & ((scored.decisions == positive) == decided_positive)))

    @property
    def mean_cost(self) -> float | None:
        return self.scored.confusion.mean_cost(
            cost_matrix(self.viewpoint.costs, self.trace.data.classes)
        )

    @property
    def cheapest(self) -> Cheapest:
        seen = self.viewpoint
        return cheapest(self.trace, self.stage.lens, self.point_set, seen.positive, seen.costs)

    @property
    def classifier(self) -> Member:
        """The current member, which must be one that votes."""
        known(self.stage.step.votes)
        return self.stage.step.member

    @property
    def probe(self) -> Floats:
        return as_row(known(self.viewpoint.probe))

    def named(self, decisions: Ints) -> str:
        return [*(label.name for label in self.trace.data.classes), tr("rejected")][decisions[0]]

    @property
    def resampled(self) -> Resampling:
        return kept(self.trace.cache, "resampling", None, lambda: final(resampling(self.trace)))

    @property
    def decomposed(self) -> Decomposition:
        trace = self.trace
        return kept(trace.cache, "decomposition", None, lambda: final(decomposition(trace)))

    @property
    def rounds(self) -> int:
        """Up to the current round, which must be one of gradient boosting."""
        if not isinstance(self.stage.step, GradientRound):
            raise LookupError
        return self.stage.current + 1
