"""The pieces of work that a window holds: experiments, an exercise and a student's answers."""

import uuid
from abc import ABC, abstractmethod
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from ensemble_gui.io.disk import shown_name
from ensemble_gui.io.examples import has_edits
from ensemble_gui.io.experiment_file import SUFFIX, stretches
from ensemble_gui.io.tabular.importing import TableSource
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.view_state import ViewState

MOST_WORKS = 50  # Beyond these, only unsaved work is remembered.
T = TypeVar("T")


class Piece(ABC, Generic[T]):
    """What the user would miss. Every kind is saved, asked about and recovered in the same way."""

    kind: str  # Its reader's name in `Autosave.kinds`.
    suffix: str
    is_worth_a_question = True
    editor: QWidget | None = None  # Its own window, if it has one.

    def __init__(self, content: T) -> None:
        self._content = content
        self.safe: T | None = content  # As it can be had again, from its file or from a menu.
        self.given_up: T | None = None  # As the user agreed to lose it.
        self.path: Path | None = None
        self.digests: dict[Path, str] = {}  # Of its files, as last read or written.
        self.key = uuid.uuid4().hex  # Its name in crash recovery.
        self.changed = datetime.now()

    @property
    def content(self) -> T:
        """It is replaced, never changed, so a shallow copy of the work can go to another thread."""
        return self._content

    @content.setter
    def content(self, content: T) -> None:
        if content is not self._content:
            self._content, self.changed = content, datetime.now()

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def points(self) -> int:
        """Shown beside its name, if it has any."""
        return 0

    @abstractmethod
    def as_file(self) -> bytes | Iterable[bytes]: ...

    @abstractmethod
    def as_recovery(self) -> Iterable[bytes]: ...

    @property
    def name(self) -> str:
        return shown_name(self.path) if self.path else self.title

    @property
    def is_modified(self) -> bool:
        return self.content != self.safe

    @property
    def is_worth_keeping(self) -> bool:
        """Even after the user has moved on."""
        return self.is_modified


Work = Piece[Any]


class ExperimentWork(Piece[Experiment]):
    kind, suffix = "experiment", SUFFIX

    def __init__(self, experiment: Experiment, view_state: ViewState) -> None:
        super().__init__(experiment)
        self.view_state = view_state
        self.table: Path | str | None = None  # The file or the pasted text that it came from.
        self.source: TableSource | None = None  # How that file was read.

    @property
    def experiment(self) -> Experiment:
        return self.content

    @property
    def title(self) -> str:
        return self.content.title

    @property
    def points(self) -> int:
        return len(self.content.data)

    def as_file(self) -> Iterable[bytes]:
        return stretches(self.content, self.view_state)

    as_recovery = as_file

    @property
    def is_data_saved(self) -> bool:
        """Whether `safe` has these points and any opened model, whatever the other settings."""
        now, safe = self.experiment, self.safe
        if safe is None or now.data is not safe.data:
            return False
        return not now.method.is_fixed or now.method == safe.method

    @property
    def is_worth_keeping(self) -> bool:
        """An example with other settings is not."""
        if self.safe is None or self.path or self.table:
            return self.is_modified
        return has_edits(self.experiment, self.safe.data)


class OpenWork:
    """Opening other data is undoable, so a window holds several experiments.

    They are told apart by their data's origin, which makes the file name follow Undo: Save never
    overwrites other work.
    """

    def __init__(self, experiment: Experiment, view_state: ViewState) -> None:
        self.current = ExperimentWork(experiment, view_state)
        self.by_origin: dict[object, ExperimentWork] = {experiment.data.origin: self.current}
        self.set_aside: ExperimentWork | None = None  # The user's own, during a lesson.
        self.others: list[Work] = []  # Exercises and answers.

    def follow(
        self, experiment: Experiment, view_state: ViewState, undone: Iterable[Experiment]
    ) -> None:
        """`undone` is what Redo would bring back, the furthest first."""
        if experiment.data.origin is not self.current.experiment.data.origin:
            self._leave(undone)
            work = self.by_origin.pop(experiment.data.origin, None)
            self.current = work or ExperimentWork(experiment, view_state)
            self.current.given_up = None
            self.by_origin[experiment.data.origin] = self.current
        self.current.content, self.current.view_state = experiment, view_state

    def _leave(self, undone: Iterable[Experiment]) -> None:
        # The way back to earlier work undoes every edit of this, which is not to give them up.
        work, origin = self.current, self.current.experiment.data.origin
        work.content = next((e for e in undone if e.data.origin is origin), work.content)
        for key, old in list(self.by_origin.items())[:-MOST_WORKS]:
            if not (old is self.set_aside or old.is_worth_keeping):
                del self.by_origin[key]

    @property
    def unsaved(self) -> list[Work]:
        """All that closing the window would lose. Of the experiments, the latest is first."""
        in_hand = (self.current, self.set_aside)
        return [
            work
            for work in (*self.others, *reversed(self.by_origin.values()))
            if (work.is_modified if work in in_hand else work.is_worth_keeping)
            and work.content is not work.given_up
        ]
