"""Keeps unsaved work on disk shortly after each edit, and offers back that of dead windows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from ensemble_gui.io.disk import shown_name
from ensemble_gui.io.recovery import Abandoned, Recovery
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.view_state import ViewState
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.background import Background
from ensemble_gui.ui.documents.open_work import OpenWork, Work
from ensemble_gui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from ensemble_gui.lessons.exercise import Exercise

DELAY_MILLISECONDS = 1_000
MOST_VALUES_IN_A_DRAG = 20_000  # Writing more would take time from the drag's frames.

Adopt = Callable[[Abandoned, Experiment, ViewState], None]


@dataclass(frozen=True)
class _Kept:
    """A piece of work as it is written. A change of view alone is not worth writing it again."""

    experiment: Experiment
    view_state: ViewState = field(compare=False)
    path: Path | None
    digest: str


def _as_kept(work: Work) -> _Kept:
    digest = work.digests.get(work.path, "") if work.path else ""
    return _Kept(work.experiment, work.view_state, work.path, digest)


class Autosave(QObject):
    exercise_restored = Signal(str, object)  # Its key, and the exercise.

    def __init__(
        self, window: QWidget, workspace: Workspace, open_work: OpenWork, folder: Path, adopt: Adopt
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._open_work, self._adopt = (
            window,
            workspace,
            open_work,
            adopt,
        )
        self._recovery = Recovery(folder)
        self._disk = Background(self, workspace.remarked.emit)
        self._kept: dict[str, _Kept] = {}
        self._exercises: dict[str, Exercise] = {}  # The one that is unsaved, by its key,
        self._kept_exercises: dict[str, Exercise] = {}  # and as it is written.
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

    def follow_exercise(self, key: str, unsaved: "Exercise | None") -> None:
        self._exercises = {key: unsaved} if unsaved else {}
        self.follow()

    def _keep_exercise(self, key: str, exercise: "Exercise") -> None:
        from ensemble_gui.lessons.unfinished import encode_unfinished

        title = tr("Exercise") + (f": {name}" if (name := exercise.name) else "")
        points = len(exercise.steps[0].screen.experiment.data)
        self._recovery.keep_exercise(key, title, points, encode_unfinished(exercise))

    def _keep(self) -> None:
        is_large = self._workspace.data.X.size > MOST_VALUES_IN_A_DRAG
        if self._disk.is_busy or (is_large and self._workspace.history.in_gesture):
            self._due.start()
            return
        before = self._kept
        self._kept = {work.key: _as_kept(work) for work in reversed(self._open_work.unsaved)}
        for key, kept in self._kept.items():
            if kept != before.get(key):
                parts = kept.experiment, kept.view_state, kept.path, kept.digest
                self._disk.run(partial(self._recovery.keep, key, *parts), failed=self._complain)
        exercises, self._kept_exercises = self._kept_exercises, self._exercises
        for key, exercise in self._exercises.items():
            if exercise is not exercises.get(key):
                self._disk.run(partial(self._keep_exercise, key, exercise), failed=self._complain)
        for key in {*before, *exercises} - {*self._kept, *self._exercises}:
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
            for work in reversed(works):  # So that the newest ends up on show.
                act(work) if work in ticked else self._leave(work)

        def restore() -> None:
            answer(self._restore)
            if len(query.ticked(works)) > 1:
                self._workspace.remarked.emit(
                    tr("The latest work opens on top of the rest, which Undo brings back.")
                )

        names = [shown_name(work.path) if work.path else work.title for work in works]
        if len(works) > 1:
            sentence = tr("Tick the work to restore or discard.")
        else:
            sentence = tr(
                "A window closed at {time} without saving “{title}”, which has {n:,} point."
                "|A window closed at {time} without saving “{title}”, which has {n:,} points.",
                time=f"{works[0].written:%Y-%m-%d %H:%M}",
                title=names[0],
                n=works[0].points,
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

    def _restore(self, work: Abandoned) -> None:
        def restored(found: tuple[Experiment, ViewState]) -> None:
            self._adopt(work, *found)
            self._kept[work.key] = _as_kept(self._open_work.current)

        def read_exercise() -> "Exercise":
            from ensemble_gui.lessons.unfinished import decode_unfinished

            return decode_unfinished(self._recovery.restore_exercise(work.key))

        if work.is_exercise:
            self._disk.run(read_exercise, partial(self.exercise_restored.emit, work.key))
        else:
            self._disk.run(partial(self._recovery.restore, work.key), restored)

    def close(self, discard: bool) -> None:
        self._due.stop()
        self._disk.close()
        for key in (*self._kept, *self._kept_exercises, *self._exercises) if discard else ():
            self._recovery.discard(key)
        self._recovery.close()
