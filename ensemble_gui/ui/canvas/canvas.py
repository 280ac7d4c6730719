"""The centre of the window: the editor, kept supplied with regions and marks, and its key."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import QEasingCurve, QPointF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter

from ensemble_gui.model.analysis.regions import Regions, regions
from ensemble_gui.model.arrays import Ints
from ensemble_gui.model.lens import Lens
from ensemble_gui.presenters.marks import Marks, marks, mistake_ids
from ensemble_gui.presenters.pictures import changed_regions, member_regions
from ensemble_gui.presenters.view_state import Phase, Showing
from ensemble_gui.presenters.working import Section, Working, working
from ensemble_gui.text.formatting import figure, listing
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.canvas.caption import Caption
from ensemble_gui.ui.canvas.editor import Editor
from ensemble_gui.ui.canvas.notice import Notice
from ensemble_gui.ui.canvas.overlays import (
    draw_caption,
    draw_lit_box,
    draw_mean,
    draw_means,
    draw_probe,
)
from ensemble_gui.ui.plots.legend import Entry, Legend, patch_entry, symbol_entry
from ensemble_gui.ui.plots.point_layer import PointStyles
from ensemble_gui.ui.plots.region_image import hatching, tie_colour
from ensemble_gui.ui.plots.symbols import Symbol, pen
from ensemble_gui.ui.views.base import View, listen
from ensemble_gui.ui.views.features import trained_on
from ensemble_gui.ui.views.scored import on_scored_points
from ensemble_gui.ui.widgets.basic import column
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

PAINTERS = {"ensemble": regions, "member": member_regions, "change": changed_regions}
WRONG = {
    "train": phrase("ensemble wrong"),
    "test": phrase("wrong, held out"),
    "folds": phrase("wrong in k-fold"),
    "oob": phrase("wrong out-of-bag"),
}
GROWING_MILLISECONDS = 550
MOST_ANIMATED = 5_000


def _hollow(painter: QPainter) -> None:
    painter.setPen(pen(theme.now.quiet, 1.5))
    painter.drawEllipse(QPointF(), 4, 4)


def _two_sizes(painter: QPainter) -> None:
    painter.setPen(pen(theme.now.card, 0.1))
    painter.setBrush(QColor(theme.now.quiet))
    painter.drawEllipse(QPointF(-6, 0), 2, 2)
    painter.drawEllipse(QPointF(3, 0), 5.5, 5.5)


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
        self._styled_for: object = None
        self._scene: object = None
        self._lit_bounds = workspace.lit_bounds
        self.growth = QVariantAnimation(self)
        self.growth.setStartValue(0.0)
        self.growth.setEndValue(1.0)
        self.growth.setDuration(GROWING_MILLISECONDS)
        self.growth.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self.growth.valueChanged.connect(self._grow)
        editor.show_data(workspace.data, workspace.view_state)
        editor.overlays.append(self._draw_over)
        editor.resized.connect(workspace.scheduler.refresh)
        listen(self, workspace.data_replaced, self._forget)
        self.watch(self._regions_request, self._show_regions, self._dim)
        self._watch_or_clear(lambda: on_scored_points(workspace, mistake_ids), self._show_mistakes)
        self._watch_or_clear(lambda: ask(marks, self._lens), self._show_marks)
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
        return self.workspace.view_state.phase if self.workspace.previewed is None else None

    @property
    def showing(self) -> Showing:
        if self.workspace.previewed is not None:
            return "member"
        if self.phase is not None and self.phase < Phase.ALPHA:
            return "member"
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

    def sync(self) -> None:
        workspace = self.workspace
        selected, view_state = workspace.selected_rows, workspace.view_state
        # A move along the timeline changes nothing here until its answer comes.
        scene = (workspace.data, replace(view_state, lens=Lens()), selected.tobytes(), self.caption)
        if scene != self._scene or workspace.lit_bounds is not self._lit_bounds:
            self._scene, self._lit_bounds = scene, workspace.lit_bounds
            self.editor.points.selected = selected
            self.editor.show_data(workspace.data, view_state)
        self.editor.hides_regions = self.phase == Phase.WEIGHTS_IN
        self._show_heading()
        if self._styled_for != self._occasion:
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
        self.marks = found
        self._style_points()

    @property
    def _occasion(self) -> object:
        """All that the marks' look depends on, beside the marks."""
        return self.phase, self.showing, self._lens.focus is None

    def _style_points(self) -> None:
        found, phase, old = self.marks, self.phase, self.editor.points.styles
        is_new_phase = phase is not None and self._styled_for != self._occasion
        self._styled_for = self._occasion
        self.growth.stop()
        if found is None:
            self.editor.style_points(None)
            return
        is_about_member = self.showing == "member" or self._lens.focus is not None
        mistakes = None if self.showing == "member" else self._mistakes
        new = PointStyles(
            found.ids,
            found.member_wrong if phase is None or phase >= Phase.MISTAKES else None,
            None if mistakes is None else np.isin(found.ids, mistakes),
            found.areas_after if phase == Phase.WEIGHTS_OUT else found.areas,
            found.times_drawn if is_about_member else None,
        )
        if is_new_phase and phase == Phase.WEIGHTS_OUT and old and len(new.ids) <= MOST_ANIMATED:
            self.editor.style_points(replace(new, areas=found.areas))
            self.growth.start()
        else:
            self.editor.style_points(new)

    def _grow(self, share: float) -> None:
        found, styles = self.marks, self.editor.points.styles
        if found and styles and found.areas is not None and found.areas_after is not None:
            areas = found.areas * (1 - share) + found.areas_after * share
            self.editor.style_points(replace(styles, areas=areas))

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
        if probe is not None:
            draw_probe(painter, frame, frame.point(*np.take(probe, axes) * flat), zoom)
        if caption := self.caption:
            draw_caption(painter, frame, caption, zoom)

    def _show_legend(self) -> None:
        data, picture = self.workspace.data, self.editor.picture
        method = self.workspace.experiment.method
        entries = [symbol_entry(c.name, Symbol.TRAINING, c.key) for c in data.classes]
        if data.held_out.any():
            entries.append(Entry(tr("held out"), _hollow))
        entries.append(symbol_entry(tr("member wrong"), Symbol.MEMBER_WRONG, diameter=14))
        ensemble = symbol_entry(
            tr(WRONG[self.workspace.experiment.scored_set]), Symbol.ENSEMBLE_WRONG
        )
        if self._shows_means:  # In the other's place, so that the key keeps its height.
            mean = Entry(
                tr("class mean"), lambda p: draw_mean(p, QPointF(), QColor(theme.now.quiet), 0.85)
            )
            ensemble = replace(mean, room_for=ensemble.text)
        entries.append(ensemble)
        if self.workspace.is_boosting:
            entries.append(Entry(tr("weight"), _two_sizes))
        if method.combination.needs_majority:
            entries.append(patch_entry(tr("rejected"), hatching()))
        else:
            has_ties = bool(picture and picture.has_ties)
            entries.append(patch_entry(tr("tie"), tie_colour(), has_ties))
        self.legend.show_entries(entries)
