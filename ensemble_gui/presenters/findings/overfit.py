"""Later rounds overfit. No round is named, as it would be chosen on the held-out points."""

import numpy as np

from ensemble_gui.model.analysis.staged import cost_measure, in_units
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import Finding, has_trend, holds, recent_costs
from ensemble_gui.presenters.progress import measures_for
from ensemble_gui.text.formatting import figure, percent, short
from ensemble_gui.text.translation import tr

RISE_ERRORS, RISE_SHARE, LEAST_RISE = 1.5, 0.1, 0.02


def find(trace: Trace, lens: Lens) -> Finding | None:
    rows, measure = np.flatnonzero(trace.data.held_out), cost_measure(trace.method)
    if not (has_trend(trace, lens) and len(rows) and trace.experiment.threshold is None):
        return None
    costs = in_units(trace, measure, recent_costs(trace, lens, rows, measure))
    mean = costs.mean(axis=1)
    least = np.minimum.accumulate(mean)
    best = np.maximum.accumulate(np.where(mean == least, np.arange(len(mean)), 0))
    standard_error = (costs - costs[best]).std(axis=1) / np.sqrt(costs.shape[1])
    rise = mean - least
    floor = LEAST_RISE * trace.target.spread(trace.training.y)
    enough = np.maximum(RISE_ERRORS * standard_error, RISE_SHARE * least).clip(min=floor)
    if not holds(rise > enough, rise <= enough / 2):
        return None
    if trace.method.combiner.has_units:
        sentence = tr(
            "Held-out {measure} has risen from about {least} to about {now}: later rounds overfit.",
            measure=measures_for(trace.method)[measure],
            least=short(least[-1], 3),
            now=short(mean[-1], 3),
        )
    elif measure == "loss":
        sentence = tr(
            "Held-out loss has risen from about {least} to about {now}: later rounds overfit.",
            least=figure(least[-1], 2),
            now=figure(mean[-1], 2),
        )
    else:
        sentence = tr(
            "Held-out error has risen from about {least} to about {now}: later rounds overfit.",
            least=percent(least[-1], 1),
            now=percent(mean[-1], 1),
        )
    return Finding(sentence, "curves")
