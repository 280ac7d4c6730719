"""The Lessons menu, and the lesson that is open. Both outlive the central widget's rebuilding."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from ensemble_gui.io.disk import shown_name, write_file
from ensemble_gui.lessons import LESSON_SUFFIX
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.commands import Command, Menu
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.documents.saver import file_name
from ensemble_gui.ui.stage.arrangement import Layout
from ensemble_gui.ui.widgets.basic import literal

if TYPE_CHECKING:
    from ensemble_gui.lessons.scenes import Scene
    from ensemble_gui.lessons.schema import Lesson
    from ensemble_gui.ui.lessons.banner import Banner
    from ensemble_gui.ui.lessons.tutor import Tutor

CLICKER = {"back": "PgUp", "forward": "PgDown"}  # The timeline's, except during a lesson.


class Lessons(QObject):
    changed = Signal()  # One was opened or left.

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.tutor: Tutor | None = None
        self.banner: Banner | None = None
        self._layout_before = Layout()
        document.lesson_wanted.connect(self.open)

    def commands(self) -> Menu:
        yield None
        yield Command("open-lesson", tr("Open a lesson file…"), self._choose_file)
        yield None
        for name, text, run, keys in (
            ("lesson-next", tr("Next step"), partial(self._step, 1), (CLICKER["forward"],)),
            ("lesson-back", tr("Previous step"), partial(self._step, -1), (CLICKER["back"],)),
            ("lesson-leave", tr("Leave the lesson"), self.leave, ()),
        ):
            yield Command(name, text, run, keys, is_enabled=lambda: self.tutor)

    def attach(self, central: CentralWidget, menu: QMenu, actions: dict[str, QAction]) -> None:
        """Call with each new central widget. The old one takes its banner with it."""
        self._central, self._actions, self.banner = central, actions, None
        self._timeline_keys = {name: actions[name].shortcuts() for name in CLICKER}
        menu.aboutToShow.connect(partial(self._list_lessons, menu))
        if self.tutor:
            self.tutor.follow_language()
        self._furnish()

    def _list_lessons(self, menu: QMenu) -> None:
        from ensemble_gui.lessons.schema import built_in, read_lesson, spoken

        first = menu.actions()[0]
        for number, path in enumerate(built_in() if first.isSeparator() else (), 1):
            title = literal(spoken(read_lesson(path).title))
            action = QAction(f"{'&' * (number < 10)}{number}  {title}", menu)
            action.triggered.connect(partial(self._open_listed, path))
            menu.insertAction(first, action)

    def _open_listed(self, path: Path, _is_checked: bool = False) -> None:
        self.open(path)

    def _choose_file(self) -> None:
        from ensemble_gui.ui.documents.dialogs import choose_to_open

        document, kind = self._document, tr("Lessons ({ends})", ends=f"*{LESSON_SUFFIX}")
        choose_to_open(document.window, document.preferences, tr("Open a lesson"), self.open, kind)

    def open(self, path: Path) -> None:
        from ensemble_gui.lessons.scenes import scenes_of
        from ensemble_gui.lessons.schema import read_lesson

        def read() -> "tuple[Lesson, list[Scene]]":
            lesson = read_lesson(path)
            return lesson, scenes_of(lesson)

        self._document.reading.run(read, lambda found: self._start(*found))

    def _start(self, lesson: "Lesson", scenes: "list[Scene]") -> None:
        from ensemble_gui.lessons.schema import sequel_to
        from ensemble_gui.ui.lessons.tutor import Tutor

        self.leave()
        self._document.say("")
        self._layout_before = self._central.remembered
        self.tutor = Tutor(self._document, lesson, scenes, sequel_to(lesson))
        self._furnish()

    def _step(self, by: int) -> None:
        if self.banner:
            self.banner.step(by)

    def _save_answers(self) -> None:
        from ensemble_gui.lessons.attempts import answers_csv
        from ensemble_gui.ui.documents.dialogs import choose_to_save

        assert self.tutor
        document = self._document
        content = answers_csv(document.work.name, self.tutor.attempts.values())

        def write(path: Path) -> None:
            done = tr("Saved {name}.", name=shown_name(path))
            document.writing.run(partial(write_file, path, content), lambda _: document.say(done))

        name = file_name(document.work, f" {tr('answers')}.csv")
        choose_to_save(
            document.window, document.preferences, tr("Save my answers"), name, ".csv", write
        )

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
        if self.tutor:
            from ensemble_gui.ui.lessons.banner import Banner

            self.banner = Banner(self.tutor, self._central)
            self.banner.leave_wanted.connect(self.leave)
            self.banner.save_wanted.connect(self._save_answers)
            if self.tutor.sequel:
                self.banner.sequel_wanted.connect(partial(self.open, self.tutor.sequel.path))
        for name, keys in self._timeline_keys.items():
            lent = QKeySequence(CLICKER[name] if self.tutor else "")
            self._actions[name].setShortcuts([key for key in keys if key != lent])
        self.changed.emit()
