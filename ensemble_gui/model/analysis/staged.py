"""How an ensemble changes as its members join, without fitting or scoring it afresh each time."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import Progress
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.text.translation import tr

SCORES_AT_ONCE = 200_000
MOST_SIZES = 100  # Under rules that are not running sums, each size costs a whole combination.
MOST_FOLLOWED = 8
MARGIN_BINS = 20


def margins(scores: Floats, truth: Ints) -> Floats:
    """From (K, ..., n) scores: the true class's share less the best other's."""
    is_true = np.arange(len(scores)).reshape(-1, *[1] * (scores.ndim - 1)) == truth
    return (scores * is_true).sum(axis=0) - np.where(is_true, -np.inf, scores).max(axis=0)


def scores_by_size(
    trace: Trace, muted: frozenset[int], rows: Ints, heard: Flags | None = None
) -> Iterator[tuple[Ints, Floats]]:
    """Some sizes at a time, with their (K, sizes, rows) scores. `heard` is (M, rows)."""
    length, rule = len(trace.steps), trace.method.combination

    def afresh(size: int) -> tuple[Ints, Floats]:
        counted = Lens(size, muted).counted(length)
        stage = Stage(trace, counted, size - 1)
        if heard is None:
            return np.array([size]), stage.scores_of(rows)[:, None]
        scores, covered = np.zeros((len(trace.data.classes), len(rows))), heard[counted].any(axis=0)
        if covered.any():
            scores[:, covered] = stage.scores_of(rows[covered], heard[counted][:, covered])
        return np.array([size]), scores[:, None]

    if not (rule.counts_votes or rule.averages):
        sizes = np.linspace(1, length, min(length, MOST_SIZES)).round().astype(int)
        yield from map(afresh, sizes.tolist())
        return

    weights = np.where(np.isin(np.arange(length), list(muted)), 0, trace.weights)
    first = next((m for m in range(length) if m not in muted), length)
    last = max(length - int(np.isinf(weights[-1])), first)  # An infinite α decides alone.
    yield from map(afresh, range(1, first + 1))
    classes, members = len(trace.data.classes), trace.fitted_members.members(trace.is_calibrated)
    totals = np.zeros((classes, 1, len(rows)))
    stride = max(1, SCORES_AT_ONCE // (totals.size or 1))
    for start in range(first, last, stride):
        part = slice(start, min(start + stride, last))
        if rule.counts_votes:
            opinions = trace.votes[part][:, rows] == np.arange(classes)[:, None, None]
        else:
            opinions = np.stack([m.posteriors(trace.data.X[rows]) for m in members[part]], axis=1)
        says = weights[part, None] if heard is None else weights[part, None] * heard[part]
        totals = totals[:, -1:] + (opinions * says).cumsum(axis=1)
        whole = totals.sum(axis=0)
        yield np.arange(part.start, part.stop) + 1, totals / np.where(whole > 0, whole, 1)
    yield from map(afresh, range(last + 1, length + 1))


@dataclass(frozen=True, eq=False)
class StagedMetrics:
    """Errors by ensemble size, and each member's own figures. NaN where there is none."""

    sizes: Ints
    errors: dict[str, Floats]  # By point set.
    member_errors: Floats
    alphas: Floats | None
    bound: Floats | None  # The product of the Z's.


def staged_metrics(trace: Trace, muted: frozenset[int]) -> Generator[Progress, None, StagedMetrics]:
    known_for, known = trace.cache.get("course", (None, None))
    if known_for == muted:
        return known
    data, steps, decider = trace.data, trace.steps, trace.stage().ensemble.decider
    sets: dict[str, tuple[Ints, Flags | None]] = {"train": (trace.training.rows, None)}
    if data.held_out.any():
        sets["test"] = (np.flatnonzero(data.held_out), None)
    if "oob" in trace.experiment.point_sets:
        left_out = np.array([trace.left_out(m) for m in range(len(steps))])
        sets["oob"] = (trace.training.rows, left_out)

    errors = {}
    for done, (name, (rows, heard)) in enumerate(sets.items()):
        parts, sizes = [], []
        if heard is not None:
            has_say = (trace.weights > 0) & ~np.isin(np.arange(len(steps)), list(muted))
            speaking = heard & has_say[:, None]
            covered_from = np.where(speaking.any(axis=0), speaking.argmax(axis=0) + 1, np.inf)
        for some, scores in scores_by_size(trace, muted, rows, heard):
            decisions = decider(scores)
            wrong = (decisions != data.y[rows]) & (decisions < len(data.classes))
            covered = np.ones_like(wrong) if heard is None else some[:, None] >= covered_from
            counts = np.count_nonzero(covered, axis=1)
            parts.append(
                np.count_nonzero(wrong & covered, axis=1) / np.where(counts, counts, np.nan)
            )
            sizes.append(some)
            yield Progress(tr("Following the members"), (done + some[-1] / len(steps)) / len(sets))
        errors[name] = np.concatenate(parts)

    zs = [step.boost.z for step in steps if step.boost]
    is_bounded = zs and not muted and decider.threshold is None
    found = StagedMetrics(
        np.concatenate(sizes),
        errors,
        np.array([step.error for step in steps]),
        trace.weights if zs else None,
        np.exp(np.log(np.maximum(zs, 1e-300)).cumsum().clip(max=700)) if is_bounded else None,
    )
    trace.cache["course"] = (muted, found)
    return found


def staged(trace: Trace, muted: frozenset[int]) -> Iterator[Progress | StagedMetrics]:
    yield (yield from staged_metrics(trace, muted))


@dataclass(frozen=True, eq=False)
class MarginSpread:
    edges: Floats
    counts: Ints
    least: float


def margin_spread(trace: Trace, lens: Lens) -> MarginSpread:
    """Of the training points."""
    training = trace.training
    found = margins(trace.stage(lens).scores[:, training.rows], training.y).round(12)
    counts, edges = np.histogram(found.clip(-1, 1), MARGIN_BINS, (-1, 1))
    return MarginSpread(edges, counts, float(found.min()))


def emphasis(trace: Trace, member: int, places: Ints | slice = slice(None)) -> Floats:
    """What each training point was to a member: its weight, times drawn, or 1 for a mistake."""
    step = trace.steps[member]
    if step.boost:
        return step.boost.before[places]
    if step.times_drawn is not None:
        return step.times_drawn[places].astype(np.float64)
    return (step.votes[places] != trace.training.y[places]).astype(np.float64)


@dataclass(frozen=True, eq=False)
class PointHistories:
    """A few points through the rounds."""

    numbers: Ints
    emphases: Floats  # (M, points), NaN for a held-out point.
    sizes: Ints
    margins: Floats  # (sizes, points)


def point_histories(trace: Trace, muted: frozenset[int], ids: tuple[int, ...]) -> PointHistories:
    data = trace.data
    rows = data.rows_of(np.array(ids, dtype=np.intp))[:MOST_FOLLOWED]
    places = np.searchsorted(trace.training.rows, rows).clip(max=len(trace.training) - 1)
    emphases = np.array([emphasis(trace, m, places) for m in range(len(trace.steps))])
    sizes, scores = zip(*scores_by_size(trace, muted, rows), strict=True)
    return PointHistories(
        rows + 1,
        np.where(data.held_out[rows], np.nan, emphases),
        np.concatenate(sizes),
        margins(np.concatenate(scores, axis=1), data.y[rows]),
    )
