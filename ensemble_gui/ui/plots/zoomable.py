"""A plot that the user can zoom into and pan, and whose lower axis can be logarithmic."""

import math

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox

from ensemble_gui.model.arrays import Floats
from ensemble_gui.presenters.view_state import Extent
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.plots.base import ARROWS, ZOOM_STEP, Plot
from ensemble_gui.ui.plots.frame import Frame, LogFrame
from ensemble_gui.ui.widgets.basic import button, described

LEAST_SHARE = 1e-3
PAN_PIXELS = 40
_ZOOM_POWERS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


class ZoomablePlot(Plot):
    """The part in view is kept as shares of the whole, so it survives a change of the data."""

    zoom_axes = (True, True)  # Across and up.
    _is_log = False
    _start, _share = np.zeros(2), np.ones(2)  # Across and up. Replaced, never changed.

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.whole = button(tr("Show all"), tr("Zoom out to the whole chart (F)."), self.fit)
        self.whole.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.whole.setParent(self)
        self.whole.hide()
        self.log: QCheckBox | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.resized.connect(self._place_buttons)

    def offer_log(self) -> None:
        """Add a tick box that makes the lower axis logarithmic. Its range must lie above 0."""
        about = tr("Make this axis logarithmic, to see the first rounds and the last at once.")
        self.log = described(QCheckBox(tr("Log scale"), self), tr("Log scale"), about)
        self.log.clicked.connect(self.set_log)
        self.log.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._place_buttons()

    def set_log(self, is_log: bool) -> None:
        self._is_log = is_log
        if self.log:
            self.log.setChecked(is_log)
        self.fit()

    def set_names(self, across: str, up: str) -> None:
        if self.is_zoomed_in and (across, up) != self.names:  # It is another chart now.
            self.fit()
        super().set_names(across, up)

    @property
    def is_zoomed_in(self) -> bool:
        return bool((self._share < 1).any())

    def copy_zoom(self, other: "ZoomablePlot") -> None:
        """Show the same part as another plot, on the same kind of axis."""
        self._is_log, self._start, self._share = other._is_log, other._start, other._share
        self.reframe()

    def fit(self) -> None:
        self._look(np.zeros(2), np.ones(2))

    def zoom_by(self, factor: float, pivot: QPointF | None = None) -> None:
        x, y = (0.5, 0.5) if pivot is None else self.inside(pivot) / self._pixels
        share = np.where(self.zoom_axes, self._share / factor, 1).clip(LEAST_SHARE, 1)
        share[share > 0.999] = 1
        self._look(self._start + np.clip((x, 1 - y), 0, 1) * (self._share - share), share)

    def pan_by(self, right: float, down: float) -> None:
        """Move the picture by so many pixels."""
        self._look(self._start + np.array([-right, down]) / self._pixels * self._share, self._share)

    @property
    def _pixels(self) -> Floats:
        return np.array([self.frame.width, self.frame.height], dtype=float)

    def _look(self, start: Floats, share: Floats) -> None:
        self._start, self._share = start.clip(0, 1 - share), share
        self.whole.setVisible(self.is_zoomed_in)
        self.reframe()
        self.viewport().update()

    def _frame_for(self, ranges: tuple[Extent, Extent], width: int, height: int) -> Frame:
        (left, right), up = ranges
        is_log = self._is_log and left > 0
        whole = ((math.log10(left), math.log10(right)) if is_log else (left, right)), up
        across, up = (
            (low + start * (high - low), high - (1 - start - share) * (high - low))
            for (low, high), start, share in zip(
                whole, self._start.tolist(), self._share.tolist(), strict=True
            )
        )
        return (LogFrame if is_log else Frame)(across, up, max(width, 1), max(height, 1))

    def _place_buttons(self) -> None:
        if self.is_zoomed_in:
            corner = self.outside((self.frame.width, 0)).toPoint()
            self.whole.adjustSize()
            self.whole.move(corner.x() - self.whole.width(), corner.y())
        if self.log:
            self.log.resize(self.log.sizeHint().width(), round(19 * self.zoom))
            self.log.move(0, self.height() - self.log.height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(ZOOM_STEP ** (turn.y() / 120), event.position())
        elif self.is_zoomed_in:
            self.pan_by(turn.x() * PAN_PIXELS / 120, turn.y() * PAN_PIXELS / 120)
        else:
            event.ignore()  # It scrolls the panel.

    def _takes(self, key: int) -> bool:
        return key in _ZOOM_POWERS or (self.is_zoomed_in and key in (*ARROWS, Qt.Key.Key_F))

    def event(self, event: QEvent) -> bool:
        # With the focus here, these keys come before the window's own.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
            event.setAccepted(is_plain and self._takes(event.key()))
            return True
        return bool(super().event(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._takes(event.key()):
            event.ignore()
        elif (key := Qt.Key(event.key())) in _ZOOM_POWERS:
            self.zoom_by(ZOOM_STEP ** _ZOOM_POWERS[key])
        elif key in ARROWS:
            self.pan_by(*(-PAN_PIXELS * way for way in ARROWS[key]))
        else:
            self.fit()
