"""The fit ended before it had all its members."""

from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings.base import Finding


def find(trace: Trace, lens: Lens) -> Finding | None:
    if not trace.stopped:
        return None
    return Finding(str(trace.stopped), "working", size=len(trace.steps))
