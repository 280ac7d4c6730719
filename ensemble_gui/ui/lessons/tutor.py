"""A lesson in progress: its place, the predictions made, and the user's work, set aside."""

from contextlib import suppress

from psygnal import Signal

from ensemble_gui.lessons.scenes import Scene, scenes_of
from ensemble_gui.lessons.schema import Lesson
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.languages import language
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.document import Document


class Tutor:
    moved = Signal()

    def __init__(self, document: Document, lesson: Lesson, scenes: list[Scene]) -> None:
        self._document, self.lesson, self.scenes = document, lesson, scenes
        self._workspace = workspace = document.workspace
        self._language = language()
        self.place = 0
        self.predictions: dict[int, int] = {}  # From a step's number to its choice's.
        workspace.end_gesture()
        document.open_work.set_aside = document.work
        self._before = workspace.experiment, workspace.view_state, workspace.history.steps
        self._selected = workspace.selected_ids()
        workspace.history.steps = (), ()  # So that Undo stops at the lesson's beginning.
        self._staged = workspace.experiment
        self._stage()

    @property
    def scene(self) -> Scene:
        return self.scenes[self.place]

    @property
    def is_at_end(self) -> bool:
        return self.place == len(self.scenes) - 1

    def step(self, by: int) -> None:
        if 0 <= self.place + by < len(self.scenes):
            self.place += by
            if self.scene.is_question:  # It can be asked again.
                self.predictions.pop(self.scene.number, None)
            self._stage()
            self.moved.emit()

    def predict(self, choice: int) -> None:
        if self.scene.is_question:
            self.predictions[self.scene.number] = choice
            self.step(1)

    def follow_language(self) -> None:
        if self._language != language():
            self._language = language()
            with suppress(InputError):  # Its table has gone, so the names stay as they are.
                self.scenes = scenes_of(self.lesson)
                if not self._is_changed:
                    self._stage()

    @property
    def _is_changed(self) -> bool:
        return self._workspace.experiment != self._staged

    def _stage(self) -> None:
        workspace, scene = self._workspace, self.scene
        self._let_go()
        if self._is_changed:  # Undo brings back what the user made of the last step.
            workspace.open(tr("Lesson step"), scene.experiment, scene.view_state)
        else:
            workspace.put(scene.experiment, scene.view_state, (workspace.history.steps[0], ()))
        workspace.select(scene.selected)
        self._staged = scene.experiment
        self._document.regard_as_fresh()

    def _let_go(self) -> None:
        """Trying things out on a lesson's data is not work to be asked about later."""
        self._workspace.end_gesture()
        self._document.open_work.let_go(self._staged.data.origin)

    def leave(self) -> None:
        workspace, (experiment, view_state, (past, future)) = self._workspace, self._before
        self._let_go()
        if self._is_changed:
            visit = (tr("Lesson step"), experiment), (tr("Leave the lesson"), workspace.experiment)
            past, future = (*past, *visit), ()
        self._document.open_work.set_aside = None
        workspace.put(experiment, view_state, (past, future))
        workspace.select_ids(self._selected)
