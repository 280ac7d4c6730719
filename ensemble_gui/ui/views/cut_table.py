"""The user's cut, the best and the member's, with their figures."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.widgets.zoom import zoom_of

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
