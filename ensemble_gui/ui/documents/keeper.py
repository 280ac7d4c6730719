"""Keeps unsaved work on disk shortly after each edit, and offers back that of dead windows."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from ensemble_gui.files.recovery import Abandoned, Recovery
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Outlook
from ensemble_gui.model.words import tr
from ensemble_gui.ui.documents.background import Background
from ensemble_gui.ui.documents.ledger import Ledger
from ensemble_gui.workspace.workspace import Workspace

DELAY_MILLISECONDS = 1_000
MOST_VALUES_IN_A_DRAG = 20_000  # Writing more would take time from the drag's frames.

Adopt = Callable[[Experiment, Outlook, Path | None], None]


class Keeper(QObject):
    def __init__(
        self, window: QWidget, workspace: Workspace, ledger: Ledger, folder: Path, adopt: Adopt
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._ledger, self._adopt = window, workspace, ledger, adopt
        self._recovery = Recovery(folder)
        self._disk = Background(self, workspace.remarked.emit)
        self._kept: Experiment | None = None
        self._has_complained = False
        self._due = QTimer(self, singleShot=True, interval=DELAY_MILLISECONDS)
        self._due.timeout.connect(self._keep)

    @property
    def is_busy(self) -> bool:
        return self._due.isActive() or self._disk.is_busy

    def follow(self) -> None:
        """Call after any change. The delay is not renewed, so unbroken editing is kept too."""
        work = self._ledger.unsaved
        if (work and work.experiment) is not self._kept and not self._due.isActive():
            self._due.start()

    def _keep(self) -> None:
        work = self._ledger.unsaved
        is_large = work and work.experiment.data.X.size > MOST_VALUES_IN_A_DRAG
        if self._disk.is_busy or (is_large and self._workspace.history.in_gesture):
            self._due.start()
        elif work:
            self._kept = work.experiment
            keep = partial(self._recovery.keep, work.experiment, work.outlook, work.path)
            self._disk.run(keep, failed=self._complain)
        else:
            self._kept = None
            self._disk.run(self._recovery.discard)

    def _complain(self, why: str) -> None:
        if not self._has_complained:
            self._has_complained = True
            sentence = tr("Unsaved work would not outlive a crash, so save often. {why}", why=why)
            self._workspace.remarked.emit(sentence)

    def offer(self, if_none: str = "") -> None:
        def found(works: list[Abandoned]) -> None:
            if works:
                self._ask(*works)
            elif if_none:
                self._workspace.remarked.emit(if_none)

        self._disk.run(self._recovery.abandoned, found)

    def _ask(self, work: Abandoned, *others: Abandoned) -> None:
        from ensemble_gui.ui.documents.dialogs import Answer, Query

        recovery, disk = self._recovery, self._disk

        def leave() -> None:
            for each in (work, *others):
                disk.run(partial(recovery.leave, each))

        def restored(found: tuple[Experiment, Outlook]) -> None:
            self._kept = found[0]
            self._adopt(*found, work.path)

        def restore() -> None:
            disk.run(partial(recovery.restore, work), restored)
            leave()

        def discard() -> None:
            disk.run(partial(recovery.discard, work))
            if others:
                self._ask(*others)

        sentence = tr(
            "A window closed at {time} without saving “{title}”, which has {n:,} point."
            "|A window closed at {time} without saving “{title}”, which has {n:,} points.",
            time=f"{work.written:%Y-%m-%d %H:%M}",
            title=work.title,
            n=work.points,
        )
        Query(
            self._window,
            tr("Restore unsaved work?"),
            sentence,
            Answer(tr("Discard"), tr("Delete that work for good."), discard),
            Answer(tr("Later"), tr("Keep it, under File ▸ Recover unsaved work."), leave),
            Answer(tr("Restore"), tr("Open that work in this window."), restore),
        ).open()

    def close(self, discard: bool) -> None:
        self._due.stop()
        self._disk.close()
        if discard:
            self._recovery.discard()
        self._recovery.close()
