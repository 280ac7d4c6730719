"""Test accuracy as the data gets worse, for the ensemble and for its lone learner."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.corruption import CORRUPTIONS
from ensemble_gui.model.data.split import DEFAULT_TEST_SHARE, hold_out
from ensemble_gui.model.ensembles.methods import alone
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.metrics.evaluation import Evaluation
from ensemble_gui.model.progress import part
from ensemble_gui.model.seeds import MAX_SEED, Stream, member_rng
from ensemble_gui.model.trace import Trace, try_fit

LEVELS = 6


@dataclass(frozen=True, eq=False)
class Band:
    """Accuracy at each level over the repeats. NaN where there is none."""

    mean: Floats
    spread: Floats  # The standard deviation.

    @classmethod
    def of(cls, runs: Floats) -> Self:
        known = ~np.isnan(runs)
        count = np.where(known.any(axis=0), known.sum(axis=0), np.nan)
        mean = np.nansum(runs, axis=0) / count
        return cls(mean, np.sqrt(np.nansum((runs - mean) ** 2, axis=0) / count))


@dataclass(frozen=True, eq=False)
class Robustness:
    corruption: str  # A key of `CORRUPTIONS`.
    levels: Floats
    ensemble: Band
    lone: Band
    done: int
    repeats: int
    splits_itself: bool  # No point is held out, so each repeat holds out its own.


def robustness(trace: Trace, corruption: str, repeats: int = 5) -> Iterator[Robustness]:
    """An empty answer at once, so that no other view waits, and a better one after each repeat."""
    learner = trace.method.lone_learner
    levels = np.linspace(0, CORRUPTIONS[corruption].most, LEVELS)
    splits_itself = not trace.data.held_out.any()
    # Accuracies by repeat, level and contender, so that an abandoned run goes on where it was.
    found: list[float] = trace.cache.setdefault(("robustness", corruption), [])

    def so_far() -> Robustness:
        done = min(len(found) // (2 * LEVELS), repeats)
        runs = np.reshape(found[: done * 2 * LEVELS], (done, LEVELS, 2))
        ours, its = Band.of(runs[..., 0]), Band.of(runs[..., 1])
        return Robustness(corruption, levels, ours, its, done, repeats, splits_itself)

    yield so_far()
    while (fits := len(found)) < repeats * LEVELS * 2:
        repeat, level = divmod(fits // 2, LEVELS)
        experiment = _corrupted(trace.experiment, corruption, levels[level], repeat)
        if fits % 2:
            experiment = replace(experiment, method=alone(learner))
        with part(fits, repeats * LEVELS * 2, "robustness", number=repeat + 1, size=repeats):
            found[fits : fits + 1] = [_accuracy(experiment)]
        if (fits + 1) % (2 * LEVELS) == 0:
            yield so_far()


def _corrupted(experiment: Experiment, corruption: str, level: float, repeat: int) -> Experiment:
    seed, data = (experiment.seed + repeat) % (MAX_SEED + 1), experiment.data
    if not data.held_out.any():
        data = hold_out(data, DEFAULT_TEST_SHARE, seed)
    # The same draws at every level, so that more damage is the same damage and more.
    rng = member_rng(experiment.seed, repeat, Stream.DAMAGE)
    corrupted = CORRUPTIONS[corruption].apply(data, level, rng)
    # A threshold suits one ensemble's scores, and would handicap it against its lone learner.
    return replace(experiment, data=corrupted, seed=seed, threshold=None)


def _accuracy(experiment: Experiment) -> float:
    trace = try_fit(experiment)
    accuracy = Evaluation(trace.stage(), "test").confusion.accuracy if trace else None
    return np.nan if accuracy is None else accuracy
