"""Takes an export through its steps, with the worker answering and the window left free."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from ensemble_gui.model.progress import Progress
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.dialogs import MARGIN, Answer, Dialog
from ensemble_gui.ui.export.steps import Steps, final_answers
from ensemble_gui.ui.widgets.basic import column, described, label, row
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.scheduler import OVERDUE_SECONDS
from ensemble_gui.workspace.workspace import Workspace


class Runner(Dialog):
    """It shows itself only if the work is slow, and never if it is quiet."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        steps: Steps[Any],
        then: Callable[[Any], None],
        is_quiet: bool = False,
    ) -> None:
        super().__init__(parent, tr("Exporting"))
        self._workspace, self._scheduler = workspace, workspace.scheduler
        self._steps, self._then = steps, then
        self._fit_key = workspace.experiment.fit_key
        self._is_over = self._is_asking = self._has_own_progress = False
        self._answers: list[Any] | None = None
        self.sentence = label(tr("Exporting…"))
        self.bar = described(QProgressBar(textVisible=False, maximum=1000), tr("Progress"))
        cancel = self.button(Answer(tr("Cancel"), tr("Stop, and write nothing."), self.reject))
        self.setLayout(row((column(self.sentence, self.bar), 1), cancel, gap=MARGIN, margin=MARGIN))
        self.setMinimumWidth(380)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self._slow = QTimer(self, singleShot=True, interval=round(1000 * OVERDUE_SECONDS))
        self._slow.timeout.connect(self.show)
        self._next = QTimer(self, singleShot=True, interval=0)
        self._next.timeout.connect(self._advance)
        self._scheduler.status_changed.connect(self._follow)
        if not is_quiet:
            self._slow.start()
        self._next.start()

    def _advance(self) -> None:
        answers, self._answers = self._answers, None
        try:
            step = self._steps.send(answers)
        except StopIteration as end:
            self.accept()
            self._then(end.value)
            return
        except Exception:
            self.reject()
            raise
        if isinstance(step, Progress):
            self._has_own_progress = True
            self._show(step)
            self._next.start()
        else:
            self._is_asking = True
            # As a question that can wait, cancelling it leaves the views as they are.
            self._scheduler.once(ask(final_answers, step).later(), self._answered)

    def _answered(self, answers: list[Any]) -> None:
        if not self._is_over:
            self._answers, self._is_asking = answers, False
            self._next.start()

    def _show(self, progress: Progress) -> None:
        self.sentence.setText(progress.doing)
        self.bar.setValue(round(1000 * progress.share))

    def _follow(self) -> None:
        failure, progress = self._scheduler.failure, self._scheduler.progress
        if self._workspace.experiment.fit_key != self._fit_key:
            self._fail(tr("Nothing was exported, because the experiment changed meanwhile."))
        elif self._is_asking and failure and failure.fit_key == self._fit_key:
            self._fail(tr("Nothing was exported. {why}", why=failure.sentence))
        elif progress and not self._has_own_progress:
            self._show(progress)

    def _fail(self, sentence: str) -> None:
        self._is_asking = False
        self.reject()
        self._workspace.remarked.emit(sentence)

    def done(self, result: int) -> None:
        if self._is_over:
            return
        self._is_over = True
        self._slow.stop()
        self._next.stop()
        self._scheduler.status_changed.disconnect(self._follow)
        self._steps.close()
        if self._is_asking and self._scheduler.progress and not self._scheduler.is_stale:
            self._scheduler.cancel()
        super().done(result)
        self.deleteLater()
