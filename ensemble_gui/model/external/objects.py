"""A fitted model from Python, with its data, as an experiment."""

from dataclasses import replace
from typing import Any

import cloudpickle
import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.exceptions import NotFittedError
from sklearn.pipeline import Pipeline
from sklearn.utils.validation import check_is_fitted

from ensemble_gui.model.data.dataset import Dataset, target_name_of
from ensemble_gui.model.data.split import MAX_TEST_SHARE, some_of
from ensemble_gui.model.ensembles.opened import (
    LiveModel,
    ModelFile,
    OpenedModel,
    booster_parts,
    like_booster,
)
from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.external.model_files import has_plain_trees, read_booster, rounds_behind
from ensemble_gui.model.external.preprocessing import Inputs
from ensemble_gui.model.external.scikit import Reading, read_scikit
from ensemble_gui.model.lens import Lens
from ensemble_gui.model.limits import MAX_MEMBERS, InputError, require_at_most
from ensemble_gui.model.trace import Trace, fit
from ensemble_gui.model.trees.tree import TreeGroup
from ensemble_gui.text.reasons import reason

MOST_CHECKED, TOLERANCE = 1_000, 1e-5


def from_model(
    model: Any,
    X: ArrayLike,
    y: ArrayLike,
    X_test: ArrayLike | None = None,
    y_test: ArrayLike | None = None,
) -> Trace:
    """The trace of a model that was fitted elsewhere.

    Parameters
    ----------
    model : an XGBoost or LightGBM model, or one of scikit-learn's ensemble classifiers
        It may end a `Pipeline`.
    X, y : the points that it was trained on, as it takes them
    X_test, y_test : points that it has not seen, which are held out
    """
    return fit(experiment_of(model, X, y, X_test, y_test))


def experiment_of(model: Any, X: Any, y: Any, X_test: Any = None, y_test: Any = None) -> Experiment:
    last, steps = model, None
    while isinstance(last, Pipeline):
        steps = (
            Pipeline([*(steps.steps if steps else ()), *last.steps[:-1]])
            if len(last) > 1
            else steps
        )
        last = last[-1]
    name = type(last).__name__
    if hasattr(last, "fit"):
        try:
            check_is_fitted(last)
        except NotFittedError as error:
            raise InputError(reason("unfitted-model", name=name)) from error
    text = _text_of(last)
    if text:
        read_booster(text)  # So that a regression is refused for that, and not for its labels.
    elif not hasattr(last, "classes_"):
        raise InputError(reason("unknown-model", name=name))
    given, data = table_of(X, y, X_test, y_test, getattr(last, "classes_", None))
    if text and steps is None:
        missing = getattr(last, "missing", np.nan)
        gap_value = None if pd.isna(missing) else float(missing)
        if hasattr(X, "toarray") and read_booster(text).library == "xgboost":
            gap_value = 0.0  # It takes what a sparse matrix leaves out for a gap.
        data, method = ModelFile.on(
            data,
            text,
            gap_value,
            keep_classes=hasattr(last, "classes_"),
            frame_codes=hasattr(X, "columns"),
        )
        return Experiment(data, _with_best_round(method, last), title=method.name)

    names = getattr(model, "feature_names_in_", None)
    if names is not None and not hasattr(given, "columns"):
        given = pd.DataFrame(given, columns=names)
    elif names is not None:
        if lacking := [each for each in names if each not in given]:
            raise InputError(reason("model-column", name=lacking[0]))
        given = given[list(names)]
    if names is not None:
        data = replace(
            table_of(given, data.y, classes=range(len(data.classes)))[1],
            classes=data.classes,
            held_out=data.held_out,
            test_share=data.test_share,
        )
    if (wanted := getattr(model, "n_features_in_", None)) not in (None, given.shape[1]):
        raise InputError(reason("model-width", wanted=wanted, found=given.shape[1]))
    inputs = Inputs(data, given, steps)
    if (reading := _behind(text, inputs) if text else read_scikit(last, inputs)) is None:
        raise InputError(reason("unknown-model", name=name))
    members = reading.parts.members
    require_at_most(len(members), MAX_MEMBERS, "members")
    live = LiveModel(
        name=name,
        rounds=len(members),
        classes=tuple(range(len(data.classes))),
        like=reading.like,
        family=reading.family,
        has_trees=all(member.trees for member in members),
        pickled=cloudpickle.dumps(reading.parts),
    )
    experiment = Experiment(inputs.data, _with_best_round(live, last), title=name)
    _require_agreement(experiment, model, given)
    return experiment


def table_of(
    X: Any, y: Any, X_test: Any = None, y_test: Any = None, classes: Any = None
) -> tuple[Any, Dataset]:
    """All the rows as they were given, and as a data set."""
    if (X_test is None) != (y_test is None):
        raise InputError(reason("half-a-test-set"))
    X, X_test = (_plain(each) for each in (X, X_test))
    size, target_name, y = len(X), target_name_of(y), np.ravel(y)
    if X_test is not None:
        if hasattr(X, "columns") and hasattr(X_test, "columns"):
            if lacking := [name for name in X.columns if name not in X_test]:
                raise InputError(reason("missing-feature", name=lacking[0]))
            X = _joined(X, X_test[X.columns])
        elif X.shape[1:] != X_test.shape[1:]:
            raise InputError(reason("point-width", n=X.shape[1]))
        else:
            X = np.concatenate([X, X_test])
        y = np.concatenate([y, np.ravel(y_test)])
    data = Dataset.of(X, y, classes=None if classes is None else np.asarray(classes).tolist())
    data = replace(data, target_name=target_name)
    share = min(1 - size / max(len(data), 1), MAX_TEST_SHARE)
    return X, replace(data, held_out=np.arange(len(data)) >= size, test_share=share)


def _plain(table: Any) -> Any:
    if table is None or isinstance(table, pd.DataFrame):
        return table
    if hasattr(table, "columns"):
        return pd.DataFrame({name: table[name] for name in table.columns})
    return table.toarray() if hasattr(table, "toarray") else np.asarray(table)


def _joined(first: pd.DataFrame, second: pd.DataFrame) -> pd.DataFrame:
    """Joining would turn categories into plain words, unless both have the same."""
    both = pd.concat([first, second])
    for name, column in first.select_dtypes("category").items():
        known = column.cat.categories
        extra = pd.Index(second[name].dropna().unique().tolist()).difference(known)
        both[name] = pd.Categorical(both[name], [*known, *extra], column.cat.ordered)
    return both


def _text_of(model: Any) -> str | None:
    """The file that its library would write, with every round."""
    if hasattr(booster := getattr(model, "booster_", model), "model_to_string"):
        return booster.model_to_string(num_iteration=-1)
    if hasattr(
        booster := model.get_booster() if hasattr(model, "get_booster") else model, "save_raw"
    ):
        return booster.save_raw("json").decode()
    return None


def _with_best_round(method: OpenedModel, model: Any) -> OpenedModel:
    if hasattr(booster := getattr(model, "booster_", model), "model_to_string"):
        return method.but(best_round=max(booster.best_iteration, 0))
    best = getattr(model, "best_iteration", None)
    return method if best is None else method.but(best_round=best + 1)


def _behind(text: str, inputs: Inputs) -> Reading:
    """A booster at the end of a pipeline."""
    booster = read_booster(text)
    # XGBoost takes what a sparse matrix leaves out for a gap.
    inputs.see = replace(inputs.see, absent=np.nan if booster.library == "xgboost" else 0)
    trees = inputs.trees(booster.trees) if has_plain_trees(booster) else None
    if trees:
        members = [TreeGroup(own) for own in zip(*[iter(trees)] * len(booster.base), strict=True)]
        return Reading(booster_parts(booster, [*members]), "log", like_booster(booster))
    parts = booster_parts(booster, rounds_behind(booster, inputs.see.numbers))
    return Reading(parts, "log", like_booster(booster))


def _require_agreement(experiment: Experiment, model: Any, given: Any) -> None:
    """Nothing is shown unless it is what the model itself says."""
    method, rows = experiment.method, some_of(np.arange(len(experiment.data)), MOST_CHECKED)
    assert isinstance(method, OpenedModel)
    data = replace(experiment.data.taking(rows), held_out=np.zeros(len(rows), dtype=bool))
    stage = fit(replace(experiment, data=data)).stage(Lens(method.best_round or None))
    own = given.iloc[rows] if hasattr(given, "iloc") else given[rows]
    if hasattr(model, "predict_proba"):
        gap = np.abs(model.predict_proba(own).T - stage.scores).max()
    else:
        chosen = np.searchsorted(model.classes_, model.predict(own))
        gap = (stage.scores.max(axis=0) - stage.scores[chosen, np.arange(len(rows))]).max()
    if not gap <= TOLERANCE:
        raise InputError(reason("model-disagrees", name=method.name, gap=gap))
