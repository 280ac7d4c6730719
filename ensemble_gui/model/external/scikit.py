"""Reads scikit-learn's ensemble classifiers, through their public attributes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from sklearn import ensemble as sk
from sklearn.tree import DecisionTreeClassifier

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.ensembles.methods import (
    AdaBoost,
    AnyMethod,
    Bagging,
    Forest,
    GradientBoosting,
    Voter,
    Voting,
)
from ensemble_gui.model.ensembles.opened import Family, Parts
from ensemble_gui.model.external.native import NativeTree, last_below
from ensemble_gui.model.external.preprocessing import Inputs
from ensemble_gui.model.external.staged_rounds import asking, staged_rounds
from ensemble_gui.model.learners import LEARNERS
from ensemble_gui.model.member import Member
from ensemble_gui.model.trees.tree import Tree, TreeGroup

LIKE_LEARNERS = {
    "LogisticRegression": "logistic",
    "LinearDiscriminantAnalysis": "lda",
    "QuadraticDiscriminantAnalysis": "qda",
    "GaussianNB": "naive-bayes",
    "KNeighborsClassifier": "knn",
    "NearestCentroid": "min-distance",
    "SVC": "svm",
    "MLPClassifier": "mlp",
}
SETTINGS = {
    "learning_rate": "rate",
    "max_depth": "depth",
    "subsample": "subsample",
    "min_samples_leaf": "leaf_size",
    "max_leaf_nodes": "leaves",
    "l2_regularization": "l2",
    "n_neighbors": "k",
    "C": "c",
}


@dataclass(frozen=True, eq=False)
class Reading:
    parts: Parts
    family: Family
    like: AnyMethod


@dataclass(frozen=True, eq=False)
class Predictor(Member):
    """Any classifier, which is asked each time."""

    estimator: Any
    see: Callable[[Floats], Any]
    classes: Ints  # Ours, for each of its own.
    class_count: int
    is_soft: bool

    @property
    def name(self) -> str:
        return type(self.estimator).__name__

    def outputs(self, X: Floats) -> Floats:
        posteriors, own = np.zeros((self.class_count, len(X))), self.estimator
        with asking():
            if len(X) and self.is_soft and hasattr(own, "predict_proba"):
                posteriors[self.classes] = own.predict_proba(self.see(X)).T
            elif len(X):
                posteriors[self.classes] = own.predict(self.see(X)) == own.classes_[:, None]
        return posteriors


def _settings(estimator: Any) -> dict[str, Any]:
    given = estimator.get_params()
    return {ours: given[own] or 0 for own, ours in SETTINGS.items() if own in given}


def _like_learner(estimator: Any) -> Any:
    last = estimator[-1] if hasattr(estimator, "steps") else estimator
    return LEARNERS[LIKE_LEARNERS.get(type(last).__name__, "tree")]().nearest(_settings(last))


def _native(estimator: Any, value: Floats, columns: Ints | None = None) -> NativeTree:
    """It asks ``float32(x) <= t``."""
    own = estimator.tree_
    left, right, cover = own.children_left, own.children_right, own.weighted_n_node_samples
    loss, single = cover * own.impurity, own.threshold.astype(np.float32)
    above = np.where(single > own.threshold, single, np.nextafter(single, np.float32(np.inf)))
    feature = own.feature.clip(min=0)
    tree = Tree(
        feature if columns is None else columns[feature],
        np.where(np.isinf(single), own.threshold, last_below(np.nan_to_num(above))),
        left,
        right,
        value,
        cover,
        np.fmax(loss - loss[left] - loss[right], 0) * (left >= 0),
        own.missing_go_to_left > 0,
        rounding="single",
    )
    return NativeTree(tree)


def _gradient(model: Any, inputs: Inputs) -> Reading:
    rounds = len(model.estimators_) if hasattr(model, "estimators_") else model.n_iter_
    outputs = len(model.classes_) if len(model.classes_) > 2 else 1
    family: Family = "exponential" if model.loss == "exponential" else "log"
    is_open = isinstance(model, sk.GradientBoostingClassifier)
    like = GradientBoosting(engine="exact" if is_open else "lightgbm")
    like = like.nearest(_settings(model) | {"rounds": rounds})
    if is_open and model.init in (None, "zero"):
        values = (tree.tree_.value[:, 0].T * model.learning_rate for tree in model.estimators_.flat)
        if trees := inputs.trees([*map(_native, model.estimators_.flat, values)]):
            groups = [TreeGroup(own) for own in zip(*[iter(trees)] * outputs, strict=True)]
            point = inputs.data.X[:1]
            first = next(_staged(model, inputs.see, point)) - groups[0].outputs(point)
            return Reading(Parts([*groups], np.ones(rounds), first[:, 0]), family, like)
    members = staged_rounds(partial(_staged, model, inputs.see), rounds, outputs)
    return Reading(Parts(members, np.ones(rounds), np.zeros(outputs)), family, like)


def _staged(model: Any, see: Callable[[Floats], Any], X: Floats) -> Iterator[Floats]:
    return (np.atleast_2d(F.T) for F in model.staged_decision_function(see(X)))


def _columns_of(see: Callable[[Floats], Any], columns: Ints, X: Floats) -> Any:
    return see(X)[:, columns]


def _voters(model: Any, inputs: Inputs, is_soft: bool) -> list[Member]:
    K, estimators = len(model.classes_), model.estimators_
    subsets = getattr(model, "estimators_features_", [None] * len(estimators))
    # Only AdaBoost gives its members the labels themselves.
    labels = model.classes_ if isinstance(model, sk.AdaBoostClassifier) else np.arange(K)
    classes = [np.searchsorted(labels, each.classes_) for each in estimators]
    if all(isinstance(each, DecisionTreeClassifier) for each in estimators):
        natives = []
        for each, own, columns in zip(estimators, classes, subsets, strict=True):
            shares = np.zeros((K, each.tree_.node_count))
            shares[own] = each.tree_.value[:, 0].T
            natives.append(_native(each, shares, columns))
        if trees := inputs.trees(natives):
            return [*trees]
    see = inputs.see if isinstance(model, sk.VotingClassifier) else inputs.see.numbers
    return [
        Predictor(
            each, see if columns is None else partial(_columns_of, see, columns), own, K, is_soft
        )
        for each, own, columns in zip(estimators, classes, subsets, strict=True)
    ]


def read_scikit(model: Any, inputs: Inputs) -> Reading | None:
    """None if it is no ensemble that we know."""
    if isinstance(model, sk.GradientBoostingClassifier | sk.HistGradientBoostingClassifier):
        return _gradient(model, inputs)
    family: Family = "soft"
    like: AnyMethod
    weights = np.ones(size := len(getattr(model, "estimators_", ())))
    if isinstance(model, sk.AdaBoostClassifier):
        like = AdaBoost().nearest(_settings(model)).but(learner=_like_learner(model.estimator_))
        family, weights = "samme", model.estimator_weights_[:size]
    elif isinstance(model, sk.RandomForestClassifier | sk.ExtraTreesClassifier):
        like = Forest(rule="average").nearest(_settings(model))
        like = like.but(extra=isinstance(model, sk.ExtraTreesClassifier))
    elif isinstance(model, sk.BaggingClassifier):
        like = Bagging(_like_learner(model.estimator_), rule="average")
    elif isinstance(model, sk.VotingClassifier):
        family = "soft" if model.voting == "soft" else "weighted"
        if model.weights is not None:
            weights = np.array(model.weights, float)[
                [each != "drop" for _, each in model.estimators]
            ]
        voters = (
            Voter(_like_learner(each)).nearest({"weight": w})
            for each, w in zip(model.estimators_, weights, strict=True)
        )
        like = Voting(family, voters=tuple(voters))
    else:
        return None
    members = _voters(model, inputs, is_soft=family == "soft")
    parts = Parts(members, weights, np.zeros(len(model.classes_)))
    return Reading(parts, family, like.resized(size))
