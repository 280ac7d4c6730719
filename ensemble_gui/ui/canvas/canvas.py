"""The centre of the window: the editor, kept supplied with regions and marks, and its key."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QEasingCurve, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QResizeEvent

from ensemble_gui.model.analysis.plane_fitting import agreements, most_faithful
from ensemble_gui.model.analysis.planes import PlaneKind
from ensemble_gui.model.analysis.regions import Regions
from ensemble_gui.model.analysis.scrubbing import scrubbed_regions
from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.schema import Point
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.metrics.fresh import is_generated
from ensemble_gui.presenters.explanations.base import Mark, Phase
from ensemble_gui.presenters.formulas import Section
from ensemble_gui.presenters.fresh import best_drawn, shows_best
from ensemble_gui.presenters.marks import Marks, marks, mistake_ids
from ensemble_gui.presenters.pictures import (
    changed_regions,
    earlier_regions,
    member_regions,
    stepped_regions,
)
from ensemble_gui.presenters.tree_text import reaching
from ensemble_gui.presenters.view_state import Layer
from ensemble_gui.presenters.working import Working, working
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.canvas.caption import Caption, plane_sentence, threshold_sentence
from ensemble_gui.ui.canvas.editor import Editor
from ensemble_gui.ui.canvas.key import Key
from ensemble_gui.ui.canvas.notice import Notice
from ensemble_gui.ui.canvas.overlays import (
    draw_best,
    draw_caption,
    draw_leaves,
    draw_lit_node,
    draw_means,
    draw_probe,
)
from ensemble_gui.ui.views.scored import FromGenerator, on_scored_points
from ensemble_gui.ui.widgets.basic import column
from ensemble_gui.ui.widgets.view import View, listen
from ensemble_gui.ui.widgets.zoom import enlarge
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.selection import NO_ROWS
from ensemble_gui.workspace.workspace import Workspace

PAINTERS = {
    "ensemble": scrubbed_regions,
    "member": member_regions,
    "change": changed_regions,
    "before": earlier_regions,
    "step": stepped_regions,
}
GROWING_MILLISECONDS = 550
MOST_ANIMATED = 5_000
ROOM_FOR_SENTENCE = 350  # On a lower canvas, the list of planes above it has to say enough.


class Subject(NamedTuple):
    """What the canvas is about just now: the ensemble, a member, or a phase of a round."""

    lens: Lens
    phase: Phase | None
    showing: str  # Whose regions: "ensemble", "member", "change" or "before".
    marks: tuple[Mark, ...]

    @classmethod
    def of(cls, workspace: Workspace) -> "Subject":
        lens, showing = workspace.lens, workspace.view_state.showing
        explanation = workspace.playhead.explanation
        if workspace.playhead.previewed is not None:
            lens = replace(lens, focus=workspace.playhead.previewed)
            return cls(lens, None, "member", explanation.member_marks)
        if phase := workspace.playhead.phase:
            whose = {"after": showing, "before": "before"}.get(phase.regions, "member")
            return cls(lens, phase, whose, phase.marks)
        if showing == "member" or lens.focus is not None:
            return cls(lens, None, showing, explanation.member_marks)
        # A finished ensemble shows only its own mistakes.
        is_whole = lens.size in (None, explanation.method.default_size)
        return cls(lens, None, showing, () if is_whole else explanation.marks)


class Canvas(View):
    judged = Signal(object)  # The planes' agreements with the model.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.editor = editor = Editor(workspace)
        self.notice = Notice(workspace, editor)
        self.legend = Key(workspace)
        self.heading = Caption()
        self.setLayout(column(self.heading, (editor, 1), self.legend, gap=0))
        self.marks: Marks | None = None
        self._mistakes: Ints = NO_ROWS
        self._working: Working | None = None
        self._styled_for: object = None
        self._grown_for: Phase | None = None
        self._scene: object = None
        self.agreements: dict[PlaneKind, float] = {}
        self.growth = QVariantAnimation(self)
        self.growth.setStartValue(0.0)
        self.growth.setEndValue(1.0)
        self.growth.setDuration(GROWING_MILLISECONDS)
        self.growth.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self.growth.valueChanged.connect(lambda: self._style_points())
        self.growth.finished.connect(self._style_points)
        editor.show_data(workspace.data, workspace.camera.plane, workspace.camera.ranges)
        editor.overlays.append(self._draw_over)
        editor.underlays.append(self._draw_under)
        editor.resized.connect(workspace.scheduler.refresh)
        listen(self, workspace.data_replaced, self._forget)
        self.watch(self._regions_request, self._show_regions, self._dim)
        self._watch_or_clear(self._agreements_request, self._show_agreements)
        self._watch_or_clear(self._mistakes_request, self._show_mistakes)
        self._watch_or_clear(self._marks_request, self._show_marks)
        self._watch_or_clear(self._working_request, self._show_working)
        self._best: tuple[Request | None, list[Floats]] = None, []  # It outlasts a fit.
        self._found_best = FromGenerator[list[Floats]](self, self._best_request, self._show_best)

    def _watch_or_clear(
        self, ask: Callable[[], Request | None], show: Callable[[Any], None]
    ) -> None:
        """The points are always current, so old marks go and leave them at full strength."""
        history = self.workspace.history  # A slow drag shows each fit as it comes.
        self.watch(
            ask, show, lambda is_old: show(None) if is_old and not history.in_gesture else None
        )

    @property
    def subject(self) -> Subject:
        return Subject.of(self.workspace)

    @property
    def showing(self) -> str:
        return self.subject.showing

    @property
    def caption(self) -> str:
        """A few words over the plot's lower margin, for what comes and goes."""
        if self.subject.phase is not None:
            return ""
        if self.marks is None or self.showing == "ensemble":
            return threshold_sentence(self.workspace)
        if self.showing == "member":
            return tr("{member} alone", member=self.marks.member_name)
        if self.editor.points.plane.scale:
            return tr("The colour shows what {member} changes.", member=self.marks.member_name)
        return tr("{member} changes the decision in the bold area.", member=self.marks.member_name)

    def heading_section(self) -> Section | None:
        """What holds for as long as the user stays in a mode."""
        phase = self.workspace.view_state.phase
        if phase is None:
            note = plane_sentence(self.workspace, self.agreements)
            has_room = self.height() >= ROOM_FOR_SENTENCE * self.editor.zoom
            return Section(note) if note and has_room else None
        sections = self._working.sections if self._working else ()
        return sections[phase] if len(sections) > phase else Section("")

    def _show_heading(self) -> None:
        zoom, is_in_phases = self.editor.zoom, self.workspace.view_state.phase is not None
        # The panels are away while presenting, so the formulas come here.
        self.heading.show_section(self.heading_section(), zoom, is_in_phases and zoom > 1)

    def _agreements_request(self) -> Request | None:
        state = self.workspace.view_state
        if len(self.workspace.data.features) <= 2:
            return None
        request = ask(agreements, state.lens, state.axes, state.probe)
        return request if state.plane is None else request.later()

    def _show_agreements(self, found: dict[PlaneKind, float] | None) -> None:
        self.agreements = found or {}
        self.judged.emit(self.agreements)
        if found and self.workspace.view_state.plane is None:
            self.workspace.look(plane=most_faithful(found), ranges=None)
        self._show_heading()

    def _regions_request(self) -> Request | None:
        if self.workspace.view_state.plane is None:
            return None
        viewport = replace(self.editor.region_viewport(), plane=self.workspace.camera.plane)
        lens, phase, showing, _ = self.subject
        if viewport.plane.is_curve and showing == "ensemble" and phase and phase.regions == "after":
            showing = "step"
        return ask(PAINTERS[showing], lens, viewport).early()

    def _mistakes_request(self) -> Request | None:
        workspace = self.workspace
        return on_scored_points(workspace, mistake_ids) if workspace.data.classes else None

    def _marks_request(self) -> Request:
        subject, hidden = self.subject, self.workspace.view_state.hidden
        wanted = tuple(mark for mark in subject.marks if mark not in hidden)
        return ask(marks, subject.lens, wanted, bool(subject.phase and subject.phase.is_update))

    def _working_request(self) -> Request | None:
        if not self.subject.phase:
            return None
        row = self.workspace.selection.only_row
        selected = None if row is None else int(self.workspace.data.ids[row])
        return ask(working, self.subject.lens, selected)

    def sync(self) -> None:
        workspace = self.workspace
        selected, view_state = workspace.selection.rows, workspace.view_state
        # A move along the timeline changes nothing here until its answer comes.
        plane, lit = workspace.camera.plane, workspace.playhead.lit_node
        state = replace(view_state, lens=Lens())
        hidden, cross = view_state.hidden, self.cross
        if workspace.scheduler.censor:  # It comes from the data, so nothing else withholds it.
            hidden |= {"flipped"}
        scene = (workspace.data, plane, state, selected.tobytes(), lit, self.caption, hidden, cross)
        if scene != self._scene:
            self._scene, points = scene, self.editor.points
            points.selected, points.hidden = selected, workspace.camera.hidden_points
            points.lit = reaching(*lit, workspace.data.X) if lit else None
            points.flipped = NO_ROWS if "flipped" in hidden else workspace.data.flipped.nonzero()[0]
            self.editor.hide_layers(hidden)
            self.editor.show_data(workspace.data, plane, workspace.camera.ranges)
        self.editor.hides_regions = bool((phase := self.subject.phase) and phase.regions == "none")
        self._show_heading()
        if (self.showing, hidden) != self._styled_for:
            self._styled_for = self.showing, hidden
            self._style_points()
        self._show_legend()

    def set_zoom(self, zoom: float) -> None:
        self.editor.set_zoom(zoom)
        self.legend.set_zoom(zoom)
        enlarge(self.notice, zoom)
        self._show_heading()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_heading()

    def _forget(self) -> None:
        self.editor.show_regions(None)
        self._mistakes = NO_ROWS
        self._show_agreements(None)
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
        self._mistakes = NO_ROWS if ids is None else ids
        self._style_points()
        self.sync()  # They go when a lesson's question opens, and come back with its answer.

    def _show_marks(self, found: Marks | None) -> None:
        self.marks, phase = found, self.subject.phase
        is_fit = phase and phase.name == "fit" and self.editor.points.plane.has_target_axis
        moves = found and (found.styles_before or is_fit)
        is_new = moves and phase != self._grown_for
        self._grown_for = phase if moves else None
        self.growth.stop()
        if found and is_new and len(found.styles.ids) <= MOST_ANIMATED:
            self.growth.start()
        self._style_points()
        self._show_legend()

    def _style_points(self) -> None:
        is_growing = self.growth.state() == self.growth.State.Running
        self.editor.points.progress = self.growth.currentValue() if is_growing else 1
        if (found := self.marks) is None:
            self.editor.style_points(None)
            return
        styles = found.styles
        if found.styles_before and is_growing:
            styles = found.styles_before.towards(styles, self.growth.currentValue())
        if self._has_mistakes and "mistakes" not in self.workspace.view_state.hidden:
            is_wrong = np.isin(styles.ids, self._mistakes, assume_unique=True)
            styles = replace(styles, ensemble_wrong=is_wrong)
        self.editor.style_points(styles)

    @property
    def _has_mistakes(self) -> bool:
        return bool(self.workspace.data.classes) and self.showing in ("ensemble", "change")

    @property
    def _has_means(self) -> bool:
        has_means = self.marks is not None and self.marks.means is not None
        return has_means and self.showing == "member" and not self.editor.hides_regions

    @property
    def cross(self) -> Point | None:
        """Where the probe is drawn. On a selected point, the selection stands for it."""
        workspace = self.workspace
        # With many features the probe is always somewhere, wanted or not.
        shown = len(set(workspace.view_state.axes))
        is_wanted = len(workspace.data.features) <= shown or workspace.probe.is_open
        return (
            workspace.view_state.probe
            if is_wanted and workspace.selection.only_row is None
            else None
        )

    def _best_request(self) -> Request | None:
        experiment, plane = self.workspace.experiment, self.workspace.camera.plane
        if experiment.recipe and shows_best(experiment, plane) and is_generated(experiment):
            return ask(best_drawn, experiment.recipe, plane.axes == (1, 0))
        return None

    def _show_best(self) -> None:
        lines, was_of = self._found_best.answer, self._best[0]
        self._best = (self._best_request(), lines) if lines else (None, [])
        if self._best[0] != was_of:
            self.editor.redraw()
            self._show_legend()

    @property
    def best_lines(self) -> list[Floats]:
        is_current = self._best[0] == self._best_request() and not self.editor.points.flattened
        return self._best[1] if is_current else []

    def _draw_under(self, painter: QPainter) -> None:
        if "best" not in self.workspace.view_state.hidden:
            draw_best(painter, self.editor, self.best_lines)

    def _draw_over(self, painter: QPainter) -> None:
        workspace, frame, zoom = self.workspace, self.editor.frame, self.editor.zoom
        plane, found = self.editor.points.plane, self.marks
        if workspace.playhead.lit_node:
            draw_lit_node(painter, frame, plane, *workspace.playhead.lit_node, zoom)
        if self._has_means and "means" not in workspace.view_state.hidden and found:
            draw_means(painter, frame, plane, found, zoom)
        if found and found.tree and self.showing == "member":
            draw_leaves(painter, self.editor, found.tree, workspace.data)
        if cross := self.cross:
            draw_probe(painter, self.editor, cross)
        if caption := self.caption:
            draw_caption(painter, frame, caption, zoom)

    def _show_legend(self) -> None:
        picture, hidden = self.editor.picture, self.workspace.view_state.hidden
        is_withheld = self.workspace.scheduler.censor is not None
        needs_some = is_withheld or self.legend.is_printed
        is_present: dict[Layer, object] = {
            "mistakes": self._has_mistakes and (len(self._mistakes) or not needs_some),
            "flipped": self.workspace.data.flipped.any() and not is_withheld,
            "means": self._has_means,
            "ties": picture and picture.has_ties,
            "rejections": True,
            "best": self.best_lines,
            "members": (curve := self.editor.curve) and curve.members is not None,
            "spread": curve and curve.spread is not None,
        }
        present = {layer for layer, is_so in is_present.items() if is_so}
        if not is_withheld:  # Not every sample leaves a point out, so that waits for its answer.
            present |= {mark for mark in self.subject.marks if mark != "sample" or mark in hidden}
        present.update(self.marks.styles.marks if self.marks else ())
        self.legend.show_layers(present, bool(self.editor.points.flattened))
