"""The exercise that is being recorded, as a file: opened, saved and printed."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ensemble_gui.io.disk import digest_of
from ensemble_gui.lessons import LESSON_SUFFIX
from ensemble_gui.lessons.exercise import Exercise, exercise_of
from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import read_lesson
from ensemble_gui.lessons.unfinished import encode_unfinished, unfinished_file, unfinished_in
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.documents.open_work import Piece, Work
from ensemble_gui.ui.lessons.exercise_editor import ExerciseEditor
from ensemble_gui.ui.lessons.printing import print_worksheet
from ensemble_gui.ui.lessons.screens import screen_of, show_screen
from ensemble_gui.ui.widgets.basic import discard


class ExerciseWork(Piece[Exercise]):
    kind, suffix = "exercise", LESSON_SUFFIX

    @property
    def title(self) -> str:
        return self.content.name or tr("Exercise")

    @property
    def is_modified(self) -> bool:
        return bool(self.content.steps) and super().is_modified

    def as_file(self) -> bytes:
        return unfinished_file(self.content) if self.content.fault() else self.content.as_file()

    def as_recovery(self) -> list[bytes]:
        return [encode_unfinished(self.content)]


class Authoring(QObject):
    try_wanted = Signal(Exercise, int)  # From the step of this number.

    def __init__(self, document: Document, central: CentralWidget) -> None:
        super().__init__(document)
        self._document, self._central = document, central
        self.work: Work = ExerciseWork(Exercise())
        document.open_work.others.append(self.work)
        document.saver.reported.connect(self._report)
        document.saver.saved.connect(self._follow_save)
        self.editor = self._make_editor()

    def _make_editor(self) -> ExerciseEditor:
        document, record = self._document, partial(screen_of, self._central)
        editor = ExerciseEditor(document.window, document.workspace, record)
        editor.edited.connect(self._follow)
        editor.save_wanted.connect(lambda: document.saver.save(self.work))
        editor.print_wanted.connect(self.print)
        editor.try_wanted.connect(self._try)
        editor.screen_wanted.connect(lambda screen: show_screen(self._central, screen))
        return editor

    def attach(self, central: CentralWidget) -> None:
        """Call with each new central widget, as the theme or the language has then changed."""
        old, self._central = self.editor, central
        self.editor = self._make_editor()
        self.editor.load(old.exercise, old.index)
        self.editor.setVisible(old.isVisible())
        discard(old)

    @property
    def exercise(self) -> Exercise:
        return self.editor.exercise

    def _follow(self) -> None:
        work = self.work
        work.content, work.editor = self.exercise, self.editor
        self.editor.setWindowTitle(work.name + "*" * work.is_modified)
        self._document.announce()

    def _report(self, work: Work, sentence: str) -> None:
        if work is self.work:
            self.editor.note.setText(sentence)

    def _follow_save(self, work: Work) -> None:
        self._follow()
        if work is self.work and (fault := self.exercise.fault()):
            sentence = tr("It is saved, but students cannot take it yet. {fault}", fault=fault[1])
            self.editor.go_to(fault[0])
            self.editor.note.setText(sentence)

    def show(self) -> None:
        self.editor.go_to(self.editor.index)
        self.editor.show()
        self.editor.raise_()
        self.editor.activateWindow()

    def add_screen(self) -> None:
        self.show()
        self.editor.add_screen()

    def take_up(self, other: Work | None = None) -> None:
        """Another exercise in place of the open one. By default, a new one."""
        work = other or ExerciseWork(Exercise())

        def adopt() -> None:
            open_work = self._document.open_work
            open_work.others = [w for w in open_work.others if w not in (self.work, work)] + [work]
            self.work = work
            self.editor.load(work.content)
            self.show()

        self._document.saver.before_losing(lambda each: each is self.work, adopt)

    def open(self, path: Path) -> None:
        def read() -> Work:
            digest, lesson = digest_of(path), read_lesson(path)
            unfinished = unfinished_in(lesson)
            work = ExerciseWork(unfinished or exercise_of(lesson, scenes_of(lesson)))
            # Saving over a file that was written by hand would lose its wording and comments.
            if unfinished or all(step.recorded for step in lesson.steps):
                work.path, work.digests[path] = path, digest
            return work

        self._document.reading.run(read, self.take_up)

    def _is_finished(self) -> bool:
        """If not, the editor shows where."""
        if fault := self.exercise.fault():
            self.show()
            self.editor.go_to(fault[0])
            self.editor.note.setText(tr("Finish this first. {fault}", fault=fault[1]))
        return not fault

    def _try(self) -> None:
        if self._is_finished():
            self.try_wanted.emit(self.exercise, self.editor.index + 1 if self.editor.draft else 1)

    def print(self, has_solutions: bool) -> None:
        if self._is_finished():
            print_worksheet(self._document, self.exercise, self.work.title, has_solutions)
