"""The centre of the window: the editor, kept supplied with regions and marks, and its key."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtGui import QPainter

from ensemble_gui.model.analysis.regions import Regions, regions
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.presenters.explanations.base import Mark, Phase
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.presenters.marks import Marks, marks, mistake_ids
from ensemble_gui.presenters.pictures import changed_regions, earlier_regions, member_regions
from ensemble_gui.presenters.working import Working, working
from ensemble_gui.text.formatting import figure, listing
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.canvas.caption import Caption
from ensemble_gui.ui.canvas.editor import Editor
from ensemble_gui.ui.canvas.key import key_entries
from ensemble_gui.ui.canvas.notice import Notice
from ensemble_gui.ui.canvas.overlays import (
    draw_caption,
    draw_leaves,
    draw_lit_box,
    draw_means,
    draw_probe,
)
from ensemble_gui.ui.plots.legend import Legend
from ensemble_gui.ui.views.base import View, listen
from ensemble_gui.ui.views.features import trained_on
from ensemble_gui.ui.views.scored import on_scored_points
from ensemble_gui.ui.widgets.basic import column
from ensemble_gui.workspace.framing import plane
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

PAINTERS = {
    "ensemble": regions,
    "member": member_regions,
    "change": changed_regions,
    "before": earlier_regions,
}
GROWING_MILLISECONDS = 550
MOST_ANIMATED = 5_000


class Canvas(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.editor = editor = Editor(workspace)
        self.notice = Notice(workspace, editor)
        self.legend = Legend()
        self.heading = Caption()
        self.setLayout(column(self.heading, (editor, 1), self.legend, gap=0))
        self.marks: Marks | None = None
        self._mistakes: Ints | None = None
        self._working: Working | None = None
        self._styled_for = ""
        self._grown_for: Phase | None = None
        self._scene: object = None
        self._lit_bounds = workspace.lit_bounds
        self.growth = QVariantAnimation(self)
        self.growth.setStartValue(0.0)
        self.growth.setEndValue(1.0)
        self.growth.setDuration(GROWING_MILLISECONDS)
        self.growth.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self.growth.valueChanged.connect(lambda: self._style_points())
        self.growth.finished.connect(self._style_points)
        editor.show_data(workspace.data, workspace.view_state)
        editor.overlays.append(self._draw_over)
        editor.resized.connect(workspace.scheduler.refresh)
        listen(self, workspace.data_replaced, self._forget)
        self.watch(self._regions_request, self._show_regions, self._dim)
        self._watch_or_clear(lambda: on_scored_points(workspace, mistake_ids), self._show_mistakes)
        self._watch_or_clear(self._marks_request, self._show_marks)
        self._watch_or_clear(
            lambda: None if self.phase is None else ask(working, self._lens), self._show_working
        )

    def _watch_or_clear(
        self, ask: Callable[[], Request | None], show: Callable[[Any], None]
    ) -> None:
        """The points are always current, so old marks go and leave them at full strength."""
        self.watch(
            ask, show, lambda is_old: show(None) if is_old and not self._is_dragging else None
        )

    @property
    def _is_dragging(self) -> bool:
        """A slow drag shows each fit as it comes."""
        return self.workspace.history.in_gesture

    @property
    def _lens(self) -> Lens:
        lens, previewed = self.workspace.lens, self.workspace.previewed
        return lens if previewed is None else replace(lens, focus=previewed)

    @property
    def phase(self) -> Phase | None:
        return self.workspace.phase if self.workspace.previewed is None else None

    @property
    def showing(self) -> str:
        """One of `PAINTERS`."""
        if self.workspace.previewed is not None:
            return "member"
        if self.phase and self.phase.regions != "after":
            return "before" if self.phase.regions == "before" else "member"
        return self.workspace.view_state.showing

    @property
    def caption(self) -> str:
        """A few words over the plot's lower margin, for what comes and goes."""
        if self.phase is not None:
            return ""
        if self.marks is None or self.showing == "ensemble":
            return self._threshold_caption()
        if self.showing == "member":
            return tr("{member} alone", member=self.marks.member_name)
        return tr("{member} changes the decision in the bold area.", member=self.marks.member_name)

    def heading_section(self) -> Section | None:
        """What holds for as long as the user stays in a mode."""
        phase = self.workspace.view_state.phase
        if phase is None:
            return Section(note) if (note := self._slice_caption()) else None
        sections = self._working.sections if self._working else ()
        return sections[phase] if len(sections) > phase else Section("")

    def _show_heading(self) -> None:
        zoom, is_in_phases = self.editor.zoom, self.workspace.view_state.phase is not None
        # The panels are away while presenting, so the formulas come here.
        self.heading.show_section(self.heading_section(), zoom, is_in_phases and zoom > 1)

    def _threshold_caption(self) -> str:
        if (cut := self.workspace.experiment.cut) is None:
            return ""
        name = self.workspace.data.classes[cut.positive].name[:24]
        return tr("“{name}” needs a score of {threshold}.", name=name, threshold=figure(cut.value))

    def _slice_caption(self) -> str:
        features, view_state = self.workspace.data.features, self.workspace.view_state
        hidden = [j for j in trained_on(self.workspace) if j not in view_state.axes]
        if not hidden or view_state.probe is None:
            return ""
        values = listing([f"{features[j][:24]} = {view_state.probe[j]:.5g}" for j in hidden], 2)
        return tr("The regions are a slice at {values}. Marks use every feature.", values=values)

    def _regions_request(self) -> Request:
        return ask(PAINTERS[self.showing], self._lens, self.editor.region_viewport())

    @property
    def _wanted_marks(self) -> tuple[Mark, ...]:
        explanation = self.workspace.explanation
        is_about_member = self.showing == "member" or self._lens.focus is not None
        usual = explanation.member_marks if is_about_member else explanation.marks
        return self.phase.marks if self.phase else usual

    def _marks_request(self) -> Request:
        return ask(marks, self._lens, self._wanted_marks, bool(self.phase and self.phase.is_update))

    def sync(self) -> None:
        workspace = self.workspace
        selected, view_state = workspace.selected_rows, workspace.view_state
        # A move along the timeline changes nothing here until its answer comes.
        scene = (workspace.data, replace(view_state, lens=Lens()), selected.tobytes(), self.caption)
        if scene != self._scene or workspace.lit_bounds is not self._lit_bounds:
            self._scene, self._lit_bounds = scene, workspace.lit_bounds
            self.editor.points.selected = selected
            self.editor.show_data(workspace.data, view_state)
        self.editor.hides_regions = bool(self.phase and self.phase.regions == "none")
        self._show_heading()
        if self.showing != self._styled_for:
            self._styled_for = self.showing
            self._style_points()
        self._show_legend()

    def set_zoom(self, zoom: float) -> None:
        self.editor.set_zoom(zoom)
        self.editor.show_regions(self.editor.picture.regions if self.editor.picture else None)
        self.legend.zoom = zoom
        self.legend.arrange()
        self._show_heading()

    def _forget(self) -> None:
        self.editor.show_regions(None)
        self._mistakes = None
        self._show_marks(None)
        self.sync()

    def _dim(self, is_waiting: bool) -> None:
        self.editor.is_dimmed = is_waiting
        self.editor.redraw()

    def _show_regions(self, found: Regions | None) -> None:
        self.editor.show_regions(found)
        self._show_legend()

    def _show_working(self, found: Working | None) -> None:
        self._working = found
        self._show_heading()

    def _show_mistakes(self, ids: Ints | None) -> None:
        self._mistakes = ids
        self._style_points()

    def _show_marks(self, found: Marks | None) -> None:
        self.marks, phase = found, self.phase
        is_new = found and found.styles_before and phase != self._grown_for
        self._grown_for = phase if found and found.styles_before else None
        self.growth.stop()
        if found and is_new and len(found.styles.ids) <= MOST_ANIMATED:
            self.growth.start()
        self._style_points()

    def _style_points(self) -> None:
        if (found := self.marks) is None:
            self.editor.style_points(None)
            return
        styles = found.styles
        if found.styles_before and self.growth.state() == self.growth.State.Running:
            styles = found.styles_before.towards(styles, self.growth.currentValue())
        if self._mistakes is not None and self.showing in ("ensemble", "change"):
            styles = replace(styles, ensemble_wrong=np.isin(styles.ids, self._mistakes))
        self.editor.style_points(styles)

    @property
    def _shows_means(self) -> bool:
        has_means = self.marks is not None and self.marks.means is not None
        return has_means and self.showing == "member" and not self.editor.hides_regions

    def _draw_over(self, painter: QPainter) -> None:
        workspace, frame, zoom = self.workspace, self.editor.frame, self.editor.zoom
        axes, probe = list(workspace.view_state.axes), workspace.view_state.probe
        flat = np.array([1, axes[0] != axes[1]])  # Data of one feature lies along a line.
        if workspace.lit_bounds is not None:
            bounds = workspace.lit_bounds[axes]
            draw_lit_box(painter, frame, np.where(flat[:, None], bounds, [-np.inf, np.inf]))
        if self._shows_means and self.marks and self.marks.means is not None:
            keys = [label.key for label in self.marks.classes]
            draw_means(painter, frame, self.marks.means[:, axes] * flat, keys, zoom)
        if self.marks and self.marks.leaves and self.showing == "member":
            seen, points = (
                self.editor.region_viewport(),
                plane(workspace.data, workspace.view_state.axes),
            )
            draw_leaves(painter, frame, self.marks.leaves, seen, points, zoom)
        if probe is not None:
            draw_probe(painter, frame, frame.point(*np.take(probe, axes) * flat), zoom)
        if caption := self.caption:
            draw_caption(painter, frame, caption, zoom)

    def _show_legend(self) -> None:
        picture = self.editor.picture
        has_ties = bool(picture and picture.has_ties)
        entries = key_entries(self.workspace, self._wanted_marks, self._shows_means, has_ties)
        self.legend.show_entries(entries)
