"""How each method explains itself. Views show what an explanation gives, whichever it is."""

from typing import Any

from ensemble_gui.model.ensembles.methods import Method
from ensemble_gui.model.ensembles.opened import OpenedModel
from ensemble_gui.presenters.explanations.adaboost import AdaBoostExplanation
from ensemble_gui.presenters.explanations.base import Explanation
from ensemble_gui.presenters.explanations.committee import (
    BaggingExplanation,
    ForestExplanation,
    VotingExplanation,
)
from ensemble_gui.presenters.explanations.gradient import GradientExplanation
from ensemble_gui.presenters.explanations.opened import opened_explanation

EXPLANATIONS: dict[str, type[Explanation[Any]]] = {
    "voting": VotingExplanation,
    "bagging": BaggingExplanation,
    "forest": ForestExplanation,
    "adaboost": AdaBoostExplanation,
    "gradient": GradientExplanation,
}
MOST_PHASES = max(len(kind.phases) for kind in EXPLANATIONS.values())


def explain(method: Method) -> Explanation[Any]:
    if isinstance(method, OpenedModel):
        return opened_explanation(method)(method)
    return EXPLANATIONS[method.kind()](method)
