"""Names for things that the user has not named."""

from ensemble_gui.text.translation import tr


def class_name(number: int) -> str:
    return tr("Class {number}", number=number)


def noise_feature_name(number: int) -> str:
    return tr("Noise {number}", number=number)


def untitled() -> str:
    return tr("Untitled")
