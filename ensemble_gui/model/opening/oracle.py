"""What a model itself says of the user's own rows, which everything that we show must equal."""

import warnings
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from sklearn.base import RegressorMixin
from sklearn.exceptions import NotFittedError
from sklearn.utils.validation import check_is_fitted

from ensemble_gui.model.arrays import Floats, Link
from ensemble_gui.model.decision import shares
from ensemble_gui.model.ensembles.losses import sigmoid
from ensemble_gui.model.ensembles.opened import boosted_link, predicted
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.libraries import booster_in, raw_scores, text_of
from ensemble_gui.model.external.model_files import is_custom, read_booster, with_objective
from ensemble_gui.model.external.staged_rounds import asking
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.opening.wrappers import (
    calibration_of,
    inverse_of,
    layers,
    stated_thresholds,
    steps_of,
)
from ensemble_gui.text.reasons import reason

KNOWN_PACKAGES = ("sklearn.", "xgboost.", "lightgbm.")  # Others may be fitted and not show it.


@dataclass(frozen=True, eq=False)
class Oracle:
    model: Any
    steps: tuple[Any, ...] = ()  # Those of a pipeline that transform a row.
    text: str = ""  # The file of the estimator at its end, if that is XGBoost's or LightGBM's.
    missing: float | None = None  # The number that XGBoost is told to read as missing.
    is_hard: bool = False  # Only its decisions are wanted.
    labels: tuple[Any, ...] = ()  # Its classes, if it does not name them itself.
    predicts_scores: bool = False  # Its `predict` gives their probabilities.
    is_custom: bool = False  # It has the user's own objective, and `text` the nearest usual one.

    @classmethod
    def of(cls, model: Any, missing: float | None) -> "Oracle":
        last = layers(model)[-1]
        name = type(last).__name__
        if isinstance(getattr(last, "boosters", None), list):
            raise InputError(reason("several-models", name=name))
        try:
            if hasattr(last, "fit") and type(last).__module__.startswith(KNOWN_PACKAGES):
                check_is_fitted(last)
        except NotFittedError as error:
            raise InputError(reason("unfitted-model", name=name)) from error
        if not callable(getattr(model, "predict", None)):
            raise InputError(reason("unknown-model", name=name))
        missing = getattr(last, "missing", missing if hasattr(last, "save_raw") else None)
        missing = None if missing is None or np.isnan(missing) else float(missing)
        own = booster_in(last)
        return cls(model, steps_of(model), "" if own is None else text_of(own), missing)

    def settled(self, X: Any, y: Any, may_be_classes: bool) -> "Oracle":
        """With what its answers on the training rows tell, where it does not say what it gives."""
        is_classifier, is_regressor = bool(self.classes), isinstance(self.last, RegressorMixin)
        may_be_classes &= not is_regressor
        if self.text:
            oracle = self._with_objective(X, y, is_classifier, may_be_classes)
            try:
                is_wrong = oracle.booster.objective and is_classifier
            except InputError as error:
                is_unread = error.args[0].code == "damaged-model" and is_regressor
                if not (is_wrong := is_classifier or is_unread):
                    raise
            # It is in a form that we do not know, but it can still predict.
            return replace(self, text="") if is_wrong else oracle
        if is_classifier or not may_be_classes:
            return self
        labels = tuple(np.unique(y).tolist())
        with asking():
            said = np.asarray(self.model.predict(X))
        if np.isin(said, labels).all() and said.size == len(said):
            return replace(self, labels=labels)
        is_share = said.dtype.kind == "f" and ((said >= 0) & (said <= 1)).all()
        if is_share and max(said.size // len(said), 2) == len(labels):
            return replace(self, labels=labels, predicts_scores=True)
        return self

    def _with_objective(self, X: Any, y: Any, is_classifier: bool, may_be: bool) -> "Oracle":
        """A custom objective leaves raw scores, which are log odds if they fit better as such."""
        is_bare = hasattr(self.last, "save_raw")  # Its file would claim squared error.
        if not (is_custom(self.text) or (may_be and is_bare and "reg:squarederror" in self.text)):
            return self
        if may_be and not is_classifier:
            with asking():
                F = raw_scores(booster_in(self.last), self.transform(X), 0, self.missing)
            labels, y = np.unique(y, return_inverse=True)
            as_odds, as_number = (np.mean((y.ravel() - p) ** 2) for p in (sigmoid(F), F))
            is_classifier = len(F) > 1 or (labels.tolist() == [0, 1] and as_odds < as_number)
        if is_bare and not is_classifier:
            return self
        return replace(self, text=with_objective(self.text, is_classifier), is_custom=True)

    @property
    def last(self) -> Any:
        return layers(self.model)[-1]

    @property
    def classes(self) -> list[Any]:
        """None of a regressor, nor of a bare booster, which only numbers them."""
        own = getattr(self.last, "classes_", None)
        return [*self.labels] if own is None else np.asarray(own).tolist()

    @property
    def inverse(self) -> Link | None:
        return inverse_of(self.model)

    @property
    def is_numeric(self) -> bool:
        return bool(self.booster.objective) if self.text else not self.classes

    @property
    def is_raw(self) -> bool:
        """Whether it gives raw scores or labels when it is asked for probabilities."""
        is_logit = '"binary:logitraw"' in self.text
        is_raw = self.is_custom or is_logit or hasattr(self.model, "save_raw")
        return is_raw and not self.is_adjusted

    @property
    def is_adjusted(self) -> bool:
        """Whether a wrapper calibrates its last estimator, or decides for it."""
        return bool(calibration_of(self.model) or stated_thresholds(self.model))

    @property
    def only_decides(self) -> bool:
        has_scores = self.predicts_scores or hasattr(self.model, "predict_proba")
        return bool(self.classes) and (self.is_hard or not has_scores)

    @property
    def name(self) -> str:
        return type(self.last).__name__

    @property
    def booster(self) -> Booster:
        return read_booster(self.text).missing_at(self.missing)

    @property
    def default_round(self) -> int:
        """Where it stops when it predicts, if early. A bare XGBoost booster never does."""
        if not self.text or hasattr(self.last, "save_raw"):
            return 0
        return max(getattr(booster_in(self.last), "best_iteration", -1) + self.is_xgboost, 0)

    @property
    def is_xgboost(self) -> bool:
        return self.text.startswith("{")

    def transform(self, X: Any) -> Any:
        with warnings.catch_warnings(action="ignore"):
            for step in self.steps:
                X = step.transform(X)
        return X

    def __call__(self, X: Any, offset: Floats | None = None) -> Floats:
        """(K, n) probabilities or, if it has none, 1 for the class that it decides.

        A regressor gives (1, n) numbers.
        """
        model = self.model
        with warnings.catch_warnings(action="ignore"):
            if self.is_raw or offset is not None:
                own, K = booster_in(self.last), self.booster.class_count
                F = raw_scores(own, self.transform(X), self.default_round, self.missing, offset)
                if objective := self.booster.objective:
                    return predicted(objective.link, self.inverse, F)
                return boosted_link("log", tuple(range(K)), K)(F * self.booster.scale)
            if self.only_decides:
                return 1.0 * (np.ravel(model.predict(X)) == np.array(self.classes)[:, None])
            has_own = not self.is_numeric and hasattr(model, "predict_proba")
            p = np.atleast_2d(np.asarray(model.predict_proba(X) if has_own else model.predict(X)).T)
            if self.is_numeric:
                return p
            # Those of one class against the rest need not add up to 1.
            return shares(p) if len(p) > 1 or len(self.classes) == 1 else np.vstack([1 - p, p])
