"""An exercise as it stands, since a lesson's own keys hold only finished steps."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec.structs import asdict

from ensemble_gui.lessons.exercise import (
    Asking,
    Draft,
    Exercise,
    exercise_of,
    lesson_file,
    verbatim,
)
from ensemble_gui.lessons.migration import migrated
from ensemble_gui.lessons.placeholders import parsed
from ensemble_gui.lessons.recording import Screen
from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import (
    MOST_CHOICES,
    Given,
    Lesson,
    from_plain,
    in_step,
    lesson_from,
    under,
)
from ensemble_gui.text.translation import tr

KEY = "unfinished exercise"  # In a lesson's `saved` table.
_Typed = str | Annotated[dict[str, str], msgspec.Meta(min_length=1)]  # Of any length, as yet.


class _Step(msgspec.Struct):
    text: _Typed
    asking: Asking
    figure: str
    choices: tuple[_Typed, _Typed, _Typed, _Typed]
    right: Annotated[int, msgspec.Meta(ge=0, lt=MOST_CHOICES)]
    number: str
    tolerance: str
    given: frozenset[Given]
    explanation: _Typed
    reveal: bool
    hint: _Typed = ""


class _Words(msgspec.Struct):
    title: _Typed
    steps: list[Any]  # Each is a `_Step` once it is migrated.
    summary: _Typed
    is_markdown: bool = True  # False where version 0.2.0 was editing a plain lesson.


def encode_unfinished(exercise: Exercise) -> bytes:
    def wordless(screens: Iterable[Screen]) -> dict[str, Any]:
        return Exercise(steps=tuple(map(Draft, screens))).document()

    steps = exercise.steps
    words = [vars(step) | {"screen": None, "reveal": bool(step.reveal)} for step in steps]
    screens = wordless(s.screen for s in steps), wordless(s.reveal or s.screen for s in steps)
    return msgspec.json.encode([vars(exercise) | {"steps": words}, *screens])


def decode_unfinished(content: bytes) -> Exercise:
    def screens(document: dict[str, Any]) -> list[Screen]:
        lesson = lesson_from(document, Path())
        return [step.screen for step in exercise_of(lesson, scenes_of(lesson)).steps]

    def draft(step: _Step, screen: Screen, reveal: Screen) -> Draft:
        if step.figure:
            parsed(step.figure)
        return replace(Draft(screen, **asdict(step)), reveal=reveal if step.reveal else None)

    words, *documents = msgspec.json.decode(content, type=tuple[_Words, Any, Any])
    words.steps = [msgspec.convert(migrated(step), _Step) for step in words.steps]
    if not words.is_markdown:
        words.summary = from_plain(words.summary)
        for step in words.steps:
            step.text, step.explanation = from_plain(step.text), from_plain(step.explanation)
    steps = tuple(map(draft, words.steps, *map(screens, documents)))
    return Exercise(words.title, steps, words.summary)


def unfinished_file(exercise: Exercise) -> bytes:
    """A lesson whose one step says what it is, so that nobody takes half an exercise."""
    text = tr(
        "This exercise is not finished. Its author opens it with Lessons ▸ Edit a lesson file."
    )
    saved = {KEY: verbatim(encode_unfinished(exercise).decode())}
    document = {"title": exercise.name or tr("Exercise"), "step": [{"text": text}], "saved": saved}
    return lesson_file(document)


def unfinished_in(lesson: Lesson) -> Exercise | None:
    with in_step(None), under("saved"):
        return decode_unfinished(lesson.saved[KEY].encode()) if KEY in lesson.saved else None
