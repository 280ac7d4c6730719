"""The commands that copy the experiment as Python. What they run is imported when first wanted."""

from functools import partial

from PySide6.QtWidgets import QApplication

from ensemble_gui.model.ensembles.opened import LIBRARIES
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.commands import Command, Menu
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.export.steps import answer_to, aside
from ensemble_gui.workspace.protocol import Request


def script_commands(document: Document) -> Menu:
    def for_library() -> str:
        method = document.workspace.experiment.method
        engine = getattr(getattr(method, "like", method), "engine", "")
        return tr("Copy as Python for {library}", library=LIBRARIES.get(engine, "scikit-learn"))

    yield Command(
        "copy-script",
        tr("Copy as Python"),
        partial(_copy_script, document),
        about=tr("A script that prints the scores on screen."),
    )
    yield Command(
        "copy-library-script",
        for_library(),
        partial(_copy_library_script, document),
        about=tr("A script that fits that library's nearest estimator."),
        current_text=for_library,
    )


def _copy_script(document: Document) -> None:
    from ensemble_gui.io.export.python_script import python_script, require_scriptable

    workspace, work = document.workspace, document.work
    saved = work.path if work.is_data_saved else None
    try:
        require_scriptable(workspace.experiment, saved)
    except InputError as error:
        document.say(str(error))
        return
    given = (python_script, workspace.experiment, workspace.lens, work.source, saved)
    _copy(document, Request(aside, given), tr("Copied a script that prints these scores."))


def _copy_library_script(document: Document) -> None:
    from ensemble_gui.io.export.library_script import library_script

    workspace = document.workspace
    # A trace's own experiment may have an earlier positive class or set to score on.
    given = (workspace.experiment, workspace.lens, document.work.source)
    done = tr("Copied a script. If its scores differ from these, its first lines say why.")
    _copy(document, Request(library_script, given), done)


def _copy(document: Document, request: Request, done: str) -> None:
    from ensemble_gui.ui.export.runner import Runner

    def put(text: str) -> None:
        QApplication.clipboard().setText(text)
        document.say(done)

    Runner(document.window, document.workspace, answer_to(request), put)
