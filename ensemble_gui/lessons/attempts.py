"""A student's responses to a lesson's questions, and their score."""

from collections.abc import Collection
from dataclasses import dataclass

from ensemble_gui.io.export.results_csv import csv_bytes
from ensemble_gui.io.tabular.exported import guarded
from ensemble_gui.lessons.answers import Question
from ensemble_gui.lessons.placeholders import Reading
from ensemble_gui.text.translation import tr


@dataclass
class Attempt:
    step: int
    asked: str
    question: Question
    given: Reading | None  # None if it was skipped.
    answer: Reading | None  # None until the model has given it.

    def reword(self, question: Question) -> None:
        """Take the same question's choices in another language."""
        named = {choice.value: choice for choice in question.choices}
        self.given, self.answer = (
            each and named.get(each.value, each) for each in (self.given, self.answer)
        )

    @property
    def outline(self) -> tuple[object, ...]:
        """What must be the same for it to be an attempt at another copy of the lesson."""
        question = self.question
        return self.step, question.kind, question.placeholder, len(question.choices)

    @property
    def counts(self) -> bool:
        """Not if the model turned out to have no such figure."""
        return self.answer is None or self.answer.value is not None

    @property
    def is_right(self) -> bool:
        given, answer = self.given, self.answer
        return bool(given and answer and self.counts and self.question.is_right(given, answer))

    @property
    def verdict(self) -> str:
        if self.answer is None:
            return tr("Working out the answer…")
        if not self.counts:
            return tr("This model has no such figure, so the question does not count.")
        if self.given is None:
            return tr("The answer: {answer}", answer=self.answer.text)
        if self.is_right:
            return tr("You were right: {answer}", answer=self.answer.text)
        if self.question.kind == "choice":
            return tr("Not quite. The answer: {answer}", answer=self.answer.text)
        return tr(
            "You said {given}. The answer: {answer}", given=self.given.text, answer=self.answer.text
        )


@dataclass(frozen=True)
class AnswerSheet:
    """Enough to hand in, even if the lesson's file has gone."""

    title: str
    lesson: bytes  # Its path.
    attempts: tuple[Attempt, ...]  # One for every question, in order.
    student: str = ""

    @property
    def given(self) -> list[tuple[int, object, bool]]:
        """In no language's words. A skipped question is no work to lose."""
        tried = ((a.step, a.given, a.answer is None) for a in self.attempts if a.given)
        return [
            (step, given.text if is_open else given.value, is_open)
            for step, given, is_open in tried
        ]


def score(attempts: Collection[Attempt]) -> tuple[int, int]:
    """How many were right, of how many."""
    return sum(each.is_right for each in attempts), sum(each.counts for each in attempts)


def answers_csv(title: str, attempts: Collection[Attempt], student: str = "") -> bytes:
    """`marking` reads it back, by the places of its cells."""

    def cell(reading: Reading | None) -> str:
        return guarded(reading.text) if reading else ""

    headings = (
        tr("Step"),
        tr("Question"),
        tr("Your answer"),
        tr("Answer"),
        tr("Marks"),
        tr("Out of"),
    )
    rows = [
        (a.step, guarded(a.asked), cell(a.given), cell(a.answer), int(a.is_right), int(a.counts))
        for a in attempts
    ]
    named = [(tr("Name"), guarded(student), "", "", "", "")] if student else []
    total = tr("Total"), guarded(title), "", "", *score(attempts)
    return csv_bytes(headings, [*named, *rows, total])
