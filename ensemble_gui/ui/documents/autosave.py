"""Keeps unsaved work on disk shortly after each edit, and offers back that of dead windows."""

import os
from collections.abc import Callable
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from ensemble_gui.io.disk import shown_name
from ensemble_gui.io.recovery import Abandoned, Recovery, WorkHeader
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.open_work import ExperimentWork, OpenWork, Work
from ensemble_gui.ui.documents.tasks import Executor
from ensemble_gui.workspace.workspace import Workspace

DELAY_MILLISECONDS = 1_000
MOST_VALUES_IN_A_DRAG = 20_000  # Writing more would take time from the drag's frames.


def _header(work: Work) -> WorkHeader:
    digest = work.digests.get(work.path, "") if work.path else ""
    return WorkHeader(work.title, work.points, os.fsencode(work.path or ""), digest, work.kind)


class Autosave(QObject):
    restored = Signal(object)  # The work.

    def __init__(
        self, window: QWidget, workspace: Workspace, open_work: OpenWork, folder: Path
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._open_work = window, workspace, open_work
        # For each kind of work: how to read it, and how to make what was read an open piece.
        self.kinds: dict[str, tuple[Callable[[BinaryIO], Any], Callable[[Any], Work]]] = {}
        self._recovery = Recovery(folder)
        self._disk = Executor(self, workspace.remarked.emit)
        self._kept: dict[str, object] = {}  # What is on disk, by its key.
        self._has_complained = False
        self._due = QTimer(self, singleShot=True, interval=DELAY_MILLISECONDS)
        self._due.timeout.connect(self._keep)

    @property
    def is_busy(self) -> bool:
        return self._due.isActive() or self._disk.is_busy

    def follow(self) -> None:
        """Call after any change. The delay is not renewed, so unbroken editing is kept too."""
        if not self._due.isActive():
            self._due.start()

    def _write(self, work: Work) -> None:
        self._recovery.keep(work.key, _header(work), work.as_recovery())

    def _keep(self) -> None:
        is_large = self._workspace.data.X.size > MOST_VALUES_IN_A_DRAG
        if self._disk.is_busy or (is_large and self._workspace.history.in_gesture):
            self._due.start()
            return
        before, works = self._kept, self._open_work.unsaved
        self._kept = {work.key: (work.content, _header(work)) for work in works}
        for work in reversed(works):
            if self._kept[work.key] != before.get(work.key):
                self._disk.run(partial(self._write, copy(work)), failed=self._complain)
        for key in before.keys() - self._kept:
            self._disk.run(partial(self._recovery.discard, key))

    def _complain(self, why: str) -> None:
        if not self._has_complained:
            self._has_complained = True
            sentence = tr("Unsaved work would not outlive a crash, so save often. {why}", why=why)
            self._workspace.remarked.emit(sentence)

    def offer(self, if_none: str = "") -> None:
        def found(works: list[Abandoned]) -> None:
            if works:
                self._ask(works)
            elif if_none:
                self._workspace.remarked.emit(if_none)

        self._disk.run(self._recovery.abandoned, found)

    def _ask(self, works: list[Abandoned]) -> None:
        from ensemble_gui.ui.documents.dialogs import Answer, Query, work_line

        def answer(act: Callable[[Abandoned], None]) -> None:
            ticked = query.ticked(works)
            # So that the newest ends up on show, unless a lesson then sets it aside.
            for work in sorted(works, key=lambda work: (work not in experiments, work.written)):
                act(work) if work in ticked else self._leave(work)

        def restore() -> None:
            answer(self._restore)
            if len(experiments.intersection(query.ticked(works))) > 1:
                self._workspace.remarked.emit(
                    tr("The latest work opens on top of the rest, which Undo brings back.")
                )

        experiments = {work for work in works if work.kind == ExperimentWork.kind}
        names = [shown_name(work.path) if work.path else work.title for work in works]
        if len(works) > 1:
            sentence = tr("Tick the work to restore or discard.")
        else:
            sentence = tr(
                "A window closed at {time} without saving “{title}”.",
                time=f"{works[0].written:%Y-%m-%d %H:%M}",
                title=names[0],
            )
        discard, leave = partial(answer, self._discard), partial(answer, self._leave)
        query: Query = Query(
            self._window,
            tr("Restore unsaved work?"),
            sentence,
            Answer(tr("Discard"), tr("Delete that work for good."), discard),
            Answer(tr("Later"), tr("Keep it, under File ▸ Recover unsaved work."), leave),
            Answer(tr("Restore"), tr("Open that work in this window."), restore),
            [work_line(name, w.points, w.written) for name, w in zip(names, works, strict=True)],
        )
        query.open()

    def _leave(self, work: Abandoned) -> None:
        self._disk.run(partial(self._recovery.leave, work.key))

    def _discard(self, work: Abandoned) -> None:
        self._disk.run(partial(self._recovery.discard, work.key))

    def _restore(self, left: Abandoned) -> None:
        read, adopt = self.kinds[left.kind]

        def restored(found: object) -> None:
            work = adopt(found)
            work.safe, work.key, work.changed, work.path = None, left.key, left.written, left.path
            work.digests = {left.path: left.digest} if left.path else {}
            self._kept[work.key] = work.content, _header(work)
            self.restored.emit(work)

        self._disk.run(partial(self._recovery.restore, left.key, read), restored)

    def close(self, discard: bool) -> None:
        self._due.stop()
        self._disk.close()
        for key in self._kept if discard else ():
            self._recovery.discard(key)
        self._recovery.close()
