"""The voting rules as a scikit-learn estimator."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn import config_context
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.pipeline import Pipeline
from sklearn.utils import check_consistent_length, get_tags
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, has_fit_parameter, validate_data

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.decision import decide, shares
from ensemble_gui.model.estimators.inputs import by_name, columns_of, taking, weighted_rows

MOST_REPEATS = 10_000_000


def _weight_options(estimator: Any) -> list[str]:
    """The names under which `fit` takes weights. A pipeline has one for each step that does."""
    if not isinstance(estimator, Pipeline):
        return ["sample_weight"] * has_fit_parameter(estimator, "sample_weight")
    steps = [(name, step) for name, step in estimator.steps if hasattr(step, "fit")]
    return [f"{name}__{option}" for name, step in steps for option in _weight_options(step)]


def _fitted(name: str, classifier: Any, X: Any, y: NDArray[Any], weights: Floats | None) -> Any:
    last = classifier = clone(classifier)
    if weights is None:
        return classifier.fit(X, y)
    while isinstance(last, Pipeline):
        last = last[-1]
    if _weight_options(last):
        with config_context(enable_metadata_routing=False):  # Which refuses a step's prefix.
            return classifier.fit(X, y, **dict.fromkeys(_weight_options(classifier), weights))
    if (weights % 1).any() or weights.sum() > MOST_REPEATS:
        raise ValueError(
            f"{name} takes no sample_weight and is given repeated rows, so the weights must be "
            f"whole numbers that sum to at most {MOST_REPEATS:,}."
        )
    rows = np.arange(len(y)).repeat(weights.astype(np.intp))
    return classifier.fit(taking(X, rows), y[rows])


class MajorityVoteClassifier(ClassifierMixin, BaseEstimator):
    """A weighted vote of any scikit-learn classifiers. A DataFrame's columns match by name.

    Parameters
    ----------
    classifiers : sequence of estimators
        They are cloned, not changed. For nested parameters each is named by its class in lower
        case, with ``-1``, ``-2``, ... added where a class repeats.
    vote : {"classlabel", "probability"}
        Count the members' decisions, or average their ``predict_proba``.
    weights : sequence of numbers, optional
        One for each classifier. Equal by default.

    Attributes
    ----------
    classes_ : the sorted labels. A tie goes to the first.
    classifiers_ : the fitted clones.
    """

    def __init__(
        self,
        classifiers: Sequence[Any],
        vote: Literal["classlabel", "probability"] = "classlabel",
        weights: ArrayLike | None = None,
    ) -> None:
        self.classifiers = classifiers
        self.vote = vote
        self.weights = weights

    def fit(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit a clone of each classifier, which is given `X` as it is.

        A row of weight 0 is left out. A classifier that takes no weights is given repeated rows,
        for which the weights must be whole.
        """
        self._check_settings()
        y = validate_data(self, y=y)
        check_classification_targets(y)
        check_consistent_length(X, y)
        self.classes_, self._columns = np.unique(y), columns_of(X)
        rows = weighted_rows(X, np.asarray(y), sample_weight)
        self.classifiers_ = [_fitted(*each, *rows) for each in self.named_classifiers.items()]
        validate_data(self, X, skip_check_array=True)
        return self

    def predict_proba(self, X: Any) -> Floats:
        """(n, K): the shares of the vote or the averaged probabilities, whichever decide."""
        check_is_fitted(self)
        X = by_name(X, self._columns)
        outputs = [self._outputs(classifier, X) for classifier in self.classifiers_]
        weights = self._weights()
        return shares(np.average(outputs, axis=0, weights=weights / weights.max())).T

    def _outputs(self, classifier: Any, X: Any) -> Floats:
        if self.vote == "classlabel":
            return (classifier.predict(X) == self.classes_[:, None]).astype(np.float64)
        own = np.asarray(classifier.predict_proba(X), dtype=np.float64).T
        if len(own) == len(self.classes_):
            return own
        # It lacks a class whose rows all had weight 0.
        return (classifier.classes_ == self.classes_[:, None]) @ own

    def predict(self, X: Any) -> NDArray[Any]:
        """The label with the best score."""
        decisions = decide(self.predict_proba(X).T)
        return self.classes_[decisions]

    @property
    def named_classifiers(self) -> dict[str, Any]:
        if not isinstance(self.classifiers, list | tuple):
            return {}  # scikit-learn wants bad settings refused by fit, and not before.
        kinds = [type(classifier).__name__.lower() for classifier in self.classifiers]
        seen: Counter[str] = Counter()
        named = {}
        for kind, classifier in zip(kinds, self.classifiers, strict=True):
            seen[kind] += 1
            named[f"{kind}-{seen[kind]}" if kinds.count(kind) > 1 else kind] = classifier
        return named

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        params = super().get_params(deep=False)
        for name, classifier in self.named_classifiers.items() if deep else ():
            params[name] = classifier
            if hasattr(classifier, "get_params"):
                params |= {f"{name}__{k}": v for k, v in classifier.get_params().items()}
        return params

    def set_params(self, **params: Any) -> Self:
        self.classifiers = params.pop("classifiers", self.classifiers)
        named = self.named_classifiers
        for key in [key for key in params if "__" not in key and key in named]:
            named[key] = params.pop(key)
            self.classifiers = list(named.values())
        # By the names they had, since replacing a member by one of another class renames it.
        for key in [key for key in params if key.partition("__")[0] in named]:
            name, _, rest = key.partition("__")
            named[name].set_params(**{rest: params.pop(key)})
        return super().set_params(**params)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        inputs = [get_tags(member).input_tags for member in self.named_classifiers.values()]
        tags.input_tags.sparse = all(accepts.sparse for accepts in inputs)
        tags.input_tags.allow_nan = all(accepts.allow_nan for accepts in inputs)
        return tags

    def _weights(self) -> Floats:
        size = len(self.classifiers)
        weights = np.ones(size) if self.weights is None else np.array(self.weights, np.float64)
        if weights.shape != (size,):
            raise ValueError(f"weights needs one number for each of the {size} classifiers.")
        if not (np.isfinite(weights).all() and (weights >= 0).all() and weights.any()):
            raise ValueError("weights must be finite, not negative and not all 0.")
        return weights

    def _check_settings(self) -> None:
        if self.vote not in ("classlabel", "probability"):
            raise ValueError(f"vote must be 'classlabel' or 'probability', not {self.vote!r}.")
        if not self.named_classifiers:
            raise ValueError("classifiers must be a list of at least one classifier.")
        self._weights()
        for name, classifier in self.named_classifiers.items():
            if self.vote == "probability" and not hasattr(classifier, "predict_proba"):
                raise ValueError(f"{name} has no predict_proba: use vote='classlabel'.")
