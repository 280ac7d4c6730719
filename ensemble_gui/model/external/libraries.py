"""Asks XGBoost and LightGBM themselves, through their boosters."""

import importlib
import json
import pickle
import subprocess
import sys
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.limits import InputError
from ensemble_gui.paths import module_command, python_environment
from ensemble_gui.text.reasons import reason


def booster_in(model: Any) -> Any:
    """The library's own booster, or None if the model is of neither library."""
    own = (
        model.get_booster() if hasattr(model, "get_booster") else getattr(model, "booster_", model)
    )
    return own if hasattr(own, "save_raw") or hasattr(own, "model_to_string") else None


def text_of(own: Any) -> str:
    """The file that its library would write, with every round."""
    if hasattr(own, "save_raw"):
        return own.save_raw("json").decode()
    return own.model_to_string(num_iteration=-1)


@lru_cache(maxsize=1)
def loaded(library: str, text: str) -> Any:
    """A damaged text can abort the process, so it must first have loaded `apart`."""
    module = importlib.import_module(library)
    if library == "lightgbm":
        return module.Booster(model_str=text.replace("\r\n", "\n"))
    return module.Booster(model_file=bytearray(text.encode()))


def apart(library: str, call: Any) -> Any:
    """The result of a call in a process that is free to die. None if the library is not there."""
    command, request = module_command(__name__, library), pickle.dumps(call)
    done = subprocess.run(command, input=request, capture_output=True, env=python_environment())
    if done.returncode:
        raise InputError(reason("damaged-model"))
    return pickle.loads(done.stdout)


def _answer(library: str) -> None:
    """The other end of `apart`."""
    # Both libraries do without scikit-learn and pandas, which take a second to import.
    modules: dict[str, Any] = sys.modules
    modules.update(sklearn=None, pandas=None)
    out, sys.stdout = sys.stdout.buffer, sys.stderr
    try:
        importlib.import_module(library)
    except Exception:
        pickle.dump(None, out)
    else:
        pickle.dump(pickle.load(sys.stdin.buffer)(), out)


def as_json(ubjson: bytes) -> bytes:
    return text_of(
        importlib.import_module("xgboost").Booster(model_file=bytearray(ubjson))
    ).encode()


def file_scores(library: str, text: str, X: Floats) -> Floats | None:
    """None if the file is newer than XGBoost, which would misread it without a word."""
    installed = importlib.import_module(library).__version__.split(".")[:2]
    if library == "xgboost" and json.loads(text).get("version", [])[:2] > [*map(int, installed)]:
        return None
    return raw_scores(loaded(library, text), X)


def _matrix(own: Any, X: Any, missing: float | None, offset: Floats | None) -> Any:
    return importlib.import_module("xgboost").DMatrix(
        X,
        base_margin=offset,
        missing=np.nan if missing is None else missing,
        feature_names=None if hasattr(X, "columns") else own.feature_names,
        feature_types=None if hasattr(X, "columns") else own.feature_types,
        enable_categorical=True,
    )


def by_output(F: Any) -> Floats:
    """(outputs, n). A softmax of two raw scores is the logistic function of their difference."""
    F = np.atleast_2d(np.asarray(F, dtype=np.float64).T)
    return np.diff(F, axis=0) if len(F) == 2 else F


def raw_scores(
    own: Any, X: Any, rounds: int = 0, missing: float | None = None, offset: Floats | None = None
) -> Floats:
    """After so many rounds, where 0 is all."""
    if hasattr(own, "save_raw"):
        rows = _matrix(own, X, missing, offset)
        return by_output(own.predict(rows, output_margin=True, iteration_range=(0, rounds)))
    F = own.predict(X, raw_score=True, num_iteration=rounds or -1)
    return by_output(F if offset is None else F + offset.reshape(F.shape))


def staged_scores(
    own: Any, booster: Booster, X: Any, offset: Floats | None = None
) -> Iterator[Floats]:
    """The raw scores after each round. Each round is asked once."""
    count = len(booster.rounds)
    yield (F := raw_scores(own, X, int(count > 1), booster.missing_value, offset))
    if booster.library == "xgboost":
        first = own.predict(
            _matrix(own, X, booster.missing_value, None), output_margin=True, iteration_range=(0, 1)
        )
        X = _matrix(own, X, booster.missing_value, np.zeros_like(first))
    for m in range(1, count):
        if booster.library == "xgboost":
            F = F + by_output(own.predict(X, output_margin=True, iteration_range=(m, m + 1)))
        else:
            F = F + by_output(own.predict(X, raw_score=True, start_iteration=m, num_iteration=1))
        yield F / (m + 1) if booster.is_mean else F


if __name__ == "__main__":
    _answer(sys.argv[1])
