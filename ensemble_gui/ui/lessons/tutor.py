"""A lesson in progress: its place, the answers given, and the user's work, set aside."""

from contextlib import suppress
from functools import partial

from psygnal import Signal

from ensemble_gui.lessons.attempts import Attempt
from ensemble_gui.lessons.figure_source import Viewpoint
from ensemble_gui.lessons.placeholders import MISSING, Reading, readings
from ensemble_gui.lessons.prose import Prose
from ensemble_gui.lessons.scenes import Scene, scenes_of, summary_of
from ensemble_gui.lessons.schema import Lesson, built_in, sequel_to, spoken
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.formatting import DASH
from ensemble_gui.text.languages import language
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.scheduler import Watch


class Tutor:
    moved = Signal()
    judged = Signal()

    def __init__(
        self, document: Document, lesson: Lesson, scenes: list[Scene], first: int = 1
    ) -> None:
        self._document, self.lesson, self.scenes = document, lesson, scenes
        self._workspace = workspace = document.workspace
        self._language = language()
        self.place = [scene.number for scene in scenes].index(first)
        self.sequel = sequel_to(lesson)
        self.attempts: dict[int, Attempt] = {}  # The first at each step, by its number.
        self.saved = 0  # How many of those need no more saving.
        self._latest: dict[int, Attempt] = {}
        self._judging = -1  # The watch that waits for an answer.
        workspace.end_gesture()
        document.open_work.set_aside = document.work
        self._before = workspace.experiment, workspace.view_state, workspace.history.steps
        self._selected = workspace.selected_ids()
        workspace.history.steps = (), ()  # So that Undo stops at the lesson's beginning.
        self._staged = workspace.experiment
        self._stage()

    @property
    def scene(self) -> Scene:
        return self.scenes[min(self.place, len(self.scenes) - 1)]

    @property
    def is_over(self) -> bool:
        """The summary is on show, above the last step's screen. There is no step beyond it."""
        return self.place == len(self.scenes)

    @property
    def is_asking(self) -> bool:
        return self.scene.is_question

    @property
    def summary(self) -> Prose:
        ending = tr("That is the end of “{title}”.", title=spoken(self.lesson.title))
        return summary_of(self.lesson) or Prose(ending.replace("{", "{{").replace("}", "}}"))

    @property
    def attempt(self) -> Attempt | None:
        """The latest at the question whose answer is on show."""
        is_shown = self.scene.is_answer and not self.is_over
        return self._latest.get(self.scene.number) if is_shown else None

    @property
    def has_unsaved_answers(self) -> bool:
        """Those to a built-in lesson are not for handing in."""
        unsaved = list(self.attempts.values())[self.saved :]
        return any(attempt.given for attempt in unsaved) and self.lesson.path not in built_in()

    def all_attempts(self) -> list[Attempt]:
        """A question that has not been reached is there too, with no marks."""
        return [
            self.attempts.get(s.number)
            or Attempt(s.number, s.text.plain({}, DASH), s.question, None, None)
            for s in self.scenes
            if s.is_question and s.question
        ]

    def viewpoint(self) -> Viewpoint:
        """A question holds still, or a move along the timeline would let it quote its answer."""
        state = self.scene.view_state if self.is_asking else self._workspace.view_state
        return Viewpoint.of(self._workspace.experiment, state.lens, state.probe)

    def step(self, by: int) -> None:
        if self.attempt and self.attempt.given and self.attempt.answer is None:
            return  # It has to be marked on this screen.
        if 0 <= self.place + by <= len(self.scenes):
            self._stop_judging()
            self.place += by
            if not self.is_over:
                self._stage()
            self.moved.emit()

    def respond(self, asked: str, given: Reading | None) -> None:
        """Go on to the answer. Only the first attempt scores, as the answer is then known."""
        before, workspace = self.scene, self._workspace
        assert self.is_asking
        assert before.question
        self.place += 1
        question, scene = before.question, self.scene
        attempt = Attempt(scene.number, asked, question, given, question.fixed)
        self._latest[scene.number] = attempt
        self.attempts.setdefault(scene.number, attempt)
        is_edited = workspace.data.origin is scene.experiment.data.origin and self._is_changed
        if question.placeholder and is_edited and scene.experiment == before.experiment:
            workspace.look(**vars(scene.view_state))  # The answer is about what the student saw.
            workspace.select_ids(scene.experiment.data.ids[scene.selected])
        else:
            self._stage()
        if question.placeholder:
            state = scene.view_state
            seen = Viewpoint.of(workspace.experiment, state.lens, state.probe)
            request = ask(readings, (question.placeholder,), seen)
            watch = Watch(lambda: request, partial(self._judge, attempt))
            self._judging = workspace.scheduler.watch(watch)
            failure = workspace.scheduler.failure
            if failure and failure.fit_key == workspace.experiment.fit_key:
                self._judge(attempt, None)
        else:
            self._judge(attempt, {"": question.fixed or MISSING})
        self.moved.emit()

    def _judge(self, attempt: Attempt, found: dict[str, Reading] | None) -> None:
        self._stop_judging()
        (attempt.answer,) = found.values() if found else (MISSING,)
        if isinstance(ids := attempt.answer.value, frozenset) and not len(self.scene.selected):
            self._workspace.select_ids(list(ids))
        self.judged.emit()

    def _stop_judging(self) -> None:
        self._workspace.scheduler.forget(self._judging)

    def follow_language(self) -> None:
        if self._language != language():
            self._language = language()
            with suppress(InputError):  # Its table has gone, so the names stay as they are.
                self.scenes = scenes_of(self.lesson)
                questions = {scene.number: scene.question for scene in self.scenes}
                for attempt in (*self.attempts.values(), *self._latest.values()):
                    attempt.reword(questions[attempt.step] or attempt.question)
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
        self._stop_judging()
        self._let_go()
        if self._is_changed:
            visit = (tr("Lesson step"), experiment), (tr("Leave the lesson"), workspace.experiment)
            past, future = (*past, *visit), ()
        self._document.open_work.set_aside = None
        workspace.put(experiment, view_state, (past, future))
        workspace.select_ids(self._selected)
