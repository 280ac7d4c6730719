"""Each export, from its dialog to its file or the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from ensemble_gui.io.disk import shown_name, write_file
from ensemble_gui.io.export.library_script import library_script
from ensemble_gui.io.export.python_script import python_script, require_scriptable
from ensemble_gui.io.export.results_csv import points_csv, rounds_csv, suspects_csv
from ensemble_gui.io.predicting import Predicted, predict_file, require_apart
from ensemble_gui.model.analysis.suspects import suspects
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.progress import Progress
from ensemble_gui.presenters.figure_titles import canvas_title, ensemble_title, joined
from ensemble_gui.presenters.registry import VIEWS
from ensemble_gui.presenters.report_page import page_of
from ensemble_gui.presenters.suspects import SuspectList
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.documents.dialogs import ProgressDialog, choose_to_save
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.documents.saver import file_name
from ensemble_gui.ui.documents.tasks import Pauses, WindowTask
from ensemble_gui.ui.export.dialog import PictureDialog, usual_pixels
from ensemble_gui.ui.export.figures import CanvasFigure, PaperFigure, ViewFigure, WindowFigure
from ensemble_gui.ui.export.member_figures import Animation, MembersFigure
from ensemble_gui.ui.export.offscreen import Snapshot
from ensemble_gui.ui.export.paper import Paper, file_content
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.views.suspects import SuspectBar
from ensemble_gui.workspace.protocol import Request, Steps, aside, ask, boxed_answer
from ensemble_gui.workspace.workspace import Workspace

T = TypeVar("T")


class Exporter:
    def __init__(self, document: Document, central: CentralWidget) -> None:
        self._document, self._window, self._central = document, document.window, central
        self._workspace = workspace = document.workspace
        length = 0 if workspace.scheduler.failure else central.timeline.length
        self._snapshot = Snapshot(
            workspace.experiment, workspace.view_state, length, workspace.selection.rows
        )
        self._facts = workspace.experiment, workspace.view_state, length

    def canvas(self) -> None:
        self._ask(tr("Export the canvas"), tr("canvas"), self._canvas_figure())

    def copy_canvas(self) -> None:
        self._copy(self._canvas_figure())

    def _canvas_figure(self) -> PaperFigure:
        return CanvasFigure(self._snapshot, canvas_title(*self._facts))

    def view(self) -> None:
        self._ask(
            tr("Export the whole window"), tr("window"), WindowFigure(self._snapshot, self._central)
        )

    def members(self) -> None:
        if self._has_members():
            figure = MembersFigure(self._snapshot, ensemble_title(*self._facts))
            self._ask(tr("Export the members"), tr("members"), figure)

    def animation(self) -> None:
        if self._has_members():
            shown = self._snapshot.experiment
            figure = Animation(self._snapshot, title_of(shown.method.kind(), shown.target.task))
            self._ask(tr("Export an animation"), tr("rounds"), figure)

    def _has_members(self) -> bool:
        if self._snapshot.length and not self._workspace.scheduler.is_stale:
            return True
        self._document.say(tr("There are no fitted members to export yet."))
        return False

    def chart(self) -> None:
        """The one that is enlarged or has the focus, or else the open view."""
        drawer, focus = self._central.drawer, QApplication.focusWidget()
        if drawer.chosen is None:
            self._document.say(tr("Open a view first."))
            return
        focused = (
            b for b in drawer.charts(drawer.chosen).values() if focus and b.isAncestorOf(focus)
        )
        self.open_view(drawer.single.block or next(focused, None))

    def open_view(self, block: ChartBlock | None) -> None:
        name = tr("Export the chart") if block else tr("Export the view")
        self._ask(name, tr("chart") if block else tr("view"), self._view_figure(block))

    def copy_open_view(self, block: ChartBlock | None) -> None:
        self._copy(self._view_figure(block))

    def _view_figure(self, block: ChartBlock | None) -> PaperFigure:
        name = str(self._central.drawer.chosen)
        # These two questions are about no one ensemble.
        subjects = {"which-method": self._snapshot.experiment.title, "why-works": ""}
        subject = subjects.get(VIEWS[name].question, ensemble_title(*self._facts))
        shown = list(self._central.drawer.charts(name).values())
        title = joined(block.title if block else tr(VIEWS[name].title), subject)
        return ViewFigure(self._snapshot, name, block.name if block else None, shown, title)

    def report(self) -> None:
        if self._has_members():
            steps = _asking(ask(page_of, self._workspace.experiment, self._workspace.lens))
            self._save(tr("Export a report"), tr("report"), ".html", steps)

    def points(self) -> None:
        steps = _asking(ask(points_csv, self._workspace.lens))
        self._save(tr("Export the points"), tr("points"), ".csv", steps)

    def predictions(self) -> None:
        document, title = self._document, tr("Predict a table of new rows")
        work = document.work

        def save(table: Path, made: Predicted) -> None:
            def write(path: Path) -> str:
                test_file = work.source.test_file if work.source else None
                require_apart(path, (table, work.table, test_file))
                write_file(path, made.content)
                return made.told(path)

            def chosen(path: Path) -> None:
                document.writing.run(partial(write, path), document.say)

            name = file_name(table.stem, " " + tr("predictions") + ".csv")
            choose_to_save(self._window, document.preferences, title, name, ".csv", chosen)

        def predict(table: Path) -> None:
            self._run(_asking(ask(predict_file, self._workspace.lens, table)), partial(save, table))

        document.choose_file(title, predict)

    def rounds(self) -> None:
        steps = _asking(ask(rounds_csv, self._workspace.lens))
        self._save(tr("Export the rounds"), tr("rounds"), ".csv", steps)

    def suspects(self) -> None:
        self._save(tr("Export the suspect labels"), tr("suspects"), ".csv", self._suspects_csv())

    def _suspects_csv(self) -> Steps[bytes]:
        """Of the list that the user has seen, or else of a new one."""
        experiment, page = self._workspace.experiment, self._central.findChild(SuspectBar)
        listed = page.listed if page else None
        if not (listed and listed.serves(experiment)):
            listed = SuspectList.of(experiment, (yield ask(suspects)))
        return suspects_csv(listed, experiment.data)

    def copy_script(self) -> None:
        workspace, work = self._workspace, self._document.work
        saved = work.path if work.is_data_saved else None
        try:
            require_scriptable(workspace.experiment, saved)
        except InputError as error:
            self._document.say(str(error))
            return
        given = (python_script, workspace.experiment, workspace.lens, work.source, saved)
        self._copy_text(Request(aside, given), tr("Copied a script that prints these scores."))

    def copy_library_script(self) -> None:
        # A trace's own experiment may have an earlier positive class or set to score on.
        given = (self._workspace.experiment, self._workspace.lens, self._document.work.source)
        done = tr("Copied a script. If its scores differ from these, its first lines say why.")
        self._copy_text(Request(library_script, given), done)

    def _copy_text(self, request: Request, done: str) -> None:
        def put(text: str) -> None:
            QApplication.clipboard().setText(text)
            self._document.say(done)

        self._run(_asking(request), put)

    def _ask(self, name: str, kind: str, figure: PaperFigure) -> None:
        def save(paper: Paper) -> None:
            self._save(name, kind, paper.suffix, figure.content(paper))

        copy = partial(self._copy, figure)
        PictureDialog(self._window, name, figure, self._start, save, copy).open()

    def _copy(self, figure: PaperFigure, paper: Paper | None = None) -> None:
        def put(image: QImage) -> None:
            QApplication.clipboard().setImage(image)
            self._document.say(tr("Copied the picture."))

        self._run(
            figure.content(figure.paper(paper.pixels if paper else usual_pixels(figure))), put
        )

    def _save(self, name: str, kind: str, suffix: str, steps: Steps[QImage | bytes]) -> None:
        document = self._document

        def write(path: Path, made: QImage | bytes) -> None:
            done = tr("Exported {name}.", name=shown_name(path))
            document.writing.run(
                lambda: write_file(path, file_content(made)), lambda _: document.say(done)
            )

        def chosen(path: Path) -> None:
            self._run(steps, partial(write, path))

        suggested = file_name(document.work.name, f" {kind}{suffix}")
        choose_to_save(self._window, document.preferences, name, suggested, suffix, chosen)

    def _run(self, steps: Steps[Any], then: Callable[[Any], None]) -> None:
        ProgressDialog(self._window, tr("Exporting"), self._start(steps, then))

    def _start(self, steps: Steps[Any], then: Callable[[Any], None]) -> WindowTask:
        return self._document.exporting.start(_by_worker(self._workspace, steps), then)


def _by_worker(workspace: Workspace, steps: Steps[T]) -> Pauses[T]:
    """Takes an export through its steps, with the worker answering."""
    scheduler, fit_key = workspace.scheduler, workspace.experiment.fit_key
    answers: list[Any] = []
    own: Progress | None = None  # The export's own progress comes before the worker's.
    is_asking = False
    try:
        while workspace.experiment.fit_key == fit_key:
            if answers or not is_asking:
                step = steps.send(answers.pop()[0] if answers else None)
                is_asking = isinstance(step, Request)
                if isinstance(step, Progress):
                    own = step
                else:  # As a question that can wait, cancelling it leaves the views as they are.
                    scheduler.once(ask(boxed_answer, step).later(), answers.append)
            elif (failure := scheduler.failure) and failure.fit_key == fit_key:
                raise InputError(tr("Nothing was exported. {why}", why=failure.sentence))
            yield own or scheduler.progress
        raise InputError(tr("Nothing was exported, because the experiment changed meanwhile."))
    except StopIteration as end:
        return end.value
    except GeneratorExit:
        if is_asking and not answers and scheduler.progress and not scheduler.is_stale:
            scheduler.cancel()
        raise
    finally:
        steps.close()


def _asking(request: Request) -> Steps[Any]:
    return (yield request)
