"""What the main views show, cut from a trace to the size of a screen."""

from dataclasses import dataclass

import numpy as np

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.curves import Ranking
from ensemble_gui.model.data import Label
from ensemble_gui.model.evaluation import Confusion, Evaluation
from ensemble_gui.model.experiment import PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.model.words import tr

CURVE_RESOLUTION = 2_000  # Finer than any plot's pixels.


@dataclass(frozen=True)
class Position:
    """Where the timeline stands."""

    unit: str
    number: int
    length: int
    learner: str
    error: float
    weight: float
    is_boosted: bool
    is_weighted: bool
    stopped: str | None


def position(trace: Trace, lens: Lens) -> Position:
    stage = trace.stage(lens)
    step, method = stage.step, trace.method
    return Position(
        unit=tr(method.unit),
        number=stage.current + 1,
        length=len(trace.steps),
        learner=tr(step.learner.title),
        error=step.error,
        weight=step.weight,
        is_boosted=step.boost is not None,
        is_weighted=method.combination.is_weighted,
        stopped=trace.stopped,
    )


@dataclass(frozen=True, eq=False)
class Marks:
    """What to draw on each point, by id, since the data may have moved on."""

    ids: Ints
    member_name: str
    member_wrong: Flags
    ensemble_wrong: Flags
    areas: Floats | None  # Boosting weights, as multiples of an even share.


def marks(trace: Trace, lens: Lens) -> Marks:
    stage, data = trace.stage(lens), trace.data
    areas = None
    if boost := stage.step.boost:
        areas = np.full(len(data), np.nan)
        areas[trace.training.rows] = boost.before * len(trace.training)
    return Marks(
        data.ids,
        trace.method.member_name(stage.current),
        trace.votes[stage.current] != data.y,
        stage.decisions != data.y,
        areas,
    )


@dataclass(frozen=True, eq=False)
class Curve:
    x: Floats
    y: Floats
    area: float


def _curve(points: tuple[Floats, Floats] | None, area: float | None) -> Curve | None:
    if points is None or area is None:
        return None
    # Leave out corners that fall on the same spot of any screen as the one before.
    spots = np.round(np.array(points) * CURVE_RESOLUTION)
    moved = np.append(True, np.diff(spots).any(axis=0))
    return Curve(points[0][moved], points[1][moved], area)


@dataclass(frozen=True, eq=False)
class Curves:
    roc: Curve | None
    pr: Curve | None


def _curves(ranking: Ranking) -> Curves:
    return Curves(
        _curve(ranking.roc(), ranking.auc),
        _curve(ranking.precision_recall(), ranking.average_precision),
    )


@dataclass(frozen=True, eq=False)
class ScoreCard:
    point_set: PointSet
    classes: tuple[Label, ...]
    positive: int
    confusion: Confusion
    ties: int
    macro: dict[str, float | None] | None
    ensemble: Curves
    member: Curves
    member_name: str


def score_card(trace: Trace, lens: Lens, point_set: PointSet, positive: int) -> ScoreCard:
    stage = trace.stage(lens)
    evaluation = Evaluation(stage, point_set)
    return ScoreCard(
        point_set,
        trace.data.classes,
        positive,
        evaluation.confusion,
        evaluation.ties,
        evaluation.macro() if len(trace.data.classes) > 2 else None,
        _curves(evaluation.ranking(positive)),
        _curves(evaluation.member_ranking(positive)),
        trace.method.member_name(stage.current),
    )
