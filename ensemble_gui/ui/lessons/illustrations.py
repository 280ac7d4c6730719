"""The figures of a printed step: its canvas, and the view that it talks about."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QPainter

from ensemble_gui.lessons.scenes import Scene
from ensemble_gui.lessons.schema import Given
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.trace import Trace
from ensemble_gui.presenters.fresh import best_drawn
from ensemble_gui.presenters.position import position
from ensemble_gui.presenters.registry import offered
from ensemble_gui.presenters.view_state import Layer
from ensemble_gui.text.titles import title_of
from ensemble_gui.ui.export.figures import PRINT_SCALE
from ensemble_gui.ui.export.offscreen import Snapshot, offscreen_canvas, view_alone
from ensemble_gui.ui.export.paper import Paper
from ensemble_gui.ui.export.widget_drawing import draw_at
from ensemble_gui.ui.lessons.screens import arrangement_of
from ensemble_gui.ui.lessons.secrecy import permitted
from ensemble_gui.workspace.protocol import Request, answered, aside, final_answer

CANVAS, VIEW, WIDE_VIEW = QSize(480, 370), QSize(480, 440), QSize(900, 400)
LAYERS: dict[Given, set[Layer]] = {
    "regions": {"regions", "ties", "rejections", "curve", "members", "spread"},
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
        return final_answer(trace, request) if trace and request else None
    except InputError:  # The view has nothing to show for this model.
        return None


def _draw_canvas(
    scene: Scene,
    snapshot: Snapshot,
    trace: Trace | None,
    given: frozenset[Given] | None,
    painter: QPainter,
) -> None:
    def answer(request: Request) -> Any:
        is_truth = request.function is best_drawn and not scene.is_question
        is_free = given is None or request.function is aside or is_truth
        return _answer(trace, request if is_free else permitted(request, given or frozenset()))

    state = snapshot.view_state
    if given is not None:  # So that the key leaves them out too.
        hidden = (layer for name in LAYERS.keys() - given for layer in LAYERS[name])
        state = replace(state, hidden=state.hidden.union(hidden, {"flipped"}))
    with ExitStack() as held:
        made = offscreen_canvas(replace(snapshot, view_state=state), CANVAS, _paper(CANVAS), held)
        made.has_cross = scene.view_state.probe is not None and (
            bool(scene.setup.probe) or len(scene.experiment.data.features) <= 2
        )
        if snapshot.length:
            answered(made.posing(state), answer)
        draw_at(QPoint(), made, painter)


def _paper(size: QSize) -> Paper:
    return Paper(size * PRINT_SCALE, size, ".pdf")


def _view(
    scene: Scene, snapshot: Snapshot, trace: Trace, size: QSize, held: ExitStack
) -> Illustration:
    name = str(scene.setup.view)
    room = size * 0.75 if (name, size) == ("points", WIDE_VIEW) else size  # For larger type.
    steps = view_alone(snapshot, name, scene.setup.chart, room, _paper(room), held)
    made = answered(steps, partial(_answer, trace))
    shrink = size.width() / made.width()

    def draw(painter: QPainter) -> None:
        painter.scale(shrink, shrink)
        draw_at(QPoint(), made, painter)

    return Illustration(made.size() * shrink, draw)


def illustrations(
    scene: Scene, trace: Trace | None, given: frozenset[Given] | None, held: ExitStack
) -> list[Illustration]:
    """`given` is all that they may show, or None if nothing is withheld.

    They can be drawn until `held` is closed.
    """
    snapshot = Snapshot.of(scene.experiment, scene.view_state, trace)
    snapshot = replace(snapshot, selected=scene.selected)
    caption = title_of(scene.experiment.method.kind(), scene.experiment.target.task)
    if trace:
        caption += " · " + position(trace, scene.view_state.lens).title
    canvas = Illustration(CANVAS, partial(_draw_canvas, scene, snapshot, trace, given), caption)
    is_given = given is None or "view" in given
    if not (trace and is_given and scene.setup.view in offered(scene.experiment)):
        return [canvas]
    is_alone = arrangement_of(scene.setup).size == "alone"
    size = CANVAS if scene.setup.chart else WIDE_VIEW if is_alone else VIEW
    view = _view(scene, snapshot, trace, size, held)
    return [view] if is_alone else [canvas, view]
