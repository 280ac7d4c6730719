"""Saves a student's answers, and asks first where leaving would lose them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ensemble_gui.io.disk import shown_name, write_file
from ensemble_gui.lessons.attempts import answers_csv
from ensemble_gui.lessons.schema import spoken
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.dialogs import Answer, Query, choose_to_save
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.lessons.printing import file_name
from ensemble_gui.ui.lessons.tutor import Tutor

Then = Callable[[], object]


def save_answers(document: Document, tutor: Tutor, then: Then = lambda: None) -> None:
    title = spoken(tutor.lesson.title)

    def write(path: Path) -> None:
        def finish(_digest: str) -> None:
            tutor.saved = count
            document.say(tr("Saved {name}.", name=shown_name(path)))
            then()

        count, content = len(tutor.attempts), answers_csv(title, tutor.all_attempts())
        document.writing.run(partial(write_file, path, content), finish)

    name = file_name(tr("{title} answers", title=title), ".csv")
    choose_to_save(
        document.window, document.preferences, tr("Save my answers"), name, ".csv", write
    )


def ask_to_save_answers(document: Document, tutor: Tutor, then: Then) -> None:
    def decline() -> None:
        tutor.saved = len(tutor.attempts)
        then()

    Query(
        document.window,
        tr("Save your answers?"),
        tr("Your answers to “{title}” are not saved.", title=spoken(tutor.lesson.title)),
        Answer(tr("Don’t save"), tr("Lose the answers."), decline),
        Answer(tr("Cancel"), tr("Stay in the lesson.")),
        Answer(tr("Save"), tr("Save it, and go on."), partial(save_answers, document, tutor, then)),
    ).open()
