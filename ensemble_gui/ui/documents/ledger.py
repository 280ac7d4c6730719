"""Which work is saved, and where.

Opening other data is undoable, so a window holds several pieces of work. They are told apart by
their data's origin, which makes the file name follow Undo: Save never overwrites other work.
"""

from dataclasses import dataclass
from pathlib import Path

from ensemble_gui.files.disk import shown_name
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.lens import Outlook

MOST_WORKS = 50  # Undo beyond these finds work that has no file name.


@dataclass(eq=False)
class Work:
    experiment: Experiment
    outlook: Outlook
    safe: Experiment | None  # As it can be had again, from its file or from the menu.
    path: Path | None = None
    table: Path | str | None = None  # The file or the pasted text that it was imported from.

    @property
    def name(self) -> str:
        return shown_name(self.path) if self.path else self.experiment.title

    @property
    def is_modified(self) -> bool:
        return self.experiment != self.safe

    @property
    def is_worth_keeping(self) -> bool:
        """Even after the user has moved on, as an example with other settings is not."""
        if self.safe is None or self.path:
            return self.is_modified
        return self.experiment.data is not self.safe.data


class Ledger:
    def __init__(self, experiment: Experiment, outlook: Outlook) -> None:
        self._works: dict[object, Work] = {}
        self.set_aside: Work | None = None  # The user's own, while a lesson has the window.
        self.follow(experiment, outlook)

    def follow(self, experiment: Experiment, outlook: Outlook) -> None:
        origin = experiment.data.origin
        work = self._works.pop(origin, None) or Work(experiment, outlook, experiment)
        work.experiment, work.outlook = experiment, outlook
        self.current = self._works[origin] = work
        for old in list(self._works)[:-MOST_WORKS]:
            if not (self._works[old].is_worth_keeping or self._works[old] is self.set_aside):
                del self._works[old]

    @property
    def unsaved(self) -> Work | None:
        """The open work if it is modified, or else the latest that only Undo still holds."""
        for work in (self.set_aside, self.current):
            if work and work.is_modified:
                return work
        return next(
            (work for work in reversed(self._works.values()) if work.is_worth_keeping), None
        )
