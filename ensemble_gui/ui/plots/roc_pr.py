"""The ROC and precision-recall plots: the ensemble against the lone learner, or a member."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ensemble_gui.presenters.baselines import Baseline
from ensemble_gui.presenters.scores import RankingCurve, ScoreCard
from ensemble_gui.text.formatting import figure
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart
from ensemble_gui.ui.plots.legend import line_entry
from ensemble_gui.ui.plots.shapes import DASHED, DOTTED, Area, Dots, Line, Note, Shape
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.widgets.basic import column
from ensemble_gui.workspace.workspace import Workspace

UNIT_RANGE = (-0.035, 1.05)
ABOVE_EVERY_SCORE = 1.001
WORDS = {  # Each plot's title, its axes, and what it means.
    "roc": (
        phrase("ROC curve and AUC"),
        phrase("False positive rate"),
        phrase("True positive rate"),
        phrase(
            "AUC, the area beneath, is the chance that a positive point outscores a negative one. "
            "Guessing gives the dotted line, and the green one joins points of equal cost."
        ),
    ),
    "pr": (
        phrase("PR curve and AP"),
        phrase("Recall"),
        phrase("Precision"),
        phrase("AP, the average precision, is the area beneath. Guessing gives the dotted line."),
    ),
}


def set_threshold(workspace: Workspace, value: float | None) -> None:
    threshold = None if value is None else min(max(float(value), 0), ABOVE_EVERY_SCORE)
    workspace.change(tr("Move threshold"), lambda e: replace(e, threshold=threshold))


def make_draggable(chart: Chart, workspace: Workspace) -> None:
    chart.pressed.connect(workspace.begin_gesture)
    chart.released.connect(workspace.end_gesture)
    chart.viewport().setCursor(Qt.CursorShape.PointingHandCursor)


def unit_chart(name: str, across: str, up: str) -> Chart:
    chart = Chart(name, across, up)
    chart.set_ranges(UNIT_RANGE, UNIT_RANGE)
    return chart


def chance_line(start: float, end: float) -> Line:
    return Line((0, 1), (start, end), pen(theme.now.faint, 1, DOTTED))


class CurvePlot(QWidget):
    """Dragging on it moves the threshold to the nearest corner of the ensemble's curve."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self._workspace, self._name = workspace, name
        self.curve: RankingCurve | None = None
        title, across, up, about = map(tr, WORDS[name])
        self.chart = unit_chart(title, across, up)
        make_draggable(self.chart, workspace)
        self.chart.picked.connect(self._drag)
        about = tr("{about} Drag the dot to move the threshold.", about=about)
        self.setLayout(column(self.chart.titled(title, about, name)))
        self.chart.setMinimumHeight(116)

    def _drag(self, x: float, y: float) -> None:
        if curve := self.curve:
            nearest = np.hypot(curve.x - x, curve.y - y).argmin()
            set_threshold(self._workspace, curve.thresholds[nearest])

    def show_card(self, card: ScoreCard | None, baseline: Baseline | None) -> None:
        self.curve = ensemble = getattr(card.ensemble, self._name) if card else None
        if card is None:
            self.chart.clear_shapes()
            return
        other = getattr(baseline.curves, self._name) if baseline else None
        in_force, guides = card.roc_point, [chance_line(0, 1)]
        if self._name == "pr":
            share = card.confusion.support(card.positive) / (card.confusion.total or 1)
            in_force, guides = card.pr_point, [chance_line(share, share)]
        elif card.cost_line:
            x, y = zip(*card.cost_line, strict=True)
            guides.append(Line(x, y, pen(theme.now.second, 2)))
        bold, thin = pen(theme.now.accent, 2.4), pen(theme.now.quiet, 1.5, DASHED)
        if ensemble:
            fill = Area(ensemble.x, 0, ensemble.y, theme.veiled(theme.now.accent, 0.08))
            shapes: list[Shape] = [fill, *guides, Line(ensemble.x, ensemble.y, bold)]
            shapes += [Line(other.x, other.y, thin)] if other else []
            if in_force:
                shapes += [Dots(*in_force, theme.now.card, 13), Dots(*in_force, theme.now.ink, 9)]
            if in_force and card.threshold is not None:
                shapes.append(Note(*in_force, f"≥ {figure(card.threshold)}"))
            self.chart.show_shapes(shapes)
        else:
            name = card.classes[card.positive].title
            why = tr("None of these points is “{name}”.", name=name)
            if card.confusion.support(card.positive):
                why = tr("Every one of these points is “{name}”.", name=name)
            self.chart.show_shapes([], why)
        areas = [figure(curve.area if curve else None) for curve in (ensemble, other)]
        entries = [line_entry(f"{card.subject} {areas[0]}", bold)]
        if baseline:
            entries.append(line_entry(f"{baseline.name} {areas[1]}", thin))
        self.chart.show_key(entries)
