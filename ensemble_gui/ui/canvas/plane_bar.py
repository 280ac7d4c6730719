"""For data of more than two features: which plane the canvas shows, and how truly."""

from functools import partial

from ensemble_gui.model.analysis.planes import PlaneKind
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui.widgets.basic import Choice, label, row
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.workspace import Workspace

PLANES: dict[PlaneKind, str] = {
    "slice": phrase("Slice"),
    "fitted": phrase("Fitted plane"),
    "projection": phrase("Projection"),
}


class PlaneBar(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._shares: dict[PlaneKind, float] = {}
        self.plane = Choice(
            tr("Plane"),
            tr(
                "The other features are held at the probe, follow the data, or are all projected. "
                "Each share is of the points whose background is the model's decision for them."
            ),
            self._show_plane,
        )
        self.plane.setFixedWidth(
            self.fontMetrics().horizontalAdvance(f"{tr(PLANES['fitted'])} 100%") + 34
        )
        self.choices = [
            Choice(name, name, partial(self._show_feature, axis))
            for axis, name in enumerate((tr("Horizontal axis"), tr("Vertical axis")))
        ]
        for choice in self.choices:
            choice.setPlaceholderText(tr("All features"))
        across, up = ((choice, 1) for choice in self.choices)
        self.setLayout(row(self.plane, label("↔"), across, label("↕"), up, gap=4))

    def _show_plane(self, kind: PlaneKind) -> None:
        state = self.workspace.view_state
        self.workspace.look(
            plane=kind, ranges=None if "projection" in (kind, state.plane) else state.ranges
        )

    def _show_feature(self, axis: int, feature: int) -> None:
        state = self.workspace.view_state
        axes = list(state.axes)
        if axes[1 - axis] == feature:
            axes.reverse()
        axes[axis] = feature
        kind = "fitted" if state.plane == "projection" else state.plane
        self.workspace.look(axes=tuple(axes), ranges=None, plane=kind)

    def show_shares(self, shares: dict[PlaneKind, float]) -> None:
        self._shares = shares
        self.sync()

    def sync(self) -> None:
        state, features = self.workspace.view_state, dict(enumerate(self.workspace.data.features))
        shares = {kind: f" {percent(share, 0)}" for kind, share in self._shares.items()}
        self.plane.offer(
            {k: tr(name) + shares.get(k, "") for k, name in PLANES.items()}, state.plane
        )
        for choice, axis in zip(self.choices, state.axes, strict=True):
            choice.offer(features, None if state.plane == "projection" else axis)
