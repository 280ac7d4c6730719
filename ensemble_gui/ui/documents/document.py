"""The window's work as a file: opened, imported, saved, and asked about on closing.

Dialogs are imported when first wanted, to keep them out of the start-up time.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QWidget

from ensemble_gui.io.disk import digest_of, shown_name
from ensemble_gui.io.examples import has_edits, with_new_data
from ensemble_gui.io.experiment_file import load_experiment, read_experiment
from ensemble_gui.io.model_file import following, is_model, read_model, with_model
from ensemble_gui.io.partial_files import sweep
from ensemble_gui.io.sources import Opened, is_table
from ensemble_gui.io.table_preview import Source, Wishes
from ensemble_gui.io.tabular.importing import Imported
from ensemble_gui.lessons import LESSON_SUFFIX
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.ensembles.opened import ModelFile
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.external.model_files import read_booster
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.autosave import Autosave
from ensemble_gui.ui.documents.open_work import ExperimentWork, OpenWork, Work
from ensemble_gui.ui.documents.preferences import Home, Preferences
from ensemble_gui.ui.documents.saver import Saver
from ensemble_gui.ui.documents.tasks import Executor
from ensemble_gui.ui.widgets.basic import finish_typing
from ensemble_gui.workspace.workspace import Workspace


class Document(QObject):
    changed = Signal()  # The title.
    lesson_wanted = Signal(Path)
    noted = Signal(object)  # The notes on a table that was opened with no preview.

    def __init__(self, window: QWidget, workspace: Workspace, home: Home | None) -> None:
        super().__init__(window)
        self.window, self.workspace = window, workspace
        self.say = workspace.remarked.emit
        self.preferences = Preferences(home)
        self.open_work = OpenWork(workspace.experiment, workspace.view_state)
        self.reading, self.writing = Executor(self, self.say), Executor(self, self.say)
        self.exporting = Executor(self, self.say)
        self.autosave = Autosave(window, workspace, self.open_work, home.unsaved) if home else None
        if self.autosave:
            self.autosave.kinds[ExperimentWork.kind] = read_experiment, self._restore
            self.autosave.restored.connect(self._note_file)
        self.saver = Saver(window, self.open_work, self.preferences, self.writing)
        self.saver.saved.connect(self._note_file)
        self.saver.reported.connect(lambda _, sentence: self.say(sentence))
        self._may_close = False
        self._sweeping = Executor(self, self.say)  # Apart, as a network drive may not answer.
        workspace.changed.connect(self._follow)
        workspace.view_state_changed.connect(self._follow)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    @property
    def work(self) -> ExperimentWork:
        return self.open_work.current

    @property
    def title(self) -> str:
        return self.work.name + "*" * self.work.is_modified

    def begin(self, opened: Opened, table_to_preview: Path | None = None) -> None:
        """Take over from the command line, once the window is on show."""
        self._came_from(opened.path, opened.table)
        self.work.source = opened.source
        if path := self.work.path:
            self.work.digests[path] = opened.digest
        for target in self.preferences.targets:
            self._sweeping.run(partial(sweep, target))
        self.noted.emit(opened.notes)
        if table_to_preview:
            self.open(table_to_preview)
        elif self.autosave:
            self.autosave.offer()

    def _follow(self) -> None:
        workspace = self.workspace
        is_other_data = workspace.data.origin is not self.work.experiment.data.origin
        if not (is_other_data and workspace.history.in_gesture):  # A slider makes data each frame.
            self.open_work.follow(
                workspace.experiment, workspace.view_state, workspace.history.undone
            )
            self.announce()

    def announce(self) -> None:
        """Call after any change to any piece of work."""
        if self.autosave:
            self.autosave.follow()
        self.changed.emit()

    def _came_from(self, path: Path | None, table: Path | str | None = None) -> None:
        self.work.path, self.work.table = path and path.absolute(), table
        self._note_file(self.work)

    def _note_file(self, work: Work) -> None:
        if isinstance(work, ExperimentWork) and isinstance(file := work.path or work.table, Path):
            self.preferences.add_recent(file)
        self.announce()

    def finish_typing(self) -> bool:
        """False if what was typed is refused, so that nothing goes on without it."""
        before, remarks = self.workspace.experiment, list[str]()

        def note(sentence: str) -> None:
            remarks.append(sentence)

        self.workspace.remarked.connect(note)
        finish_typing(self.window)
        self.workspace.remarked.disconnect(note)
        if is_refused := bool(remarks) and self.workspace.experiment is before:
            self.window.setFocus()  # So that it stops only one command.
        return not is_refused

    def regard_as_fresh(self) -> None:
        """The open work can be had again as it stands, and is nobody's file."""
        self.work.safe = self.work.experiment
        self._came_from(None)

    def choose_file(self, title: str, then: Callable[[Path], object], kind: str = "") -> None:
        from ensemble_gui.ui.documents.dialogs import choose_to_open

        choose_to_open(self.window, self.preferences, title, then, kind)

    def open(self, path: Path) -> None:
        path = path.absolute()
        if path.suffix.lower() == LESSON_SUFFIX:
            self.lesson_wanted.emit(path)
            return
        if is_model(path):
            self.open_model(path)
            return
        if is_table(str(path)):
            self.preview(path)
            return

        def adopt(digest: str, found: tuple[Experiment, ViewState]) -> None:
            self.say("")
            self._adopt(tr("Open {title}", title=shown_name(path)), *found)
            self.work.digests[path] = digest
            self._came_from(path)

        self.say(tr("Opening {name}…", name=shown_name(path)))
        # The digest is taken first, so that a change during the reading is noticed too.
        self.reading.run(lambda: (digest_of(path), load_experiment(path)), lambda r: adopt(*r))

    def open_model(self, path: Path, table: Path | None = None) -> None:
        """On the table given, or else on the open data if that has its columns."""
        name = shown_name(path)

        def show(text: str) -> None:
            self.say("")
            if table:
                self.preview(table, text, name=name)
                return
            booster = read_booster(text)
            spare = booster.width - len(self.workspace.data.features)
            if self.work.table and not booster.features and spare in (0, 1):
                # It reads a sparse table in its own way.
                self.preview(self.work.table, text, name=name)
            elif booster.features or self.work.table:  # Any example might have as many columns.
                try_on_open_data(text)
            else:
                ask_for_table(text)

        def try_on_open_data(text: str) -> None:
            def adopt(experiment: Experiment) -> None:
                if self.workspace.experiment is not before:  # Or an edit made meanwhile would go.
                    show(text)
                    return
                self.say("")
                self._adopt_model(tr("Open {title}", title=name), experiment, name)

            before = self.workspace.experiment
            self.say(tr("Opening {name}…", name=name))
            self.reading.run(
                partial(with_model, before, text), adopt, lambda _: ask_for_table(text)
            )

        def ask_for_table(text: str) -> None:
            self.say("")
            title = tr("Open the table for {name}", name=name)
            self.choose_file(title, partial(self.preview, model=text, name=name))

        self.say(tr("Opening {name}…", name=name))
        self.reading.run(partial(read_model, path), show)

    def _adopt(
        self, step: str, experiment: Experiment, view_state: ViewState | None = None
    ) -> None:
        finish_typing(self.window)
        if self.workspace.history.in_gesture:
            self.workspace.end_gesture()
        self.workspace.open(step, experiment, view_state)

    def _adopt_model(self, step: str, experiment: Experiment, name: str) -> None:
        before = self.workspace.experiment
        experiment = following(before, experiment, name)
        is_second = name and before.opened_model
        self._adopt(step, experiment, ViewState.opening(experiment.data))
        if is_second and len(experiment.opened_models) > 1:
            self.say(tr("The earlier model is pinned, and Compare sets them side by side."))
        elif is_second:
            self.say(tr("It takes the place of the earlier model, which Undo brings back."))

    def _restore(self, found: tuple[Experiment, ViewState]) -> Work:
        self._adopt(tr("Restore unsaved work"), *found)
        return self.work

    def paste(self) -> None:
        if source := _source_in(QApplication.clipboard().mimeData()):
            self._take(source)
        else:
            self.say(tr("There is no table to paste: copy some cells in a spreadsheet first."))

    def _take(self, source: list[Path] | str) -> None:
        if isinstance(source, str):
            self.preview(source)
        elif len(source) == 2 and sum(map(is_model, source)) == 1:
            self.open_model(*sorted(source, key=is_model, reverse=True))
        else:
            self.open(source[0])

    def choose_target(self) -> None:
        """Among the table's columns, or among the points' own if they have left it behind."""
        work = self.work
        is_as_read = work.table and work.safe and not has_edits(work.experiment, work.safe.data)
        self.preview_again(None if is_as_read and not work.path else work.experiment.data)

    def preview_again(self, points: Dataset | None = None) -> None:
        model = self.workspace.experiment.opened_model
        text = model.text if isinstance(model, ModelFile) else None
        if points is None:
            self.preview(self.work.table or "", text, Wishes.behind(self.work.source))
        else:
            self.preview(points, text, Wishes.behind(points))

    def preview(
        self, source: Source, model: str | None = None, wishes: Wishes | None = None, name: str = ""
    ) -> None:
        from ensemble_gui.ui.documents.preview import PreviewDialog

        title = shown_name(source) if isinstance(source, Path) else tr("Pasted table")
        title = self.workspace.experiment.title if isinstance(source, Dataset) else title

        def adopt(imported: Imported) -> None:
            experiment = with_new_data(self.workspace.experiment, imported.data, title)
            experiment = experiment.using(imported.model or experiment.method)
            self._adopt_model(tr("Import {title}", title=title), experiment, name)
            if not isinstance(source, Path):
                self.work.safe = None  # There is no file to get it back from.
            self._came_from(None, None if isinstance(source, Dataset) else source)
            self.work.source = imported.source

        seed = self.workspace.experiment.seed
        PreviewDialog(
            self.window, self.reading, self.preferences, source, title, seed, adopt, model, wishes
        ).open()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not (source := _source_in(event.mimeData())):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # A move would delete the original.
        event.accept()
        if event.type() == QEvent.Type.Drop and self.finish_typing():
            self._take(source)
        return True

    def may_close(self) -> bool:
        """If not yet, the user is asked, and their answer closes the window."""
        is_closing = True

        def agree() -> None:
            self._may_close = True
            if not is_closing:
                self.window.close()

        if not self._may_close and self.finish_typing():
            self.saver.before_losing(lambda _: True, agree)
        is_closing = False
        return self._may_close

    def close(self) -> None:
        """Unsaved work stays on disk unless `may_close` has agreed."""
        self.exporting.close()
        self.reading.close(seconds=1)
        self._sweeping.close(seconds=1)
        self.writing.close()
        if self.autosave:
            self.autosave.close(discard=self._may_close)


def _source_in(offered: QMimeData | None) -> list[Path] | str | None:
    """The local files, or else the text."""
    if offered is None:
        return None
    files = [Path(url.toLocalFile()) for url in offered.urls() if url.isLocalFile()]
    return files or offered.text()
