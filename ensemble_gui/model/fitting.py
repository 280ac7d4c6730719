"""The fitted members, which outlive any change to how they are combined or named."""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.caching import kept
from ensemble_gui.model.clock import cpu_seconds
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.committee import SampledCommittee
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.ensembles.predictions import WALKS_AT_ONCE, PredictionTable, votes_of
from ensemble_gui.model.ensembles.running_sums import RunningSums
from ensemble_gui.model.ensembles.step import Event, Start, Step
from ensemble_gui.model.ensembles.validation import Validation, stacker, validated, validation_folds
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import MAX_POINTS_TIMES_MEMBERS, MAX_POSTERIORS, require_at_most
from ensemble_gui.model.member import Member
from ensemble_gui.model.member_kind import INCREMENTS, VOTES
from ensemble_gui.model.progress import report
from ensemble_gui.text.reasons import Reason

SECONDS_BEFORE_EARLY = 0.5


@dataclass(eq=False)
class FittedMembers:
    """Members as grown, and the work done on them since, which is done only when needed."""

    grown_for: Experiment
    training: TrainingSet
    steps: tuple[Step, ...]
    start: Start
    votes: Ints | None  # (M, n), if the members are classifiers.
    stopped: Reason | None
    seconds: float  # Of CPU time.
    validations: list[Validation] = field(default_factory=list, repr=False)
    validation_seconds: float = 0.0
    of_folds: dict[int, "FittedMembers"] = field(default_factory=dict, repr=False)
    cache: dict[Hashable, Any] = field(default_factory=dict, repr=False)

    def suits(self, experiment: Experiment) -> bool:
        """Whether the experiment would grow these very members."""
        old = self.grown_for
        return _members_key(old) == _members_key(experiment) and _same_points(
            old.data, experiment.data
        )

    def validate(self) -> None:
        """Fill in `validations`, going on from wherever an abandoned run got to."""
        training, seed, size = self.training, self.grown_for.seed, len(self.steps)
        if len(self.validations) == size:
            return
        cells = size * training.target.width * len(training)
        require_at_most(cells, MAX_POSTERIORS, "posteriors")
        fold = validation_folds(training, seed)
        for m in range(len(self.validations), size):
            began = cpu_seconds()
            self.validations.append(validated(self.steps[m], training, fold, seed, m))
            self.validation_seconds += cpu_seconds() - began
            report((m + 1) / size, "validating", number=m + 1, size=size)

    def predictions(self, calibrated: bool) -> PredictionTable:
        def compute() -> PredictionTable:
            members = [step.member for step in self.steps]
            if calibrated:
                pairs = zip(self.validations, members, strict=True)
                members = [found.calibration.applied(member) for found, member in pairs]
            return PredictionTable(members, self.grown_for.data.X, len(self.start.base), self.votes)

        return kept(self.cache, "predictions", calibrated, compute)

    @cached_property
    def running_sums(self) -> RunningSums:
        """Of members that are raw scores."""
        members, weights = (
            tuple(getattr(s, name) for s in self.steps) for name in ("member", "weight")
        )
        combiner, start = self.grown_for.method.combiner, self.start
        ensemble = Ensemble(members, np.array(weights), combiner, start.base, start.link)
        return RunningSums(ensemble, self.predictions(calibrated=False))

    def borrow(self, other: "FittedMembers") -> None:
        """What the very same members said about the points that have not moved since."""
        old, new = other.grown_for.data, self.grown_for.data
        rows = np.searchsorted(old.ids, new.ids).clip(max=len(old) - 1)
        is_new = _has_moved(old.X[rows], new.X)
        self.predictions(False).borrow(other.predictions(False), rows, is_new)
        if self.grown_for.member_kind is INCREMENTS:
            self.running_sums.borrow(other.running_sums, rows, is_new)

    def stacker(self, counted: Ints, calibrated: bool) -> Member:
        """Each choice of members gets its own, from the same out-of-fold posteriors."""

        def compute() -> Member:
            found = (self.validations[m] for m in counted)
            posteriors = [
                v.calibration(v.posteriors) if calibrated else v.posteriors for v in found
            ]
            return stacker(np.array(posteriors), self.training)

        return kept(self.cache, "stacker", (counted.tobytes(), calibrated), compute)


def _members_key(experiment: Experiment) -> Hashable:
    width = experiment.target.width
    return experiment.method.member_settings, experiment.seed, experiment.trained_on, width


def _same_points(a: Dataset, b: Dataset) -> bool:
    return _same_but_values(a, b) and not _has_moved(a.X, b.X).any()


def _same_but_values(a: Dataset, b: Dataset) -> bool:
    is_alike = a.X.shape == b.X.shape and a.categories == b.categories
    is_alike = is_alike and a.has_missing.any() == b.has_missing.any()
    parts = [(each.y, each.held_out, each.weights) for each in (a, b)]
    return is_alike and all(map(np.array_equal, *parts))


def _has_moved(a: Floats, b: Floats) -> Flags:
    return np.asarray(((a != b) & ~(np.isnan(a) & np.isnan(b))).any(axis=1))


def _unaffected(
    previous: FittedMembers | None, experiment: Experiment, votes: Ints
) -> dict[int, Step]:
    """The members of an earlier committee whose samples hold no point that has since moved.

    Their rows of `votes` are filled in.
    """
    if previous is None or previous.votes is None:
        return {}
    if not isinstance(method := experiment.method, SampledCommittee):
        return {}
    old, data, training = previous.grown_for, experiment.data, previous.training
    if type(old.method) is not type(method) or not _same_but_values(old.data, data):
        return {}
    # Member m does not depend on how many others there are.
    if _members_key(replace(old, method=old.method.resized(method.size))) != _members_key(
        experiment
    ):
        return {}
    has_moved = _has_moved(old.data.X, data.X)
    moved, places = np.flatnonzero(has_moved), np.flatnonzero(has_moved[training.rows])
    reused = {
        m: step
        for m, step in enumerate(previous.steps[: method.size])
        if step.times_drawn is not None and not step.times_drawn[places].any()
    }
    own = previous.votes[list(reused)]
    own[:, moved] = votes_of([step.member for step in reused.values()], data.X[moved])
    votes[list(reused)], own = own, own.take(training.rows, axis=1)
    errors = training.target.errors(own, training.y).mean(axis=1).tolist()
    seconds = previous.seconds / len(previous.steps)
    return {
        m: replace(step, votes=own_votes, error=error, seconds_elsewhere=seconds)
        for (m, step), own_votes, error in zip(reused.items(), own, errors, strict=True)
    }


def _steps(
    experiment: Experiment, training: TrainingSet, reused: dict[int, Step]
) -> Iterator[Event]:
    method = experiment.method
    if not reused or not isinstance(method, SampledCommittee):
        return method.grow(training, experiment.seed)
    members = range(method.size)
    fresh = method.grow(training, experiment.seed, (m for m in members if m not in reused))
    return (reused.get(m) or next(fresh) for m in members)


def fit_members(
    experiment: Experiment,
    previous: FittedMembers | None = None,
    on_early: Callable[[FittedMembers], None] | None = None,
) -> FittedMembers:
    """Fit the members, less any of `previous` that would come out the same.

    During a long fit, `on_early` is given the first members a few times.
    """
    data, method, target = experiment.data, experiment.method, experiment.target
    require_at_most(len(data) * method.size, MAX_POINTS_TIMES_MEMBERS, "votes")
    training = TrainingSet.of(data, experiment.trained_on)
    training = training.balanced() if method.is_balanced else training
    test_rows = np.flatnonzero(data.held_out)
    test_X, places = data.X[test_rows], np.argsort(np.append(training.rows, test_rows))
    votes = np.empty((method.size, len(data)), dtype=np.uint8)
    steps: list[Step] = []
    untallied: dict[int, Ints] = {}  # Votes on the training points.
    start, stopped, seconds = Start(*target.averaging, tuple(range(target.width))), None, 0.0
    method.prepare()

    def tally() -> None:
        if untallied:
            held_out = votes_of([steps[m].member for m in untallied], test_X)
            votes[list(untallied)] = np.hstack([[*untallied.values()], held_out]).take(places, 1)
            untallied.clear()

    def so_far(of: Experiment) -> FittedMembers:
        tally()
        table = votes[: len(steps)] if experiment.member_kind is VOTES else None
        return FittedMembers(of, training, tuple(steps), start, table, stopped, seconds)

    reused = _unaffected(previous, experiment, votes)
    began, due, patience = cpu_seconds(), math.inf, SECONDS_BEFORE_EARLY
    for event in _steps(experiment, training, reused):
        seconds += cpu_seconds() - began
        if isinstance(event, Start):
            start = event
        elif isinstance(event, Reason):
            stopped = event
        else:
            if event.votes is not None and len(steps) not in reused:
                untallied[len(steps)] = event.votes
            steps.append(event)
            seconds += event.seconds_elsewhere
            if len(untallied) * len(data) >= WALKS_AT_ONCE:
                tally()
            report(len(steps) / method.size, "fitting-member", number=len(steps), size=method.size)
            if len(steps) == 1:  # Only now, as a library hands over all its members at once.
                due = time.monotonic() + patience
            if on_early and time.monotonic() > due and 2 * len(steps) < method.size:
                on_early(so_far(replace(experiment, method=method.resized(len(steps)))))
                due = time.monotonic() + (patience := 3 * patience)
        began = cpu_seconds()
    fitted = so_far(experiment)
    if method.is_fixed and previous and previous.grown_for.method == method:
        fitted.borrow(previous)
    return fitted
