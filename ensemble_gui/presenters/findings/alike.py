"""Independent members that hardly differ."""

import numpy as np

from ensemble_gui.model.analysis.suspects import spread_out
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import VOTES
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import MOST_FOLLOWED, Finding
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import tr

ALIKE = 0.03


def find(trace: Trace, lens: Lens) -> Finding | None:
    if trace.method.is_sequential or trace.member_kind is not VOTES:
        return None
    if (size := len(counted := trace.stage(lens).counted)) < 3:
        return None
    votes = trace.votes[np.ix_(counted, spread_out(np.arange(len(trace.data)), MOST_FOLLOWED))]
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
    return Finding(sentence, "diversity")
