"""What lies around a model's last estimator: pipelines, searches, thresholds and calibration."""

import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from sklearn.compose import TransformedTargetRegressor
from sklearn.frozen import FrozenEstimator
from sklearn.model_selection import FixedThresholdClassifier, TunedThresholdClassifierCV
from sklearn.pipeline import Pipeline

from ensemble_gui.model.arrays import Floats, Link
from ensemble_gui.model.decision import TIE, shares
from ensemble_gui.model.ensembles.losses import sigmoid

THRESHOLDED = FixedThresholdClassifier | TunedThresholdClassifierCV


def _inner(model: Any) -> Any:
    held = getattr(model, "__dict__", {})  # Some wrappers answer to any attribute.
    if isinstance(model, Pipeline):
        return model[-1]
    if isinstance(model, FrozenEstimator | THRESHOLDED):
        return held.get("estimator_", model.estimator)
    if len(pairs := held.get("calibrated_classifiers_", ())) == 1:
        return pairs[0].estimator
    name = "regressor_" if isinstance(model, TransformedTargetRegressor) else "best_estimator_"
    return held.get(name)


def layers(model: Any) -> list[Any]:
    """Its wrappers, outermost first, and then the estimator."""
    if (inner := _inner(model)) is None:
        return [model]
    return [model] * (not isinstance(model, FrozenEstimator)) + layers(inner)


def _wrappers(model: Any, attribute: str) -> list[Any]:
    return [getattr(each, attribute) for each in layers(model)[:-1] if hasattr(each, attribute)]


def steps_of(model: Any) -> tuple[Any, ...]:
    """Those of its pipelines that transform a row. Samplers only train."""
    before = (step for steps in _wrappers(model, "steps") for _, step in steps[:-1])
    return tuple(step for step in before if hasattr(step, "transform"))


def inverse_of(model: Any) -> Link | None:
    """From what its last estimator predicts to the target's units, if those differ."""
    own = _wrappers(model, "transformer_")
    return partial(_inverse, own) if own else None


def _inverse(transformers: list[Any], F: Floats) -> Floats:
    column = F.reshape(-1, 1)
    with warnings.catch_warnings(action="ignore"):
        for transformer in reversed(transformers if F.size else []):
            column = np.asarray(transformer.inverse_transform(column))
    return column.reshape(F.shape)


def calibration_of(model: Any) -> Callable[[Link, Floats], Floats] | None:
    """From its last estimator's link and raw scores to the calibrated probabilities."""
    for (pair,) in _wrappers(model, "calibrated_classifiers_"):
        return partial(_calibrated, pair.calibrators, hasattr(pair.estimator, "decision_function"))
    return None


def _calibrated(calibrators: list[Any], takes_raw: bool, link: Link, F: Floats) -> Floats:
    if not F.size:
        return link(F)
    given = (F if takes_raw else link(F))[-len(calibrators) :]
    pairs = zip(calibrators, given, strict=True)
    p = np.array([each.predict(own.ravel()) for each, own in pairs]).reshape(given.shape)
    return np.concatenate([1 - p, p]) if len(p) == 1 else shares(p + ~p.any(axis=0))


def stated_thresholds(model: Any) -> list[float]:
    """What its threshold may mean for the second class's probability, the likeliest first."""
    for each in layers(model):
        if isinstance(each, THRESHOLDED):
            stated = getattr(each, "best_threshold_", None)
            stated = each.threshold if stated is None else stated
            if stated == "auto":
                return [0.5, 0.5 + 2 * TIE]
            values = [float(stated), float(sigmoid(np.array([stated], float))[0])]
            values = values[:: -1 if each.response_method == "decision_function" else 1]
            mirrored = [1 - value + 2 * TIE for value in values]
            is_first = getattr(each, "pos_label", None) == each.classes_[0]
            return mirrored if is_first else values + mirrored
    return []
