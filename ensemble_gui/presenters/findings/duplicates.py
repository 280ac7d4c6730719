"""Held-out points that are training points too.

Where features have few values, points rightly repeat. Then training points repeat each other as
often, and points that differ in just one value are common as well.
"""

from functools import partial, reduce

import numpy as np

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.edits import erase
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import report
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import (
    SURE,
    Finding,
    Remedy,
    error_chart,
    error_text,
    mean_error,
)
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import tr

LEAST_SHARE, FEWEST_COPIES, FEWEST_FRESH = 0.05, 5, 10
MOST_NEAR = 1 / 3  # Of the share that are exact copies.


def find(trace: Trace, lens: Lens) -> Finding | None:
    data, held = trace.data, trace.data.held_out
    columns = [data.own_y, *(data.X[:, j] for j in trace.experiment.used_features)]
    keys = reduce(np.add, map(_hashed, columns, range(len(columns))))
    is_copy = np.isin(keys[held], keys[~held])
    copies, fresh = np.flatnonzero(held)[is_copy], np.flatnonzero(held)[~is_copy]
    if (share := is_copy.mean()) < LEAST_SHARE or len(copies) < FEWEST_COPIES:
        return None
    sizes = np.unique(keys[~held], return_counts=True)[1]
    usual = sizes[sizes > 1].sum() / sizes.sum()
    pooled = (len(copies) + usual * sizes.sum()) / len(data)
    error = np.sqrt(pooled * (1 - pooled) * (1 / len(is_copy) + 2 / sizes.sum()))
    if share - usual < max(LEAST_SHARE, SURE * error):
        is_near = np.zeros(len(fresh), dtype=bool)
        for j, column in enumerate(columns[1:], 1):
            rest = keys - _hashed(column, j)
            is_near |= np.isin(rest[fresh], rest[~held])
        if not len(fresh) or is_near.mean() > MOST_NEAR * share:
            return None
    text = tr(
        "{copies:,} of the {total:,} held-out points ({share}) are also training points, so they "
        "do not test the model.",
        copies=len(copies),
        total=len(is_copy),
        share=percent(share, 0),
    )
    stage, evidence = trace.stage(lens), None
    if len(fresh) >= FEWEST_FRESH:
        seen, unseen = mean_error(stage, copies), mean_error(stage, fresh)
        evidence = error_chart(trace, {tr("Copies"): seen, tr("The others"): unseen})
        text += " " + tr(
            "The error is {seen} on them, and {unseen} on the others.",
            seen=error_text(trace, seen),
            unseen=error_text(trace, unseen),
        )
    return Finding(
        text,
        "points",
        {"points": "selected"},
        advice=tr("Score without them, and keep the copies of a point on one side of the split."),
        evidence=evidence,
        remedy=Remedy(tr("Remove the held-out copies"), partial(_without, data.ids[copies])),
        ids=tuple(data.ids[copies].tolist()),
        explains=("calibration",),
    )


def _hashed(values: Floats, column: int) -> Ints:
    """A random key for each distinct value. Summed over its columns, they name a point."""
    report(0, "checking")
    distinct, places = np.unique(values, return_inverse=True)
    return np.random.default_rng(column).integers(2**62, size=len(distinct))[places]


def _without(ids: Ints, experiment: Experiment) -> Experiment:
    return experiment.edited(erase(experiment.data, experiment.data.rows_of(ids)))
