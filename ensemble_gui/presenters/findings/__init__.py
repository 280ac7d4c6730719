"""What is going wrong. Each kind is a module with a `find` function, listed in `CHECKS`.

They run unasked, so the slower ones look at a bounded sample of the points.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from threadpoolctl import threadpool_limits

from ensemble_gui.model.lens import Lens
from ensemble_gui.model.progress import part
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.findings import (
    alike,
    calibration,
    constant,
    duplicates,
    labels,
    leak,
    missing,
    overfit,
    rare_class,
    segment,
    shift,
    stopped,
    swapped,
    weak,
)
from ensemble_gui.presenters.findings.base import Finding
from ensemble_gui.presenters.registry import classes, offered
from ensemble_gui.text.formatting import listing
from ensemble_gui.text.translation import phrase, tr

FEWEST_POINTS = 20


@dataclass(frozen=True)
class Check:
    find: Callable[[Trace, Lens], Finding | None]
    needs: tuple[Callable[[Trace], bool], ...]
    name: str = ""  # What a healthy model is said to show no sign of.


def _members(trace: Trace) -> bool:
    return bool(trace.steps)


def _classes(trace: Trace) -> bool:
    return _members(trace) and classes(trace.experiment)


def _labelled(trace: Trace) -> bool:
    return _classes(trace) and len(trace.training) >= FEWEST_POINTS


def _tested(trace: Trace) -> bool:
    return _members(trace) and bool(trace.data.held_out.sum() >= FEWEST_POINTS)


# Causes come before their symptoms.
CHECKS = {
    "swapped": Check(swapped.find, (_labelled,), phrase("swapped classes")),
    "missing": Check(missing.find, (_members,)),
    "leak": Check(leak.find, (_members, leak.applies), phrase("a leaking feature")),
    "duplicates": Check(duplicates.find, (_tested,), phrase("points in both sets")),
    "shift": Check(shift.find, (_tested,), phrase("a shifted feature")),
    "weak": Check(weak.find, (_classes,)),
    "constant": Check(constant.find, (_tested, constant.applies)),
    "stopped": Check(stopped.find, ()),
    "rare-class": Check(rare_class.find, (_labelled,), phrase("a missed class")),
    "labels": Check(labels.find, (_labelled,), phrase("wrong labels")),
    "segment": Check(segment.find, (_tested,), phrase("a failing segment")),
    "overfit": Check(overfit.find, (_tested, overfit.applies), phrase("overfitting")),
    "calibration": Check(
        calibration.find, (_classes, calibration.applies), phrase("probabilities that are off")
    ),
    "alike": Check(alike.find, (_classes,)),
}


def _checks(trace: Trace) -> dict[str, Check]:
    return {kind: each for kind, each in CHECKS.items() if all(need(trace) for need in each.needs)}


def findings(trace: Trace, lens: Lens) -> tuple[Finding, ...]:
    """Of the members so far, or else of those that it predicts with. Gravest first."""
    found: list[Finding] = []
    views, checks = offered(trace.experiment), _checks(trace)
    lens = replace(lens, size=lens.size or trace.default_lens.size)
    with threadpool_limits(1):  # On small matrices, threads only wait.
        for done, (kind, check) in enumerate(checks.items()):
            if any(kind in earlier.explains for earlier in found):
                continue
            with part(done, len(checks), "checking"):
                if finding := check.find(trace, lens):
                    view = finding.view if finding.view in views else None
                    found = [each for each in found if each.kind not in finding.explains]
                    found.append(replace(finding, kind=kind, view=view))
    return tuple(found)


def checked(trace: Trace) -> str:
    """What to say of a model with no findings."""
    names = [tr(check.name) for check in _checks(trace).values() if check.name]
    said = [tr("Nothing was found in checks for {names}.", names=listing(names))] if names else []
    if not _tested(trace):
        said.append(tr("Most checks need at least {fewest} held-out points.", fewest=FEWEST_POINTS))
    return " ".join(said)
