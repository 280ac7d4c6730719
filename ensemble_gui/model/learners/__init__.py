"""The base learners. To add one, subclass `Learner` and name it in `AnyLearner`."""

from ensemble_gui.model.learners.base import Learner
from ensemble_gui.model.learners.decision_tree import DecisionTree
from ensemble_gui.model.learners.linear import MinDistance
from ensemble_gui.model.learners.standard import (
    Knn,
    Lda,
    Linear,
    Logistic,
    Mlp,
    NaiveBayes,
    Qda,
    Svm,
)
from ensemble_gui.model.learners.stump import Stump

AnyLearner = (
    MinDistance
    | Stump
    | DecisionTree
    | Logistic
    | Linear
    | Lda
    | Qda
    | NaiveBayes
    | Knn
    | Svm
    | Mlp
)
LEARNERS: dict[str, type[Learner]] = {kind.kind(): kind for kind in AnyLearner.__args__}

__all__ = [
    "LEARNERS",
    "AnyLearner",
    "DecisionTree",
    "Knn",
    "Lda",
    "Learner",
    "Linear",
    "Logistic",
    "MinDistance",
    "Mlp",
    "NaiveBayes",
    "Qda",
    "Stump",
    "Svm",
]
