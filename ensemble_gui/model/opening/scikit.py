"""Reads scikit-learn's ensembles, through their public attributes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from sklearn import ensemble as sk
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from ensemble_gui.model.arrays import Floats, Ints, Link
from ensemble_gui.model.ensembles.opened import Family, Parts, described
from ensemble_gui.model.external.native import NativeTree, last_below
from ensemble_gui.model.external.staged_rounds import asking, staged_rounds
from ensemble_gui.model.member import Member
from ensemble_gui.model.opening.oracle import Oracle
from ensemble_gui.model.opening.preprocessing import Inputs
from ensemble_gui.model.opening.similar import objective_of, voting_weights
from ensemble_gui.model.opening.wrappers import steps_of
from ensemble_gui.model.trees.tree import Tree, TreeGroup

BOOSTED = (
    sk.GradientBoostingClassifier,
    sk.GradientBoostingRegressor,
    sk.HistGradientBoostingClassifier,
    sk.HistGradientBoostingRegressor,
)
TREES = DecisionTreeClassifier, DecisionTreeRegressor
TAKE_LABELS = sk.AdaBoostClassifier, DecisionTreeClassifier  # Other members get their numbers.


@dataclass(frozen=True, eq=False)
class Predictor(Member):
    """Anything that can predict, which is asked each time."""

    ask: Callable[[Any], Floats]  # Gives (classes, n) posteriors, or (1, n) numbers.
    see: Callable[[Floats], Any]
    classes: Ints  # Ours, for each of its own.
    class_count: int
    inverse: Link | None = None  # Of a transform of the target.
    peak: float = 1.0

    @property
    def name(self) -> str:
        return getattr(self.ask, "name", "")

    def outputs(self, X: Floats) -> Floats:
        posteriors = np.zeros((self.class_count, len(X)))
        if len(X):
            with asking():
                posteriors[self.classes] = self.ask(self.see(X))
        return self.inverse(posteriors) if self.inverse else posteriors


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


def _gradient(model: Any, inputs: Inputs, reads_trees: bool) -> Parts:
    rounds = len(model.estimators_) if hasattr(model, "estimators_") else model.n_iter_
    outputs = model.n_trees_per_iteration_
    is_plain = hasattr(model, "estimators_") and model.init in (None, "zero")
    if reads_trees and is_plain:
        values = (tree.tree_.value[:, 0].T * model.learning_rate for tree in model.estimators_.flat)
        if trees := inputs.trees([*map(_native, model.estimators_.flat, values)]):
            groups = [TreeGroup(own) for own in zip(*[iter(trees)] * outputs, strict=True)]
            point = inputs.data.X[:1]
            first = next(_staged(model, inputs.see, point)) - groups[0].outputs(point)
            return Parts([*groups], np.ones(rounds), first[:, 0])
    staged, base = partial(_staged, model, inputs.see), np.zeros(outputs)
    if objective_of(model):  # Its own start is private, and the first round moves little from it.
        base = next(staged(inputs.data.X[~inputs.data.held_out])).mean(axis=1)
    return Parts(staged_rounds(staged, rounds, base), np.ones(rounds), base)


def _staged(model: Any, see: Callable[[Floats], Any], X: Floats) -> Iterator[Floats]:
    if not (objective := objective_of(model)):
        return (np.atleast_2d(F.T) for F in model.staged_decision_function(see(X)))
    return (
        np.log([p]) if objective.link == "log" else p[None] for p in model.staged_predict(see(X))
    )


def _columns_of(see: Callable[[Floats], Any], columns: Ints, X: Floats) -> Any:
    return see(X)[:, columns]


def _estimators(model: Any) -> list[Any]:
    return [model] if hasattr(model, "tree_") else model.estimators_


def _voters(oracle: Oracle, inputs: Inputs, is_soft: bool, reads_trees: bool) -> list[Member]:
    model, inverse = oracle.last, oracle.inverse
    K = inputs.data.target.width
    # imbalanced-learn puts a sampler before each, which only trains.
    estimators = [
        each[-1] if hasattr(each, "steps") and not steps_of(each) else each
        for each in _estimators(model)
    ]
    subsets = getattr(model, "estimators_features_", [None] * len(estimators))
    labels = model.classes_ if isinstance(model, TAKE_LABELS) else np.arange(K)
    classes = [np.searchsorted(labels, getattr(each, "classes_", [0])) for each in estimators]
    if reads_trees and all(isinstance(each, TREES) for each in estimators):
        natives = []
        for each, own, columns in zip(estimators, classes, subsets, strict=True):
            shares = np.zeros((K, each.tree_.node_count))
            shares[own] = each.tree_.value[:, 0].T
            natives.append(_native(each, inverse(shares) if inverse else shares, columns))
        if trees := inputs.trees(natives):
            return [*trees]
    is_vote = isinstance(model, sk.VotingClassifier | sk.VotingRegressor)
    see = inputs.see if is_vote else inputs.see.matrix
    return [
        Predictor(
            Oracle(each, is_hard=not is_soft),
            see if columns is None else partial(_columns_of, see, columns),
            own,
            K,
            inverse,
        )
        for each, own, columns in zip(estimators, classes, subsets, strict=True)
    ]


def read_scikit(oracle: Oracle, inputs: Inputs, reads_trees: bool) -> tuple[Parts, dict[str, Any]]:
    """Its parts, and the fields of an `OpenedModel` that say how they combine.

    Without `reads_trees`, or where they cannot be had, the members themselves are asked.
    """
    if isinstance(model := oracle.last, BOOSTED):
        fields = described(objective_of(model), bool(oracle.inverse))
        fields |= {"family": "exponential"} if model.loss == "exponential" else {}
        return _gradient(model, inputs, reads_trees), fields
    if isinstance(model, sk.StackingClassifier | sk.StackingRegressor):
        raise LookupError  # Its members do not add up.
    family: Family = "mean" if oracle.is_numeric else "soft"
    weights = np.ones(size := len(_estimators(model)))
    if isinstance(model, sk.AdaBoostClassifier | sk.AdaBoostRegressor):
        family = "weighted-median" if oracle.is_numeric else "samme"
        weights = model.estimator_weights_[:size]
    elif isinstance(model, sk.VotingClassifier | sk.VotingRegressor):
        family = "weighted" if getattr(model, "voting", "") == "hard" else family
        weights = np.array(voting_weights(model))
    members = _voters(oracle, inputs, family == "soft", reads_trees)
    return Parts(members, weights, inputs.data.target.averaging[0]), {"family": family}
