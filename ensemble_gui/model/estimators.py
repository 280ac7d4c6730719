"""The voting rules as a scikit-learn estimator."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.utils import get_tags
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.decision import decide
from ensemble_gui.model.ensembles.combiners import RULES
from ensemble_gui.model.ensembles.ensemble import Ensemble
from ensemble_gui.model.member import Member


class _Answered(Member):
    """An estimator that has been asked already, about an X that need not be an array."""

    def __init__(self, outputs: Floats) -> None:
        self._outputs = outputs

    def outputs(self, X: Floats) -> Floats:
        return self._outputs


class MajorityVoteClassifier(ClassifierMixin, BaseEstimator):
    """A weighted vote of any scikit-learn classifiers.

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

    def fit(self, X: Any, y: ArrayLike) -> Self:
        """Fit a clone of each classifier, which is given `X` as it is."""
        self._check_settings()
        y = validate_data(self, y=y)
        check_classification_targets(y)
        self.classes_ = np.unique(y)
        self.classifiers_ = [clone(classifier).fit(X, y) for classifier in self.classifiers]
        validate_data(self, X, skip_check_array=True)
        return self

    def predict_proba(self, X: Any) -> Floats:
        """(n, K): the shares of the vote or the averaged probabilities, whichever decide."""
        check_is_fitted(self)
        if self.vote == "probability":
            outputs = [each.predict_proba(X).T for each in self.classifiers_]
        else:
            outputs = [each.predict(X) == self.classes_[:, None] for each in self.classifiers_]
        members = tuple(_Answered(np.asarray(each, dtype=np.float64)) for each in outputs)
        ensemble = Ensemble(members, self._weights(), RULES["soft"], np.zeros(len(self.classes_)))
        return ensemble.scores(np.empty((outputs[0].shape[1], 0))).T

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
