"""The ensemble methods. To add one, subclass `Method` and name it in `AnyMethod`."""

from ensemble_gui.model.methods.adaboost import AdaBoost
from ensemble_gui.model.methods.bagging import Bagging
from ensemble_gui.model.methods.base import Method
from ensemble_gui.model.methods.committee import Committee
from ensemble_gui.model.methods.forest import Forest
from ensemble_gui.model.methods.voting import Voter, Voting, alone

AnyMethod = Voting | Bagging | Forest | AdaBoost
METHODS: dict[str, type[Method]] = {kind.kind(): kind for kind in AnyMethod.__args__}

__all__ = [
    "METHODS",
    "AdaBoost",
    "AnyMethod",
    "Bagging",
    "Committee",
    "Forest",
    "Method",
    "Voter",
    "Voting",
    "alone",
]
