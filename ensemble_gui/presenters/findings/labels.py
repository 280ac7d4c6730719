"""Points whose labels may be wrong."""

import numpy as np

from ensemble_gui.model.analysis.suspects import glance
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import Finding
from ensemble_gui.presenters.registry import classes
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import tr

FEWEST_POINTS, MOST_NAMED = 20, 4
DEEP = 0.15


def find(trace: Trace, lens: Lens) -> Finding | None:
    if not classes(trace.experiment):
        return None
    data, judged = trace.data, glance(trace) if len(trace.training) >= FEWEST_POINTS else None
    if judged is None or not len(ids := judged.ids[judged.is_doubted & (judged.scores > DEEP)]):
        return None
    sentence = tr(
        "Point {points} lies deep among another class: its label may be wrong.|"
        "Points {points} lie deep among another class: their labels may be wrong.",
        n=len(ids),
        points=_some(data.tags(np.searchsorted(data.ids, ids)).tolist()),
    )
    return Finding(sentence, "points", {"points": "suspect"}, ids=tuple(ids.tolist()))


def _some(tags: list[object]) -> str:
    """With no count of the rest, as only a sample of a large table is looked at."""
    if len(tags) <= MOST_NAMED:
        return listing(tags)
    return tr("{items} and others", items=tr(", ").join(map(str, tags[: MOST_NAMED - 1])))
