"""A class's saved answers, marked afresh against their exercise."""

import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from ensemble_gui.io.disk import or_else, read_file
from ensemble_gui.io.export.results_csv import csv_bytes
from ensemble_gui.io.tabular.exported import guarded, unguarded
from ensemble_gui.lessons.answers import read_number, read_points
from ensemble_gui.lessons.placeholders import Reading
from ensemble_gui.lessons.scenes import Scene, scenes_of
from ensemble_gui.lessons.schema import Lesson, spoken, versions
from ensemble_gui.lessons.worksheet import Fits
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.languages import LANGUAGES, language, use_language
from ensemble_gui.text.translation import tr

ANY_FIGURE = "\0"


@dataclass(frozen=True)
class HandedIn:
    student: str
    title: str
    answers: dict[int, tuple[str, str]]  # By step: the question, and what the student said.


def read_answers(path: Path) -> HandedIn:
    """In any language. The marks and the right answers in the file are never read."""
    content = read_file(path)
    with or_else(tr("It is not a file of saved answers.")):
        _, *rows, total = filter(None, csv.reader(io.StringIO(content.decode("utf-8-sig"))))
        student = "" if rows[0][0].isdigit() else rows.pop(0)[1]
        answers = {int(n): (asked, unguarded(said)) for n, asked, said, _, _, _ in rows}
        return HandedIn(unguarded(student), unguarded(total[1]), answers)


def _letters(text: str) -> str:
    return re.sub(rf"[^\w{ANY_FIGURE}]", "", text)


@dataclass(frozen=True)
class _Solution:
    """To one question, in one language."""

    scene: Scene
    answer: Reading

    def is_asked_by(self, text: str) -> bool:
        pattern = _letters(self.scene.text.plain({}, ANY_FIGURE)).replace(ANY_FIGURE, "*")
        return fnmatchcase(_letters(text), pattern)

    def is_right(self, said: str) -> bool:
        question = self.scene.question
        assert question
        if said == self.answer.text and question.kind != "number":
            return True
        with suppress(InputError):
            if question.kind == "number":
                return question.is_right(Reading(said, read_number(said)), self.answer)
            if question.kind == "points" and said:
                listed = said.replace(tr("{items} and {last}", items="", last=""), ",")
                return read_points(listed, self.scene.experiment.data).value == self.answer.value
        return False


class Marker:
    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._solutions: dict[str, dict[int, _Solution]] = {}
        if not (solutions := self._solved()):
            raise InputError(tr("This lesson asks no questions."))
        self.steps = [step for step, each in solutions.items() if each.answer.value is not None]

    def _solved(self) -> dict[int, _Solution]:
        if language() not in self._solutions:
            scenes, fits = scenes_of(self._lesson), Fits()
            self._solutions[language()] = {
                scene.number: _Solution(scene, fits.answer(scenes[place + 1]))
                for place, scene in enumerate(scenes)
                if scene.is_question
            }
        return self._solutions[language()]

    def marks(self, handed: HandedIn) -> list[int]:
        """For each of `steps`. A student may have changed language between two questions."""
        asked, right, own = set[int](), set[int](), language()
        try:
            for code in LANGUAGES:
                use_language(code)
                for step, solution in self._solved().items():
                    text, said = handed.answers.get(step, ("", ""))
                    asked |= {step} if solution.is_asked_by(text) else set()
                    right |= {step} if step in self.steps and solution.is_right(said) else set()
        finally:
            use_language(own)
        if handed.title not in map(spoken, versions(self._lesson.title)):
            raise InputError(tr("It answers another exercise, “{title}”.", title=handed.title))
        if not asked == handed.answers.keys() == self._solved().keys():
            raise InputError(tr("Its questions are not those of this exercise."))
        return [int(step in right) for step in self.steps]

    def table(self, marked: Iterable[tuple[str, str, list[int]]]) -> bytes:
        """From each student's name, file and marks."""
        steps = [tr("Step {number}", number=step) for step in self.steps]
        return csv_bytes(
            [tr("Name"), tr("File"), *steps, tr("Marks"), tr("Out of")],
            (
                [name and guarded(name), guarded(file), *marks, sum(marks), len(marks)]
                for name, file, marks in marked
            ),
        )
