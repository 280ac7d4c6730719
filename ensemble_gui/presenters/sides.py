"""The two ways in which a regression tree's value can count."""

from ensemble_gui.model.targets.classes import Label
from ensemble_gui.model.trace import Stage
from ensemble_gui.presenters.pictures import sides_of
from ensemble_gui.text.translation import tr


def leanings(stage: Stage) -> tuple[Label, Label]:
    """Against a class and for it, or else lower and higher."""
    if stage.trace.data.classes:
        return sides_of(stage)
    return Label(tr("lower"), 0), Label(tr("higher"), 1)
