"""What the views share: words and charts that follow one answer from the worker."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.ui import theme
from ensemble_gui.ui.plots.chart import Chart, amount_tick
from ensemble_gui.ui.plots.frame import Frame
from ensemble_gui.ui.plots.legend import Entry, dot_entry, line_entry, patch_entry
from ensemble_gui.ui.plots.shapes import Area, Dots, Line, Shape
from ensemble_gui.ui.widgets.basic import column, label
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.view import View, draw_message, listen, why_blank
from ensemble_gui.ui.widgets.zoom import zoom_of
from ensemble_gui.workspace.protocol import Request
from ensemble_gui.workspace.workspace import Workspace

MOST_LIT = 5_000
SQUARE = 0.85  # A view this wide, over the window's height, is about square.
T = TypeVar("T")
Text = TypeVar("Text", QLabel, Readout)
Layer = Shape | tuple[str, Line | Dots | Area]  # With a name, it is in the key.


class OrReason(QWidget):
    """Shows its content, or else a sentence on why there is none."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self._given = ""
        self.setLayout(column(content))
        content.hide()

    def show_answer(self, answer: object) -> None:
        """An answer that is a sentence stands in the content's place, as does why there is None."""
        self._given = answer if isinstance(answer, str) else ""
        self._content.setHidden(answer is None or isinstance(answer, str))
        self.setAccessibleName(self.reason)
        self.update()

    @property
    def reason(self) -> str:
        return (self._given or why_blank(self)) if self._content.isHidden() else ""

    def paintEvent(self, event: QPaintEvent) -> None:
        if reason := self.reason:
            with QPainter(self) as painter:
                draw_message(painter, QRectF(self.rect()), reason, zoom_of(self))


class AnswerView(View, Generic[T]):
    """In place of an answer there may be a sentence on why there is none, or None."""

    charts: Sequence[Chart] = ()  # These then say why,
    content: OrReason | None = None  # and so does this.

    def __init__(self, workspace: Workspace, request: Callable[[], Request | None]) -> None:
        super().__init__(workspace)
        self.found: T | None = None
        self._texts: dict[QLabel | Readout, Callable[[T], str]] = {}
        self.answer_watch = self.watch(request, self.show_answer)

    def says(self, widget: Text, text: Callable[[T], str]) -> Text:
        """It is blank while there is no answer."""
        self._texts[widget] = text
        return widget

    def figure(self, text: Callable[[T], str]) -> Readout:
        return self.says(Readout(21, bold=True, wraps=True), text)

    def sentence(self, text: Callable[[T], str]) -> QLabel:
        return self.says(label(role="heading", wrap=True), text)

    def remark(self, text: Callable[[T], str]) -> QLabel:
        return self.says(label(role="quiet", wrap=True), text)

    def show_answer(self, answer: T | str | None) -> None:
        self.found = found = None if isinstance(answer, str) else answer
        for widget, text in self._texts.items():
            widget.setText("" if found is None else text(found))
        if self.content:
            self.content.show_answer(answer)
        if found is None:
            for chart in self.charts:
                chart.clear_shapes(answer if isinstance(answer, str) else "")
            self.clear()
        else:
            self.draw(found)

    def draw(self, found: T) -> None:
        """Show all of it that is not words."""

    def clear(self) -> None:
        """Take away what `draw` put outside the charts."""


class Panes(Reflow):
    """Charts stay one above the other in an upright view, or half of it would be empty."""

    @property
    def is_wide(self) -> bool:
        return super().is_wide and self.width() > SQUARE * self.window().height()


class PointsChart(Chart):
    """Some of its dots stand for points. A click selects the nearest, and the selected are lit."""

    def __init__(self, workspace: Workspace, name: str, up: str = "") -> None:
        super().__init__(name, up=up)
        self._selection = workspace.selection
        self._ids: Ints = np.empty(0, np.intp)
        self._places: Floats = np.empty((2, 0))
        self.tick_text = [amount_tick, amount_tick]
        self.picked.connect(self._select)
        listen(self, workspace.selection.changed, self.redraw)

    def place_points(self, ids: Ints, x: Floats, y: Floats) -> None:
        self._ids, self._places = ids, np.array([x, y])

    def _select(self, x: float, y: float) -> None:
        self._selection.set_ids([self._ids[self.nearest(x, y, *self._places)]])

    def draw_shapes(self, painter: QPainter, frame: Frame) -> None:
        super().draw_shapes(painter, frame)
        if self.shapes and (selected := self._selection.ids(MOST_LIT)):
            x, y = self._places[:, np.isin(self._ids, selected)]
            for colour, diameter in ((theme.now.accent, 15), (theme.now.glow, 11)):
                Dots(x, y, colour, diameter).draw(painter, frame)


def hint(text: str = "") -> QLabel:
    """What to do with the mouse, which an exported figure leaves out."""
    made = label(text, "quiet", wrap=True)
    made.setObjectName("hint")
    return made


def _entry(name: str, shape: Line | Dots | Area) -> Entry:
    if isinstance(shape, Line):
        return line_entry(name, shape.pen)
    if isinstance(shape, Dots):
        return dot_entry(name, QColor(shape.colour).name())
    return patch_entry(name, shape.colour)


def plot(chart: Chart, layers: Sequence[Layer], message: str = "") -> None:
    """The key is made from the shapes, so the two cannot differ."""
    chart.show_shapes([each[1] if isinstance(each, tuple) else each for each in layers], message)
    chart.show_key([_entry(*each) for each in layers if isinstance(each, tuple)])
