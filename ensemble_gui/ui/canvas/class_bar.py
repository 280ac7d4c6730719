"""The target's name, and its classes as chips or its numbers as a slider, to draw with."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFontMetrics, QMouseEvent
from PySide6.QtWidgets import QMenu, QToolButton

from ensemble_gui.model.data import edits
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import MAX_CLASSES
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.presenters.registry import classes, refit
from ensemble_gui.text.formatting import short
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.point_layer import scale_keys
from ensemble_gui.ui.symbols import class_icon
from ensemble_gui.ui.widgets.basic import (
    ask_name,
    described,
    discard,
    framed,
    literal,
    row,
    styled,
    tool_button,
)
from ensemble_gui.ui.widgets.fields import JumpSlider
from ensemble_gui.ui.widgets.offers import offer
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.ui.widgets.zoom import zoomed
from ensemble_gui.workspace.workspace import Workspace

ROOM_FOR_NAMES = 280
MOST_NAMED = 5
TARGET_WIDTH, SLIDER_WIDTH = 110, 90
CHIP_WIDTH, ROOM_FOR_CHIPS = 28, 300


def class_edits(experiment: Experiment) -> bool:
    return classes(experiment) and refit(experiment)


class _Chip(QToolButton):
    def __init__(self, rename: Callable[[], None]) -> None:
        super().__init__()
        self._rename = rename
        self.setCheckable(True)
        self.choices = QMenu(self)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._rename()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.choices.popup(event.globalPos())


class ClassBar(View):
    target_clicked = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.chips: list[_Chip] = []
        self._classes: tuple[Label, ...] = ()
        self._has_names = True
        self._row = row(gap=0)
        self.add_button = tool_button(tr("Add class"), self.add, "plus")
        offer(workspace, class_edits, self.add_button)
        self.target = tool_button(tr("Label"), self.target_clicked.emit)
        self.target.hide()
        about = tr("The value that Add, Brush and Relabel give to points.")
        self.slider = described(JumpSlider(), tr("Value to draw with"), about)
        self.slider.setRange(0, 100)
        self.slider.setValue(50)
        self.slider.setFixedWidth(SLIDER_WIDTH)
        self.slider.valueChanged.connect(self._choose_value)
        self.value = tool_button(tr("Value to draw with"), self.slider.setFocus, about=about)
        self.value.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._numbers = framed(row(self.slider, self.value, gap=0))
        self._numbers.hide()
        self._target_name = ""
        self.setLayout(row(self.target, self._row, self._numbers, self.add_button, gap=0))

    def _choose_value(self, percent: int) -> None:
        self.workspace.selection.active_share = percent / 100
        self.sync()

    def add(self) -> None:
        self.workspace.edit(tr("Add class"), edits.add_class)
        self.workspace.selection.activate_class(len(self.workspace.data.classes) - 1)

    def rename(self, index: int) -> None:
        key, name = self._classes[index].key, self._classes[index].name

        def rename(new_name: str) -> None:
            if (now := self.workspace.data.class_index(key)) is not None:
                change = partial(edits.rename_class, class_index=now, name=new_name)
                self.workspace.edit(tr("Rename class"), change)

        ask_name(self.chips[index], QPoint(), name, rename)

    def remove(self, index: int) -> None:
        self.workspace.edit(tr("Remove class"), lambda data: edits.remove_class(data, index))

    def sync(self) -> None:
        labels = self.workspace.data.classes
        if labels != self._classes:
            self._classes = labels
            for chip in self.chips:
                discard(chip)
            self.chips = [self._chip(index) for index in range(len(labels))]
            self.add_button.setEnabled(len(labels) < MAX_CLASSES)
            self._shape_chips()
        if (name := self.workspace.data.target_name) != self._target_name:
            self._name_target(name)
        plane, selection = self.workspace.camera.plane, self.workspace.selection
        self._numbers.setVisible(bool(plane.scale) and not plane.is_curve)
        if plane.scale and not plane.is_curve:
            self.value.setText(short(selection.active_value(plane.scale), 9))
            self.value.setIcon(class_icon(int(scale_keys(np.array(selection.active_share)))))
        for index, chip in enumerate(self.chips):
            chip.setChecked(index == self.workspace.selection.active_class)

    def _name_target(self, name: str) -> None:
        self._target_name = name
        about = tr("The model predicts “{name}”. Click to choose another column.", name=name)
        elided = QFontMetrics(theme.font()).elidedText(
            name, Qt.TextElideMode.ElideRight, TARGET_WIDTH
        )
        described(self.target, name, about).setText(f"{literal(elided)} ▾")
        self.target.setVisible(bool(name))

    def _chip(self, index: int) -> _Chip:
        label, count = self._classes[index], len(self._classes)
        chip = _Chip(rename := partial(self.rename, index))
        chip.choices.addAction(tr("Rename class"), rename)
        remove = chip.choices.addAction(
            tr("Remove class and its points"), partial(self.remove, index)
        )
        offer(self.workspace, refit, remove)
        about = tr(
            "Draw with “{name}”. Double-click renames; right-click removes.", name=label.title
        )
        described(chip, label.name, about).setIcon(class_icon(label.key))
        if count <= MOST_NAMED:
            metrics, room = QFontMetrics(theme.font()), ROOM_FOR_NAMES // count
            chip.setText(literal(metrics.elidedText(label.name, Qt.TextElideMode.ElideRight, room)))
        else:
            styled(chip, "rail")
        chip.clicked.connect(lambda: self.workspace.selection.activate_class(index))
        self._row.addWidget(chip)
        chip.ensurePolished()  # Which enlarges it, if need be, before it is given its size.
        return chip

    @property
    def _chip_width(self) -> int:
        return zoomed(self, min(CHIP_WIDTH, ROOM_FOR_CHIPS // max(len(self.chips), 1)))

    @property
    def bare_width(self) -> int:
        """Without the classes' names."""
        buttons = (
            each for each in (self.target, self._numbers, self.add_button) if not each.isHidden()
        )
        return self._chip_width * len(self.chips) + sum(b.sizeHint().width() for b in buttons)

    @property
    def names_width(self) -> int:
        return sum(map(self._name_width, self.chips))

    def _name_width(self, chip: _Chip) -> int:
        metrics = QFontMetrics(theme.font(zoomed(self, theme.TEXT_PIXELS)))
        return metrics.horizontalAdvance(f"{chip.text()}  ") if chip.text() else 0

    def show_names(self, has_names: bool) -> None:
        if has_names != self._has_names:
            self._has_names = has_names
            self._shape_chips()

    def set_zoom(self, _zoom: float) -> None:
        self._shape_chips()

    def _shape_chips(self) -> None:
        styles = Qt.ToolButtonStyle
        for chip in self.chips:
            name = self._name_width(chip) if self._has_names else 0
            chip.setFixedSize(self._chip_width + name, zoomed(self, CHIP_WIDTH))
            chip.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if name else styles.ToolButtonIconOnly
            )
