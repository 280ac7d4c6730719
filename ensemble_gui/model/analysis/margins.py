"""Margins: a point's score for its true class, less the best other's."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.staged import batches_of, sizes_of, staged_scores
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace

MOST_FOLLOWED = 8
MARGIN_BINS = 20


def margins(scores: Floats, truth: Ints) -> Floats:
    """From (K, ..., n) scores."""
    is_true = np.arange(len(scores)).reshape(-1, *[1] * (scores.ndim - 1)) == truth
    return (scores * is_true).sum(axis=0) - np.where(is_true, -np.inf, scores).max(axis=0)


def training_margins(trace: Trace, lens: Lens) -> Floats:
    return margins(trace.stage(lens).scores[:, trace.training.rows], trace.training.y)


@dataclass(frozen=True, eq=False)
class MarginSpread:
    edges: Floats
    counts: Ints
    least: float


def margin_spread(trace: Trace, lens: Lens) -> MarginSpread:
    found = training_margins(trace, lens).round(12)
    counts, edges = np.histogram(found.clip(-1, 1), MARGIN_BINS, (-1, 1))
    return MarginSpread(edges, counts, float(found.min()))


@dataclass(frozen=True, eq=False)
class PointHistories:
    """A few points through the rounds."""

    tags: list[str]
    quantity: str
    values: Floats  # (M, points), NaN for a held-out point.
    sizes: Ints
    margins: Floats  # (sizes, points)


def point_histories(
    trace: Trace, muted: frozenset[int], ids: tuple[int, ...], output: int = 0
) -> PointHistories:
    data, name = trace.data, trace.quantity(0)[0]
    rows = data.rows_of(np.array(ids, dtype=np.intp))[:MOST_FOLLOWED]
    if not len(rows):
        return PointHistories([], name, np.empty((0, 0)), rows, np.empty((0, 0)))
    places = np.searchsorted(trace.training.rows, rows).clip(max=len(trace.training) - 1)
    values = np.array([trace.quantity(m, output)[1][places] for m in range(len(trace.steps))])
    scores = np.concatenate([*staged_scores(trace, muted, rows, batches_of(trace, len(rows)))], 1)
    values = np.where(data.held_out[rows], np.nan, values)
    tags = [*map(data.tag, rows.tolist())]
    return PointHistories(tags, name, values, sizes_of(trace), margins(scores, data.y[rows]))
