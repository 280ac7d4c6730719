"""scikit-learn's estimators, fitted on standardised features and a standardised numeric target."""

from dataclasses import dataclass, replace
from types import ModuleType
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from numpy.random import Generator

from ensemble_gui.model.arrays import Floats, Ints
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


def _rows(sample: Sample) -> Ints:
    if sample.is_drawn:
        return np.repeat(np.arange(len(sample.mass)), sample.mass.astype(int))
    return np.flatnonzero(sample.mass > NEGLIGIBLE_WEIGHT * sample.mass.mean())


def _fitted(make: Any, sample: Sample, rows: Ints, y: Any, rng: Generator) -> tuple[Any, Scaling]:
    from ensemble_gui.model.learners import scikit

    X, estimator = sample.training.X[rows], make(scikit, len(rows), scikit_seed(rng))
    scaling = _standardising(X, sample, rows)
    if sample.training.weights is not None and getattr(estimator, "gamma", None) == "scale":
        # Its own variance takes no weights.
        estimator.set_params(gamma=1 / np.count_nonzero(np.ptp(X, axis=0)))
    options = {} if sample.is_drawn else {"sample_weight": sample.mass[rows]}
    with scikit.quietly():
        return estimator.fit(scaling(X), y, **options), scaling


def _standardising(X: Floats, sample: Sample, rows: Ints) -> Scaling:
    plain = Scaling.standardising(X)
    if sample.training.weights is None:
        return plain
    weights = sample.training.weights[rows]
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


@dataclass(frozen=True, eq=False)
class RegressorMember(Member):
    estimator: Any
    scaling: Scaling
    target_scaling: Scaling

    @property
    def peak(self) -> float:
        """Among the points. Far from them it may say more, which costs sums only a last bit."""
        return float(abs(self.target_scaling.centre[0]) + 8 * self.target_scaling.scale[0])

    def outputs(self, X: Floats) -> Floats:
        said = self.estimator.predict(self.scaling(X)) if len(X) else np.empty(0)
        return (self.target_scaling.centre + self.target_scaling.scale * said)[None]


class StandardLearner(Learner, frozen=True):
    needs_scikit = True
    is_linear: ClassVar[bool] = False
    needs_pairs: ClassVar[bool] = False  # scikit-learn refuses it a class of one point.

    def _estimator(self, scikit: ModuleType, size: int, seed: int) -> Any:
        raise NotImplementedError

    def _regressor(self, scikit: ModuleType, size: int, seed: int) -> Any:
        raise NotImplementedError

    def regress(self, sample: Sample, rng: Generator) -> Member:
        training, rows = sample.training, _rows(sample)
        X, y = training.X[rows], training.y[rows, None]
        if (y == y[0]).all() or (X[0] == X).all():
            mean = y[0] + np.average(training.y - y[0], weights=sample.mass)
            return replace(Tree.constant(sample.mass.sum(keepdims=True)), value=mean[None])
        own = _standardising(y, sample, rows)
        return RegressorMember(*_fitted(self._regressor, sample, rows, own(y)[:, 0], rng), own)

    def train(self, sample: Sample, rng: Generator) -> Member:
        training, rows = sample.training, _rows(sample)
        if self.needs_pairs and 1 in sample.class_mass:
            rows = np.repeat(rows, 2)  # Changes no mean, covariance or prior.
        X, y = training.X[rows], training.y[rows]
        if (y == y[0]).all() or (X[0] == X).all():
            return Tree.constant(sample.class_mass)
        estimator, scaling = _fitted(self._estimator, sample, rows, y, rng)
        if not self.is_linear:
            return EstimatorMember(estimator, scaling, training.class_count)
        return linear_member(estimator, scaling, training.class_count)


class Logistic(StandardLearner, frozen=True, tag="logistic"):
    """Logistic regression: a straight border, with a probability that rises across it."""

    is_linear = True

    c: Penalty = 1.0

    def _estimator(self, scikit: ModuleType, size: int, seed: int) -> Any:
        return scikit.LogisticRegression(C=self.c, max_iter=1000)


class Linear(StandardLearner, frozen=True, tag="linear"):
    """Linear regression: the straight line, or plane, of least squared error."""

    def _regressor(self, scikit: ModuleType, size: int, seed: int) -> Any:
        return scikit.LinearRegression()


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

    def _regressor(self, scikit: ModuleType, size: int, seed: int) -> Any:
        return scikit.KNeighborsRegressor(**self._estimator(scikit, size, seed).get_params())


class Svm(StandardLearner, frozen=True, tag="svm"):
    """A support vector machine: the border with the widest gap between the classes."""

    kernel: Literal["rbf", "linear", "poly"] = "rbf"
    c: Penalty = 1.0
    gamma: Annotated[float, Range(0, 1_000)] = 0.0

    def unused(self) -> frozenset[str]:
        return frozenset({"gamma"} if self.kernel == "linear" else ())

    def _estimator(self, scikit: ModuleType, size: int, seed: int) -> Any:
        return scikit.SVC(kernel=self.kernel, C=self.c, gamma=self.gamma or "scale", coef0=1)

    def _regressor(self, scikit: ModuleType, size: int, seed: int) -> Any:
        return scikit.SVR(kernel=self.kernel, C=self.c, gamma=self.gamma or "scale", coef0=1)


class Mlp(StandardLearner, frozen=True, tag="mlp"):
    """A multilayer perceptron with one hidden layer."""

    units: Annotated[int, Range(1, 200)] = 10
    iterations: Annotated[int, Range(1, 5_000)] = 200

    def _estimator(self, scikit: ModuleType, size: int, seed: int) -> Any:
        return scikit.MLPClassifier(
            (self.units,), solver="lbfgs", alpha=0.01, max_iter=self.iterations, random_state=seed
        )

    def _regressor(self, scikit: ModuleType, size: int, seed: int) -> Any:
        return scikit.MLPRegressor(**self._estimator(scikit, size, seed).get_params())
