"""The Lessons menu, and the lesson that is open. Both outlive the central widget's rebuilding."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import msgspec
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from ensemble_gui.io.disk import digest_of
from ensemble_gui.lessons import LESSON_SUFFIX
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.commands import Command, Menu
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.documents.open_work import Work
from ensemble_gui.ui.shell.arrangement import Layout
from ensemble_gui.ui.widgets.basic import literal

if TYPE_CHECKING:
    from ensemble_gui.lessons.scenes import Scene
    from ensemble_gui.lessons.schema import Lesson
    from ensemble_gui.ui.lessons.authoring import Authoring
    from ensemble_gui.ui.lessons.banner import Banner
    from ensemble_gui.ui.lessons.tutor import Tutor

CLICKER = {"back": "PgUp", "forward": "PgDown"}  # The timeline's, except during a lesson.


def _read_exercise(file: BinaryIO) -> Work:
    from ensemble_gui.lessons.unfinished import decode_unfinished
    from ensemble_gui.ui.lessons.authoring import ExerciseWork

    return ExerciseWork(decode_unfinished(file.read()))


def _read_answers(file: BinaryIO) -> Work:
    from ensemble_gui.lessons.attempts import AnswerSheet
    from ensemble_gui.ui.lessons.tutor import AnswersWork

    return AnswersWork(msgspec.msgpack.decode(file.read(), type=AnswerSheet))


class Lessons(QObject):
    changed = Signal()  # One was opened, left or stepped through.

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.tutor: Tutor | None = None
        self.banner: Banner | None = None
        self._authoring: Authoring | None = None
        self._is_trial = False  # The open lesson is the exercise that is being edited.
        self._layout_before = Layout()
        document.lesson_wanted.connect(self.open)
        document.saver.saved.connect(lambda work: self.tutor and self.tutor.follow_save(work))
        if autosave := document.autosave:
            autosave.kinds["exercise"] = _read_exercise, self._hold
            autosave.kinds["answers"] = _read_answers, self._hold
            autosave.restored.connect(self._resume)

    def _hold(self, work: Work) -> Work:
        self._document.open_work.others.append(work)
        return work

    def _resume(self, work: Work) -> None:
        from ensemble_gui.lessons.schema import read_lesson

        if work.kind == "exercise":
            self.authoring.take_up(work)
        elif work.kind == "answers":
            self._read(partial(read_lesson, Path(os.fsdecode(work.content.lesson))), None, work)

    def _save_apart(self, answers: Work, _why: str = "") -> None:
        self._document.say(
            tr("The lesson’s file has gone or changed, but its answers can be saved.")
        )
        self._document.saver.save_as(answers)

    def commands(self) -> Menu:
        def has_steps() -> bool:
            return bool(self._authoring and self._authoring.exercise.steps)

        def save_exercise() -> None:
            self._document.saver.save_as(self.authoring.work)

        choose, kind = self._document.choose_file, tr("Lessons ({ends})", ends=f"*{LESSON_SUFFIX}")
        take = partial(choose, tr("Open a lesson"), self.open, kind)
        edit = partial(choose, tr("Edit a lesson"), lambda path: self.authoring.open(path), kind)
        yield None
        yield Command("open-lesson", tr("Open a lesson file…"), take)
        for name, text, run, keys in (
            ("lesson-next", tr("Next step"), partial(self._step, 1), (CLICKER["forward"],)),
            ("lesson-back", tr("Previous step"), partial(self._step, -1), (CLICKER["back"],)),
            ("lesson-controls", tr("All controls"), self._toggle_controls, ("U",)),
            (
                "lesson-text",
                tr("Hide or show the text while presenting"),
                self._toggle_text,
                (".",),
            ),
            ("lesson-leave", tr("Leave the lesson"), self.ask_to_leave, ()),
        ):
            yield Command(name, text, run, keys, is_enabled=lambda: self.tutor)
        yield None
        yield Command(
            "add-step",
            tr("Add this screen as a step"),
            lambda: self.authoring.add_screen(),
            ("Ctrl+K",),
            is_enabled=lambda: not (self.tutor and self.tutor.is_asking),
        )
        for name, text, run in (
            ("edit-exercise", tr("Edit the exercise"), lambda: self.authoring.show()),
            ("save-exercise", tr("Save the exercise as…"), save_exercise),
            ("new-exercise", tr("Start another exercise"), lambda: self.authoring.take_up()),
        ):
            yield Command(name, text, run, is_enabled=has_steps)
        yield Command("edit-lesson", tr("Edit a lesson file…"), edit)
        yield None
        yield Command(
            "print-worksheet",
            tr("Print a worksheet…"),
            partial(self._print, False),
            is_enabled=lambda: self.tutor or has_steps(),
        )
        yield Command(
            "print-solutions",
            tr("Print it with solutions…"),
            partial(self._print, True),
            is_enabled=lambda: not self.tutor.is_asking if self.tutor else has_steps(),
        )

    @property
    def authoring(self) -> "Authoring":
        if self._authoring is None:
            from ensemble_gui.ui.lessons.authoring import Authoring

            self._authoring = Authoring(self._document, self._central)
            self._authoring.try_wanted.connect(
                lambda exercise, n: self._read(exercise.as_lesson, n)
            )
        return self._authoring

    def attach(self, central: CentralWidget, menu: QMenu, actions: dict[str, QAction]) -> None:
        """Call with each new central widget. The old one takes its banner with it."""
        self._central, self._actions, self.banner = central, actions, None
        self._timeline_keys = {name: actions[name].shortcuts() for name in CLICKER}
        menu.aboutToShow.connect(partial(self._list_lessons, menu))
        central.header.lessons.setMenu(menu)
        actions["lesson-next"].setAutoRepeat(False)  # A key that is held must not give up.
        if self.tutor:
            self.tutor.follow_language()
        if self._authoring:
            self._authoring.attach(central)
        self._furnish()

    def _list_lessons(self, menu: QMenu) -> None:
        from ensemble_gui.lessons.schema import built_in, read_lesson, spoken

        first = menu.actions()[0]
        for number, path in enumerate(built_in() if first.isSeparator() else (), 1):
            title = literal(spoken(read_lesson(path).title))
            action = QAction(f"{'&' * (number < 10)}{number}  {title}", menu)
            action.triggered.connect(lambda _=False, path=path: self.open(path))
            menu.insertAction(first, action)

    def open(self, path: Path) -> None:
        from ensemble_gui.lessons.schema import built_in, read_lesson

        tutor = self.tutor
        if tutor and self._central.is_presenting and {path, tutor.lesson.path} <= {*built_in()}:
            tutor.turn_to(read_lesson(path))
        else:
            self._read(partial(read_lesson, path), None)

    def _read(
        self, read: "Callable[[], Lesson]", tried_from: int | None, answers: Work | None = None
    ) -> None:
        from ensemble_gui.lessons.scenes import scenes_of

        self._document.reading.run(
            lambda: (lesson := read(), scenes_of(lesson)),
            lambda found: self._before_leaving(partial(self._start, *found, tried_from, answers)),
            partial(self._save_apart, answers) if answers else None,
        )

    def _start(
        self, lesson: "Lesson", scenes: "list[Scene]", tried_from: int | None, answers: Work | None
    ) -> None:
        from ensemble_gui.lessons.schema import built_in
        from ensemble_gui.ui.lessons.tutor import FirstAnswers, Tutor

        self.leave()
        self._document.say("")
        self._layout_before, self._is_trial = self._central.remembered, tried_from is not None
        if self._authoring:
            self._authoring.editor.hide()
            self._document.window.activateWindow()
        is_homework = not self._is_trial and lesson.path not in built_in()
        preferences = self._document.preferences
        record = FirstAnswers(preferences, digest_of(lesson.path)) if is_homework else None
        self.tutor = Tutor(self._document, lesson, scenes, tried_from or 1, record)
        if answers and not self.tutor.resume(answers):
            self._save_apart(answers)
        # Answers to a built-in lesson outlive a crash, but are not for handing in.
        self.tutor.answers.is_worth_a_question = is_homework
        if not self._is_trial and self.tutor.answers is not answers:
            self._hold(self.tutor.answers)
        self.tutor.moved.connect(lambda: self.changed.emit())
        self._furnish()

    def _step(self, by: int) -> None:
        if self.banner:
            self.banner.step(by)

    def _toggle_controls(self) -> None:
        if self.banner:
            self.banner.toggle_controls()

    def _open_sequel(self) -> None:
        if self.tutor and self.tutor.sequel:
            self.open(self.tutor.sequel.path)

    def _toggle_text(self) -> None:
        if self.banner and self._central.is_presenting:
            self.banner.toggle_text()

    def _print(self, has_solutions: bool) -> None:
        from ensemble_gui.lessons.schema import spoken
        from ensemble_gui.ui.lessons.printing import print_worksheet

        if self.tutor and not self._is_trial:
            lesson = self.tutor.lesson
            print_worksheet(self._document, lesson.path, spoken(lesson.title), has_solutions)
        else:
            self.authoring.print(has_solutions)

    def _before_leaving(self, then: Callable[[], object]) -> None:
        self._document.finish_typing()
        self._document.saver.before_losing(self.tutor.would_lose, then) if self.tutor else then()

    def close(self) -> None:
        self.leave()
        if self._authoring:
            self._authoring.editor.hide()

    def ask_to_leave(self) -> None:
        def leave() -> None:
            self.leave()
            if self._is_trial:
                self.authoring.show()

        self._before_leaving(leave)

    def leave(self) -> None:
        if tutor := self.tutor:
            self.tutor = None
            self._furnish()
            tutor.leave()
            self._central.restore(self._layout_before)

    def _furnish(self) -> None:
        if self.banner:
            self.banner.dismiss()
            self.banner = None
        if tutor := self.tutor:
            from ensemble_gui.ui.lessons.banner import Banner

            self.banner = Banner(tutor, self._central)
            self.banner.leave_wanted.connect(self.ask_to_leave)
            self.banner.save_wanted.connect(lambda: self._document.saver.save_as(tutor.answers))
            self.banner.sequel_wanted.connect(self._open_sequel)
        for name, keys in self._timeline_keys.items():
            lent = QKeySequence(CLICKER[name] if self.tutor else "")
            self._actions[name].setShortcuts([key for key in keys if key != lent])
        self.changed.emit()
