"""A lesson as a PDF of A4 pages. Lengths are in a screen's pixels, 96 to the inch."""

import html
from contextlib import ExitStack
from itertools import zip_longest

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter, QTextDocument

from ensemble_gui.lessons.scenes import Scene, summary_of
from ensemble_gui.lessons.schema import Lesson, spoken
from ensemble_gui.lessons.worksheet import Fits, PrintedStep, entries, listed_points
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.export.paper import DOTS_PER_INCH, HINTS, pdf_writer
from ensemble_gui.ui.export.widget_drawing import moved
from ensemble_gui.ui.lessons.illustrations import Illustration, illustrations
from ensemble_gui.ui.symbols import pen
from ensemble_gui.ui.widgets.typeset import draw_document, typeset

PAGE, MARGIN = QRectF(0, 0, 794, 1123), 56
BODY = PAGE.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN - 8)
INDENT, GAP, CAPTION, TEXT_PIXELS = 28, 14, 16, 13
FIGURE_SCALE, LEAST_FIGURE_SCALE = 2 / 3, 0.52
BLANK = "_" * 22
MOST_HALVED = 4  # Columns.


class _Words:
    def __init__(self, markup: str, width: float, pixels: float = TEXT_PIXELS) -> None:
        self._document = typeset(QTextDocument(), markup, pixels)
        self._document.setTextWidth(width)
        self.height = self._document.size().height()

    def draw(self, painter: QPainter, x: float, y: float, colour: str = "") -> None:
        draw_document(painter, self._document, QPointF(x, y), colour or theme.now.ink)


def _apart(markup: str, above: int = 10) -> str:
    return f'<p style="margin-top: {above}px">{markup}</p>'


def _table(lines: list[list[str]]) -> str:
    """Of a heading and some points, in two halves side by side if there is room."""
    heading, *points = lines
    half = (len(points) + 1) // 2 if len(heading) <= MOST_HALVED else len(points)
    parts = ([heading, *part] for part in (points[:half], points[half:]) if part)
    rows = (
        "".join(f"<td>{html.escape(cell)}</td>" for part in line for cell in part)
        for line in zip_longest(*parts, fillvalue=())
    )
    body = "".join(f"<tr>{cells}</tr>" for cells in rows)
    return f'<table cellpadding="2" width="100%" style="font-size: 10px">{body}</table>'


def _response(entry: PrintedStep, is_wide: bool) -> str:
    """The place for the answer, or the answer itself."""
    question, answer = entry.scene.question, entry.answer
    if question is None:
        return ""
    boxes = [
        f"{'●' if choice == answer else '○'} {html.escape(choice.text)}".replace(" ", "&nbsp;", 1)
        for choice in question.choices
    ]
    lines = [f"{6 * '&nbsp;'} ".join(boxes)] if is_wide and boxes else boxes
    choices = "".join(_apart(line, 6) for line in lines)
    if answer:
        verdict = html.escape(tr("The answer: {answer}", answer=answer.text))
        return (
            choices
            + _apart(f'<b style="color: {theme.now.accent}">{verdict}</b>')
            + entry.explanation
        )
    if question.kind == "points":
        return _apart(html.escape(tr("Circle the points in the figure, or list them:"))) + _apart(
            BLANK, 14
        )
    return choices or _apart(html.escape(tr("Answer: {blank}", blank=BLANK)), 18)


def _stands_beside(figures: list[Illustration]) -> bool:
    """A single small figure stands beside the words, and others beneath them."""
    return sum(each.size.width() for each in figures) * FIGURE_SCALE < BODY.width() / 2


class _Pages:
    def __init__(self, device: QPdfWriter, painter: QPainter, title: str) -> None:
        self._device, self._painter, self._title = device, painter, title
        self._number, self._y = 0, 0.0
        self._begin()

    def _begin(self) -> None:
        self._number, self._y, painter = self._number + 1, BODY.top(), self._painter
        foot = QRectF(BODY.left(), BODY.bottom() + GAP, BODY.width(), 20)
        painter.setFont(theme.font(10))
        painter.setPen(QColor(theme.now.quiet))
        painter.drawText(foot, Qt.AlignmentFlag.AlignLeft, self._title)
        painter.drawText(foot, Qt.AlignmentFlag.AlignRight, str(self._number))

    def heading(self, line: str) -> None:
        for markup, pixels in ((f"<b>{html.escape(self._title)}</b>", 22), (html.escape(line), 13)):
            words = _Words(markup, BODY.width(), pixels)
            words.draw(self._painter, BODY.left(), self._y)
            self._y += words.height + GAP

    def block(self, mark: str, markup: str, figures: list[Illustration]) -> None:
        """Kept on one page. Its figures shrink a little, where that saves turning the page."""
        painter, is_beside = self._painter, _stands_beside(figures)
        wide = sum(each.size.width() for each in figures)
        high = max((each.size.height() for each in figures), default=0)
        words = _Words(markup, BODY.width() - INDENT - (wide * FIGURE_SCALE + GAP) * is_beside)
        top = CAPTION + (0 if is_beside else words.height + 6)
        room = BODY.bottom() - self._y - GAP
        scale = min((room - top) / (high or 1), FIGURE_SCALE)
        if scale < LEAST_FIGURE_SCALE or words.height > room:
            self._device.newPage()
            self._begin()
            scale = FIGURE_SCALE
        else:
            painter.setPen(pen(theme.now.line))
            painter.drawLine(QPointF(BODY.left(), self._y), QPointF(BODY.right(), self._y))
            self._y += GAP
        height = max(words.height, top + high * scale)
        shrink = min(BODY.height() / height, 1)  # For a text of very many lines.
        with moved(painter, QPointF(BODY.left(), self._y)):
            painter.scale(shrink, shrink)
            _Words(f"<b>{mark}</b>", 2 * INDENT).draw(painter, 0, 0, theme.now.accent)
            words.draw(painter, INDENT, 0)
            x = BODY.width() - wide * scale if is_beside else INDENT
            for figure in figures:
                self._draw(figure, QPointF(x, top), scale)
                x += figure.size.width() * scale + GAP
        self._y += shrink * height + GAP

    def _draw(self, figure: Illustration, corner: QPointF, scale: float) -> None:
        painter = self._painter
        with moved(painter, corner):
            painter.setFont(theme.font(10))
            painter.setPen(QColor(theme.now.quiet))
            above = QRectF(0, -CAPTION, figure.size.width() * scale, CAPTION)
            painter.drawText(above, Qt.AlignmentFlag.AlignHCenter, figure.caption)
            painter.scale(scale, scale)
            figure.draw(painter)


def worksheet_pdf(lesson: Lesson, scenes: list[Scene], has_solutions: bool) -> bytes:
    file, title, fits = QBuffer(), spoken(lesson.title), Fits()
    device = pdf_writer(file, QPageSize(QPageSize.PageSizeId.A4))
    device.setTitle(title)
    theme.apply(theme.LIGHT)
    with theme.on_paper(), QPainter(device) as painter:
        painter.setRenderHints(HINTS)
        painter.scale(DOTS_PER_INCH / 96, DOTS_PER_INCH / 96)
        pages = _Pages(device, painter, title)
        pages.heading(tr("Solutions") if has_solutions else tr("Name: {blank}", blank=2 * BLANK))
        printed: list[list[str]] = []
        for entry in entries(scenes, fits, has_solutions):
            if (points := listed_points(entry.scene)) and points != printed:
                pages.block("", _table(printed := points), [])
            with ExitStack() as held:
                scene = entry.pictured
                figures = illustrations(scene, fits.of(scene.experiment), entry.given, held)
                markup = entry.html + _response(entry, not _stands_beside(figures))
                if entry.lacks_view:
                    why = html.escape(tr("A figure is left out, as it would answer a question."))
                    markup += _apart(f'<i style="color: {theme.now.quiet}">{why}</i>')
                pages.block(str(scene.number), markup, figures)
        is_due = has_solutions or not any(scene.question for scene in scenes)
        if is_due and (summary := summary_of(lesson)):
            heading = tr("Summary")
            pages.block("", f"<p><b>{heading}</b></p>{fits.html(scenes[-1], summary)}", [])
    return bytes(file.data().data())
