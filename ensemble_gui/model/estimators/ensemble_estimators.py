"""Any of the methods as a scikit-learn estimator."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import check_array, check_consistent_length
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.decision import decide
from ensemble_gui.model.ensembles.method import Method
from ensemble_gui.model.estimators.inputs import by_name, columns_of, weighted_rows
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.limits import MAX_COLUMNS, require_at_most
from ensemble_gui.model.settings import Settings, settings_of
from ensemble_gui.model.targets.numbers import numbers
from ensemble_gui.model.trace import fit


def _parts(value: Any) -> dict[str, Any]:
    """A group's settings by name, or a tuple's groups by place."""
    if isinstance(value, Settings):
        return {name: getattr(value, name) for name in settings_of(type(value))}
    groups = value if isinstance(value, tuple | list) else ()
    return {str(place): each for place, each in enumerate(groups) if isinstance(each, Settings)}


def _nested(value: Any, prefix: str) -> Iterator[tuple[str, Any]]:
    """Settings as scikit-learn's nested parameters, such as ``method__learner__depth``."""
    for name, part in _parts(value).items():
        yield f"{prefix}__{name}", part
        yield from _nested(part, f"{prefix}__{name}")


def _changed(value: Any, path: Sequence[str], new: Any) -> Any:
    """A copy, with what lies at the end of `path` replaced."""
    if not path:
        return tuple(new) if isinstance(new, list) else new
    name, *rest = path
    if name not in (parts := _parts(value)):
        raise ValueError(f"Invalid parameter {name!r} for {value!r}, which has {list(parts)}.")
    parts[name] = _changed(parts[name], rest, new)
    if not isinstance(value, Settings):
        return tuple(parts.values())
    try:
        return value.but(**{name: parts[name]})
    except TypeError as error:
        raise ValueError(f"{type(value).__name__} cannot take {name}={new!r}.") from error


class _Estimator(BaseEstimator):
    def __init__(self, method: Method, seed: int = 0) -> None:
        self.method = method
        self.seed = seed

    def _checked(self, X: Any, y: ArrayLike) -> tuple[Any, NDArray[Any]]:
        if not isinstance(self.method, Method) or self.method.is_fixed:
            raise ValueError(f"method must be one such as AdaBoost(), not {self.method!r}.")
        labels = validate_data(self, y=y)
        self._columns, X = columns_of(X), _table(X)
        validate_data(self, X, skip_check_array=True)
        check_consistent_length(X, labels)
        return X, labels

    def _fit(self, data: Dataset, weights: Floats | None) -> Self:
        self.trace_ = fit(Experiment(replace(data, weights=weights), self.method, self.seed))
        if not self.trace_.steps:
            warnings.warn(str(self.trace_.stopped), ConvergenceWarning, stacklevel=3)
        return self

    def _scores(self, X: Any) -> Floats:
        check_is_fitted(self, "trace_")
        X, trace = _table(by_name(X, self._columns)), self.trace_
        if X.shape[1] != self.n_features_in_:
            raise ValueError(
                f"X has {X.shape[1]} features, but {type(self).__name__} is expecting "
                f"{self.n_features_in_} features as input."
            )
        if not trace.steps:
            return np.tile(self._without_members(), (len(X), 1))
        names = self._columns or [f"x{j + 1}" for j in range(X.shape[1])]
        frame = pd.DataFrame(X).set_axis([*map(str, names)], axis=1)
        # A column that was empty in this fold was taken for numbers, but may hold words.
        for j in np.flatnonzero(np.isnan(trace.data.X).all(axis=0)):
            frame[trace.data.features[j]] = np.nan
        return trace.stage().ensemble.scores(frame).T

    def _without_members(self) -> Floats:
        raise NotImplementedError

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return super().get_params(deep=False) | dict(_nested(self.method, "method") if deep else ())

    def set_params(self, **params: Any) -> Self:
        super().set_params(**{k: v for k, v in params.items() if not k.startswith("method__")})
        for key in sorted(params):  # A group comes before its own settings.
            if key.startswith("method__"):
                self.method = _changed(self.method, key.split("__")[1:], params[key])
        return self

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        inputs = tags.input_tags
        inputs.allow_nan = inputs.string = inputs.sparse = True
        return tags


class EnsembleClassifier(ClassifierMixin, _Estimator):
    """One of the window's methods, with the window's numbers.

    It takes DataFrames with words and missing values, and matches their columns by name.

    Parameters
    ----------
    method : Voting, Bagging, Forest, AdaBoost or GradientBoosting
        Its settings are nested parameters, such as ``method__learner__depth``.
    seed : int

    Attributes
    ----------
    classes_ : the sorted labels. A tie goes to the first.
    trace_ : the `Trace` of the fit, which holds the training points.
    """

    def fit(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit the method. A row of weight 2 counts as two rows, and one of weight 0 as none."""
        X, labels = self._checked(X, y)
        check_classification_targets(labels)
        self.classes_, labels = np.unique(labels, return_inverse=True)
        X, labels, weights = weighted_rows(X, labels, sample_weight)
        if (labels == labels[0]).all():
            raise ValueError("The training rows are all of one class, and two are needed.")
        data = Dataset.of(X, self.classes_[labels], classes=self.classes_.tolist())
        return self._fit(data, weights)

    def predict_proba(self, X: Any) -> Floats:
        """(n, K) scores that sum to 1. If boosting kept no round, they are the classes' shares."""
        return self._scores(X)

    def predict(self, X: Any) -> NDArray[Any]:
        """The label with the best score, even where the majority rule would reject the row."""
        decisions = decide(self.predict_proba(X).T)
        return self.classes_[decisions]

    def _without_members(self) -> Floats:
        return self.trace_.training.priors


class EnsembleRegressor(RegressorMixin, _Estimator):
    """The twin of `EnsembleClassifier` for a numeric target, with the same parameters."""

    def fit(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit the method. A row of weight 2 counts as two rows, and one of weight 0 as none."""
        X, values = self._checked(X, y)
        X, values, weights = weighted_rows(X, numbers(values), sample_weight)
        if len(values) == 1:
            raise ValueError("There is only 1 sample, and two are needed.")
        return self._fit(Dataset.of(X, values, task="regression"), weights)

    def predict(self, X: Any) -> Floats:
        """If boosting kept no round, this is the number that it starts from."""
        return self._scores(X)[:, 0]

    def _without_members(self) -> Floats:
        return self.trace_.fitted_members.start.base


def _table(X: Any) -> Any:
    """A frame as it is, and anything else as a dense array."""
    if hasattr(X, "columns") and all(X.shape):
        return X if isinstance(X, pd.DataFrame) else pd.DataFrame({c: X[c] for c in X.columns})
    if sparse.issparse(X):
        require_at_most(X.shape[-1], MAX_COLUMNS, "columns")
        X = X.toarray()
    elif np.asarray(X).dtype.kind in "OSU":
        return check_array(np.asarray(X, dtype=object), dtype=None, ensure_all_finite=False)
    return check_array(X, ensure_all_finite="allow-nan")
