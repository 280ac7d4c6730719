"""Lessons as the model sees them, without a window."""

import re

from ensemble_gui.lessons.figure_source import Viewpoint
from ensemble_gui.lessons.placeholders import readings
from ensemble_gui.lessons.scenes import scenes_of
from ensemble_gui.lessons.schema import read_lesson
from ensemble_gui.model.trace import fit


def lesson_file(folder, *steps, whole=None):
    steps = (s if re.search(r"^text", s, re.M) else f'text = "x"\n{s}' for s in steps)
    content = whole or 'title = "T"\n' + "".join(f"[[step]]\n{step}\n" for step in steps)
    (path := folder / "lesson.toml").write_text(content, "utf-8")
    return path


def scenes_from(folder, *steps, whole=None):
    return scenes_of(read_lesson(lesson_file(folder, *steps, whole=whole)))


def figures_of(scene, wanted):
    seen = Viewpoint.of(scene.experiment, scene.view_state)
    return readings(fit(scene.experiment), wanted, seen)


def text_of(scene, text=None):
    """Its own text, or another such as the lesson's summary, without markup."""
    text = text or scene.text
    return text.plain(figures_of(scene, text.placeholders), "?")


def answer_of(scene):
    """Of the scene that reveals it, with its `text` and its `value`."""
    question = scene.question
    return question.fixed or figures_of(scene, [question.placeholder])[question.placeholder]
