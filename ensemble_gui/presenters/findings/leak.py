"""One feature gives the target away, as all the others together cannot.

Where a feature rightly decides, as a petal's width does an iris, others tell much the same story.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from ensemble_gui.model.analysis.feature_effects import used_features
from ensemble_gui.model.analysis.unexplained import left_by_many, left_by_one
from ensemble_gui.model.data.duplicates import duplicate_groups
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Stage, Trace
from ensemble_gui.presenters.findings.base import Finding, Remedy, is_sure, sample_of
from ensemble_gui.presenters.small_chart import Series, SmallChart
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import phrase, tr

FEWEST_POINTS, FEWEST_FEATURES, MOST_RIVALS = 50, 3, 30
# Shares of the target's variance that a feature leaves unexplained.
MOST_LEFT = {"classification": 0.25, "regression": 0.1}
COPY, LEAST_LEAD = 0.02, 0.04
TIMES_BETTER = 3.5


def applies(trace: Trace) -> bool:
    """Generated points have no leak, and on a plane one axis may well decide."""
    experiment = trace.experiment
    is_wide = len(experiment.used_features) >= FEWEST_FEATURES
    return is_wide and len(trace.training) >= FEWEST_POINTS and experiment.recipe is None


def find(trace: Trace, lens: Lens) -> Finding | None:
    data, stage = trace.data, trace.stage(lens)
    columns, rows = np.array(trace.experiment.used_features), sample_of(trace.training.rows)
    rows = np.random.default_rng(0).permutation(rows[np.unique(duplicate_groups(data.X[rows]))])
    X, Y = data.X[rows], trace.target.memberships(data.y[rows]).T
    if len(rows) < FEWEST_POINTS or not (variance := Y.var(axis=0).sum()):
        return None
    Y = Y / np.sqrt(variance)
    left = np.array([left_by_one(X[:, j], Y).mean() for j in columns])
    columns, left = columns[np.argsort(left)], np.sort(left)
    if left[0] > MOST_LEFT[trace.target.task]:
        return None
    count = max(1, int((left <= COPY).sum()))  # Two leaks must not vouch for each other.
    leaks, others = columns[:count], columns[count:][:MOST_RIVALS]
    leaks = leaks[np.isin(leaks, used_features(stage))]
    if not (len(leaks) and len(others)):
        return None
    own, rest = left_by_one(X[:, leaks[0]], Y), left_by_many(X[:, others], Y)
    alone, together = own.mean(), min(rest.mean(), left[count], 1)
    if together < max(TIMES_BETTER * alone, alone + LEAST_LEAD) or not is_sure(rest - own):
        return None
    name = data.features[leaks[0]]
    text = tr(
        "“{name}” may leak the answer: alone it explains {alone} of the target's variance, and the "
        "other features together {others}.",
        name=name,
        alone=percent(1 - alone, 0),
        others=percent(1 - together, 0),
    )
    return Finding(
        " ".join([text, *_use(stage, leaks[0])]),
        "features",
        advice=tr("If it is known only after the outcome, train without it."),
        evidence=SmallChart(
            (name, tr("The others")),
            (Series(tr("Variance explained"), (1 - alone, 1 - together), "trouble"),),
            is_share=True,
        ),
        remedy=leaving_out(trace, leaks[0]),
        columns=tuple(data.features[j] for j in leaks),
        explains=("stopped", "labels", "segment", "overfit", "calibration", "alike"),
    )


def _use(stage: Stage, column: int) -> list[str]:
    uses = [
        [column in tree.feature[tree.left >= 0] for tree in member.trees]
        for member in stage.ensemble.members
    ]
    if not (n := sum(map(sum, uses))):
        return []
    total, first = sum(map(len, uses)), stage.counted[[*map(any, uses)].index(True)] + 1
    sentence = phrase("It is used by {used:,} of {total:,} trees.")
    if stage.trace.method.is_sequential:
        sentence = phrase("It is used by {used:,} of {total:,} trees, from round {first}.")
    return [tr(sentence, used=n, total=total, first=first)]


def leaving_out(trace: Trace, column: int) -> Remedy | None:
    if trace.method.is_fixed or len(trace.experiment.used_features) < 2:
        return None
    title = tr("Train without “{name}”", name=trace.data.features[column])
    return Remedy(title, partial(_without, int(column)))


def _without(column: int, experiment: Experiment) -> Experiment:
    return replace(experiment, trained_on=tuple({*experiment.used_features} - {column}))
