"""Everything the learners take from scikit-learn.

Importing it takes over a second, so this module is imported only when a fit needs it.
"""

import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Self

import numpy as np
import sklearn
from sklearn import tree
from sklearn.base import BaseEstimator
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.svm import SVC, SVR
from sklearn.utils import Tags

from ensemble_gui.model.arrays import Floats, Ints

__all__ = [
    "SVC",
    "SVR",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "GaussianNB",
    "KNeighborsClassifier",
    "KNeighborsRegressor",
    "LinearDiscriminantAnalysis",
    "LinearRegression",
    "LogisticRegression",
    "MLPClassifier",
    "MLPRegressor",
    "RidgeCovariance",
    "RidgeQda",
    "quietly",
    "unchecked",
]


# Trees are grown on threads, where filters cannot be set for a moment.
warnings.filterwarnings("ignore", "The number of unique classes is greater than 50%", UserWarning)


def unchecked() -> AbstractContextManager[None]:
    """Skip checks already made."""
    return sklearn.config_context(assume_finite=True, skip_parameter_validation=True)


@contextmanager
def quietly() -> Iterator[None]:
    """Skip those checks, and advice meant for programmers."""
    with (
        unchecked(),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.simplefilter("ignore", UserWarning)
        yield


class _QuickChecks:
    """A small tree's fit spends a sixth of its time asking for its tags and if it is fitted."""

    _tags: Tags | None = None

    def __sklearn_tags__(self) -> Tags:
        self._tags = self._tags or super().__sklearn_tags__()  # type: ignore[misc]
        return self._tags

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "tree_")


class DecisionTreeClassifier(_QuickChecks, tree.DecisionTreeClassifier):
    pass


class DecisionTreeRegressor(_QuickChecks, tree.DecisionTreeRegressor):
    pass


class RidgeCovariance(BaseEstimator):
    """A covariance blended with the identity, so that a class on one spot or line still has one."""

    def __init__(self, ridge: float) -> None:
        self.ridge = ridge

    def fit(self, X: Floats) -> Self:
        centred = X - X.mean(axis=0)
        plain = centred.T @ centred / len(X)
        self.covariance_ = (1 - self.ridge) * plain + self.ridge * np.eye(X.shape[1])
        return self


class RidgeQda:
    """QDA on those covariances, which scikit-learn's own takes only from version 1.8."""

    def __init__(self, ridge: float) -> None:
        self.ridge = ridge

    def fit(self, X: Floats, y: Ints) -> Self:
        self.classes_, self._gaussians = np.unique(y), []
        for own in (X[y == c] for c in self.classes_):
            variances, axes = np.linalg.eigh(RidgeCovariance(self.ridge).fit(own).covariance_)
            height = np.log(len(own) / len(X)) - np.log(variances).sum() / 2
            self._gaussians.append((own.mean(axis=0), axes / np.sqrt(variances), height))
        return self

    def decision_function(self, X: Floats) -> Floats:
        """(n, K): the log of each class's prior times its density, less a constant."""
        return np.column_stack(
            [
                height - (((X - mean) @ whitening) ** 2).sum(axis=1) / 2
                for mean, whitening, height in self._gaussians
            ]
        )
