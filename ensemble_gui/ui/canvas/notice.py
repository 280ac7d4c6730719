"""Sentences over the canvas: a hint, progress, a failure, or why a change was refused."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from ensemble_gui.text.translation import tr
from ensemble_gui.ui.widgets.basic import button, column, label, row, styled
from ensemble_gui.ui.widgets.view import listen
from ensemble_gui.ui.widgets.zoom import zoomed
from ensemble_gui.workspace.scheduler import OVERDUE_SECONDS
from ensemble_gui.workspace.workspace import Workspace

WIDEST = 470


class Notice(QFrame):
    def __init__(self, workspace: Workspace, over: QWidget) -> None:
        super().__init__(over)
        styled(self, "notice")
        self._over, self._workspace, self._scheduler = over, workspace, workspace.scheduler
        self.sentence = label(wrap=True)
        self.bar = QProgressBar(textVisible=False, maximum=1000)
        self.cancel = button(tr("Cancel"), tr("Stop this work."), self._scheduler.cancel)
        self.retry = button(tr("Try again"), tr("Go on with this fit."), self._scheduler.retry)
        self.setLayout(
            row((column(self.sentence, self.bar), 1), self.cancel, self.retry, gap=12, margin=10)
        )
        self._remark, self._is_slow = "", False
        self._shown: object = None
        self._slow = QTimer(self, singleShot=True, interval=round(1000 * OVERDUE_SECONDS))
        self._slow.timeout.connect(self._turn_slow)
        self._fade = QTimer(self, singleShot=True)
        self._fade.timeout.connect(lambda: self.remark(""))
        listen(self, self._scheduler.status_changed, self._follow)
        listen(self, workspace.remarked, self.remark)
        over.installEventFilter(self)
        self.hide()

    def remark(self, sentence: str) -> None:
        """Show a sentence for as long as it takes to read."""
        self._remark = sentence
        if sentence:
            self._fade.start(3_000 + 60 * len(sentence))
        self._follow()

    def _turn_slow(self) -> None:
        self._is_slow = True
        self._follow()

    def _follow(self) -> None:
        scheduler = self._scheduler
        if not scheduler.is_working or self._workspace.history.in_gesture:
            self._slow.stop()
            self._is_slow = False
        elif not self._is_slow and not self._slow.isActive():
            self._slow.start()
        failure, progress = scheduler.failure, scheduler.progress
        is_waiting = self._is_slow and not self._remark
        sentence = self._remark or (failure.sentence if failure else "")
        if is_waiting:
            sentence = progress.doing if progress else tr("Working…")
            self.bar.setValue(round(1000 * progress.share) if progress else 0)
        can_retry = bool(failure and failure.retry and not is_waiting)
        shown = (sentence, is_waiting, can_retry)
        if shown != self._shown:
            self._shown = shown
            self.sentence.setText(sentence)
            self.bar.setVisible(is_waiting)
            self.cancel.setVisible(is_waiting)
            self.retry.setText(failure.retry if failure else "")
            self.retry.setAccessibleName(self.retry.text())
            self.retry.setVisible(can_retry)
            # A hint must not get in the way of the clicks it asks for.
            see_through = not (is_waiting or can_retry)
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, see_through)
            self.setVisible(bool(sentence))
            self._place()

    def set_zoom(self, _zoom: float) -> None:
        self._place()

    def _place(self) -> None:
        text = self.sentence.fontMetrics().horizontalAdvance(self.sentence.text())
        wanted = zoomed(self, 360) if self.bar.isVisibleTo(self) else text + zoomed(self, 30)
        wanted += self.retry.sizeHint().width() + 12 if self.retry.isVisibleTo(self) else 0
        width = min(wanted, zoomed(self, WIDEST), self._over.width() - 80)
        height = self.heightForWidth(width)
        self.setGeometry((self._over.width() - width + 44) // 2, 16, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False
