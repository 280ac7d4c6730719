"""Each export, from its dialog to its file or the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from ensemble_gui.io.disk import shown_name, write_file
from ensemble_gui.io.export.results_csv import points_csv, rounds_csv
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.documents.dialogs import choose_to_save
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.documents.saver import file_name
from ensemble_gui.ui.export import figures
from ensemble_gui.ui.export.dialog import PictureDialog, usual_pixels
from ensemble_gui.ui.export.figures import Figure, Scene
from ensemble_gui.ui.export.paper import as_file, as_image
from ensemble_gui.ui.export.runner import Runner
from ensemble_gui.ui.export.steps import Steps, answer_to
from ensemble_gui.workspace.protocol import ask


class Exporter:
    def __init__(self, document: Document) -> None:
        self._document, self._window = document, document.window
        self._workspace = document.workspace

    def _scene(self, central: CentralWidget) -> Scene:
        workspace = self._workspace
        length = 0 if workspace.scheduler.failure else central.timeline.length
        return Scene(workspace.experiment, workspace.view_state, length)

    def canvas(self, central: CentralWidget) -> None:
        self._ask(tr("Export the canvas"), tr("canvas"), figures.CanvasFigure(self._scene(central)))

    def copy_canvas(self, central: CentralWidget) -> None:
        self._copy(figures.CanvasFigure(self._scene(central)))

    def view(self, central: CentralWidget) -> None:
        whole = figures.WholeView(self._scene(central), central)
        self._ask(tr("Export the whole view"), tr("view"), whole)

    def members(self, central: CentralWidget) -> None:
        if self._has_members(scene := self._scene(central)):
            self._ask(tr("Export the members"), tr("members"), figures.MembersFigure(scene))

    def animation(self, central: CentralWidget) -> None:
        if self._has_members(scene := self._scene(central)):
            self._ask(tr("Export an animation"), tr("rounds"), figures.Animation(scene))

    def _has_members(self, scene: Scene) -> bool:
        if scene.length and not self._workspace.scheduler.is_stale:
            return True
        self._document.say(tr("There are no fitted members to export yet."))
        return False

    def widget(self, widget: QWidget, is_chart: bool) -> None:
        self._ask(tr("Export the plot"), tr("plot"), figures.WidgetFigure(widget, is_chart))

    def copy_widget(self, widget: QWidget, is_chart: bool) -> None:
        self._copy(figures.WidgetFigure(widget, is_chart))

    def points(self, _central: CentralWidget) -> None:
        steps = answer_to(ask(points_csv, self._workspace.lens))
        self._save(tr("Export the points"), tr("points"), ".csv", steps)

    def rounds(self, _central: CentralWidget) -> None:
        steps = answer_to(ask(rounds_csv, self._workspace.lens))
        self._save(tr("Export the rounds"), tr("rounds"), ".csv", steps)

    def _ask(self, title: str, kind: str, figure: Figure) -> None:
        def save(pixels: QSize, suffix: str) -> None:
            paper = figure.paper(pixels)
            if isinstance(figure, figures.Animation):
                steps = figure.filming(paper)
            else:
                steps = figure.making(paper, partial(as_file, suffix=suffix))
            self._save(title, kind, suffix, steps)

        PictureDialog(self._window, title, figure, save, partial(self._copy, figure)).open()

    def _copy(self, figure: Figure, pixels: QSize | None = None) -> None:
        def put(image: QImage) -> None:
            QApplication.clipboard().setImage(image)
            self._document.say(tr("Copied the picture."))

        self._run(figure.making(figure.paper(pixels or usual_pixels(figure)), as_image), put)

    def _save(self, title: str, kind: str, suffix: str, steps: Steps[bytes]) -> None:
        document = self._document

        def write(path: Path, content: bytes) -> None:
            done = tr("Exported {name}.", name=shown_name(path))
            document.writing.run(partial(write_file, path, content), lambda _: document.say(done))

        def chosen(path: Path) -> None:
            self._run(steps, partial(write, path))

        name = file_name(document.work, f" {kind}{suffix}")
        choose_to_save(self._window, document.preferences, title, name, suffix, chosen)

    def _run(self, steps: Steps[Any], then: Callable[[Any], None]) -> None:
        Runner(self._window, self._workspace, steps, then)
