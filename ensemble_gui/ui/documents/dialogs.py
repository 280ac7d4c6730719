"""Questions and file choosers. None waits in a loop of its own: each calls back."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import compress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QListWidget, QProgressBar, QPushButton, QWidget

from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.preferences import Preferences
from ensemble_gui.ui.documents.tasks import WindowTask
from ensemble_gui.ui.widgets.basic import button, column, described, framed, label, row
from ensemble_gui.workspace.scheduler import OVERDUE_SECONDS

MARGIN = 16
MOST_LINES = 8
FOLLOW_MILLISECONDS = 30
ENDINGS = "ensemble csv tsv txt data tab xlsx xls ods mat arff libsvm parquet gz bz2 xz zip"
ENDINGS += " json ubj model"
T = TypeVar("T")


@dataclass(frozen=True)
class Answer:
    text: str
    about: str
    run: Callable[[], object] = lambda: None


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def button(self, answer: Answer, is_default: bool = False) -> QPushButton:
        made = button(answer.text, answer.about, answer.run, "primary" if is_default else "")
        made.setAutoDefault(False)
        made.setDefault(is_default)
        made.setMinimumWidth(max(84, made.sizeHint().width()))
        return made

    def closing(self, answer: Answer, is_default: bool = False) -> QPushButton:
        """A button that closes the dialog before it acts."""

        def run() -> None:
            self.accept()
            answer.run()

        return self.button(replace(answer, run=run), is_default)


class Query(Dialog):
    """A question with an answer that loses work, one that Escape gives, and one for Enter.

    If it is about several things, their `lines` are listed to be ticked.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        sentence: str,
        lose: Answer | None,
        leave: Answer,
        go: Answer,
        lines: Sequence[str] = (),
    ) -> None:
        super().__init__(parent, title)
        self.sentence = label(sentence, wrap=True)
        self.checklist = _checklist(lines, sentence)
        default = self.closing(go, is_default=True)
        answers = row(*[self.closing(lose)] if lose else [], None, self.closing(leave), default)
        card = framed(column(self.checklist, margin=6), "card")
        words = column(label(title, "heading"), self.sentence, card)
        self.setLayout(column(words, answers, gap=18, margin=MARGIN))
        card.setVisible(len(lines) > 1)
        self.setMinimumWidth(420)
        self.checklist.itemChanged.connect(lambda: default.setEnabled(bool(self.ticked(lines))))
        self.rejected.connect(leave.run)
        default.setFocus()

    def ticked(self, things: Sequence[T]) -> list[T]:
        """Of things in the order of the lines."""
        states = (self.checklist.item(line).checkState() for line in range(len(things)))
        return list(compress(things, (state == Qt.CheckState.Checked for state in states)))


class ProgressDialog(Dialog):
    """It shows itself only if the task is slow, and closing it cancels the task."""

    def __init__(self, parent: QWidget, title: str, task: WindowTask) -> None:
        super().__init__(parent, title)
        self._task, self._due = task, time.monotonic() + OVERDUE_SECONDS
        self.sentence = label(tr("Working…"))
        self.bar = described(QProgressBar(textVisible=False, maximum=0), tr("Progress"))
        cancel = self.button(Answer(tr("Cancel"), tr("Stop, and write nothing."), self.reject))
        self.setLayout(row((column(self.sentence, self.bar), 1), cancel, gap=MARGIN, margin=MARGIN))
        self.setMinimumWidth(380)
        self.rejected.connect(lambda: task.cancel())
        timer = QTimer(self, interval=FOLLOW_MILLISECONDS)
        timer.timeout.connect(self._follow)
        timer.start()

    def _follow(self) -> None:
        if self._task.is_over:
            self.accept()
            return
        if progress := self._task.progress:
            self.sentence.setText(progress.doing)
            self.bar.setMaximum(1000)
            self.bar.setValue(round(1000 * progress.share))
        if self.isHidden() and time.monotonic() > self._due:
            self.open()


def _checklist(lines: Sequence[str], name: str) -> QListWidget:
    made = QListWidget()
    made.setSpacing(2)
    made.setTextElideMode(Qt.TextElideMode.ElideMiddle)
    made.setAccessibleName(name)
    made.setSelectionMode(QListWidget.SelectionMode.NoSelection)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.addItems(lines)
    for line in range(len(lines)):
        made.item(line).setCheckState(Qt.CheckState.Checked)
    made.ensurePolished()
    step = made.sizeHintForRow(0) + 2 * made.spacing()
    made.setFixedHeight(step * min(len(lines), MOST_LINES) + made.spacing())
    return made


def work_line(name: str, points: int, changed: datetime) -> str:
    """What tells a piece of work from others of the same name."""
    when = changed.strftime("%H:%M:%S" if changed.date() == date.today() else "%Y-%m-%d %H:%M")
    if not points:
        return tr("{name}, changed {time}", name=name, time=when)
    return tr(
        "{name}: {n:,} point, changed {time}|{name}: {n:,} points, changed {time}",
        name=name,
        n=points,
        time=when,
    )


def choose_to_open(
    parent: QWidget,
    preferences: Preferences,
    title: str,
    then: Callable[[Path], object],
    kind: str = "",
) -> None:
    dialog = _chooser(parent, preferences, title, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    known = " ".join(f"*.{ending}" for ending in ENDINGS.split())
    anything, usual = tr("All files (*)"), tr("Tables and experiments ({ends})", ends=known)
    dialog.setNameFilters([kind, anything] if kind else [anything, usual])
    dialog.setLabelText(QFileDialog.DialogLabel.Accept, tr("Open"))
    dialog.open()


def choose_to_save(
    parent: QWidget,
    preferences: Preferences,
    title: str,
    name: str,
    suffix: str,
    then: Callable[[Path], object],
) -> None:
    def chosen(path: Path) -> None:
        # Never under another ending, so that a slip cannot overwrite a table with an experiment.
        whole = path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)
        if whole != path and whole.exists():
            choose_to_save(parent, preferences, title, whole.name, suffix, then)  # To confirm it.
        else:
            preferences.add_target(whole)
            then(whole)

    dialog = _chooser(parent, preferences, title, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"*{suffix}")
    dialog.setDefaultSuffix(suffix)
    dialog.setLabelText(QFileDialog.DialogLabel.Accept, tr("Save"))
    dialog.selectFile(name)
    dialog.open()


def _chooser(
    parent: QWidget, preferences: Preferences, title: str, then: Callable[[Path], object]
) -> QFileDialog:
    def finish() -> None:
        path = Path(dialog.selectedFiles()[0])
        preferences.put("folder", str(path.parent))
        then(path)

    dialog = QFileDialog(parent, title, str(preferences.folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLabelText(QFileDialog.DialogLabel.Reject, tr("Cancel"))
    dialog.accepted.connect(finish)
    return dialog
