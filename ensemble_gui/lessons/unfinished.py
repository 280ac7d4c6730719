"""An exercise as it stands, to be kept against a crash. A lesson file holds only finished steps."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from ensemble_gui.lessons.exercise import Draft, Exercise, exercise_of
from ensemble_gui.lessons.recording import Screen
from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import lesson_from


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

    def draft(words: dict[str, Any], screen: Screen, reveal: Screen) -> Draft:
        words |= {"choices": tuple(words["choices"]), "given": frozenset(words["given"])}
        words |= {"screen": screen, "reveal": reveal if words["reveal"] else None}
        return Draft(**words)

    whole, *documents = msgspec.json.decode(content)
    return Exercise(
        **whole | {"steps": tuple(map(draft, whole["steps"], *map(screens, documents)))}
    )
