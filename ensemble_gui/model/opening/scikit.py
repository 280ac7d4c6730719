"""Reads scikit-learn's ensemble classifiers, through their public attributes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from sklearn import ensemble as sk
from sklearn.tree import DecisionTreeClassifier

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.ensembles.opened import Family, Parts
from ensemble_gui.model.external.native import NativeTree, last_below
from ensemble_gui.model.external.staged_rounds import asking, staged_rounds
from ensemble_gui.model.member import Member
from ensemble_gui.model.opening.oracle import Oracle
from ensemble_gui.model.opening.preprocessing import Inputs
from ensemble_gui.model.opening.similar import voting_weights
from ensemble_gui.model.trees.tree import Tree, TreeGroup


@dataclass(frozen=True, eq=False)
class Predictor(Member):
    """Anything that can predict, which is asked each time."""

    ask: Callable[[Any], Floats]  # Gives (classes, n) posteriors.
    see: Callable[[Floats], Any]
    classes: Ints  # Ours, for each of its own.
    class_count: int

    @property
    def name(self) -> str:
        return getattr(self.ask, "name", "")

    def outputs(self, X: Floats) -> Floats:
        posteriors = np.zeros((self.class_count, len(X)))
        if len(X):
            with asking():
                posteriors[self.classes] = self.ask(self.see(X))
        return posteriors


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


def _gradient(model: Any, inputs: Inputs, reads_trees: bool) -> tuple[Parts, Family]:
    rounds = len(model.estimators_) if hasattr(model, "estimators_") else model.n_iter_
    outputs = len(model.classes_) if len(model.classes_) > 2 else 1
    family: Family = "exponential" if model.loss == "exponential" else "log"
    is_plain = isinstance(model, sk.GradientBoostingClassifier) and model.init in (None, "zero")
    if reads_trees and is_plain:
        values = (tree.tree_.value[:, 0].T * model.learning_rate for tree in model.estimators_.flat)
        if trees := inputs.trees([*map(_native, model.estimators_.flat, values)]):
            groups = [TreeGroup(own) for own in zip(*[iter(trees)] * outputs, strict=True)]
            point = inputs.data.X[:1]
            first = next(_staged(model, inputs.see, point)) - groups[0].outputs(point)
            return Parts([*groups], np.ones(rounds), first[:, 0]), family
    members = staged_rounds(partial(_staged, model, inputs.see), rounds, outputs)
    return Parts(members, np.ones(rounds), np.zeros(outputs)), family


def _staged(model: Any, see: Callable[[Floats], Any], X: Floats) -> Iterator[Floats]:
    return (np.atleast_2d(F.T) for F in model.staged_decision_function(see(X)))


def _columns_of(see: Callable[[Floats], Any], columns: Ints, X: Floats) -> Any:
    return see(X)[:, columns]


def _voters(model: Any, inputs: Inputs, is_soft: bool, reads_trees: bool) -> list[Member]:
    K, estimators = len(model.classes_), model.estimators_
    subsets = getattr(model, "estimators_features_", [None] * len(estimators))
    # Only AdaBoost gives its members the labels themselves.
    labels = model.classes_ if isinstance(model, sk.AdaBoostClassifier) else np.arange(K)
    classes = [np.searchsorted(labels, each.classes_) for each in estimators]
    if reads_trees and all(isinstance(each, DecisionTreeClassifier) for each in estimators):
        natives = []
        for each, own, columns in zip(estimators, classes, subsets, strict=True):
            shares = np.zeros((K, each.tree_.node_count))
            shares[own] = each.tree_.value[:, 0].T
            natives.append(_native(each, shares, columns))
        if trees := inputs.trees(natives):
            return [*trees]
    see = inputs.see if isinstance(model, sk.VotingClassifier) else inputs.see.matrix
    return [
        Predictor(
            Oracle(each, is_hard=not is_soft),
            see if columns is None else partial(_columns_of, see, columns),
            own,
            K,
        )
        for each, own, columns in zip(estimators, classes, subsets, strict=True)
    ]


def read_scikit(model: Any, inputs: Inputs, reads_trees: bool) -> tuple[Parts, Family]:
    """Without `reads_trees`, or where they cannot be had, the members themselves are asked."""
    if isinstance(model, sk.GradientBoostingClassifier | sk.HistGradientBoostingClassifier):
        return _gradient(model, inputs, reads_trees)
    family: Family = "soft"
    weights = np.ones(size := len(model.estimators_))
    if isinstance(model, sk.AdaBoostClassifier):
        family, weights = "samme", model.estimator_weights_[:size]
    elif isinstance(model, sk.VotingClassifier):
        family = "soft" if model.voting == "soft" else "weighted"
        weights = np.array(voting_weights(model))
    members = _voters(model, inputs, family == "soft", reads_trees)
    return Parts(members, weights, np.zeros(len(model.classes_))), family
