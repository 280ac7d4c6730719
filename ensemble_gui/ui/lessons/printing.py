"""Prints a worksheet from the window. The command does the fitting, so the window stays free."""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QProcess, QProcessEnvironment
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from ensemble_gui.io.disk import shown_name, write_file
from ensemble_gui.lessons import LESSON_SUFFIX
from ensemble_gui.lessons.exercise import Exercise
from ensemble_gui.model.limits import InputError
from ensemble_gui.paths import python_environment
from ensemble_gui.text.languages import language
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.dialogs import MARGIN, Answer, Dialog, choose_to_save
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.widgets.basic import column, described, label, row


def file_name(title: str, ending: str) -> str:
    return re.sub(r'[\\/:*?"<>|\s]+', " ", title).strip(". ") + ending


class Printing(Dialog):
    def __init__(
        self,
        parent: QWidget,
        document: Document,
        lesson: Path | Exercise,
        has_solutions: bool,
        out: Path,
    ) -> None:
        super().__init__(parent, tr("Printing"))
        self._document, self._out = document, out
        self._folder = TemporaryDirectory()
        self._process = QProcess(self)
        self._process.finished.connect(self._finish)
        self._process.errorOccurred.connect(lambda: self._fail(self._process.errorString()))
        self.sentence = label(tr("Drawing the worksheet's figures…"), wrap=True)
        self._bar = described(QProgressBar(textVisible=False, maximum=0), tr("Progress"))
        self._cancel = self.button(
            Answer(tr("Cancel"), tr("Stop, and write nothing."), self.reject)
        )
        words = column(self.sentence, self._bar)
        self.setLayout(row((words, 1), self._cancel, gap=MARGIN, margin=MARGIN))
        self.setMinimumWidth(420)
        options = "--out", str(out.absolute()), "--language", language()
        self._options = [*options, *["--solutions"] * has_solutions]
        if isinstance(lesson, Path):
            self._start(lesson.absolute())
            return
        path = Path(self._folder.name, f"exercise{LESSON_SUFFIX}")
        try:
            write_file(path, lesson.as_file())
        except InputError as error:
            self._fail(str(error))
        else:
            self._start(path)

    def _start(self, lesson: Path) -> None:
        environment = QProcessEnvironment()
        for name, value in python_environment().items():
            environment.insert(name, value)
        self._process.setProcessEnvironment(environment)
        command = ["-m", "ensemble_gui", "worksheet", str(lesson), *self._options]
        self._process.start(sys.executable, command)

    def _finish(self, code: int, status: QProcess.ExitStatus) -> None:
        said = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
        if code or status != QProcess.ExitStatus.NormalExit:
            self._fail(said.strip().rpartition("\n")[2])
        else:
            self._document.say(tr("Saved {name}.", name=shown_name(self._out)))
            self.accept()

    def _fail(self, why: str) -> None:
        self.sentence.setText(tr("Nothing was printed. {why}", why=why))
        self._bar.hide()
        self._cancel.setText(tr("Close"))

    def done(self, result: int) -> None:
        self._process.blockSignals(True)
        self._process.kill()
        self._process.waitForFinished()
        self._folder.cleanup()
        super().done(result)


def print_worksheet(
    document: Document, lesson: Path | Exercise, title: str, has_solutions: bool
) -> None:
    def start(out: Path) -> None:
        Printing(parent, document, lesson, has_solutions, out).open()

    parent = QApplication.activeWindow() or document.window
    name = file_name(tr("{title} solutions", title=title) if has_solutions else title, ".pdf")
    choose_to_save(parent, document.preferences, tr("Print a worksheet"), name, ".pdf", start)
