"""Edits to the data. Each returns a new data set, and no point changes set unless asked to."""

from dataclasses import replace
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ensemble_gui.model.arrays import Flags, Floats, Ints
from ensemble_gui.model.data.corruption import relabelled, without_flips
from ensemble_gui.model.data.dataset import Dataset
from ensemble_gui.model.limits import InputError
from ensemble_gui.model.targets.classes import Label
from ensemble_gui.text.names import class_name
from ensemble_gui.text.reasons import reason

FEWEST_CLASSES = 2
MOST_CODES = 10_000


def _assigned(array: NDArray[Any], where: Any, values: ArrayLike) -> NDArray[Any]:
    changed = array.copy()
    changed[where] = values
    return array if np.array_equal(changed, array, equal_nan=True) else changed


def _with(data: Dataset, **arrays: NDArray[Any]) -> Dataset:
    """`data` itself when nothing differs, so that an empty edit leaves nothing to undo."""
    same = all(array is getattr(data, name) for name, array in arrays.items())
    return data if same else replace(data, **arrays)  # type: ignore[arg-type]


def move(data: Dataset, rows: Ints, columns: tuple[int, ...], values: ArrayLike) -> Dataset:
    X = _assigned(data.X, np.ix_(rows, np.array(columns)), values)
    if X is data.X or data.imputed is None:
        return _with(data, X=X)
    is_given = np.isin(data.imputed[:, 0], data.ids[rows]) & np.isin(data.imputed[:, 1], columns)
    return replace(data, X=X, imputed=data.imputed[~is_given])


def relabel(data: Dataset, rows: Ints, value: ArrayLike) -> Dataset:
    """A class or number that the user gives a point is its own, whether or not it was flipped."""
    y = _assigned(data.y, rows, value)
    if y is data.y:
        return data
    own_y = np.where(y == data.y, data.own_y, y)
    if data.accepted is not None:
        is_kept = ~np.isin(data.accepted[:, 0], data.ids[y != data.y])
        data = replace(data, accepted=data.accepted[is_kept])
    return relabelled(data, y, own_y)


def accept(data: Dataset, rows: Ints, class_index: int) -> Dataset:
    """Train on a suggested class. Wherever these points are unseen, the given one still counts."""
    rows = rows[data.y[rows] != class_index]
    if not len(rows):
        return data
    given, data = without_flips(data).given_y[rows], relabel(data, rows, class_index)
    new = np.column_stack([data.ids[rows], given, np.full(len(rows), class_index)])
    return replace(data, accepted=new if data.accepted is None else np.vstack([data.accepted, new]))


def _unflipped(data: Dataset, which: Flags) -> Dataset:
    if data.flips is None:
        return data
    return relabelled(data, np.where(which, data.own_y, data.y), data.own_y)


def assign_set(data: Dataset, rows: Ints, held_out: bool) -> Dataset:
    changed = _with(data, held_out=_assigned(data.held_out, rows, held_out))
    if changed is data:
        return data
    if data.given_test is not None:
        given = (np.union1d if held_out else np.setdiff1d)(data.given_test, data.ids[rows])
        changed = replace(changed, given_test=given)
    return _unflipped(changed, changed.held_out)


def add(data: Dataset, points: Floats, value: ArrayLike, keep_share: bool = False) -> Dataset:
    """Add training points or, with `keep_share`, points that keep up their stratum's test share."""
    held_out = np.zeros(len(points), dtype=bool)
    if keep_share:
        strata = data.target.strata(np.append(data.own_y, np.ravel(value)[:1]))
        sizes = np.count_nonzero(strata[:-1] == strata[-1]) + np.arange(len(points) + 1)
        held_out = np.diff(np.floor(sizes * data.test_share)) > 0
    return replace(
        data,
        X=np.vstack([data.X, points]),
        y=np.append(data.y, np.full(len(points), value, dtype=data.y.dtype)),
        held_out=np.append(data.held_out, held_out),
        ids=np.append(data.ids, data.next_id + np.arange(len(points))),
        next_id=data.next_id + len(points),
    )


def erase(data: Dataset, rows: Ints) -> Dataset:
    if not len(rows):
        return data
    return data.taking(np.delete(np.arange(len(data)), rows))


def clear(data: Dataset) -> Dataset:
    return erase(data, np.arange(len(data)))


def add_class(data: Dataset) -> Dataset:
    keys, names = {label.key for label in data.classes}, {label.name for label in data.classes}
    key = next(key for key in count() if key not in keys)
    name = next(name for name in map(class_name, count(key + 1)) if name not in names)
    return replace(data, classes=(*data.classes, Label(name, key)))


def remove_class(data: Dataset, class_index: int) -> Dataset:
    """Remove a class together with its points. Those that were only flipped to it stay."""
    if len(data.classes) <= FEWEST_CLASSES:
        raise InputError(reason("last-classes"))
    data = _unflipped(data, data.y == class_index)
    rest = erase(data, np.flatnonzero(data.own_y == class_index))
    classes = data.classes[:class_index] + data.classes[class_index + 1 :]
    y, own_y = (labels - (labels > class_index) for labels in (rest.y, rest.own_y))
    if (accepted := rest.accepted) is not None:
        accepted = accepted[(accepted[:, 1:] != class_index).all(axis=1)]
        accepted[:, 1:] -= accepted[:, 1:] > class_index
    return relabelled(replace(rest, classes=classes, accepted=accepted), y, own_y)


def _renamed(names: list[str], index: int, name: str, blank: str, taken: str) -> list[str]:
    name = name.strip()
    if not name:
        raise InputError(reason(blank))
    if name != names[index] and name in names:
        raise InputError(reason(taken, name=name))
    return [*names[:index], name, *names[index + 1 :]]


def rename_class(data: Dataset, class_index: int, name: str) -> Dataset:
    names = [label.name for label in data.classes]
    names = _renamed(names, class_index, name, "class-unnamed", "class-name-taken")
    classes = tuple(replace(old, name=new) for new, old in zip(names, data.classes, strict=True))
    return data if classes == data.classes else replace(data, classes=classes)


def rename_feature(data: Dataset, column: int, name: str) -> Dataset:
    blank, taken = "axis-unnamed", "axis-name-taken"
    features = tuple(_renamed(list(data.features), column, name, blank, taken))
    return data if features == data.features else replace(data, features=features)


def as_categorical(data: Dataset, column: int, keeps_codes: bool = True) -> Dataset:
    """With each of a feature's numbers as a category. Small whole numbers may stay their codes."""
    if data.categories[column]:
        return data
    values = data.X[:, column]
    levels = np.unique(values[~np.isnan(values)])
    if keeps_codes and np.isin(levels, np.arange(MOST_CODES)).all():
        levels = np.arange(levels.max(initial=0) + 1)
    codes = np.where(np.isnan(values), np.nan, levels.searchsorted(values))
    categories = [*data.categories]
    categories[column] = tuple(f"{level:.14g}" for level in levels)
    return replace(data, X=_assigned(data.X, np.s_[:, column], codes), categories=(*categories,))
