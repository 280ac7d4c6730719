"""Fitting: a pure function from an experiment to the trace that every view reads."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data import Dataset
from ensemble_gui.model.decision import decide
from ensemble_gui.model.ensemble import Ensemble
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import MAX_POINTS_TIMES_MEMBERS, InputError, require_at_most
from ensemble_gui.model.methods import Method
from ensemble_gui.model.methods.base import Step, Stop
from ensemble_gui.model.progress import Progress, finish
from ensemble_gui.model.rules import vote_shares, whole_weights
from ensemble_gui.model.samples import TrainingSet
from ensemble_gui.model.words import tr


@dataclass(frozen=True, eq=False)
class Trace:
    """The members of a fitted ensemble, how each came about, and why fitting stopped."""

    data: Dataset
    method: Method
    training: TrainingSet
    steps: tuple[Step, ...]
    votes: Ints  # (M, n): every member's vote on every point, held out or not.
    stopped: str | None
    _stages: dict[Lens, "Stage"] = field(default_factory=dict, repr=False)

    def stage(self, lens: Lens | None = None) -> "Stage":
        """The ensemble of some of the members, by default all. Nothing is refitted."""
        lens = lens or Lens()
        if not self.steps:
            raise InputError(self.stopped)
        if lens not in self._stages:
            self._stages.clear()
            length = len(self.steps)
            self._stages[lens] = Stage(self, lens.counted(length), lens.current(length))
        return self._stages[lens]

    @cached_property
    def weights(self) -> Floats:
        return np.array([step.weight for step in self.steps])

    def points_in(self, point_set: PointSet) -> Flags:
        return self.data.held_out if point_set == "test" else ~self.data.held_out


@dataclass(frozen=True, eq=False)
class Stage:
    """The ensemble at one moment of the timeline, and what it makes of the data's points."""

    trace: Trace
    counted: Ints  # The members that have a say.
    current: int  # The member in the spotlight.

    @property
    def step(self) -> Step:
        return self.trace.steps[self.current]

    @cached_property
    def ensemble(self) -> Ensemble:
        trace = self.trace
        return Ensemble(
            tuple(trace.steps[m].member for m in self.counted),
            whole_weights(trace.weights[self.counted]),
            trace.method.combination,
            len(trace.data.classes),
        )

    @cached_property
    def scores(self) -> Floats:
        """(K, n) class scores of every point."""
        ensemble, data = self.ensemble, self.trace.data
        if not ensemble.rule.counts_votes:
            return ensemble.scores(data.X)
        votes = (self.trace.votes[m] for m in self.counted)
        return vote_shares(votes, ensemble.weights, ensemble.class_count, len(data))

    @cached_property
    def decisions(self) -> Ints:
        return decide(self.scores)


def fitting(experiment: Experiment) -> Iterator[Progress | Trace]:
    """Fit one member at a time, yielding progress and, last, the trace."""
    data, method = experiment.data, experiment.method
    training = TrainingSet.of(data)
    _require_two_classes(data, training)
    require_at_most(len(data) * method.size, MAX_POINTS_TIMES_MEMBERS, "votes")

    test_rows = np.flatnonzero(data.held_out)
    test_X = data.X[test_rows]
    votes = np.empty((method.size, len(data)), dtype=np.uint8)
    steps: list[Step] = []
    stopped = None
    for step in method.grow(training, experiment.seed):
        if isinstance(step, Stop):
            stopped = step.reason
            break
        votes[len(steps), training.rows] = step.votes
        if len(test_rows):
            votes[len(steps), test_rows] = step.member.votes(test_X)
        steps.append(step)
        doing = tr(method.doing, number=len(steps), size=method.size)
        yield Progress(doing, len(steps) / method.size)
    yield Trace(data, method, training, tuple(steps), votes[: len(steps)], stopped)


def fit(experiment: Experiment) -> Trace:
    """Fit the experiment's method on its training points."""
    return finish(fitting(experiment))


def _require_two_classes(data: Dataset, training: TrainingSet) -> None:
    if not len(data):
        raise InputError(tr("There are no points yet: add some of two classes."))
    if not len(training):
        raise InputError(tr("Every point is held out, which leaves none to train on."))
    if len(training.classes_present) < 2:
        name = data.classes[training.y[0]].name
        raise InputError(
            tr("Only “{name}” has training points: add some of a second class.", name=name)
        )
