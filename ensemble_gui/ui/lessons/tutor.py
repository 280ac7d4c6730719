"""A lesson in progress: its place, the answers given, and the user's work, set aside."""

import os
from contextlib import suppress
from dataclasses import replace
from functools import partial

import msgspec
from psygnal import Signal

from ensemble_gui.lessons.attempts import AnswerSheet, Attempt, answers_csv
from ensemble_gui.lessons.figure_source import Viewpoint
from ensemble_gui.lessons.placeholders import MISSING, Reading, readings
from ensemble_gui.lessons.prose import Prose, as_markdown
from ensemble_gui.lessons.scenes import Scene, scenes_of, summary_of
from ensemble_gui.lessons.schema import Lesson, sequel_to, spoken
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.formatting import DASH
from ensemble_gui.text.languages import language
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.documents.open_work import Piece, Work
from ensemble_gui.workspace.protocol import ask
from ensemble_gui.workspace.scheduler import Watch


class AnswersWork(Piece[AnswerSheet]):
    kind, suffix = "answers", ".csv"

    @property
    def title(self) -> str:
        return tr("{title} answers", title=self.content.title)

    @property
    def is_modified(self) -> bool:
        return self.content.given != (self.safe.given if self.safe else [])

    def as_file(self) -> bytes:
        return answers_csv(self.content.title, self.content.attempts)

    def as_recovery(self) -> list[bytes]:
        return [msgspec.msgpack.encode(self.content)]  # JSON has no infinity.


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
        self.wants_all_controls = False
        self.sequel = sequel_to(lesson)
        self.attempts: dict[int, Attempt] = {}  # The first at each step, by its number.
        self.typed: dict[int, str] = {}  # What is in the answer field, but not yet given.
        self.answers: Work = AnswersWork(self._answers())
        self.steps: list[Work] = []  # The experiments that it has put in the window.
        self._latest: dict[int, Attempt] = {}
        self._judging = -1  # The watch that waits for an answer.
        workspace.end_gesture()
        document.open_work.set_aside = document.work
        self._before = workspace.experiment, workspace.view_state, workspace.history.steps
        self._selected = workspace.selection.ids()
        workspace.history.steps = (), ()  # So that Undo stops at the lesson's beginning.
        self._given = workspace.experiment
        self._set_up()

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
    def controls(self) -> set[str] | None:
        """Those that the step uses, or None for all. Unless a lesson says, it may ask anything."""
        said = [s.setup.controls for s in self.scenes[: self.place + 1]]
        named = next((each for each in reversed(said) if each is not None), None)
        if named is None or self.is_over:
            return None
        state, watch = self.scene.view_state, self.scene.setup.watch
        implied = {
            "settings": watch in ("method", "data"),
            "phases": state.phase is not None or state.showing != "ensemble",
        }
        return {*named, *(group for group, is_used in implied.items() if is_used)}

    @property
    def summary(self) -> Prose:
        ending = tr("That is the end of “{title}”.", title=spoken(self.lesson.title))
        ending = ending.replace("{", "{{").replace("}", "}}")
        return summary_of(self.lesson) or Prose(as_markdown(ending))

    @property
    def attempt(self) -> Attempt | None:
        """The latest at the question whose answer is on show."""
        is_shown = self.scene.is_answer and not self.is_over
        return self._latest.get(self.scene.number) if is_shown else None

    def _answers(self) -> AnswerSheet:
        """A question that has not been answered is there too, with no marks."""
        attempts = []
        for scene in self.scenes:
            if scene.is_question and scene.question:
                number, typed = scene.number, self.typed.get(scene.number)
                asked, given = scene.text.plain({}, DASH), Reading(typed) if typed else None
                attempt = self.attempts.get(number)
                attempts.append(
                    replace(attempt or Attempt(number, asked, scene.question, given, None))
                )
        return AnswerSheet(
            spoken(self.lesson.title), os.fsencode(self.lesson.path), tuple(attempts)
        )

    def _keep_answers(self) -> None:
        self.answers.content = self._answers()
        self._document.announce()

    def type(self, text: str) -> None:
        self.typed[self.scene.number] = text.strip()
        self._keep_answers()

    def resume(self, answers: Work) -> bool:
        """At the last question that was tried. False if the lesson's questions have changed."""
        attempts: tuple[Attempt, ...] = answers.content.attempts
        if [a.outline for a in attempts] != [a.outline for a in self._answers().attempts]:
            return False
        self.attempts = {a.step: replace(a) for a in attempts if a.answer}
        self.typed = {a.step: a.given.text for a in attempts if a.given and not a.answer}
        self.answers, self._latest = answers, dict(self.attempts)
        last = max([*self.attempts, *self.typed], default=1)
        self.place = [scene.number for scene in self.scenes].index(last) + (last in self.attempts)
        self._set_up()
        return True

    def viewpoint(self) -> Viewpoint:
        """A question holds still, or a move along the timeline would let it quote its answer."""
        state = self.scene.view_state if self.is_asking else self._workspace.view_state
        return Viewpoint.of(self._workspace.experiment, state)

    def step(self, by: int) -> None:
        if self.attempt and self.attempt.given and self.attempt.answer is None:
            return  # It has to be marked on this screen.
        if 0 <= self.place + by <= len(self.scenes):
            self._stop_judging()
            self.place += by
            if not self.is_over:
                self._set_up()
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
        self.typed.pop(scene.number, None)
        self._keep_answers()
        is_edited = workspace.data.origin is self._given.data.origin and self._is_changed
        if question.placeholder and is_edited and scene.experiment == before.experiment:
            workspace.look(**vars(scene.view_state))  # The answer is about what the student saw.
            workspace.selection.set_ids(scene.experiment.data.ids[scene.selected])
        else:
            self._set_up()
        if question.placeholder:
            seen = Viewpoint.of(workspace.experiment, scene.view_state)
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
            self._workspace.selection.set_ids(list(ids))
        self._keep_answers()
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
                    self._set_up()

    @property
    def _is_changed(self) -> bool:
        return self._workspace.experiment != self._given

    def _set_up(self) -> None:
        workspace, scene = self._workspace, self.scene
        workspace.end_gesture()
        experiment, open_work = scene.experiment, self._document.open_work
        earlier = open_work.by_origin.get(experiment.data.origin)
        if earlier and (earlier.path or earlier.is_worth_keeping or earlier is open_work.set_aside):
            # What the user made of this data stays a piece of work of its own.
            experiment = replace(experiment, data=replace(experiment.data, origin=object()))
        left = self._document.work
        if self._is_changed:  # Undo brings back what the user made of the last step.
            workspace.open(tr("Lesson step"), experiment, scene.view_state)
        else:
            workspace.put(experiment, scene.view_state, (workspace.history.steps[0], ()))
        workspace.selection.set(scene.selected)
        self._given = experiment
        self._document.regard_as_fresh()
        self.steps.append(self._document.work)
        if left in self.steps and left.is_worth_keeping:
            self._document.say(tr("Each step has its own points. Undo brings back yours."))

    def would_lose(self, work: Work) -> bool:
        """By leaving. Other settings are only a try, as on an example."""
        return (work is self.answers or work in self.steps) and work.is_worth_keeping

    def leave(self) -> None:
        workspace, (experiment, view_state, (past, future)) = self._workspace, self._before
        self._stop_judging()
        workspace.end_gesture()
        if self._is_changed:
            visit = (tr("Lesson step"), experiment), (tr("Leave the lesson"), workspace.experiment)
            past, future = (*past, *visit), ()
        open_work = self._document.open_work
        open_work.set_aside = None
        open_work.others = [work for work in open_work.others if work is not self.answers]
        workspace.put(experiment, view_state, (past, future))
        workspace.selection.set_ids(self._selected)
