"""Lessons as the model sees them, without a window."""

from ensemble_gui.lessons.figure_source import Viewpoint
from ensemble_gui.lessons.placeholders import readings
from ensemble_gui.model.trace import fit


def figures_of(scene, wanted):
    seen = Viewpoint.of(scene.experiment, scene.view_state.lens, scene.view_state.probe)
    return readings(fit(scene.experiment), wanted, seen)


def text_of(scene, text=None):
    """Its own text, or another such as the lesson's summary, without markup."""
    text = text or scene.text
    return text.plain(figures_of(scene, text.placeholders), "?")


def answer_of(scene):
    """Of the scene that reveals it, with its `text` and its `value`."""
    question = scene.question
    return question.fixed or figures_of(scene, [question.placeholder])[question.placeholder]
