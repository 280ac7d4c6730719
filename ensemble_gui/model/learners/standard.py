"""scikit-learn's classifiers, fitted on standardised features."""

from dataclasses import dataclass
from types import ModuleType
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.sample import Sample
from ensemble_gui.model.data.scaling import Scaling
from ensemble_gui.model.decision import softmax
from ensemble_gui.model.learners.base import Learner, scikit_seed
from ensemble_gui.model.learners.linear import LinearMember
from ensemble_gui.model.member import Member
from ensemble_gui.model.settings import Range
from ensemble_gui.model.trees.tree import Tree

NEGLIGIBLE_WEIGHT = 1e-12  # Of the mean. Solvers break down on weights far smaller than this.
LEAST_RIDGE = 1e-9

Penalty = Annotated[float, Range(0.001, 10_000)]


def _both_classes(scores: Floats) -> Floats:
    """scikit-learn gives two classes one row, the second's; the first's is then zero."""
    return np.concatenate([np.zeros_like(scores), scores]) if len(scores) == 1 else scores


def _by_weight(plain: Scaling, X: Floats, weights: Floats) -> Scaling:
    mean = np.average(Z := plain(X), 0, weights)
    deviation = np.sqrt(np.average((Z - mean) ** 2, 0, weights))
    scale = plain.scale * np.where(deviation > 0, deviation, 1)
    return Scaling(plain.centre + mean * plain.scale, scale)


def linear_member(estimator: Any, scaling: Scaling, class_count: int) -> LinearMember:
    slopes = np.zeros((class_count, len(scaling.scale)))
    intercepts = np.full(class_count, -np.inf)
    slopes[estimator.classes_] = _both_classes(estimator.coef_)
    intercepts[estimator.classes_] = _both_classes(estimator.intercept_)
    return LinearMember(scaling, slopes, intercepts)


@dataclass(frozen=True, eq=False)
class EstimatorMember(Member):
    estimator: Any
    scaling: Scaling
    class_count: int

    def outputs(self, X: Floats) -> Floats:
        Z = self.scaling(X)
        posteriors = np.zeros((self.class_count, len(X)))
        if not len(X):
            return posteriors
        if hasattr(self.estimator, "predict_proba"):
            posteriors[self.estimator.classes_] = self.estimator.predict_proba(Z).T
        else:
            distances = np.atleast_2d(self.estimator.decision_function(Z).T)
            posteriors[self.estimator.classes_] = softmax(_both_classes(distances))
        return posteriors


class StandardLearner(Learner, frozen=True):
    needs_scikit = True
    is_linear: ClassVar[bool] = False
    needs_pairs: ClassVar[bool] = False  # scikit-learn refuses it a class of one point.

    def _estimator(self, scikit: ModuleType, size: int, seed: int) -> Any:
        raise NotImplementedError

    def train(self, sample: Sample, rng: Generator) -> Member:
        from ensemble_gui.model.learners import scikit

        training = sample.training
        if sample.is_drawn:
            rows, options = np.repeat(np.arange(len(training)), sample.mass.astype(int)), {}
        else:
            rows = np.flatnonzero(sample.mass > NEGLIGIBLE_WEIGHT * sample.mass.mean())
            options = {"sample_weight": sample.mass[rows]}
        if self.needs_pairs and 1 in sample.class_mass:
            rows = np.repeat(rows, 2)  # Changes no mean, covariance or prior.
        X, y = training.X[rows], training.y[rows]
        if (y == y[0]).all() or (X[0] == X).all():
            return Tree.constant(sample.class_mass)

        scaling = Scaling.standardising(X)
        estimator = self._estimator(scikit, len(rows), scikit_seed(rng))
        if training.weights is not None:
            scaling = _by_weight(scaling, X, training.weights[rows])
            if getattr(estimator, "gamma", None) == "scale":  # Its own variance takes no weights.
                estimator.set_params(gamma=1 / np.count_nonzero(np.ptp(X, axis=0)))
        with scikit.quietly():
            estimator.fit(scaling(X), y, **options)
        if not self.is_linear:
            return EstimatorMember(estimator, scaling, training.class_count)
        return linear_member(estimator, scaling, training.class_count)


class Logistic(StandardLearner, frozen=True, tag="logistic"):
    """Logistic regression: a straight border, with a probability that rises across it."""

    is_linear = True

    c: Penalty = 1.0

    def _estimator(self, scikit: ModuleType, size: int, seed: int) -> Any:
        return scikit.LogisticRegression(C=self.c, max_iter=1000)


class Lda(StandardLearner, frozen=True, tag="lda"):
    """Linear discriminant analysis: one Gaussian a class, all of the same shape."""

    takes_weights = False
    is_linear = True
    needs_pairs = True

    def _estimator(self, scikit: ModuleType, size: int, seed: int) -> Any:
        covariance = scikit.RidgeCovariance(LEAST_RIDGE)
        return scikit.LinearDiscriminantAnalysis(solver="lsqr", covariance_estimator=covariance)


class Qda(StandardLearner, frozen=True, tag="qda"):
    """Quadratic discriminant analysis: one Gaussian a class, each with its own shape."""

    takes_weights = False

    regularisation: Annotated[float, Range(0, 1)] = 0.0

    def _estimator(self, scikit: ModuleType, size: int, seed: int) -> Any:
        return scikit.RidgeQda(max(self.regularisation, LEAST_RIDGE))


class NaiveBayes(StandardLearner, frozen=True, tag="naive-bayes"):
    """One Gaussian for each class and feature, as if the features were independent."""

    def _estimator(self, scikit: ModuleType, size: int, seed: int) -> Any:
        return scikit.GaussianNB()


class Knn(StandardLearner, frozen=True, tag="knn"):
    """The k nearest training points vote."""

    takes_weights = False

    k: Annotated[int, Range(1, 500)] = 5

    def _estimator(self, scikit: ModuleType, size: int, seed: int) -> Any:
        # A tree, because the brute-force search rounds differently from batch to batch.
        return scikit.KNeighborsClassifier(min(self.k, size), algorithm="kd_tree")


class Svm(StandardLearner, frozen=True, tag="svm"):
    """A support vector machine: the border with the widest gap between the classes."""

    kernel: Literal["rbf", "linear", "poly"] = "rbf"
    c: Penalty = 1.0
    gamma: Annotated[float, Range(0, 1_000)] = 0.0

    def unused(self) -> frozenset[str]:
        return frozenset({"gamma"} if self.kernel == "linear" else ())

    def _estimator(self, scikit: ModuleType, size: int, seed: int) -> Any:
        return scikit.SVC(kernel=self.kernel, C=self.c, gamma=self.gamma or "scale", coef0=1)


class Mlp(StandardLearner, frozen=True, tag="mlp"):
    """A multilayer perceptron with one hidden layer."""

    units: Annotated[int, Range(1, 200)] = 10
    iterations: Annotated[int, Range(1, 5_000)] = 200

    def _estimator(self, scikit: ModuleType, size: int, seed: int) -> Any:
        return scikit.MLPClassifier(
            (self.units,), solver="lbfgs", alpha=0.01, max_iter=self.iterations, random_state=seed
        )
