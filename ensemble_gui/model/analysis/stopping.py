"""Where to stop: the least of a cross-validated curve. No held-out point has a say.

Where the model cannot be fitted again, half of its held-out points stand in for folds, and the
other half score the round that those choose.
"""

from dataclasses import dataclass, replace

import numpy as np

from ensemble_gui.model.analysis.staged import (
    Measure,
    batches_of,
    cost_measure,
    in_units,
    sizes_of,
    staged_costs,
    window_means,
)
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.metrics.cross_validation import Fold, cross_validate
from ensemble_gui.model.trace import Trace

SMOOTHING = 0.2  # Each size is judged with those within this share of it, so no one dip decides.


@dataclass(frozen=True, eq=False)
class Stopping:
    measure: Measure
    sizes: Ints
    mean: Floats  # Over the folds, at each size.
    spread: Floats  # Its standard error.
    folds: int
    best: int  # The size to stop at.
    as_good: tuple[int, int]  # The run of sizes around it that are within a standard error.
    score: tuple[float, float]  # The mean cost on points that did not choose, and its error.
    is_halved: bool = False  # Whether held-out points stood in for folds.

    @classmethod
    def of(cls, measure: Measure, sizes: Ints, costs: Floats) -> "Stopping":
        """From (sizes, folds) mean costs."""
        places, folds = np.arange(len(sizes)), costs.shape[1]
        mean, spread = costs.mean(axis=1), costs.std(axis=1, ddof=1) / np.sqrt(folds)
        reach = (SMOOTHING * places).astype(np.intp)
        ends = np.minimum(places + reach + 1, len(sizes))
        unit = mean.max() or 1

        def smoothed(curve: Floats) -> Floats:
            return window_means(curve / unit, places - reach, ends).round(12) * unit

        smooth = smoothed(mean)
        best = int(smooth.argmin())
        worse = places[smooth > smooth[best] + spread[best]]
        first = worse[worse < best].max(initial=-1) + 1
        last = worse[worse > best].min(initial=len(sizes)) - 1
        as_good = int(sizes[first]), int(sizes[last])
        picks = [smoothed(np.delete(costs, f, 1).mean(axis=1)).argmin() for f in range(folds)]
        apart = costs[picks, range(folds)]  # Each fold, at the size that the others pick.
        score = float(apart.mean()), float(apart.std(ddof=1) / np.sqrt(folds))
        return cls(measure, sizes, mean, spread, folds, int(sizes[best]), as_good, score)


def _parts(trace: Trace, points: Flags) -> list[Fold]:
    rows = np.random.default_rng(0).permutation(np.flatnonzero(points))
    parts = np.array_split(rows, trace.experiment.folds)
    return [Fold(np.sort(part), trace) for part in parts if len(part)]


def stopping(trace: Trace, muted: frozenset[int], may_refit: bool = True) -> Stopping | None:
    """None unless two folds have an ensemble."""
    trace.stage()  # Says why, if there are no members.
    measure = cost_measure(trace.method)

    def curve(fold: Fold) -> Floats:
        batches = batches_of(trace, len(fold.rows))
        costs = staged_costs(fold.trace, muted, fold.rows, batches, measure)
        return np.concatenate([batch.mean(axis=1) for batch in costs])

    def curves(folds: list[Fold]) -> Stopping | None:
        if len(folds) < 2:
            return None
        costs = in_units(trace, measure, np.column_stack([*map(curve, folds)]))
        return Stopping.of(measure, sizes_of(trace), costs)

    if may_refit and not trace.method.is_fixed:
        return curves(cross_validate(trace))
    half = trace.experiment.tuning_points
    found, rest = (curves(_parts(trace, each)) for each in (half, trace.data.held_out & ~half))
    if not (found and rest):
        return None
    place = found.sizes.searchsorted(found.best)
    score = float(rest.mean[place]), float(rest.spread[place])
    return replace(found, score=score, is_halved=True)
