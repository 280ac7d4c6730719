"""The window in which a teacher words, orders and tries the steps of an exercise."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QListWidget, QMenu, QWidget

from ensemble_gui.lessons.exercise import Draft, Exercise, is_blank
from ensemble_gui.lessons.prose import Prose
from ensemble_gui.lessons.recording import Screen
from ensemble_gui.lessons.schema import LONGEST_NAME, MOST_STEPS, Text, retyped, spoken, written
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.dialogs import Answer, Dialog, Query
from ensemble_gui.ui.lessons.figure_menu import FigureReader
from ensemble_gui.ui.lessons.live_text import PENDING
from ensemble_gui.ui.lessons.step_form import StepForm
from ensemble_gui.ui.lessons.text_box import TextBox, show_text
from ensemble_gui.ui.widgets.basic import (
    column,
    described,
    framed,
    label,
    menu_button,
    row,
    scrolling,
)
from ensemble_gui.workspace.workspace import Workspace

SIZE, LIST_WIDTH = QSize(840, 560), 240


class ExerciseEditor(Dialog):
    """Closing it only puts it away. The last row of its list is the summary."""

    edited = Signal()
    try_wanted, print_wanted, save_wanted = Signal(), Signal(bool), Signal()
    screen_wanted = Signal(Screen)

    def __init__(self, parent: QWidget, workspace: Workspace, record: Callable[[], Screen]) -> None:
        super().__init__(parent, tr("Exercise"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.exercise, self.index, self._record = Exercise(), 0, record
        self._reader = FigureReader(workspace, self)
        self._reader.read.connect(self._show)
        self.title = QLineEdit(placeholderText=tr("The exercise's title"), maxLength=LONGEST_NAME)
        described(self.title, tr("The exercise's title")).textEdited.connect(
            partial(self._retype, "title")
        )
        self.form = StepForm()
        self.form.edited.connect(self._put)
        self.summary = TextBox(tr("Summary"), tr("What the student reads after the last step."))
        self.summary.typed.connect(partial(self._retype, "summary"))
        self.empty = label(tr("Set up the main window, and add its screen as a step."), "quiet")
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        forms = column(self.form, self.summary, self.empty, None, margin=(0, 0, 4, 0))
        body = row(self._make_list(), (scrolling(framed(forms)), 1), gap=14)
        self.setLayout(column((body, 1), self._make_foot(), gap=10, margin=12))
        self.resize(SIZE.boundedTo(self.screen().availableSize() * 0.92))
        QShortcut(QKeySequence.StandardKey.Save, self, self.save_wanted.emit)

    def _make_list(self) -> QWidget:
        self.steps = described(QListWidget(), tr("Steps"))
        self.steps.setSpacing(2)
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.currentRowChanged.connect(self.go_to)
        about = tr("Record the data, the method and the views as the main window shows them.")
        self.add = self.button(Answer(tr("Add this screen as a step"), about, self.add_screen))
        self.up, self.down, self.delete = buttons = [
            self.button(Answer(tr("Up"), tr("Move the step up."), partial(self._move, -1))),
            self.button(Answer(tr("Down"), tr("Move the step down."), partial(self._move, 1))),
            self.button(Answer(tr("Delete"), tr("Delete the step."), self._ask_to_delete)),
        ]
        for each in buttons:
            each.setMinimumWidth(0)
        about = tr("See the step's screen in the main window, or record it again.")
        self.screens = menu_button(tr("The step's screen"), about, self._fill_screen_menu)
        listed = framed(column(self.steps, margin=4), "card")
        made = framed(column(self.title, (listed, 1), row(*buttons), self.screens, self.add))
        made.setFixedWidth(LIST_WIDTH)
        return made

    def _make_foot(self) -> QWidget:
        def fill(menu: QMenu) -> None:
            menu.addAction(tr("Without solutions…"), partial(self.print_wanted.emit, False))
            menu.addAction(tr("With solutions…"), partial(self.print_wanted.emit, True))

        self.note = label(wrap=True)
        about = tr("Take the exercise from this step, as a student would.")
        self.attempt = self.button(Answer(tr("Try it"), about, self.try_wanted.emit))
        self.sheet = menu_button(tr("Print"), tr("Save a worksheet as PDF."), fill)
        about = tr("Save the exercise as one lesson file, with its data.")
        self.save = self.button(Answer(tr("Save"), about, self.save_wanted.emit), True)
        self.save.setDefault(False)  # Enter in a field must not save.
        close = self.button(Answer(tr("Close"), tr("The exercise is kept."), self.close))
        return framed(row((self.note, 1), self.attempt, self.sheet, self.save, close))

    @property
    def draft(self) -> Draft | None:
        return self.exercise.steps[self.index] if self.index < len(self.exercise.steps) else None

    def load(self, exercise: Exercise, index: int = 0) -> None:
        self.exercise = exercise
        self.go_to(index)
        self.edited.emit()

    def go_to(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.exercise.steps))
        self.note.clear()
        self._show()
        self._want_figures()

    def _change(self, index: int, **changes: Any) -> None:
        self.load(replace(self.exercise, **changes), index)

    def _retype(self, name: str, typed: str) -> None:
        self._change(self.index, **{name: retyped(getattr(self.exercise, name), typed)})

    def _put(self, *drafts: Draft) -> None:
        """In the current step's place."""
        steps = self.exercise.steps
        self._change(self.index, steps=(*steps[: self.index], *drafts, *steps[self.index + 1 :]))

    def _recording(self, then: Callable[[Screen], object]) -> None:
        try:
            then(self._record())
        except InputError as error:
            self.note.setText(str(error))

    def add_screen(self) -> None:
        def add(screen: Screen) -> None:
            if len(steps := self.exercise.steps) == MOST_STEPS:
                raise InputError(tr("An exercise has at most {most} steps.", most=MOST_STEPS))
            self._change(len(steps), steps=(*steps, Draft(screen)))
            self.form.text.box.setFocus()

        self._recording(add)

    def _move(self, by: int) -> None:
        steps = list(self.exercise.steps)
        steps.insert(self.index + by, steps.pop(self.index))
        self._change(self.index + by, steps=tuple(steps))

    def _ask_to_delete(self) -> None:
        Query(
            self,
            tr("Delete the step?"),
            tr("Step {number} will go, with its screen and its text.", number=self.index + 1),
            None,
            Answer(tr("Cancel"), tr("Keep the step.")),
            Answer(tr("Delete"), tr("Delete the step."), self._put),
        ).open()

    def _fill_screen_menu(self, menu: QMenu) -> None:
        draft = self.draft
        assert draft

        def record(name: str) -> None:
            layout = (getattr(draft, name) or draft.screen).layout
            kept = {key: layout[key] for key in layout.keys() & {"controls"}}  # No screen tells it.

            def put(screen: Screen) -> None:
                self._put(replace(draft, **{name: replace(screen, layout=kept | screen.layout)}))  # type: ignore[arg-type]

            self._recording(put)

        menu.addAction(
            tr("Show it in the main window"), lambda: self.screen_wanted.emit(draft.screen)
        )
        menu.addAction(tr("Record it again from the main window"), partial(record, "screen"))
        if draft.asking == "nothing":
            return
        menu.addSeparator()
        menu.addAction(tr("Record another screen for the answer"), partial(record, "reveal"))
        if other := draft.reveal:
            menu.addAction(tr("Show the answer's screen"), lambda: self.screen_wanted.emit(other))
            same = partial(self._put, replace(draft, reveal=None))
            menu.addAction(tr("Answer on the question's screen"), same)

    def _quoted(self, text: Text) -> tuple[str, ...]:
        with suppress(InputError):  # It may be half typed.
            return Prose(written(text)).placeholders
        return ()

    def _want_figures(self) -> None:
        exercise, wishes = self.exercise, list[tuple[Screen, tuple[str, ...]]]()
        if draft := self.draft:
            later = *self._quoted(draft.explanation), *filter(None, [draft.figure])
            now = self._quoted(draft.text)
            apart = [(draft.screen, now), (draft.last_screen, later)]
            wishes = apart if draft.reveal else [(draft.screen, (*now, *later))]
        elif exercise.steps:
            wishes = [(exercise.steps[-1].last_screen, self._quoted(exercise.summary))]
        self._reader.want(wishes)

    def _line(self, number: int, draft: Draft) -> str:
        text = spoken(draft.text)
        with suppress(InputError):
            prose = Prose(written(draft.text))
            text = prose.plain(draft.screen.known, PENDING)
        text = tr("No text yet") if is_blank(draft.text) else text
        return f"{number}  {text}"

    def _show(self) -> None:
        exercise, draft, count = self.exercise, self.draft, len(self.exercise.steps)
        show_text(self.title, written(exercise.title))
        lines = [self._line(*each) for each in enumerate(exercise.steps, 1)]
        with QSignalBlocker(self.steps):
            if self.steps.count() != count + bool(count):
                self.steps.clear()
                self.steps.addItems([*lines, tr("Summary")] if count else [])
            for index, line in enumerate(lines):
                self.steps.item(index).setText(line)
            self.steps.setCurrentRow(self.index)
        self.form.setVisible(draft is not None)
        self.summary.setVisible(count > 0 and draft is None)
        self.empty.setVisible(not count)
        if draft:
            self.form.show_draft(draft)
        elif count:
            last = exercise.steps[-1].last_screen
            self.summary.show_text(exercise.summary, last)
        self.up.setEnabled(0 < self.index < count)
        self.down.setEnabled(self.index < count - 1)
        for each in (self.delete, self.screens):
            each.setEnabled(draft is not None)
        for each in (self.attempt, self.sheet, self.save):
            each.setEnabled(count > 0)
