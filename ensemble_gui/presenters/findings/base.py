"""What a finding is, and what the kinds have in common."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ensemble_gui.model.analysis.staged import batches_of, cost_measure, in_units, staged_costs
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.split import some_of
from ensemble_gui.model.experiment import Experiment, PointSet
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.point_sets import SET_NAMES
from ensemble_gui.presenters.small_chart import Series, SmallChart
from ensemble_gui.text.formatting import percent, short
from ensemble_gui.text.translation import tr

FEWEST_ROUNDS = 10  # With fewer, nothing is a trend.
MOST_FOLLOWED = 2_000
SURE = 3  # Standard errors.
RISK = 0.002  # That one kind is found by chance.


@dataclass(frozen=True)
class Remedy:
    """One undoable change that would mend it."""

    title: str
    apply: Callable[[Experiment], Experiment]  # It crosses between processes, so it is no lambda.


@dataclass(frozen=True)
class Finding:
    text: str  # What is wrong, and how large it is.
    view: str | None = None  # Where to look further.
    options: dict[str, Any] = field(default_factory=dict)  # Those that the view needs to show it.
    advice: str = ""  # What to try.
    evidence: SmallChart | None = None
    remedy: Remedy | None = None
    columns: tuple[str, ...] = ()
    size: int | None = None  # Where on the timeline its evidence is.
    ids: tuple[int, ...] = ()  # The points it names.
    explains: tuple[str, ...] = ()  # The kinds that would only repeat it.
    kind: str = ""  # Its name in `CHECKS`.


def has_trend(trace: Trace, lens: Lens) -> bool:
    return trace.method.is_sequential and lens.reach(len(trace.steps)) >= FEWEST_ROUNDS


def sample_of(rows: Ints) -> Ints:
    return some_of(rows, MOST_FOLLOWED)


def is_sure(differences: Floats, errors: float = SURE) -> bool:
    """Whether their mean is above 0 by so many standard errors."""
    scaled = differences / (np.abs(differences).max() or 1)
    return bool(scaled.mean() * np.sqrt(len(scaled)) > errors * scaled.std())


def mean_error(stage: Stage, rows: Ints) -> float:
    """The share that is wrong, or the RMSE."""
    return stage.trace.target.error(stage.decisions[rows], stage.trace.data.y[rows])


def costs_by_round(trace: Trace, lens: Lens, rows: Ints) -> tuple[Ints, Floats]:
    """Some sizes as far as the lens reaches, and at each the cost of a sample of these points."""
    measure, reach = cost_measure(trace.method), lens.reach(len(trace.steps))
    batches = [own[own <= reach] for own in batches_of(trace, MOST_FOLLOWED) if own[0] <= reach]
    costs = staged_costs(trace, lens.muted, sample_of(rows), batches, measure)
    return np.concatenate(batches), in_units(trace, measure, np.concatenate([*costs]))


def set_series(point_set: PointSet, values: Floats) -> Series:
    return Series(tr(SET_NAMES[point_set]), values.tolist(), point_set)


def error_text(trace: Trace, error: float) -> str:
    return percent(error, 1) if trace.data.classes else short(error, 3)


def error_chart(trace: Trace, errors: dict[str, float]) -> SmallChart:
    is_share = bool(trace.data.classes)
    title = tr("Error") if is_share else tr("RMSE")
    series = Series(title, (*errors.values(),), "trouble")
    return SmallChart((*errors,), (series,), "", title, is_share)


def with_settings(experiment: Experiment, **settings: Any) -> Experiment:
    return experiment.using(experiment.method.but(**settings))
