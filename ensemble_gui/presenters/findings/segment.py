"""The model is wrong within one or two conditions."""

import numpy as np

from ensemble_gui.model.analysis.staged import cost_measure
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import Finding, costs_by_round, error_chart, has_trend
from ensemble_gui.presenters.progress import measures_for
from ensemble_gui.presenters.segments import Segment, worst_segments
from ensemble_gui.presenters.small_chart import Series, SmallChart
from ensemble_gui.text.translation import phrase, tr

LEAST_RISE = 1.05
WRONG = phrase(
    "Where {conditions}, the model is wrong on {error} of {count:,} held-out points, "
    "against {other} elsewhere."
)
OFF = phrase(
    "Where {conditions}, RMSE is {error} on {count:,} held-out points, against {other} elsewhere."
)


def find(trace: Trace, lens: Lens) -> Finding | None:
    if not (worst := next((each for each in worst_segments(trace, lens) if each.is_grave), None)):
        return None
    sentence = tr(
        WRONG if worst.is_share else OFF,
        conditions=worst.text,
        error=worst.written(worst.test_error),
        count=worst.test_size,
        other=worst.written(worst.other_error),
    )
    errors = {tr("in the segment"): worst.test_error or 0, tr("elsewhere"): worst.other_error or 0}
    turn, chart = "", error_chart(trace, errors)
    if has_trend(trace, lens):
        turn, chart = _course(trace, lens, worst)
    elsewhere = chart.series[-1].values
    is_only_rise = chart.mark is not None and elsewhere[-1] <= LEAST_RISE * min(elsewhere)
    return Finding(
        " ".join(filter(None, [sentence, worst.bias, turn])),
        "points",
        advice=_advice(trace, worst),
        evidence=chart,
        columns=worst.columns,
        ids=worst.ids,
        explains=("overfit",) if is_only_rise else (),
    )


def _advice(trace: Trace, worst: Segment) -> str:
    held_out = trace.data.held_out
    if 3 * worst.train_size / max((~held_out).sum(), 1) < worst.test_size / held_out.sum():
        return tr("Few training points lie there. Add some.")
    if 2 * (worst.train_error or 0) > (worst.test_error or 0) + (worst.other_error or 0):
        return tr("It is wrong on the training points there too. Try more or deeper trees.")
    return tr("It fits the training points there. Check how the two sets were labelled.")


def _course(trace: Trace, lens: Lens, worst: Segment) -> tuple[str, SmallChart]:
    """When the segment's held-out loss turned, and its curve beside that of the other points."""
    data, measure = trace.data, cost_measure(trace.method)
    within = np.isin(data.ids, worst.ids)
    sizes, inside = costs_by_round(trace, lens, np.flatnonzero(data.held_out & within))
    _, outside = costs_by_round(trace, lens, np.flatnonzero(data.held_out & ~within))
    own, other = inside.mean(axis=1), outside.mean(axis=1)
    turn = int(sizes[own.argmin()]) if own[-1] > LEAST_RISE * own.min() else None
    chart = SmallChart(
        sizes.tolist(),
        (
            Series(tr("in the segment"), own.tolist(), "trouble"),
            Series(tr("elsewhere"), other.tolist(), "test"),
        ),
        tr("Round"),
        measures_for(trace.method)[measure],
        worst.is_share and measure == "error",
        turn,
    )
    if turn is None:
        return tr("Its loss there has not turned upward."), chart
    return tr("Its loss there turned upward after round {round}.", round=turn), chart
