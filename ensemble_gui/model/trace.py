"""Fitting: a pure function from an experiment to the trace that every view reads."""

from collections.abc import Generator, Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.combiners import vote_shares, whole_weights
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.ensembles.method import Step
from ensemble_gui.model.ensembles.methods import Committee, Method
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.fitting import FittedMembers, fit_members
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.progress import Progress, finish
from ensemble_gui.text.translation import tr


@dataclass(frozen=True, eq=False)
class Trace:
    """The members of a fitted ensemble, how each came about, and why fitting stopped."""

    experiment: Experiment  # A trace serves every experiment with this one's `fit_key`.
    fitted_members: FittedMembers = field(repr=False)
    weights: Floats  # In force: α, typed, from validation, or all 1.
    cache: dict[Hashable, Any] = field(default_factory=dict, repr=False)  # For slow refits.
    _stages: dict[Lens, "Stage"] = field(default_factory=dict, repr=False)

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
    def votes(self) -> Ints:
        """(M, n): every member's vote on every point, held out or not."""
        return self.fitted_members.votes

    @property
    def stopped(self) -> str | None:
        return self.fitted_members.stopped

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

    def stage(self, lens: Lens | None = None) -> "Stage":
        """The ensemble of some of the members, by default all. No member is refitted."""
        lens = lens or Lens()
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
        return self.training.unseen(np.ones_like(self.training.y) if drawn is None else drawn)

    def points_in(self, point_set: PointSet) -> Flags:
        """The points that a set draws on. Folds and bags are made of training points."""
        return self.data.held_out if point_set == "test" else ~self.data.held_out


@dataclass(frozen=True, eq=False)
class Stage:
    """The ensemble at one moment of the timeline, and what it makes of the data's points."""

    trace: Trace
    counted: Ints  # The members that have a say.
    current: int  # The member in the spotlight.
    lens: Lens = field(default_factory=Lens)

    @property
    def step(self) -> Step:
        return self.trace.steps[self.current]

    @cached_property
    def ensemble(self) -> Ensemble:
        trace, rule = self.trace, self.trace.method.combination
        members = trace.fitted_members.members(trace.is_calibrated)
        return Ensemble(
            tuple(members[m] for m in self.counted.tolist()),
            whole_weights(trace.weights[self.counted]),
            rule,
            len(trace.data.classes),
            trace.training.priors,
            trace.fitted_members.stacker(self.counted, trace.is_calibrated)
            if rule.learns
            else None,
            trace.experiment.cut,
        )

    @cached_property
    def scores(self) -> Floats:
        """(K, n) class scores of every point."""
        trace = self.trace
        # Kept with the members, as dragging the threshold changes no score.
        key = (
            self.ensemble.rule,
            trace.is_calibrated,
            self.counted.tobytes(),
            trace.weights.tobytes(),
        )
        return trace.fitted_members.kept("scores", key, lambda: self.scores_of(slice(None)))

    def scores_of(self, rows: Ints | slice, heard: Flags | None = None) -> Floats:
        """The scores of some of the points, from those counted members that are `heard` on each."""
        trace, ensemble = self.trace, self.ensemble
        X = trace.data.X[rows]
        if ensemble.rule.counts_votes:
            votes = trace.votes[self.counted][:, rows]
            return vote_shares(votes, ensemble.weights, ensemble.class_count, len(X), heard)
        if (known := trace.fitted_members.posteriors(trace.is_calibrated)) is None:
            return ensemble.scores(X, heard)
        return ensemble.combined(known[self.counted][:, :, rows], heard)

    @cached_property
    def decisions(self) -> Ints:
        """Each point's class, or K where it is rejected."""
        return self.ensemble.decider(self.scores)


def fitting(experiment: Experiment, previous: Trace | None = None) -> Iterator[Progress | Trace]:
    """Fit one member at a time, yielding progress and, last, the trace.

    The members of a `previous` trace are used again if they would come out the same.
    """
    _require_two_classes(experiment.data)
    trace = yield from _tracing(experiment, previous.fitted_members if previous else None)
    yield trace


def fit(experiment: Experiment, previous: Trace | None = None) -> Trace:
    """Fit the experiment's method on its training points.

    Parameters
    ----------
    experiment : the data, the method and the seed
    previous : a trace whose members are used again, if only their combination has changed
    """
    return finish(fitting(experiment, previous))


def attempting(
    experiment: Experiment, fitted_members: FittedMembers | None = None
) -> Generator[Progress, None, Trace | None]:
    """Refit on a part of the points, even one of a single class. None if that gives no ensemble."""
    try:
        trace = yield from _tracing(experiment, fitted_members)
    except InputError:  # As when the part holds none of a member's listed points.
        return None
    return trace if trace.steps else None


def _tracing(
    experiment: Experiment, fitted_members: FittedMembers | None
) -> Generator[Progress, None, Trace]:
    method = experiment.method
    if not (fitted_members and fitted_members.suits(experiment)):
        fitted_members = yield from fit_members(experiment, fitted_members)
    if method.needs_validation:
        yield from fitted_members.validating()
    return Trace(experiment, fitted_members, _weights(method, fitted_members))


def _weights(method: Method, fitted_members: FittedMembers) -> Floats:
    if not isinstance(method, Committee) or method.weights_from == "equal":
        return np.array([step.weight for step in fitted_members.steps])
    if method.weights_from == "validation":
        return np.array([found.accuracy for found in fitted_members.validations])
    if not method.typed_weights.any():
        raise InputError(tr("Every weight is 0, so nobody votes: give a member some weight."))
    return method.typed_weights


def _require_two_classes(data: Dataset) -> None:
    y = data.y[~data.held_out]
    if not len(data):
        raise InputError(tr("There are no points yet: add some of two classes."))
    if not len(y):
        raise InputError(tr("Every point is held out, which leaves none to train on."))
    if (y == y[0]).all():
        name = data.classes[y[0]].name
        raise InputError(
            tr("Only “{name}” has training points: add some of a second class.", name=name)
        )
