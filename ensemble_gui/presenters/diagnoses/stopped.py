"""The fit ended before it had all its members."""

from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.diagnoses.base import Diagnosis


def diagnose(trace: Trace, lens: Lens) -> Diagnosis | None:
    if not trace.stopped:
        return None
    return Diagnosis(str(trace.stopped), "working", size=len(trace.steps))
