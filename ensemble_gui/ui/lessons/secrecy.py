"""While a question is open, nothing on screen gives its answer away.

Every result reaches the screen as the answer to a request. So all requests are refused but the few
named here, and a view that is added later gives nothing away without knowing of lessons.
"""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from ensemble_gui.lessons.scenes import Scene
from ensemble_gui.lessons.schema import Given
from ensemble_gui.lessons.withholding import bare_member_regions, bare_position, bare_thumbnails
from ensemble_gui.model.analysis.plane_fitting import agreements
from ensemble_gui.presenters.marks import marks, mistake_ids
from ensemble_gui.presenters.pictures import member_regions, thumbnails
from ensemble_gui.presenters.position import position
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.canvas.canvas import PAINTERS
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.widgets.basic import column, label
from ensemble_gui.ui.widgets.view import Curtain
from ensemble_gui.workspace.protocol import Request
from ensemble_gui.workspace.scheduler import Watch

SIZES = ("weight", "sample")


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


class Secrecy(QObject):
    def __init__(self, central: CentralWidget, banner: QWidget) -> None:
        super().__init__(banner)
        self._central, self._banner = central, banner
        self._scene: Scene | None = None
        words = label(tr("Hidden until the question is answered."), "quiet", wrap=True)
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        # It says why a view is empty, and hides what the view works out for itself.
        self.cover = Curtain(central.drawer.body, column(words, margin=20))
        banner.destroyed.connect(self.cover.deleteLater)
        central.drawer.changed.connect(self._cover)

    def keep(self, scene: Scene | None) -> None:
        """Of the question on this scene, or of none."""
        if scene or self._scene:
            self._scene = scene
            self._central.workspace.scheduler.withhold(self._censor if scene else None)
            self._central.canvas.sync()  # Flipped labels come from the data, through no request.
            self._cover()

    @property
    def _given_view(self) -> str | None:
        return self._scene.setup.view if self._scene and "view" in self._scene.given else None

    @property
    def _given(self) -> frozenset[Given]:
        """A step along the timeline must not draw the curve that was asked for."""
        assert self._scene
        now, own = self._central.workspace.view_state, self._scene.view_state
        has_moved = (now.lens, now.phase, now.showing) != (own.lens, own.phase, own.showing)
        return frozenset() if self._scene.is_plotted and has_moved else self._scene.given

    def _censor(self, watch: Watch, request: Request) -> Request | None:
        assert self._scene
        central, owner = self._central, watch.owner

        def is_within(*parts: QWidget | None) -> bool:
            return isinstance(owner, QWidget) and any(p and p.isAncestorOf(owner) for p in parts)

        if is_within(self._banner, central.drawer.views.get(self._given_view or "")):
            return request
        is_shown = is_within(central.canvas, central.timeline)
        return permitted(request, self._given) if is_shown else None

    def _cover(self) -> None:
        now, scene, view = self._central.arrangement, self._scene, self._given_view
        is_given = scene is None or (
            view is not None and now.view == view and scene.setup.chart in (None, now.chart)
        )
        self.cover.setHidden(is_given)
        self.cover.raise_()
