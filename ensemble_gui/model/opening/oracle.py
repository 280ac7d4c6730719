"""What a model itself says of the user's own rows, which everything that we show must equal."""

import warnings
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from sklearn.base import RegressorMixin
from sklearn.compose import TransformedTargetRegressor
from sklearn.exceptions import NotFittedError
from sklearn.pipeline import Pipeline
from sklearn.utils.validation import check_is_fitted

from ensemble_gui.model.arrays import Floats, Link
from ensemble_gui.model.ensembles.opened import boosted_link, predicted
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.libraries import booster_in, raw_scores, text_of
from ensemble_gui.model.external.model_files import read_booster
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.reasons import reason


def _layers(model: Any) -> list[Any]:
    """Its pipelines and transforms of the target, outermost first, and then the estimator."""
    if isinstance(model, Pipeline):
        return [model, *_layers(model[-1])]
    if isinstance(model, TransformedTargetRegressor) and hasattr(model, "regressor_"):
        return [model, *_layers(model.regressor_)]
    return [model]


def _inverse(transformers: list[Any], F: Floats) -> Floats:
    column = F.reshape(-1, 1)
    with warnings.catch_warnings(action="ignore"):
        for transformer in reversed(transformers if F.size else []):
            column = np.asarray(transformer.inverse_transform(column))
    return column.reshape(F.shape)


@dataclass(frozen=True, eq=False)
class Oracle:
    model: Any
    steps: tuple[Any, ...] = ()  # Those of a pipeline that transform a row.
    text: str = ""  # The file of the estimator at its end, if that is XGBoost's or LightGBM's.
    missing: float | None = None  # The number that XGBoost is told to read as missing.
    is_hard: bool = False  # Only its decisions are wanted.

    @classmethod
    def of(cls, model: Any, missing: float | None) -> "Oracle":
        *outer, last = _layers(model)
        before = (step for each in outer for _, step in getattr(each, "steps", ())[:-1])
        steps = [step for step in before if hasattr(step, "transform")]  # Samplers only train.
        name = type(last).__name__
        if isinstance(getattr(last, "boosters", None), list):
            raise InputError(reason("several-models", name=name))
        try:
            if hasattr(last, "fit"):
                check_is_fitted(last)
        except NotFittedError as error:
            raise InputError(reason("unfitted-model", name=name)) from error
        own = booster_in(last)
        is_classifier, is_regressor = hasattr(last, "classes_"), isinstance(last, RegressorMixin)
        if own is None and not (is_classifier or is_regressor):
            raise InputError(reason("unknown-model", name=name))
        missing = getattr(last, "missing", missing if hasattr(last, "save_raw") else None)
        missing = None if missing is None or np.isnan(missing) else float(missing)
        text = "" if own is None else text_of(own)
        try:
            if text and read_booster(text).objective and is_classifier:
                raise InputError(reason("objective", name=str(last.objective)[:40]))
        except InputError as error:
            is_custom = is_regressor and callable(getattr(last, "objective", None))
            is_unread = error.args[0].code == "damaged-model" and (is_classifier or is_regressor)
            if not (is_custom or is_unread):
                raise
            text = ""  # It is in a form that we do not know, but it can still predict.
        return cls(model, tuple(steps), text, missing)

    @property
    def last(self) -> Any:
        return _layers(self.model)[-1]

    @property
    def inverse(self) -> Link | None:
        """From what its last estimator predicts to the target's units, if those differ."""
        own = [each.transformer_ for each in _layers(self.model) if hasattr(each, "regressor_")]
        return partial(_inverse, own) if own else None

    @property
    def is_numeric(self) -> bool:
        return bool(self.booster.objective) if self.text else not hasattr(self.last, "classes_")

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
        # These give raw scores or labels when they are asked for probabilities.
        is_raw = hasattr(model, "save_raw") or '"binary:logitraw"' in self.text
        with warnings.catch_warnings(action="ignore"):
            if is_raw or offset is not None:
                own, K = booster_in(self.last), self.booster.class_count
                F = raw_scores(own, self.transform(X), self.default_round, self.missing, offset)
                if objective := self.booster.objective:
                    return predicted(objective.link, self.inverse, F)
                return boosted_link("log", tuple(range(K)), K)(F * self.booster.scale)
            if self.is_numeric:
                return np.atleast_2d(np.asarray(model.predict(X)).T)
            if hasattr(model, "predict_proba") and not self.is_hard:
                return np.asarray(model.predict_proba(X)).T
            if self.text:
                p = model.predict(X).T
                return p if p.ndim == 2 else np.array([1 - p, p])
            return 1.0 * (model.predict(X) == model.classes_[:, None])
