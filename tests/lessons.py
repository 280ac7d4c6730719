"""Lessons as the model sees them, without a window."""

from ensemble_gui.lessons.placeholders import Viewpoint, filled, placeholder_values, placeholders
from ensemble_gui.lessons.schema import spoken
from ensemble_gui.model.progress import final
from ensemble_gui.model.trace import fit


def text_of(scene):
    e, view_state, text = scene.experiment, scene.view_state, spoken(scene.setup.text)
    seen = Viewpoint(view_state.lens, e.scored_set, e.positive, e.costs, view_state.probe)
    return filled(text, final(placeholder_values(fit(e), placeholders(text), seen)), "?")
