"""Margins: a point's score for its true class, less the best other's."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.staged import batches_of, sizes_of, staged_scores
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.confusion import Confusion
from ensemble_gui.model.trace import Stage, Trace

MOST_FOLLOWED = 8
MOST_STEPS = 1_000


def margins(scores: Floats, truth: Ints) -> Floats:
    """From (K, ..., n) scores."""
    is_true = np.arange(len(scores)).reshape(-1, *[1] * (scores.ndim - 1)) == truth
    return (scores * is_true).sum(axis=0) - np.where(is_true, -np.inf, scores).max(axis=0)


def training_margins(trace: Trace, lens: Lens) -> Floats:
    return margins(trace.stage(lens).scores[:, trace.training.rows], trace.training.y)


@dataclass(frozen=True, eq=False)
class MarginDistribution:
    """Of the training points, after `size` members."""

    size: int
    margins: Floats  # The corners of its cumulative distribution, from -1 to 1,
    shares: Floats  # and the share of the points at each.
    least: float
    share_to_half: float
    training_error: float | None
    held_out_error: float | None


def margin_distributions(
    trace: Trace, muted: frozenset[int], sizes: list[int]
) -> list[MarginDistribution]:
    """The last ones are kept, as only one of them changes while the timeline plays."""
    known = trace.cache.get("margins", {})
    trace.cache["margins"] = found = {
        (size, muted): known.get((size, muted)) or _distribution(trace, size, muted)
        for size in set(sizes)
    }
    return [found[size, muted] for size in sizes]


def _distribution(trace: Trace, size: int, muted: frozenset[int]) -> MarginDistribution:
    stage, data = Stage(trace, Lens(size, muted).counted(len(trace.steps)), 0), trace.data
    scores = stage.scores if stage.is_running_sum else stage.scores_of(np.arange(len(data)))
    decisions = trace.decider(scores)
    training, held_out = (
        Confusion.of(data.y[rows], decisions[rows], len(scores)).error
        for rows in (~data.held_out, data.held_out)
    )
    found = np.sort(margins(scores, data.y)[~data.held_out].round(12))
    # The curve rises once for each point, or for each few where they are too many to see.
    counts = np.linspace(1, len(found), min(len(found), MOST_STEPS)).round().astype(np.intp)
    corners = np.concatenate([[-1], found[counts - 1].repeat(2), [1]])
    shares = np.append(0, counts).repeat(2) / len(found)
    half = float(np.mean(found <= 0.5))
    return MarginDistribution(size, corners, shares, float(found[0]) + 0, half, training, held_out)


@dataclass(frozen=True, eq=False)
class PointHistories:
    """A few points through the rounds."""

    tags: list[str]
    quantity: str
    values: Floats  # (M, points), NaN for a held-out point.
    sizes: Ints
    margins: Floats  # (sizes, points). For a numeric target, the predictions.


def point_histories(
    trace: Trace, muted: frozenset[int], ids: tuple[int, ...], output: int = 0
) -> PointHistories:
    data, name = trace.data, trace.quantity(0)[0]
    rows = data.rows_of(ids)[:MOST_FOLLOWED]
    if not len(rows):
        return PointHistories([], name, np.empty((0, 0)), rows, np.empty((0, 0)))
    places = np.searchsorted(trace.training.rows, rows).clip(max=len(trace.training) - 1)
    values = np.array([trace.quantity(m, output)[1][places] for m in range(len(trace.steps))])
    scores = np.concatenate([*staged_scores(trace, muted, rows, batches_of(trace, len(rows)))], 1)
    values = np.where(data.held_out[rows], np.nan, values)
    tags = [*map(data.tag, rows.tolist())]
    progress = margins(scores, data.y[rows]) if data.classes else scores[0]
    return PointHistories(tags, name, values, sizes_of(trace), progress)


def mean_weights(trace: Trace, lens: Lens) -> Floats | None:
    """Each training point's weight on leaving a round, averaged over the rounds so far."""
    boosts = [s.boost for s in trace.steps[: lens.reach(len(trace.steps))] if s.boost]
    if not boosts:
        return None
    return sum((each.after for each in boosts), np.zeros(len(trace.training))) / len(boosts)


def hardest_first(trace: Trace, lens: Lens) -> Ints:
    """Places in the training set: by mean weight in boosting, or else by margin or by error."""
    weights = mean_weights(trace, lens)
    if weights is None and not trace.data.classes:
        residuals = trace.training.y - trace.stage(lens).decisions[trace.training.rows]
        weights = np.abs(residuals) / trace.training.spread
    ease = training_margins(trace, lens) if weights is None else -weights
    return np.argsort(ease.round(14), kind="stable")
