"""Be the weak learner: make a cut of your own, and see it against every other."""

from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.model.analysis.cuts import Cut
from ensemble_gui.presenters.cuts import CutChoice, cut_choice
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.views.cut_chart import CutChart
from ensemble_gui.ui.widgets.basic import button, column, framed, label, row
from ensemble_gui.ui.widgets.or_reason import OrReason
from ensemble_gui.ui.widgets.readout import Readout
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.view import View, listen
from ensemble_gui.ui.widgets.zoom import zoom_of
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

MOST_AT_ONCE = 50_000  # Values. With more, scoring every cut would hold up the canvas.
LINE, DOT, NAME, LEAST_QUESTION, WIDEST = 18, 15, 78, 190, 560
SHARE, GAIN = 48, 74  # The width of ε or α, and of a gain.
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class CutTable(QWidget):
    """Its height does not depend on its words, so the charts keep still during a drag."""

    def __init__(self) -> None:
        super().__init__()
        self.title = ""
        self.headings: list[str] = []
        self.lines: list[list[str]] = []  # Each is a question and its figures.
        self._names = tr("Yours"), tr("Best"), tr("Member")

    def show_lines(self, title: str, headings: list[str], lines: list[list[str]]) -> None:
        self.title, self.headings, self.lines = title, headings, lines
        named = zip(self._names, lines, strict=False)
        self.setAccessibleName("\n".join(", ".join([name, *line]) for name, line in named))
        self._arrange()

    @property
    def _edges(self) -> list[float]:
        """Where the questions end, and then each column of figures."""
        edges = [min(self.width() / zoom_of(self), WIDEST)]
        for heading in reversed(self.headings):
            edges.insert(0, edges[0] - (SHARE if heading in ("ε", "α") else GAIN))
        return edges

    @property
    def _is_narrow(self) -> bool:
        """Then each question has a line of its own."""
        return self._edges[0] - NAME < LEAST_QUESTION

    def _arrange(self) -> None:
        lines = 1 + len(self.lines) * (1 + self._is_narrow)
        self.setFixedHeight(round(lines * LINE * zoom_of(self)))
        self.update()

    def set_zoom(self, _zoom: float) -> None:
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, edges, is_narrow = theme.now, self._edges, self._is_narrow
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom_of(self), zoom_of(self))

            def write(texts: list[str], y: float, colour: str, bold: bool) -> None:
                painter.setPen(QColor(colour))
                painter.setFont(theme.font(13, bold))
                for text, edge in zip(texts, edges[1:], strict=False):
                    painter.drawText(QRectF(0, y, edge, LINE), _RIGHT, text)

            write(self.headings, 0, now.quiet, bold=False)
            painter.setPen(QColor(now.ink))
            painter.setFont(theme.font(13, bold=True))
            painter.drawText(QRectF(0, 0, edges[0], LINE), _LEFT, self.title)
            colours = now.accent, now.second, now.ink
            for place, (question, *figures) in enumerate(self.lines):
                y = LINE * (1 + place * (1 + is_narrow))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours[place]))
                painter.drawEllipse(QPointF(5.5, y + LINE / 2), 5, 5)
                write(figures, y, now.ink, bold=True)
                painter.setFont(theme.font(13))
                room = QRectF(NAME, y, edges[0] - NAME, LINE)
                if is_narrow:
                    room = QRectF(DOT, y + LINE - 2, edges[-1] - DOT, LINE)
                middle = Qt.TextElideMode.ElideMiddle  # A question ends in its threshold.
                question = painter.fontMetrics().elidedText(question, middle, int(room.width()))
                painter.drawText(room, _LEFT, question)
                painter.setPen(QColor(now.quiet))
                painter.drawText(QRectF(DOT, y, NAME, LINE), _LEFT, self._names[place])


class CutsView(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.choice: CutChoice | None = None
        self.own: Cut | None = None
        self._wanted: tuple[int, float] | None = None  # It outlasts a change of round.
        self._is_lighting = False
        self.table, self.verdict = CutTable(), Readout(bold=True)
        self.charts = CutChart(), CutChart()
        for chart in self.charts:
            chart.moved.connect(self._move)
            chart.focused.connect(self._light)
        self.remarks = label(role="quiet", wrap=True)
        self.show_best = button(
            tr("Show it"), tr("Put that feature on the canvas."), self._show_best
        )
        charts = Reflow(*((chart, 1) for chart in self.charts), wide=700)
        foot = row((self.remarks, 1), self.show_best)
        self.content = OrReason(framed(column(self.verdict, self.table, (charts, 1), foot, gap=3)))
        self.setLayout(column(self.content))
        self.watch(self._request, self._show)
        listen(self, workspace.data_replaced, self._forget)

    def _request(self) -> Request:
        features = tuple(dict.fromkeys(self.workspace.view_state.axes))
        request = ask(cut_choice, self.workspace.lens, features)
        return request.later() if self.workspace.data.X.size > MOST_AT_ONCE else request

    def _forget(self) -> None:
        self._wanted = None

    def _show(self, found: CutChoice | str | None) -> None:
        self.choice = choice = found if isinstance(found, CutChoice) else None
        self.content.show_answer(found)
        if choice:
            for chart, along in zip_longest(self.charts, choice.charted):
                chart.setVisible(along is not None)
                if along:
                    chart.show_cuts(choice, along)
            self.remarks.setText(f"{choice.remarks} {choice.about}")
            self.show_best.setVisible(choice.unseen_best is not None)
        self._show_own()

    def _move(self, feature: int, threshold: float) -> None:
        if (feature, threshold) != self._wanted:
            self._wanted = feature, threshold
            self._show_own()

    def _show_own(self) -> None:
        choice, self.own = self.choice, None
        if choice and choice.cuts.best:
            feature, threshold = self._wanted or (None, None)
            for chart, along in zip(self.charts, choice.charted, strict=False):
                self.own = (
                    chart.show_own(threshold if along.feature == feature else None) or self.own
                )
            own = choice.line(self.own) if self.own else [tr("Drag across a chart.")]
            lines = own, choice.line(choice.cuts.best), choice.member_line()
            self.table.show_lines(choice.name, choice.headings, [*filter(None, lines)])
            self.verdict.setText(choice.verdict(self.own))
        self._light()

    def _light(self) -> None:
        """While a chart is in use, the canvas shows the user's cut too."""
        is_current = self.choice and self.choice.schema == self.workspace.data.schema
        own = self.own if is_current and any(chart.hasFocus() for chart in self.charts) else None
        if own or self._is_lighting:
            self._is_lighting = own is not None
            self.workspace.playhead.light((own.tree, 1) if own else None)

    def _show_best(self) -> None:
        state = self.workspace.view_state
        if self.choice and (feature := self.choice.unseen_best) is not None:
            plane = "fitted" if state.plane == "projection" else state.plane
            self.workspace.look(axes=(feature, state.axes[0]), ranges=None, plane=plane)
