"""Matches a booster's columns and classes with a data set's."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ensemble_gui.model.arrays import Floats
from ensemble_gui.model.data import edits
from ensemble_gui.model.data.dataset import Dataset, Label
from ensemble_gui.model.data.schema import Categories
from ensemble_gui.model.external.booster import Booster
from ensemble_gui.model.external.native import Recoding
from ensemble_gui.model.limits import InputError
from ensemble_gui.text.reasons import reason

TRUTH = {"false": 0.0, "true": 1.0}


def columns_for(booster: Booster, names: Sequence[str]) -> list[int]:
    """By name or, if either side has no names of its own, by place."""
    is_unnamed = all(re.fullmatch(r"x\d+|Column \d+|\d+", name) for name in names)
    if booster.features is None or (is_unnamed and not {*names} >= {*booster.features}):
        if len(names) != booster.width:
            raise InputError(reason("model-width", wanted=booster.width, found=len(names)))
        return list(range(booster.width))
    # LightGBM writes a space as an underscore.
    known = {name.replace(" ", "_"): j for j, name in enumerate(names)}
    known |= {name: j for j, name in enumerate(names)}
    for name in booster.features:
        if name not in known and name.strip() not in known:
            raise InputError(reason("model-column", name=name))
    return [known.get(name, known.get(name.strip(), 0)) for name in booster.features]


def matched(booster: Booster, data: Dataset, frame_codes: bool = False) -> tuple[Dataset, Recoding]:
    """The data, with categories wherever the model has them, and what the model sees of it."""
    sources = columns_for(booster, data.features)
    named = {**booster.categories, **_placed(booster, data, sources)}
    codes = {}
    for column, j in enumerate(sources):
        if (
            frame_codes
            and booster.library == "xgboost"
            and column in booster.categorical
            and data.categories[j]
        ):
            named.setdefault(column, data.categories[j])
        if column in named or column in booster.categorical:
            data = edits.as_categorical(data, j)
        if data.categories[j]:
            codes[column] = _codes(data.features[j], data.categories[j], named.get(column))
    return data, Recoding(np.array(sources), codes)


def _placed(booster: Booster, data: Dataset, sources: list[int]) -> dict[int, Categories]:
    """LightGBM lists ordered categories too, though it treats their codes as numbers."""
    if not (lists := booster.unplaced_categories):
        return {}
    worded = {c for c, j in enumerate(sources) if {*map(str.lower, data.categories[j])} - {*TRUTH}}
    for columns in (booster.categorical, booster.categorical | worded, worded):
        if len(columns) == len(lists):
            return dict(zip(sorted(columns), lists, strict=True))
    raise InputError(reason("model-categories", wanted=len(lists), found=len(worded)))


def _plain(word: str) -> float | str:
    """The same for 1 and 1.0, and for TRUE and True."""
    try:
        return TRUTH[word.lower()] if word.lower() in TRUTH else float(word)
    except ValueError:
        return word.strip()


def _codes(feature: str, ours: Categories, theirs: Categories | bytes | None) -> Floats:
    if theirs is None:
        if word := next((word for word in ours if isinstance(_plain(word), str)), None):
            raise InputError(reason("model-words", name=feature, word=word))
        return np.array([*map(_plain, ours)])
    if isinstance(theirs, bytes):
        whole = (each for each in (ours, tuple(sorted(ours))) if _cut(each) == theirs)
        if (theirs := next(whole, None)) is None:
            raise InputError(reason("model-names-cut", name=feature))
    places = {_plain(w): code for code, w in enumerate(theirs)} | {
        w: code for code, w in enumerate(theirs)
    }
    codes = np.array([places.get(word, places.get(_plain(word), np.nan)) for word in ours])
    if np.isnan(codes).all():
        raise InputError(reason("model-other-words", name=feature, word=theirs[0], ours=ours[0]))
    return codes


def _cut(names: Categories) -> bytes:
    """As XGBoost writes them: a byte for each character."""
    joined = "".join(names)
    return joined.encode()[: len(joined)]


def with_classes(data: Dataset, count: int) -> tuple[Dataset, tuple[int, ...]]:
    """Our class for each of a model's, which its file only numbers. Libraries sort the labels."""
    names, numbers = [label.name for label in data.classes], [*map(str, range(count))]
    if {*names} < {*numbers}:
        names += [name for name in numbers if name not in names]
        keys = [label.key for label in data.classes]
        keys += [key for key in range(count) if key not in keys]
        data = replace(data, classes=tuple(map(Label, names, keys)))
    if len(names) != count:
        raise InputError(reason("model-classes", wanted=count, found=len(names)))
    plain = [*map(_plain, names)]
    order = names if any(isinstance(each, str) for each in plain) else plain
    return data, tuple(np.argsort(order, kind="stable").tolist())
