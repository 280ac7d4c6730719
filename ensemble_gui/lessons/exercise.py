"""An exercise as its teacher edits it, which is saved as a lesson file with its data."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np
import tomlkit

from ensemble_gui.io.disk import require_size
from ensemble_gui.lessons.answers import read_number
from ensemble_gui.lessons.placeholders import Reading, require_suited
from ensemble_gui.lessons.recording import LAYOUT_KEYS, Screen, data_text
from ensemble_gui.lessons.scenes import Scene, check_figures
from ensemble_gui.lessons.schema import (
    LONGEST_TEXT,
    MOST_CHOICES,
    Given,
    Lesson,
    Name,
    Text,
    lesson_from,
    spoken,
    versions,
    written,
)
from ensemble_gui.model.limits import MAX_MAGNITUDE, InputError
from ensemble_gui.text.formatting import number
from ensemble_gui.text.translation import tr

Asking = Literal["nothing", "figure", "choice", "number", "selection"]


def is_blank(text: Text) -> bool:
    return not written(text).strip()


def check_text(text: Text, screen: Screen | None) -> None:
    for version in versions(text):
        if len(version) > LONGEST_TEXT:
            raise InputError(
                tr(
                    "The text has {count:,} characters, and there is room for {most}.",
                    count=len(version),
                    most=LONGEST_TEXT,
                )
            )
    if screen:
        check_figures(text, screen.experiment.data)


def _filled(text: Text) -> Text:
    """A step that has no words yet can be saved too."""
    return text or " " if isinstance(text, str) else {k: v or " " for k, v in text.items()}


@dataclass(frozen=True)
class Draft:
    """One step. It keeps what was typed for other kinds of question than the one it asks."""

    screen: Screen
    text: Text = ""
    asking: Asking = "nothing"
    figure: str = ""  # A placeholder.
    choices: tuple[Name, ...] = ("",) * MOST_CHOICES
    right: int = 0  # An index.
    number: str = ""
    tolerance: str = ""
    given: frozenset[Given] = frozenset({"regions"})
    explanation: Text = ""
    reveal: Screen | None = None  # If the answer is shown on another.
    hint: Text = ""

    @property
    def last_screen(self) -> Screen:
        return self.reveal if self.reveal and self.asking != "nothing" else self.screen

    @property
    def answer(self) -> Reading | None:
        """If it is not what the teacher typed, and has been read."""
        if self.asking == "selection":
            rows = np.array(self.screen.selected, dtype=np.intp) - 1
            return Reading.of_points(self.screen.experiment.data, rows)
        return self.last_screen.known.get(self.figure) if self.asking == "figure" else None

    def question_keys(self) -> dict[str, Any]:
        if self.asking == "nothing":
            return {}
        hint = {} if is_blank(self.hint) else {"hint": _filled(self.hint)}
        return self._answer_keys() | {"given": sorted(self.given)} | hint

    def _answer_keys(self) -> dict[str, Any]:
        if self.asking == "choice":
            kept = [index for index, choice in enumerate(self.choices) if not is_blank(choice)]
            if len(kept) < 2 or self.right not in kept:
                raise InputError(tr("Type two or more choices, and mark the right one."))
            choices = [_filled(self.choices[index]) for index in kept]
            return {"choices": choices, "right": kept.index(self.right) + 1}
        if self.asking == "selection":
            if not self.screen.selected:
                raise InputError(tr("No points were selected when this screen was recorded."))
            return {"answer": list(self.screen.selected)}
        if self.asking == "number":
            read_number(self.number)
        elif not self.figure:
            raise InputError(tr("Choose the figure that is the answer."))
        else:
            require_suited([self.figure], self.last_screen.experiment.data)
        keys: dict[str, Any] = {
            "answer": self.number if self.asking == "number" else f"{{{self.figure}}}"
        }
        if self.tolerance.strip():
            keys["tolerance"] = read_number(self.tolerance)
            if not 0 <= keys["tolerance"] <= MAX_MAGNITUDE:
                raise InputError(tr("A tolerance is a finite number, 0 or more."))
        return keys

    def check(self) -> None:
        check_text(self.text, self.screen)
        if self.question_keys():
            check_text(self.hint, self.screen)
            check_text(
                self.text if is_blank(self.explanation) else self.explanation, self.last_screen
            )


@dataclass(frozen=True)
class Exercise:
    title: Name = ""
    steps: tuple[Draft, ...] = ()
    summary: Text = ""

    @property
    def name(self) -> str:
        return "" if is_blank(self.title) else spoken(self.title)

    def fault(self) -> tuple[int, str] | None:
        """The first unfinished step's index and what it lacks. The summary follows the steps."""
        last = self.steps[-1].last_screen if self.steps else None
        for index, step in enumerate([*self.steps, None]):
            try:
                step.check() if step else check_text(self.summary, last)
            except InputError as error:
                return index, str(error)
        return None

    def document(self) -> dict[str, Any]:
        texts: dict[int, str] = {}  # Of each data set, by its identity.
        names: dict[str, str] = {}  # Of each such text.

        def keys(screen: Screen) -> dict[str, Any]:
            data = screen.experiment.data
            text = texts[id(data)] = texts.get(id(data)) or data_text(data)
            name = names.setdefault(text, f"data-{len(names) + 1}")
            return screen.layout | {"recorded": screen.settings_text(), "data": {"saved": name}}

        steps = []
        for draft in self.steps:
            step = {"text": _filled(draft.text), **draft.question_keys(), **keys(draft.screen)}
            if draft.asking != "nothing":
                text = draft.text if is_blank(draft.explanation) else draft.explanation
                step["reveal"] = {"text": _filled(text), **keys(draft.last_screen)}
            steps.append(step)
        title = tr("Exercise") if is_blank(self.title) else _filled(self.title)
        top = {"title": title, "markdown": True}
        summary = {} if is_blank(self.summary) else {"summary": _filled(self.summary)}
        return top | summary | {"step": steps, "saved": {n: text for text, n in names.items()}}

    def as_lesson(self) -> Lesson:
        return lesson_from(self.document(), Path())

    def as_file(self) -> bytes:
        document = self.document()
        document["saved"] = {name: verbatim(text) for name, text in document["saved"].items()}
        for step in document["step"]:
            for setup in filter(None, (step, step.get("reveal"))):
                setup["recorded"] = verbatim(setup["recorded"])
        return lesson_file(document)


def lesson_file(document: dict[str, Any]) -> bytes:
    content = tomlkit.dumps(document).encode()
    require_size(len(content))  # Or it could not be opened again.
    return content


def verbatim(json: str) -> Any:
    """As a literal string, which is quick to read. JSON can spell what that may not hold."""
    spelled = json.replace("'", "\\u0027").replace("\x7f", "\\u007f")
    return tomlkit.string(spelled, literal=True, multiline="\n" in json)


def _screen(scene: Scene) -> Screen:
    keys = msgspec.to_builtins(scene.setup)
    layout = {key: keys[key] for key in LAYOUT_KEYS if key in keys}
    if isinstance(scene.step.answer, tuple) and scene.is_question:
        layout["select"] = scene.step.answer
    return Screen(scene.experiment, scene.view_state, layout)


def _draft(scene: Scene, reveal: Scene) -> Draft:
    step, question, screen = scene.step, scene.question, _screen(scene)
    if question is None:
        return Draft(screen, step.text)
    kinds: dict[str, Asking] = {"choice": "choice", "number": "number", "points": "selection"}
    other = _screen(reveal)
    inherited = {key: screen.layout[key] for key in screen.layout.keys() & {"controls"}}
    is_same = vars(other) | {"layout": inherited | other.layout} == vars(screen)
    return Draft(
        screen,
        step.text,
        "figure" if question.placeholder else kinds[question.kind],
        question.placeholder or "",
        (*step.choices, *[""] * MOST_CHOICES)[:MOST_CHOICES],
        (step.right or 1) - 1,
        question.fixed.text if question.fixed and question.kind == "number" else "",
        "" if step.tolerance is None else number(step.tolerance),
        scene.given,
        "" if reveal.setup.text == step.text else reveal.setup.text,
        None if is_same else other,
        step.hint or "",
    )


def exercise_of(lesson: Lesson, scenes: list[Scene]) -> Exercise:
    """Any lesson can be edited, whether it was recorded or written by hand."""
    last = {scene.number: scene for scene in scenes}
    steps = (_draft(scene, last[scene.number]) for scene in scenes if not scene.is_answer)
    return Exercise(lesson.title, tuple(steps), lesson.summary or "")
