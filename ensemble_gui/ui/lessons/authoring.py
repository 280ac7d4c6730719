"""The exercise that is being recorded, as a file: opened, saved, and asked about before it goes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QObject, Signal

from ensemble_gui.io.disk import digest_of, shown_name, write_file
from ensemble_gui.lessons import LESSON_SUFFIX
from ensemble_gui.lessons.exercise import Exercise, exercise_of
from ensemble_gui.lessons.recording import Screen
from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import read_lesson
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.documents.dialogs import Answer, Query, choose_to_open, choose_to_save
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.lessons.exercise_editor import ExerciseEditor
from ensemble_gui.ui.lessons.printing import file_name, print_worksheet
from ensemble_gui.ui.lessons.staging import screen_of, show_screen
from ensemble_gui.ui.widgets.basic import discard

Then = Callable[[], object]


class Authoring(QObject):
    changed = Signal()
    try_wanted = Signal(Exercise, int)  # From the step of this number.

    def __init__(self, document: Document, central: CentralWidget) -> None:
        super().__init__(document)
        self._document, self._central = document, central
        self.path: Path | None = None
        self._digest: str | None = None
        self._safe = Exercise()  # As it is in its file.
        self._declined: Exercise | None = None  # As the user agreed to lose it.
        self._key = uuid4().hex  # Under which it is kept against a crash.
        self.editor = self._make_editor()

    def _make_editor(self) -> ExerciseEditor:
        document = self._document
        editor = ExerciseEditor(document.window, document.workspace, self._record)
        editor.edited.connect(self._name_editor)
        editor.save_wanted.connect(self.save)
        editor.print_wanted.connect(self.print)
        editor.try_wanted.connect(self._try)
        editor.screen_wanted.connect(lambda screen: show_screen(self._central, screen))
        return editor

    def attach(self, central: CentralWidget) -> None:
        """Call with each new central widget, as the theme or the language has then changed."""
        old, self._central, self.editor = self.editor, central, self._make_editor()
        self.editor.load(old.exercise, old.index)
        self.editor.setVisible(old.isVisible())
        discard(old)

    @property
    def exercise(self) -> Exercise:
        return self.editor.exercise

    @property
    def title(self) -> str:
        return self.exercise.name or tr("Exercise")

    @property
    def is_modified(self) -> bool:
        return bool(self.exercise.steps) and self.exercise != self._safe

    def _name_editor(self) -> None:
        name = shown_name(self.path) if self.path else self.title
        self.editor.setWindowTitle(name + "*" * self.is_modified)
        if autosave := self._document.autosave:
            autosave.follow_exercise(self._key, self.exercise if self.is_modified else None)
        self.changed.emit()

    def _record(self) -> Screen:
        return screen_of(self._central)

    def show(self) -> None:
        self._declined = None
        self.editor.go_to(self.editor.index)
        self.editor.show()
        self.editor.raise_()
        self.editor.activateWindow()

    def add_screen(self) -> None:
        self.show()
        self.editor.add_screen()

    def _adopt(self, exercise: Exercise, path: Path | None, digest: str | None) -> None:
        self._safe, self.path, self._digest = exercise, path, digest
        self.editor.load(exercise)
        self.show()

    def restore(self, key: str, exercise: Exercise) -> None:
        def adopt() -> None:
            self._adopt(exercise, None, None)
            self._key, self._safe = key, Exercise()
            self._name_editor()

        self.before_losing(adopt)

    def begin_anew(self) -> None:
        self.before_losing(partial(self._adopt, Exercise(), None, None))

    def choose_file(self) -> None:
        document, kind = self._document, tr("Lessons ({ends})", ends=f"*{LESSON_SUFFIX}")
        choose_to_open(document.window, document.preferences, tr("Edit a lesson"), self.open, kind)

    def open(self, path: Path) -> None:
        def read() -> tuple[Exercise, Path | None, str | None]:
            digest, lesson = digest_of(path), read_lesson(path)
            exercise = exercise_of(lesson, scenes_of(lesson))
            # Saving over a file that was written by hand would lose its wording and comments.
            is_recorded = all(step.recorded for step in lesson.steps)
            return (exercise, path, digest) if is_recorded else (exercise, None, None)

        self._document.reading.run(
            read, lambda found: self.before_losing(partial(self._adopt, *found))
        )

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
            print_worksheet(self._document, self.exercise, self.title, has_solutions)

    def save(self, then: Then = lambda: None) -> None:
        if self.path and self._is_finished():
            self._write(then, self._digest, self.path)
        elif not self.path:
            self.save_as(then)

    def save_as(self, then: Then = lambda: None) -> None:
        if self._is_finished():
            parent = self.editor if self.editor.isVisible() else self._document.window
            name, write = file_name(self.title, LESSON_SUFFIX), partial(self._write, then, None)
            title = tr("Save “{name}”", name=self.title)
            choose_to_save(parent, self._document.preferences, title, name, LESSON_SUFFIX, write)

    def _write(self, then: Then, replacing: str | None, path: Path) -> None:
        exercise = self.exercise

        def finish(digest: str) -> None:
            self._safe, self.path, self._digest = exercise, path, digest
            self._name_editor()
            self.editor.note.setText(tr("Saved {name}.", name=shown_name(path)))
            then()

        def fail(sentence: str) -> None:
            self.path = None
            self.show()
            self.editor.note.setText(tr("{fault} Save again to choose a name.", fault=sentence))

        self._document.writing.run(
            lambda: write_file(path, exercise.as_file(), replacing), finish, fail
        )

    @property
    def may_go(self) -> bool:
        return not self.is_modified or self._declined is self.exercise

    def before_losing(self, then: Then) -> None:
        def decline() -> None:
            self._declined = self.exercise
            then()

        if self.may_go:
            then()
            return
        Query(
            self._document.window,
            tr("Save the exercise?"),
            tr("“{name}” has changes that are not saved.", name=self.title),
            Answer(tr("Don’t save"), tr("Lose the changes."), decline),
            Answer(tr("Cancel"), tr("Keep the exercise open.")),
            Answer(tr("Save"), tr("Save it, and go on."), partial(self.save, then)),
        ).open()
