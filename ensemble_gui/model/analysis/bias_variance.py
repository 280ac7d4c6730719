"""Variance made visible: the borders that a method draws on redrawn training sets."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from ensemble_gui.model.analysis.regions import Viewport, regions
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.ensembles.methods import alone
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import final, part
from ensemble_gui.model.seeds import MAX_SEED, Stream, member_rng
from ensemble_gui.model.trace import Trace, try_fit

REDRAWS = 20


@dataclass(frozen=True, eq=False)
class BiasVariance:
    """One method over the redrawn sets. Shares are None if it could be fitted on none."""

    borders: Ints | None  # How many of the borders pass through each pixel. Row 0 is the bottom.
    bias: float | None  # How often the commonest decision is wrong.
    variance: float | None  # How often a decision differs from the commonest.


@dataclass(frozen=True, eq=False)
class Resampling:
    viewport: Viewport | None
    point_set: PointSet  # What the shares are of,
    points: int  # and how many those are.
    done: int
    lone: BiasVariance
    ensemble: BiasVariance


def redrawn(experiment: Experiment, number: int) -> Experiment:
    """On a bootstrap sample of the training points, with no others."""
    data = experiment.data
    rng = member_rng(experiment.seed, number, Stream.REDRAW)
    rows = rng.choice(np.flatnonzero(~data.held_out), np.count_nonzero(~data.held_out))
    sample = replace(
        data,
        X=data.X[rows],
        y=data.y[rows],
        held_out=data.held_out[rows],
        ids=np.arange(len(rows)),
        weights=data.weights_of(rows),
        # These go by the old ids, which now stand for other points.
        accepted=None,
        given_test=None,
        imputed=None,
        flips=None,
        row_names=None,
    )
    seed = (experiment.seed + number) % (MAX_SEED + 1)
    return replace(experiment.without_lists(), data=sample, seed=seed, threshold=None)


def refits(sets: Iterable[Experiment]) -> Iterator[dict[int, Trace]]:
    """For each set, the lone learner at 0 and the ensemble at 1, if they can be fitted."""
    for number, each in enumerate(sets):
        with part(number, REDRAWS, "redrawing", number=number + 1, size=REDRAWS):
            pair = try_fit(replace(each, method=alone(each.method.lone_learner))), try_fit(each)
        yield {side: fitted for side, fitted in enumerate(pair) if fitted}


def resampling(trace: Trace, viewport: Viewport | None = None) -> Iterator[Resampling]:
    """A better answer after each redraw."""
    data = trace.data
    point_set: PointSet = "test" if data.held_out.any() else "train"
    judged = trace.points_in(point_set)
    X, truth, points = data.X[judged], data.y[judged], np.arange(len(data.y[judged]))
    borders = np.zeros((2, viewport.height, viewport.width) if viewport else (2, 0, 0), np.uint8)
    tallies = np.zeros((2, len(data.classes) + 1, len(X)))

    def bias_variance(side: int) -> BiasVariance:
        tally = tallies[side]
        return BiasVariance(
            borders[side].copy() if viewport else None,
            float(np.mean(tally.argmax(axis=0) != truth)) if tally.any() else None,
            float(1 - tally.max(axis=0).sum() / tally.sum()) if tally.any() else None,
        )

    def count(side: int, fitted: Trace) -> None:
        tallies[side, fitted.stage().ensemble.predict(X), points] += 1
        if viewport:
            # A second picture already has the borders, and a third can take seconds.
            decisions = final(islice(regions(fitted, Lens(), viewport), 2)).decisions
            beside, above = (
                np.diff(decisions, axis=a, prepend=decisions.take([0], a)) for a in (1, 0)
            )
            borders[side] += (beside != 0) | (above != 0)

    for number, pair in enumerate(refits(redrawn(trace.experiment, n) for n in range(REDRAWS))):
        with part(number, REDRAWS, "redrawing", number=number + 1, size=REDRAWS):
            for side, fitted in pair.items():
                count(side, fitted)
        yield Resampling(viewport, point_set, len(X), number + 1, *map(bias_variance, (0, 1)))
