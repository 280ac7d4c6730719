"""The key beneath the canvas, whose entries are switches for their layers."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ensemble_gui.model.analysis.planes import Plane
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.member_kind import VALUES
from ensemble_gui.presenters.fresh import shows_best
from ensemble_gui.presenters.small_chart import round_step
from ensemble_gui.presenters.view_state import Layer
from ensemble_gui.text.formatting import short
from ensemble_gui.text.translation import phrase, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.canvas.overlays import best_pen, draw_mean
from ensemble_gui.ui.plots.curve_layer import BOLD, SPREAD_OPACITY
from ensemble_gui.ui.plots.legend import Entry, Legend, line_entry, patch_entry, symbol_entry
from ensemble_gui.ui.plots.point_layer import FADED, MOST_NUMBERED, scale_keys
from ensemble_gui.ui.plots.region_image import SCALE_TINT, hatching, tie_colour, tint
from ensemble_gui.ui.symbols import Symbol, draw_symbol, pen
from ensemble_gui.ui.widgets.basic import described
from ensemble_gui.workspace.workspace import Workspace

WRONG = {
    "train": phrase("wrong in training"),
    "test": phrase("wrong, held out"),
    "folds": phrase("wrong in k-fold"),
    "oob": phrase("wrong out-of-bag"),
}
HEADING = -1  # In place of a class's key. The numbers of a scale count down from it.
SELF_EVIDENT = ("regions", "numbers")  # Only switches, so a figure's key leaves them out.


def _dot(painter: QPainter, radius: float, x: float = 0, opacity: float = 1) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.veiled(theme.now.quiet, opacity))
    painter.drawEllipse(QPointF(x, 0), radius, radius)


def _hollow(painter: QPainter) -> None:
    painter.setPen(pen(theme.now.quiet, 1.5))
    painter.drawEllipse(QPointF(), 4, 4)


def _ringed(painter: QPainter) -> None:
    _dot(painter, 3.5)
    draw_symbol(painter, QPointF(), Symbol.MEMBER_WRONG, 0, 14)


def _two_sizes(painter: QPainter) -> None:
    _dot(painter, 2, -6)
    _dot(painter, 5.5, 3)


def _sticks(painter: QPainter) -> None:
    painter.setPen(pen(theme.now.ink, 2))
    painter.drawLine(QPointF(-3, 0), QPointF(-3, -8))
    painter.drawLine(QPointF(3, 0), QPointF(3, 6))


def _mean(painter: QPainter) -> None:
    draw_mean(painter, QPointF(), QColor(theme.now.quiet), 0.85)


def _regions(keys: list[int], painter: QPainter) -> None:
    for left, key in zip((-7, 0), keys, strict=False):
        painter.fillRect(QRectF(left, -6, 7, 12), tint(key))
    painter.setPen(pen(theme.now.ink))
    painter.drawLine(QPointF(0, -5.5), QPointF(0, 5.5))


def _numeral(painter: QPainter) -> None:
    painter.setFont(theme.font(11, bold=True))
    painter.setPen(QColor(theme.now.ink))
    painter.drawText(QRectF(-9, -9, 18, 18), Qt.AlignmentFlag.AlignCenter, "#")


def _scale(painter: QPainter) -> None:
    for step in range(7):
        colour = theme.blend(theme.now.card, theme.scale_colour(step / 6), SCALE_TINT)
        painter.fillRect(QRectF(2 * step - 7, -6, 2, 12), colour)


def point_entries(data: Dataset, plane: Plane) -> dict[Layer | int, Entry]:
    entries: dict[Layer | int, Entry] = {}
    if plane.scale and not plane.is_curve:
        entries[HEADING] = Entry(f"{data.target_name or 'y'}:", None)
        low, high = plane.scale
        step = round_step((high - low) / 6)
        values = np.arange(np.ceil(low / step), np.floor(high / step) + 1) * step
        for place, (value, key) in enumerate(
            zip(values, scale_keys(plane.shares(values)), strict=True)
        ):
            entries[HEADING - 1 - place] = symbol_entry(short(value, 9), Symbol.TRAINING, int(key))
    elif data.target_name and data.classes:
        entries[HEADING] = Entry(f"{data.target_name}:", None)
    entries |= {
        label.key: symbol_entry(label.name, Symbol.TRAINING, label.key) for label in data.classes
    }
    if data.held_out.any():
        entries["held-out"] = Entry(tr("held out"), _hollow)
    return entries


def _entries(workspace: Workspace, present: set[Layer], is_flat: bool) -> dict[Layer | int, Entry]:
    """What comes and goes with the timeline is last, so that the rest keeps its place."""
    experiment, data, marks = workspace.experiment, workspace.data, workspace.playhead.explanation
    plane, accent = workspace.camera.plane, theme.now.accent
    entries, keys = point_entries(data, plane), [label.key for label in data.classes]
    if "flipped" in present:
        entries["flipped"] = symbol_entry(
            tr("flipped label") if keys else tr("outlier"), Symbol.FLIPPED
        )
    if plane.is_curve:
        name = tr("score") if keys else tr("prediction")
        text, colour = (tr("tree"), theme.now.second) if is_flat else (name, accent)
        entries["curve"] = replace(line_entry(text, pen(colour, BOLD)), room_for=name)
    if keys:
        entries["regions"] = Entry(tr("regions"), partial(_regions, keys), keys)
    elif not plane.is_curve:
        entries["regions"] = Entry(tr("prediction"), _scale)
    if 0 < len(data) <= MOST_NUMBERED:
        entries["numbers"] = Entry(tr("numbers"), _numeral)

    passing: dict[Layer, Entry] = {}
    if shows_best(experiment, plane):
        passing["best"] = line_entry(tr("best possible"), best_pen())
    means, mistakes = tr("class mean"), tr(WRONG[experiment.scored_set])
    if "means" in present:  # They are a member's, and take the place of the ensemble's mistakes.
        passing["means"] = Entry(means, _mean, room_for=mistakes)
    elif plane.is_curve and experiment.member_kind is VALUES:
        passing["members"] = line_entry(tr("members"), pen(theme.veiled(accent, 0.5)))
        passing["spread"] = patch_entry(tr("middle 80%"), theme.veiled(accent, SPREAD_OPACITY))
    elif keys:
        passing["mistakes"] = replace(symbol_entry(mistakes, Symbol.ENSEMBLE_WRONG), room_for=means)
    of_member: dict[Layer, Entry] = {
        "wrong": Entry(tr("member wrong"), _ringed),
        "weight": Entry(tr("weight"), _two_sizes),
        "residual": Entry(tr("residual"), _sticks),
        "sample": Entry(tr("left out"), partial(_dot, radius=5, opacity=FADED)),
    }
    passing |= {layer: each for layer, each in of_member.items() if layer in marks.member_marks}
    if experiment.method.combiner.needs_majority:
        passing["rejections"] = patch_entry(tr("rejected"), hatching())
    elif keys:
        passing["ties"] = patch_entry(tr("tie"), tie_colour())
    for layer, entry in passing.items():
        entries[layer] = replace(entry, is_shown=layer in present)
    return entries


class Switch(QAbstractButton):
    """Lies over an entry, which the key paints."""

    def __init__(self, key: QWidget) -> None:
        super().__init__(key)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys to the canvas.
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or self.underMouse():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(pen(theme.now.ink if self.hasFocus() else theme.now.line))
                painter.setBrush(theme.veiled(theme.now.ink, 0.06))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)


class Key(Legend):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._layers: list[Layer | int] = []  # Of the entries on show.
        self.switches: dict[Layer | int, Switch] = {}
        self._asked: object = None
        self.is_printed = False  # It then lists only what is drawn.

    def show_layers(self, present: set[Layer], is_flat: bool = False) -> None:
        """`present` are the layers that have something to draw just now, switched on or not."""
        workspace, state = self._workspace, self._workspace.view_state
        off = state.hidden | state.hidden_classes
        # A frame asks several times, and an experiment's entries are not quick to make.
        if (
            asked := (
                workspace.experiment,
                workspace.camera.plane,
                present,
                is_flat,
                off,
                self.is_printed,
            )
        ) == self._asked:
            return
        self._asked, entries = asked, {}
        for layer, entry in _entries(workspace, present, is_flat).items():
            if not (self.is_printed and (layer in off or layer in SELF_EVIDENT)):
                entries[layer] = replace(entry, is_on=layer not in off)
        self._layers = [layer for layer, entry in entries.items() if entry.is_shown]
        self.show_entries(list(entries.values()))

    def arrange(self) -> None:
        super().arrange()
        for layer, (entry, _, box) in zip(self._layers, self.placed, strict=True):
            if isinstance(layer, int) and layer <= HEADING:
                continue
            if (switch := self.switches.get(layer)) is None:
                switch = self.switches[layer] = Switch(self)
                switch.clicked.connect(lambda _, layer=layer: self._workspace.camera.switch(layer))
            about = tr("Show or hide “{name}”, here and in exported figures.", name=entry.text)
            described(switch, entry.text, about).setChecked(entry.is_on)
            box = box.adjusted(-2 * bool(box.left()), 0, 5, 0)
            switch.setGeometry(QRectF(box.topLeft() * self.zoom, box.size() * self.zoom).toRect())
        for layer, switch in self.switches.items():
            switch.setVisible(layer in self._layers)
