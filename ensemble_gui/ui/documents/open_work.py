"""Which work is saved, and where.

Opening other data is undoable, so a window holds several pieces of work. They are told apart by
their data's origin, which makes the file name follow Undo: Save never overwrites other work.
"""

import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from ensemble_gui.io.disk import shown_name
from ensemble_gui.io.examples import has_edits
from ensemble_gui.io.tabular.importing import TableSource
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.presenters.view_state import ViewState

MOST_WORKS = 50  # Beyond these, only unsaved work is remembered.


def _new_key() -> str:
    return uuid.uuid4().hex


@dataclass(eq=False)
class Work:
    experiment: Experiment
    view_state: ViewState
    safe: Experiment | None  # As it can be had again, from its file or from the menu.
    path: Path | None = None
    table: Path | str | None = None  # The file or the pasted text that it was imported from.
    source: TableSource | None = None  # How that file was read.
    digests: dict[Path, str] = field(default_factory=dict)  # Of its files, as last read or written.
    key: str = field(default_factory=_new_key)  # Its name in crash recovery.
    changed: datetime = field(default_factory=datetime.now)

    @property
    def name(self) -> str:
        return shown_name(self.path) if self.path else self.experiment.title

    @property
    def is_modified(self) -> bool:
        return self.experiment != self.safe

    @property
    def is_data_saved(self) -> bool:
        """Whether `safe` has these points and any opened model, whatever the other settings."""
        now, safe = self.experiment, self.safe
        if safe is None or now.data is not safe.data:
            return False
        return not now.method.is_fixed or now.method == safe.method

    @property
    def is_worth_keeping(self) -> bool:
        """Even after the user has moved on, as an example with other settings is not."""
        if self.safe is None or self.path or self.table:
            return self.is_modified
        return has_edits(self.experiment, self.safe.data)


class OpenWork:
    def __init__(self, experiment: Experiment, view_state: ViewState) -> None:
        self.current = Work(experiment, view_state, experiment)
        self._works: dict[object, Work] = {experiment.data.origin: self.current}
        self.set_aside: Work | None = None  # The user's own, while a lesson has the window.

    def follow(
        self, experiment: Experiment, view_state: ViewState, undone: Iterable[Experiment]
    ) -> None:
        """`undone` is what Redo would bring back, the furthest first."""
        if experiment.data.origin is not self.current.experiment.data.origin:
            self._leave(undone)
            work = self._works.pop(experiment.data.origin, None)
            self.current = work or Work(experiment, view_state, experiment)
            self._works[experiment.data.origin] = self.current
        if experiment is not self.current.experiment:
            self.current.changed = datetime.now()
        self.current.experiment, self.current.view_state = experiment, view_state

    def _leave(self, undone: Iterable[Experiment]) -> None:
        # The way back to earlier work undoes every edit of this, which is not to give them up.
        work, origin = self.current, self.current.experiment.data.origin
        work.experiment = next((e for e in undone if e.data.origin is origin), work.experiment)
        for key, old in list(self._works.items())[:-MOST_WORKS]:
            if not (old is self.set_aside or old.is_worth_keeping):
                del self._works[key]

    def let_go(self, origin: object) -> None:
        """What was tried on this data is no work to ask about, unless it was given a file."""
        work = self._works.get(origin)
        if work is None or work is self.set_aside:
            return
        if work.path and work.is_modified:
            self._works[object()] = replace(work)
        work.safe, work.path, work.digests, work.key = work.experiment, None, {}, _new_key()

    @property
    def unsaved(self) -> list[Work]:
        """All that closing the window would lose, the latest first."""
        in_hand = (self.current, self.set_aside)
        return [
            work
            for work in reversed(self._works.values())
            if (work.is_modified if work in in_hand else work.is_worth_keeping)
        ]
