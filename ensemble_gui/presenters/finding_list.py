"""The findings as the window asks for them. It starts without importing the checks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ensemble_gui.model.caching import kept
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace

if TYPE_CHECKING:
    from ensemble_gui.presenters.findings.base import Finding
    from ensemble_gui.presenters.segments import Segment


@dataclass(frozen=True)
class FindingList:
    findings: "tuple[Finding, ...]"
    checked: str  # Only if there are none.
    segments: "tuple[Segment, ...]"


def _whole(trace: Trace, muted: frozenset[int]) -> Lens:
    """Wherever the timeline stands, or a finding would vanish on going to its round."""
    return Lens(trace.method.default_size, muted)


def _found(trace: Trace, muted: frozenset[int]) -> "tuple[Finding, ...]":
    from ensemble_gui.presenters.findings import findings

    return kept(trace.cache, "finding-list", muted, lambda: findings(trace, _whole(trace, muted)))


def finding_count(trace: Trace, muted: frozenset[int]) -> Iterator[int | None]:
    """As a second answer, the count holds up no view's first."""
    yield None
    yield len(_found(trace, muted))


def finding_list(trace: Trace, muted: frozenset[int]) -> FindingList:
    from ensemble_gui.presenters.findings import checked
    from ensemble_gui.presenters.segments import worst_segments

    found, segments = _found(trace, muted), worst_segments(trace, _whole(trace, muted))
    return FindingList(found, "" if found else checked(trace), segments)
