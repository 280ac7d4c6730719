"""The key beneath the canvas."""

from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from ensemble_gui.presenters.explanations.base import Mark
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.canvas.overlays import draw_mean
from ensemble_gui.ui.plots.legend import Entry, patch_entry, symbol_entry
from ensemble_gui.ui.plots.region_image import hatching, tie_colour
from ensemble_gui.ui.plots.symbols import Symbol, pen
from ensemble_gui.workspace.workspace import Workspace

WRONG = {
    "train": phrase("ensemble wrong"),
    "test": phrase("wrong, held out"),
    "folds": phrase("wrong in k-fold"),
    "oob": phrase("wrong out-of-bag"),
}


def _hollow(painter: QPainter) -> None:
    painter.setPen(pen(theme.now.quiet, 1.5))
    painter.drawEllipse(QPointF(), 4, 4)


def _two_sizes(painter: QPainter) -> None:
    painter.setPen(pen(theme.now.card, 0.1))
    painter.setBrush(QColor(theme.now.quiet))
    painter.drawEllipse(QPointF(-6, 0), 2, 2)
    painter.drawEllipse(QPointF(3, 0), 5.5, 5.5)


def _sticks(painter: QPainter) -> None:
    painter.setPen(pen(theme.now.ink, 2))
    painter.drawLine(QPointF(-3, 0), QPointF(-3, -8))
    painter.drawLine(QPointF(3, 0), QPointF(3, 6))


def _mean(painter: QPainter) -> None:
    draw_mean(painter, QPointF(), QColor(theme.now.quiet), 0.85)


def key_entries(
    workspace: Workspace, marks: tuple[Mark, ...], shows_means: bool, has_ties: bool
) -> list[Entry]:
    """Whatever may come and go keeps its place, so that the plot keeps its height."""
    experiment, possible = workspace.experiment, workspace.explanation.member_marks
    entries = [symbol_entry(c.name, Symbol.TRAINING, c.key) for c in experiment.data.classes]
    if experiment.data.held_out.any():
        entries.append(Entry(tr("held out"), _hollow))
    if "wrong" in possible:
        ring = symbol_entry(tr("member wrong"), Symbol.MEMBER_WRONG, diameter=14)
        entries.append(replace(ring, is_shown="wrong" in marks))
    wrong = symbol_entry(tr(WRONG[experiment.scored_set]), Symbol.ENSEMBLE_WRONG)
    entries.append(Entry(tr("class mean"), _mean, room_for=wrong.text) if shows_means else wrong)
    if "weight" in possible:
        entries.append(Entry(tr("weight"), _two_sizes, is_shown="weight" in marks))
    if "residual" in possible:
        entries.append(Entry(tr("residual"), _sticks, is_shown="residual" in marks))
    if experiment.method.combiner.needs_majority:
        return [*entries, patch_entry(tr("rejected"), hatching())]
    return [*entries, patch_entry(tr("tie"), tie_colour(), has_ties)]
