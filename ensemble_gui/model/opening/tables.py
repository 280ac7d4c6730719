"""The user's own rows as a data set."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from ensemble_gui.model.data.dataset import Dataset, target_name_of
from ensemble_gui.model.data.split import given_split
from ensemble_gui.model.limits import MAX_CLASSES, MAX_MAGNITUDE, InputError
from ensemble_gui.model.opening.oracle import Oracle
from ensemble_gui.model.opening.preprocessing import Form, dense
from ensemble_gui.model.targets.base import TaskName
from ensemble_gui.text.reasons import reason


@dataclass(frozen=True, eq=False)
class Given:
    """The user's untouched rows and what goes with them, as `from_model` takes them."""

    X: Any
    y: Any
    X_test: Any = None
    y_test: Any = None
    sample_weight: Any = None
    offset: Any = None
    test_offset: Any = None
    missing: float | None = None


def table_of(
    X: Any, y: Any, X_test: Any = None, y_test: Any = None, task: TaskName | None = None
) -> Dataset:
    return data_of(joined(X, X_test), Given(X, y, X_test, y_test), task=task or task_of(y))


def task_of(y: Any) -> TaskName:
    """Numbers are classes unless they are too many, or are fractions that seldom repeat."""
    if (values := np.ravel(y)).dtype.kind not in "iuf":
        return "classification"
    most = min(MAX_CLASSES, len(values) // 2) if (values % 1 > 0).any() else MAX_CLASSES
    return "regression" if len(np.unique(values)) > most else "classification"


def joined(X: Any, X_test: Any, absent: float = 0.0) -> Any:
    """All the rows, as one frame or array."""
    X, X_test = (_plain(each, absent) for each in (X, X_test))
    if X_test is None:
        return X
    if not (hasattr(X, "columns") and hasattr(X_test, "columns")):
        if X.shape[1:] != X_test.shape[1:]:
            raise InputError(reason("point-width", n=X.shape[-1]))
        if not hasattr(X, "columns"):
            return np.concatenate([X, X_test])
        X_test = pd.DataFrame(X_test, len(X) + np.arange(len(X_test)), X.columns).infer_objects()
    if lacking := [name for name in X.columns if name not in X_test]:
        raise InputError(reason("missing-feature", name=lacking[0]))
    both = pd.concat([X, X_test[X.columns]])
    for name, column in X.select_dtypes("category").items():  # Or they would become plain words.
        known = column.cat.categories
        extra = pd.Index(X_test[name].dropna().unique().tolist()).difference(known)
        both[name] = pd.Categorical(both[name], [*known, *extra], column.cat.ordered)
    return both


def _plain(table: Any, absent: float) -> Any:
    if table is None or isinstance(table, pd.DataFrame):
        return table
    if hasattr(table, "columns"):
        return pd.DataFrame({name: table[name] for name in table.columns})
    return dense(table, absent) if sparse.issparse(table) else np.asarray(table)


def data_of(rows: Any, given: Given, **named: Any) -> Dataset:
    """Of `rows`, those that follow X's are held out."""
    size, y, y_test = np.shape(given.X)[0], given.y, given.y_test
    if (len(rows) == size) != (y_test is None):
        raise InputError(reason("half-a-test-set"))
    if np.size(y) > len(y):
        raise InputError(reason("several-labels"))
    labels = np.concatenate([np.ravel(each) for each in (y, y_test) if each is not None])
    data = replace(Dataset.of(rows, labels, **named), target_name=target_name_of(y))
    return given_split(data, np.arange(len(data)) >= size)


def forms_of(oracle: Oracle, given: Given) -> Iterator[Form]:
    """The ways in which a model might read these rows, the likeliest first."""
    X, X_test, missing = given.X, given.X_test, given.missing
    missing = oracle.missing if missing is None and not oracle.steps else missing
    absents = [0.0, np.nan] if sparse.issparse(X) or sparse.issparse(X_test) else [0.0]
    if oracle.is_xgboost and not oracle.steps:
        absents.reverse()
    tests = {"": X_test}
    if (moved := misplaced(getattr(X, "columns", ()), X_test)) is not None:
        tests[moved] = _plain(X_test, 0).set_axis(X.columns, axis=1)
    for number in dict.fromkeys((missing, None)):
        for absent in absents:
            for name, test in tests.items():
                rows = joined(X, test, absent)
                yield Form(rows, absent if sparse.issparse(X) else None, number, name)


def misplaced(names: Any, table: Any) -> str | None:
    """The first column that is out of place, if the table has these in another order."""
    wanted, own = [*map(str, names)], [*map(str, getattr(table, "columns", ()))]
    if sorted(wanted) != sorted(own):
        return None
    return next((name for name, due in zip(own, wanted, strict=True) if name != due), None)


def recoded(X: Any, X_test: Any) -> str | None:
    """The first column whose categories have other codes in the held-out frame."""
    if not (isinstance(X, pd.DataFrame) and isinstance(X_test, pd.DataFrame)):
        return None
    ours, theirs = (each.select_dtypes("category").columns for each in (X, X_test))
    coded = ours.intersection(theirs)
    return next((n for n in coded if [*X[n].cat.categories] != [*X_test[n].cat.categories]), None)


def finite(rows: Any) -> Any:
    """An infinity becomes the largest value that a data set holds."""
    if hasattr(rows, "columns"):
        floats = rows.select_dtypes(np.floating).columns
        wider = rows.astype(dict.fromkeys(floats, np.float64))
        return wider.replace({np.inf: MAX_MAGNITUDE, -np.inf: -MAX_MAGNITUDE})
    if rows.dtype.kind != "f":
        return rows
    return np.nan_to_num(rows.astype(float), False, np.nan, MAX_MAGNITUDE, -MAX_MAGNITUDE)
