"""One control for each type of setting."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QValidator,
    QWheelEvent,
)
from PySide6.QtWidgets import QDoubleSpinBox, QGridLayout, QPlainTextEdit, QSlider, QStyle, QWidget

from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.ensembles.methods import Committee
from ensemble_gui.model.ensembles.sampling import PointLists
from ensemble_gui.model.limits import MAX_WEIGHT, InputError
from ensemble_gui.model.settings import Range
from ensemble_gui.presenters.values import parse_number
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.widgets.basic import column, described, label, row, tool_button
from ensemble_gui.ui.widgets.zoom import zoomed
from ensemble_gui.workspace.workspace import Workspace

HANDLE_PIXELS = 16
WEIGHT_STOPS = [tenths / 10 for tenths in range(51)]
AT_ONCE = 5


class JumpSlider(QSlider):
    """A slider whose handle goes straight to where it is clicked."""

    def __init__(self, workspace: Workspace | None = None) -> None:
        """With a workspace, each drag is one step to undo."""
        super().__init__(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.marked: int | None = None
        if workspace:
            self.sliderPressed.connect(workspace.begin_gesture)
            self.sliderReleased.connect(workspace.end_gesture)

    def set_zoom(self, zoom: float) -> None:
        """Rounded one by one, the handle's sizes would not add up, and Qt would draw it square."""
        radius, line = round(HANDLE_PIXELS / 2 * zoom), round(2 * zoom)
        self.setStyleSheet(
            f"QSlider::groove:horizontal {{ height: {2 * line}px; border-radius: {line}px }}"
            f"QSlider::handle:horizontal {{ width: {2 * (radius - line)}px; "
            f"margin: {line - radius}px 0; border-radius: {radius}px }}"
        )

    def mark(self, value: int | None) -> None:
        if value != self.marked:
            self.marked = value
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.marked is not None:
            low, high, handle = self.minimum(), self.maximum(), zoomed(self, HANDLE_PIXELS)
            x = QStyle.sliderPositionFromValue(low, high, self.marked, self.width() - handle)
            x += handle // 2
            with QPainter(self) as painter:
                painter.fillRect(x - 1, 0, 3, self.height(), QColor(theme.now.second))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            handle = zoomed(self, HANDLE_PIXELS)
            along, room = event.position().x() - handle / 2, self.width() - handle
            low, high = self.minimum(), self.maximum()
            self.setValue(QStyle.sliderValueFromPosition(low, high, round(along), room))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the panel must not change a setting on the way.


class StopSlider(JumpSlider):
    """A slider over a list of values."""

    def __init__(
        self, workspace: Workspace | None, stops: list[Any], picked: Callable[[Any], object]
    ) -> None:
        super().__init__(workspace)
        self.stops = stops
        self.setRange(0, len(stops) - 1)
        self.valueChanged.connect(lambda index: picked(stops[index]))

    def show_value(self, value: float) -> None:
        with QSignalBlocker(self):
            self.setValue(int(np.abs(np.subtract(self.stops, value)).argmin()))


def count_stops(low: float, high: float) -> list[int]:
    """Every small count, then ever coarser round ones."""
    coarse = [range(1, 20), range(20, 100, 5), range(100, 500, 25), range(500, int(high) + 1, 100)]
    return [stop for stops in coarse for stop in stops if low <= stop <= high]


class NumberBox(QDoubleSpinBox):
    """A whole or decimal number, shown without trailing zeros."""

    def __init__(self, allowed: Range, is_whole: bool, picked: Callable[[Any], object]) -> None:
        super().__init__()
        self.setDecimals(0 if is_whole else 6)
        self.setRange(allowed.low, allowed.high)
        self.setKeyboardTracking(False)
        self.setCorrectionMode(QDoubleSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumWidth(58)
        if not is_whole:
            self.setSingleStep(0.05 if self.maximum() <= 2 else 0.5)
        self.valueChanged.connect(lambda value: picked(round(value) if is_whole else value))

    def textFromValue(self, value: float) -> str:
        return np.format_float_positional(value, 6, trim="-")

    def valueFromText(self, text: str) -> float:
        typed = _typed_number(text.removesuffix(self.suffix()))
        return self.value() if typed is None else min(max(typed, self.minimum()), self.maximum())

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        # Anything may be typed: Qt would drop the digit that passes the limit, making 5000 500.
        return QValidator.State.Acceptable, text, position

    def show_value(self, value: float) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            is_applied = self.valueFromText(self.text()) == self.value()
            if is_applied and (event.matches(keys.Undo) or event.matches(keys.Redo)):
                return False  # The setting is undone, not its last keystroke.
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def _typed_number(text: str) -> float | None:
    try:
        return parse_number(text)
    except InputError:
        return None


class ListsBox(QPlainTextEdit):
    """Point numbers, one line for each member. They apply on Enter, or on leaving the box."""

    finished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setPlaceholderText("1 2 2 5 8\n3 4 7 7 9")
        self.setTabChangesFocus(True)
        self.setFixedHeight(76)
        self._shown: PointLists | None = None

    def show_value(self, lists: PointLists, data: Dataset) -> None:
        if lists != self._shown:
            self._shown = lists
            rows = ([n - 1 for n in points if n <= len(data)] for points in lists)
            tags = (data.tags(np.array(each, dtype=np.intp)) for each in rows)
            self.setPlainText("\n".join(" ".join(map(str, each)) for each in tags))

    def value(self, data: Dataset) -> PointLists:
        lines = [re.findall(r"[^\s,;\uff0c、]+", line) for line in self.toPlainText().splitlines()]
        numbers = {str(tag): n for n, tag in enumerate(data.tags(np.arange(len(data))), 1)}
        for word in (word for line in lines for word in line):
            if word not in numbers:
                raise InputError(tr("There is no point “{word}”.", word=word))
        self._shown = tuple(tuple(map(numbers.__getitem__, line)) for line in lines if line)
        return self._shown

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finished.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.document().isModified():
            self.finished.emit()


class MemberWeights(QWidget):
    """Live sliders for the weights of a bag's or a forest's members, a few at a time."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._first = workspace, 0
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setColumnStretch(1, 1)
        self.lines = []
        for line in range(AT_ONCE):
            pick = partial(self._set, line)
            slider = described(StopSlider(workspace, WEIGHT_STOPS, pick), tr("Weight"))
            box = described(NumberBox(Range(0, MAX_WEIGHT), False, pick), tr("Weight"))
            box.setFixedWidth(64)
            self.lines.append((label(role="quiet"), slider, box))
            for place, widget in enumerate(self.lines[-1]):
                grid.addWidget(widget, line, place)
        earlier = tool_button(tr("Earlier members"), partial(self._turn, -AT_ONCE), "left")
        self.later = tool_button(tr("Later members"), partial(self._turn, AT_ONCE), "right")
        self.setLayout(
            column(row(label(tr("Member weights")), None, earlier, self.later), grid, gap=2)
        )

    def _turn(self, by: int) -> None:
        self._first += by
        self.sync()

    def _set(self, line: int, weight: float) -> None:
        method = self._workspace.experiment.method
        assert isinstance(method, Committee)
        changed = method.with_weight(self._first + line, weight)
        self._workspace.change(tr("Change weight"), lambda experiment: experiment.using(changed))

    def sync(self) -> None:
        method = self._workspace.experiment.method
        assert isinstance(method, Committee)
        weights = method.typed_weights
        self._first = min(max(self._first, 0), (len(weights) - 1) // AT_ONCE * AT_ONCE)
        for member, (number, slider, box) in enumerate(self.lines, self._first):
            for widget in (number, slider, box):
                widget.setVisible(member < len(weights))
            if member < len(weights):
                number.setText(str(member + 1))
                slider.show_value(weights[member])
                box.show_value(weights[member])
