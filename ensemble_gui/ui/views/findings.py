"""What is wrong with the model, gravest first, and the segments in which it is worst."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QWidget

from ensemble_gui.presenters.finding_list import FindingList, finding_list
from ensemble_gui.presenters.findings.base import Finding, Remedy
from ensemble_gui.presenters.registry import VIEWS
from ensemble_gui.presenters.segments import Segment
from ensemble_gui.presenters.small_chart import Look, SmallChart, svg
from ensemble_gui.text.translation import tr
from ensemble_gui.ui import theme
from ensemble_gui.ui.views.answer import AnswerView, OrReason
from ensemble_gui.ui.widgets.basic import (
    button,
    column,
    described,
    framed,
    label,
    row,
    scrolling,
    styled,
)
from ensemble_gui.ui.widgets.reflow import Reflow
from ensemble_gui.ui.widgets.zoom import SelfArranging, zoom_of
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace

WIDEST_CHART, WIDEST_TABLE, WIDEST_REMEDY, FIGURE_WIDTH = 380, 620, 210, 60


class _Evidence(SelfArranging):
    def __init__(self, chart: SmallChart) -> None:
        super().__init__()
        self._chart = chart
        self.setMaximumWidth(WIDEST_CHART)

    def _drawing(self) -> QSvgRenderer:
        now, zoom = theme.now, zoom_of(self)
        colours = now.ink, now.quiet, now.faint, now.line, now.accent, now.second, now.alarm
        look = Look(self.width(), 128 * zoom, round(11 * zoom), self.font().family(), *colours)
        return QSvgRenderer(svg(self._chart, look).encode())

    def arrange(self) -> None:
        self.setFixedHeight(self._drawing().defaultSize().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._drawing().render(painter, QRectF(self.rect()))


class _Entry(QFrame):
    """A click anywhere on it, or Enter, shows what it is about."""

    def __init__(self, role: str, name: str, layout: QLayout, show: Callable[[], None]) -> None:
        super().__init__()
        described(styled(self, role), name, tr("Click to go to its points, feature or round."))
        self._show = show
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.hasFocus():
            self._show()
        else:
            event.ignore()


def _table_row(name: str, *figures: str, role: str = "") -> QLayout:
    cells = [label(text, role) for text in figures]
    for cell in cells:
        cell.setMinimumWidth(FIGURE_WIDTH)
        cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return row((label(name, role, wrap=True), 1), *cells, gap=10, margin=3)


class FindingsView(AnswerView[FindingList]):
    follows_view_state = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, self._request)
        self.headline, self.checked = self.figure(_headline), self.remark(lambda each: each.checked)
        self.entries: dict[str, _Entry] = {}  # By kind.
        self.remedies: dict[str, QPushButton] = {}
        self.links: dict[str, QPushButton] = {}
        self.segments: list[_Entry] = []
        self._list = scrolling(QWidget())
        self.content = OrReason(self._list)
        self.setLayout(column(self.headline, self.checked, (self.content, 1)))

    def _request(self) -> Request | None:
        if self.workspace.history.in_gesture:  # A drag has the whole core.
            return None
        return ask(finding_list, self.workspace.lens.muted).later()

    def sync(self) -> None:
        is_dragged = self.workspace.history.in_gesture or self.is_faded
        self._fade("drag", is_dragged and not self.is_current(self.answer_watch))

    def draw(self, found: FindingList) -> None:
        self.sync()
        self.checked.setVisible(bool(found.checked))
        self.remedies, self.links = {}, {}
        self.entries = {each.kind: self._entry(each) for each in found.findings}
        self.segments = [self._segment(each) for each in found.segments]
        parts = column(*self.entries.values(), gap=8)
        if found.segments:
            title = tr("{measure} in the worst segments", measure=found.segments[0].measure)
            headings = _table_row("", tr("Points"), tr("Training"), tr("Held out"), role="quiet")
            table = column(label(title, "heading", wrap=True), headings, *self.segments, gap=0)
            parts.addWidget(holder := framed(table))
            holder.setMaximumWidth(WIDEST_TABLE)
        parts.addStretch(1)  # Or the entries would share the spare height.
        parts.setContentsMargins(0, 0, 3, 0)  # Clear of the scroll bar.
        if old := self._list.takeWidget():
            old.deleteLater()
        self._list.setWidget(framed(parts))

    def clear(self) -> None:
        self._fade("drag", False)

    def _entry(self, finding: Finding) -> _Entry:
        words = column(label(finding.advice, "quiet", wrap=True)) if finding.advice else column()
        buttons, kind = row(), finding.kind
        if remedy := finding.remedy:
            metrics, about = QFontMetrics(theme.font()), tr("Undo takes this back.")
            title = metrics.elidedText(remedy.title, Qt.TextElideMode.ElideMiddle, WIDEST_REMEDY)
            self.remedies[kind] = button(title, about, partial(self._mend, remedy))
            buttons.addWidget(self.remedies[kind])
        if finding.view:
            title, about = f"{tr(VIEWS[finding.view].title)} →", tr("See more in that view.")
            self.links[kind] = button(title, about, partial(self._open, finding), "link")
            buttons.addWidget(self.links[kind])
        buttons.addStretch()
        words.addLayout(buttons)
        words.addStretch()
        rest = Reflow(_Evidence(finding.evidence), words, wide=560) if finding.evidence else words
        whole = column(label(finding.text, wrap=True), rest, margin=8)
        show = partial(self._go_to, finding.ids, finding.columns, finding.size)
        return _Entry("finding", finding.text, whole, show)

    def _segment(self, segment: Segment) -> _Entry:
        errors = map(segment.written, (segment.train_error, segment.test_error))
        cells = _table_row(segment.text, f"{segment.size:,}", *errors)
        show = partial(self._go_to, segment.ids, segment.columns, None)
        return _Entry("segment", segment.text, cells, show)

    def _go_to(self, ids: tuple[int, ...], columns: tuple[str, ...], size: int | None) -> None:
        workspace, state = self.workspace, self.workspace.view_state
        workspace.playhead.go_to(size)
        workspace.selection.set_ids(ids)
        features = workspace.data.features
        named = [features.index(name) for name in columns if name in features][:2]
        if named and (state.plane == "projection" or not {*named} <= {*state.axes}):
            kept = [j for j in state.axes if j != named[0] and len({*state.axes}) > 1]
            across, up, *_ = *named, *kept, named[0]  # The same twice has the target up.
            plane = "fitted" if state.plane == "projection" else state.plane
            workspace.look(axes=(across, up), ranges=None, plane=plane)

    def _open(self, finding: Finding) -> None:
        self._go_to(finding.ids, finding.columns, finding.size)
        self.choose(**{"feature": next(iter(finding.columns), ""), **finding.options})
        self.view_wanted.emit(finding.view)

    def _mend(self, remedy: Remedy) -> None:
        if self.is_current(self.answer_watch):  # Or a double click would apply it twice.
            before = self.workspace.data
            self.workspace.change(remedy.title, remedy.apply)
            if self.workspace.data is not before:  # The axes may reach out to what has gone.
                self.workspace.look(ranges=None, probe=None)


def _headline(found: FindingList) -> str:
    count = len(found.findings)
    return tr("{n} finding|{n} findings", n=count) if count else tr("No findings")
