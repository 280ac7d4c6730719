"""What is going wrong. Each kind is a module with a `find` function, listed in `CHECKS`.

They run unasked, so each looks at a bounded sample of the points, and none refits the ensemble.
"""

from dataclasses import replace

from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings import alike, labels, overfit, recurring, stopped, weak
from ensemble_gui.presenters.findings.base import Finding
from ensemble_gui.presenters.registry import offered
from ensemble_gui.text.translation import tr

CHECKS = {
    "stopped": stopped.find,
    "labels": labels.find,
    "overfit": overfit.find,
    "weak": weak.find,
    "recurring": recurring.find,
    "alike": alike.find,
}


def findings(trace: Trace, lens: Lens) -> tuple[Finding, ...]:
    """Of the members so far, gravest first."""
    found: list[Finding] = []
    views = offered(trace.experiment)
    for kind, find in CHECKS.items():
        is_explained = any(kind in earlier.explains for earlier in found)
        if not is_explained and (finding := find(trace, lens)):
            view = finding.view if finding.view in views else None
            found.append(replace(finding, kind=kind, view=view))
    return tuple(found)


def checked(trace: Trace) -> str:
    """What to say of a model with no findings."""
    return tr("Nothing was found.")
