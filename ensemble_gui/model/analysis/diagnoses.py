"""Plain sentences about what is going wrong, each said only when it is so."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.analysis.hard_examples import mean_weights
from ensemble_gui.model.analysis.staged import StagedMetrics, staged_metrics
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.learners import Stump
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import Progress
from ensemble_gui.model.trace import Trace
from ensemble_gui.text.formatting import listing, percent
from ensemble_gui.text.translation import tr

FEWEST_POINTS, FEWEST_ROUNDS = 20, 10  # With fewer, every weight is large and nothing is a trend.
SUSPECTS, NEIGHBOURS = 10, 7
HEAVY_TIMES_EVEN, HEAVY_ALONE, HEAVY_TOGETHER = 4, 0.15, 0.3
RISE_POINTS, RISE_SHARE = 3, 0.02
RECENT_ROUNDS = 30
ALIKE = 0.03
UNDERFITTING = 0.3


@dataclass(frozen=True)
class Diagnosis:
    kind: str
    sentence: str
    size: int | None = None  # Where on the timeline its evidence is.
    ids: tuple[int, ...] = ()  # The points it names.


def diagnoses(trace: Trace, lens: Lens) -> Iterator[Progress | tuple[Diagnosis, ...]]:
    """Of the members so far."""
    found = [Diagnosis("stopped", trace.stopped, len(trace.steps)) if trace.stopped else None]
    if not trace.steps[0].boost:
        found.append(_alike(trace, lens))
    elif (reach := lens.reach(len(trace.steps))) >= FEWEST_ROUNDS:
        found += [_too_weak(trace, lens) or _recurring(trace, reach), _suspects(trace, lens)]
        if trace.data.held_out.any() and trace.experiment.threshold is None:
            found.append(_risen(trace, (yield from staged_metrics(trace, lens.muted)), reach))
    yield tuple(diagnosis for diagnosis in found if diagnosis)


def _suspects(trace: Trace, lens: Lens) -> Diagnosis | None:
    """Heavy points among another class. Heavy points on a true border are only hard."""
    training, weights = trace.training, mean_weights(trace, lens)
    if weights is None or len(training) < FEWEST_POINTS:
        return None
    heaviest = np.argpartition(-weights, SUSPECTS)[:SUSPECTS]
    heavy = heaviest[weights[heaviest] * len(training) >= HEAVY_TIMES_EVEN]
    if weights[heavy].sum() < HEAVY_ALONE:
        return None
    X = training.X[:, training.columns] if training.columns else training.X
    Z = Scaling.standardising(X)(X)

    def is_stray(place: int) -> bool:
        distances = ((Z - Z[place]) ** 2).sum(axis=1)
        distances[place] = np.inf
        nearest = np.argpartition(distances, NEIGHBOURS)[:NEIGHBOURS]
        return bool(np.mean(training.y[nearest] == training.y[place]) < 1 / 3)

    strays = sorted(filter(is_stray, heavy.tolist()))
    share = float(weights[strays].sum())
    if share < (HEAVY_ALONE if len(strays) == 1 else HEAVY_TOGETHER):
        return None
    rows = training.rows[strays]
    sentence = tr(
        "Point {points} holds {share} of the weight, on average, and lies among another class: "
        "its label may be wrong.|Points {points} hold {share} of the weight, on average, and lie "
        "among another class: their labels may be wrong.",
        n=len(rows),
        points=listing((rows + 1).tolist()),
        share=percent(share, 0),
    )
    return Diagnosis("suspects", sentence, ids=tuple(trace.data.ids[rows].tolist()))


def _risen(trace: Trace, staged: StagedMetrics, reach: int) -> Diagnosis | None:
    errors = staged.errors["test"][:reach]
    best = len(errors) - 1 - int(errors[::-1].argmin())
    rise = errors[-1] - errors[best]
    if rise < RISE_SHARE or round(rise * trace.data.held_out.sum()) < RISE_POINTS:
        return None
    sentence = tr(
        "Test error has risen since round {round:,}, from {least} to {now}: later rounds overfit.",
        round=best + 1,
        least=percent(errors[best], 1),
        now=percent(errors[-1], 1),
    )
    return Diagnosis("risen", sentence, best + 1)


def _too_weak(trace: Trace, lens: Lens) -> Diagnosis | None:
    training, classes = trace.training, len(trace.training.classes_present)
    if classes < 3 or not isinstance(trace.method.lone_learner, Stump):
        return None
    error = float(np.mean(trace.stage(lens).decisions[training.rows] != training.y))
    if error < UNDERFITTING:
        return None
    sentence = tr(
        "A stump can name only two of the {classes} classes, and training error is still {error}. "
        "Try a decision tree as the learner.",
        classes=classes,
        error=percent(error, 0),
    )
    return Diagnosis("weak", sentence)


def _recurring(trace: Trace, reach: int) -> Diagnosis | None:
    recent = trace.steps[max(reach - RECENT_ROUNDS, 0) : reach]
    distinct = len({step.votes.tobytes() for step in recent})
    if 3 * distinct > len(recent):
        return None
    sentence = tr(
        "The same members keep recurring: the last {rounds} rounds hold only {distinct} that vote "
        "differently, so more rounds add little.",
        rounds=len(recent),
        distinct=distinct,
    )
    return Diagnosis("recurring", sentence, reach)


def _alike(trace: Trace, lens: Lens) -> Diagnosis | None:
    counted = trace.stage(lens).counted
    if (size := len(counted)) < 3:
        return None
    votes = trace.votes[counted]
    tallies = np.array(
        [np.count_nonzero(votes == c, axis=0) for c in trace.training.classes_present]
    )
    disagreement = 1 - float((tallies * (tallies - 1)).sum(axis=0).mean()) / (size * (size - 1))
    if disagreement >= ALIKE:
        return None
    sentence = tr(
        "The members hardly differ: two of them disagree on {share} of the points, on average, so "
        "combining them gains little.",
        share=percent(round(disagreement, 12), 1),
    )
    return Diagnosis("alike", sentence)
