"""Saves work, and asks first where saving or closing would lose some."""

import re
from collections.abc import Callable
from copy import copy
from functools import partial
from itertools import count
from os.path import exists
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ensemble_gui.io.disk import FileChanged, shown_name, write_file
from ensemble_gui.text.reasons import reason
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.open_work import ExperimentWork, OpenWork, Work
from ensemble_gui.ui.documents.preferences import Preferences
from ensemble_gui.ui.documents.tasks import Executor

Then = Callable[[], object]
Declined = tuple[tuple[Work, object], ...]  # Work that is not to be saved, as it then stood.


def file_name(title: str, ending: str) -> str:
    """A name to suggest for a file, valid on every system."""
    stem = re.sub(r"\.[A-Za-z]\w{0,7}$", "", title)
    return re.sub(r'[\\/:*?"<>|\s]+', " ", stem).strip(". ")[:60] + ending


class Saver(QObject):
    saved = Signal(object)  # The work.
    reported = Signal(object, str)  # The work, and how its saving goes.

    def __init__(
        self, window: QWidget, open_work: OpenWork, preferences: Preferences, writing: Executor
    ) -> None:
        super().__init__(window)
        self._window, self._preferences, self._writing = window, preferences, writing
        self._open_work = open_work

    def _parent(self, work: Work) -> QWidget:
        return work.editor if work.editor and work.editor.isVisible() else self._window

    def save(self, work: Work, then: Then = lambda: None) -> None:
        self._write(work, then, work.path) if work.path else self.save_as(work, then)

    def save_as(self, work: Work, then: Then = lambda: None) -> None:
        from ensemble_gui.ui.documents.dialogs import Answer, Query

        choose = partial(self._choose_name, work, then)
        model = work.experiment.live_model if isinstance(work, ExperimentWork) else None
        if model is None:
            choose()
            return
        kept = tr("The file will keep the points, and the settings of the nearest method of ours.")
        Query(
            self._window,
            tr("Save without the model?"),
            f"{reason('live-model', name=model.title or model.name)} {kept}",
            None,
            Answer(tr("Cancel"), tr("Save nothing.")),
            Answer(tr("Save the rest"), kept, choose),
        ).open()

    def _choose_name(self, work: Work, then: Then) -> None:
        from ensemble_gui.ui.documents.dialogs import choose_to_save

        # A name that is free, since several pieces of work may have one title.
        names = (file_name(work.name, f" {n}" * (n > 1) + work.suffix) for n in count(1))
        name = next(name for name in names if not exists(self._preferences.folder / name))
        title, write = tr("Save “{name}”", name=work.name), partial(self._write, work, then)
        choose_to_save(self._parent(work), self._preferences, title, name, work.suffix, write)

    def _write(self, work: Work, then: Then, path: Path, is_forced: bool = False) -> None:
        snapshot, say = copy(work), partial(self.reported.emit, work)

        def write() -> bool:
            # Looked up and stored here, in order with the saves that are waiting their turn.
            known = None if is_forced else work.digests.get(path)
            try:
                work.digests[path] = write_file(path, snapshot.as_file(), known)
            except FileChanged:
                return False
            return True

        def finish(is_written: bool) -> None:
            say(tr("Saved {name}.", name=shown_name(path)) if is_written else "")
            if not is_written:
                self._ask_to_replace(work, then, path)
                return
            work.safe, work.path = snapshot.content, path
            self.saved.emit(work)
            then()

        say(tr("Saving {name}…", name=shown_name(path)))
        self._preferences.add_target(path)
        self._writing.run(write, finish, say)

    def _ask_to_replace(self, work: Work, then: Then, path: Path) -> None:
        from ensemble_gui.ui.documents.dialogs import Answer, Query

        sentence = tr(
            "“{name}” may have changed on disk since this work was opened or saved. Replacing "
            "it loses any such changes.",
            name=shown_name(path),
        )
        replace = partial(self._write, work, then, path, is_forced=True)
        keep_both = partial(self.save_as, work, then)
        Query(
            self._parent(work),
            tr("Replace the changed file?"),
            sentence,
            Answer(tr("Replace"), tr("Save over the file, and lose its changes."), replace),
            Answer(tr("Cancel"), tr("Save nothing.")),
            Answer(tr("Save as…"), tr("Keep both, by saving under another name."), keep_both),
        ).open()

    def before_losing(
        self, at_risk: Callable[[Work], bool], then: Then, declined: Declined = ()
    ) -> None:
        """Go on once each piece is saved or declined. Until then, none is given up."""
        if self._writing.is_busy:  # Whether there is anything to ask depends on how that ends.
            self._writing.run(lambda: None, lambda _: self.before_losing(at_risk, then, declined))
            return
        unsaved = (w for w in self._open_work.unsaved if at_risk(w) and w.is_worth_a_question)
        if works := [work for work in unsaved if (work, work.content) not in declined]:
            self._ask(works, lambda more: self.before_losing(at_risk, then, (*declined, *more)))
            return
        for work, content in declined:
            work.given_up = content
        then()

    def _save_all(self, works: list[Work], then: Then) -> None:
        """A save that fails or is cancelled ends this."""
        self.save(works[0], partial(self._save_all, works[1:], then)) if works else then()

    def _ask(self, works: list[Work], then: Callable[[Declined], object]) -> None:
        from ensemble_gui.ui.documents.dialogs import Answer, Query, work_line

        def save(ticked: list[Work]) -> None:
            declined = tuple((work, work.content) for work in works if work not in ticked)
            self._save_all(ticked, partial(then, declined))

        name = works[0].name
        if len(works) > 1:
            sentence = tr("These have unsaved changes. Tick the ones to save.")
        elif works[0] in (self._open_work.current, *self._open_work.others):
            sentence = tr("“{name}” has changes that are not saved.", name=name)
        else:
            sentence = tr("“{name}”, open earlier, has changes that are not saved.", name=name)
        query: Query = Query(
            self._window,
            tr("Save your work?"),
            sentence,
            Answer(tr("Don’t save"), tr("Lose the changes."), partial(save, [])),
            Answer(tr("Cancel"), tr("Keep the work open.")),
            Answer(tr("Save"), tr("Save it, and go on."), lambda: save(query.ticked(works))),
            [work_line(work.name, work.points, work.changed) for work in works],
        )
        query.open()
