"""Stand-ins for what the timeline and the canvas show, less what could answer a question."""

from collections.abc import Iterator
from dataclasses import replace

from ensemble_gui.model.analysis.regions import Regions, Viewport
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.member_kind import INCREMENTS
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.pictures import Thumbnails, earlier_regions, member_regions, thumbnails
from ensemble_gui.presenters.position import Position, position


def bare_position(trace: Trace, lens: Lens) -> Position:
    return replace(position(trace, lens), details={})


def bare_member_regions(trace: Trace, lens: Lens, viewport: Viewport) -> Iterator[Regions]:
    """On a curve, a round's tree is drawn among the residuals, at the heights of its leaves."""
    is_telling = viewport.plane.has_target_axis and trace.member_kind is INCREMENTS
    return (earlier_regions if is_telling else member_regions)(trace, lens, viewport)


def bare_thumbnails(trace: Trace, members: range, output: int, viewport: Viewport) -> Thumbnails:
    found = thumbnails(trace, members, output, viewport)
    return replace(found, members={m: replace(t, caption="") for m, t in found.members.items()})
