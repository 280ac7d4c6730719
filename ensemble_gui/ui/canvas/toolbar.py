"""Above the canvas: whose regions it shows, the phases of a boosting round, and the plane."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from ensemble_gui.model.analysis.planes import PlaneKind
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.explanations import MOST_PHASES
from ensemble_gui.text.formatting import percent
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui.widgets.basic import Choice, column, framed, label, row, tool_button
from ensemble_gui.ui.widgets.offers import members, offer, phases
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.workspace import Workspace

TARGET = -1  # Among the features that can be shown up.
SHOWINGS = {
    "ensemble": phrase("Ensemble"),
    "member": phrase("One member"),
    "change": phrase("Its change"),
}
PLANES: dict[PlaneKind, str] = {
    "slice": phrase("Slice"),
    "fitted": phrase("Fitted plane"),
    "projection": phrase("Projection"),
}


def _has_other_axes(experiment: Experiment) -> bool:
    """A numeric target can be one."""
    return len(experiment.data.features) + (not experiment.data.classes) > 2


class PlaneBar(View):
    """Which plane the canvas shows, and how truly."""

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
        self.plane.setMaximumWidth(
            self.fontMetrics().horizontalAdvance(f"{tr(PLANES['fitted'])} 100%") + 34
        )
        self.choices = [
            Choice(name, name, partial(self._show_feature, axis))
            for axis, name in enumerate((tr("Horizontal axis"), tr("Vertical axis")))
        ]
        for choice in self.choices:
            choice.setPlaceholderText(tr("All"))
        for choice in (self.plane, *self.choices):
            choice.setMinimumWidth(64)
        across, up = ((choice, 2) for choice in self.choices)
        self.setLayout(row((self.plane, 3), label("↔"), across, label("↕"), up, gap=4))

    def _show_plane(self, kind: PlaneKind) -> None:
        state = self.workspace.view_state
        self.workspace.look(
            plane=kind, ranges=None if "projection" in (kind, state.plane) else state.ranges
        )

    def _show_feature(self, axis: int, feature: int) -> None:
        state = self.workspace.view_state
        axes = list(state.axes)
        if feature == TARGET or (axes[0] == axes[1] and not axis):
            axes = [axes[0] if axis else feature] * 2
        else:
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
        data, (across, up) = self.workspace.data, state.axes
        target = {} if data.classes and up != across else {TARGET: data.target_name or "y"}
        shown = (features, across), (target | features, TARGET if up == across else up)
        for choice, (names, axis) in zip(self.choices, shown, strict=True):
            choice.offer(names, None if state.plane == "projection" else axis)


class CanvasToolbar(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.showing = Choice(
            tr("Regions shown"),
            tr(
                "The regions of the ensemble so far, of the current member alone, or the area "
                "whose decision that member changes."
            ),
            lambda showing: workspace.look(showing=showing),
        )
        self.showing.setFixedWidth(118)
        about = tr("Go through a round phase by phase with the step buttons. Click again to leave.")
        self.phases = [
            tool_button(
                "", partial(workspace.playhead.toggle_phase, index), about=about, role="small"
            )
            for index in range(MOST_PHASES)
        ]
        for each in self.phases:
            each.setCheckable(True)
        self._phase_row = framed(row(*self.phases, gap=0, margin=1), "inset")
        self.phase_list = Choice(tr("Phase"), about, self._pick_phase)  # For a narrow canvas.
        self.phase_list.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self._titles: list[str] = []
        self._lead = label(tr("In a round:"), "quiet")
        self.axes = PlaneBar(workspace)
        self.round = framed(
            row(self.showing, None, self._lead, self._phase_row, self.phase_list, gap=4)
        )
        self.setLayout(column(self.round, self.axes, gap=4))
        offer(workspace, members, self.showing)
        offer(workspace, _has_other_axes, self.axes)
        offer(workspace, lambda experiment: len(experiment.data.features) > 2, self.axes.plane)
        self.setMinimumWidth(1)

    def sync(self) -> None:
        view_state = self.workspace.view_state
        self.showing.offer({name: tr(text) for name, text in SHOWINGS.items()}, view_state.showing)
        # A saved file may open within a phase, and there must be a way out.
        has_phases = phases(self.workspace.experiment) or view_state.phase is not None
        titles = [
            tr(phase.title) for phase in self.workspace.playhead.explanation.phases if has_phases
        ]
        if titles != self._titles:
            self._titles = titles
            for index, each in enumerate(self.phases):
                title = titles[index] if index < len(titles) else ""
                each.setText(title)
                each.setAccessibleName(title)
                each.setVisible(bool(title))
        for index, each in enumerate(self.phases):
            each.setChecked(index == view_state.phase)
        self.phase_list.offer(
            {None: tr("Whole round"), **dict(enumerate(titles))}, view_state.phase
        )
        spare = self.width() - self.showing.width() - self._phase_row.sizeHint().width() - 8
        self._phase_row.setVisible(bool(titles) and spare >= 0)
        self.phase_list.setVisible(bool(titles) and spare < 0)
        self._lead.setVisible(bool(titles) and spare > self._lead.sizeHint().width() + 16)

    def _pick_phase(self, index: int | None) -> None:
        if index is None:
            self.workspace.look(phase=None)
        elif index != self.workspace.view_state.phase:
            self.workspace.playhead.toggle_phase(index)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sync()
