"""Points whose labels may be wrong."""

import numpy as np

from ensemble_gui.model.analysis.staged import batches_of, staged_costs
from ensemble_gui.model.analysis.suspects import Suspects, glance
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import Finding
from ensemble_gui.presenters.small_chart import Series, SmallChart
from ensemble_gui.text.formatting import listing, percent
from ensemble_gui.text.translation import tr

MOST_NAMED = 4
DEEP = 0.6  # Nearer to the border, most points have merely strayed.
DEPTHS = np.array([0.4, 0.6, 0.8, 1.0])


def find(trace: Trace, lens: Lens) -> Finding | None:
    judged = glance(trace)
    if judged is None or not len(ids := judged.ids[judged.is_doubted & (judged.depths > DEEP)]):
        return None
    rows = np.searchsorted(trace.data.ids, ids)
    if len(ids) <= MOST_NAMED:
        text = tr(
            "Point {points} lies deep among another class: its label may be wrong.|"
            "Points {points} lie deep among another class: their labels may be wrong.",
            n=len(ids),
            points=listing(trace.data.tags(rows).tolist()),
        )
    else:
        text = tr(
            "{count:,} of {total:,} training points checked lie deep among another class, which "
            "is more than overlap explains: their labels may be wrong.",
            count=len(ids),
            total=len(judged.ids),
        )
    if learnt := _learnt_at(trace, lens, np.sort(rows)):
        story = tr("By round {number:,}, boosting has learnt most such labels.", number=learnt)
        text = f"{text} {story}"
    return Finding(
        text,
        "points",
        {"points": "suspect"},
        advice=tr("Check each against its source, and relabel or delete those that are wrong."),
        evidence=_evidence(judged),
        ids=tuple(ids.tolist()),
    )


def _learnt_at(trace: Trace, lens: Lens, rows: Ints) -> int | None:
    """The round from which boosting gives most of these points their doubtful labels."""
    if not (trace.method.is_sequential and trace.steps):
        return None
    costs = staged_costs(trace, lens.muted, rows, batches_of(trace, len(rows)), "error")
    errors = np.concatenate([batch.mean(axis=1) for batch in costs])[: lens.reach(len(trace.steps))]
    return int(np.flatnonzero(errors >= 0.5).max(initial=-1)) + 2 if errors[-1] < 0.5 else None


def _evidence(judged: Suspects) -> SmallChart:
    """Overlap alone would make each bar much lower than the last."""
    counts, _ = np.histogram(judged.depths, [*(DEPTHS - 0.1), np.inf])
    return SmallChart(
        [percent(depth, 0) for depth in DEPTHS],
        (Series(tr("Points"), counts.tolist(), "trouble"),),
        tr("Of the way to the middle of another class"),
        tr("Points"),
    )
