"""Until a question is answered, nothing on screen gives its answer away.

Every result reaches the screen as the answer to a request. So all requests are refused but the few
named here, and a view that is added later gives nothing away without knowing of lessons.
"""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from ensemble_gui.lessons.schema import Given
from ensemble_gui.lessons.withholding import (
    WITHHELD,
    Withholding,
    bare_member_regions,
    bare_position,
    bare_thumbnails,
    outcome_before,
    position_before,
    round_table_before,
    working_before,
)
from ensemble_gui.model.analysis.plane_fitting import agreements
from ensemble_gui.presenters.marks import marks, mistake_ids
from ensemble_gui.presenters.pictures import member_regions, thumbnails
from ensemble_gui.presenters.position import position
from ensemble_gui.presenters.tables import table_part
from ensemble_gui.presenters.working import outcome, round_table, working
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.canvas.canvas import PAINTERS
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.widgets.basic import column, label
from ensemble_gui.ui.widgets.view import Curtain
from ensemble_gui.workspace.protocol import Request
from ensemble_gui.workspace.scheduler import Watch

SIZES = ("weight", "sample")
STOPPING: dict[object, Callable[..., object]] = {
    working: working_before,
    outcome: outcome_before,
    position: position_before,
}


def permitted(request: Request, given: frozenset[Given]) -> Request | None:
    """What the canvas and the timeline may ask in a request's place."""
    function, has_regions = request.function, "regions" in given
    if function is marks and "marks" not in given:
        lens, wanted, *rest = request.arguments
        sizes = tuple(mark for mark in wanted if mark in SIZES and "sizes" in given)
        return replace(request, arguments=(lens, sizes, *rest))
    if function is position:
        return replace(request, function=bare_position)
    if function is thumbnails and has_regions:
        return replace(request, function=bare_thumbnails)
    if function is member_regions and has_regions and "marks" not in given:
        return replace(request, function=bare_member_regions)
    is_given = (
        function in (agreements, bare_position)
        or (has_regions and function in (*PAINTERS.values(), bare_member_regions, bare_thumbnails))
        or ("marks" in given and function in (marks, mistake_ids))
    )
    return request if is_given else None


def _before(horizon: int | None, request: Request) -> Request:
    """A round's calculation stops short of the horizon."""
    function, arguments = request.function, request.arguments
    if horizon is not None and function is table_part and arguments[0] is round_table:
        inner = round_table_before, (horizon, *arguments[1])
        return replace(request, arguments=(*inner, *arguments[2:]))
    if horizon is not None and function in STOPPING:
        return replace(request, function=STOPPING[function], arguments=(horizon, *arguments))
    return request


class Secrecy(QObject):
    def __init__(self, central: CentralWidget, banner: QWidget, marker: object) -> None:
        """The banner's texts are told everything, and so is whatever marks the answers."""
        super().__init__(banner)
        self._central, self._banner, self._marker = central, banner, marker
        self._kept: Withholding | None = None
        self._views: set[str] = set()
        words = label(tr(WITHHELD), "quiet", wrap=True)
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        # It says why a view is empty, and hides what the view works out for itself.
        self.cover = Curtain(central.drawer.body, column(words, margin=20))
        banner.destroyed.connect(self.cover.deleteLater)
        central.drawer.changed.connect(self._cover)

    def keep(self, kept: Withholding | None) -> None:
        if kept or self._kept:
            self._kept, self._views = kept or None, kept.views if kept else set()
            self._central.workspace.scheduler.withhold(self._censor if kept else None)
            self._central.canvas.sync()  # Flipped labels come from the data, through no request.
            self._cover()

    def _censor(self, watch: Watch, request: Request) -> Request | None:
        assert self._kept
        central, owner, kept = self._central, watch.owner, self._kept
        state = central.workspace.view_state

        def is_within(*parts: QWidget | None) -> bool:
            return isinstance(owner, QWidget) and any(p and p.isAncestorOf(owner) for p in parts)

        if owner is self._marker or is_within(self._banner):
            return request
        is_open = kept.scene.is_question
        if not (is_open or kept.secrets) or is_within(*map(central.drawer.views.get, self._views)):
            return _before(kept.horizon(state), request)
        if not is_within(central.canvas, central.timeline):
            return None
        if not is_open and request.function in (working, position):
            return _before(kept.horizon(state), request)
        if is_open:  # Later members would tell what comes next, in the strip or under the pointer.
            own, size = kept.scene.view_state.lens, kept.scene.experiment.method.size
            reach = max(own.reach(size), own.current(size) + 1)
            if request.function is thumbnails:
                members, *rest = request.arguments
                members = range(members.start, min(members.stop, reach))
                request = replace(request, arguments=(members, *rest))
            elif (previewed := central.workspace.playhead.previewed) and previewed >= reach:
                return None
        return permitted(request, kept.given(state))

    def _cover(self) -> None:
        now, kept = self._central.arrangement, self._kept
        is_given = kept is None or (
            now.view in self._views
            and (not kept.scene.is_question or kept.scene.setup.chart in (None, now.chart))
        )
        self.cover.setHidden(is_given)
        self.cover.raise_()
