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
from ensemble_gui.lessons.recording import readings_of
from ensemble_gui.lessons.scenes import Scene, scenes_of, summary_of
from ensemble_gui.lessons.schema import MOST_STEPS, Lesson, sequel_to, spoken
from ensemble_gui.lessons.withholding import Withholding
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.formatting import DASH
from ensemble_gui.text.languages import language
from ensemble_gui.text.translation import tr
from ensemble_gui.ui.documents.document import Document
from ensemble_gui.ui.documents.open_work import Piece, Work
from ensemble_gui.ui.documents.preferences import Preferences
from ensemble_gui.workspace.protocol import Request, ask
from ensemble_gui.workspace.scheduler import Watch


class AnswersWork(Piece[AnswerSheet]):
    kind, suffix = "answers", ".csv"

    @property
    def title(self) -> str:
        sheet = self.content
        title = tr("{title} answers", title=sheet.title)
        return f"{sheet.student} - {title}" if sheet.student else title

    @property
    def is_modified(self) -> bool:
        return self.content.given != (self.safe.given if self.safe else [])

    def as_file(self) -> bytes:
        return answers_csv(self.content.title, self.content.attempts, self.content.student)

    def as_recovery(self) -> list[bytes]:
        return [msgspec.msgpack.encode(self.content)]  # JSON has no infinity.


class FirstAnswers:
    """An exercise's, kept on disk as they are given, so that opening it again earns no mark.

    They are nobody's until they are saved under a name, so students can share a computer.
    """

    def __init__(self, preferences: Preferences, digest: str) -> None:
        self._preferences, self._key = preferences, f"answers/{digest}"

    def _all(self) -> dict[str, dict[int, Attempt]]:
        try:
            packed = bytes.fromhex(str(self._preferences.get(self._key)))
            return msgspec.msgpack.decode(packed, type=dict[str, dict[int, Attempt]])
        except (ValueError, msgspec.DecodeError):
            return {}

    def of(self, student: str) -> dict[int, Attempt]:
        """One that was never judged told the student nothing."""
        attempts = self._all().get(student.casefold(), {})
        return {step: each for step, each in attempts.items() if each.answer or not each.given}

    def keep(self, student: str, attempts: dict[int, Attempt]) -> None:
        kept = self._all()
        kept.pop("", None)
        kept[student.casefold()] = attempts | self.of(student)
        self._preferences.put(self._key, msgspec.msgpack.encode(kept).hex())


class Tutor:
    moved = Signal()
    judged = Signal()

    def __init__(
        self,
        document: Document,
        lesson: Lesson,
        scenes: list[Scene],
        first: int,
        record: FirstAnswers | None,
    ) -> None:
        self._document = document
        self._workspace = workspace = document.workspace
        self.wants_all_controls, self.wants_text = False, True
        self.student = self._saved_as = ""
        self._record = record
        self._begin(lesson, scenes, [scene.number for scene in scenes].index(first))
        self.answers: Work = AnswersWork(self._answers())
        self.steps: list[Work] = []  # The experiments that it has put in the window.
        self._judging = -1  # The watch that waits for an answer.
        workspace.end_gesture()
        document.open_work.set_aside = document.work
        self._before = workspace.experiment, workspace.view_state, workspace.history.steps
        self._selected = workspace.selection.ids()
        workspace.history.steps = (), ()  # So that Undo stops at the lesson's beginning.
        self._given = workspace.experiment
        self._set_up()

    def _begin(self, lesson: Lesson, scenes: list[Scene], place: int) -> None:
        self.lesson, self.scenes, self.place, self._language = lesson, scenes, place, language()
        self.sequel = sequel_to(lesson)
        self._first = self._record.of("") if self._record else {}  # At each step, by its number.
        self._latest: dict[int, Attempt] = {}
        self.typed: dict[int, str] = {}  # What is in the answer field, but not yet given.

    def turn_to(self, lesson: Lesson, at_end: bool = False) -> None:
        """From one built-in lesson to another, as from step to step."""
        self._stop_judging()
        scenes = scenes_of(lesson)
        self._begin(lesson, scenes, len(scenes) * at_end)
        self.answers.content = self.answers.safe = self._answers()
        self.answers.path = None
        self._set_up()
        self.moved.emit()

    @property
    def attempts(self) -> dict[int, Attempt]:
        """Those that decide the marks."""
        record = self._record if self.student else None
        return self._first | (record.of(self.student) if record else {})

    @property
    def withholding(self) -> Withholding:
        answered = range(MOST_STEPS + 1) if self.is_over else self._first
        return Withholding.of(self.scenes, self.scene, answered)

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
        """The latest at this step's question."""
        return None if self.is_over else self._latest.get(self.scene.number)

    def _answers(self) -> AnswerSheet:
        """A question that has not been answered is there too, with no marks."""
        attempts, first = [], self.attempts
        for scene in self.scenes:
            if scene.is_question and scene.question:
                number, typed = scene.number, self.typed.get(scene.number)
                asked, given = scene.text.plain({}, DASH), Reading(typed) if typed else None
                attempt = first.get(number)
                attempts.append(
                    replace(attempt or Attempt(number, asked, scene.question, given, None))
                )
        return AnswerSheet(
            spoken(self.lesson.title), os.fsencode(self.lesson.path), tuple(attempts), self.student
        )

    def sign(self, student: str) -> None:
        self.student, self.answers.path = " ".join(student.split()), None
        self.answers.content = self._answers()
        self.judged.emit()

    def follow_save(self, work: Work) -> None:
        if work is self.answers:
            self._saved_as = self.student
            self._keep_answers()

    def _keep_answers(self) -> None:
        if self._record:
            self._record.keep(self._saved_as, self._first)
        self.answers.content = self._answers()
        self._document.announce()

    def type(self, text: str) -> None:
        self.typed[self.scene.number] = text.strip()
        self.answers.content = self._answers()
        self._document.announce()

    def resume(self, answers: Work) -> bool:
        """At the last question that was tried. False if the lesson's questions have changed."""
        attempts: tuple[Attempt, ...] = answers.content.attempts
        if [a.outline for a in attempts] != [a.outline for a in self._answers().attempts]:
            return False
        self._first = {a.step: replace(a) for a in attempts if a.answer} | self._first
        self.typed = {a.step: a.given.text for a in attempts if a.given and not a.answer}
        self.answers, self._latest, self.student = (
            answers,
            dict(self._first),
            answers.content.student,
        )
        last = max([*self._first, *self.typed], default=1)
        self.place = [scene.number for scene in self.scenes].index(last) + (last in self._first)
        self._keep_answers()
        self._set_up()
        return True

    def viewpoint(self) -> Viewpoint:
        """A question holds still, or a move along the timeline would let it quote its answer."""
        state = self.scene.view_state if self.is_asking else self._workspace.view_state
        return Viewpoint.of(self._workspace.experiment, state)

    @property
    def is_judging(self) -> bool:
        return bool(self.attempt and self.attempt.given and self.attempt.answer is None)

    def step(self, by: int) -> None:
        if not self.is_judging and 0 <= self.place + by <= len(self.scenes):
            self._stop_judging()
            self.place += by
            if self.is_asking:
                self._latest.pop(self.scene.number, None)
            if not self.is_over:
                self._set_up()
            self.moved.emit()

    def restore_question(self) -> bool:
        """Whether the student had changed the model whose figure is asked for."""
        question = self.scene.question
        if is_changed := bool(question and question.placeholder and self._is_changed):
            self._set_up()
        return is_changed

    def respond(self, asked: str, given: Reading | None) -> None:
        """None gives up. Only the first attempt scores, as each tells something of the answer."""
        scene, tried = self.scene, self.attempt
        assert self.is_asking
        assert scene.question
        if self.is_judging:
            return
        known = tried.answer if tried else scene.question.fixed
        attempt = Attempt(scene.number, asked, scene.question, given, known)
        self._latest[scene.number] = attempt if given else tried or attempt
        if self._record:  # Another window may have it open too.
            self._first = self._record.of(self._saved_as) | self._first
        self._first.setdefault(scene.number, attempt)
        self.typed.pop(scene.number, None)
        self._keep_answers()
        if given is None:
            self._reveal()
        self._judge(attempt, {"": known}) if known else self._look_up(attempt)

    def _reveal(self) -> None:
        self.place += 1
        self._set_up()
        self.moved.emit()

    def _look_up(self, attempt: Attempt) -> None:
        """The answer is that of the lesson's own model, whatever is in the window."""
        workspace, reveal = self._workspace, self.scenes[self.place + self.is_asking]
        wanted = (str(attempt.question.placeholder),)
        seen = Viewpoint.of(reveal.experiment, reveal.view_state)

        def request() -> Request:
            if workspace.experiment.fit_key == reveal.experiment.fit_key:
                return ask(readings, wanted, seen)
            return ask(readings_of, reveal.experiment, wanted, seen)

        scheduler = workspace.scheduler
        self._judging = scheduler.watch(Watch(request, partial(self._judge, attempt), owner=self))
        self.judged.emit()
        if scheduler.failure and scheduler.failure.fit_key == workspace.experiment.fit_key:
            self._judge(attempt, None)
        scheduler.refresh()

    def _judge(self, attempt: Attempt, found: dict[str, Reading] | None) -> None:
        self._stop_judging()
        if found is None and self.is_asking:  # The worker answers nothing without a model.
            self._reveal()
            self._look_up(attempt)
            return
        (attempt.answer,) = found.values() if found else (MISSING,)
        self._keep_answers()
        if self.is_asking and (attempt.is_right or not attempt.counts):
            self._reveal()
        ids = attempt.answer.value
        if isinstance(ids, frozenset) and not (self.is_asking or len(self.scene.selected)):
            self._workspace.selection.set_ids(list(ids))
        self.judged.emit()

    def _stop_judging(self) -> None:
        self._workspace.scheduler.forget(self._judging)

    def follow_language(self) -> None:
        if self._language != language():
            self._language = language()
            with suppress(InputError):  # Its table has gone, so the names stay as they are.
                self.scenes = scenes_of(self.lesson)
                questions = {scene.number: scene.question for scene in self.scenes}
                for attempt in (*self._first.values(), *self._latest.values()):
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
