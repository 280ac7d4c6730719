"""The ensemble methods. To add one, subclass `Method` and name it in `AnyMethod`."""

from ensemble_gui.model.ensembles.adaboost import AdaBoost
from ensemble_gui.model.ensembles.bagging import Bagging
from ensemble_gui.model.ensembles.committee import Committee
from ensemble_gui.model.ensembles.forest import Forest
from ensemble_gui.model.ensembles.gradient_boosting import GradientBoosting
from ensemble_gui.model.ensembles.method import Method
from ensemble_gui.model.ensembles.voting import Alone, Voter, Voting, alone

AnyMethod = Alone | Voting | Bagging | Forest | AdaBoost | GradientBoosting
METHODS: dict[str, type[Method]] = {kind.kind(): kind for kind in AnyMethod.__args__}

__all__ = [
    "METHODS",
    "AdaBoost",
    "Alone",
    "AnyMethod",
    "Bagging",
    "Committee",
    "Forest",
    "GradientBoosting",
    "Method",
    "Voter",
    "Voting",
    "alone",
]
