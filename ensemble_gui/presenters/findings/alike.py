"""Independent members that hardly differ, and so share their many mistakes."""

import numpy as np

from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import VOTES
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import Finding, mean_error, sample_of
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import tr

ALIKE, LEAST_ERROR = 0.03, 0.1


def find(trace: Trace, lens: Lens) -> Finding | None:
    if trace.method.is_sequential or trace.member_kind is not VOTES:
        return None
    stage, rows = trace.stage(lens), sample_of(np.arange(len(trace.data)))
    if (size := len(counted := stage.counted)) < 3 or mean_error(stage, rows) < LEAST_ERROR:
        return None
    votes = trace.votes[np.ix_(counted, rows)]
    tallies = np.array(
        [np.count_nonzero(votes == c, axis=0) for c in trace.training.classes_present]
    )
    disagreement = 1 - float((tallies * (tallies - 1)).sum(axis=0).mean()) / (size * (size - 1))
    if disagreement >= ALIKE:
        return None
    sentence = tr(
        "The members hardly differ: two of them disagree on {share} of the points, on "
        "average, so combining them gains little.",
        share=percent(round(disagreement, 12), 1),
    )
    return Finding(sentence, "diversity", advice=tr("Try less stable members, such as deep trees."))
