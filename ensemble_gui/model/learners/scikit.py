"""Everything the learners take from scikit-learn.

Importing it takes over a second, so this module is imported only when a fit needs it.
"""

import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

import numpy as np
import sklearn
from numpy.typing import NDArray
from sklearn.base import BaseEstimator
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC
from sklearn.tree import _criterion, _splitter, _tree

from ensemble_gui.model.arrays import Floats

__all__ = [
    "SVC",
    "Cart",
    "GaussianNB",
    "KNeighborsClassifier",
    "LinearDiscriminantAnalysis",
    "LogisticRegression",
    "MLPClassifier",
    "QuadraticDiscriminantAnalysis",
    "RidgeCovariance",
    "nodes_of",
    "quietly",
]


@contextmanager
def quietly() -> Iterator[None]:
    """Skip checks already made, and advice meant for programmers."""
    with (
        sklearn.config_context(assume_finite=True, skip_parameter_validation=True),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.simplefilter("ignore", UserWarning)
        yield


_per_thread = threading.local()


class Cart:
    """The compiled core of `DecisionTreeClassifier`, whose checks cost ten times a small fit."""

    def __init__(
        self,
        classes: int,
        criterion: str,
        depth: int,
        leaf_size: int,
        candidates: int,
        is_random: bool,
    ) -> None:
        if not hasattr(_per_thread, "random"):
            _per_thread.random = np.random.RandomState()  # Slow to make, quick to seed.
        self._random, self._classes = _per_thread.random, np.array([classes], dtype=np.intp)
        measure = {"gini": _criterion.Gini, "entropy": _criterion.Entropy}[criterion]
        kind = _splitter.RandomSplitter if is_random else _splitter.BestSplitter
        splitter = kind(measure(1, self._classes), candidates, leaf_size, 0.0, self._random, None)
        self._builder = _tree.DepthFirstTreeBuilder(
            splitter, 2 * leaf_size, leaf_size, 0.0, depth or np.iinfo(np.int32).max, 0.0
        )

    def grown(self, X: NDArray[np.float32], y: Floats, weights: Floats, seed: int) -> Any:
        self._random.seed(seed)
        tree = _tree.Tree(X.shape[1], self._classes, 1)
        self._builder.build(tree, X, y, weights, None)
        return tree


def nodes_of(trees: Sequence[Any]) -> tuple[NDArray[np.void], Floats]:
    """All the trees' node records, and each node's (nodes, K) class shares."""
    states = [tree.__getstate__() for tree in trees]
    # As bytes, since joining records compares their fields for every array.
    nodes = np.frombuffer(
        b"".join([state["nodes"].tobytes() for state in states]), _tree.NODE_DTYPE
    )
    return nodes, np.concatenate([state["values"] for state in states])[:, 0]


class RidgeCovariance(BaseEstimator):
    """A covariance blended with the identity, so that a class on one spot or line still has one."""

    def __init__(self, ridge: float) -> None:
        self.ridge = ridge

    def fit(self, X: Floats) -> Self:
        centred = X - X.mean(axis=0)
        plain = centred.T @ centred / len(X)
        self.covariance_ = (1 - self.ridge) * plain + self.ridge * np.eye(X.shape[1])
        return self
