"""Diagnoses in plain sentences, each of which leads to its evidence."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLabel

from ensemble_gui.model.lens import Lens
from ensemble_gui.presenters.findings import CHECKS, findings
from ensemble_gui.presenters.findings.base import Finding
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.widgets.basic import column, say, styled, tip
from ensemble_gui.ui.widgets.view import View
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.workspace import Workspace


class _Note(QLabel):
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        styled(self, "note")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()

    def tell(self, finding: Finding | None) -> None:
        shapes, is_link = Qt.CursorShape, bool(finding and finding.view)
        say(self, finding.text + "\xa0→" * is_link if finding else "")
        self.setCursor(shapes.PointingHandCursor if is_link else shapes.ArrowCursor)
        self.setToolTip(tip(tr("Click to see the evidence.")) if is_link else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.clicked.emit()
        else:
            event.ignore()


class DiagnosesPanel(View):
    evidence_wanted = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.found: dict[str, Finding] = {}
        self.notes = {kind: _Note() for kind in CHECKS}
        for kind, note in self.notes.items():
            note.clicked.connect(lambda kind=kind: self._jump(self.found[kind]))
        self.setLayout(column(*self.notes.values(), margin=5))
        self.watch(self._request, self._show)

    def _request(self) -> Request | None:
        if self.workspace.history.in_gesture:  # They keep still, and leave a drag the whole core.
            return None
        # Of the whole run, or one would vanish on jumping to its evidence.
        return ask(findings, Lens(None, self.workspace.lens.muted)).later()

    def _show(self, found: tuple[Finding, ...] | None) -> None:
        self.found = {finding.kind: finding for finding in found or ()}
        for kind, note in self.notes.items():
            note.tell(self.found.get(kind))

    def _jump(self, finding: Finding) -> None:
        if finding.size:
            self.workspace.playhead.go_to(finding.size)
        if finding.ids:
            self.workspace.selection.set_ids(finding.ids)
        if finding.view:
            self.choose(**finding.options)
            self.evidence_wanted.emit(finding.view)
