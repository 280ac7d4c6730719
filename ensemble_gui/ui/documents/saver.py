"""Saves work, and asks first where saving or closing would lose some."""

import re
from collections.abc import Callable
from functools import partial
from itertools import count
from os.path import exists
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ensemble_gui.io.disk import FileChanged, shown_name
from ensemble_gui.io.experiment_file import SUFFIX, save_experiment
from ensemble_gui.model.ensembles.opened import LiveModel
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.text.reasons import reason
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.background import Background
from ensemble_gui.ui.documents.open_work import OpenWork, Work
from ensemble_gui.ui.documents.preferences import Preferences

Then = Callable[[], object]
Declined = dict[Work, Experiment]  # Work that the user chose not to save, as it then stood.


def file_name(work: Work, ending: str) -> str:
    """A name to suggest for it, valid on every system."""
    stem = re.sub(r"\.[A-Za-z]\w{0,7}$", "", work.name)
    return re.sub(r'[\\/:*?"<>|\s]+', " ", stem).strip(". ")[:60] + ending


class Saver(QObject):
    changed = Signal()  # What is saved, or where.

    def __init__(
        self,
        window: QWidget,
        open_work: OpenWork,
        preferences: Preferences,
        writing: Background,
        say: Callable[[str], object],
    ) -> None:
        super().__init__(window)
        self._window, self._open_work, self._preferences = window, open_work, preferences
        self._writing, self._say = writing, say
        self._declined: Declined = {}
        self.has_agreed = False  # To close.

    def save(self, work: Work, then: Then = lambda: None) -> None:
        self._write(work, then, work.path) if work.path else self.save_as(work, then)

    def save_as(self, work: Work, then: Then = lambda: None) -> None:
        from ensemble_gui.ui.documents.dialogs import Answer, Query

        choose = partial(self._choose_name, work, then)
        if not isinstance(model := work.experiment.opened_model, LiveModel):
            choose()
            return
        kept = tr("The file will keep the points, and the settings of the nearest method of ours.")
        Query(
            self._window,
            tr("Save without the model?"),
            f"{reason('live-model', name=model.name)} {kept}",
            None,
            Answer(tr("Cancel"), tr("Save nothing.")),
            Answer(tr("Save the rest"), kept, choose),
        ).open()

    def _choose_name(self, work: Work, then: Then) -> None:
        from ensemble_gui.ui.documents.dialogs import choose_to_save

        # A name that is free, since several pieces of work may have one title.
        names = (file_name(work, f" {n}" * (n > 1) + SUFFIX) for n in count(1))
        name = next(name for name in names if not exists(self._preferences.folder / name))
        title, write = tr("Save “{name}”", name=work.name), partial(self._write, work, then)
        choose_to_save(self._window, self._preferences, title, name, SUFFIX, write)

    def _write(self, work: Work, then: Then, path: Path, is_forced: bool = False) -> None:
        experiment, view_state, digests = work.experiment, work.view_state, work.digests

        def write() -> bool:
            # Looked up and stored here, in order with the saves that are waiting their turn.
            known = None if is_forced else digests.get(path)
            try:
                digests[path] = save_experiment(path, experiment, view_state, known)
            except FileChanged:
                return False
            return True

        def finish(is_written: bool) -> None:
            self._say(tr("Saved {name}.", name=shown_name(path)) if is_written else "")
            if not is_written:
                self._ask_to_replace(work, then, path)
                return
            work.safe, work.path = experiment, path
            self._preferences.add_recent(path)
            self.changed.emit()
            then()

        self._say(tr("Saving {name}…", name=shown_name(path)))
        self._preferences.add_target(path)
        self._writing.run(write, finish)

    def _ask_to_replace(self, work: Work, then: Then, path: Path) -> None:
        from ensemble_gui.ui.documents.dialogs import Answer, Query

        if work.digests.get(path):
            sentence = tr(
                "“{name}” has changed on disk since this work was opened or saved, perhaps in "
                "another window. Replacing it loses those changes.",
                name=shown_name(path),
            )
        else:
            sentence = tr(
                "“{name}” may have changed on disk since this work was opened or saved. Replacing "
                "it loses any such changes.",
                name=shown_name(path),
            )
        replace = partial(self._write, work, then, path, is_forced=True)
        keep_both = partial(self.save_as, work, then)
        Query(
            self._window,
            tr("Replace the changed file?"),
            sentence,
            Answer(tr("Replace"), tr("Save over the file, and lose its changes."), replace),
            Answer(tr("Cancel"), tr("Save nothing.")),
            Answer(tr("Save as…"), tr("Keep both, by saving under another name."), keep_both),
        ).open()

    def may_close(self) -> bool:
        """If not, the user is asked, and their answer closes the window."""
        declined, self._declined = self._declined, {}
        if self._writing.is_busy:  # Whether there is anything to ask depends on how that ends.
            self._writing.run(lambda: None, lambda _: self._close([], declined))
            return False
        works = [w for w in self._open_work.unsaved if declined.get(w) is not w.experiment]
        if works and not self.has_agreed:
            self._ask_to_save(works, declined)
            return False
        self.has_agreed = True
        return True

    def _close(self, to_save: list[Work], declined: Declined) -> None:
        """A save that fails or is cancelled ends this, and nothing is lost."""
        if to_save:
            self.save(to_save[0], partial(self._close, to_save[1:], declined))
        else:
            self._declined = declined
            self._window.close()

    def _ask_to_save(self, works: list[Work], declined: Declined) -> None:
        from ensemble_gui.ui.documents.dialogs import Answer, Query, work_line

        def close(to_save: list[Work]) -> None:
            self._close(to_save, declined | {w: w.experiment for w in works if w not in to_save})

        name = works[0].name
        if len(works) > 1:
            sentence = tr("These have unsaved changes. Tick the ones to save.")
        elif works[0] is self._open_work.current:
            sentence = tr("“{name}” has changes that are not saved.", name=name)
        else:
            sentence = tr("“{name}”, open earlier, has changes that are not saved.", name=name)
        query: Query = Query(
            self._window,
            tr("Save before closing?"),
            sentence,
            Answer(tr("Don’t save"), tr("Close, and lose the changes."), partial(close, [])),
            Answer(tr("Cancel"), tr("Keep the window open.")),
            Answer(tr("Save"), tr("Save, and then close."), lambda: close(query.ticked(works))),
            [work_line(work.name, len(work.experiment.data), work.changed) for work in works],
        )
        query.open()
