"""The base learners. To add one, subclass `Learner` and name it in `AnyLearner`."""

from ensemble_gui.model.learners.base import Learner
from ensemble_gui.model.learners.min_distance import MinDistance
from ensemble_gui.model.learners.standard import Knn, Lda, Logistic, Mlp, NaiveBayes, Qda, Svm
from ensemble_gui.model.learners.stump import Stump
from ensemble_gui.model.learners.tree import Tree

AnyLearner = MinDistance | Stump | Tree | Logistic | Lda | Qda | NaiveBayes | Knn | Svm | Mlp
LEARNERS: dict[str, type[Learner]] = {kind.kind(): kind for kind in AnyLearner.__args__}

__all__ = [
    "LEARNERS",
    "AnyLearner",
    "Knn",
    "Lda",
    "Learner",
    "Logistic",
    "MinDistance",
    "Mlp",
    "NaiveBayes",
    "Qda",
    "Stump",
    "Svm",
    "Tree",
]
