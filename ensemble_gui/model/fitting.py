"""The fitted members, which outlive any change to how they are combined or named."""

from collections.abc import Callable, Generator, Hashable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.clock import cpu_seconds
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.data.training_set import TrainingSet
from ensemble_gui.model.ensembles.committee import SampledCommittee
from ensemble_gui.model.ensembles.ensemble import POSTERIORS_AT_ONCE
from ensemble_gui.model.ensembles.method import Step, Stop
from ensemble_gui.model.ensembles.predictions import VOTES_AT_ONCE, votes_of
from ensemble_gui.model.ensembles.stacking import stacker
from ensemble_gui.model.ensembles.validation import Validation, validated, validation_folds
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import MAX_POINTS_TIMES_MEMBERS, require_at_most
from ensemble_gui.model.member import Member
from ensemble_gui.model.progress import Progress
from ensemble_gui.text.translation import tr

T = TypeVar("T")


@dataclass(eq=False)
class FittedMembers:
    """Members as grown, and the work done on them since, which is done only when needed."""

    grown_for: Experiment
    training: TrainingSet
    steps: tuple[Step, ...]
    votes: Ints
    stopped: str | None
    seconds: float  # Of CPU time.
    validations: list[Validation] = field(default_factory=list, repr=False)
    validation_seconds: float = 0.0
    of_folds: dict[int, "FittedMembers"] = field(default_factory=dict, repr=False)
    _kept: dict[str, tuple[Hashable, Any]] = field(default_factory=dict, repr=False)

    def suits(self, experiment: Experiment) -> bool:
        """Whether the experiment would grow these very members."""
        old = self.grown_for
        return _making(old) == _making(experiment) and _same_points(old.data, experiment.data)

    def kept(self, name: str, key: Hashable, compute: Callable[[], T]) -> T:
        """The latest value of this name if its key was the same, or else a new one."""
        if name not in self._kept or self._kept[name][0] != key:
            self._kept[name] = (key, compute())
        return self._kept[name][1]

    def validating(self) -> Iterator[Progress]:
        """Fill in `validations`, going on from wherever an abandoned run got to."""
        training, seed, size = self.training, self.grown_for.seed, len(self.steps)
        if len(self.validations) == size:
            return
        cells = size * training.class_count * len(training)
        require_at_most(cells, MAX_POINTS_TIMES_MEMBERS, "posteriors")
        fold = validation_folds(training, seed)
        for m in range(len(self.validations), size):
            began = cpu_seconds()
            self.validations.append(validated(self.steps[m], training, fold, seed, m))
            self.validation_seconds += cpu_seconds() - began
            doing = tr("Validating member {number:,} of {size:,}", number=m + 1, size=size)
            yield Progress(doing, (m + 1) / size)

    def members(self, calibrated: bool) -> list[Member]:
        def compute() -> list[Member]:
            if not calibrated:
                return [step.member for step in self.steps]
            pairs = zip(self.validations, self.steps, strict=True)
            return [found.calibration.applied(step.member) for found, step in pairs]

        return self.kept("members", calibrated, compute)

    def posteriors(self, calibrated: bool) -> Floats | None:
        """(M, K, n) on every point, unless that is too much to keep."""
        X = self.grown_for.data.X
        if self.votes.size * self.training.class_count > POSTERIORS_AT_ONCE:
            return None
        members = self.members(calibrated)
        return self.kept(
            "posteriors", calibrated, lambda: np.array([m.posteriors(X) for m in members])
        )

    def stacker(self, counted: Ints, calibrated: bool) -> Member:
        """Each choice of members gets its own, from the same out-of-fold posteriors."""

        def compute() -> Member:
            found = (self.validations[m] for m in counted)
            posteriors = [
                v.calibration(v.posteriors) if calibrated else v.posteriors for v in found
            ]
            return stacker(np.array(posteriors), self.training)

        return self.kept("stacker", (counted.tobytes(), calibrated), compute)


def _making(experiment: Experiment) -> Hashable:
    classes = len(experiment.data.classes)
    return experiment.method.making, experiment.seed, experiment.trained_on, classes


def _same_points(a: Dataset, b: Dataset) -> bool:
    return all(map(np.array_equal, (a.X, a.y, a.held_out), (b.X, b.y, b.held_out)))


def _unaffected(
    previous: FittedMembers | None, experiment: Experiment, votes: Ints
) -> dict[int, Step]:
    """The members of an earlier committee whose samples hold no point that has since moved.

    Their rows of `votes` are filled in.
    """
    if previous is None or not isinstance(method := experiment.method, SampledCommittee):
        return {}
    old, data, training = previous.grown_for, experiment.data, previous.training
    if type(old.method) is not type(method) or old.data.X.shape != data.X.shape:
        return {}
    # Member m does not depend on how many others there are.
    if _making(replace(old, method=old.method.resized(method.size))) != _making(experiment):
        return {}
    if not all(map(np.array_equal, (old.data.y, old.data.held_out), (data.y, data.held_out))):
        return {}
    has_moved = (old.data.X != data.X).any(axis=1)
    moved, places = np.flatnonzero(has_moved), np.flatnonzero(has_moved[training.rows])
    kept = {
        m: step
        for m, step in enumerate(previous.steps[: method.size])
        if step.times_drawn is not None and not step.times_drawn[places].any()
    }
    own = previous.votes[list(kept)]
    own[:, moved] = votes_of([step.member for step in kept.values()], data.X[moved])
    votes[list(kept)], own = own, own.take(training.rows, axis=1)
    errors = (np.count_nonzero(own != training.y, axis=1) / len(training)).tolist()
    seconds = previous.seconds / len(previous.steps)
    return {
        m: replace(step, votes=own_votes, error=error, seconds_elsewhere=seconds)
        for (m, step), own_votes, error in zip(kept.items(), own, errors, strict=True)
    }


def _steps(
    experiment: Experiment, training: TrainingSet, kept: dict[int, Step]
) -> Iterator[Step | Stop]:
    method = experiment.method
    if not kept or not isinstance(method, SampledCommittee):
        return method.grow(training, experiment.seed)
    members = range(method.size)
    fresh = method.grow(training, experiment.seed, (m for m in members if m not in kept))
    return (kept.get(m) or next(fresh) for m in members)


def fit_members(
    experiment: Experiment, previous: FittedMembers | None = None
) -> Generator[Progress, None, FittedMembers]:
    """Fit the members, less any of `previous` that would come out the same."""
    data, method = experiment.data, experiment.method
    require_at_most(len(data) * method.size, MAX_POINTS_TIMES_MEMBERS, "votes")
    training = TrainingSet.of(data, experiment.trained_on)
    test_rows = np.flatnonzero(data.held_out)
    test_X, places = data.X[test_rows], np.argsort(np.append(training.rows, test_rows))
    votes = np.empty((method.size, len(data)), dtype=np.uint8)
    steps: list[Step] = []
    untallied: dict[int, Step] = {}
    stopped, seconds = None, 0.0
    for learner in method.learners:
        learner.prepare()

    def tally() -> None:
        if new := untallied.values():
            sets = [step.votes for step in new], votes_of([step.member for step in new], test_X)
            votes[list(untallied)] = np.hstack(sets).take(places, axis=1)
            untallied.clear()

    kept = _unaffected(previous, experiment, votes)
    began = cpu_seconds()
    for m, step in enumerate(_steps(experiment, training, kept)):
        if isinstance(step, Stop):
            stopped = step.reason
            break
        seconds += cpu_seconds() - began + step.seconds_elsewhere
        steps.append(step)
        if m not in kept:
            untallied[m] = step
        if len(untallied) * len(data) >= VOTES_AT_ONCE:
            tally()
        yield Progress(tr(method.doing, number=m + 1, size=method.size), (m + 1) / method.size)
        began = cpu_seconds()
    tally()
    return FittedMembers(experiment, training, tuple(steps), votes[: len(steps)], stopped, seconds)
