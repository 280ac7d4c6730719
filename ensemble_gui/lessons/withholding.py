"""Stand-ins for what the timeline shows, without the figures that could answer a question."""

from dataclasses import replace

from ensemble_gui.model.analysis.regions import Viewport
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.pictures import Thumbnails, thumbnails
from ensemble_gui.presenters.position import Position, position


def bare_position(trace: Trace, lens: Lens) -> Position:
    return replace(position(trace, lens), details={})


def bare_thumbnails(trace: Trace, members: range, output: int, viewport: Viewport) -> Thumbnails:
    found = thumbnails(trace, members, output, viewport)
    return replace(found, members={m: replace(t, caption="") for m, t in found.members.items()})
