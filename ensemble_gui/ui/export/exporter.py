"""Each export, from its dialog to its file or the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from ensemble_gui.io.disk import shown_name, write_file
from ensemble_gui.io.export.results_csv import points_csv, rounds_csv
from ensemble_gui.io.export.suspects_csv import suspects_csv
from ensemble_gui.model.analysis.suspects import suspects
from ensemble_gui.presenters.figure_titles import canvas_title, ensemble_title, joined
from ensemble_gui.presenters.suspects import SuspectList
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.central_widget import CentralWidget
from ensemble_gui.ui.documents.dialogs import choose_to_save
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.documents.saver import file_name
from ensemble_gui.ui.export.dialog import PictureDialog, usual_pixels
from ensemble_gui.ui.export.figures import CanvasFigure, Figure, Scene
from ensemble_gui.ui.export.member_figures import Animation, MembersFigure
from ensemble_gui.ui.export.paper import Paper, file_content
from ensemble_gui.ui.export.runner import Runner
from ensemble_gui.ui.export.steps import Steps, answer_to
from ensemble_gui.ui.export.view_figures import DrawingFigure, GridFigure, PlotFigure, WholeView
from ensemble_gui.ui.plots.base import Plot
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.plots.region_plot import RegionPlot
from ensemble_gui.ui.views.suspects import SuspectBar
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import ask


class Exporter:
    def __init__(self, document: Document, central: CentralWidget) -> None:
        self._document, self._window, self._central = document, document.window, central
        self._workspace = workspace = document.workspace
        length = 0 if workspace.scheduler.failure else central.timeline.length
        self._scene = Scene(workspace.experiment, workspace.view_state, length)
        self._facts = workspace.experiment, workspace.view_state, length

    def canvas(self) -> None:
        self._ask(tr("Export the canvas"), tr("canvas"), self._canvas_figure())

    def copy_canvas(self) -> None:
        self._copy(self._canvas_figure())

    def _canvas_figure(self) -> Figure:
        return _titled(CanvasFigure(self._scene), canvas_title(*self._facts))

    def view(self) -> None:
        self._ask(tr("Export the whole view"), tr("view"), WholeView(self._scene, self._central))

    def members(self) -> None:
        if self._has_members():
            figure = _titled(MembersFigure(self._scene), ensemble_title(*self._facts))
            self._ask(tr("Export the members"), tr("members"), figure)

    def animation(self) -> None:
        if self._has_members():
            figure = _titled(Animation(self._scene), title_of(self._scene.experiment.method.kind()))
            self._ask(tr("Export an animation"), tr("rounds"), figure)

    def _has_members(self) -> bool:
        if self._scene.length and not self._workspace.scheduler.is_stale:
            return True
        self._document.say(tr("There are no fitted members to export yet."))
        return False

    def widget(self, widget: QWidget) -> None:
        self._ask(tr("Export the plot"), tr("plot"), self._widget_figure(widget))

    def copy_widget(self, widget: QWidget) -> None:
        self._copy(self._widget_figure(widget))

    def _widget_figure(self, widget: QWidget) -> Figure:
        # These two questions are about no one ensemble.
        subjects = {"which-method": self._scene.experiment.title, "why-works": ""}
        subject = subjects.get(self._central.drawer.question or "", ensemble_title(*self._facts))
        if isinstance(widget, View) and widget.findChild(RegionPlot):
            return _titled(GridFigure(self._scene, type(widget)), subject)
        heading, chart = "", widget
        if isinstance(widget, ChartBlock):
            heading, chart = widget.title, widget.chart
        kind = PlotFigure if isinstance(chart, Plot) else DrawingFigure
        return _titled(kind(widget), joined(heading, subject))

    def points(self) -> None:
        steps = answer_to(ask(points_csv, self._workspace.lens))
        self._save(tr("Export the points"), tr("points"), ".csv", steps)

    def rounds(self) -> None:
        steps = answer_to(ask(rounds_csv, self._workspace.lens))
        self._save(tr("Export the rounds"), tr("rounds"), ".csv", steps)

    def suspects(self) -> None:
        """The list that the user has seen, or else a new one."""

        def steps() -> Steps[bytes]:
            experiment, page = self._workspace.experiment, self._central.findChild(SuspectBar)
            listed = page.listed if page else None
            if not (listed and listed.serves(experiment)):
                listed = SuspectList.of(experiment, (yield from answer_to(ask(suspects))))
            return suspects_csv(listed, experiment.data)

        self._save(tr("Export the suspect labels"), tr("suspects"), ".csv", steps())

    def _ask(self, name: str, kind: str, figure: Figure) -> None:
        def save(paper: Paper) -> None:
            self._save(name, kind, paper.suffix, figure.making(paper))

        copy = partial(self._copy, figure)
        PictureDialog(self._window, self._workspace, name, figure, save, copy).open()

    def _copy(self, figure: Figure, paper: Paper | None = None) -> None:
        def put(image: QImage) -> None:
            QApplication.clipboard().setImage(image)
            self._document.say(tr("Copied the picture."))

        self._run(figure.image(figure.paper(paper.pixels if paper else usual_pixels(figure))), put)

    def _save(self, name: str, kind: str, suffix: str, steps: Steps[QImage | bytes]) -> None:
        document = self._document

        def write(path: Path, made: QImage | bytes) -> None:
            done = tr("Exported {name}.", name=shown_name(path))
            document.writing.run(
                lambda: write_file(path, file_content(made)), lambda _: document.say(done)
            )

        def chosen(path: Path) -> None:
            self._run(steps, partial(write, path))

        suggested = file_name(document.work, f" {kind}{suffix}")
        choose_to_save(self._window, document.preferences, name, suggested, suffix, chosen)

    def _run(self, steps: Steps[Any], then: Callable[[Any], None]) -> None:
        Runner(self._window, self._workspace, steps, then)


def _titled(figure: Figure, title: str) -> Figure:
    figure.title = title
    return figure
