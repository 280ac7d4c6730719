"""The figures of a printed step: its canvas, and the view that it talks about."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QScrollArea, QTableView, QWidget

from ensemble_gui.lessons.scenes import Scene
from ensemble_gui.lessons.schema import Given
from ensemble_gui.model.analysis.plane_fitting import agreements, most_faithful
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.progress import Progress
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.position import position
from ensemble_gui.presenters.registry import offered
from ensemble_gui.presenters.view_state import Layer, ViewState
from ensemble_gui.text.titles import title_of
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.export import figures
from ensemble_gui.ui.export.offscreen import answering, offscreen
from ensemble_gui.ui.export.paper import Paper
from ensemble_gui.ui.export.steps import Steps, aside, final_answers
from ensemble_gui.ui.export.widget_drawing import draw_at, lay_out
from ensemble_gui.ui.lessons.screens import arrangement_of
from ensemble_gui.ui.lessons.secrecy import permitted
from ensemble_gui.ui.plots.chart import ChartBlock
from ensemble_gui.ui.views import make_view
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.framing import settled
from ensemble_gui.workspace.protocol import Request
from ensemble_gui.workspace.workspace import Workspace

CANVAS, VIEW, WIDE_VIEW = QSize(480, 370), QSize(480, 440), QSize(900, 400)
HIGHEST = 760
LAYERS: dict[Given, set[Layer]] = {
    "regions": {"regions", "ties", "rejections"},
    "sizes": {"weight", "sample"},
    "marks": {"mistakes", "wrong", "residual", "probability", "leaves"},
}


@dataclass(frozen=True)
class Illustration:
    size: QSize  # In a screen's pixels.
    draw: Callable[[QPainter], None]
    caption: str = ""


def _answer(trace: Trace | None, request: Request | None) -> Any:
    try:
        return final_answers(trace, [request])[0] if trace and request else None
    except InputError:  # The view has nothing to show for this model.
        return None


def _view_state(scene: Scene, trace: Trace | None) -> ViewState:
    state = settled(scene.view_state, scene.experiment)
    if state.plane is None and trace:
        shares = agreements(trace, state.lens, state.axes, state.probe)
        return replace(state, plane=most_faithful(shares), ranges=None)
    return state


def _run(steps: Steps[None], answer: Callable[[Request], Any]) -> None:
    answers = None
    with suppress(StopIteration):
        while True:
            asked = steps.send(answers)
            answers = None if isinstance(asked, Progress) else [*map(answer, asked)]


def _draw_canvas(
    scene: Scene, trace: Trace | None, given: frozenset[Given] | None, painter: QPainter
) -> None:
    state = _view_state(scene, trace)
    if given is not None:  # So that the key leaves them out too.
        hidden = (layer for name in LAYERS.keys() - given for layer in LAYERS[name])
        state = replace(state, hidden=state.hidden.union(hidden, {"flipped"}))
    posed = figures.Scene(scene.experiment, state, len(trace.steps) if trace else 0)
    has_cross = scene.view_state.probe is not None and (
        bool(scene.setup.probe) or len(scene.experiment.data.features) <= 2
    )

    def answer(request: Request) -> Any:
        is_free = given is None or request.function is aside
        return _answer(trace, request if is_free else permitted(request, given or frozenset()))

    _run(figures.painting(painter, CANVAS, posed, has_cross), answer)


def _selecting(scene: Scene, workspace: Workspace) -> View:
    workspace.select(scene.selected)
    return make_view(str(scene.setup.view), workspace)


def _unscroll(subject: QWidget, size: QSize) -> None:
    """Paper cannot scroll, so it grows as far as it may to show what is out of sight."""
    for _ in range(3):
        lay_out(subject, size)
        QApplication.processEvents()
        areas = (each for each in subject.findChildren(QAbstractScrollArea) if each.isVisible())
        more = max((_out_of_sight(area) for area in areas), default=0)
        size = QSize(size.width(), min(size.height() + more, HIGHEST))
    lay_out(subject, subject.minimumSizeHint().expandedTo(size))


def _out_of_sight(area: QAbstractScrollArea) -> int:
    if isinstance(area, QTableView):  # Of a long table, the first rows will do.
        whole = area.verticalHeader().length()
        return max(whole - area.viewport().height(), 0) if whole < HIGHEST / 2 else 0
    return area.verticalScrollBar().maximum() if isinstance(area, QScrollArea) else 0


def _view(scene: Scene, trace: Trace, size: QSize, held: ExitStack) -> Illustration:
    known: list[tuple[Request, Any]] = []

    def answer(request: Request) -> Any:
        for asked, found in known:  # A sweep takes too long to work out twice.
            if asked == request:
                return found
        known.append((request, found := _answer(trace, request)))
        return found

    state, paper = _view_state(scene, trace), Paper(size * figures.PRINT_SCALE, size, ".pdf")
    view = held.enter_context(offscreen(partial(_selecting, scene), scene.experiment, state, size))
    for _ in range(2):  # One answer can bring another part on show.
        _run(answering(view, paper), answer)
    blocks = (each for each in view.findChildren(ChartBlock) if each.isVisible())
    subject: QWidget = next((each for each in blocks if each.name == scene.setup.chart), view)
    subject.setParent(view.parentWidget())
    subject.show()
    _unscroll(subject, size)
    shrink = size.width() / subject.width()

    def draw(painter: QPainter) -> None:
        painter.scale(shrink, shrink)
        draw_at(QPoint(), subject, painter)

    return Illustration(subject.size() * shrink, draw)


def illustrations(
    scene: Scene, trace: Trace | None, given: frozenset[Given] | None, held: ExitStack
) -> list[Illustration]:
    """`given` is all that they may show, or None if nothing is withheld.

    They can be drawn until `held` is closed.
    """
    caption = title_of(scene.experiment.method.kind())
    if trace:
        place = position(trace, scene.view_state.lens)
        caption += " · " + tr(
            "{unit} {n:,} of {all:,}", unit=place.unit, n=place.number, all=place.length
        )
    canvas = Illustration(CANVAS, partial(_draw_canvas, scene, trace, given), caption)
    is_given = given is None or "view" in given
    if not (trace and is_given and scene.setup.view in offered(scene.experiment)):
        return [canvas]
    is_alone = arrangement_of(scene.setup).size == "alone"
    size = CANVAS if scene.setup.chart else WIDE_VIEW if is_alone else VIEW
    view = _view(scene, trace, size, held)
    return [view] if is_alone else [canvas, view]
