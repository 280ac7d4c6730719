"""A fitted model from Python, with its data, as an experiment.

The model is asked about the user's untouched rows. Then ever plainer readings of it are tried, from
its trees to its bare predictions, and the first that gives the same answers is the one shown.
"""

import warnings
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Dataset, target_name_of
from ensemble_gui.model.decision import settled
from ensemble_gui.model.ensembles.opened import OpenedModel
from ensemble_gui.model.experiment import MAX_PINNED, Experiment
from ensemble_gui.model.external.staged_rounds import asking
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.opening.matching import (
    TOLERANCE,
    gap_between,
    rows_to_check,
    with_classes,
    without_number,
)
from ensemble_gui.model.opening.oracle import Oracle
from ensemble_gui.model.opening.preprocessing import Form, Translator
from ensemble_gui.model.opening.readings import Reading, readers
from ensemble_gui.model.opening.similar import similar_to
from ensemble_gui.model.opening.tables import (
    Given,
    data_of,
    finite,
    forms_of,
    misplaced,
    recoded,
    task_of,
)
from ensemble_gui.model.opening.wrappers import calibration_of, stated_thresholds
from ensemble_gui.model.trace import Trace, fit
from ensemble_gui.text.reasons import reason

MIXED_POINTS = 200
LEAST_WEIGHT = 1e-12  # Stands for 0, which a data set does not hold.


def from_model(
    model: Any,
    X: ArrayLike,
    y: ArrayLike,
    X_test: ArrayLike | None = None,
    y_test: ArrayLike | None = None,
    *,
    sample_weight: ArrayLike | None = None,
    offset: ArrayLike | None = None,
    test_offset: ArrayLike | None = None,
    missing: float | None = None,
) -> Trace:
    """The trace of a model that was fitted elsewhere.

    Parameters
    ----------
    model : anything that has ``predict``, or a list or a dict by name of several to compare
        It keeps its rounds and trees wherever they can be read, even inside a wrapper.
    X, y : the points that it was trained on, as it takes them
    X_test, y_test : points that it has not seen, which are held out
    sample_weight : of the training points, for any model that is trained on them here
    offset, test_offset : each set's ``base_margin`` or ``init_score``
    missing : the number that stands for a missing value
    """
    named = sample_weight, offset, test_offset, missing
    return fit(experiment_of(model, X, y, X_test, y_test, *named))


def experiment_of(model: Any, *data: Any, **named: Any) -> Experiment:
    """It takes what `from_model` does. The first of several models is in use, the others pinned."""
    given = Given(*data, **named)
    models = _titled(model)
    if len(models) > MAX_PINNED + 1:
        raise InputError(reason("too-many-pins", most=MAX_PINNED))
    if len(models) > 1 and given.offset is not None:
        raise InputError(reason("no-offset", name=type(model).__name__))
    may_be_classes = task_of(given.y) == "classification"
    found: dict[str, Reading] = {}
    shared, stale = None, [*models]
    while stale:
        oracle = Oracle.of(models[stale[0]], given.missing).settled(
            given.X, given.y, may_be_classes
        )
        points, method, form = _opened(oracle, given, shared)
        found[stale[0]], shared = (points, method.but(title=stale[0])), (points, form)
        # One that takes numbers for categories changes the data, and the others are read again.
        stale = [name for name in models if name not in found or found[name][0] is not points]
    first, *others = (method for _, method in found.values())
    return Experiment(points, first, title=" · ".join(models) or first.name, pinned=tuple(others))


def are_models(subject: Any) -> bool:
    """One or several. A frame may have a column that is named “predict”."""
    return all(callable(getattr(each, "predict", None)) for each in _titled(subject).values())


def _titled(models: Any) -> dict[str, Any]:
    if isinstance(models, dict) and models:
        return {str(name): each for name, each in models.items()}
    if isinstance(models, list | tuple) and models:
        names = (type(each[-1] if hasattr(each, "steps") else each).__name__ for each in models)
        return {f"{n + 1}. {name}": models[n] for n, name in enumerate(names)}
    return {"": models}


def _opened(
    oracle: Oracle, given: Given, shared: tuple[Dataset, Form] | None
) -> tuple[Dataset, OpenedModel, Form]:
    """On the data that it shares with other models, if it does."""
    X, y, offsets = given.X, given.y, _offsets(oracle, given)
    similar, names, known = (
        _similar(oracle, offsets is not None),
        _names(oracle),
        _target(oracle, y),
    )
    is_wrapped = oracle.model is not oracle.last
    if is_wrapped and not hasattr(X, "columns") and len(names) == np.shape(X)[-1]:
        known["features"] = names
    gap, rows = np.inf, None
    for form in shared[1:] if shared else forms_of(oracle, given):
        data = data_of(finite(form.rows), given, **known)
        data = replace(without_number(data, form.missing), weights=_weights(given))
        classes = tuple(range(len(data.classes)))
        if classes and "classes" not in known:
            data, classes = with_classes(data, oracle.booster.class_count)
        if shared and data.classes != shared[0].classes:
            raise InputError(reason("other-targets"))
        data = shared[0] if shared else data
        if rows is None:
            rows = rows_to_check(data, similar["similar"].size)
            truth = _truth(oracle, given, rows, offsets)
        if not np.isfinite(truth).all():
            raise InputError(reason("model-not-finite", name=oracle.name))
        if len(truth) > 1 and not classes:
            raise InputError(reason("several-labels"))
        if len(truth) != data.target.width:
            raise InputError(reason("model-classes", wanted=len(truth), found=len(classes)))
        moved = form.moved or (oracle.text and not oracle.steps and misplaced(names, X)) or ""
        about = similar | {"classes": classes, "moved": moved}
        mixing = form if offsets is None else None  # A mixed point would have no offset.
        for read in readers(oracle, data, form, offsets, about):
            # Whatever goes wrong in one reading, a plainer one may still be right.
            with suppress(Exception):
                own, method = read()
                method = method.measured(own.X[rows])
                gap = _gap(oracle, own, method, mixing, rows, truth)
            if gap <= TOLERANCE:
                decided = _deciding(oracle, own, method, form, rows) if offsets is None else method
                if decided is None:  # Its decisions contradict its probabilities, and matter more.
                    return _opened(replace(oracle, text="", is_hard=True), given, shared)
                if moved:
                    warnings.warn(reason("misread-columns", name=moved), stacklevel=4)
                return own, decided, form
    if oracle.is_xgboost and (name := recoded(X, given.X_test)):
        raise InputError(reason("category-order", name=name))
    raise InputError(reason("model-disagrees", name=oracle.name, gap=min(gap, 1)))


def _similar(oracle: Oracle, has_offsets: bool) -> dict[str, Any]:
    """As `similar_to`, with what lies around the last estimator among what is not carried."""
    similar = similar_to(oracle.last, oracle.text, bool(oracle.steps))
    lost = {
        "TransformedTargetRegressor": oracle.inverse,
        "CalibratedClassifierCV": calibration_of(oracle.model),
        "objective": oracle.is_custom and "objective" not in similar["uncarried"],
        "offset": has_offsets,
    }
    similar["uncarried"] += tuple(name for name in lost if lost[name])
    return similar


def _target(oracle: Oracle, y: Any) -> dict[str, Any]:
    """What the model knows of it, as `Dataset.of` takes that."""
    if oracle.is_numeric:
        return {"task": "regression"}
    if np.size(y) != len(y):
        return {}
    classes = oracle.classes
    is_number = task_of(y) == "regression"
    if is_number and {*np.ravel(y).tolist()} - {*(classes or range(oracle.booster.class_count))}:
        raise InputError(reason("model-classifies", name=target_name_of(y) or "y"))
    return {"classes": classes} if classes else {}


def _names(oracle: Oracle) -> list[str]:
    """Of the columns that it was trained on, if it knows them."""
    if oracle.text and not oracle.steps:
        return list(oracle.booster.features or ())
    return [*getattr((*oracle.steps, oracle.last)[0], "feature_names_in_", ())]


def _weights(given: Given) -> Floats | None:
    if given.sample_weight is None:
        return None
    weights = np.asarray(given.sample_weight, dtype=np.float64)
    if weights.shape != (len(given.y),) or not (np.isfinite(weights) & (weights >= 0)).all():
        raise InputError(reason("row-weights"))
    return np.maximum(weights, LEAST_WEIGHT)


def _offsets(oracle: Oracle, given: Given) -> Floats | None:
    """(n, outputs), for the training points and then the held-out."""
    sets = (given.X, given.offset), (given.X_test, given.test_offset)
    if all(offset is None for _, offset in sets):
        return None
    if not oracle.text or oracle.booster.is_mean or oracle.is_adjusted:
        raise InputError(reason("no-offset", name=oracle.name))
    try:
        sizes = [(np.shape(X)[0], own) for X, own in sets if X is not None or own is not None]
        offsets = np.vstack([np.asarray(own, float).reshape(n, -1) for n, own in sizes])
    except (ValueError, IndexError) as error:
        raise InputError(reason("row-offsets")) from error
    if not np.isfinite(offsets).all():
        raise InputError(reason("row-offsets"))
    return offsets


def _truth(oracle: Oracle, given: Given, rows: Ints, offsets: Floats | None) -> Floats:
    """What the model says of these rows, each set as it was given."""
    X, X_test, size, said = given.X, given.X_test, np.shape(given.X)[0], []
    for table, first, own in ((X, 0, rows[rows < size]), (X_test, size, rows[rows >= size])):
        if not len(own):
            continue
        if len(own) < np.shape(table)[0]:
            table = table.tocsr() if sparse.issparse(table) else table
            table = np.asarray(table) if isinstance(table, list | tuple) else table
            table = getattr(table, "iloc", table)[own - first]
        try:
            with asking():
                said.append(oracle(table, None if offsets is None else offsets[own]))
        except InputError as error:
            found = {str(name).replace(" ", "_") for name in getattr(table, "columns", ())}
            lacking = [n for n in _names(oracle) if found and n.replace(" ", "_") not in found]
            if lacking:
                raise InputError(reason("model-column", name=lacking[0])) from error
            if moved := misplaced(getattr(X, "columns", ()) if first else _names(oracle), table):
                raise InputError(reason("column-order", name=moved)) from error
            raise
    return np.hstack(said)


def _deciding(
    oracle: Oracle, data: Dataset, method: OpenedModel, form: Form, rows: Ints
) -> OpenedModel | None:
    """With a threshold, if it does not decide by the best score. None if none will do."""
    if not oracle.classes or oracle.is_raw or oracle.predicts_scores or method.family == "weighted":
        return method
    stated, see = stated_thresholds(oracle.model), Translator.of(data, form)

    def both(X: Floats) -> tuple[Floats, Floats]:
        scores = method.scores(X, len(data.classes))[list(method.classes)]
        with asking():
            return scores, replace(oracle, is_hard=True)(see(X))

    try:
        scores, decided = both(data.X[rows])
    except InputError:  # XGBoost cannot decide between two classes under a softmax.
        return method
    if decided.shape != scores.shape or not (stated or _shortfall(scores, decided) > TOLERANCE):
        return method
    scores, decided = both(data.X)
    with suppress(InputError):
        scores, decided = map(np.hstack, zip((scores, decided), both(_mixed(data.X)), strict=True))
    p, passes = settled(scores[-1]), decided[-1] > 0
    low, high = p[~passes].max(initial=0), p[passes].min(initial=1)
    roundest = (round((low + high) / 2, digits) for digits in range(1, 13))  # As people choose.
    for threshold in (*stated, *roundest) if len(scores) == 2 else ():
        if np.array_equal(p >= round(threshold, 12), passes):
            return method.but(threshold=float(threshold))
    return None


def _mixed(X: Floats) -> Floats:
    return np.random.default_rng(0).permuted(X, axis=0)[:MIXED_POINTS]


def _shortfall(scores: Floats, decided: Floats) -> float:
    """The most by which the class that is decided falls short of the best score."""
    return float((scores.max(axis=0) - (scores * decided).sum(axis=0)).max())


def _gap(
    oracle: Oracle, data: Dataset, method: OpenedModel, form: Form | None, rows: Ints, truth: Floats
) -> float:
    """How far a reading is from the model on those rows and, given a form, on mixtures of them."""
    X = data.X[rows]
    if form:
        mixed = _mixed(X)
        with suppress(InputError), asking():
            truth, X = np.hstack([truth, oracle(Translator.of(data, form)(mixed))]), np.r_[X, mixed]
    scores = method.scores(X, len(data.classes))[list(method.classes or [0])]
    if method.family == "weighted":  # A hard vote only decides, and breaks ties in its own way.
        return _shortfall(scores, truth)
    return gap_between(scores, truth, method, oracle.is_xgboost or truth.dtype == np.float32)
