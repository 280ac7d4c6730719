"""How an ensemble changes as its members join, without scoring it afresh at each size."""

from collections.abc import Iterator
from typing import Literal

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.caching import kept
from ensemble_gui.model.decision import settled
from ensemble_gui.model.ensembles.methods import Method
from ensemble_gui.model.ensembles.number_losses import QuantileLoss
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.cross_validation import cross_validate
from ensemble_gui.model.metrics.roc import Ranking
from ensemble_gui.model.progress import report
from ensemble_gui.model.trace import Stage, Trace

SCORES_AT_ONCE = 200_000
MOST_SIZES = 100  # Under rules that are not sums, each size costs a whole combination.

Measure = Literal["error", "loss", "auc", "mae"]  # The error of a numeric target is its RMSE.


def sizes_of(trace: Trace) -> Ints:
    """The sizes at which the ensemble is followed."""
    length = len(trace.steps)
    count = length if trace.method.combiner.is_sum else min(length, MOST_SIZES)
    return np.linspace(1, length, count).round().astype(np.intp)


def batches_of(trace: Trace, points: int) -> list[Ints]:
    """Those sizes, as many at a time as is quickest for so many points."""
    sizes, stride = sizes_of(trace), SCORES_AT_ONCE // (trace.target.width * points or 1) or 1
    return [sizes[start : start + stride] for start in range(0, len(sizes), stride)]


def staged_scores(
    trace: Trace, muted: frozenset[int], rows: Ints, batches: list[Ints], heard: Flags | None = None
) -> Iterator[Floats]:
    """(K, sizes, rows) for each batch of sizes. `heard` is (M, rows). A point unheard scores 0."""
    length, classes = len(trace.steps), trace.target.width

    def afresh(size: int) -> Floats:
        stage = Stage(trace, Lens(size, muted).counted(length), 0)
        if heard is None:
            return stage.scores_of(rows)
        says = heard[stage.counted]
        scores, covered = np.zeros((classes, len(rows))), says.any(axis=0)
        if covered.any():
            scores[:, covered] = stage.scores_of(rows[covered], says[:, covered])
        return scores

    summed = np.setdiff1d(np.flatnonzero(np.isfinite(trace.weights)), list(muted))
    if not (trace.method.combiner.is_sum and len(summed)):
        yield from (np.stack([*map(afresh, sizes.tolist())], axis=1) for sizes in batches)
        return
    ensemble, said = trace.ensemble_of(summed), trace.predictions.of(summed, rows)
    says = None if heard is None else heard[summed]
    running, done = ensemble.total(said, range(0))[None], 0
    for sizes in batches:
        counts = np.searchsorted(summed, sizes)
        running = running[-1:]
        if counts[-1] > done:
            running = np.concatenate([running, ensemble.terms(said, slice(done, counts[-1]), says)])
            np.cumsum(running, axis=0, out=running)
        scores = ensemble.link(ensemble.raw(running[counts - done].swapaxes(0, 1)))
        done = counts[-1]
        # With all muted the last speaks, and a member of infinite weight decides alone.
        for odd in np.flatnonzero(
            (counts == 0) | ((sizes >= length) & np.isinf(trace.weights[-1]))
        ):
            scores[:, odd] = afresh(int(sizes[odd]))
        yield scores


def staged_on(
    trace: Trace, muted: frozenset[int], point_set: PointSet
) -> Iterator[tuple[Floats, Ints, Flags]]:
    """For each batch of sizes: a set's scores, its true classes, and which points are scored."""
    parts: list[tuple[Trace, Ints]] = [(trace, np.flatnonzero(trace.points_in(point_set)))]
    heard, first = None, np.zeros(1)  # The first member that has a say on each point.
    if point_set == "folds":
        parts = [(fold.trace, fold.rows) for fold in cross_validate(trace)]
    if point_set == "oob":
        heard = np.array([trace.left_out(m) for m in range(len(trace.steps))])
        says = heard & (trace.weights > 0)[:, None]
        says[[m for m in muted if m < len(says)]] = False
        first = np.where(says.any(axis=0), says.argmax(axis=0), np.inf)
    if not parts:
        return
    labels = trace.data.y if point_set == "train" else trace.data.given_y
    truth = np.concatenate([labels[rows] for _, rows in parts])
    batches = batches_of(trace, len(truth))
    each_part = (staged_scores(own, muted, rows, batches, heard) for own, rows in parts)
    for sizes, *pieces in zip(batches, *each_part, strict=True):
        scores = np.concatenate(pieces, axis=2)
        yield scores, truth, scores.any(axis=0) | (sizes[:, None] > first)
        report(sizes[-1] / len(trace.steps), "following")


def staged_measure(
    trace: Trace, muted: frozenset[int], point_set: PointSet, measure: Measure, positive: int = 0
) -> Floats:
    """At each of `sizes_of` the trace. NaN where it is undefined."""

    def measured(scores: Floats, truth: Ints, covered: Flags) -> Floats:
        if measure == "auc":
            return _aucs(settled(scores[positive]), truth == positive, covered)
        costs, counts = _costs(trace, scores, truth, measure), covered.sum(axis=1)
        means = (costs * covered).sum(axis=1) / np.where(counts, counts, np.nan)
        return in_units(trace, measure, means[:, None])[:, 0]

    def compute() -> Floats:
        found = [measured(*batch) for batch in staged_on(trace, muted, point_set)]
        return np.concatenate(found) if found else np.full(len(sizes_of(trace)), np.nan)

    return kept(trace.cache, ("staged", point_set, measure), (muted, positive), compute)


def cost_measure(method: Method) -> Measure:
    """The one that is nearest to what the method aims at."""
    aims: dict[object, Measure] = {"absolute": "mae", "huber": "mae", "quantile": "loss"}
    if method.combiner.gives_probabilities:
        return "loss"
    return aims.get(getattr(method, "loss", None), "error")


def in_units(trace: Trace, measure: Measure, costs: Floats) -> Floats:
    """Costs whose mean along the last axis is the measure."""
    return trace.target.in_units(costs) if measure == "error" else costs


def staged_costs(
    trace: Trace, muted: frozenset[int], rows: Ints, batches: list[Ints], measure: Measure
) -> Iterator[Floats]:
    """(sizes, rows) for each batch: each point's loss or error.

    A rejection costs 1 too, or the size that rejects most would seem the best.
    """
    truth = trace.data.y[rows]
    for sizes, scores in zip(batches, staged_scores(trace, muted, rows, batches), strict=True):
        if measure == "error":
            yield trace.target.errors(trace.decider(scores), truth) * 1.0
        else:
            yield _costs(trace, scores, truth, measure)
        report(sizes[-1] / batches[-1][-1], "following")


def _costs(trace: Trace, scores: Floats, truth: Ints, measure: Measure) -> Floats:
    if measure == "mae":
        return np.abs(truth - scores[0])
    if measure == "loss" and isinstance(loss := getattr(trace.steps[0], "loss", 0), QuantileLoss):
        return loss.of_residuals(truth - scores[0])
    if measure == "loss" or trace.method.combiner.has_units:
        return trace.target.losses(scores, truth)
    decisions = trace.decider(scores)
    return ((decisions != truth) & (decisions < len(scores))).astype(np.float64)


def window_means(values: Floats, starts: Ints, ends: Ints) -> Floats:
    """Along the first axis, the mean from each start to before its end."""
    sums = np.concatenate([np.zeros_like(values[:1]), values.cumsum(axis=0)])
    return ((sums[ends] - sums[starts]).T / (ends - starts)).T


def _aucs(scores: Floats, is_positive: Flags, covered: Flags) -> Floats:
    areas = [
        Ranking.of(own[has], is_positive[has]).auc for own, has in zip(scores, covered, strict=True)
    ]
    return np.array(areas, dtype=np.float64)


def error_bound(trace: Trace) -> Floats | None:
    """The running product of AdaBoost's Z's, which bounds its training error."""
    zs = [step.boost.z for step in trace.steps if step.boost]
    if not zs or trace.experiment.threshold is not None:
        return None
    return np.exp(np.log(np.maximum(zs, 1e-300)).cumsum().clip(max=700))
