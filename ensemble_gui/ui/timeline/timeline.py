"""Step, scrub and play through the first t members."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout

from ensemble_gui.model.lens import Lens
from ensemble_gui.presenters.explanations import MOST_PHASES
from ensemble_gui.presenters.position import Position, position
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.symbols import class_icon
from ensemble_gui.ui.timeline.thumbnails import ThumbnailStrip
from ensemble_gui.ui.widgets.basic import (
    Choice,
    action_button,
    button,
    column,
    described,
    framed,
    label,
    row,
    say,
    styled,
    tip,
)
from ensemble_gui.ui.widgets.fields import JumpSlider
from ensemble_gui.ui.widgets.offers import members, offer
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.workspace import Workspace

SLOWEST_MILLISECONDS, FASTEST_MILLISECONDS = 900, 30
TITLE_WIDTH = 62
PHASE_MILLISECONDS = 1_800  # Time to read a caption.
PLAY_MILLISECONDS = 15_000  # About how long a long ensemble takes to play.


class Timeline(View):
    def __init__(self, workspace: Workspace, strip: ThumbnailStrip) -> None:
        super().__init__(workspace)
        self._strip = strip
        self.position: Position | None = None
        self.slider = described(
            JumpSlider(), tr("Timeline"), tr("Drag to see the ensemble of only the first members.")
        )
        self.slider.valueChanged.connect(self.go_to)
        offer(workspace, members, self.slider)
        self.place, self.detail = (
            Readout(13, True),
            Readout(12, align=Qt.AlignmentFlag.AlignRight, wraps=True),
        )
        self._buttons = row(gap=0)
        self.everyone = button(
            tr("Count all"),
            tr("Undo all muting and soloing."),
            lambda: workspace.look(lens=Lens(workspace.lens.size, output=workspace.lens.output)),
        )
        self.output = Choice(
            tr("Tree for"),
            tr(
                "Each round has a tree for every class. Choose whose trees and residuals are shown."
            ),
            lambda output: workspace.playhead.adjust_lens(output=output),
        )
        self.output.setFixedWidth(112)
        self._output_box = column(label(tr("Tree for"), "quiet"), self.output, None, gap=2)
        self._outputs = framed(self._output_box)
        self.caption_title = label(role="quiet", wrap=True)
        self.caption_title.setFixedWidth(TITLE_WIDTH)
        self._members = framed(row(self.caption_title, (strip, 1), gap=2))
        self._controls = row(self._buttons, (self.slider, 100), None)
        self.stopped = label(role="alarm")
        self.stopped.setToolTip(tip(tr("Findings, under “What goes wrong?”, says why.")))
        words = row(self.place, self.stopped, (self.detail, 1), margin=2)
        last_line = row(self._outputs, (self._members, 100), None, self.everyone)
        self.setLayout(column(words, self._controls, last_line, gap=0))
        self._player = QTimer(self)
        self._player.timeout.connect(self._advance)
        self._play_action: QAction | None = None
        self.watch(lambda: ask(position, workspace.lens), self._show)

    def add_buttons(self, actions: dict[str, QAction]) -> None:
        self._play_action = actions["play"]
        for name in ("first", "back", "play", "forward", "last"):
            self._buttons.addWidget(action_button(actions[name]))
        self._controls.addWidget(styled(action_button(actions["thumbnails"]), "fold"))

    def show_thumbnails(self, is_shown: bool) -> None:
        self._members.setVisible(is_shown)
        ways = QBoxLayout.Direction
        self._output_box.setDirection(ways.TopToBottom if is_shown else ways.LeftToRight)

    @property
    def length(self) -> int:
        return self.position.length if self.position else 0

    @property
    def number(self) -> int:
        return self.workspace.lens.reach(self.length)

    @property
    def is_playing(self) -> bool:
        return self._player.isActive()

    def pause(self) -> None:
        self._set_playing(False)

    def go_to(self, number: int) -> None:
        self.pause()
        self._go_to(number)

    @property
    def _is_at_end(self) -> bool:
        last_phases = (None, *self.workspace.playhead.explanation.phases[-1:])
        is_last = self.number == self.length and self.workspace.playhead.phase in last_phases
        return is_last or not self.length

    def step(self, by: int) -> None:
        self.pause()
        self._step(by)

    def _step(self, by: int) -> None:
        """By members or, within a round, by phases."""
        phase, count = (
            self.workspace.view_state.phase,
            len(self.workspace.playhead.explanation.phases),
        )
        if phase is None or not count:
            if by == 1 and self.number + 1 == self.length:  # The last member gets its turn too.
                self.workspace.playhead.go_to(self.length)
            else:
                self._go_to(self.number + by)
            return
        last = self.length * count - 1
        place = min(max((self.number - 1) * count + phase + by, 0), max(last, 0))
        member, phase_number = divmod(place, count)
        self._go_to(member + 1)
        self.workspace.look(phase=phase_number)

    def toggle_play(self) -> None:
        if not self.is_playing and self._is_at_end:
            self._step(-self.length * MOST_PHASES)
        self._set_playing(not self.is_playing and not self._is_at_end)

    def _go_to(self, number: int) -> None:
        # At the end it stays at the end, even when an edit lengthens the ensemble.
        # A model that stopped early has its end spelt out, or it would go back to its best round.
        end = self.length if self.workspace.experiment.method.default_size else None
        self.workspace.playhead.go_to(end if number >= self.length else max(number, 1))

    def _set_playing(self, is_playing: bool) -> None:
        if is_playing == self.is_playing:
            return
        if is_playing:
            pace = min(
                max(PLAY_MILLISECONDS // self.length, FASTEST_MILLISECONDS), SLOWEST_MILLISECONDS
            )
            self._player.start(
                pace if self.workspace.view_state.phase is None else PHASE_MILLISECONDS
            )
        else:
            self._player.stop()
        if self._play_action:
            self._play_action.setIcon(theme.icon("pause-solid" if is_playing else "play-solid"))

    @property
    def _is_caught_up(self) -> bool:
        found = self.position
        return found is None or found.number == self.workspace.lens.current(found.length) + 1

    def _advance(self) -> None:
        if not self._is_caught_up:
            return  # The last step has not been seen yet.
        stride = max(1, self.length * self._player.interval() // PLAY_MILLISECONDS)
        self._step(stride if self.workspace.view_state.phase is None else 1)
        if self._is_at_end and self.workspace.view_state.phase is None:
            self._go_to(self.length)  # Playing ends on the finished ensemble.
        self._set_playing(not self._is_at_end)

    def sync(self) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setRange(1, max(self.length, 1))
            self.slider.setValue(self.number)
        self.slider.setEnabled(self.length > 1)
        self.slider.mark(self.workspace.experiment.method.best_size)
        self._strip.set_length(self.length)
        say(self.caption_title, tr(self.workspace.playhead.explanation.caption_title))
        classes = self.position.tree_classes if self.position else ()
        names, output = dict(enumerate(c.title for c in classes)), self.workspace.lens.output
        self.output.offer(names, min(output, len(names) - 1), lambda k: class_icon(classes[k].key))
        self._outputs.setVisible(bool(classes))
        self.everyone.setVisible(bool(self.workspace.lens.muted or self.workspace.lens.soloed))
        if self._is_caught_up:
            self._describe(self.position)

    def _show(self, found: Position | None) -> None:
        self.position = found
        say(self.stopped, tr("stopped early") if found and found.is_stopped else "")
        if found is None:
            self.pause()
        self.sync()
        if not self._is_caught_up:  # In a scrub, the words keep pace with the picture.
            self._describe(found)

    def _describe(self, found: Position | None) -> None:
        if found is None:
            self.place.clear()
            self.detail.clear()
            return
        self.place.make_room_for(found.last_title, found.title)  # A scrub then moves nothing.
        self.place.setText(found.title)
        lens = self.workspace.lens
        counted = len(lens.counted(found.length))
        if lens.muted or lens.soloed or counted != found.number:
            self.detail.setText(tr("{n:,} member counts|{n:,} members count", n=counted))
        else:
            phase = self.workspace.view_state.phase  # A figure waits for its phase.
            due = (text for at, text in found.details.items() if phase is None or phase >= at)
            self.detail.setText("  ".join(due))
