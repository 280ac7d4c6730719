"""Lessons as the model sees them, without a window."""

from ensemble_gui.files.lessons.format import spoken
from ensemble_gui.model.progress import finish
from ensemble_gui.model.quoting import Viewpoint, filled, placeholders, quoted
from ensemble_gui.model.trace import fit


def text_of(scene):
    e, outlook, text = scene.experiment, scene.outlook, spoken(scene.setup.text)
    seen = Viewpoint(outlook.lens, e.scored_set, e.positive, e.costs, outlook.probe)
    return filled(text, finish(quoted(fit(e), placeholders(text), seen)), "?")
