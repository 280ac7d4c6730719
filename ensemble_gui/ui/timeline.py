"""Step, scrub and play through the first t members."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSlider

from ensemble_gui.model.readouts import Position, position
from ensemble_gui.model.words import figure, percent, tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.fields import JumpSlider
from ensemble_gui.ui.view import View
from ensemble_gui.ui.widgets import action_button, column, described, label, row
from ensemble_gui.workspace.messages import ask
from ensemble_gui.workspace.workspace import Workspace

SLOWEST_MILLISECONDS, FASTEST_MILLISECONDS = 900, 30
PLAY_MILLISECONDS = 15_000  # About how long a long ensemble takes to play.


class Timeline(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.position: Position | None = None
        self.slider: QSlider = described(
            JumpSlider(), tr("Timeline"), tr("Drag to see the ensemble of only the first members.")
        )
        self.slider.valueChanged.connect(self.go_to)
        self.place, self.detail = label(role="heading"), label(role="quiet")
        for text in (self.place, self.detail):
            text.setAlignment(Qt.AlignmentFlag.AlignRight)
            text.setFixedWidth(168)
        self._buttons = row(gap=0)
        self.setLayout(row(self._buttons, (self.slider, 1), column(self.place, self.detail, gap=0)))
        self._player = QTimer(self)
        self._player.timeout.connect(self._advance)
        self._play_action: QAction | None = None
        self.watch(lambda: ask(position, workspace.lens), self._show)

    def add_buttons(self, actions: dict[str, QAction]) -> None:
        self._play_action = actions["play"]
        for name in ("first", "back", "play", "forward", "last"):
            self._buttons.addWidget(action_button(actions[name]))

    @property
    def length(self) -> int:
        return self.position.length if self.position else 0

    @property
    def number(self) -> int:
        return self.workspace.lens.reach(self.length)

    @property
    def is_playing(self) -> bool:
        return self._player.isActive()

    def go_to(self, number: int) -> None:
        self._set_playing(False)
        self._go_to(number)

    def step(self, by: int) -> None:
        self.go_to(self.number + by)

    def toggle_play(self) -> None:
        if not self.is_playing and self.number == self.length:
            self._go_to(1)
        self._set_playing(not self.is_playing and self.length > 1)

    def _go_to(self, number: int) -> None:
        # At the end it stays at the end, even when an edit lengthens the ensemble.
        self.workspace.go_to(None if number >= self.length else max(number, 1))

    def _set_playing(self, is_playing: bool) -> None:
        if is_playing == self.is_playing:
            return
        if is_playing:
            pace = PLAY_MILLISECONDS // self.length
            self._player.start(min(max(pace, FASTEST_MILLISECONDS), SLOWEST_MILLISECONDS))
        else:
            self._player.stop()
        if self._play_action:
            self._play_action.setIcon(theme.icon("pause" if is_playing else "play"))

    def _advance(self) -> None:
        if self.position and self.position.number != self.workspace.lens.current(self.length) + 1:
            return  # The last step has not been seen yet.
        stride = max(1, self.length * self._player.interval() // PLAY_MILLISECONDS)
        self._go_to(self.number + stride)
        self._set_playing(self.number < self.length)

    def sync(self) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setRange(1, max(self.length, 1))
            self.slider.setValue(self.number)
        self.slider.setEnabled(self.length > 1)

    def _show(self, found: Position | None) -> None:
        self.position = found
        self.sync()
        if found is None:
            self._set_playing(False)
            self.place.clear()
            self.detail.clear()
            return
        self.place.setText(
            tr(
                "{unit} {number:,} of {length:,}",
                unit=tr(found.unit),
                number=found.number,
                length=found.length,
            )
        )
        if found.is_boosted:
            self.detail.setText(f"ε = {figure(found.error)}   α = {figure(found.weight)}")
        else:
            self.detail.setText(tr("its training error {share}", share=percent(found.error, 1)))
