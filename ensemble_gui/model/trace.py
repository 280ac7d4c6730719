"""Fitting: a pure function from an experiment to the trace that every view reads."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.caching import kept
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.decision import Decider
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.ensembles.methods import Committee, Method
from ensemble_gui.model.ensembles.predictions import PredictionTable
from ensemble_gui.model.ensembles.step import Step, TrainingState
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.fitting import FittedMembers, fit_members
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.member_kind import INCREMENTS, MemberKind
from ensemble_gui.model.targets.base import Coding, Target, Values
from ensemble_gui.text.reasons import Reason, reason


@dataclass(frozen=True, eq=False)
class Trace:
    """The members of a fitted ensemble, how each came about, and why fitting stopped."""

    experiment: Experiment  # A trace serves every experiment with this one's `fit_key`.
    fitted_members: FittedMembers
    weights: Floats  # In force: α, typed, from validation, or all 1.
    cache: dict[Hashable, Any] = field(default_factory=dict)  # For slow refits.
    _stages: dict[Lens, "Stage"] = field(default_factory=dict)

    def __repr__(self) -> str:
        name = getattr(self.method, "name", type(self.method).__name__)
        return f"<Trace of {name}: {len(self.steps):,} members on {len(self.data):,} points>"

    @property
    def data(self) -> Dataset:
        return self.experiment.data

    @property
    def method(self) -> Method:
        return self.experiment.method

    @property
    def training(self) -> TrainingSet:
        return self.fitted_members.training

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.fitted_members.steps

    @property
    def target(self) -> Target:
        return self.experiment.target

    @property
    def member_kind(self) -> MemberKind:
        return self.experiment.member_kind

    @property
    def votes(self) -> Ints:
        """(M, n): every member's vote on every point, held out or not."""
        if self.fitted_members.votes is None:
            raise InputError(reason("no-votes"))
        return self.fitted_members.votes

    @property
    def stopped(self) -> Reason | None:
        return self.fitted_members.stopped

    @property
    def predictions(self) -> PredictionTable:
        return self.fitted_members.predictions(self.is_calibrated)

    @property
    def decider(self) -> Decider:
        return self.target.decider(self.method.combiner.needs_majority)

    def ensemble_of(self, members: Ints) -> Ensemble:
        fitted, combiner = self.fitted_members, self.method.combiner
        known = self.predictions.members
        return Ensemble(
            tuple(known[m] for m in members.tolist()),
            self.weights[members],
            combiner,
            fitted.start.base,
            fitted.start.link,
            self.training.priors,
            fitted.stacker(members, self.is_calibrated) if combiner.learns else None,
            self.decider,
            self.data.schema,
        )

    @property
    def coding(self) -> Coding:
        """Of the target, for members that are increments."""
        return self.target.coding(self.fitted_members.start.classes)

    @property
    def output_classes(self) -> tuple[int, ...]:
        """The class that each of a member's outputs speaks for."""
        start = self.fitted_members.start
        return start.classes[-len(start.base) :]

    def raw_scores(self, size: int) -> Floats:
        """F on the training points after so many members."""
        return self.fitted_members.running_sums.raw(size).take(self.training.rows, axis=1)

    def quantities(self, m: int, output: int = 0, is_after: bool = False) -> dict[str, Floats]:
        """What each training point was to member m, or became through it, by name."""
        output = min(output, len(self.output_classes) - 1)
        raw = partial(self.raw_scores, m + is_after)
        return self.steps[m].quantities(
            TrainingState(self.training, self.coding, raw, output, is_after)
        )

    def quantity(self, m: int, output: int = 0) -> tuple[str, Floats]:
        """The one of those that matters most, with its name."""
        return next(iter(self.quantities(m, output).items()))

    @property
    def is_calibrated(self) -> bool:
        return isinstance(self.method, Committee) and self.method.is_calibrated

    @property
    def fit_seconds(self) -> float:
        """The CPU time that its members took, with their validation if it needs that."""
        return (
            self.fitted_members.seconds
            + self.method.needs_validation * self.fitted_members.validation_seconds
        )

    @property
    def default_lens(self) -> Lens:
        """On the members that it predicts with, which are all unless its library stopped early."""
        return Lens(self.method.default_size)

    def stage(self, lens: Lens | None = None) -> "Stage":
        """The ensemble of some of the members, by default those that it predicts with."""
        lens = lens or self.default_lens
        if not self.steps:
            raise InputError(self.stopped)
        if lens not in self._stages:
            self._stages.clear()
            length = len(self.steps)
            self._stages[lens] = Stage(self, lens.counted(length), lens.current(length), lens)
        return self._stages[lens]

    def left_out(self, m: int) -> Flags:
        """The training points that member m was not fitted on."""
        drawn = self.steps[m].times_drawn
        return self.training.unseen(np.ones_like(self.training.rows) if drawn is None else drawn)

    def points_in(self, point_set: PointSet) -> Flags:
        """The points that a set draws on. Folds and bags are made of training points."""
        return self.data.held_out if point_set == "test" else ~self.data.held_out


@dataclass(frozen=True, eq=False)
class Stage:
    """The ensemble at one moment of the timeline, and what it makes of the data's points."""

    trace: Trace
    counted: Ints  # The members that count.
    current: int  # The member in the spotlight.
    lens: Lens = field(default_factory=Lens)

    def __repr__(self) -> str:
        return f"<Stage of {len(self.counted):,} of {len(self.trace.steps):,} members>"

    @property
    def step(self) -> Step:
        return self.trace.steps[self.current]

    @property
    def output(self) -> int:
        """Which of the current member's trees is in the spotlight."""
        trees = self.trace.member_kind.tree_count(len(self.trace.output_classes))
        return min(self.lens.output, trees - 1)

    @property
    def is_running_sum(self) -> bool:
        """Whether it is the first so many rounds of raw scores."""
        is_unbroken = bool(self.counted[-1] + 1 == len(self.counted))
        return is_unbroken and self.trace.member_kind is INCREMENTS

    @cached_property
    def ensemble(self) -> Ensemble:
        return self.trace.ensemble_of(self.counted)

    @cached_property
    def scores(self) -> Floats:
        """(K, n) class scores of every point."""
        trace, rows = self.trace, np.arange(len(self.trace.data))
        if self.is_running_sum:
            fitted = trace.fitted_members
            return fitted.start.link(fitted.running_sums.raw(len(self.counted)))
        # Kept with the members, as dragging the threshold changes no score.
        weights = self.counted.tobytes(), trace.weights.tobytes()
        key = (self.ensemble.combiner, trace.is_calibrated, weights)
        return kept(trace.fitted_members.cache, "scores", key, lambda: self.scores_of(rows))

    def scores_of(self, rows: Ints, heard: Flags | None = None) -> Floats:
        """The scores of some of the points, from those counted members that are `heard` on each."""
        return self.ensemble.combine(self.trace.predictions.of(self.counted, rows), heard)

    @cached_property
    def decisions(self) -> Values:
        """Each point's number or class, which is K where it is rejected."""
        return self.ensemble.decider(self.scores)


def fit(
    experiment: Experiment,
    previous: Trace | None = None,
    on_early: Callable[[Trace], None] | None = None,
) -> Trace:
    """Fit the experiment's method on its training points.

    Parameters
    ----------
    experiment : the data, the method and the seed
    previous : a trace whose members are used again, if only their combination has changed
    on_early : during a long fit, it is given a trace of the first members a few times
    """
    data, earlier = experiment.data, previous.fitted_members if previous else None
    if not len(data):
        raise InputError(reason("no-points"))
    if data.held_out.all():
        raise InputError(reason("all-held-out"))
    if experiment.method.is_fixed:  # It learns nothing, and hands over all its members at once.
        return _trace(experiment, earlier)
    experiment.target.require_varied(data.y[~data.held_out])
    return _trace(experiment, earlier, on_early)


def try_fit(experiment: Experiment, earlier: FittedMembers | None = None) -> Trace | None:
    """Refit on a part of the points, even one of a single class. None if that gives no ensemble."""
    try:
        trace = _trace(experiment, earlier)
    except InputError:  # As when the part holds none of a member's listed points.
        return None
    return trace if trace.steps else None


def _trace(
    experiment: Experiment,
    fitted: FittedMembers | None,
    on_early: Callable[[Trace], None] | None = None,
) -> Trace:
    def offer(first: FittedMembers) -> None:
        if on_early and (trace := try_fit(first.grown_for, first)):
            on_early(trace)

    method = experiment.method
    if not (fitted and fitted.suits(experiment)):
        is_wanted = on_early and not method.needs_validation
        fitted = fit_members(experiment, fitted, offer if is_wanted else None)
    if method.needs_validation:
        fitted.validate()
    return Trace(experiment, fitted, _weights(method, fitted))


def _weights(method: Method, fitted_members: FittedMembers) -> Floats:
    if not isinstance(method, Committee) or method.weights_from == "equal":
        return np.array([step.weight for step in fitted_members.steps])
    if method.weights_from == "validation":
        return np.array([found.accuracy for found in fitted_members.validations])
    if not method.typed_weights.any():
        raise InputError(reason("no-weight"))
    return method.typed_weights
