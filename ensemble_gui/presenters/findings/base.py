"""What a finding is, and how one follows a trend through the rounds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ensemble_gui.model.analysis.staged import Measure, batches_of, staged_costs, window_means
from ensemble_gui.model.analysis.suspects import spread_out
from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.small_chart import SmallChart

FEWEST_ROUNDS = 10  # With fewer, nothing is a trend.
MOST_FOLLOWED = 2_000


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
    explains: tuple[str, ...] = ()  # Later kinds that would only repeat it.
    kind: str = ""  # Its name in `CHECKS`.


def has_trend(trace: Trace, lens: Lens) -> bool:
    return trace.method.is_sequential and lens.reach(len(trace.steps)) >= FEWEST_ROUNDS


def holds(begins: Flags, ends: Flags) -> bool:
    """Whether it last began after it last ended. The gap between the two stops any flicker."""
    rounds = np.arange(1, len(begins) + 1)
    began = rounds[begins & (rounds >= FEWEST_ROUNDS)].max(initial=0)
    return bool(began > rounds[ends].max(initial=0))


def recent_costs(trace: Trace, lens: Lens, rows: Ints, measure: Measure) -> Floats:
    """(rounds, points): at each round, each point's mean cost over the later half of the run."""
    rows, rounds = spread_out(rows, MOST_FOLLOWED), np.arange(lens.reach(len(trace.steps))) + 1
    costs = staged_costs(trace, lens.muted, rows, batches_of(trace, len(rows)), measure)
    return window_means(np.concatenate([*costs]), rounds // 2, rounds)
