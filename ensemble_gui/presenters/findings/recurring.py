"""Boosting goes round in a cycle of the same few members."""

import numpy as np

from ensemble_gui.model.analysis.suspects import spread_out
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import VOTES
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import MOST_FOLLOWED, Finding, has_trend, holds
from ensemble_gui.text.translation import tr

RECENT_ROUNDS = 30


def find(trace: Trace, lens: Lens) -> Finding | None:
    if not (has_trend(trace, lens) and trace.member_kind is VOTES):
        return None
    reach, rows = lens.reach(len(trace.steps)), spread_out(trace.training.rows, MOST_FOLLOWED)
    members = [hash(votes.tobytes()) for votes in trace.votes[:reach, rows]]
    ends = np.arange(1, reach + 1)
    recent = np.minimum(ends, RECENT_ROUNDS)
    distinct = np.array([len({*members[e - n : e]}) for e, n in zip(ends, recent, strict=True)])
    if not holds(3 * distinct <= recent, 2 * distinct > recent):
        return None
    sentence = tr(
        "The same members keep recurring: the last {rounds} rounds hold only {distinct} "
        "that vote differently, so more rounds add little.",
        rounds=recent[-1],
        distinct=distinct[-1],
    )
    return Finding(sentence, "heat-map", size=reach)
