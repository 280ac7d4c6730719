"""What is going wrong. Each kind is a module with a `diagnose` function, listed in `CHECKS`.

They run unasked, so each looks at a bounded sample of the points, and none refits the ensemble.
"""

from dataclasses import replace

from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.diagnoses import alike, recurring, risen, stopped, suspects, weak
from ensemble_gui.presenters.diagnoses.base import Diagnosis
from ensemble_gui.presenters.registry import offered

CHECKS = {
    "stopped": stopped.diagnose,
    "suspects": suspects.diagnose,
    "risen": risen.diagnose,
    "weak": weak.diagnose,
    "recurring": recurring.diagnose,
    "alike": alike.diagnose,
}


def diagnoses(trace: Trace, lens: Lens) -> dict[str, Diagnosis]:
    """Of the members so far, by kind."""
    found: dict[str, Diagnosis] = {}
    views = offered(trace.experiment)
    for kind, diagnose in CHECKS.items():
        is_explained = any(kind in earlier.explains for earlier in found.values())
        if not is_explained and (diagnosis := diagnose(trace, lens)):
            found[kind] = diagnosis if diagnosis.view in views else replace(diagnosis, view=None)
    return found
