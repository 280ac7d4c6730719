"""Prints a worksheet from the window. The command does the fitting, so the window stays free."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from PySide6.QtWidgets import QApplication

from ensemble_gui.io.disk import shown_name, write_file
from ensemble_gui.lessons import LESSON_SUFFIX
from ensemble_gui.lessons.exercise import Exercise
from ensemble_gui.model.limits import InputError
from ensemble_gui.paths import module_command, python_environment
from ensemble_gui.text.languages import language
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.dialogs import ProgressDialog, choose_to_save
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.documents.saver import file_name
from ensemble_gui.ui.documents.tasks import Pauses


def _printing(lesson: Path | Exercise, has_solutions: bool, out: Path) -> Pauses[None]:
    with TemporaryDirectory() as folder, TemporaryFile() as complaints:
        path = lesson if isinstance(lesson, Path) else Path(folder, f"exercise{LESSON_SUFFIX}")
        if isinstance(lesson, Exercise):
            write_file(path, lesson.as_file())
        command = module_command("ensemble_gui", "worksheet", str(path.absolute()))
        command += ["--out", str(out.absolute()), "--language", language()]
        command += ["--solutions"] * has_solutions
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=complaints, env=python_environment()
        ) as process:
            try:
                while process.poll() is None:
                    yield None
            finally:
                process.kill()
        if process.returncode:
            complaints.seek(0)
            raise InputError(complaints.read().decode(errors="replace").strip().rpartition("\n")[2])


def print_worksheet(
    document: Document, lesson: Path | Exercise, title: str, has_solutions: bool
) -> None:
    def start(out: Path) -> None:
        task = document.exporting.start(
            _printing(lesson, has_solutions, out),
            lambda _: document.say(tr("Saved {name}.", name=shown_name(out))),
            lambda why: document.say(tr("Nothing was printed. {why}", why=why)),
        )
        ProgressDialog(parent, tr("Printing"), task)

    parent = QApplication.activeWindow() or document.window
    name = file_name(tr("{title} solutions", title=title) if has_solutions else title, ".pdf")
    choose_to_save(parent, document.preferences, tr("Print a worksheet"), name, ".pdf", start)
