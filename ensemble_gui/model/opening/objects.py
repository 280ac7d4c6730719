"""A fitted model from Python, with its data, as an experiment.

The model is asked about the user's untouched rows. Then ever plainer readings of it are tried, from
its trees to its bare predictions, and the first that gives the same answers is the one shown.
"""

import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import cloudpickle
import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from ensemble_gui.model.arrays import Floats, Ints
from ensemble_gui.model.data.dataset import Dataset, target_name_of
from ensemble_gui.model.decision import settled
from ensemble_gui.model.ensembles.opened import (
    LiveModel,
    OpenedModel,
    Parts,
    booster_parts,
    described,
)
from ensemble_gui.model.experiment import MAX_PINNED, Experiment
from ensemble_gui.model.external.booster import Booster, LinkName, Objective
from ensemble_gui.model.external.libraries import booster_in, by_output, staged_scores
from ensemble_gui.model.external.model_files import has_plain_trees
from ensemble_gui.model.external.staged_rounds import asking, staged_rounds
from ensemble_gui.model.limits import MAX_MEMBERS, InputError, require_at_most
from ensemble_gui.model.member import Member
from ensemble_gui.model.opening.matching import (
    TOLERANCE,
    gap_between,
    model_file,
    rows_to_check,
    with_classes,
    without_number,
)
from ensemble_gui.model.opening.oracle import Oracle
from ensemble_gui.model.opening.preprocessing import Form, Inputs, Translator, with_codes
from ensemble_gui.model.opening.scikit import Predictor, read_scikit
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
from ensemble_gui.model.trees.tree import TreeGroup
from ensemble_gui.text.reasons import reason

MIXED_POINTS = 200
LEAST_WEIGHT = 1e-12  # Stands for 0, which a data set does not hold.
Reading = tuple[Dataset, OpenedModel]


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
        for read in _readers(oracle, data, form, offsets, about):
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


def _readers(
    oracle: Oracle, data: Dataset, form: Form, offsets: Floats | None, about: dict[str, Any]
) -> list[Callable[[], Reading]]:
    """From the reading that shows most to the one that assumes least."""
    rounds: dict[str, Any] = {"default_round": oracle.default_round}
    calibration = calibration_of(oracle.model)
    transform = oracle.transform if oracle.steps else None
    if oracle.text:
        rounds |= described(oracle.booster.objective, bool(oracle.inverse))
        rounds["best_round"] = oracle.default_round or oracle.booster.best_round
        rounds["is_dart"] = oracle.booster.is_dart

    def live(data: Dataset, parts: Parts, is_whole: bool = False, **more: Any) -> Reading:
        if not is_whole:
            parts = replace(parts, inverse=oracle.inverse, calibration=calibration)
        return data, LiveModel(
            name=oracle.name,
            rounds=len(parts.members),
            has_trees=all(member.trees for member in parts.members),
            pickled=cloudpickle.dumps(parts),
            missing_value=form.missing,
            is_calibrated=bool(parts.calibration),
            **about | more,
        )

    def as_file() -> Reading:
        own, method = model_file(data, oracle.text, _as_given(oracle, data, form))
        return own, method.but(**about | rounds)

    def by_members(reads_trees: bool) -> Reading:
        inputs = Inputs(data, form, transform)
        parts, fields = read_scikit(oracle, inputs, reads_trees)
        return live(inputs.data, parts, **fields)

    def by_trees() -> Reading:
        booster, inputs = oracle.booster, Inputs(data, form, transform)
        if booster.library == "xgboost":  # It takes what a sparse matrix leaves out for a NaN.
            inputs.see = replace(inputs.see, absent=np.nan)
        if not (trees := has_plain_trees(booster) and inputs.trees(booster.trees)):
            raise LookupError
        groups = zip(*[iter(trees)] * len(booster.base), strict=True)
        members: list[Member] = [*map(TreeGroup, groups)]
        return live(inputs.data, booster_parts(booster, members), **rounds)

    def by_rounds() -> Reading:
        booster = oracle.booster
        outline = replace(booster, rounds=[[]] * len(booster.rounds))
        staged = partial(_staged, oracle, outline, Translator.of(data, form))
        members = staged_rounds(staged, len(booster.rounds), booster.staged_base)
        parts = booster_parts(replace(booster, base=booster.staged_base), members)
        return live(_with_offsets(data, offsets), parts, **rounds)

    def by_stages(link: LinkName) -> Reading:
        own, last = with_codes(data, form, oracle), oracle.last
        staged = partial(_catboost_stages, last, Translator.of(own, form, oracle.transform))
        base = next(staged(own.X[~own.held_out])).mean(axis=1)
        require_at_most(size := last.tree_count_, MAX_MEMBERS, "members")
        parts = Parts(staged_rounds(staged, size, base), np.ones(size), base)
        objective = Objective(is_ours=False, link=link) if oracle.is_numeric else None
        return live(own, parts, **described(objective))

    def as_a_whole() -> Reading:
        own, classes = with_codes(data, form, oracle), about["classes"]
        target = data.target
        whole = Predictor(oracle, Translator.of(own, form), np.array(classes or [0]), target.width)
        family = "weighted" if oracle.only_decides else "soft" if classes else "mean"
        return live(own, Parts([whole], np.ones(1), target.averaging[0]), True, family=family)

    if offsets is not None:
        return [by_rounds]
    if hasattr(oracle.last, "tree_count_"):
        return [partial(by_stages, "identity"), partial(by_stages, "log"), as_a_whole]
    if not oracle.text:
        return [partial(by_members, True), partial(by_members, False), as_a_whole]
    is_plain = not (oracle.steps or oracle.inverse or calibration)
    return [*[as_file] * is_plain, by_trees, by_rounds, as_a_whole]


def _catboost_stages(model: Any, see: Translator, X: Floats) -> Iterator[Floats]:
    return map(by_output, model.staged_predict(see(X), prediction_type="RawFormulaVal"))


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


def _as_given(oracle: Oracle, data: Dataset, form: Form) -> Booster:
    """From Python, a booster takes columns by place, and names only a frame's categories."""
    booster, dtypes = oracle.booster, getattr(form.rows, "dtypes", ())
    coded = [j for j, dtype in enumerate(dtypes) if dtype == "category"]
    named = {j: data.categories[j] for j in coded} | (booster.categories if coded else {})
    named |= dict(zip(coded, booster.unplaced_categories, strict=False))
    return replace(booster, features=None, categories=named, unplaced_categories=())


def _with_offsets(data: Dataset, offsets: Floats | None) -> Dataset:
    """They are inputs of the model, so they become features, which follow a point through edits."""
    if offsets is None:
        return data
    count, name = offsets.shape[1], "offset"
    while any(feature.startswith(name) for feature in data.features):
        name = f"_{name}"
    names = [name] if count == 1 else [f"{name} {k}" for k in range(count)]
    return replace(
        data,
        X=np.hstack([data.X, offsets]),
        features=(*data.features, *names),
        categories=(*data.categories, *[()] * count),
    )


def _staged(oracle: Oracle, booster: Booster, see: Translator, X: Floats) -> Iterator[Floats]:
    offset = np.nan_to_num(X[:, len(see.features) :])
    rows = oracle.transform(see(X))
    return staged_scores(booster_in(oracle.last), booster, rows, offset if offset.size else None)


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
